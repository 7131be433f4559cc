use crate::{call, director, playing, requests};
use gta::Game;
use gta::rage::{Director, Value};
use gta_files::jenkins;
use scene::{Request, Time, Vec3};

fn is_blocked(director: &mut Director, [x, y, z]: [f32; 3]) -> bool {
    call!(director, "IS_POS_IN_CUTSCENE_BLOCKING_BOUNDS", x, y, z) == Value::Bool(true)
}

#[test]
fn blocking_bounds_lie_at_the_offset_until_the_end() {
    let mut director = playing(1.0);
    let points = [[101.0, 201.0, 1.0], [99.0, 201.0, 1.0], [101.0, 201.0, 3.5], [1.0, 1.0, 1.0]];
    assert_eq!(points.map(|point| is_blocked(&mut director, point)), [true, false, false, false]);
    director.place(7, points[0].into());
    director.place(8, points[1].into());
    let blocked = [7, 8, 9].map(|ped| call!(director, "IS_PED_IN_CUTSCENE_BLOCKING_BOUNDS", ped));
    assert_eq!(blocked, [true, false, false].map(Value::Bool));
    director.skip();
    assert!(!is_blocked(&mut director, points[0]));
}

#[test]
fn a_scene_starts_elsewhere_and_the_next_does_not() {
    let mut director = director(Game::Iv);
    call!(director, "INIT_CUTSCENE", "dock");
    call!(director, "START_CUTSCENE_AT_COORDS", 10.0, 20.0, 0.0, 0);
    assert!(director.is_playing() && is_blocked(&mut director, [11.0, 21.0, 1.0]));
    call!(director, "START_CUTSCENE_NOW", "dock");
    assert!(is_blocked(&mut director, [101.0, 201.0, 1.0]));
}

#[test]
fn a_new_origin_turns_a_playing_scene_and_repeats_no_event() {
    let mut director = playing(2.0);
    director.take_events();
    call!(director, "SET_CUTSCENE_ORIGIN", 10.0, 20.0, 0.0, 90.0, 0);
    assert_eq!(
        [[9.0, 21.0, 1.0], [11.0, 21.0, 1.0]].map(|point| is_blocked(&mut director, point)),
        [true, false]
    );
    director.advance(Time::from_seconds(53.0));
    assert_eq!((director.time().as_millis(), director.take_events()), (3000, Vec::new()));
}

#[test]
fn the_second_and_third_fade_values_are_the_scenes_own() {
    for (game, name, last) in [(Game::Iv, "dock", 9.999), (Game::V, "ferry", 4.999)] {
        for (opens, closes) in [(true, false), (false, true)] {
            let mut director = director(game);
            call!(director, "INIT_CUTSCENE", name);
            call!(director, "SET_CUTSCENE_FADE_VALUES", false, opens, closes, false);
            director.start();
            let is_dark = [0.0, last].map(|seconds| {
                director.advance(Time::from_seconds(seconds));
                director.frame().filter.is_some_and(|filter| filter.color[3] > 0.9)
            });
            assert_eq!(is_dark, [opens, closes], "{game}");
        }
    }
}

#[test]
fn the_cast_is_found_by_handle_and_model_and_dressed() {
    let mut director = director(Game::V);
    call!(director, "INIT_CUTSCENE", "ferry");
    let sailor = jenkins::label("cs_sailor").cast_signed();
    let asked = [("skipper", 0), ("Skipper", sailor), ("Skipper", 5), ("Mate", 0)];
    let exist = asked.map(|(handle, model)| call!(director, "DOES_CUTSCENE_ENTITY_EXIST", handle, model));
    assert_eq!(exist, [true, true, false, false].map(Value::Bool));
    call!(director, "SET_CUTSCENE_PED_COMPONENT_VARIATION", "Mate", 9, 9, 9, 0);
    call!(director, "SET_CUTSCENE_PED_COMPONENT_VARIATION", "Skipper", 3, 2, 1, 0);
    assert_eq!(
        requests(&mut director),
        [Request::Outfit { actor: 1, component: 3, drawable: 2, texture: 1 }]
    );
}

#[test]
fn a_member_of_the_cast_is_where_its_mover_is() {
    let mut director = director(Game::V);
    call!(director, "START_CUTSCENE_NOW", "stroll");
    director.advance(Time::from_seconds(1.5));
    let Value::Vector(position) = call!(director, "GET_CUTSCENE_PED_POSITION", 0) else { panic!() };
    assert!(position.abs_diff_eq(Vec3::new(3.0, 7.0, 0.0), 1e-4), "{position}");
    assert_eq!(call!(director, "GET_CUTSCENE_PED_POSITION", 1), Value::Vector(Vec3::ZERO));
}
