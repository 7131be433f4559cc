use scene::{Command, Player, Time, Vec2};
use std::str::FromStr;

/// Something that a viewer does at a set time. It parses from `T[@N]:COMMAND`.
#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    /// On the server's real-time clock.
    pub time: Time,
    /// Who does it; if absent, the first viewer.
    pub player: Option<Player>,
    /// What they do.
    pub action: Action,
}

impl Cue {
    /// A press of Esc.
    pub fn escape(time: Time, player: Option<Player>) -> Cue {
        Cue { time, player, action: Action::Send(Command::Cancel) }
    }

    /// Whether it must reach the scene before that starts, so as to hurry its first wait too.
    pub(crate) fn is_early(&self) -> bool {
        self.time == Time::ZERO && matches!(self.action, Action::Send(Command::FastForward(_)))
    }
}

/// What a [`Cue`] does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// Sends a command.
    Send(Command),
    /// Presses a button of the topmost window, counted from 0.
    Button(usize),
    /// Closes the top window, if it is one that the viewer opened.
    Close,
    /// Moves the camera's target, as [`Client::move_camera`](crate::Client::move_camera) does.
    Camera(Vec2),
    /// Closes the connection.
    Disconnect,
}

impl Action {
    /// How each is written.
    pub const FORMS: &str = "cancel, quests, menu, allies, log, close, button K, chat TEXT, camera X Y, \
        quickcamera, skip_cutscene 0|1 and disconnect";

    /// How it is written, if it can be.
    pub fn spelling(&self) -> Option<String> {
        Some(match self {
            Action::Send(Command::Cancel) => "cancel".into(),
            Action::Send(Command::QuickCamera) => "quickcamera".into(),
            Action::Send(Command::Open(window)) => window.clone(),
            Action::Send(Command::FastForward(on)) => format!("skip_cutscene {}", u8::from(*on)),
            Action::Send(Command::Chat(text)) => format!("chat {text}"),
            Action::Send(_) => return None,
            Action::Button(index) => format!("button {}", index + 1),
            Action::Close => "close".into(),
            Action::Camera(target) => format!("camera {} {}", target.x, target.y),
            Action::Disconnect => "disconnect".into(),
        })
    }
}

/// Why a text is not a cue or a time.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CueError {
    /// No command has this name.
    #[error("there is no command `{0}`; there are {forms}", forms = Action::FORMS)]
    Unknown(String),
    /// What is wrong with it, and how it is written.
    #[error("{0}")]
    Malformed(String),
}

/// A day: a run to any later time would look like a hang.
const LATEST_SECONDS: f64 = 86_400.0;

/// Reads seconds, such as `4.2`.
///
/// # Errors
/// If the text is not a number from 0 to 86,400.
pub fn parse_time(text: &str) -> Result<Time, CueError> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.0..=LATEST_SECONDS).contains(seconds));
    let unusable = || {
        CueError::Malformed(format!(
            "`{text}` is not a time in seconds from 0 to {LATEST_SECONDS}, such as 4.2"
        ))
    };
    seconds.map(Time::from_seconds).ok_or_else(unusable)
}

impl FromStr for Cue {
    type Err = CueError;

    fn from_str(text: &str) -> Result<Cue, CueError> {
        let shape = || CueError::Malformed("it should be T[@PLAYER]:COMMAND, such as 4.2:cancel".into());
        let (when, action) = text.split_once(':').ok_or_else(shape)?;
        let (time, player) = when.split_once('@').map_or((when, None), |(time, player)| (time, Some(player)));
        let player =
            player.map(|number| number.trim().parse().map(Player).map_err(|_| shape())).transpose()?;
        Ok(Cue { time: parse_time(time)?, player, action: action.parse()? })
    }
}

impl FromStr for Action {
    type Err = CueError;

    fn from_str(text: &str) -> Result<Action, CueError> {
        let text = text.trim_start();
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let wants = |form: &str| CueError::Malformed(format!("`{word}` is written `{form}`"));
        let finite = |word: &str| word.parse().ok().filter(|number: &f32| number.is_finite());
        let arguments: Vec<_> = rest.split_whitespace().collect();
        match (word.to_lowercase().as_str(), &arguments[..]) {
            ("cancel", []) => Ok(Action::Send(Command::Cancel)),
            ("quickcamera", []) => Ok(Action::Send(Command::QuickCamera)),
            ("disconnect", []) => Ok(Action::Disconnect),
            ("close", []) => Ok(Action::Close),
            (window @ ("quests" | "menu" | "allies" | "log"), []) => {
                Ok(Action::Send(Command::Open(window.into())))
            }
            (
                bare @ ("cancel" | "quickcamera" | "disconnect" | "close" | "quests" | "menu" | "allies"
                | "log"),
                _,
            ) => Err(wants(bare)),
            ("skip_cutscene", [on @ ("0" | "1")]) => Ok(Action::Send(Command::FastForward(*on == "1"))),
            ("skip_cutscene", _) => Err(wants("skip_cutscene 0|1")),
            ("chat", []) => Err(wants("chat TEXT")),
            ("chat", _) => Ok(Action::Send(Command::Chat(rest.to_owned()))),
            ("button", [number]) if let Ok(number @ 1..) = number.parse::<usize>() => {
                Ok(Action::Button(number - 1))
            }
            ("button", _) => Err(wants("button K, with K from 1")),
            ("camera", [x, y]) if let (Some(x), Some(y)) = (finite(x), finite(y)) => {
                Ok(Action::Camera(Vec2::new(x, y)))
            }
            ("camera", _) => Err(wants("camera X Y")),
            _ => Err(CueError::Unknown(word.into())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chat_keeps_its_colons_and_at_signs() {
        let action = Action::Send(Command::Chat("-go @ 1:2".into()));
        let cue = Cue { time: Time::from_millis(1500), player: Some(Player(2)), action };
        assert_eq!("1.5@2:chat -go @ 1:2".parse(), Ok(cue));
    }

    #[test]
    fn buttons_count_from_one() {
        assert_eq!("Button  2".parse(), Ok(Action::Button(1)));
        assert!("button 0".parse::<Action>().is_err());
    }

    #[test]
    fn mistakes_are_named() {
        let message = |text: &str| text.parse::<Cue>().unwrap_err().to_string();
        assert!(message("4,2:cancel").contains("`4,2` is not a time"));
        assert!(message("nan:cancel").contains("not a time"));
        assert!(message("4.2").contains("T[@PLAYER]:COMMAND"));
        assert!(message("1:camera 5").contains("camera X Y"));
        assert!(message("1:camera nan 1e99").contains("camera X Y"));
        assert!(message("1:skip_cutscene yes").contains("skip_cutscene 0|1"));
        assert!(message("1:dance").contains("no command `dance`"));
    }
}
