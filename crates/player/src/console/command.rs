//! The console's commands. Those of `--do` are left to [`Action`].

use super::MOST_FRAMES;
use playback::{Action, CueError};
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Act(Action),
    /// `skip_cutscene` with no value.
    TellHurry,
    Wait(u32),
    Screenshot(Option<PathBuf>),
    Echo(String),
    Help,
    Quit,
}

/// `exec` is carried out as a script is read, and so is no [`Command`].
#[derive(Debug, PartialEq)]
pub enum Statement {
    Run(Command),
    Exec(PathBuf),
}

pub fn help() -> String {
    format!(
        "cancel, cmd cancel   presses Esc\n\
         skip_cutscene [0|1]  hurries cinematics, or tells whether it does\n\
         wait [N]             lets one frame of {} ms pass, or N\n\
         screenshot [FILE]    saves the picture as a PNG\n\
         exec FILE            runs a file of commands\n\
         echo TEXT, help, quit\n\
         As with --do: {}.",
        super::FRAME.as_millis(),
        Action::FORMS
    )
}

pub fn parse(words: &[String]) -> Result<Statement, String> {
    let (name, arguments) =
        words.split_first().ok_or("`cmd` is written `cmd COMMAND`, such as `cmd cancel`")?;
    let (name, rest) = (name.to_lowercase(), arguments.join(" "));
    let command = match (name.as_str(), rest.as_str()) {
        ("exec", "") => return Err("`exec` is written `exec FILE`".into()),
        ("exec", file) => return Ok(Statement::Exec(path(file))),
        ("cmd", "") => return parse(&[]),
        ("cmd", sent) => Command::Act(sent.parse().map_err(|error: CueError| error.to_string())?),
        ("skip_cutscene", "") => Command::TellHurry,
        ("wait", "") => Command::Wait(1),
        ("wait", count) if let Ok(frames @ ..=MOST_FRAMES) = count.parse() => Command::Wait(frames),
        ("wait", count) => {
            return Err(format!("`{count}` is not a whole number of frames up to {MOST_FRAMES}"));
        }
        ("screenshot", "") => Command::Screenshot(None),
        ("screenshot", file) => Command::Screenshot(Some(png(file)?)),
        ("echo", _) => Command::Echo(rest),
        ("help", _) => Command::Help,
        ("quit", "") => Command::Quit,
        ("quit", _) => return Err("`quit` is written `quit`".into()),
        _ => Command::Act(words.join(" ").parse().map_err(|error| match error {
            CueError::Unknown(word) => format!(
                "there is no command `{word}`; there are wait, screenshot, exec, echo, help, quit, {}",
                Action::FORMS
            ),
            error => error.to_string(),
        })?),
    };
    Ok(Statement::Run(command))
}

/// A script from Windows works anywhere.
fn path(text: &str) -> PathBuf {
    text.replace('\\', std::path::MAIN_SEPARATOR_STR).into()
}

fn png(text: &str) -> Result<PathBuf, String> {
    let file = path(text);
    match file.extension() {
        _ if text.ends_with(['/', '\\']) || file.file_name().is_none() => {
            Err(format!("`{text}` is a folder; a screenshot needs a file's name"))
        }
        None => Ok(file.with_extension("png")),
        Some(extension) if extension.eq_ignore_ascii_case("png") => Ok(file),
        Some(_) => Err(format!("`{text}` does not end in .png, as a screenshot must")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Statement, String> {
        parse(&text.split(' ').map(String::from).collect::<Vec<_>>())
    }

    #[test]
    fn reads_each_spelling() {
        let cancel = Command::Act(Action::Send(scene::Command::Cancel));
        for (text, command) in [
            ("cancel", cancel.clone()),
            ("CMD Cancel", cancel),
            ("skip_cutscene", Command::TellHurry),
            ("skip_cutscene 1", Command::Act(Action::Send(scene::Command::FastForward(true)))),
            ("chat Well met", Command::Act(Action::Send(scene::Command::Chat("Well met".into())))),
            ("button 2", Command::Act(Action::Button(1))),
            ("Wait", Command::Wait(1)),
            ("wait 80", Command::Wait(80)),
            ("screenshot", Command::Screenshot(None)),
            ("screenshot shots\\After Esc", Command::Screenshot(Some("shots/After Esc.png".into()))),
            ("quit", Command::Quit),
        ] {
            assert_eq!(read(text), Ok(Statement::Run(command)), "{text}");
        }
        assert_eq!(read("exec Escape.cfg"), Ok(Statement::Exec("Escape.cfg".into())));
    }

    #[test]
    fn mistakes_are_named() {
        for (text, cause) in [
            ("wiat", "no command `wiat`; there are wait,"),
            ("cmd", "cmd COMMAND"),
            ("cmd quit", "no command `quit`; there are cancel,"),
            ("wait -1", "`-1` is not a whole number"),
            ("wait 1.5", "`1.5` is not a whole number"),
            ("wait 4000000000", "up to 3000000"),
            ("skip_cutscene 2", "skip_cutscene 0|1"),
            ("screenshot map.w3x", "does not end in .png"),
            ("screenshot shots/", "is a folder"),
            ("exec", "exec FILE"),
        ] {
            assert!(read(text).unwrap_err().contains(cause), "{text}");
        }
    }
}
