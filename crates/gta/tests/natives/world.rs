use crate::{call, director, is, playing, requests};
use gta::Game;
use scene::{EventKind, Request, Time, Vec3};

#[test]
fn a_safe_player_gets_control_back_only_with_the_clear() {
    let mut director = director(Game::Iv);
    call!(director, "MAKE_PLAYER_SAFE_FOR_CUTSCENE", 0);
    call!(director, "START_CUTSCENE_NOW", "dock");
    director.advance(Time::from_seconds(15.0));
    assert!(director.has_finished() && director.is_player_safe() && !director.frame().control);
    call!(director, "CLEAR_CUTSCENE");
    let changes = director.take_events().into_iter().filter_map(|event| match event.kind {
        EventKind::Control { on } => Some((event.time.seconds(), on)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(changes), [(0.0, false), (15.0, true)]);
}

#[test]
fn a_player_is_ready_unless_busy_or_watching() {
    let mut busy = director(Game::Iv);
    busy.set_player_busy(true);
    let ready = [director(Game::Iv), busy, playing(1.0), playing(20.0)]
        .map(|mut it| is(&mut it, "IS_PLAYER_READY_FOR_CUTSCENE"));
    assert_eq!(ready, [true, false, false, true]);
}

#[test]
fn what_is_done_to_people_cars_and_rooms_lasts_until_the_clear() {
    let mut director = director(Game::Iv);
    call!(director, "SET_CAR_IN_CUTSCENE", 4, true);
    call!(director, "SET_CHAR_IN_CUTSCENE", 5, 1);
    call!(director, "HIDE_CHAR_WEAPON_FOR_SCRIPTED_CUTSCENE", 5, true);
    call!(director, "SET_CUTSCENE_EXTRA_ROOM_POS", 1.0, 2.0, 3);
    let room = Vec3::new(1.0, 2.0, 3.0);
    let asked = |on| {
        [
            Request::Enlist { entity: 4, on },
            Request::Enlist { entity: 5, on },
            Request::HideWeapons { entity: 5, hidden: on },
        ]
    };
    let state = |it: &gta::rage::Director| {
        [
            it.entity(4).in_cutscene,
            it.entity(5).in_cutscene,
            it.entity(5).weapons_hidden,
            it.extra_room() == Some(room),
        ]
    };
    assert_eq!(requests(&mut director), [&asked(true)[..], &[Request::KeepRoom { position: room }]].concat());
    assert_eq!(state(&director), [true; 4]);
    call!(director, "CLEAR_CUTSCENE");
    assert_eq!((requests(&mut director), state(&director)), (asked(false).into(), [false; 4]));
}

#[test]
fn a_car_blows_up_once_and_a_pad_rumbles() {
    let mut director = director(Game::Iv);
    call!(director, "EXPLODE_CAR_IN_CUTSCENE", 4, true);
    call!(director, "EXPLODE_CAR_IN_CUTSCENE", 4, false);
    call!(director, "EXPLODE_CAR_IN_CUTSCENE_SHAKE_AND_BIT", 6, false, true, false);
    call!(director, "SHAKE_PAD_IN_CUTSCENE", 0, 500, 255);
    let expected = [
        Request::Explode { entity: 4, options: vec![true] },
        Request::Explode { entity: 6, options: vec![false, true, false] },
        Request::Rumble { values: [0, 500, 255] },
    ];
    assert_eq!(requests(&mut director), expected);
    assert_eq!([4, 5, 6].map(|car| director.entity(car).exploded), [true, false, true]);
}
