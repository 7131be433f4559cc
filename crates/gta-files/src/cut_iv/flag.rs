//! The names in a `[FLAGS]` block.

/// A switch of a scene. Its number is the game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "little more than the names is known")]
pub enum Flag {
    FadeBetweenSection = 1,
    NoVehicleLights = 2,
    ShortFadeOut = 4,
    LongFadeOut = 8,
    DontFadeInFromGame = 32,
    UseOneAudio = 64,
    MuteMusicPlayer = 128,
    LeakRadio = 256,
    DontFadeOut = 512,
    NoAmbientLights = 1024,
    DontFadeAudioIn = 2048,
    DontFadeAudioOut = 4096,
}

impl Flag {
    /// Each with its usual spelling.
    pub const ALL: [(Flag, &str); 12] = [
        (Flag::FadeBetweenSection, "FADE_BETWEEN_SECTION"),
        (Flag::NoVehicleLights, "NO_VEHICLE_LIGHTS"),
        (Flag::ShortFadeOut, "SHORT_FADE_OUT"),
        (Flag::LongFadeOut, "LONG_FADE_OUT"),
        (Flag::DontFadeInFromGame, "FLAG_DONT_FADE_IN_FROM_GAME"),
        (Flag::UseOneAudio, "FLAG_USE_ONE_AUDIO"),
        (Flag::MuteMusicPlayer, "FLAG_MUTE_MUSIC_PLAYER"),
        (Flag::LeakRadio, "FLAG_LEAK_RADIO"),
        (Flag::DontFadeOut, "FLAG_DONT_FADE_OUT"),
        (Flag::NoAmbientLights, "NO_AMBIENT_LIGHTS"),
        (Flag::DontFadeAudioIn, "FLAG_DONT_FADE_AUDIO_IN"),
        (Flag::DontFadeAudioOut, "FLAG_DONT_FADE_AUDIO_OUT"),
    ];

    /// By its name in any letter case, with or without `FLAG_` before it.
    pub fn named(name: &str) -> Option<Flag> {
        let name = name.to_ascii_uppercase();
        let is_named = |usual: &str| usual.trim_start_matches("FLAG_") == name.trim_start_matches("FLAG_");
        Flag::ALL.into_iter().find(|(_, usual)| is_named(usual)).map(|(flag, _)| flag)
    }
}
