//! The stand-ins' palette.

/// A surface's look.
#[derive(Clone, Copy)]
pub struct Paint {
    pub color: [f32; 3],
    /// How much the owner's or the prop's colour multiplies it.
    pub dyed: f32,
    /// How much it shines by itself, by day and by night.
    pub glow: [f32; 2],
    /// How much its vertices wander.
    pub flutter: f32,
}

impl Paint {
    const fn plain(red: f32, green: f32, blue: f32) -> Paint {
        Paint { color: [red, green, blue], dyed: 0.0, glow: [0.0; 2], flutter: 0.0 }
    }

    const fn dyed(self, dyed: f32) -> Paint {
        Paint { dyed, ..self }
    }

    const fn glowing(self, by_day: f32, by_night: f32) -> Paint {
        Paint { glow: [by_day, by_night], ..self }
    }

    pub const fn fluttering(self, flutter: f32) -> Paint {
        Paint { flutter, ..self }
    }

    pub const fn times(self, brightness: f32) -> Paint {
        let [red, green, blue] = self.color;
        Paint { color: [red * brightness, green * brightness, blue * brightness], ..self }
    }
}

/// A prop's main colour.
pub const MAIN: Paint = Paint::plain(1.0, 1.0, 1.0).dyed(1.0);
/// The owner's colour, softened, on something large.
pub const ROOF: Paint = Paint::plain(0.8, 0.8, 0.8).dyed(0.8);
/// The owner's colour. Like skin it glows a little at night, when actors must still be told apart.
pub const LIVERY: Paint = MAIN.times(0.94).glowing(0.05, 0.35);
pub const SKIN: Paint = Paint::plain(0.9, 0.72, 0.58).glowing(0.12, 0.3);
pub const STEEL: Paint = Paint::plain(0.7, 0.73, 0.78).glowing(0.0, 0.15);
pub const GOLD: Paint = Paint::plain(0.95, 0.76, 0.26).glowing(0.15, 0.45);
pub const LINEN: Paint = Paint::plain(0.86, 0.82, 0.72).glowing(0.0, 0.15);
pub const CLOTH: Paint = Paint::plain(0.33, 0.33, 0.38).glowing(0.0, 0.15);
pub const LEATHER: Paint = Paint::plain(0.36, 0.25, 0.18).glowing(0.0, 0.15);
pub const HORSE: Paint = Paint::plain(0.56, 0.4, 0.28).glowing(0.0, 0.15);
pub const FUR: Paint = Paint::plain(0.56, 0.5, 0.44).glowing(0.0, 0.15);
pub const DARK: Paint = Paint::plain(0.12, 0.11, 0.13);
pub const WOOD: Paint = Paint::plain(0.58, 0.42, 0.27);
pub const TIMBER: Paint = Paint::plain(0.37, 0.27, 0.19);
pub const PLASTER: Paint = Paint::plain(0.87, 0.82, 0.71);
pub const STONE: Paint = Paint::plain(0.64, 0.62, 0.59);
pub const WINDOW: Paint = Paint::plain(0.95, 0.72, 0.34).glowing(0.0, 1.0);
pub const EMBERS: Paint = Paint::plain(0.42, 0.24, 0.15).glowing(0.3, 0.7);
pub const FIRE: Paint = MAIN.glowing(1.0, 1.0);
pub const FIRE_HEART: Paint = Paint::plain(1.0, 0.95, 0.7).dyed(0.25).glowing(1.0, 1.0);
pub const MARKER: Paint = MAIN.glowing(1.0, 1.0);
pub const HALO: Paint = Paint::plain(0.98, 0.87, 0.5).glowing(0.9, 0.8);
