//! The `.cut` file of GTA IV.

mod ends;
#[path = "../cutscene_files/support.rs"]
#[allow(dead_code, reason = "only its help with text is needed here")]
mod support;
mod tags;
mod whole_files;

use gta_files::cut_iv::Cut;

/// Whatever is read must also survive being written.
#[track_caller]
fn parse(text: impl AsRef<[u8]>) -> Cut {
    let cut = Cut::parse("a.cut", text.as_ref()).unwrap();
    cut.to_bytes().unwrap();
    cut
}

fn block(tag: &str, rows: &str) -> String {
    format!("[{tag}]\n{rows}\n[/{tag}]\n")
}

/// 14 lines.
fn section(anim: &str) -> String {
    let blocks =
        [("MODELS", "0 diver diver_0"), ("DURATION", "1000.5"), ("ANIM", anim), ("CAMERA", "camera_0")];
    format!("[SECTION_START]\n{}[SECTION_END]\n", blocks.map(|(tag, rows)| block(tag, rows)).concat())
}

/// Parts of two sections and of one.
fn scene() -> String {
    let head = |frames, text| block("CUTSCENE_HEADER", frames) + &block("TEXT", text);
    [head("10 40 70", "5 900 ONE"), section("a_0"), section("a_1"), head("0 30", "7 800 TWO"), section("b_0")]
        .concat()
}

fn anims(cut: &Cut) -> Vec<&str> {
    cut.sections().map(|section| section.anim.as_ref().map_or("", |anim| &anim.name)).collect()
}
