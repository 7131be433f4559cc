//! The named ways in which a value arrives at a key.

use scene::{Blendable, Ease, Key};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Easing {
    #[default]
    Linear,
    Hold,
    InOut,
    In,
    Out,
}

words! {
    /// How a value arrives: evenly, by a jump at the last instant, starting and stopping gently, starting gently, or stopping gently.
    EasingForm "Ease" for Easing { Linear, Hold, InOut, In, Out }
}

impl Easing {
    pub const ALL: [Easing; 5] = [Easing::Linear, Easing::Hold, Easing::InOut, Easing::In, Easing::Out];

    /// The gentle ones are 3t² - 2t³, t² and 2t - t².
    pub fn between<T: Blendable>(self, from: T, to: T) -> Ease<T> {
        match self {
            Easing::Linear => Ease::Linear,
            Easing::Hold => Ease::Hold,
            Easing::InOut => Ease::Bezier(from, to),
            Easing::In => Ease::Bezier(from, from.blend(to, 1.0 / 3.0)),
            Easing::Out => Ease::Bezier(from.blend(to, 2.0 / 3.0), to),
        }
    }

    /// Whether it is the way from one key to the next.
    pub fn leads<T: Blendable + PartialEq>(self, from: Key<T>, to: Key<T>) -> bool {
        from.ease == self.between(from.value, to.value)
    }
}
