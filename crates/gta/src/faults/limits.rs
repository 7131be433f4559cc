//! The games' fixed tables and buffers. They check none of them.

use super::fault;
use gta_files::{Game, dat};
use scene::Finding;
use scene::Severity::{self, Error, Warning};
use std::ops::RangeInclusive;

const CODE: &str = "limit-exceeded";

/// How many of something a game has room for.
#[derive(Clone, Copy)]
pub struct Limit {
    pub most: usize,
    /// What is counted, in the plural.
    subject: &'static str,
    severity: Severity,
    consequence: &'static str,
    advice: &'static str,
}

/// What does not fit a table is written over whatever follows it.
const fn table(most: usize, subject: &'static str, advice: &'static str) -> Limit {
    let consequence = "it overwrites other memory and is liable to crash";
    Limit { most, subject, severity: Error, consequence, advice }
}

const fn name(most: usize, subject: &'static str, consequence: &'static str) -> Limit {
    Limit { most, subject, severity: Warning, consequence, advice: "shorten the name wherever it is used" }
}

const SPLIT: &str = "take some out, or split the scene in two";

pub const OBJECTS: Limit = table(50, "objects", SPLIT);
pub const PAIRS: Limit = table(50, "pairs of a model and an animation", SPLIT);
pub const APPENDED: Limit = table(50, "appended objects", SPLIT);
pub const TEXTS: Limit = table(64, "text rows", "join short lines, or split the scene in two");
/// The eighth slot marks the end.
pub const UNCOMPRESSED: Limit =
    table(7, "uncompress rows", "name only the animations that go more than 32 m from the offset");
pub const ATTACHMENTS: Limit = table(50, "attach rows", "take some out, and animate those objects instead");
pub const REMOVALS: Limit = table(50, "remove rows", "remove only what the camera sees");
pub const HIDDEN: Limit = table(50, "hidden map objects", "remove only what the camera sees");
pub const EFFECTS: Limit = table(8, "peffect rows", SPLIT);
pub const SPARE_MODELS: Limit =
    table(20, "models that no IDE file defines", "define some in an IDE file, or use fewer");
/// With no install there is no telling which models are defined.
pub const POSSIBLY_SPARE_MODELS: Limit = Limit {
    severity: Warning,
    consequence: "it is liable to crash unless the game's own IDE files, which are not at hand, define enough of them",
    ..SPARE_MODELS
};
pub const ARCHIVE_ENTRIES: Limit = table(512, "archive entries", "take out the files of unused scenes");

pub const SUBJECTS: Limit = table(570, "subjects", "take some out");
pub const CAMCORDER_ROWS: Limit = table(30, "camcorder rows", "join spans that are close together");
pub const PROPS: Limit = table(50, "props", "take some out");
pub const DRAW_DISTANCES: Limit = table(100, "draw distances", "take out the rows that change nothing");
pub const BLOCKING_BOUNDS: Limit = table(24, "blocking bounds", "use fewer and larger ones");

pub const SCENE_NAME: Limit = name(7, "characters in a cutscene's name", "a script cannot load it reliably");
pub const LABEL: Limit = name(7, "characters in a label", "the line may show no text or the wrong one");
pub const NAME: Limit = name(31, "characters in a name", "it runs into the next and may not be found");

pub const NUMBER: Limit =
    table(31, "characters in a number", "write it with fewer digits, or with an exponent");
pub const PACKED_SECONDS: Limit = Limit {
    most: 546,
    subject: "seconds of packed animation",
    severity: Warning,
    consequence: "its later keys wrap around and the object moves wrongly",
    advice: "shorten the animation, or keep it unpacked",
};
pub const DUST: Limit = Limit {
    most: 8,
    subject: "units of dust density",
    severity: Warning,
    consequence: "the dust is thinner than was asked for",
    advice: "ask for a density of 8 or less",
};

/// For a block whose keys have so many numbers, in III and Vice City.
pub const fn camera_keys(width: usize) -> Limit {
    table(dat::capacity(width), "camera keys", "thin out the keys, and shape the path with their handles")
}

pub fn call_levels(game: Game) -> Limit {
    let most = if game == Game::SanAndreas { 8 } else { 6 };
    table(most, "nested calls", "return from a call before making another, or jump instead")
}

/// The two timers are among them.
pub fn locals(game: Game, in_a_mission: bool) -> Limit {
    let most = match game {
        Game::SanAndreas if in_a_mission => 1024,
        Game::SanAndreas => 34,
        _ => 18,
    };
    table(most, "local variables", "use a lower local, or a global")
}

impl Limit {
    /// The finding, if `holder` has too many.
    pub fn check(&self, game: Game, holder: &str, count: usize) -> Option<Finding> {
        let Limit { most, subject, severity, consequence, advice } = *self;
        (count > most).then(|| {
            let message = format!(
                "{holder} needs {count} {subject} where {game} has room for {most}, so {consequence}"
            );
            fault(CODE, severity, subject, message, advice)
        })
    }

    pub fn check_name(&self, game: Game, name: &str) -> Option<Finding> {
        self.check(game, name, name.chars().count())
    }
}

pub fn special_character(game: Game, slot: i32) -> Option<Finding> {
    let slots = match game {
        Game::Iii => 1..=4,
        Game::ViceCity => 1..=21,
        _ => 1..=10,
    };
    outside(game, "special character slots", slots, slot)
}

pub fn special_model(game: Game, model: i32) -> Option<Finding> {
    let models = match game {
        Game::Iii => 185..=189,
        Game::ViceCity => 295..=299,
        _ => return None,
    };
    outside(game, "special model numbers", models, model)
}

fn outside(game: Game, subject: &str, range: RangeInclusive<i32>, number: i32) -> Option<Finding> {
    (!range.contains(&number)).then(|| {
        let (first, last) = range.into_inner();
        let message = format!(
            "the {subject} of {game} are {first} to {last}, so loading into {number} replaces some other model"
        );
        fault(CODE, Warning, subject, message, format!("use a number from {first} to {last}"))
    })
}
