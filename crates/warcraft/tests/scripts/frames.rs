//! The frames that a script makes.

use crate::signals::pair;
use crate::widgets::{assert_edges, layer, named, words};
use crate::{Run, function, map, said};
use scene::{Click, Command, Look, Scene};
use warcraft_files::Package;

const HELPERS: &str = r#"globals;framehandle ui;framehandle a;framehandle b;endglobals
    function Make takes string kind, string name, framehandle parent returns framehandle
        local framehandle f = BlzCreateFrameByType(kind, name, parent, "", 0)
        call BlzFrameSetTexture(f, "art.blp", 0, true);call BlzFrameSetSize(f, 0.2, 0.1);return f
    endfunction
    function Placed takes string kind, string name, framehandle parent returns framehandle
        local framehandle f = Make(kind, name, parent)
        call BlzFrameSetAbsPoint(f, FRAMEPOINT_CENTER, 0.4, 0.3);call BlzFrameSetText(f, name);return f
    endfunction"#;
const START: &str = "set ui = BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0)";
const SPEECH_BOX: &str = r#"IncludeFile "UI\FrameDef\UI\EscMenuTemplates.fdf",
    StringList { GREETING "Hail", }
    Frame "BACKDROP" "Box" INHERITS "EscMenuControlBackdropTemplate" {
        Width 0.4, Height 0.1,
        Frame "TEXT" "Line" { SetPoint TOPLEFT, "Face", TOPRIGHT, 0.01, 0, Width 0.2, Height 0.05, Text "GREETING", }
        Frame "BACKDROP" "Face" { SetPoint LEFT, "Box", LEFT, 0.01, 0, Width 0.08, Height 0.08, BackdropBackground "f.blp", }
        Frame "GLUETEXTBUTTON" "Next" INHERITS WITHCHILDREN "EscMenuButtonTemplate" {
            SetPoint BOTTOMRIGHT, "Box", BOTTOMRIGHT, 0, 0, ButtonText "NextText", ControlPushedBackdrop "Pushed",
            Frame "TEXT" "NextText" INHERITS "EscMenuButtonTextTemplate" { Text "Next", }
            Frame "BACKDROP" "Pushed" { BackdropBackground "p.blp", }
        }
    }"#;

fn run(body: &str) -> Run {
    Run::new(HELPERS, &format!("{START};{body}"))
}

fn with_imports(body: &str, files: &[(&str, &str)]) -> Run {
    let files = files.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec())).collect();
    let mut map = map(HELPERS, &format!("{START};{body}"));
    map.files = (&Package::from_files("imports", files)).into();
    Run::with(map, |_| {})
}

#[test]
fn frames_lie_where_they_are_pinned_and_scale_with_their_parents() {
    let mut run = run(r#"set a = Placed("BACKDROP", "A", ui);set b = Make("BACKDROP", "B", a)
        call Make("BACKDROP", "Loose", a);call BlzFrameSetPoint(b, FRAMEPOINT_TOPLEFT, a, FRAMEPOINT_BOTTOM, 0.02, -0.01)
        call TriggerSleepAction(2);call BlzFrameSetScale(a, 0.5)
        call TriggerSleepAction(2);call BlzFrameSetAllPoints(b, ui);call BlzFrameSetScale(a, 1);call Say(R2S(BlzFrameGetWidth(b)))"#);
    let frame = run.at(1.0);
    let [a, b] = layer(&frame, "frames") else { panic!("a frame without points is not shown") };
    assert_edges(a, [0.3, 0.25, 0.5, 0.35]);
    assert_edges(b, [0.42, 0.14, 0.62, 0.24]);
    assert_edges(named(layer(&run.at(3.0), "frames"), "B"), [0.41, 0.22, 0.51, 0.27]);
    assert_eq!(run.said(), "0.800@4000");
}

#[test]
fn levels_order_siblings_and_parents_hide_and_destroy_their_children() {
    let mut run = run(
        r#"set a = Placed("TEXT", "A", ui);call Placed("TEXT", "Inner", a);call Placed("TEXT", "B", ui)
        call BlzFrameSetTooltip(a, Placed("TEXT", "Tip", ui));call TriggerSleepAction(2);call BlzFrameSetLevel(a, 1)
        call TriggerSleepAction(2);call BlzFrameSetVisible(a, false);call TriggerSleepAction(2);call BlzDestroyFrame(a)
        call Say(I2S(GetHandleId(BlzGetFrameByName("Inner", 0))))"#,
    );
    let shown = [1.0, 3.0, 5.0].map(|time| words(layer(&run.at(time), "frames")));
    assert_eq!(shown, ["A|Inner|B", "B|A|Inner", "B"]);
    assert_eq!(run.said(), "0@6000");
}

#[test]
fn the_letterbox_hides_the_consoles_children_and_not_the_screens() {
    let mut run = run(
        r#"call Placed("TEXT", "Screen", ui);call Placed("TEXT", "Console", BlzGetFrameByName("ConsoleUIBackdrop", 0))
        call Placed("TEXT", "Film", BlzGetFrameByName("CinematicPanel", 0));call TriggerSleepAction(2);call ShowInterface(false, 0)"#,
    );
    assert_eq!(
        [1.0, 3.0].map(|time| words(layer(&run.at(time), "frames"))),
        ["Console|Screen", "Film|Screen"]
    );
}

#[test]
fn templates_come_from_the_maps_files_however_they_are_saved() {
    let body = r#"if BlzLoadTOCFile("war3mapImported\\ui.toc") then
        call BlzFrameSetAbsPoint(BlzCreateFrame("Box", ui, 0, 7), FRAMEPOINT_BOTTOMLEFT, 0.2, 0.2)
        call BlzCreateFrame("Box", ui, 0, 8);call BlzFrameSetText(BlzGetFrameByName("Line", 8), "unplaced")
        call Say(BlzFrameGetText(BlzGetFrameByName("Next", 7)) + I2S(GetHandleId(BlzGetFrameByName("Line", 9))));endif"#;
    for list in [
        "war3mapImported\\Box.fdf\n",
        "\u{feff}// ours\r\n WAR3MAPIMPORTED/box.FDF \r\n\r\n",
        "\rwar3mapImported\\\\Box.fdf",
    ] {
        let mut run = with_imports(
            body,
            &[(r"war3mapImported\UI.toc", list), (r"war3mapImported\Box.fdf", SPEECH_BOX)],
        );
        let frame = run.at(1.0);
        let widgets = layer(&frame, "frames");
        assert_eq!(words(widgets), "Hail|Next");
        assert_edges(named(widgets, "Box"), [0.2, 0.2, 0.6, 0.3]);
        assert_edges(named(widgets, "Line"), [0.3, 0.24, 0.5, 0.29]);
        assert!(widgets.iter().all(|widget| widget.name != "Pushed"));
        assert_eq!(run.said(), "Next0@0");
    }
}

#[test]
fn files_that_cannot_be_used_are_named() {
    let body = r#"if BlzLoadTOCFile("a.toc") and not BlzLoadTOCFile("b.toc") then;call Say(I2S(GetHandleId(BlzCreateFrame("Ring", ui, 0, 0))));endif"#;
    let ring = r#"IncludeFile "ring.fdf", Frame "FRAME" "Ring" INHERITS "Ring" { }"#;
    let mut run = with_imports(
        body,
        &[("a.toc", "gone.fdf\nbad.fdf\nring.fdf"), ("bad.fdf", "Frame {"), ("ring.fdf", ring)],
    );
    assert_eq!(run.said(), "0@0");
    let findings = format!("{:?}", run.scene.findings());
    for cause in ["b.toc is missing", "gone.fdf is missing", "bad.fdf", "inherits from itself"] {
        assert!(findings.contains(cause), "{cause} is not in {findings}");
    }
}

#[test]
fn stock_templates_and_names_get_stand_ins_and_a_note() {
    let mut run = run(
        r#"set a = BlzCreateFrame("ScriptDialogButton", ui, 0, 0);call BlzFrameSetText(a, "Go")
        call BlzFrameSetAbsPoint(a, FRAMEPOINT_CENTER, 0.4, 0.3);set b = BlzGetFrameByName("ResourceBarUpkeepText", 0)
        if b != null and b == BlzGetFrameByName("ResourceBarUpkeepText", 0) then;call Say(BlzFrameGetName(b));endif"#,
    );
    assert_eq!(words(layer(&run.at(1.0), "frames")), "Go");
    assert_eq!(run.said(), "ResourceBarUpkeepText@0");
    assert!(run.scene.findings().iter().any(|finding| finding.message.contains("stand-ins")));
}

#[test]
fn loops_hold_nothing_and_a_long_chain_holds() {
    let mut run = run(r#"set a = Make("BACKDROP", "A", ui);set b = Make("BACKDROP", "B", a)
        call BlzFrameSetAllPoints(a, b);call BlzFrameSetAllPoints(b, a);call BlzFrameSetParent(a, b);call BlzFrameSetParent(ui, b)
        if BlzFrameGetParent(a) == ui then;call Say(R2S(BlzFrameGetHeight(a)));endif
        set a = Placed("FRAME", "", ui);set bj_forLoopAIndex = 0
        loop;exitwhen bj_forLoopAIndex == 20000;set b = Make("FRAME", "", a);call BlzFrameSetAllPoints(b, a);set a = b
        set bj_forLoopAIndex = bj_forLoopAIndex + 1;endloop
        call BlzFrameSetAllPoints(Make("BACKDROP", "Last", ui), a)"#);
    let frame = run.at(1.0);
    let [last] = layer(&frame, "frames") else { panic!("only the chain's end is drawn") };
    assert_edges(last, [0.3, 0.25, 0.5, 0.35]);
    assert_eq!(run.said(), "0.100@0");
}

#[test]
fn the_console_is_put_away_and_a_part_of_it_brought_back_elsewhere() {
    let mut run = run(
        r#"call TriggerSleepAction(2);call BlzHideOriginFrames(true);set a = BlzGetOriginFrame(ORIGIN_FRAME_MINIMAP, 0)
        call BlzFrameSetVisible(a, true);call BlzFrameSetAllPoints(a, Placed("FRAME", "", ui))
        call TriggerSleepAction(2);call BlzHideOriginFrames(false);call BlzEnableUIAutoPosition(true)"#,
    );
    let [before, hidden, after] = [1.0, 3.0, 5.0].map(|time| run.at(time));
    assert!(["console", "top-bar", "commands"].iter().all(|name| layer(&hidden, name).is_empty()));
    assert_edges(named(layer(&hidden, "minimap"), "MinimapPanel"), [0.3, 0.25, 0.5, 0.35]);
    assert_eq!([hidden.camera.band, after.camera.band], [[0.0, 1.0], [0.22, 0.98]]);
    assert!(["console", "minimap"].iter().all(|name| layer(&before, name) == layer(&after, name)));
}

#[test]
fn a_click_on_a_button_that_only_its_player_sees_is_heard_by_all() {
    let heard = "call Say(BlzFrameGetName(BlzGetTriggerFrame()) + I2S(GetPlayerId(GetTriggerPlayer())))";
    let body = format!(
        r#"{START};set a = Placed("GLUETEXTBUTTON", "Go", ui);call BlzFrameSetVisible(a, GetLocalPlayer() == Player(1))
        call BlzTriggerRegisterFrameEvent(On(function Heard), a, FRAMEEVENT_CONTROL_CLICK)
        call TriggerSleepAction(3);if GetLocalPlayer() == Player(0) then;call BlzFrameClick(a);endif
        call BlzFrameSetEnable(a, false)"#
    );
    let mut run = pair(&format!("{HELPERS};{}", function("Heard", heard)), &body);
    run.at(0.5);
    let click = layer(&run.scene.frame(scene::Player(1)), "frames")[0].click.clone();
    let Some(Click::Send(command @ Command::Button { .. })) = click else { panic!("{click:?}") };
    for (time, player) in [(1.0, 0), (2.0, 1), (4.0, 1)] {
        run.send(time, player, command.clone());
    }
    assert_eq!(run.said(), "Go1@2000 Go0@3030");
}

#[test]
fn a_slider_and_an_edit_box_keep_within_their_limits_and_tell_of_changes() {
    let heard = function("Heard", "call Say(R2S(BlzGetTriggerFrameValue()) + BlzGetTriggerFrameText())");
    let body = r#"set a = Make("SLIDER", "", ui);call BlzFrameSetMinMaxValue(a, 0, 10);call BlzFrameSetStepSize(a, 2)
        call BlzTriggerRegisterFrameEvent(On(function Heard), a, FRAMEEVENT_SLIDER_VALUE_CHANGED)
        call BlzFrameSetValue(a, 3.2);call BlzFrameSetValue(a, 4);call BlzFrameSetValue(a, 99)
        set b = Make("EDITBOX", "", ui);call BlzFrameSetTextSizeLimit(b, 3)
        call BlzTriggerRegisterFrameEvent(On(function Heard), b, FRAMEEVENT_EDITBOX_TEXT_CHANGED);call BlzFrameSetText(b, "abcdef")"#;
    assert_eq!(
        said(&format!("{HELPERS};{heard}"), &format!("{START};{body}")),
        "4.000@30 10.000@30 0.000abc@30"
    );
}

#[test]
fn a_flat_texture_has_its_colour_and_fades_with_its_parent() {
    let frame = run(r#"set a = Make("FRAME", "", ui);call BlzFrameSetAlpha(a, 51)
        call BlzFrameSetTexture(Placed("BACKDROP", "Veil", a), "Textures\\Black32.blp", 0, true)"#)
    .at(1.0);
    let Look::Panel { fill, .. } = layer(&frame, "frames")[0].look else { panic!("a backdrop is a panel") };
    crate::assert_near(fill, [0.0, 0.0, 0.0, 0.2], 1e-6);
}

#[test]
fn a_model_is_an_outline_and_a_blank_texture_is_nothing() {
    let frame = run(r#"set a = Placed("SPRITE", "Glow", ui);call BlzFrameSetTexture(a, "", 0, true)
        call BlzFrameSetModel(a, "glow.mdx", 0);call BlzFrameSetTexture(Placed("BACKDROP", "B", ui), "UI/Blank.tga", 0, true)"#).at(1.0);
    let [glow] = layer(&frame, "frames") else { panic!("only the sprite is drawn") };
    assert!(matches!(glow.look, Look::Panel { fill: [.., 0.0], border: Some(_), .. }));
}

#[test]
fn a_pile_of_frames_is_cut_to_what_a_snapshot_holds() {
    let frame = run(r#"set bj_forLoopAIndex = 0;loop;exitwhen bj_forLoopAIndex == 40000
        set a = Placed("GLUETEXTBUTTON", "Many", ui);set bj_forLoopAIndex = bj_forLoopAIndex + 1;endloop
        call Say(I2S(GetHandleId(a)))"#)
    .at(1.0);
    assert_eq!(layer(&frame, "frames").len(), 4096);
    assert_eq!(frame.messages[0].text.to_string(), "0");
}

#[test]
fn a_loaded_string_list_is_there_for_the_script() {
    let body = r#"call BlzLoadTOCFile("a.toc");call Say(GetLocalizedString("GREETING"))"#;
    assert_eq!(with_imports(body, &[("a.toc", "a.fdf"), ("a.fdf", SPEECH_BOX)]).said(), "Hail@0");
}
