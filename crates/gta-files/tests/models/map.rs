use crate::corruptions;
use crate::fixture::binary_ipl;
use gta_files::ide::{Definitions, FileList, Kind};
use gta_files::ipl::{Instance, Placements};
use std::f32::consts::FRAC_1_SQRT_2;

const IDE: &str = "# The docks
objs
100, Crane, Docks, 1, 150, 0
101, crate, docks, 2, 30, 60, 4 # it breaks
102, shed, docks, 80.5, 2097152
end
tobj
103, neon, docks, 1, 90, 0, 20, 6
104, awning, docks, 70, 0, 6, 20
end
path
ped, 100, crane
end
anim
105, pump, docks, pumps, 200, 0
end
hier
185, cutobj01, generic
end
peds
7, male01, male01, CIVMALE, STAT_STREET_GUY, man, 0
end
cars
400, landstal, landstal, car, LANDSTAL, LANDSTK, null, normal, 10, 0, 0, -1, 0.768, 0.768, 0
end
weap
346, colt45, colt45, colt45, 1, 30, 0
end
txdp
docks, harbour
end
";

const IPL: &str = "inst
100, Crane, 1, 2, 3, 1, 1, 2, 0, 0, 0.6, 0.8
100, crane, 5, 1, 2, 3, 1, 1, 2, 0, 0, 0.6, 0.8
100, crane, 261, 1, 2, 3, 0, 0, 0.6, 0.8, 1
end
cull
1, 2, 3
end
";

const LIST: &str = "# Objects
IMG MODELS\\CUTSCENE.IMG
TEXDICTION MODELS\\MISC.TXD
IDE DATA\\MAPS\\My Docks\\Docks.IDE
COLFILE 0 MODELS\\COLL\\DOCKS.COL
IPL DATA\\MAPS\\docks.ipl
";

/// The same text as editors and archives leave it.
fn respellings(text: &str) -> [String; 6] {
    [
        text.to_uppercase(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace(", ", "\t,\t").replace('\n', " \n\n\t"),
        format!("\u{feff}{text}"),
        format!("{text}\0\0objs\nstale, row\ninst\nIDE stale.ide"),
    ]
}

#[test]
fn every_section_of_definitions_is_read() {
    let definitions = Definitions::parse("a.ide", IDE.as_bytes()).unwrap();
    let rows = definitions
        .models
        .iter()
        .map(|model| (model.id, &*model.name, &*model.txd, model.kind, model.draw_distance));
    let expected = [
        (100, "crane", "docks", Kind::Object, Some(150.0)),
        (101, "crate", "docks", Kind::Object, Some(60.0)),
        (102, "shed", "docks", Kind::Object, Some(80.5)),
        (103, "neon", "docks", Kind::Object, Some(90.0)),
        (104, "awning", "docks", Kind::Object, Some(70.0)),
        (105, "pump", "docks", Kind::AnimatedObject, Some(200.0)),
        (185, "cutobj01", "generic", Kind::Hierarchy, None),
        (7, "male01", "male01", Kind::Pedestrian, None),
        (400, "landstal", "landstal", Kind::Vehicle, None),
        (346, "colt45", "colt45", Kind::Weapon, None),
    ];
    assert_eq!(Vec::from_iter(rows), expected);
    assert_eq!(definitions.txd_parents, [("docks".into(), "harbour".into())]);
    assert_eq!(definitions.problems, [""; 0]);

    let shows = |index: usize| [5, 6, 19, 20].map(|hour| definitions.models[index].shows_at(hour));
    assert_eq!(
        [shows(0), shows(3), shows(4)],
        [[true; 4], [true, false, false, true], [false, true, true, false]]
    );
}

#[test]
fn each_games_placements_are_read() {
    let iii = Instance {
        row: 0,
        id: 100,
        name: Some("crane".into()),
        interior: 0,
        position: [1.0, 2.0, 3.0],
        scale: [1.0, 1.0, 2.0],
        rotation: [0.0, 0.0, -0.6, 0.8],
        stand_in: None,
    };
    let vice_city = Instance { row: 1, interior: 5, ..iii.clone() };
    let san_andreas = Instance { row: 2, scale: [1.0; 3], stand_in: Some(1), ..vice_city.clone() };
    let rotation = [0.0, 0.0, FRAC_1_SQRT_2, FRAC_1_SQRT_2];
    let binary = Instance { row: 0, name: None, rotation, ..san_andreas.clone() };

    let text = Placements::parse("a.ipl", IPL.as_bytes()).unwrap();
    assert_eq!(text, Placements { instances: vec![iii, vice_city, san_andreas], problems: Vec::new() });
    let bytes = binary_ipl(&[([1.0, 2.0, 3.0], [100, 261, 1])]);
    assert_eq!(Placements::parse("a.ipl", &bytes).unwrap().instances, [binary]);
    assert!((4..bytes.len()).all(|length| Placements::parse("a.ipl", &bytes[..length]).is_err()));
}

#[test]
fn a_file_list_gives_paths() {
    let list = FileList::parse("gta.dat", format!("{LIST}IDE\nEXIT\nIDE late.ide").as_bytes()).unwrap();
    assert_eq!(list.archives, ["models/cutscene.img"]);
    assert_eq!(list.dictionaries, ["models/misc.txd"]);
    assert_eq!(list.definitions, ["data/maps/my docks/docks.ide"]);
    assert_eq!(list.placements, ["data/maps/docks.ipl"]);
    assert_eq!(list.problems, ["gta.dat:7: `IDE` names no file"]);
}

#[test]
fn spelling_changes_nothing() {
    for text in respellings(IDE) {
        assert_eq!(Definitions::parse("a", text.as_bytes()), Definitions::parse("a", IDE.as_bytes()));
    }
    for text in respellings(IPL) {
        assert_eq!(Placements::parse("a", text.as_bytes()), Placements::parse("a", IPL.as_bytes()));
    }
    for text in respellings(LIST) {
        assert_eq!(FileList::parse("a", text.as_bytes()), FileList::parse("a", LIST.as_bytes()));
    }
}

#[test]
fn content_tells_the_formats_apart() {
    let tests = [Definitions::recognises, Placements::recognises, FileList::recognises];
    for (index, text) in [IDE, IPL, LIST, "info\noffset 1 2 3\nend\n"].into_iter().enumerate() {
        for text in respellings(text) {
            assert_eq!(
                tests.map(|recognises| recognises(text.as_bytes())),
                [0, 1, 2].map(|own| own == index)
            );
        }
    }
    assert!(Placements::recognises(&binary_ipl(&[])));
}

#[test]
fn a_bad_row_is_reported_and_keeps_its_place() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = IDE.replace("101,", "1o1,").replace(", 80.5, 2097152", "").replace('\n', ending);
        let definitions = Definitions::parse("a.ide", text.as_bytes()).unwrap();
        let expected = ["a.ide:4: `1o1` is not a valid id", "a.ide:5: the row ends before its draw distance"];
        assert_eq!(definitions.problems, expected);
        assert_eq!(definitions.models.len(), 8);
    }
    let placements = Placements::parse("a.ipl", IPL.replace("Crane, 1", "Crane, nan").as_bytes()).unwrap();
    assert_eq!(placements.problems, ["a.ipl:2: its position is not finite"]);
    assert_eq!(Vec::from_iter(placements.instances.iter().map(|instance| instance.row)), [1, 2]);
}

#[test]
fn cut_off_text_has_at_most_one_bad_row() {
    for text in [IDE, IPL, LIST] {
        for bytes in (0..text.len()).map(|length| &text.as_bytes()[..length]) {
            assert!(Definitions::parse("a", bytes).unwrap().problems.len() <= 1);
            assert!(Placements::parse("a", bytes).unwrap().problems.len() <= 1);
            assert!(FileList::parse("a", bytes).unwrap().problems.len() <= 1);
        }
    }
}

#[test]
fn a_corrupt_file_is_refused_or_has_finite_numbers() {
    for definitions in corruptions(IDE.as_bytes()).filter_map(|bytes| Definitions::parse("a", &bytes).ok()) {
        assert!(definitions.models.iter().filter_map(|model| model.draw_distance).all(f32::is_finite));
    }
    for file in [IPL.into(), binary_ipl(&[([1.0, 2.0, 3.0], [100, 0, -1])])] {
        for placements in corruptions(&file).filter_map(|bytes| Placements::parse("a", &bytes).ok()) {
            assert!(placements.instances.iter().flat_map(|it| it.position).all(f32::is_finite));
        }
    }
}
