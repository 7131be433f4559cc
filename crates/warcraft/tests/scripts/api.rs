use crate::{Run, function};
use std::collections::BTreeSet;
use std::path::Path;

#[test]
fn everything_is_declared_once() {
    let all = warcraft::declarations().unwrap();
    let count = |library| all.iter().filter(|declaration| declaration.library == library).count();
    assert_eq!((count(false), count(true)), (1544, 985));
    assert_eq!(all.iter().map(|declaration| &declaration.name).collect::<BTreeSet<_>>().len(), all.len());
    let unmodelled = include_str!("../../script/engine/unmodelled.j");
    let twice = |name: &&String| unmodelled.contains(&format!("native {name} "));
    assert_eq!(all.iter().filter(|it| it.modelled).map(|it| &it.name).find(twice), None);
}

/// Rows of layer, kind, name, type, and parameters or value.
fn game_api() -> Vec<Vec<String>> {
    let corpus = std::env::var("CUTSCENE_CORPUS").expect("CUTSCENE_CORPUS names the corpus");
    let table = std::fs::read_to_string(Path::new(&corpus).join("../facts/warcraft-api.tsv")).unwrap();
    table.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn every_name_of_the_game_compiles_with_its_own_types() {
    let mut users = String::new();
    for (index, row) in game_api().iter().enumerate() {
        let (name, returns, parameters) = (&row[2], &row[3], &row[4]);
        let arguments: Vec<_> =
            parameters.split(',').filter_map(|parameter| parameter.split_whitespace().nth(1)).collect();
        let (takes, value) = match row[1].as_str() {
            "native" | "function" if arguments.is_empty() => ("nothing".into(), format!("{name}()")),
            "native" | "function" => (parameters.clone(), format!("{name}({})", arguments.join(", "))),
            "type" => (format!("{name} value"), "value".into()),
            "array" => ("nothing".into(), format!("{name}[0]")),
            _ => ("nothing".into(), name.clone()),
        };
        users += &format!("function Use{index} takes {takes} returns {returns};return {value};endfunction;");
    }
    assert_eq!(Run::new(&users, r#"call Say("compiled")"#).said(), "compiled@0");
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn every_function_takes_nulls_and_extreme_numbers() {
    let ends_the_run = ["EndGame", "ChangeLevel", "RestartGame", "DisplayLoadDialog", "PauseGame"];
    let api = game_api();
    for [integer, real] in [["0", "0."], ["2147483647", "Pow(10, 38)"], ["-2147483648", "-Pow(10, 38)"]] {
        let (mut callers, mut body) = (String::new(), String::new());
        for row in api.iter().filter(|row| row[1] == "native" && !ends_the_run.contains(&row[2].as_str())) {
            let argument = |of| match of {
                "integer" => integer,
                "real" => real,
                "boolean" => "true",
                "player" if integer != "0" => "Player(0)",
                "unit" | "widget" if integer != "0" => "subject",
                _ => "null",
            };
            let arguments: Vec<_> =
                row[4].split(',').filter_map(|it| it.split_whitespace().next()).map(argument).collect();
            callers +=
                &function(&format!("Try{}", row[2]), &format!("call {}({})", row[2], arguments.join(", ")));
            body += &format!(
                r#"set subject = CreateUnit(Player(0), 'Hpal', 0, 0, 0);call ExecuteFunc("Try{}");"#,
                row[2]
            );
        }
        let mut run = Run::new(
            &format!("globals;unit subject;endglobals;{callers}"),
            &format!(r#"{body}call Say("survived")"#),
        );
        let frame = run.at(1.0);
        assert!(frame.camera.eye.is_finite() && frame.actors.iter().all(|actor| actor.position.is_finite()));
        assert!(run.said().contains("survived@0"));
    }
}
