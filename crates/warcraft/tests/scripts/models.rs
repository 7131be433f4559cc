//! What frames say of models.

use crate::{Run, assert_near, map};
use scene::{EventKind, Figure, Scene, Time};
use warcraft_files::{Change, Doodad, Files, Id, Object, ObjectData, Package, Value};

const SIGNPOST: &[u8] = include_bytes!("../../../warcraft-files/src/mdx/signpost.mdl");

fn typed(id: &[u8; 4], base: &[u8; 4], field: &[u8; 4]) -> ObjectData {
    let changes = vec![Change { field: Id::new(field), level: 0, value: Value::Text("Signpost.mdl".into()) }];
    let mut types = ObjectData::default();
    types.overlay([(Id::new(id), Object { base: Id::new(base), changes })]);
    types
}

fn run(body: &str) -> Run {
    run_with("", body)
}

/// The unit `h000`, the item `I000` and a tree at the origin are all signposts.
fn run_with(declarations: &str, body: &str) -> Run {
    let mut map = map(declarations, body);
    let files = [("Signpost.mdl", SIGNPOST), ("Broken.mdx", b"MDLXGEOS\xff\0\0\0")];
    map.files =
        Files::from(&Package::from_files("a", files.map(|(name, it)| (name.into(), it.into())).into()));
    (map.unit_types, map.item_types) = (typed(b"h000", b"hfoo", b"umdl"), typed(b"I000", b"ratf", b"ifil"));
    map.destructable_types = typed(b"B000", b"LTlt", b"bfil");
    map.doodads =
        vec![Doodad { kind: Id::new(b"B000"), scale: [2.0; 3], flags: 2, life: 100, ..Doodad::default() }];
    Run::with(map, |_| {})
}

#[test]
fn an_actor_names_its_model_and_what_it_played_last() {
    let mut run = run(r#"local unit u = CreateUnit(Player(0), 'h000', 0, 500, 0);call TriggerSleepAction(3)
        call SetUnitAnimation(u, "attack slam");call SetCinematicScene('h000', PLAYER_COLOR_RED, "a", "b", 9, 9)"#);
    let [during, after] = [3.5, 5.0].map(|time| run.at(time).actors[0].costume.clone().unwrap());
    assert_eq!((&*during.model, after.take - during.take), ("Signpost.mdl", 1));
    let outgoing =
        [during, after].map(|it| it.outgoing.unwrap()).map(|it| (it.animation, it.seconds, it.runs_on));
    assert_eq!(outgoing, [("stand".into(), 3.0, false), ("attack slam".into(), 1.2, true)]);
    assert_eq!(run.at(5.0).dialogue.unwrap().portrait_model.as_deref(), Some("Signpost.mdl"));
}

#[test]
fn a_felled_tree_leaves_the_stage_and_plays_its_death_from_then() {
    let fell = crate::function("Fell", "call KillDestructable(GetEnumDestructable())");
    let mut run = run_with(
        &fell,
        "call TriggerSleepAction(2);call EnumDestructablesInRect(Rect(-9, -9, 9, 9), null, function Fell)",
    );
    assert_eq!(run.scene.stage().props[0].model.as_ref().unwrap().scale.x, 2.0);
    assert!(run.at(1.0).props.is_empty());
    let frame = run.at(2.5);
    let animation = frame.props[0].model.as_ref().unwrap().animation.clone().unwrap();
    assert_eq!((frame.removed_props, frame.props[0].figure), (vec![0], Figure::Unseen));
    assert_eq!((&*animation.name, animation.seconds(frame.time)), ("death", 0.5));
}

#[test]
fn an_item_has_its_model_and_an_effect_its_socket_and_time_to_die() {
    let mut run =
        run(r#"local unit u = CreateUnit(Player(0), 'h000', 0, 500, 0);call CreateItem('I000', 300, 0)
        call DestroyEffect(AddSpecialEffectTarget("Signpost.mdl", u, "Hand,Left"))
        call DestroyEffect(AddSpecialEffect("Absent.mdl", 0, 0))"#);
    let frame = run.at(3.0);
    assert!(frame.props[0].model.is_some());
    assert_eq!(
        Vec::from_iter(frame.effects.iter().map(|it| &*it.model.as_ref().unwrap().socket)),
        ["hand,left"]
    );
    assert!(run.at(5.0).effects.is_empty());
}

#[test]
fn a_models_camera_has_the_view_until_the_script_moves_it() {
    let mut run =
        run(r#"call TriggerSleepAction(1);call SetCinematicCamera("Signpost.mdl");call TriggerSleepAction(5)
        call ResetToGameCamera(0)"#);
    let usual = run.at(0.5).camera;
    assert_near(run.at(1.25).camera.eye, [350.0, 0.0, 100.0], 0.01);
    assert_near(run.at(4.0).camera.eye, [500.0, 0.0, 100.0], 0.01);
    assert_eq!(run.at(6.5).camera, usual);
    let cuts = run.events.iter().filter(|event| matches!(event.kind, EventKind::Cut { .. }));
    assert_eq!(Vec::from_iter(cuts.map(|cut| cut.time)), [1000, 6000].map(Time::from_millis));
}

#[test]
fn a_damaged_model_and_a_lost_import_are_reported() {
    let assets = run("").scene.stage().assets.clone();
    assert!(assets.puppet("broken.mdl").is_none() && assets.puppet("SIGNPOST.mdx").is_some());
    assert!(["Lost.mdl", "dummy.mdl", r"Units\Stock.mdl"].iter().all(|path| assets.puppet(path).is_none()));
    let [lost, broken] = &assets.problems()[..] else { panic!("{:?}", assets.problems()) };
    assert!(lost == "Lost.mdl does not exist" && broken.starts_with("broken.mdx in a is damaged at byte 4"));
}
