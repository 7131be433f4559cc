//! Reads commands, and the files that they `exec`, before any of them runs.

use super::command::{self, Command, Statement};
use super::words;
use playback::Action;
use scene::Source;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

const DEEPEST: usize = 16;
/// Of all the files together, each as often as it is run.
const MOST_BYTES: u64 = 1 << 20;

/// Console commands, in the order in which they run.
#[derive(Debug, Default)]
pub struct Script {
    pub(super) lines: Vec<Line>,
    bytes_read: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub command: Command,
    /// Absent if it was typed.
    pub source: Option<Source>,
}

/// Why a script cannot be read or carried out. It names the file and the line.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ScriptError(String);

impl ScriptError {
    pub(super) fn at(source: Option<&Source>, cause: &str) -> ScriptError {
        ScriptError(source.map_or_else(|| cause.to_owned(), |source| format!("{source}: {cause}")))
    }
}

impl Script {
    /// Reads a file of commands.
    ///
    /// # Errors
    /// If it, or a file that it runs, cannot be read or has a mistake.
    pub fn read(path: &Path) -> Result<Script, ScriptError> {
        let mut script = Script::default();
        script.add_file(path, None, 1).map(|()| script)
    }

    pub(super) fn typed(text: &str) -> Result<Script, ScriptError> {
        let mut script = Script::default();
        script.add_line(text, None, Path::new(""), 0).map(|()| script)
    }

    /// Whether it answers dialogs itself.
    pub fn presses_buttons(&self) -> bool {
        self.lines.iter().any(|line| matches!(line.command, Command::Act(Action::Button(_))))
    }

    fn add_file(&mut self, path: &Path, named_at: Option<&Source>, depth: usize) -> Result<(), ScriptError> {
        let refuse = |cause: &str| ScriptError::at(named_at, &format!("{} {cause}", path.display()));
        if depth > DEEPEST {
            return Err(refuse(&format!("is more than {DEEPEST} `exec`s deep; does a file run itself?")));
        }
        let (mut bytes, room) = (Vec::new(), MOST_BYTES - self.bytes_read);
        let read = File::open(path).and_then(|file| file.take(room + 1).read_to_end(&mut bytes));
        self.bytes_read += read.map_err(|error| refuse(&format!("cannot be read: {}", error.kind())))? as u64;
        if self.bytes_read > MOST_BYTES {
            return Err(refuse("takes the script past 1 MiB"));
        }
        let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
        if text.contains('\0') {
            return Err(refuse("is not text in UTF-8, or in UTF-16 with a byte-order mark"));
        }
        let (file, folder) = (Arc::<str>::from(path.to_string_lossy()), path.parent().unwrap_or(path));
        for (text, line) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
            self.add_line(text, Some(&Source { file: file.clone(), line }), folder, depth)?;
        }
        Ok(())
    }

    fn add_line(
        &mut self,
        text: &str,
        source: Option<&Source>,
        folder: &Path,
        depth: usize,
    ) -> Result<(), ScriptError> {
        let mistake = |cause: String| ScriptError::at(source, &cause);
        for words in words::split(text).map_err(mistake)? {
            match command::parse(&words).map_err(mistake)? {
                Statement::Run(command) => self.lines.push(Line { command, source: source.cloned() }),
                Statement::Exec(name) => {
                    let beside = folder.join(&name);
                    let path = if !beside.exists() && name.exists() { name } else { beside };
                    self.add_file(&path, source, depth + 1)?;
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads the first of the files, and gives each command's place, without the folder.
    fn places(files: &[(&str, &[u8])]) -> Result<Vec<String>, String> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("sub")).unwrap();
        for (name, bytes) in files {
            std::fs::write(folder.path().join(name), bytes).unwrap();
        }
        let short =
            |text: String| text.replace(&*folder.path().join("").to_string_lossy(), "").replace('\\', "/");
        let script =
            Script::read(&folder.path().join(files[0].0)).map_err(|error| short(error.to_string()))?;
        Ok(script.lines.into_iter().map(|line| short(line.source.unwrap().to_string())).collect())
    }

    #[test]
    fn lines_are_counted_however_the_file_was_saved() {
        let wide: Vec<_> = "\u{feff}wait\r\n\r\nquit".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in
            [b"wait\n\nquit\n", &b"\xef\xbb\xbfWAIT\r\n// caf\xe9\r\nQuit"[..], b"wait\r\rquit", &wide]
        {
            assert_eq!(places(&[("a.cfg", bytes)]).unwrap(), ["a.cfg:1", "a.cfg:3"]);
        }
    }

    #[test]
    fn a_nested_file_is_found_beside_the_one_that_names_it() {
        let files: [(_, &[u8]); 4] = [
            ("a.cfg", b"exec sub\\b.cfg\nquit"),
            ("sub/b.cfg", b"wait; exec c.cfg"),
            ("sub/c.cfg", b"\nwait"),
            ("c.cfg", b"help"),
        ];
        assert_eq!(places(&files).unwrap(), ["sub/b.cfg:1", "sub/c.cfg:2", "a.cfg:2"]);
    }

    #[test]
    fn a_mistake_is_placed_in_the_file_that_has_it() {
        let error = places(&[("a.cfg", b"exec b.cfg"), ("b.cfg", b"wait\nwiat")]).unwrap_err();
        assert!(error.starts_with("b.cfg:2: there is no command `wiat`"), "{error}");
        let error = places(&[("a.cfg", b"\nexec gone.cfg")]).unwrap_err();
        assert!(error.starts_with("a.cfg:2: gone.cfg cannot be read"), "{error}");
        assert!(places(&[("a.cfg", b"MPQ\x1a\0\0")]).unwrap_err().starts_with("a.cfg is not text"));
    }

    #[test]
    fn neither_a_loop_nor_a_fan_of_files_goes_on_for_ever() {
        assert!(places(&[("a.cfg", b"wait; exec a.cfg")]).unwrap_err().contains("does a file run itself?"));
        let (fan, long) = ("exec b.cfg\n".repeat(100), "#".repeat(20_000));
        let error = places(&[("a.cfg", fan.as_bytes()), ("b.cfg", long.as_bytes())]).unwrap_err();
        assert_eq!(error, "a.cfg:53: b.cfg takes the script past 1 MiB");
    }
}
