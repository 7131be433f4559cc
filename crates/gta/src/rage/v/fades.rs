//! The colour over the picture, from the flags and the events.

use super::script::{Script, time};
use super::sections::Section;
use crate::rage::{DIP, Staging};
use glam::Vec4;
use gta_files::cut_v::{action, flag};
use scene::{Curve, Time};
use std::time::Duration;

const BLACK: u32 = 0xFF00_0000;

struct Fade {
    start: Time,
    length: Duration,
    color: Vec4,
    covers: bool,
}

fn span(seconds: f32) -> Duration {
    time(seconds) - Time::ZERO
}

/// A colour with no alpha could hide nothing, so it counts as opaque.
fn color(argb: u32) -> Vec4 {
    let [alpha, red, green, blue] = argb.to_be_bytes().map(|byte| f32::from(byte) / 255.0);
    Vec4::new(red, green, blue, if alpha > 0.0 { alpha } else { 1.0 })
}

pub fn filter(script: &Script, sections: &[Section], staging: &Staging) -> Curve<Vec4> {
    let mut keys: Vec<(Time, Vec4)> = Vec::new();
    for Fade { start, length, color, covers } in fades(script, sections, staging) {
        // A fade takes over from one that is still under way.
        if let [.., from, to] = &mut keys[..]
            && start < to.0
        {
            *to = (start, from.1.lerp(to.1, (start - from.0).div_duration_f32(to.0 - from.0)));
        }
        let shown = keys.last().map(|&(_, color)| color).filter(|color| color.w > 0.0);
        let from = shown.unwrap_or(if covers { color.with_w(0.0) } else { color });
        let before = keys.last().map_or(from.with_w(0.0), |&(_, color)| color);
        keys.extend((start > Time::ZERO && before != from).then_some((start, before)));
        keys.extend([(start, from), (start + length, if covers { color } else { from.with_w(0.0) })]);
    }
    Curve::linear(keys)
}

/// In the order of their starts.
fn fades(script: &Script, sections: &[Section], staging: &Staging) -> Vec<Fade> {
    let cut = script.cut;
    let has = |flag| cut.flags & flag != 0;
    let mut fades = Vec::new();
    if staging.fades.map_or(has(flag::FADE_IN_CUTSCENE), |fades| fades.scene_in) {
        let (length, color) = (span(cut.fade_in.seconds), color(cut.fade_in.color));
        fades.push(Fade { start: Time::ZERO, length, color, covers: false });
    }
    if staging.fades.map_or(has(flag::FADE_OUT_CUTSCENE), |fades| fades.scene_out) {
        let start = script.end - span(cut.fade_out.seconds);
        fades.push(Fade {
            start,
            length: script.end - start,
            color: color(cut.fade_out.color),
            covers: true,
        });
    }
    for [before, after] in sections.array_windows().filter(|_| has(flag::FADE_BETWEEN_SECTIONS)) {
        let (start, color) = (after.span.start, color(BLACK));
        let length =
            DIP.min((start - before.span.start) / 2).min((after.span.end.min(script.end) - start) / 2);
        fades.push(Fade { start: start - length, length, color, covers: true });
        fades.push(Fade { start, length, color, covers: false });
    }
    fades.extend(script.steps_of(&[action::FADE_OUT, action::FADE_IN]).map(|step| Fade {
        start: step.time,
        length: span(step.given.seconds.unwrap_or(0.0)),
        color: color(step.given.color.unwrap_or(BLACK)),
        covers: step.event.id == action::FADE_OUT,
    }));
    fades.sort_by_key(|fade| fade.start);
    fades
}
