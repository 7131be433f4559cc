//! An X server with the player on it.

use crate::{
    BLUE, COLORS, DIALOG, END_OF_FINDINGS_LANE, HEIGHT, MIDDLE, PICTURE, PLAY, RED, RULER, WIDTH, cutscene,
    is_ground, is_marquee,
};
use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(120);

/// Ended on drop, and so also when a test fails.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    pub player: Process,
    _server: Process,
    display: String,
    pub folder: TempDir,
}

impl Desktop {
    pub fn playing(script: &str) -> Desktop {
        Desktop::running(script, &["play", "--no-panels"])
    }

    /// The script is the last argument.
    pub fn running(script: &str, arguments: &[&str]) -> Desktop {
        let folder = TempDir::new().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor"]);
        xvfb.args(["-screen", "0", &format!("{WIDTH}x{HEIGHT}x24"), "-fbdir"]).arg(folder.path());
        let mut server = Process(xvfb.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb names its display").unwrap());

        std::fs::write(folder.path().join("scene.j"), script).unwrap();
        let mut play = cutscene(folder.path());
        play.args(arguments).arg("scene.j").env("DISPLAY", &display).env("WINIT_X11_SCALE_FACTOR", "1");
        let player = Process(play.spawn().unwrap());
        Desktop { player, _server: server, display, folder }
    }

    /// Held at the start of [`COLORS`], once the timeline reaches to the finding in its second half.
    pub fn with_timeline() -> Desktop {
        let mut desktop = Desktop::running(COLORS, &["play"]);
        desktop.wait_for_picture("the first half", RED);
        desktop.press("Home");
        desktop.wait_for("the finding", |screen| {
            screen.count(END_OF_FINDINGS_LANE, |[red, green, _]| red > 80 && red - 30 > green) > 3000
        });
        desktop
    }

    pub fn in_second_half() -> Desktop {
        let mut desktop = Desktop::with_timeline();
        desktop.xdotool(&["mousemove", "950", RULER, "click", "1"]);
        desktop.wait_for_picture("the second half", BLUE);
        desktop
    }

    pub fn wait_for_picture(&mut self, what: &str, color: [u8; 3]) {
        self.wait_for(what, |screen| screen.all(PICTURE, |pixel| pixel == color));
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.folder.path().join(name), text).unwrap();
    }

    pub fn in_play() -> Desktop {
        let mut desktop = Desktop::playing(PLAY);
        desktop.wait_for("the ground", |screen| screen.all(MIDDLE, is_ground));
        desktop
    }

    pub fn open_menu(&mut self) {
        self.press("F10");
        self.wait_for("the menu", |screen| screen.count(DIALOG, is_ground) < 100);
    }

    /// Asks the script of [`PLAY`], which hears the question after all earlier input.
    pub fn wait_for_answer(&mut self, what: &str, color: [u8; 3]) {
        self.press("Return");
        self.xdotool(&["key", "p", "r", "q", "Return"]);
        self.wait_for(what, |screen| screen.all(DIALOG, |pixel| pixel == color));
    }

    /// Focuses the window first, as a window manager would have.
    pub fn press(&self, key: &str) {
        self.xdotool(&["search", "--name", "scene.j - cutscene", "windowfocus", "--sync"]);
        self.xdotool(&["key", key]);
    }

    pub fn enter(&self, line: &str) {
        self.xdotool(&["type", line]);
        self.xdotool(&["key", "Return"]);
    }

    pub fn xdotool(&self, arguments: &[&str]) {
        let status = Command::new("xdotool").args(arguments).env("DISPLAY", &self.display).status();
        assert!(status.expect("xdotool is installed").success(), "xdotool {arguments:?} failed");
    }

    pub fn wait_for(&mut self, what: &str, is_shown: impl Fn(&Screen) -> bool) {
        poll(what, || {
            assert_eq!(self.player.0.try_wait().unwrap(), None, "the player quit before showing {what}");
            is_shown(&Screen(std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap())).then_some(())
        });
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.folder.path().join(name)).unwrap()
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        poll("the player to quit", || self.player.0.try_wait().unwrap())
    }
}

fn poll<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(outcome) = attempt() {
            return outcome;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

pub struct Area {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

/// An XWD file, which ends with the pixels: a word each, in the machine's byte order.
pub struct Screen(Vec<u8>);

impl Screen {
    pub fn count(&self, area: Area, wanted: impl Fn([u8; 3]) -> bool) -> usize {
        let words = self.0[self.0.len() - WIDTH * HEIGHT * 4..].as_chunks::<4>().0;
        let inside = area.rows.flat_map(|row| &words[row * WIDTH..][area.columns.clone()]);
        let pixels = inside.map(|&word| u32::from_ne_bytes(word).to_be_bytes());
        pixels.filter(|&[_, red, green, blue]| wanted([red, green, blue])).count()
    }

    /// The lowest row where the marquee crosses a column.
    pub fn marquee_bottom(&self, column: usize) -> Option<usize> {
        (0..HEIGHT)
            .rfind(|&row| self.all(Area { columns: column..column + 1, rows: row..row + 1 }, is_marquee))
    }

    pub fn all(&self, area: Area, wanted: impl Fn([u8; 3]) -> bool) -> bool {
        self.count(area, |pixel| !wanted(pixel)) == 0
    }
}
