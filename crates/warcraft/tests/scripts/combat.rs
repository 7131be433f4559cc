//! Attacks and spells. Types of the tests' own fix the numbers, so that times follow by arithmetic.

use crate::{Run, function, map, said};
use scene::{Command, Scene};
use std::time::Duration;
use warcraft_files::{Change, Id, Map, Object, Value};

fn custom(base: &[u8; 4], level: i32, changes: &[(&[u8; 4], f32)]) -> Object {
    let change = |&(field, value)| Change { field: Id::new(field), level, value: Value::Real(value) };
    Object { base: Id::new(base), changes: changes.iter().map(change).collect() }
}

/// `h000` deals 10 every 0.9 s, 0.3 s into its swing. `h001` has 25 life and no weapon, armour or regeneration.
/// `h002` needs no time to cast. `A000` is a bolt of 7 damage, with a range of 200 and a cooldown of 5 s.
fn arena(declarations: &str, body: &str) -> Map {
    let mut map = map(declarations, body);
    let weapon = [(b"ua1b", 9.0), (b"ua1d", 1.0), (b"ua1s", 1.0), (b"ua1c", 0.9), (b"udp1", 0.3)];
    let target = [(b"uhpm", 25.0), (b"udef", 0.0), (b"uaen", 0.0), (b"uhpr", 0.0)];
    let types = [(b"h000", &weapon[..]), (b"h001", &target), (b"h002", &[(b"ucpt", 0.0)])];
    map.unit_types.overlay(types.map(|(id, changes)| (Id::new(id), custom(b"hfoo", 0, changes))));
    let bolt = custom(b"AHtb", 1, &[(b"Htb1", 7.0), (b"aran", 200.0), (b"acdn", 5.0)]);
    map.ability_types.overlay([(Id::new(b"A000"), bolt)]);
    map
}

fn tell(declarations: &str, body: &str) -> String {
    Run::with(arena(declarations, body), |_| {}).said()
}

const PAIR: &str = "local unit u = CreateUnit(Player(0), 'h000', 0, 0, 0);local unit v = CreateUnit(Player(0), 'h001', 972, 0, 0);";

#[test]
fn an_ordered_attack_closes_in_swings_damages_and_kills() {
    let declarations = [
        function("Attacked", r#"call Say("swing")"#),
        function("Damaged", "call Say(I2S(R2I(GetEventDamage())))"),
        function("Died", "call Say(UnitId2String(GetUnitTypeId(GetKillingUnit())))"),
    ];
    let body = format!(
        r#"{PAIR}call TriggerRegisterUnitEvent(On(function Attacked), v, EVENT_UNIT_ATTACKED)
        call TriggerRegisterUnitEvent(On(function Damaged), v, EVENT_UNIT_DAMAGED)
        call TriggerRegisterDeathEvent(On(function Died), v);call SetUnitX(v, 970);call IssueTargetOrder(u, "attack", v)"#
    );
    // Its reach is 100 and two radii of 31, which leaves 808 to walk: 100 steps of 30 ms.
    let mut run = Run::with(arena(&declarations.concat(), &body), |_| {});
    assert_eq!([2.0, 3.2].map(|time| run.at(time).actors[0].animation.clone()), ["walk", "attack"]);
    assert_eq!(run.said(), "swing@3030 10@3330 swing@3930 10@4230 swing@4830 10@5130 custom_h000@5130");
}

#[test]
fn a_fight_and_a_building_stand_still_under_a_pause() {
    let declarations = [
        function("Died", r#"call Say("died")"#),
        function("Built", r#"call Say("built")"#),
        function("Resume", "call PauseGame(false)"),
    ];
    let body = format!(
        r#"{PAIR}call SetUnitX(v, 970);call IssueTargetOrder(u, "attack", v)
        call IssueBuildOrderById(CreateUnit(Player(0), 'hpea', 0, 900, 0), 'hbar', 64, 900)
        call TriggerRegisterDeathEvent(On(function Died), v)
        call TriggerRegisterAnyUnitEventBJ(On(function Built), EVENT_PLAYER_UNIT_CONSTRUCT_FINISH)
        call TriggerRegisterPlayerChatEvent(On(function Resume), Player(0), "go", true)
        call TriggerSleepAction(4);call PauseGame(true)"#
    );
    for retail in [false, true] {
        let mut run = Run::with(arena(&declarations.concat(), &body), |options| options.retail = retail);
        let paused = run.at(4.0);
        assert_eq!((paused.paused, paused.actors[1].life), (true, Some(15.0 / 25.0)));
        run.scene.idle(Duration::from_secs(90), &mut run.events);
        assert_eq!(run.at(90.0), paused);
        run.send(4.0, 0, Command::Chat("go".into()));
        // As with no pause: the third blow, and 60 s from the first step.
        assert_eq!(run.said(), "died@5130 built@60030");
    }
}

#[test]
fn armour_lessens_a_blow_and_a_trigger_may_change_it() {
    let life = "call Say(R2S(GetWidgetLife(v)));";
    let hit = "call UnitDamageTarget(u, v, 16, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null);";
    let body = format!(
        "{PAIR}call BlzSetUnitArmor(v, 10);{hit}{life}call SetUnitInvulnerable(v, true);{hit}{life}
        call SetUnitInvulnerable(v, false);call TriggerRegisterUnitEvent(On(function Soften), v, EVENT_UNIT_DAMAGED);{hit}{life}"
    );
    assert_eq!(tell(&function("Soften", "call BlzSetEventDamage(1)"), &body), "15.000@0 15.000@0 14.000@0");
}

#[test]
fn enemies_fight_by_themselves_unless_paused_neutral_or_on_a_plain_move() {
    let cases = [
        ("", true),
        ("call PauseUnit(u, true)", false),
        ("call SetUnitOwner(v, Player(PLAYER_NEUTRAL_PASSIVE), true)", false),
        (r#"call IssuePointOrder(u, "move", 3000, 0)"#, false),
        (r#"call SetUnitX(v, 1500);call IssuePointOrder(u, "attack", 3000, 0)"#, true),
        (r#"call IssueImmediateOrder(u, "holdposition")"#, false),
        ("call SetUnitX(v, 600)", false),
    ];
    for (case, dies) in cases {
        let body = format!("{PAIR}call SetUnitOwner(v, Player(1), true);call SetUnitX(v, 400);{case}");
        let frame = Run::with(arena("", &body), |_| {}).at(20.0);
        assert_eq!(frame.actors[1].animation == "death", dies, "{case}");
    }
}

#[test]
fn an_attack_move_goes_on_after_its_fight() {
    let body =
        format!(r#"{PAIR}call SetUnitOwner(v, Player(1), true);call IssuePointOrder(u, "attack", 2000, 0)"#);
    assert_eq!(Run::with(arena("", &body), |_| {}).at(20.0).actors[0].position.x, 2000.0);
}

fn spell_listeners() -> (String, String) {
    let events = ["CHANNEL", "CAST", "EFFECT", "FINISH", "ENDCAST"];
    let listen = |event| {
        format!("call TriggerRegisterAnyUnitEventBJ(On(function {event}), EVENT_PLAYER_UNIT_SPELL_{event});")
    };
    (
        events.map(|event| function(event, &format!(r#"call Say("{event}")"#))).concat(),
        events.map(listen).concat(),
    )
}

#[test]
fn a_spell_turns_animates_raises_its_events_and_then_cools_down() {
    let (declarations, listen) = spell_listeners();
    let body = format!(
        r#"{PAIR}{listen}call UnitAddAbility(u, 'A000');call SetUnitPosition(v, 0, 200);call SetUnitTurnSpeed(u, Deg2Rad(10.01))
        call IssueTargetOrder(u, "thunderbolt", v);call TriggerSleepAction(2);call Say(R2S(GetWidgetLife(v)))
        if not IssueTargetOrder(u, "thunderbolt", v) then;call Say("refused");endif"#
    );
    let mut run = Run::with(arena(&declarations, &body), |_| {});
    let caster = run.at(0.4).actors.remove(0);
    assert_eq!((caster.facing, caster.animation.as_str()), (90.0, "spell"));
    // Nine steps of turning, 0.3 s to the effect, and 0.5 s from there to the end, on the next step.
    assert_eq!(
        run.said(),
        "CHANNEL@270 CAST@270 EFFECT@570 FINISH@1080 ENDCAST@1080 18.000@2000 refused@2000"
    );
}

#[test]
fn a_spell_that_is_broken_off_only_ends() {
    let (declarations, listen) = spell_listeners();
    let body = format!(
        r#"{PAIR}{listen}call IssueImmediateOrder(u, "roar");call TriggerSleepAction(0.1);call IssueImmediateOrder(u, "stop")"#
    );
    assert_eq!(tell(&declarations, &body), "CHANNEL@30 CAST@30 ENDCAST@100");
}

#[test]
fn a_dummy_caster_needs_no_time_and_its_event_names_the_ability_and_target() {
    let told =
        "if GetSpellAbilityId() == 'A000' then;call Say(I2S(R2I(GetUnitX(GetSpellTargetUnit()))));endif";
    let body = format!(
        r#"{PAIR}set u = CreateUnit(Player(0), 'h002', 900, 0, 0);call UnitAddAbility(u, 'A000')
        call TriggerRegisterUnitEvent(On(function Cast), u, EVENT_UNIT_SPELL_EFFECT)
        call IssueTargetOrderById(u, 852095, v);call Say("after")"#
    );
    assert_eq!(tell(&function("Cast", told), &body), "972@0 after@0");
}

#[test]
fn a_spells_cost_comes_off_the_mana_that_its_triggers_have_left() {
    let refund = function("Refund", "call SetUnitManaBJ(GetTriggerUnit(), 90)");
    let body = r#"local unit u = CreateUnit(Player(0), 'h002', 0, 0, 0);call BlzSetUnitMaxMana(u, 100)
        call SetUnitManaBJ(u, 50);call UnitAddAbility(u, 'A001')
        call TriggerRegisterUnitEvent(On(function Refund), u, EVENT_UNIT_SPELL_EFFECT)
        call IssueImmediateOrder(u, "roar");call Say(R2S(GetUnitState(u, UNIT_STATE_MANA)))"#;
    let mut map = arena(&refund, body);
    map.ability_types.overlay([(Id::new(b"A001"), custom(b"Aroa", 1, &[(b"amcs", 30.0)]))]);
    assert_eq!(Run::with(map, |_| {}).said(), "60.000@0");
}

#[test]
fn a_summoned_unit_is_announced_and_does_not_last() {
    let body = r#"call TriggerRegisterAnyUnitEventBJ(On(function Came), EVENT_PLAYER_UNIT_SUMMON)
        call IssueImmediateOrder(CreateUnit(Player(0), 'Hamg', 0, 0, 0), "waterelemental")"#;
    let mut run = Run::new(&function("Came", "call Say(GetUnitName(GetSummonedUnit()))"), body);
    assert_eq!([59.0, 70.0].map(|time| run.at(time).actors.len()), [2, 1]);
    assert_eq!(run.said(), "Water Elemental@330");
}

#[test]
fn life_returns_and_a_limit_hears_of_it() {
    let body = "local unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0);call SetWidgetLife(u, 100)
        call TriggerRegisterUnitLifeEvent(On(function Well), u, GREATER_THAN, 102.9)";
    // A quarter of a point a second, in pulses of 0.48 s.
    assert_eq!(said(&function("Well", r#"call Say("well")"#), body), "well@12000");
}

#[test]
fn a_gate_can_be_broken_down() {
    let body = format!(
        r#"{PAIR}local destructable gate = CreateDestructable('LTg1', 0, 400, 270, 1, 0);call SetDestructableLife(gate, 15)
        call TriggerRegisterDeathEvent(On(function Fell), gate);call IssueTargetOrder(u, "attack", gate)"#
    );
    assert!(tell(&function("Fell", r#"call Say("down")"#), &body).starts_with("down@2"));
}

#[test]
fn a_teleport_takes_a_party_when_its_channelling_ends() {
    let xs = |order: &str, times: [f64; 2]| {
        let body = format!(
            r#"local unit u = CreateUnit(Player(0), 'Hamg', 0, 0, 0);call CreateUnit(Player(0), 'hfoo', 300, 0, 0)
            call CreateUnit(Player(0), 'hfoo', 5300, 0, 0);call CreateUnit(Player(15), 'nshe', 5000, 300, 0)
            call IssuePointOrder(u, "{order}", 5000, 0)"#
        );
        let mut run = Run::new("", &body);
        times.map(|time| run.at(time).actors.iter().map(|it| it.position.x > 2500.0).collect::<Vec<_>>())
    };
    let before = [false, false, true, true];
    assert_eq!(xs("massteleport", [3.0, 3.5]), [before, [true; 4]]);
    assert_eq!(xs("darksummoning", [1.0, 1.5]), [before, [false, false, false, true]]);
}

#[test]
fn a_unit_that_uses_no_food_is_not_counted() {
    let used = "call Say(I2S(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED)));";
    let body = format!("{PAIR}{used}call SetUnitUseFood(u, false);{used}call KillUnit(u);{used}");
    assert_eq!(tell("", &body), "4@0 2@0 2@0");
}
