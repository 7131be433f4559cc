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
        call SetCineFilterStartUV(r, r, r, r);call SetCineFilterEndUV(-r, -r, -r, -r)
        call SetCineFilterDuration(9);call DisplayCineFilter(true)"#;
    let frame = Run::new("", body).at(5.0);
    assert_eq!([frame.effects.len(), frame.text_tags.len(), frame.dents.len()], [1, 1, 2]);
    let printed = format!("{:?}", (frame.effects, frame.text_tags, frame.dents, frame.filter.unwrap()));
    assert!(!printed.contains("inf") && !printed.contains("NaN"), "{printed}");
}
