//! Lines, sounds, effects, lamps and zones.

use glam::Vec3;
use scene::{
    Anchor, Curve, Emitter, Figure, LampTrack, Line, Panel, Rgb, SoundClip, Source, Text, Time, Zone,
};
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

/// The length of a line that states none, until [`arrange`] has worked it out. No file can state it.
const UNSTATED: Duration = Duration::MAX;
const TO_READ_A_LETTER: Duration = Duration::from_millis(60);
const SHORTEST_READING: Duration = Duration::from_millis(1500);

mirror! {
    /// A subtitle. The next one replaces it.
    LineForm "Line" for Line = Line::new(Time::ZERO, UNSTATED, Text::default());
    required { start: Time, text: Text, }
    optional {
        speaker: Text,
        /// How long it is spoken. If absent, 0.06 s for each character, and at least 1.5 s.
        duration as length: Duration,
        /// How long it is on screen, if that is not as long as it is spoken.
        shown: Option<Duration>,
        /// Its key in the game's text files.
        label: String,
        /// If present, it is set in a game's panel and not as in a film.
        panel: Option<Panel>,
        source: Option<Source>,
    }
}

/// Puts lines in order, and gives each a length.
pub fn arrange(mut lines: Vec<Line>) -> Vec<Line> {
    for line in lines.iter_mut().filter(|line| line.length == UNSTATED) {
        line.length = (TO_READ_A_LETTER * line.text.to_string().chars().count() as u32).max(SHORTEST_READING);
    }
    lines.sort_by_key(|line| line.start);
    lines
}

mirror! {
    /// What a game's panel shows beside a line.
    PanelForm "Panel" for Panel = Panel::default();
    required {}
    optional { portrait: Option<(Figure, Rgb)>, portrait_model: Option<Arc<str>>, }
}

mirror! {
    /// The speaker's stand-in, and its side's colour.
    PortraitForm "Portrait" for (Figure, Rgb) = (Figure::Person, [1.0; 3]);
    required {}
    optional { figure as 0: Figure, color as 1: Rgb, }
}

mirror! {
    /// A sound file, which is looked for beside the scene file and in the data folders.
    SoundForm "Sound" for SoundClip = SoundClip::new(Time::ZERO, "");
    required { file: String, }
    optional {
        start: Time,
        /// If absent, it lasts as long as its file, or until the end.
        duration as length: Option<Duration>,
        /// How much of the file's beginning is left out.
        offset: Duration,
        /// From 0 to 1; 1 if absent.
        volume: f32,
    }
}

mirror! {
    /// A particle effect, by the game's name for it.
    EmitterForm "Effect" for Emitter = Emitter::default();
    required { name: String, }
    optional {
        start: Time,
        /// If absent, it never stops.
        duration as length: Option<Duration>,
        /// What it follows.
        anchor: Option<Anchor>,
        /// In its anchor's space, or else in the world.
        position: Vec3,
        direction: Vec3,
    }
}

fn always_lit() -> LampTrack {
    let mut lamp = LampTrack::default();
    lamp.span = Time::ZERO..Time::NEVER;
    lamp
}

mirror! {
    /// A light of the scene's own.
    LampForm "Lamp" for LampTrack = always_lit();
    required {}
    optional {
        name: String,
        /// When it is lit; always, if absent.
        during as span: Range<Time>,
        position: Curve<Vec3>,
        /// All round if absent.
        direction: Curve<Vec3>,
        /// Red, green and blue from 0 to 1.
        color: Curve<Vec3>,
        intensity: Curve<f32>,
        /// How far it reaches.
        radius: Curve<f32>,
        /// The angle of its cone.
        cone: Curve<f32>,
    }
}

mirror! {
    /// Where the host lets no passer-by or car come, and when.
    ZoneForm "Zone" for (Range<Time>, Zone) = (Time::ZERO..Time::NEVER, Zone::default());
    required { block as 1: Zone, }
    optional { during as 0: Range<Time>, }
}

mirror! {
    /// An upright block of space: the outline of its floor, and its height above the lowest corner.
    BlockForm "Block" for Zone = Zone::default();
    required { corners: [Vec3; 4], height: f32, }
    optional {}
}
