//! The fades that a scene's flags ask for. No source has their lengths, which are assumed.

use super::schedule::Schedule;
use crate::rage::{DIP, Staging};
use glam::Vec4;
use gta_files::cut_iv::Flag;
use scene::{Curve, Time};
use std::time::Duration;

const FADE_IN: Duration = Duration::from_millis(500);
const SHORT_FADE_OUT: Duration = Duration::from_millis(500);
const FADE_OUT: Duration = Duration::from_secs(1);
const LONG_FADE_OUT: Duration = Duration::from_secs(2);

const BLACK: Vec4 = Vec4::W;
const CLEAR: Vec4 = Vec4::ZERO;

pub fn filter(schedule: &Schedule, staging: &Staging) -> Curve<Vec4> {
    let fades_in = staging.fades.map_or(!schedule.has(Flag::DontFadeInFromGame), |fades| fades.scene_in);
    let fades_out = staging.fades.map_or(!schedule.has(Flag::DontFadeOut), |fades| fades.scene_out);
    let closing = match (schedule.has(Flag::ShortFadeOut), schedule.has(Flag::LongFadeOut)) {
        (true, _) => SHORT_FADE_OUT,
        (_, true) => LONG_FADE_OUT,
        _ => FADE_OUT,
    };
    let mut seams = vec![Time::ZERO];
    if schedule.has(Flag::FadeBetweenSection) {
        seams.extend(schedule.playing().skip(1).map(|(_, slot)| slot.span.start));
    }
    seams.push(schedule.end);

    let mut keys = Vec::new();
    for &[start, end] in seams.array_windows().filter(|[start, end]| start < end) {
        let opening = if start == Time::ZERO { fades_in.then_some(FADE_IN) } else { Some(DIP) };
        let closing = if end == schedule.end { fades_out.then_some(closing) } else { Some(DIP) };
        let room = (end - start) / 2;
        keys.extend(
            opening.into_iter().flat_map(|length| [(start, BLACK), (start + length.min(room), CLEAR)]),
        );
        keys.extend(closing.into_iter().flat_map(|length| [(end - length.min(room), CLEAR), (end, BLACK)]));
    }
    Curve::linear(keys)
}
