use jass::Diagnostic;
use scene::Player;

/// Why a map cannot be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Its script has these errors.
    #[error("its script does not compile\n{}", list(.0, "\n"))]
    Compile(Vec<Diagnostic>),
    /// Its script has nowhere to start.
    #[error("its script has no `main` function that takes nothing")]
    NoMain,
    /// The roster names a slot that no human can take.
    #[error("player {player} is not one of its human players, who are: {}", list(humans, ", "))]
    NotHuman {
        /// The player asked for.
        player: Player,
        /// Those that could be.
        humans: Vec<Player>,
    },
    /// It has no cinematic of this name.
    #[error("it has no scene called \"{0}\"; `cutscene list` names those that it has")]
    NoSuchScene(String),
}

impl From<Vec<Diagnostic>> for Error {
    fn from(errors: Vec<Diagnostic>) -> Error {
        Error::Compile(errors)
    }
}

fn list(items: &[impl ToString], separator: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}
