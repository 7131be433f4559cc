//! Light and sky by the hour.

use crate::numbers::{color, ease, finite_or};
use glam::{Vec3, vec3};
use scene::{Assets, Frame, Light, Palette};
use std::f32::consts::PI;

/// Lights multiply display values, and add up.
#[derive(Clone, Copy, Debug)]
pub struct Daylight {
    /// From the sun or the moon.
    pub sunlight: Vec3,
    /// From above.
    pub skylight: Vec3,
    /// From below.
    pub bounce: Vec3,
    pub horizon: Vec3,
    pub zenith: Vec3,
    /// From 0 by day to 1 by night.
    pub night: f32,
}

pub const DAY: Daylight = Daylight {
    sunlight: vec3(0.54, 0.44, 0.29),
    skylight: vec3(0.61, 0.66, 0.76),
    bounce: vec3(0.54, 0.53, 0.52),
    horizon: vec3(0.78, 0.85, 0.89),
    zenith: vec3(0.33, 0.55, 0.83),
    night: 0.0,
};

const TWILIGHT: Daylight = Daylight {
    sunlight: vec3(0.74, 0.45, 0.16),
    skylight: vec3(0.57, 0.58, 0.72),
    bounce: vec3(0.47, 0.43, 0.46),
    horizon: vec3(0.9, 0.68, 0.53),
    zenith: vec3(0.29, 0.35, 0.59),
    night: 0.3,
};

const NIGHT: Daylight = Daylight {
    sunlight: vec3(0.27, 0.36, 0.46),
    skylight: vec3(0.3, 0.41, 0.72),
    bounce: vec3(0.25, 0.3, 0.45),
    horizon: vec3(0.16, 0.22, 0.36),
    zenith: vec3(0.03, 0.06, 0.16),
    night: 1.0,
};

/// What a palette's ambient light is added to, so that a black one still shows the actors.
const LEAST_AMBIENT: f32 = 0.42;

impl Daylight {
    pub fn of(frame: &Frame, assets: &dyn Assets) -> Daylight {
        let hour = clock(frame.atmosphere.hour);
        let usual = frame.atmosphere.palette.map_or(Daylight::at(hour), Daylight::painted);
        let authored = frame.setting.lights.iter().find_map(|model| assets.light(model, hour));
        authored.map_or(usual, |light| usual.lit_by(light))
    }

    /// The sky stays as it is.
    fn lit_by(self, light: Light) -> Daylight {
        let ambient = color(light.ambient);
        // The game's light stops at the texture's own colour.
        let sunlight = color(light.direct).min((1.0 - ambient) * 1.2);
        Daylight { sunlight, skylight: ambient, bounce: ambient, ..self }
    }

    fn painted(palette: Palette) -> Daylight {
        let skylight = LEAST_AMBIENT + color(palette.ambient) * (1.0 - LEAST_AMBIENT);
        let (horizon, zenith) = (color(palette.horizon), color(palette.zenith));
        Daylight {
            sunlight: vec3(0.46, 0.43, 0.38),
            skylight,
            bounce: skylight * 0.85,
            horizon,
            zenith,
            night: 0.0,
        }
    }

    fn at(hour: f32) -> Daylight {
        let hours_into_day = 6.0 - (clock(hour) - 12.0).abs();
        TWILIGHT.towards(DAY, ease(0.0, 2.0, hours_into_day)).towards(NIGHT, ease(0.0, -1.0, hours_into_day))
    }

    fn towards(self, other: Daylight, share: f32) -> Daylight {
        Daylight {
            sunlight: self.sunlight.lerp(other.sunlight, share),
            skylight: self.skylight.lerp(other.skylight, share),
            bounce: self.bounce.lerp(other.bounce, share),
            horizon: self.horizon.lerp(other.horizon, share),
            zenith: self.zenith.lerp(other.zenith, share),
            night: self.night + (other.night - self.night) * share,
        }
    }
}

/// The direction of the sun or the moon. They share one path, out and back through the southern sky,
/// so that shadows never jump and never grow too long.
pub fn to_sun(hour: f32) -> Vec3 {
    let (height, eastward) = ((clock(hour) - 6.0) / 12.0 * PI).sin_cos();
    let bearing = (-130.0 + 35.0 * eastward + 55.0 * eastward.max(0.0).powi(2)).to_radians();
    let elevation = (26.0 + 24.0 * height.abs()).to_radians();
    (glam::Vec2::from_angle(bearing) * elevation.cos()).extend(elevation.sin())
}

fn clock(hour: f32) -> f32 {
    finite_or(hour, 12.0).rem_euclid(24.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn light_never_jumps() {
        for minute in 0..24 * 60 {
            let [now, next] = [minute, minute + 1].map(|minute| minute as f32 / 60.0);
            assert!(to_sun(now).distance(to_sun(next)) < 0.02);
            assert!(Daylight::at(now).sunlight.distance(Daylight::at(next).sunlight) < 0.05);
        }
    }

    #[test]
    fn hours_wrap_and_a_bad_one_is_noon() {
        assert_eq!(
            [0.0, 12.0, 48.0, -12.0, f32::NAN].map(|hour| Daylight::at(hour).night),
            [1.0, 0.0, 1.0, 0.0, 0.0]
        );
    }
}
