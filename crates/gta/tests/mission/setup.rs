//! Which scenes a script has, and where each one starts.

use crate::support::*;
use scene::Scene;

const CAT: &str = "CREATE_CUTSCENE_OBJECT 26 $2; START_CUTSCENE; WAIT 1000; CLEAR_CUTSCENE";

#[test]
fn each_load_has_a_name_of_its_own() {
    let missions = missions(SA, "02E4 'A'; 02EA; 02E4 'b'; 02EA; 02E4 'a'; 02EA; 02E4 s$2; 02EA");
    assert_eq!(missions.names(), ["a", "b", "a#2", "unnamed"]);
    assert_eq!(["A#2", "c"].map(|name| missions.open(name, library(SA, vec![])).is_some()), [true, false]);
}

#[test]
fn a_missions_first_scene_starts_with_the_mission() {
    let source = format!(
        "GOSUB :body; 004E; body: WAIT 500; GOSUB :models; {LOAD}; {CAT}; models: 023C 1 'CAT'; RETURN"
    );
    let mut show = Show::new(III, &source);
    assert_eq!(show.at(500).actors[0].kind, "cat");
    assert_eq!(show.ending().0, 1500);
}

#[test]
fn gameplay_is_left_out_but_what_it_declares_counts() {
    let gameplay = [
        "again: WAIT 0; IS_CHAR_DEAD 0; GOTO_IF_FALSE :again",
        "WAIT 60000",
        "WAIT 100; PRINT_NOW 'HELLO' 100 1",
        "LOAD_CUTSCENE 'OTHER'; WAIT 100; CLEAR_CUTSCENE",
        "GOTO_IF_FALSE 0",
    ];
    for gameplay in gameplay {
        let declared = "LOAD_SPECIAL_CHARACTER 1 'CAT'; SET_VAR_FLOAT $5 30.0";
        let mut show =
            Show::new(III, &format!("{declared}; {gameplay}; WAIT 200; {LOAD}; 0244 $5 0.0 0.0; {CAT}"));
        let cat = &show.at(200).actors[0];
        assert_eq!((&*cat.kind, cat.position.x), ("cat", 30.0), "{gameplay}");
        assert_eq!(show.ending().0, 1200, "{gameplay}");
        assert_eq!((show.unmodelled(), show.lines()), (vec![], vec![]), "{gameplay}");
    }
}

#[test]
fn the_player_wears_what_the_script_dresses_them_in() {
    let dress = "GET_PLAYER_CHAR 0 $3; UNDRESS_CHAR $3 'PLAYERP'; UNDRESS_CHAR $4 'EIGHT'; 02E5 0 $2";
    assert_eq!(Show::around(III, dress, "").at(0).actors[0].kind, "playerp");
}

#[test]
fn the_stage_and_the_first_shot_are_known_before_the_load() {
    let mut show = Show::new(III, &format!("WAIT 500; {LOAD}; 0244 50.0 0.0 0.0; {CAT}"));
    assert_eq!(show.scene.stage().models.len(), 1);
    assert_eq!(show.at(0).camera.eye, show.at(500).camera.eye);
}
