//! A pipe to the sound system's own player, which needs no library to build or to start.

use crate::RATE;
use crate::live::{BLOCK, Live};
use std::io::{self, ErrorKind, Read, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::{Arc, OnceLock, Weak};
use std::thread;
use std::time::{Duration, Instant};

/// In the order that they are tried. Later versions of `pw-cat` need `--raw`, and earlier ones refuse it.
const PLAYERS: [&str; 4] = [
    "pacat --raw --format=s16le --rate=48000 --channels=2 --latency-msec=40 --client-name=cutscene",
    "pw-cat --playback --raw --format=s16 --rate=48000 --channels=2 --latency=20ms -",
    "pw-cat --playback --format=s16 --rate=48000 --channels=2 --latency=20ms -",
    "aplay --quiet --file-type=raw --format=S16_LE --rate=48000 --channels=2 --buffer-time=60000",
];
const NO_PLAYER: &str =
    "none of pacat, pw-cat and aplay was found: install pulseaudio-utils, pipewire-bin or alsa-utils";
const LONGEST_COMPLAINT: u64 = 1024;
/// How far the mix may run ahead of real time, into a player that takes all that it is given.
const MOST_AHEAD: Duration = Duration::from_millis(200);

type Problem = OnceLock<String>;

/// Its thread ends when it finds this gone.
pub struct Device(Arc<Problem>);

impl Device {
    pub fn open(live: Live) -> Device {
        let command = |line: &str| {
            let (program, arguments) = line.split_once(' ').unwrap_or((line, ""));
            let mut command = Command::new(program);
            command.args(arguments.split_whitespace());
            command
        };
        Device::through(PLAYERS.map(command).into(), live)
    }

    /// Each player takes over when the one before it fails.
    pub fn through(players: Vec<Command>, mut live: Live) -> Device {
        let problem = Arc::new(Problem::new());
        let owner = Arc::downgrade(&problem);
        let work = move || {
            let mut causes = Vec::new();
            for mut player in players {
                match run(&mut player, &mut live, &owner) {
                    Ok(()) => return,
                    Err(cause) if cause.kind() == ErrorKind::NotFound => {}
                    Err(cause) => causes.push(format!("{}: {cause}", player.get_program().display())),
                }
            }
            if let Some(problem) = owner.upgrade() {
                problem.get_or_init(|| if causes.is_empty() { NO_PLAYER.into() } else { causes.join("; ") });
            }
        };
        if let Err(cause) = thread::Builder::new().name("speaker".into()).spawn(work) {
            problem.get_or_init(|| cause.to_string());
        }
        Device(problem)
    }

    pub fn problem(&self) -> Option<String> {
        self.0.get().cloned()
    }
}

/// Fails with the player's own words, if it stops before the device is dropped.
fn run(player: &mut Command, live: &mut Live, owner: &Weak<Problem>) -> io::Result<()> {
    let mut child = player.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn()?;
    let errors = child.stderr.take();
    let complaint = thread::spawn(move || first_line(errors?));
    let outcome = child.stdin.take().map_or(Ok(()), |pipe| feed(pipe, live, owner));
    child.kill().and_then(|()| child.wait())?;
    outcome.map_err(|cause| complaint.join().ok().flatten().map_or(cause, io::Error::other))
}

/// Reads to the end, so that the player never waits to complain.
fn first_line(mut errors: impl Read) -> Option<String> {
    let mut start = Vec::new();
    errors.by_ref().take(LONGEST_COMPLAINT).read_to_end(&mut start).ok()?;
    io::copy(&mut errors, &mut io::sink()).ok()?;
    String::from_utf8_lossy(&start).lines().next().map(String::from)
}

/// A full pipe sets the pace.
fn feed(mut pipe: ChildStdin, live: &mut Live, owner: &Weak<Problem>) -> io::Result<()> {
    // The usual size would hold a third of a second, to be heard after every seek.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(&pipe, 4096);
    // A hundredth short, since a device's clock may be the faster one.
    let block_time = Duration::from_secs_f64(0.99 * BLOCK as f64 / f64::from(RATE));
    let (mut block, mut due) = ([[0.0; 2]; BLOCK], Instant::now());
    while owner.strong_count() > 0 {
        live.fill(&mut block, RATE);
        let samples = block.as_flattened().iter().map(|sample| (sample * 32768.0).round() as i16);
        pipe.write_all(&samples.flat_map(i16::to_le_bytes).collect::<Vec<_>>())?;
        due = due.max(Instant::now()) + block_time;
        thread::sleep(due.saturating_duration_since(Instant::now() + MOST_AHEAD));
    }
    Ok(())
}
