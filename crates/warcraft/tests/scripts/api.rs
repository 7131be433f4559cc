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

fn coverage_page() -> String {
    let all = warcraft::declarations().unwrap();
    let names = |library: bool, support: (bool, bool)| -> Vec<_> {
        let matching = all.iter().filter(|it| it.library == library && (it.modelled, it.ignored) == support);
        matching.map(|it| it.name.as_str()).collect()
    };
    let [modelled, ignored, missing] = [(true, false), (false, true), (false, false)];
    let mut page = "# Coverage\n\nGenerated: `UPDATE_COVERAGE=1 cargo test -p cutscene-warcraft coverage` rewrites this page.\n\n\
        Every native and library function of patch 2.0.4 is declared, so any map compiles. An **ignored** one has no\n\
        bearing on a cutscene. A **missing** one may have: its calls are counted, and `--gaps` lists those that a run met.\n\
        Both return 0, false or null. A modelled library function may still call natives of either kind.\n\n\
        | | Modelled | Ignored | Missing |\n|---|---|---|---|\n"
        .to_owned();
    let layers = [(false, "Natives"), (true, "Library functions")];
    for (library, label) in layers {
        let [a, b, c] = [modelled, ignored, missing].map(|support| names(library, support).len());
        page += &format!("| {label} | {a} | {b} | {c} |\n");
    }
    for (support, heading) in [(missing, "Missing"), (ignored, "Ignored")] {
        for (library, label) in layers.into_iter().filter(|&(library, _)| !names(library, support).is_empty())
        {
            let rows: Vec<_> =
                names(library, support).chunks(4).map(|row| format!("`{}`", row.join("` `"))).collect();
            page += &format!("\n## {heading} {}\n\n{}\n", label.to_lowercase(), rows.join("\n"));
        }
    }
    page
}

#[test]
fn the_coverage_page_is_up_to_date() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/coverage.md");
    if std::env::var_os("UPDATE_COVERAGE").is_some() {
        std::fs::write(&path, coverage_page()).unwrap();
    }
    let is_current = std::fs::read_to_string(path).unwrap().replace('\r', "") == coverage_page();
    assert!(is_current, "run `UPDATE_COVERAGE=1 cargo test -p cutscene-warcraft coverage`");
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn nothing_is_missing_that_ten_maps_or_the_cinematics_of_three_use() {
    let count = |cell: &String| cell.parse::<u32>().unwrap_or(0);
    let api = game_api();
    let common: BTreeSet<_> =
        api.iter().filter(|row| count(&row[5]) >= 10 || count(&row[6]) >= 3).map(|row| &row[2]).collect();
    let all = warcraft::declarations().unwrap();
    let missing = all.iter().filter(|it| !it.modelled && !it.ignored && common.contains(&it.name));
    assert!(common.len() >= 592 + 432);
    assert_eq!(missing.map(|it| &it.name).collect::<Vec<_>>(), [""; 0]);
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
