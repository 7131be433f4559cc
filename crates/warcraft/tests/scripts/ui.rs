//! The HUD and the windows, and the files that lay them out.

use crate::widgets::{assert_edges, edges, layer, named, texts};
use crate::{Run, assert_near, function, map};
use scene::{Click, Command, Frame, Look, Player, Reaction, SCREEN, Scene, Widget, Window, WindowFlags};
use std::sync::Arc;
use warcraft::{Level, MapScene, Options};
use warcraft_files::Map;
use warcraft_files::fdf::{InterfaceFiles, path};

fn reader<'a>(files: &'a [(&str, &str)]) -> impl Fn(&str) -> Option<Vec<u8>> + 'a {
    |path| files.iter().find(|(name, _)| *name == path).map(|(_, text)| text.as_bytes().to_vec())
}

fn with_files(body: &str, files: &[(&str, &str)]) -> Run {
    let mut run =
        Run::with(Map { interface: InterfaceFiles::gather(reader(files)), ..map("", body) }, |_| {});
    run.at(0.5);
    run
}

fn open(run: &Run, name: &str) -> Window {
    run.scene.window(Player(0), name).expect(name)
}

fn sent(widgets: &[Widget]) -> Vec<Command> {
    let command = |widget: &Widget| match &widget.click {
        Some(Click::Send(command)) => Some(command.clone()),
        _ => None,
    };
    widgets.iter().filter_map(command).collect()
}

/// Also checks that each button has one widget and one reaction.
fn buttons(window: &Window) -> Vec<(String, Reaction)> {
    assert_eq!(window.buttons.len(), window.reactions.len());
    for index in 0..window.buttons.len() {
        assert_eq!(window.widgets.iter().filter(|it| it.click == Some(Click::Button(index))).count(), 1);
    }
    window.buttons.iter().map(ToString::to_string).zip(window.reactions.iter().cloned()).collect()
}

fn page(label: &str, name: &str) -> (String, Reaction) {
    (label.into(), Reaction::Send(Command::Open(name.into())))
}

/// The console's widgets, when its file is this one.
fn console(fdf: &str) -> Vec<Widget> {
    let mut run = with_files("", &[(path::CONSOLE, fdf)]);
    assert_eq!(complaints(&run), [""; 0]);
    layer(&run.at(1.0), "console").to_vec()
}

fn complaints(run: &Run) -> Vec<String> {
    run.scene.findings().into_iter().filter(|it| it.code == "unusable-layout").map(|it| it.message).collect()
}

#[test]
fn anchors_and_sizes_give_places() {
    let widgets = console(
        r#"Frame "FRAME" "ConsoleUI" { Anchor BOTTOMLEFT, 0.1, 0.1, Width 0.4, Height 0.2,
            Texture "Beside" { File "a", SetPoint LEFT, "Corner", BOTTOMLEFT, 0.01, 0, Width 0.1, Height 0.02, }
            Texture "Corner" { File "a", Anchor TOPRIGHT, -0.01, -0.02, Width 0.05, Height 0.04, }
            Texture "All" { File "a", SetAllPoints, Width 0.01, }
            Texture "Stretched" { File "a", Anchor BOTTOMLEFT, 0, 0, SetPoint TOPRIGHT, "Corner", BOTTOM, 0, 0, Width 9, }
            Texture "Centred" { File "a", Width 0.1, Height 0.1, }
            Texture "Circular" { File "a", SetPoint TOP, "Circular", TOP, 0, 0, Width 0.2, Height 0.1, }
            String "Unsized" { Font "f", 0.01, Anchor TOPLEFT, 0, 0, Text "12345|n1", }
        }"#,
    );
    for (name, expected) in [
        ("Corner", [0.44, 0.24, 0.49, 0.28]),
        ("Beside", [0.45, 0.23, 0.55, 0.25]),
        ("All", [0.1, 0.1, 0.5, 0.3]),
        ("Stretched", [0.1, 0.1, 0.465, 0.24]),
        ("Centred", [0.25, 0.15, 0.35, 0.25]),
        ("Circular", [0.3, 0.5, 0.5, 0.6]),
        ("Unsized", [0.1, 0.274, 0.13, 0.3]),
    ] {
        assert_edges(named(&widgets, name), expected);
    }
}

#[test]
fn a_template_gives_its_properties_and_on_request_its_children() {
    let widgets = console(
        r#"StringList { GREETING "Hello", }
        Frame "BACKDROP" "Card" { BackdropBackground "a", Width 0.1, Height 0.1, Anchor BOTTOMLEFT, 0, 0,
            String "Label" { SetPoint BOTTOMLEFT, "Card", TOPRIGHT, 0, 0, Width 0.1, Height 0.1, Text "GREETING", } }
        Frame "FRAME" "ConsoleUI" {
            Frame "BACKDROP" "Bare" INHERITS "Card" { Width 0.2, }
            Frame "BACKDROP" "Full" INHERITS WITHCHILDREN "Card" { Anchor BOTTOMLEFT, 0.3, 0, } }"#,
    );
    assert_eq!(widgets.iter().map(|widget| &widget.name).collect::<Vec<_>>(), ["Bare", "Full", "Label"]);
    assert_edges(&widgets[0], [0.0, 0.0, 0.2, 0.1]);
    assert_edges(&widgets[2], [0.4, 0.1, 0.5, 0.2]);
    assert_eq!(texts(&widgets), ["Hello"]);
}

#[test]
fn an_inherited_label_offset_keeps_its_size() {
    let widgets = console(
        r#"Frame "TEXT" "Moved" { FontJustificationOffset 0.002 -0.0015, }
        Frame "GLUETEXTBUTTON" "ConsoleUI" { Width 0.2, Height 0.1, ButtonText "Label", ControlPushedBackdrop "Pushed",
            Frame "BACKDROP" "Pushed" { BackdropBackground "a", }
            Frame "TEXT" "Label" INHERITS "Moved" { Text "Done", } }"#,
    );
    let [button, Widget { look: Look::Label { offset, .. }, rect, .. }] = &widgets[..] else {
        panic!("{widgets:?}")
    };
    assert_near(offset.units(), [0.002, -0.0015], 2e-5);
    assert_eq!(*rect, button.rect);
}

#[test]
fn a_long_chain_of_anchors_is_followed() {
    let link =
        |n| format!(r#"Texture "{n}" {{ File "a" SetPoint TOP "{}" TOP 0 -0.0005 Height 0.01 }}"#, n + 1);
    let widgets =
        console(&format!(r#"Frame "FRAME" "ConsoleUI" {{ {} }}"#, (0..1000).map(link).collect::<String>()));
    assert_near(edges(&widgets[0]), [0.0, 0.09, 0.8, 0.1], 2e-4);
}

#[test]
fn a_replacement_that_cannot_be_used_gives_way_with_a_finding() {
    let chain = |body: &dyn Fn(usize) -> String, length| {
        let links: String = (0..length).map(|n| format!("Layer \"{n}\" {}", body(n + 1))).collect();
        format!(r#"{links} Layer "{length}" {{}} Layer "ConsoleUI" INHERITS WITHCHILDREN "0" {{}}"#)
    };
    let doubling = |n| format!("{{ {} }}", format!("Layer INHERITS WITHCHILDREN \"{n}\" {{}}").repeat(2));
    let ours = with_files("", &[]).at(1.0).layers;
    for (fdf, cause) in [
        ("\nFrame {".into(), "ConsoleUI.fdf:2: expected"),
        (r#"Frame "FRAME" "Other" {}"#.into(), "there is no frame ConsoleUI"),
        (r#"IncludeFile "Gone.fdf","#.into(), "Gone.fdf is missing"),
        (
            r#"Layer "A" INHERITS "ConsoleUI" {} Layer "ConsoleUI" INHERITS "A" {}"#.into(),
            "inherits from itself",
        ),
        (chain(&|n| format!("INHERITS \"{n}\" {{}}"), 500), "too many templates"),
        (chain(&doubling, 20), "too many parts"),
        (format!("Layer \"ConsoleUI\" {{ {} }}", "Layer {}".repeat(1100)), "ConsoleUI has too many parts"),
    ] {
        let mut run = with_files("", &[(path::CONSOLE, &fdf)]);
        let complaints = complaints(&run);
        assert!(matches!(&complaints[..], [only] if only.contains(cause)), "{complaints:?}");
        assert_eq!(run.at(1.0).layers, ours);
    }
    let run = with_files("", &[(path::LOG, r#"Layer "LogDialog" { Layer "LogArea" {} }"#)]);
    assert!(complaints(&run)[0].ends_with("there is no frame LogOkButton in LogDialog"));
    assert_eq!(open(&run, "log").title.to_string(), "Message Log");
}

#[test]
fn a_maps_own_files_come_before_a_folders() {
    let mut map = map("", "");
    map.interface = InterfaceFiles::gather(reader(&[
        (path::CONSOLE, r#"IncludeFile "Words.fdf", String "ConsoleUI" { Text "A", String { Text "B", } }"#),
        (path::MAP_SKIN, "[FrameDef]\nB=Reworded"),
        ("Words.fdf", r#"StringList { A "Map", B "Listed", }"#),
    ]));
    let folder = [(path::CONSOLE, r#"String "ConsoleUI" { Text "Folder", }"#)];
    map.interface = map.interface.over(InterfaceFiles::gather(reader(&folder)));
    let level = Level::load(map);
    let frame = MapScene::open(&level.unwrap(), &Options::default()).unwrap().frame(Player(0));
    assert_eq!(texts(layer(&frame, "console")), ["Map", "Reworded"]);
}

fn two_humans(body: &str, files: &[(&str, &str)]) -> Run {
    let config = "call SetPlayerController(Player(0), MAP_CONTROL_USER);call SetPlayerController(Player(1), MAP_CONTROL_USER)
        call SetPlayerRacePreference(Player(1), RACE_PREF_ORC);call SetPlayerController(Player(4), MAP_CONTROL_COMPUTER)";
    let mut map = map(&function("config", config), body);
    map.interface = InterfaceFiles::gather(reader(files));
    let mut run = Run::with(map, |options| options.all_humans = true);
    run.at(0.5);
    run
}

#[test]
fn art_is_that_of_the_recipients_race() {
    let backdrops = |files| {
        let run = two_humans("", files);
        [0, 1].map(|player| match run.scene.window(Player(player), "menu").unwrap().widgets.remove(0).look {
            Look::Panel { fill, art, .. } => (art, fill),
            look => panic!("{look:?}"),
        })
    };
    let [human, orc] = backdrops(&[]);
    assert!(human.1[2] > human.1[0] && orc.1[0] > orc.1[2], "{human:?} {orc:?}");
    let skins = (path::SKINS, "[Default]\nEscMenuBackground=any.blp\n[Orc]\nEscMenuBackground=orc.blp");
    let (installed, customised) =
        ([skins], [skins, (path::MAP_SKIN, "[CustomSkin]\nEscMenuBackground=own.blp")]);
    assert_eq!(backdrops(&installed), [("any.blp".into(), human.1), ("orc.blp".into(), orc.1)]);
    assert_eq!(backdrops(&customised).map(|(art, _)| art), ["own.blp"; 2]);
}

#[test]
fn the_console_fills_what_the_viewport_leaves_and_its_panels_protrude() {
    let mut run = with_files("call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 750)", &[]);
    let (frame, later) = (run.at(10.1), run.at(20.0));
    let plate = named(layer(&frame, "console"), "ConsoleBottom");
    assert!(plate.stretches && matches!(plate.look, Look::Panel { fill: [.., 1.0], .. }));
    assert_edges(plate, [0.0, 0.0, 0.8, 0.22 * SCREEN.y]);
    assert_edges(named(layer(&frame, "console"), "ConsoleTop"), [0.0, 0.98 * SCREEN.y, 0.8, 0.6]);
    for name in ["minimap", "portrait", "info", "commands"] {
        assert!(edges(&layer(&frame, name)[0])[3] > 0.22 * SCREEN.y + 0.005, "{name}");
    }
    assert_edges(named(layer(&frame, "messages"), "Messages"), [0.05, 0.23, 0.55, 0.48]);
    assert_eq!(
        sent(layer(&frame, "top-bar")),
        ["quests", "menu", "allies", "log"].map(|it| Command::Open(it.into()))
    );
    assert_eq!(texts(layer(&frame, "resources")), ["Gold", "750", "Lumber", "0"]);
    assert_eq!(texts(layer(&frame, "clock")), ["12:30"]);
    assert!(Arc::ptr_eq(&frame.layers[0], &later.layers[0]));
}

#[test]
fn a_cinematic_hides_the_console_and_a_transmission_borrows_its_portrait() {
    let body = "call SetCinematicScene('hfoo', PLAYER_COLOR_RED, \"Guard\", \"Halt!\", 4, 1)
        call TriggerSleepAction(2);call ShowInterface(false, 0);call TriggerSleepAction(4);call ShowInterface(true, 0)";
    let mut run = with_files(body, &[]);
    let looks = |widgets: &[Widget]| widgets.iter().map(|widget| widget.look.clone()).collect::<Vec<_>>();
    let frame = run.at(1.0);
    assert_eq!(named(layer(&frame, "portrait"), "Portrait").look, Look::SpeakerPortrait);
    assert_eq!(looks(layer(&frame, "transmission")), [Look::SpeakerName, Look::Speech]);
    let frame = run.at(3.0);
    assert_eq!(frame.layers.iter().map(|layer| &layer.name).collect::<Vec<_>>(), ["cinematic", "messages"]);
    assert_eq!(looks(layer(&frame, "cinematic")), [Look::SpeakerPortrait, Look::SpeakerName, Look::Speech]);
    let frame = run.at(7.0);
    assert!(!looks(layer(&frame, "portrait")).contains(&Look::SpeakerPortrait));
}

#[test]
fn the_console_shows_the_selection() {
    let body = "local unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0);call SetWidgetLife(u, 210);call PauseUnit(u, true)
        call CreateUnit(Player(1), 'Hpal', 300, 0, 0);call CreateUnit(Player(0), 'hbar', 900, 0, 0)";
    let mut run = with_files(body, &[]);
    let mut select = |ids: &[u32]| {
        run.send(1.0, 0, Command::Select(ids.to_vec()));
        run.at(1.0)
    };
    let has = |frame: &Frame, name: &str| layer(frame, "info").iter().any(|widget| widget.name == name);
    let frame = select(&[1]);
    assert_eq!(texts(layer(&frame, "info")), ["Footman", "Player 1", "210 / 420"]);
    assert!(matches!(named(layer(&frame, "info"), "LifeGauge").look, Look::Gauge { share: 0.5, .. }));
    assert!(matches!(named(layer(&frame, "portrait"), "Portrait").look, Look::Portrait(..)));
    assert_eq!(sent(layer(&frame, "commands")), ["stop", "holdposition"].map(|it| Command::Order(it.into())));
    assert!(!has(&frame, "ManaGauge") && !has(&frame, "QueueSlot1"));
    let frame = select(&[2]);
    assert!(has(&frame, "ManaGauge") && texts(layer(&frame, "info"))[1].starts_with("Level 1 "));
    assert_eq!(sent(layer(&frame, "commands")), []);
    assert!(has(&select(&[3]), "QueueSlot1"));
    assert_eq!(sent(layer(&select(&[1, 3]), "info")), [Command::Select(vec![1]), Command::Select(vec![3])]);
}

#[test]
fn the_esc_menu_is_assembled_around_its_main_panel() {
    let fdf = r#"Frame "BACKDROP" "EscMenuBackdrop" { BackdropBackground "a", }
        Frame "FRAME" "EscMenuMainPanel" { SetAllPoints,
            Frame "FRAME" "MainPanel" { Width 0.288, Height 0.384,
                String "Title" { SetPoint TOP, "EscMenuMainPanel", TOP, 0, -0.03, Width 0.1, Height 0.02, Text "Mine", }
                Frame "BUTTON" "ReturnButton" {} }
            String "EndGamePanel" {} String "ConfirmQuitPanel" {} String "HelpPanel" {} String "TipsPanel" {} }"#;
    let [ours, theirs] = [&[][..], &[(path::MENU, fdf)]].map(|files| open(&with_files("", files), "menu"));
    for window in [&ours, &theirs] {
        assert_eq!(window.widgets[0].name, "EscMenuBackdrop");
        assert_edges(&window.widgets[0], [0.256, 0.108, 0.544, 0.492]);
    }
    assert_eq!(texts(&ours.widgets), ["Game Menu", "Help", "Tips", "End Game", "Return to Game"]);
    assert_eq!((theirs.widgets.len(), theirs.title.to_string()), (3, "Mine".into()));
    assert_edges(&theirs.widgets[1], [0.35, 0.442, 0.45, 0.462]);
}

#[test]
fn the_menus_pages_lead_to_one_another() {
    let run = with_files("", &[]);
    let choices = |name| {
        let window = open(&run, name);
        assert_eq!((&window.name[..], window.flags), ("menu", WindowFlags::MODAL));
        buttons(&window)
    };
    let back = ("Return to Game".into(), Reaction::Close);
    assert_eq!(
        choices("menu"),
        [page("Help", "menu/help"), page("Tips", "menu/tips"), page("End Game", "menu/end"), back]
    );
    let end = choices("menu/end");
    let [restart, load] = [Command::Restart, Command::Load].map(Reaction::SendAndClose);
    assert_eq!(
        end,
        [
            ("Restart".into(), restart),
            ("Load".into(), load),
            page("Quit", "menu/confirm"),
            page("Back", "menu")
        ]
    );
    assert_eq!(buttons(&open(&two_humans("", &[]), "menu/end")), end[2..]);
    assert_eq!(choices("menu/confirm"), [("Quit".into(), Reaction::Disconnect), page("Cancel", "menu/end")]);
    assert_eq!(
        [choices("menu/help"), choices("menu/tips")],
        [[page("Back", "menu")], [page("Back", "menu")]]
    );
}

#[test]
fn no_window_opens_without_control_or_by_an_unknown_name() {
    let (free, held) = (with_files("", &[]), with_files("call EnableUserControl(false)", &[]));
    for name in ["menu", "quests", "allies", "log"] {
        assert_eq!((&open(&free, name).name[..], held.scene.window(Player(0), name)), (name, None));
    }
    for name in ["", "dialog", "menu/", "menu/options", "log/1", "quests/0", "quests/1", "quests/x"] {
        assert_eq!(free.scene.window(Player(0), name), None, "{name}");
    }
}

#[test]
fn the_quest_log_lists_what_is_known_and_shows_one_quest() {
    let body = r#"local quest q = CreateQuestBJ(bj_QUESTTYPE_OPT_DISCOVERED, "Sheep", "Find them.", "")
        call QuestItemSetCompleted(CreateQuestItemBJ(q, "One"), true);call CreateQuestItemBJ(q, "Two")
        call QuestSetFailed(CreateQuestBJ(bj_QUESTTYPE_REQ_DISCOVERED, "Gate", "Hold it.", ""), true)
        call CreateQuestBJ(bj_QUESTTYPE_REQ_UNDISCOVERED, "Secret", "", "")
        call QuestSetEnabled(CreateQuestBJ(bj_QUESTTYPE_REQ_DISCOVERED, "Off", "", ""), false)"#;
    let run = with_files(body, &[]);
    let window = open(&run, "quests");
    assert!(window.pauses());
    assert_eq!(
        buttons(&window),
        [page("Gate", "quests/1"), page("Sheep", "quests/2"), ("Done".into(), Reaction::Close)]
    );
    let expected =
        ["Quests", "Main quests", "Gate", "Failed", "Optional quests", "Sheep", "Gate", "Hold it.", "Done"];
    assert_eq!(texts(&window.widgets), expected);
    assert_eq!(
        texts(&open(&run, "quests/2").widgets)[6..9],
        ["Sheep", "Find them.", "• One (Completed)\n• Two"]
    );
}

#[test]
fn a_long_list_of_quests_is_leafed_through() {
    let make = |n| format!(r#"call CreateQuestBJ(bj_QUESTTYPE_REQ_DISCOVERED, "Q{n}", "", "");"#);
    let run = with_files(&(1..=6).map(make).collect::<String>(), &[]);
    assert_eq!(buttons(&open(&run, "quests"))[3..5], [page("Q4", "quests/4"), page("More...", "quests/5")]);
    assert_eq!(buttons(&open(&run, "quests/5"))[1..3], [page("Q6", "quests/6"), page("More...", "quests/1")]);
}

#[test]
fn a_long_description_is_read_in_parts() {
    let lines: Vec<_> = (1..=12).map(|number| format!("L{number}")).collect();
    let body = format!(r#"call CreateQuestBJ(bj_QUESTTYPE_REQ_DISCOVERED, "Q", "{}", "")"#, lines.join("|n"));
    let run = with_files(&body, &[]);
    for (name, lines, next) in
        [("quests", &lines[..9], "quests/1/2"), ("quests/1/2", &lines[9..], "quests/1/1")]
    {
        let window = open(&run, name);
        assert!(texts(&window.widgets).iter().any(|text| text.trim_end() == lines.join("\n")));
        assert_eq!(buttons(&window).last(), Some(&page("Read on", next)));
    }
    assert_eq!(run.scene.window(Player(0), "quests/1/3"), None);
}

#[test]
fn the_last_three_lines_of_chat_show_for_ten_seconds() {
    let mut run = with_files("", &[]);
    for words in ["a", "b", "c", "d"] {
        run.scene.command(Player(0), Command::Chat(words.into()), &mut run.events);
    }
    assert_eq!(texts(layer(&run.at(10.4), "chat")), ["Player 1: b\nPlayer 1: c\nPlayer 1: d"]);
    assert!(run.at(10.6).layers.iter().all(|layer| layer.name != "chat"));
}

#[test]
fn the_allies_window_marks_what_is_given_and_lets_time_run() {
    let body = "call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, true)
        call SetPlayerAlliance(Player(0), Player(4), ALLIANCE_SHARED_VISION, true)";
    let window = open(&two_humans(body, &[]), "allies");
    assert_eq!(window.flags, WindowFlags::MODAL.with(WindowFlags::NO_PAUSE));
    assert_eq!(texts(&window.widgets)[3..], ["Player 2", "Player 5", "Done"]);
    let names = window.widgets.iter().map(|widget| &widget.name[..]);
    let rows: Vec<_> = names.filter(|name| name.ends_with("Mark") || *name == "AllianceName").collect();
    assert_eq!(rows, ["AllianceName", "AllyMark", "AllianceName", "VisionMark"]);
    assert_eq!(buttons(&window), [("Done".into(), Reaction::Close)]);
}

#[test]
fn the_log_keeps_the_latest_lines_when_the_screen_is_cleared() {
    let lines: String = (1..=40).map(|n| format!("call Say(\"Line {n}\");")).collect();
    let window = open(&with_files(&format!("{lines}call ClearTextMessages()"), &[]), "log");
    let shown = &texts(&window.widgets)[1];
    assert!(window.pauses() && shown.ends_with("Line 39\nLine 40") && !shown.contains("Line 1\n"), "{shown}");
}

#[test]
fn a_dialogs_buttons_stay_apart_and_on_its_plate() {
    for count in [1, 13, 14, 64] {
        let add = "call DialogAddButton(d, \"Go\", 0);".repeat(count);
        let body = format!("local dialog d = DialogCreate();{add}call DialogDisplay(Player(0), d, true)");
        let window = with_files(&body, &[]).at(1.0).windows.remove(0);
        let plate = window.widgets[0].rect;
        assert!(plate.min.units().min_element() > 0.0 && window.reactions.is_empty());
        let buttons: Vec<_> = window.widgets.iter().filter(|widget| widget.click.is_some()).collect();
        assert_eq!(buttons.len(), count);
        for (index, button) in buttons.iter().enumerate() {
            assert_eq!(button.click, Some(Click::Button(index)));
            for corner in [button.rect.min.units(), button.rect.max.units()] {
                assert!(plate.contains(corner), "{count}");
                assert_eq!(buttons.iter().filter(|other| other.covers(corner)).count(), 1, "{count}");
            }
        }
    }
}

#[test]
fn a_replaced_cinematic_panel_gives_places_but_no_borders() {
    let fdf = r#"Frame "FRAME" "CinematicPanel" { Texture { File "border", } Frame "SPRITE" "CinematicPortrait" {}
        String "CinematicSpeakerText" { Anchor BOTTOMLEFT, 0.2, 0.1, } String "CinematicDialogueText" {} }"#;
    let frame = with_files("call ShowInterface(false, 0)", &[(path::CINEMATIC, fdf)]).at(1.0);
    let [_, name, _] = layer(&frame, "cinematic") else { panic!("{:?}", frame.layers) };
    assert_edges(name, [0.2, 0.1, 0.75, 0.122]);
}
