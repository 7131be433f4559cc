//! Colours and type. The panels are dark and grey, so that the picture and the lanes have the colour.

use eframe::egui::epaint::text::{FallbackRequest, FontProvider};
use eframe::egui::{Color32, Context, FontId, Frame, Margin, RichText, Stroke, TextStyle, Theme, Ui, vec2};
use egui_system_font_provider::SystemFontProvider;
use scene::Severity;
use std::sync::{Arc, LazyLock};

pub const PANEL: Color32 = Color32::from_rgb(24, 26, 31);
pub const WELL: Color32 = Color32::from_rgb(15, 16, 20);
pub const LINE: Color32 = Color32::from_rgb(44, 47, 56);
pub const TEXT: Color32 = Color32::from_rgb(218, 222, 230);
pub const FAINT: Color32 = Color32::from_rgb(140, 147, 162);
pub const ACCENT: Color32 = Color32::from_rgb(110, 190, 255);
pub const PLAYHEAD: Color32 = Color32::from_rgb(255, 196, 84);
pub const TROUBLE: Color32 = Color32::from_rgb(255, 112, 104);

/// Scans the system when a glyph is first missing.
static SYSTEM_FONTS: LazyLock<SystemFontProvider> = LazyLock::new(SystemFontProvider::new);

pub fn install(context: &Context) {
    context.add_font_provider(Arc::new(|request: &FallbackRequest| SYSTEM_FONTS.font_for(request)));
    context.set_theme(Theme::Dark);
    context.all_styles_mut(|style| {
        style.text_styles.insert(TextStyle::Small, FontId::proportional(11.0));
        style.text_styles.insert(TextStyle::Monospace, FontId::monospace(11.5));
        (style.spacing.button_padding, style.spacing.item_spacing) = (vec2(8.0, 3.0), vec2(6.0, 4.0));
        style.interaction.selectable_labels = false;
        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, WELL);
        visuals.selection.bg_fill = Color32::from_rgb(38, 78, 120);
        visuals.selection.stroke = Stroke::new(1.0, Color32::WHITE);
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.bg_stroke.color = LINE;
        (widgets.noninteractive.fg_stroke.color, widgets.inactive.fg_stroke.color) = (TEXT, TEXT);
        widgets.inactive.weak_bg_fill = Color32::from_rgb(40, 43, 52);
        widgets.hovered.weak_bg_fill = Color32::from_rgb(56, 61, 74);
    });
}

pub fn panel(vertical_margin: i8) -> Frame {
    Frame::new().fill(PANEL).inner_margin(Margin::symmetric(10, vertical_margin))
}

pub fn faint(text: impl Into<String>) -> RichText {
    RichText::new(text).color(FAINT)
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.label(faint(text.to_uppercase()).size(10.5).extra_letter_spacing(1.2));
}

pub fn of_severity(severity: Severity) -> Color32 {
    match severity {
        Severity::Error => TROUBLE,
        Severity::Warning => Color32::from_rgb(236, 180, 76),
        Severity::Note => FAINT,
    }
}

/// A protected map's script can be one line of megabytes.
pub fn shortened(text: &str, letters: usize) -> String {
    match text.char_indices().nth(letters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

pub fn dialog() -> Frame {
    Frame::new().fill(PANEL).stroke(Stroke::new(1.0, LINE)).corner_radius(8.0).inner_margin(18.0)
}
