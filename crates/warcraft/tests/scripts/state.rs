//! What a script sets and reads back: heroes, items, research, sight, the day and variables.

use crate::{Run, assert_near, function, said};

const HERO: &str = "local unit u = CreateUnit(Player(0), 'Hpal', 0, 0, 0);";

/// Integer expressions, after some statements.
fn values(body: &str, expressions: &[&str]) -> String {
    let says: String = expressions.iter().map(|it| format!("call Say(I2S({it}));")).collect();
    said("", &format!("{body};{says}")).replace("@0", "")
}

#[test]
fn experience_brings_levels_and_skill_points() {
    // The levels are at 200, 500 and 900.
    let body = format!(
        "{HERO}call AddHeroXP(u, 899, false);call SelectHeroSkill(u, 'AHhb');call SelectHeroSkill(u, 'AHhb')"
    );
    let asked =
        ["GetHeroLevel(u)", "GetHeroXP(u)", "GetHeroSkillPoints(u)", "GetUnitAbilityLevel(u, 'AHhb')"];
    assert_eq!(values(&body, &asked), "3 899 1 2");
    assert_eq!(values(&format!("{HERO}call SetHeroLevel(u, 99, false)"), &asked), "10 5400 10 0");
    assert_eq!(
        values(&format!("{HERO}call SetHeroLevel(u, 5, false);call SetHeroLevelBJ(u, 2, false)"), &asked),
        "2 200 2 0"
    );
}

#[test]
fn a_point_of_strength_is_worth_25_life() {
    let body = format!(
        "{HERO}local integer life = BlzGetUnitMaxHP(u);call SetHeroStr(u, GetHeroStr(u, true) + 4, true)"
    );
    assert_eq!(values(&body, &["BlzGetUnitMaxHP(u) - life", "R2I(GetWidgetLife(u)) - life"]), "100 100");
}

#[test]
fn a_hero_fetches_carries_and_drops_an_item() {
    let declarations = function("Took", r#"call Say("took" + I2S(GetItemCharges(GetManipulatedItem())))"#)
        + &function("Left", r#"call Say("left")"#);
    let body = format!(
        r#"{HERO}local item key = CreateItem('I000', 400, 0);call SetItemCharges(key, 3)
        call TriggerRegisterUnitEvent(On(function Took), u, EVENT_UNIT_PICKUP_ITEM)
        call TriggerRegisterUnitEvent(On(function Left), u, EVENT_UNIT_DROP_ITEM)
        call IssueTargetOrder(u, "smart", key);call TriggerSleepAction(5)
        if UnitItemInSlot(u, 0) == key then;call SetItemPosition(key, 0, 500);endif"#
    );
    let mut run = Run::new(&declarations, &body);
    assert_eq!([0.0, 4.0, 6.0].map(|time| run.at(time).props.len()), [1, 0, 1]);
    assert!(
        matches!(run.said().split(' ').collect::<Vec<_>>()[..], [took, "left@5000"] if took.starts_with("took3@1"))
    );
}

#[test]
fn a_seventh_item_stays_on_the_ground_and_a_tome_is_used_up() {
    let body =
        format!("{HERO}{}call UnitAddItemById(u, 'tstr')", "call UnitAddItemById(u, 'ratf');".repeat(7));
    assert_eq!(Run::new("", &body).at(0.0).props.len(), 1);
    assert_eq!(values(&body, &["UnitInventoryCount(u)"]), "6");
}

#[test]
fn a_cached_hero_comes_back_as_it_was_saved() {
    let body = format!(
        r#"{HERO}local gamecache c = InitGameCache("c.w3v");call SetHeroLevel(u, 4, false);call UnitAddItemToSlotById(u, 'ratf', 2)
        call StoreUnit(c, "m", "hero", u);call SaveGameCache(c);call FlushGameCache(c);call ReloadGameCachesFromDisk()
        call RemoveUnit(u);set u = RestoreUnit(c, "M", "Hero", Player(1), 0, 0, 0)"#
    );
    let asked = [
        "GetHeroLevel(u)",
        "GetItemTypeId(UnitItemInSlot(u, 2)) - 'ratf'",
        "GetPlayerId(GetOwningPlayer(u))",
    ];
    assert_eq!(values(&body, &asked), "4 0 1");
}

#[test]
fn a_building_is_founded_finished_and_trains() {
    let declarations =
        function(
            "Built",
            r#"call Say("built");call IssueImmediateOrderById(GetConstructedStructure(), 'hfoo')"#,
        ) + &function("Begun", "call UnitSetConstructionProgress(GetConstructingStructure(), 90)")
            + &function("Trained", "call Say(GetUnitName(GetTrainedUnit()))");
    let body = "call TriggerRegisterAnyUnitEventBJ(On(function Begun), EVENT_PLAYER_UNIT_CONSTRUCT_START)
        call TriggerRegisterAnyUnitEventBJ(On(function Built), EVENT_PLAYER_UNIT_CONSTRUCT_FINISH)
        call TriggerRegisterAnyUnitEventBJ(On(function Trained), EVENT_PLAYER_UNIT_TRAIN_FINISH)
        call IssueBuildOrderById(CreateUnit(Player(0), 'hpea', 0, 0, 0), 'hbar', 64, 0)";
    // A tenth of 60 s, and then 25 s.
    assert_eq!(said(&declarations, body), "built@6030 Footman@31030");
}

#[test]
fn research_and_food_read_back() {
    let body = format!(
        "{HERO}call SetPlayerTechResearched(Player(0), 'Rhme', 2);call AddPlayerTechResearched(Player(0), 'Rhme', 1)"
    );
    let asked = [
        "GetPlayerTechCount(Player(0), 'Rhme', true)",
        "GetPlayerTechCount(Player(0), 'Hpal', true)",
        "GetPlayerTechCount(Player(1), 'Rhme', true)",
        "GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED) - GetUnitFoodUsed(u)",
    ];
    assert_eq!(values(&body, &asked), "3 1 0 0");
}

#[test]
fn sight_comes_from_units_and_fog_modifiers() {
    let seen = |x| format!("IntegerTertiaryOp(IsVisibleToPlayer({x}, 0, Player(0)), 1, 0)");
    let body = format!(
        "{HERO}call FogModifierStart(CreateFogModifierRadius(Player(0), FOG_OF_WAR_VISIBLE, 5000, 0, 200, true, false))"
    );
    let places = [500, 3000, 5100].map(seen);
    let asked = places.each_ref().map(String::as_str);
    assert_eq!(values(&body, &asked), "1 0 1");
    assert_eq!(values(&format!("{body};call FogEnable(false);call FogMaskEnable(false)"), &asked), "1 1 1");
}

#[test]
fn an_hour_of_the_day_is_an_event_when_it_comes_or_is_set() {
    let body =
        "call SetTimeOfDay(17);call TriggerRegisterGameStateEventTimeOfDay(On(function Dusk), EQUAL, 18)
        call TriggerSleepAction(30);call SetTimeOfDay(18);call SetTimeOfDay(17);call SetTimeOfDayScale(2)";
    // An hour takes 20 s.
    assert_eq!(said(&function("Dusk", r#"call Say("dusk")"#), body), "dusk@20000 dusk@30000 dusk@40000");
}

#[test]
fn setting_a_watched_variable_is_an_event() {
    let declarations =
        format!("globals;real signal = 0;endglobals;{}", function("Heard", "call Say(R2S(signal))"));
    let body = r#"call TriggerRegisterVariableEvent(On(function Heard), "signal", EQUAL, 1)
        set signal = 2;set signal = 1;call Say("between");set signal = 1;set signal = 0;set signal = 1"#;
    assert_eq!(said(&declarations, body), "1.000@0 between@0 1.000@0");
}

#[test]
fn a_change_of_alliance_is_an_event() {
    let ally = |by| format!("call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_{by}, true);");
    let body = format!(
        "call TriggerRegisterPlayerAllianceChange(On(function Changed), Player(0), ALLIANCE_PASSIVE);{}",
        ["SHARED_XP", "PASSIVE", "PASSIVE"].map(ally).concat()
    );
    assert_eq!(said(&function("Changed", r#"call Say("allied")"#), &body), "allied@0");
}

#[test]
fn all_of_a_units_look_is_in_the_frame() {
    let body = format!(
        r#"{HERO}call SetUnitLookAt(u, "bone_head", CreateUnit(Player(0), 'hfoo', 300, 0, 0), 0, 0, 90)
        call AddUnitAnimationProperties(u, "alternate", true);call SetUnitTimeScale(u, 0.5);call SetUnitAnimation(u, "slam spell")
        call SetUnitScale(u, 2, 1, 1);call SetUnitVertexColor(u, 255, 0, 51, 255);call SetUnitFlyHeight(u, 400, 100)
        call TriggerSleepAction(2);call SetUnitAnimationByIndex(u, 7);call ResetUnitLookAt(u)"#
    );
    let mut run = Run::new("", &body);
    let actor = run.at(1.0).actors.remove(0);
    assert_eq!(
        (actor.animation.as_str(), actor.time_scale, actor.scale),
        ("spell slam alternate", Some(0.5), Some(2.0))
    );
    assert_near([actor.animation_time, actor.fly_height, actor.position.z], [0.5, 100.0, 100.0], 0.01);
    assert_eq!((actor.look_at.unwrap().to_array(), actor.tint), ([300.0, 0.0, 90.0], [1.0, 0.0, 0.2, 1.0]));
    let actor = run.at(2.0).actors.remove(0);
    assert_eq!((actor.animation_index, actor.look_at), (Some(7), None));
}
