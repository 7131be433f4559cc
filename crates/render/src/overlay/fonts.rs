//! The built-in fonts, and behind them the system's.

use egui_system_font_provider::SystemFontProvider;
use epaint::text::{FallbackRequest, FontDefinitions, FontProvider};
use epaint::{FontId, Fonts, FontsView, TextOptions};
use std::sync::{Arc, LazyLock};

/// Scans the system when a glyph is first missing.
static SYSTEM: LazyLock<SystemFontProvider> = LazyLock::new(SystemFontProvider::new);

pub fn new(longest_texture_side: u32) -> Fonts {
    let options = TextOptions {
        max_texture_side: longest_texture_side.min(4096) as usize,
        font_hinting: false,
        ..Default::default()
    };
    let system = Arc::new(|request: &FallbackRequest| SYSTEM.font_for(request));
    Fonts::new(options, FontDefinitions::default()).with_font_providers(vec![system])
}

/// Whether a letter of the text is in no font. A stray symbol is not worth asking for one.
pub fn lack_glyphs(fonts: &mut FontsView, text: &str) -> bool {
    let font = FontId::default();
    text.chars().any(|c| !c.is_ascii() && c.is_alphabetic() && !fonts.has_glyph(&font, c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_fonts_lack_only_other_scripts() {
        let mut built_in = Fonts::new(Default::default(), Default::default());
        let mut lack = |text| lack_glyphs(&mut built_in.with_pixels_per_point(1.0), text);
        assert!(!lack("Halt!\tСтой!\nStój! \u{feff}\u{e000}"));
        assert!(lack("Halt! 站住") && lack("とまれ") && lack("멈춰"));
    }

    #[test]
    #[ignore = "needs a CJK font, such as Debian's fonts-wqy-microhei"]
    fn chinese_japanese_and_korean_are_found_and_wrapped() {
        let mut fonts = new(4096);
        let mut fonts = fonts.with_pixels_per_point(1.0);
        for line in ["站住，谁在那里？", "止まれ、ダレだ。", "멈춰라거기누구냐"] {
            assert!(fonts.has_glyphs(&FontId::default(), line), "{line}");
            let galley =
                fonts.layout(line.repeat(5), FontId::proportional(20.0), epaint::Color32::WHITE, 300.0);
            assert!(galley.rows.len() == 3 && galley.size().x <= 300.0, "{line}");
        }
    }
}
