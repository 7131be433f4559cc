use crate::fixture::{Bytes, custom_unit, damaged_copies, slk};
use crate::{Id, Map, ObjectData, Package};

fn package(name: &str, files: &[(&str, &[u8])]) -> Package {
    Package::from_files(name, files.iter().map(|&(name, bytes)| (name.into(), bytes.into())).collect())
}

fn map(own: &[(&str, &[u8])], installed: &[(&str, &str)]) -> Map {
    let mut map = Map::read(&package("map", &[&[("war3map.j", &b"//"[..])], own].concat())).unwrap();
    let installed: Vec<_> = installed.iter().map(|&(name, text)| (name, text.as_bytes())).collect();
    map.files.push(&package("install", &installed), "");
    map.read_game_files();
    map
}

fn texts<'a, const N: usize>(types: &'a ObjectData, id: &[u8; 4], fields: [&[u8; 4]; N]) -> [&'a str; N] {
    fields.map(|field| types.text(Id::new(id), Id::new(field)).unwrap_or("absent"))
}

fn reals<const N: usize>(types: &ObjectData, id: &[u8; 4], fields: [&[u8; 4]; N]) -> [Option<f32>; N] {
    fields.map(|field| types.real(Id::new(id), Id::new(field)))
}

#[test]
fn a_type_has_its_changes_and_else_its_bases_stock_values() {
    let map = map(
        &[("war3map.w3u", &custom_unit(&[(b"umdl", "Own.mdl")]))],
        &[
            (
                r"Units\UnitBalance.slk",
                &slk(&["id|spd|manaN|isbldg|collision", "hfoo|270| - |TRUE|", "hpea|190"]),
            ),
            (r"Units\unitUI.slk", &slk(&["id|name|file", r"hfoo|footman|units\Footman"])),
            (r"Units\HumanUnitStrings.txt", "[hfoo]\nName=Footman\nPropernames=Ada,Bea"),
            (r"Units\HumanUnitFunc.txt", "[hfoo]\nMissilespeed=900,1200"),
        ],
    );
    let types = &map.unit_types;
    let fields = [b"unam", b"unsn", b"upro", b"umdl", b"uani"];
    assert_eq!(texts(types, b"h000", fields), ["Footman", "footman", "Ada,Bea", "Own.mdl", "absent"]);
    assert_eq!(texts(types, b"hfoo", [b"umdl"]), [r"units\Footman"]);
    let fields = [b"umvs", b"umpm", b"ubdg", b"ucol", b"ua1z", b"ua2z"];
    assert_eq!(reals(types, b"h000", fields), [270.0, 0.0, 1.0, 0.0, 900.0, 1200.0].map(Some));
    assert_eq!(types.integer(Id::new(b"hpea"), Id::new(b"umvs")), Some(190));
    assert_eq!([reals(types, b"hfoo", [b"umvr"]), reals(types, b"hkni", [b"umvs"])], [[None]; 2]);
    assert_eq!(types.ids().collect::<Vec<_>>(), [b"h000", b"hfoo", b"hpea"].map(Id::new));
    assert_eq!([b"hpea", b"hkni"].map(|id| types.contains(Id::new(id))), [true, false]);
}

#[test]
fn each_level_of_an_ability_has_its_own_value() {
    let changed =
        Bytes::new().ints(&[2, 1]).raw(b"AHbz").ints(&[0, 1]).raw(b"amcs").ints(&[0, 2, 0, 5, 0, 0]);
    let table = slk(&["alias|code|Cost1|Cost2|Cost3|DataB1|DataB2", "AHbz|AHbz|70|80|90|30|40", "ACbz|AHbz"]);
    let metadata = slk(&["ID|field|index|repeat|data", "Hbz2|Data|-1|4|2", "atp1|Tip|0|3|0"]);
    let map = map(
        &[("war3map.w3a", &changed)],
        &[
            (r"Units\AbilityData.slk", &table),
            (r"Units\AbilityMetaData.slk", &metadata),
            (r"Units\HumanAbilityFunc.txt", "[AHbz]\nOrder=blizzard\nTip=\"One, two\",\"Three\""),
        ],
    );
    let (types, blizzard) = (&map.ability_types, Id::new(b"AHbz"));
    let levels =
        |field| [1, 2, 3, i32::MAX].map(|level| types.real_at(blizzard, Id::new(field), level).unwrap());
    assert_eq!([levels(b"amcs"), levels(b"Hbz2")], [[70.0, 5.0, 90.0, 90.0], [30.0, 40.0, 40.0, 40.0]]);
    assert_eq!(reals(types, b"AHbz", [b"amcs"]), [Some(70.0)]);
    assert_eq!(texts(types, b"AHbz", [b"aord", b"atp1"]), ["blizzard", "One, two"]);
    assert_eq!(texts(types, b"ACbz", [b"acod"]), ["AHbz"]);
}

#[test]
fn a_maps_own_tables_replace_an_installs() {
    let own = slk(&["id|spd", "h001|320"]);
    let map = map(
        &[(r"Units\UnitBalance.slk", own.as_bytes()), (r"Units\ItemFunc.txt", b"[hfoo]\nName=Own")],
        &[
            (r"Units\UnitBalance.slk", &slk(&["id|spd", "hfoo|270"])),
            (r"Units\UnitData.slk", &slk(&["id|turnRate", "hfoo|0.6"])),
            (r"Units\HumanUnitStrings.txt", "[hfoo]\nName=Footman"),
            (r"Units\UnitUI.slk", "Not a table"),
        ],
    );
    assert_eq!(reals(&map.unit_types, b"h001", [b"umvs"]), [Some(320.0)]);
    assert_eq!(reals(&map.unit_types, b"hfoo", [b"umvs", b"umvr"]), [None, Some(0.6)]);
    assert_eq!(texts(&map.unit_types, b"hfoo", [b"unam"]), ["Own"]);
    let problems: Vec<_> = map.problems.iter().map(ToString::to_string).collect();
    assert_eq!(problems, [r#"Units\UnitUI.slk in install:1: an SLK table begins with "ID;""#]);
}

#[test]
fn skins_and_the_editors_strings_fill_in_the_rest() {
    let map = map(
        &[],
        &[
            (
                r"Units\DestructableData.slk",
                &slk(&["id|Name|HP", "LTlt|WESTRING_TREE|50", "LTbr|WESTRING_LOST|20"]),
            ),
            (
                r"Units\DestructableSkin.txt",
                "[LTlt]\nfile:hd=New\nfile:sd=Old\npathTex=A\npathTex:custom,V1=B",
            ),
            (r"UI\WorldEditGameStrings.txt", "[WorldEditStrings]\nWESTRING_TREE=\"Tree, Summer\""),
            (r"Doodads\Doodads.slk", &slk(&["doodID|vertR01|vertR02", "LRrk|255|128"])),
            (r"Units\ItemData.slk", &slk(&["itemID|Level|class", "ratc|5|Permanent"])),
            (r"Units\ItemStrings.txt", "[ratc]\nName=Claws"),
        ],
    );
    assert_eq!(
        texts(&map.destructable_types, b"LTlt", [b"bnam", b"bfil", b"bptx"]),
        ["Tree, Summer", "Old", "B"]
    );
    assert_eq!(texts(&map.destructable_types, b"LTbr", [b"bnam"]), ["absent"]);
    assert_eq!(map.doodad_types.real_at(Id::new(b"LRrk"), Id::new(b"dvr1"), 2), Some(128.0));
    assert_eq!(texts(&map.item_types, b"ratc", [b"unam", b"icla", b"ilev"]), ["Claws", "Permanent", "5"]);
}

#[test]
fn damage_to_one_text_file_spares_the_others() {
    let table = slk(&["unitID|HP|name", "hfoo|420|é"]);
    let files = [
        (r"Units\UnitBalance.slk", table.as_bytes()),
        (r"Units\HumanUnitFunc.txt", "[hfoo]\nName=\"é, b\",c // d\nArt:sd=WESTRING_A\n".as_bytes()),
        (r"UI\WorldEditStrings.txt", "WESTRING_A=é\n".as_bytes()),
        ("war3map.wts", "STRING 1\n{\né\n}\n".as_bytes()),
        ("war3mapMisc.txt", "[Misc]\nDayLength=9,é\n".as_bytes()),
        ("war3mapSkin.txt", "[FrameDef]\nA=é\n".as_bytes()),
    ];
    for (index, (name, bytes)) in files.into_iter().enumerate() {
        for copy in damaged_copies(bytes, 40) {
            let mut files = files;
            files[index].1 = &copy;
            let map = map(&files, &[]);
            assert!(map.problems.iter().all(|problem| problem.to_string().starts_with(name)));
            assert!(index == 0 || reals(&map.unit_types, b"hfoo", [b"uhpm"]) == [Some(420.0)]);
            assert!(index <= 2 || texts(&map.unit_types, b"hfoo", [b"unam", b"uico"]) == ["é, b", "é"]);
        }
    }
}
