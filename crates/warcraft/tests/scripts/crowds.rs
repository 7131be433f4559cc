//! Units among others, buildings and trees. A footman's radius is 31 and its speed 270.

use crate::{Run, function, map, said};
use glam::Vec2;
use scene::Frame;

fn places(frame: &Frame) -> Vec<Vec2> {
    frame.actors.iter().map(|actor| actor.position.truncate()).collect()
}

fn closest_pair(places: &[Vec2]) -> f32 {
    let gaps =
        places.iter().enumerate().flat_map(|(index, a)| places[..index].iter().map(|b| a.distance(*b)));
    gaps.fold(f32::MAX, f32::min)
}

fn march(kind: &str, from: [i32; 2], to: [i32; 2]) -> String {
    let ([x, y], [to_x, to_y]) = (from, to);
    format!(r#"call IssuePointOrder(CreateUnit(Player(0), '{kind}', {x}, {y}, 0), "move", {to_x}, {to_y});"#)
}

#[test]
fn eight_footmen_ordered_to_one_point_all_arrive_and_none_overlap() {
    let column = (0..8).map(|index| [-1000 - 70 * index, 0]).collect::<Vec<_>>();
    let rank = (0..8).map(|index| [-1000, 70 * index - 245]).collect();
    let ring = [[9, 0], [6, 6], [0, 9], [-6, 6], [-9, 0], [-6, -6], [0, -9], [6, -6]]
        .map(|it| it.map(|it| it * 100));
    for starts in [column, rank, ring.into(), vec![[-1000, 0]; 8]] {
        let mut run =
            Run::new("", &starts.iter().map(|&start| march("hfoo", start, [0, 0])).collect::<String>());
        for step in 0..=100 {
            assert!(
                closest_pair(&places(&run.at(f64::from(step) * 0.09))) >= 61.9,
                "{starts:?} at step {step}"
            );
        }
        let frame = run.at(9.0);
        assert!(frame.actors.iter().all(|actor| actor.animation == "stand"), "{starts:?}");
        // Eight discs of radius 31 fit within 103 of a point, packed at their best.
        assert!(places(&frame).iter().all(|place| place.length() < 160.0), "{:?}", places(&frame));
    }
}

#[test]
fn walkers_go_round_each_other_and_a_flyer_or_a_locust_does_not() {
    let stander = "call CreateUnit(Player(0), 'hfoo', 300, 0, 0);";
    let locust = "set bj_lastCreatedUnit = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
        call UnitAddAbility(bj_lastCreatedUnit, 'Aloc');call IssuePointOrder(bj_lastCreatedUnit, \"move\", 600, 0)";
    let movers = [march("hfoo", [0, 0], [600, 0]), march("hgry", [0, 0], [600, 0]), locust.into()];
    let detours = movers.map(|mover| {
        let mut run = Run::new("", &format!("{stander}{mover}"));
        let widest = (0..100)
            .map(|step| run.at(f64::from(step) * 0.03).actors[1].position.y.abs())
            .fold(0.0, f32::max);
        assert_eq!(places(&run.at(5.0)), [Vec2::new(300.0, 0.0), Vec2::new(600.0, 0.0)]);
        widest >= 61.0
    });
    assert_eq!(detours, [true, false, false]);
}

#[test]
fn two_who_meet_head_on_pass() {
    let mut run = Run::new("", &(march("hfoo", [0, 0], [800, 0]) + &march("hfoo", [800, 0], [0, 0])));
    assert_eq!(places(&run.at(4.5)), [Vec2::new(800.0, 0.0), Vec2::ZERO]);
}

#[test]
fn a_building_is_walked_round_until_it_falls() {
    for (fate, goes_round) in [("", true), ("call KillUnit(hall);", false)] {
        let hall = "local unit hall = CreateUnit(Player(0), 'hbar', 512, 0, 0);";
        let mut run = Run::new("", &format!("{hall}{fate}{}", march("hfoo", [0, 0], [1000, 0])));
        let passed: Vec<_> = (0..200).map(|step| places(&run.at(f64::from(step) * 0.03))[1]).collect();
        let is_inside = |place: &Vec2| (*place - Vec2::new(512.0, 0.0)).abs().max_element() < 127.0;
        assert_eq!((!passed.iter().any(is_inside), passed[199]), (goes_round, Vec2::new(1000.0, 0.0)));
    }
}

#[test]
fn a_ring_of_trees_holds_a_walker_at_the_nearest_cell_until_one_is_felled() {
    let ring = (-1..=1).flat_map(|x| (-1..=1).map(move |y| [x * 128, y * 128])).filter(|&at| at != [0, 0]);
    let trees = ring.map(|[x, y]| format!("call CreateDestructable('LTlt', {x}, {y}, 0, 1, 0);"));
    let body = format!(
        r#"local unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0);{}call IssuePointOrder(u, "move", 1000, 16)
        call TriggerSleepAction(3);call EnumDestructablesInRect(Rect(100, -10, 150, 10), null, function Fell)
        call IssuePointOrder(u, "move", 1000, 16)"#,
        trees.collect::<String>()
    );
    let mut run = Run::new(&function("Fell", "call KillDestructable(GetEnumDestructable())"), &body);
    assert_eq!(
        [2.9, 8.0].map(|time| places(&run.at(time))[0]),
        [Vec2::new(48.0, 16.0), Vec2::new(1000.0, 16.0)]
    );
}

#[test]
fn a_walker_follows_the_pathing_map_and_crosses_by_a_platform_at_its_height() {
    let body = format!(
        "call CreateDestructableZ('OTip', 0, 512, 80, 0, 1, 0);{}",
        march("hfoo", [-500, 0], [500, 0])
    );
    let mut map = map("", &body);
    // A chasm two cells wide, from south to north through the origin.
    let cells = (0..512 * 512).map(|index| if matches!(index % 512, 255 | 256) { 0x02 } else { 0 }).collect();
    map.pathing = Some(warcraft_files::Pathing { width: 512, height: 512, cells });
    let mut run = Run::with(map, |_| {});
    let passed: Vec<_> = (0..300).map(|step| run.at(f64::from(step) * 0.03).actors[0].position).collect();
    let mut over = passed.iter().filter(|at| at.x.abs() < 31.0).peekable();
    assert!(over.peek().is_some() && over.all(|at| at.y >= 448.0 && at.z == 80.0));
    assert_eq!(passed[299].to_array(), [500.0, 0.0, 0.0]);
}

#[test]
fn a_group_goes_at_the_speed_of_its_slowest() {
    let body = r#"local group party = CreateGroup()
        call GroupAddUnit(party, CreateUnit(Player(0), 'hkni', 0, 100, 0))
        call GroupAddUnit(party, CreateUnit(Player(0), 'hpea', 0, -100, 0));call GroupPointOrder(party, "move", 5000, 0)"#;
    let frame = Run::new("", body).at(5.03);
    assert!(places(&frame).iter().all(|place| (place.x - 190.0 * 5.0).abs() < 7.0), "{:?}", places(&frame));
}

#[test]
fn a_patrol_turns_back_and_a_follower_keeps_up() {
    let body = r#"local unit guard = CreateUnit(Player(0), 'hfoo', 0, 0, 0);call IssuePointOrder(guard, "patrol", 1080, 0)
        call IssueTargetOrder(CreateUnit(Player(0), 'hkni', 0, 900, 0), "smart", guard)"#;
    let mut run = Run::new("", body);
    let [out, back] = [4.0, 8.5].map(|time| places(&run.at(time)));
    assert!(out[0].x > 1050.0 && back[0].x < 200.0, "{out:?} {back:?}");
    assert!(back[0].distance(back[1]) < 300.0);
}

#[test]
fn coming_within_range_fires_once() {
    let body = format!(
        "call TriggerRegisterUnitInRangeSimple(On(function Near), 200, CreateUnit(Player(0), 'hfoo', 1010, 100, 0));{}",
        march("hpea", [0, 100], [900, 100])
    );
    // 810 units at 5.7 a step take 143 steps.
    assert_eq!(said(&function("Near", "call Say(GetUnitName(GetTriggerUnit()))"), &body), "Peasant@4290");
}

#[test]
fn passengers_travel_aboard_and_a_way_gate_leads_elsewhere() {
    let body = r#"local unit ship = CreateUnit(Player(0), 'nzep', 0, 0, 0);local unit u = CreateUnit(Player(0), 'hfoo', 300, 0, 0)
        local unit gate = CreateUnit(Player(0), 'ncop', 0, 2500, 0)
        call WaygateSetDestination(gate, -3000, 0);call WaygateActivate(gate, true)
        call IssueTargetOrder(ship, "load", u);call TriggerSleepAction(2)
        call IssuePointOrder(ship, "unloadall", 0, 2000);call TriggerSleepAction(12);call IssueTargetOrder(u, "smart", gate)"#;
    let mut run = Run::new("", body);
    assert_eq!(run.at(3.0).actors.len(), 2);
    assert!(places(&run.at(13.0))[1].distance(Vec2::new(0.0, 2000.0)) < 150.0);
    assert_eq!(places(&run.at(20.0))[1], Vec2::new(-3000.0, 0.0));
}
