//! Leaderboards, multiboards, timer dialogs, and marks on the HUD.

use crate::widgets::{layer, named, words};
use crate::{Run, assert_near, said};
use scene::{Click, Command, Look, Player, Scene};
use std::sync::Arc;

const LEADERBOARD: &str = r#"local leaderboard b = CreateLeaderboardBJ(GetPlayersAll(), "Kills")
    call LeaderboardAddItemBJ(Player(2), b, "Cy", 5);call LeaderboardAddItemBJ(Player(0), b, "Bo", 9)
    call LeaderboardAddItemBJ(Player(1), b, "Al", 5)"#;
const MULTIBOARD: &str = r#"local multiboard m = CreateMultiboardBJ(2, 2, "Score")
    call MultiboardSetItemsValue(m, "-");call MultiboardSetItemValueBJ(m, 2, 1, "|cffff0000hot|r")"#;

#[test]
fn a_leaderboard_sorts_and_keeps_ties_in_order() {
    for (sort, expected) in [
        ("Value(b, false)", "Kills|Bo|9|Cy|5|Al|5"),
        ("Value(b, true)", "Kills|Cy|5|Al|5|Bo|9"),
        ("Label(b, true)", "Kills|Al|5|Bo|9|Cy|5"),
        ("Player(b, true)", "Kills|Bo|9|Al|5|Cy|5"),
    ] {
        let frame = Run::new("", &format!("{LEADERBOARD};call LeaderboardSortItemsBy{sort}")).at(1.0);
        assert_eq!(words(layer(&frame, "leaderboard")), expected);
    }
}

#[test]
fn a_leaderboard_reads_back_and_shows_only_to_its_players() {
    let body = format!(
        r#"{LEADERBOARD};call LeaderboardRemovePlayerItem(b, Player(2));call LeaderboardRemoveItem(b, -1)
        call Say(I2S(LeaderboardGetItemCount(b)) + I2S(LeaderboardGetPlayerIndex(b, Player(1))) + I2S(LeaderboardGetPlayerIndex(b, Player(2))) + LeaderboardGetLabelText(b))
        call LeaderboardSetItemStyle(b, 0, true, false, true);call TriggerSleepAction(2)
        call PlayerSetLeaderboard(Player(0), null)"#
    );
    let mut run = Run::new("", &body);
    assert_eq!(words(layer(&run.at(1.0), "leaderboard")), "Kills|Bo|Al|5");
    assert!(layer(&run.at(3.0), "leaderboard").is_empty());
    assert_eq!(run.said(), "21-1Kills@0");
}

#[test]
fn a_multiboard_loses_the_cells_that_it_shrinks_over_and_gives_way_to_another() {
    let body = format!(
        r#"{MULTIBOARD};call TriggerSleepAction(2);call MultiboardSetColumnCount(m, 1)
        call MultiboardSetColumnCount(m, 2);call MultiboardSetRowCount(m, 1);call TriggerSleepAction(2)
        call CreateMultiboardBJ(0, 0, "Next");if not IsMultiboardDisplayed(m) then;call Say("gone");endif
        call TriggerSleepAction(2);call MultiboardSuppressDisplay(true)"#
    );
    let mut run = Run::new("", &body);
    // The first dash is the button's.
    let shown = [1.0, 3.0, 5.0, 7.0].map(|time| words(layer(&run.at(time), "multiboard")));
    assert_eq!(shown, ["Score|-|-|hot|-|-", "Score|-|-|-", "Next|-", ""]);
    assert_eq!(run.said(), "gone@4000");
}

#[test]
fn a_player_folds_the_multiboard() {
    let mut run = Run::new("", MULTIBOARD);
    let click = named(layer(&run.at(1.0), "multiboard"), "MultiboardMinimizeButton").click.clone();
    let Some(Click::Send(command)) = click else { panic!("{click:?}") };
    run.send(1.0, 0, command);
    assert_eq!(words(layer(&run.at(2.0), "multiboard")), "Score|+");
}

#[test]
fn a_board_is_laid_out_once_and_a_fork_keeps_its_own() {
    let mut run = Run::new("", &format!("{MULTIBOARD};call TriggerSleepAction(5);call MultiboardClear(m)"));
    let board = |frame: scene::Frame| frame.layers.into_iter().find(|it| it.name == "multiboard").unwrap();
    let (first, fork) = (board(run.at(1.0)), run.scene.fork());
    assert!(Arc::ptr_eq(&first, &board(run.at(2.0))));
    assert_eq!(words(&board(run.at(6.0)).widgets), "Score|-");
    assert!(Arc::ptr_eq(&first, &board(fork.frame(Player(0)))));
}

#[test]
fn a_vast_multiboard_keeps_to_the_screen() {
    let frame =
        Run::new("", r#"call MultiboardSetItemsValue(CreateMultiboardBJ(2147483647, 2147483647, ""), "x")"#)
            .at(1.0);
    let corners: Vec<_> = layer(&frame, "multiboard").iter().map(|it| it.rect.min.units()).collect();
    assert!(corners.len() > 100 && corners.iter().all(|corner| corner.x >= 0.0 && corner.y >= 0.15));
}

#[test]
fn a_timer_dialog_follows_its_timer_until_it_is_given_a_time() {
    let body = r#"local timer t = CreateTimer();local timerdialog d = CreateTimerDialogBJ(t, "Dawn")
        call TimerStart(t, 3725, false, null);call TriggerSleepAction(10);call PauseTimer(t)
        call TriggerSleepAction(10);call TimerDialogSetSpeed(d, 2);call TimerDialogSetRealTimeRemaining(d, 30)"#;
    let mut run = Run::new("", body);
    let shown = [2.0, 15.0, 25.0, 60.0].map(|time| words(layer(&run.at(time), "timers")));
    assert_eq!(shown, ["Dawn|01:02:03", "Dawn|01:01:55", "Dawn|00:00:50", "Dawn|00:00:00"]);
}

#[test]
fn boards_stack_and_hide_under_the_letterbox() {
    let body = format!(
        r#"{LEADERBOARD};call CreateMultiboardBJ(1, 1, "M");call CreateTimerDialogBJ(null, "T")
        call TriggerSleepAction(2);call ShowInterface(false, 0);call TriggerSleepAction(2);call ShowInterface(true, 0)"#
    );
    let (mut run, names) = (Run::new("", &body), ["timers", "multiboard", "leaderboard"]);
    assert!(names.iter().all(|name| layer(&run.at(3.0), name).is_empty()));
    let frame = run.at(5.0);
    let plates = names.map(|name| layer(&frame, name)[0].rect);
    assert!(plates.windows(2).all(|pair| pair[1].max.units().y < pair[0].min.units().y));
}

#[test]
fn pings_pass_and_icons_go_with_their_units() {
    let body = r#"local unit u = CreateUnit(Player(0), 'hfoo', 0, -4096, 0)
        call SetMinimapIconOrphanDestroy(CreateMinimapIconOnUnit(u, 0, 0, 255, "", null), true)
        call PingMinimapEx(4096, 0, 2, 255, 0, 0, false);call TriggerSleepAction(2);call RemoveUnit(u)"#;
    let mut run = Run::new("", body);
    let frame = run.at(1.0);
    let widgets = layer(&frame, "minimap");
    let chart = named(widgets, "Minimap").rect;
    let share = |name| {
        let rect = named(widgets, name).rect;
        (rect.min.units().midpoint(rect.max.units()) - chart.min.units())
            / (chart.max.units() - chart.min.units())
    };
    // A bare script's ground reaches 8192 each way.
    assert_near(share("MinimapPing"), [0.75, 0.5], 0.002);
    assert_near(share("MinimapIcon"), [0.5, 0.25], 0.002);
    assert!(matches!(
        named(widgets, "MinimapPing").look,
        Look::Panel { border: Some([1.0, 0.0, 0.0, _]), .. }
    ));
    assert_eq!(layer(&run.at(3.0), "minimap").len(), widgets.len() - 2);
}

#[test]
fn the_quest_log_has_icons_and_defeat_conditions_and_its_button_flashes() {
    let body = r#"call CreateQuestBJ(bj_QUESTTYPE_REQ_DISCOVERED, "Hold", "the gate", "gate.blp")
        call DestroyDefeatCondition(CreateDefeatConditionBJ("never"));call CreateDefeatConditionBJ("The king dies")
        call FlashQuestDialogButton();call DisableRestartMission(true)"#;
    let mut run = Run::new("", body);
    let [lit, dark, later] =
        [1.2, 1.7, 20.2].map(|time| named(layer(&run.at(time), "top-bar"), "QuestsButton").clone());
    assert!(lit != dark && dark == later);
    let quests = run.scene.window(Player(0), "quests").unwrap().widgets;
    assert!(words(&quests).contains("|Defeat: The king dies|"));
    assert!(matches!(&named(&quests, "QuestIcon").look, Look::Panel { art, .. } if art == "gate.blp"));
    let menu = run.scene.window(Player(0), "menu/end").unwrap().widgets;
    assert_eq!(named(&menu, "RestartButton").click, None);
}

#[test]
fn a_script_takes_selection_away() {
    let body = "call CreateUnit(Player(0), 'hfoo', 0, 0, 0);call CreateUnit(Player(0), 'hfoo', 99, 0, 0)
        call BlzEnableSelections(false, true);call TriggerSleepAction(2);call EnableSelect(true, true)";
    let mut run = Run::new("", body);
    let both: Vec<_> = run.at(0.5).actors.iter().map(|actor| actor.id).collect();
    assert!(run.scene.facts(Player(0)).iter().any(|fact| format!("{fact:?}").contains("selection disabled")));
    for (time, units, selected) in [(1.0, 1, 0), (3.0, 2, 0), (4.0, 1, 1)] {
        run.send(time, 0, Command::Select(both[..units].to_vec()));
        assert_eq!(run.at(time).selection.len(), selected);
    }
}

#[test]
fn a_script_chats_and_packs_colours() {
    let frame = Run::new("", r#"call BlzDisplayChatMessage(Player(3), 1, "|cff00ff00hi")"#).at(1.0);
    assert_eq!(words(layer(&frame, "chat")), "[Allies] Player 4: hi");
    assert_eq!(said("", "call Say(I2S(BlzConvertColor(1, 2, 3, 4)))"), format!("{}@0", 0x0102_0304));
}
