//! State by which two endings of a scene can be compared, and the names that mean the same in every game.

use crate::Source;

/// Whether the game's own interface is up.
pub const INTERFACE: &str = "interface";
/// Whether the player has control.
pub const CONTROL: &str = "control";
/// How much of the game the filter will hide once it has stopped changing, from 0 to 1.
pub const FILTER: &str = "filter opacity";
/// Whether the camera is bound to an actor.
pub const CAMERA_LOCKED: &str = "camera locked";
/// Whether the scene has paused itself.
pub const GAME_PAUSED: &str = "game paused";
/// Whether the player has an actor that can move and takes orders.
pub const HAS_FREE_ACTOR: &str = "has a free actor";

/// A piece of state by which two endings of a scene can be compared.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fact {
    /// What it is about, such as `control` or `unit 12 paused`.
    pub name: String,
    /// Its present value.
    pub value: String,
    /// Whether every player's world must agree on it.
    pub shared: bool,
    /// The line that set it.
    pub source: Option<Source>,
    /// What a player would call its subject.
    pub label: Option<String>,
    /// Whether its subject is the player's own.
    pub own: bool,
    /// Whether a cinematic set it, while it had the game.
    pub in_cinematic: bool,
    /// Whether it is part of the story, and should be the same whether or not a scene was skipped.
    pub of_story: bool,
}

impl Fact {
    /// A fact of one player's view.
    pub fn local(name: impl Into<String>, value: impl ToString, source: Option<Source>) -> Fact {
        Fact {
            name: name.into(),
            value: value.to_string(),
            shared: false,
            source,
            label: None,
            own: false,
            in_cinematic: false,
            of_story: false,
        }
    }

    /// A fact that all players share.
    pub fn shared(name: impl Into<String>, value: impl ToString, source: Option<Source>) -> Fact {
        Fact { shared: true, ..Fact::local(name, value, source) }
    }

    /// That an actor takes no orders.
    pub fn frozen_actor(id: u32, source: Option<Source>) -> Fact {
        Fact::shared(format!("unit {id} paused"), true, source)
    }

    /// Whether it is such a fact.
    pub fn is_frozen_actor(&self) -> bool {
        self.name.starts_with("unit ") && self.name.ends_with(" paused")
    }
}
