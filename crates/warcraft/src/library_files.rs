//! The files of the built-in script library, in load order: a file may use only those before it.

macro_rules! files {
    ($($name:ident)*) => {
        &[$((
            concat!("library/", stringify!($name), ".j"),
            include_str!(concat!("../script/library/", stringify!($name), ".j")),
        )),*]
    };
}

/// Each with its text.
pub(crate) const FILES: &[(&str, &str)] = files! {
    ignored unmodelled math expressions geometry forces groups players alliances triggers timers queue
    camera sound volumes daylight environment effects messages interface cinematic_mode transmissions
    filters quests items heroes abilities units animation corpses orders rescue destructables elevators
    dialogs outcome campaign caches hashtables boards fields melee melee_units melee_victory lobby startup
};
