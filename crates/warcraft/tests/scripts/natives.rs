//! Natives at their edges.

use crate::widgets::{layer, words};
use crate::{Run, map, said};

#[test]
fn a_removed_unit_stays_a_member_of_a_group_that_has_been_read_by_place() {
    let member = r#"function Member takes unit u, group g returns string
        if IsUnitInGroup(u, g) then;return "in";endif;return "out";endfunction"#;
    let body = "local group g = CreateGroup();local unit a = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
        local unit b = CreateUnit(Player(0), 'hfoo', 0, 0, 0);local unit c = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
        call GroupAddUnit(g, a);call GroupAddUnit(g, b);call GroupAddUnit(g, c)
        call RemoveUnit(a);call RemoveUnit(b);call TriggerSleepAction(1)
        if FirstOfGroup(g) == c and BlzGroupGetSize(g) == 1 then;call Say(Member(a, g) + Member(c, g));endif
        if GroupRemoveUnit(g, a) then;call Say(Member(a, g) + Member(b, g));endif
        call GroupClear(g);call Say(Member(b, g) + Member(c, g))";
    assert_eq!(said(member, body), "inin@1000 outin@1000 outout@1000");
}

#[test]
fn a_leaderboard_is_sorted_by_the_labels_that_it_shows() {
    let body = r#"local leaderboard b = CreateLeaderboard();call PlayerSetLeaderboard(Player(0), b)
        call LeaderboardAddItem(b, "TRIGSTR_001", 1, null);call LeaderboardAddItem(b, "TRIGSTR_002", 2, null)
        call LeaderboardSortItemsByLabel(b, true);call LeaderboardDisplay(b, true)"#;
    let mut map = map("", body);
    map.strings.entries.extend([(1, "Orcs".into()), (2, "Elves".into())]);
    assert_eq!(words(layer(&Run::with(map, |_| {}).at(1.0), "leaderboard")), "Elves|2|Orcs|1");
}

#[test]
fn the_largest_reals_leave_a_frame_finite() {
    let body = r#"local real r = 3 * Pow(10, 38);local effect e = AddSpecialEffect("a.mdl", 0, 0)
        local texttag t = CreateTextTag();call SetTextTagText(t, "a", r);call SetTextTagVelocity(t, r, -r)
        call BlzSetSpecialEffectScale(e, r);call BlzSetSpecialEffectMatrixScale(e, r, r, r)
        call BlzSetSpecialEffectOrientation(e, r, r, r);call BlzSetSpecialEffectTimeScale(e, r)
        call TerrainDeformRandom(0, 0, 500, -r, r, 9000, 100);call TerrainDeformRipple(0, 0, 500, r, 9000, 1, -r, r, 0, false)
        call TerrainDeformWave(r, 0, 1, 0, r, r / 9, 500, 10, 0, 1)
        call SetCineFilterStartUV(r, r, r, r);call SetCineFilterEndUV(-r, -r, -r, -r)
        call SetCineFilterDuration(9);call DisplayCineFilter(true)"#;
    let frame = Run::new("", body).at(5.0);
    assert_eq!([frame.effects.len(), frame.text_tags.len(), frame.dents.len()], [1, 1, 3]);
    let printed = format!("{:?}", (frame.effects, frame.text_tags, frame.dents, frame.filter.unwrap()));
    assert!(!printed.contains("inf") && !printed.contains("NaN"), "{printed}");
}

#[test]
fn the_library_hands_over_a_rescued_unit() {
    let before = r#"function Early takes nothing returns nothing
        call Say("was " + I2S(GetPlayerId(GetOwningPlayer(GetTriggerUnit()))));endfunction"#;
    let body = r#"local unit captive = CreateUnit(Player(5), 'hfoo', 0, 0, 0);local unit hero
        call SetPlayerController(Player(5), MAP_CONTROL_RESCUABLE)
        call SetPlayerAlliance(Player(5), Player(0), ALLIANCE_RESCUABLE, true)
        call TriggerRegisterPlayerUnitEvent(On(function Early), Player(5), EVENT_PLAYER_UNIT_RESCUED, null)
        call InitRescuableBehaviorBJ();set hero = CreateUnit(Player(0), 'hfoo', 100, 0, 0)
        call TriggerSleepAction(2);call Say("is " + I2S(GetPlayerId(GetOwningPlayer(captive))))"#;
    let said = said(before, body);
    assert!(said.starts_with("was 5@") && said.ends_with(" is 0@2000"), "{said}");
}

#[test]
fn a_hero_that_is_trained_in_a_melee_game_gets_a_scroll() {
    let report = r#"function Report takes nothing returns nothing
        if UnitHasItemOfTypeBJ(GetTrainedUnit(), 'stwp') then;call Say("scroll");endif;endfunction"#;
    let body = "call MeleeGrantHeroItems()
        call TriggerRegisterPlayerUnitEvent(On(function Report), Player(0), EVENT_PLAYER_UNIT_TRAIN_FINISH, null)
        call IssueImmediateOrderById(CreateUnit(Player(0), 'halt', 0, 0, 0), 'Hpal')";
    assert!(said(report, body).starts_with("scroll@"));
}
