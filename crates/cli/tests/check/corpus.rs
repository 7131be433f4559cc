//! Real maps.

use crate::{Desk, replay};

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn every_error_in_the_real_maps_shows_in_its_replay() {
    let corpus = std::env::var("CUTSCENE_CORPUS").expect("CUTSCENE_CORPUS names the corpus");
    let desk = Desk::with(&[]);
    let [films, missions] = ["films", "missions"].map(|folder| format!("{corpus}/warcraft/{folder}"));
    let mut reports = desk.run_words(["check", "--json", &films, &missions]).json();
    let coop = format!("{missions}/coop-5.w3x");
    let start = ["--do", "1@1:chat -new", "--do", "1@10:chat -new"];
    reports.extend(desk.run_words([&["check", "--json", &coop][..], &start].concat()).json());
    let mut errors = 0;
    for report in &reports {
        assert!(report["error"].is_null(), "{report}");
        for finding in report["findings"].as_array().unwrap().iter().filter(|it| it["severity"] == "error") {
            replay::assert_shows(&desk, crate::text(&report["input"]), finding);
            errors += 1;
        }
    }
    // Two films that stop under the letterbox, and a vote to skip that can be cast before the skip trigger is on.
    assert_eq!(errors, 3);
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn missing_imports_are_one_finding_and_stock_files_are_none() {
    let corpus = std::env::var("CUTSCENE_CORPUS").expect("CUTSCENE_CORPUS names the corpus");
    let package =
        warcraft_files::Package::open(format!("{corpus}/warcraft/missions/phy-1.w3x").as_ref()).unwrap();
    let effects =
        [r"war3mapImported\\Glow.mdx", r"Mine\\Spark.mdl", r"Abilities\\Spells\\Human\\Heal\\HealTarget.mdl"];
    let calls = effects.map(|path| format!("call AddSpecialEffect(\"{path}\", 0, 0)\n")).concat();
    let desk =
        Desk::with(&[("map/war3map.j", &crate::edited(&[("    call TriggerSleepAction(2.0)\n", &calls)]))]);
    let info = warcraft_files::Map::read(&package).unwrap().files.read("war3map.w3i").unwrap().unwrap();
    std::fs::write(desk.0.path().join("map/war3map.w3i"), info).unwrap();
    let report = desk.json("check map --json").remove(0);
    let missing: Vec<_> =
        report["findings"].as_array().unwrap().iter().filter(|it| it["code"] == "missing-asset").collect();
    assert_eq!((missing.len(), missing[0]["count"].as_u64()), (1, Some(2)));
}
