//! Fades, to and from the curve of the colour over the picture.

use super::easing::Easing;
use super::fault::{Outcome, in_order, require};
use glam::Vec4;
use scene::{Curve, Ease, Key, Rgba, Time};
use std::time::Duration;

const USUAL_LENGTH: Duration = Duration::from_secs(1);
const BLACK: Vec4 = Vec4::W;

record! {
    /// The colour over the picture changes, and then stays. The first fade's `from` also holds before it.
    FadeForm "Fade" for Fade;
    required { start: Time, }
    optional {
        /// 1 if absent.
        duration: Option<Duration>,
        /// If absent, where the fade before ended, or clear.
        from: Option<Rgba>,
        /// If absent, clear; or black, if it starts clear.
        to: Option<Rgba>,
        ease: Easing,
    }
}

impl Fade {
    /// What is clear takes the other end's hue, so that it does not pass through grey.
    fn ends(&self, before: Vec4) -> [Vec4; 2] {
        let from = self.from.map(Vec4::from).or((before.w > 0.0).then_some(before));
        let to = self
            .to
            .map(Vec4::from)
            .or(from.filter(|it| it.w > 0.0).map(|it| it.with_w(0.0)))
            .unwrap_or(BLACK);
        [from.unwrap_or(to.with_w(0.0)), to]
    }
}

pub fn curve(fades: &[Fade]) -> Outcome<Curve<Vec4>> {
    let (mut curve, mut color) = (Curve::default(), Vec4::ZERO);
    for (index, fade) in in_order(fades, |fade| fade.start) {
        let busy_until = curve.end();
        let cause = format_args!("the fade before it lasts until {} s", busy_until.seconds());
        require(fade.start >= busy_until, &format!("fades[{index}].start"), cause)?;
        let [from, to] = fade.ends(color);
        curve.push(Key { time: fade.start, value: from, ease: fade.ease.between(from, to) });
        curve.push(Key {
            time: fade.start + fade.duration.unwrap_or(USUAL_LENGTH),
            value: to,
            ease: Ease::Hold,
        });
        color = to;
    }
    Ok(curve)
}

/// The fades that give exactly this curve, if there are such.
pub fn of(filter: &Curve<Vec4>) -> Option<Vec<Fade>> {
    let (mut fades, mut color) = (Vec::new(), Vec4::ZERO);
    for &[from, to] in Vec::from_iter(filter.keys()).as_chunks().0 {
        let ease = Easing::ALL.into_iter().find(|easing| easing.leads(from, to))?;
        let (start, duration) = (from.time, Some(to.time - from.time));
        let [first, last] = [from, to].map(|key| Some(key.value.into()));
        let wordings = [(None, last), (first, None), (first, last)];
        let mut wordings = wordings.into_iter().map(|(from, to)| Fade { start, duration, from, to, ease });
        fades.push(wordings.find(|fade| fade.ends(color) == [from.value, to.value])?);
        color = to.value;
    }
    curve(&fades).is_ok_and(|again| again == *filter).then_some(fades)
}
