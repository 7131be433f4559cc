//! The keys of a camera file that the games misread. Times are on the cutscene's clock.

use super::{fault, limits, located, source};
use crate::camera::{self, TICK};
use glam::Vec3;
use gta_files::Game;
use gta_files::dat::{BLOCKS, CameraFile, Key, Layout};
use scene::{Finding, Severity, Time};
use std::time::Duration;

const EYE: usize = 2;
const TARGET: usize = 3;
/// Nearer than a millimetre, the difference is lost when the offset is added.
const SAME_POINT: f32 = 0.001;

struct Block<'a> {
    file: &'a str,
    game: Game,
    name: &'static str,
    width: usize,
    layout: &'a Layout,
    /// In seconds.
    times: Vec<f64>,
    /// The cutscene's.
    duration: Time,
}

pub fn camera_faults(keys: &CameraFile, layouts: &[Layout; 4], file: &str, game: Game) -> Vec<Finding> {
    fn times<T>(keys: &[Key<T>]) -> Vec<f64> {
        keys.iter().map(camera::seconds).collect()
    }
    let all_times = [times(&keys.fov), times(&keys.roll), times(&keys.eye), times(&keys.target)];
    let duration = camera::duration(keys);
    let blocks: Vec<_> = (all_times.into_iter().zip(layouts).zip(BLOCKS))
        .map(|((times, layout), (name, width))| Block { file, game, name, width, layout, times, duration })
        .collect();
    let faults = blocks.iter().flat_map(|block| {
        // The last two rules mean nothing for keys that are too few or out of order.
        let timing = block.too_few().or_else(|| block.going_back());
        let timing = timing.or_else(|| block.ending_early()).or_else(|| block.ending_short());
        [block.miscounted(), block.starting_late(), timing].into_iter().chain(block.overfull())
    });
    faults.chain([blind_spot(keys, &blocks[EYE], &blocks[TARGET])]).flatten().collect()
}

impl Block<'_> {
    /// A fault at a key, or else at the count.
    fn fault(&self, key: Option<usize>, message: String, advice: impl Into<String>) -> Finding {
        let mut finding = fault("camera-keys", Severity::Warning, self.name, message, advice);
        finding.time = key.map(|key| Time::from_seconds(self.times[key]).min(self.duration));
        located(finding, self.file, key.map_or(self.layout.count_line, |key| self.layout.key_lines[key]))
    }

    fn miscounted(&self) -> Option<Finding> {
        let (name, count, keys) = (self.name, self.layout.count, self.times.len());
        (keys as f32 != count).then(|| {
            let message = format!(
                "the {name} block's key count is {count} but it has {keys}, so the game misreads it and the camera goes astray"
            );
            self.fault(None, message, format!("change the count to {keys}"))
        })
    }

    fn too_few(&self) -> Option<Finding> {
        (self.times.len() < 2).then(|| {
            let message = format!(
                "the {} block has fewer than two keys, so the game takes the camera from whatever follows it in memory",
                self.name
            );
            self.fault(None, message, "give it a key at 0 and one at the end, even if they are the same")
        })
    }

    fn starting_late(&self) -> Option<Finding> {
        let first = self.times.first().filter(|first| first.abs() >= TICK.as_secs_f64() / 2.0)?;
        let message = format!(
            "the {} block starts at {first:.3} s and the game counts from there, so all its keys are that much out of step",
            self.name
        );
        Some(self.fault(Some(0), message, "put its first key at time 0"))
    }

    fn going_back(&self) -> Option<Finding> {
        // Exporters round the two keys of a cut apart by a few microseconds, either way.
        let key = self.times.array_windows().position(|[a, b]| a - b >= TICK.as_secs_f64() / 2.0)? + 1;
        let message = format!(
            "the {} block goes back from {:.3} s to {:.3} s, so the camera skips a key and jumps",
            self.name,
            self.times[key - 1],
            self.times[key]
        );
        let mut finding = self.fault(Some(key), message, "put the keys in the order of their times");
        finding.related.push((source(self.file, self.layout.key_lines[key - 1]), "the key before it".into()));
        Some(finding)
    }

    fn ending_early(&self) -> Option<Finding> {
        let (last, end) = (self.times.len() - 1, self.duration.seconds());
        (Time::from_seconds(self.times[last]) + TICK <= self.duration).then(|| {
            let message = format!(
                "the {} block ends at {:.3} s and the scene at {end:.3} s, so the game reads past its last key and the camera goes astray",
                self.name, self.times[last]
            );
            self.fault(Some(last), message, format!("repeat its last key at {end:.3} s"))
        })
    }

    /// The games' own files end in segments that lie between two ticks, where the clock never stands.
    fn ending_short(&self) -> Option<Finding> {
        let last = self.times.len() - 1;
        let [from, to] = [last - 1, last].map(|key| Time::from_seconds(self.times[key]));
        let first_tick = (from - Duration::from_micros(1)).next_tick(TICK);
        (camera::is_cut(to - from, self.game) && first_tick < to.min(self.duration)).then(|| {
            let message = format!(
                "the {} block ends in a segment of {} ms, which {} takes for a cut to a shot that is not there, so the last frames may go astray",
                self.name, ((to - from).as_secs_f64() * 1000.0).round(), self.game
            );
            let longest = camera::longest_cut(self.game).as_millis();
            self.fault(Some(last), message, format!("put the last two keys more than {longest} ms apart"))
        })
    }

    /// San Andreas makes room for whatever the count says.
    fn overfull(&self) -> [Option<Finding>; 2] {
        if self.game == Game::SanAndreas {
            return [None, None];
        }
        let (holder, limit) = (format!("the {} block", self.name), limits::camera_keys(self.width));
        let (characters, line) = self.layout.longest_number;
        [
            (limit.check(self.game, &holder, self.times.len()))
                .map(|finding| located(finding, self.file, self.layout.key_lines[limit.most])),
            limits::NUMBER
                .check(self.game, &holder, characters)
                .map(|finding| located(finding, self.file, line)),
        ]
    }
}

/// The first key at which, or on the way into which, the camera looks at its own eye.
fn blind_spot(keys: &CameraFile, eye: &Block, target: &Block) -> Option<Finding> {
    let path = camera::path(keys, eye.game, Vec3::ZERO);
    let meet_at =
        |time| path.eye.at(time).zip(path.target.at(time)).is_some_and(|(a, b)| a.distance(b) < SAME_POINT);
    let moments = [eye, target].into_iter().flat_map(|block| {
        let times = block.times.iter().map(|time| Time::from_seconds(time - block.times[0]));
        times.enumerate().map(move |(key, time)| (time, block, key))
    });
    let (time, block, key) = moments
        .filter(|&(time, ..)| {
            time <= eye.duration && (meet_at(time) || meet_at(time - Duration::from_micros(1)))
        })
        .min_by_key(|&(time, ..)| time)?;
    let message = format!(
        "the eye and the target are the same point at {:.3} s, so the camera has no direction and the picture is lost",
        time.seconds()
    );
    Some(block.fault(Some(key), message, "move the target out along the line of sight"))
}
