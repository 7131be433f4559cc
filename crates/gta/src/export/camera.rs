//! A timeline's camera as a `.dat`, within the game's room for keys.

use super::fit::{Fitter, Segment};
use super::view::{self, Views};
use super::window::Window;
use super::{counted, jumps};
use crate::camera::{self, TICK};
use glam::Vec3;
use gta_files::dat::{self, BLOCKS, CameraFile, Key};
use gta_files::{Error, Game};
use scene::{CameraPath, Curve, Loss, Time, Timeline};
use std::collections::BTreeSet;
use std::ops::Range;

/// The first so many blocks hold degrees, and the rest metres.
const ANGLES: usize = 2;
const ANGLE_TOLERANCE: f32 = 0.05;
/// By block, in degrees and metres. Rather than stray farther, a scene ends where its keys run out.
const LOOSEST: [f32; 4] = [2.0, 2.0, 0.5, 0.5];
const LOOSENING: f32 = 1.25;
/// The rest of the tolerance is for rounding, once the offset is added.
const MARGIN: f32 = 0.9;
/// With a nearer target the same error would turn the view more, so less is allowed.
const FULL_TOLERANCE_FROM: f32 = 2.0;
/// A picture that leans less than this many degrees wrong is not told of.
const NOTICEABLE_LEAN: f32 = 0.5;
/// What is written is compared with the timeline at every so many ticks.
const COMPARED_EVERY: usize = 3;

/// What one block is fitted to.
struct Block<'a> {
    values: &'a [Vec3],
    shares: &'a [f32],
    knots: BTreeSet<usize>,
    cuts: &'a BTreeSet<usize>,
    shortest: usize,
    room: usize,
}

struct Fitted {
    segments: Vec<Segment>,
    replaced: Vec<Range<usize>>,
    /// The tick that its segments reach.
    end: usize,
    is_loosened: bool,
}

/// Shortens the window if the keys do not last to its end.
pub fn fit(
    timeline: &Timeline,
    window: &mut Window,
    game: Game,
    tolerance: f32,
    losses: &mut Vec<Loss>,
) -> Result<CameraFile, Error> {
    let (path, shortest) = (&timeline.camera, camera::longest_cut(game).as_millis() as usize + 1);
    let whole = window.millis(window.end).max(shortest);
    let views = view::sample(path, window, whole)?;
    let [.., eyes, targets] = &views.blocks;
    let level = eyes.iter().zip(targets).map(|(eye, target)| (target - eye).truncate().length());
    let shares = Vec::from_iter(level.map(|distance| (distance / FULL_TOLERANCE_FROM).clamp(0.1, 1.0)));
    let cuts = path.cuts.iter().map(|&cut| window.millis(cut)).collect();
    let tolerances = [ANGLE_TOLERANCE, ANGLE_TOLERANCE, tolerance, tolerance];
    let fit_until = |last: usize| {
        [0, 1, 2, 3].map(|index| {
            let block = Block {
                values: &views.blocks[index][..=last],
                shares: if index < ANGLES { &[] } else { &shares },
                knots: knots(path, index, window),
                cuts: &cuts,
                shortest,
                room: if game == Game::SanAndreas { usize::MAX } else { dat::capacity(BLOCKS[index].1) },
            };
            block.fit(tolerances[index], LOOSEST[index])
        })
    };
    let (mut last, mut fitted) = (whole, fit_until(whole));
    while let Some(end) = fitted.iter().map(|block| block.end).min().filter(|&end| end < last) {
        // The tick before, since this one may begin a shot.
        last = (end - 1).max(shortest);
        fitted = fit_until(last);
    }
    if last < whole {
        window.end = window.start + TICK * last as u32;
        let (end, keys) = (Time::from_millis(last as u64), dat::capacity(BLOCKS[2].1));
        let message =
            format!("all after {end}, where the camera's keys run out: {game} has room for {keys} to a path");
        losses.push(Loss::new("length", message));
    }

    let [fov, roll, eye, target] = fitted.each_ref().map(|block| &block.segments[..]);
    let (fov, roll) = (keys(fov, |value| value.x), keys(roll, |value| value.x));
    let file = CameraFile {
        fov,
        roll,
        eye: keys(eye, Into::into),
        target: keys(target, Into::into),
        unknown: Vec::new(),
    };
    losses.extend(misses(&camera::path(&file, game, Vec3::ZERO), &views, &fitted, tolerances, game));
    Ok(file)
}

fn knots(path: &CameraPath, block: usize, window: &Window) -> BTreeSet<usize> {
    fn ticks<T: Copy>(curve: &Curve<T>, window: &Window) -> BTreeSet<usize> {
        curve.keys().map(|key| window.millis(key.time + TICK / 2)).collect()
    }
    match block {
        0 => ticks(&path.fov, window),
        1 => ticks(&path.roll, window),
        2 => ticks(&path.eye, window),
        _ => ticks(&path.target, window),
    }
}

impl Block<'_> {
    fn fit(&self, wanted: f32, loosest: f32) -> Fitted {
        let (mut tolerance, last) = (wanted, self.values.len() - 1);
        loop {
            let mut values = self.values.to_vec();
            let jumps::Shots { starts, replaced } =
                jumps::split(&mut values, self.cuts, tolerance, self.shortest);
            let (shares, knots, shortest) = (self.shares, &self.knots, self.shortest);
            let fitter = Fitter { values: &values, tolerance: tolerance * MARGIN, shares, knots, shortest };
            let bounds = [&[0][..], &starts, &[last]].concat();
            let shots = bounds.array_windows().map(|&[start, end]| fitter.shot(start, end));
            // A segment takes one key, and a shot one more.
            let costs = shots.flat_map(|shot| shot.zip([2].into_iter().chain(std::iter::repeat(1))));
            let afforded = costs.scan(self.room, |room, (segment, cost)| {
                *room = room.checked_sub(cost)?;
                Some(segment)
            });
            let segments = Vec::from_iter(afforded);
            let end = segments.last().map_or(0, |segment| segment.ticks[1]);
            if end == last || tolerance >= loosest {
                return Fitted { segments, replaced, end, is_loosened: tolerance > wanted };
            }
            tolerance = (tolerance * LOOSENING).clamp(loosest / 500.0, loosest);
        }
    }
}

fn keys<T: Copy>(segments: &[Segment], number: impl Fn(Vec3) -> T) -> Vec<Key<T>> {
    let key = |tick, value: Vec3| {
        let value = number(value);
        Key { time: seconds(tick), value, arriving: value, leaving: value }
    };
    let (mut keys, mut reached) = (Vec::new(), None);
    for &Segment { ticks: [from, to], points: [first, mut leaving, arriving, last] } in segments {
        if reached != Some((from, first)) {
            keys.push(key(from, first));
        }
        // San Andreas would take a handle that lies on its key for a straight line.
        if leaving == first && [arriving, last] != [first; 2] {
            leaving.x += (first.x.abs() * 1e-6).max(1e-5);
        }
        keys.last_mut().into_iter().for_each(|key| key.leaving = number(leaving));
        keys.push(Key { arriving: number(arriving), ..key(to, last) });
        reached = Some((to, last));
    }
    // The scene's length is its last time, truncated.
    if let Some((key, (tick, _))) = keys.last_mut().zip(reached)
        && key.time * 1000.0 < tick as f32
    {
        key.time = key.time.next_up();
    }
    keys
}

/// Seconds that the games scale back to this tick or just short of it, so that a cut is never a tick late.
fn seconds(tick: usize) -> f32 {
    let nearest = tick as f32 / 1000.0;
    if nearest * 1000.0 > tick as f32 { nearest.next_down() } else { nearest }
}

/// Plays what was written against what was wanted.
fn misses(
    played: &CameraPath,
    views: &Views,
    fitted: &[Fitted; 4],
    tolerances: [f32; 4],
    game: Game,
) -> Vec<Loss> {
    let last = fitted[0].end;
    let mut is_replaced = vec![false; last + 1];
    fitted.iter().flat_map(|block| &block.replaced).for_each(|ticks| is_replaced[ticks.clone()].fill(true));
    let mut worst = [(0.0, Time::ZERO); 5];
    for tick in (0..last).step_by(COMPARED_EVERY).filter(|&tick| !is_replaced[tick]) {
        let time = Time::from_millis(tick as u64);
        let camera = played.at(time);
        let values =
            [Vec3::X * camera.fov, Vec3::X * played.roll.at(time).unwrap_or(0.0), camera.eye, camera.target];
        let errors = values.iter().zip(&views.blocks).map(|(value, block)| value.distance(block[tick]));
        let right = (camera.target - camera.eye).normalize_or_zero().cross(camera.up);
        let lean =
            libm::atan2f(views.ups[tick].dot(right), views.ups[tick].dot(camera.up)).abs().to_degrees();
        for (worst, error) in
            worst.iter_mut().zip(errors.chain([lean])).filter(|(worst, error)| *error > worst.0)
        {
            *worst = (error, time);
        }
    }

    let (mut losses, cut) = (Vec::new(), camera::longest_cut(game).as_millis());
    for (index, (name, width)) in BLOCKS.into_iter().enumerate() {
        let ((error, time), unit) = (worst[index], if index < ANGLES { "°" } else { " m" });
        let cause = match fitted[index].is_loosened {
            true => format!("{game} has room for {} keys", dat::capacity(width)),
            false => format!("keys must be more than {cut} ms apart"),
        };
        let message =
            format!("the tolerance of the camera's {name}, which is {error:.3}{unit} off at {time}: {cause}");
        losses.extend((error > tolerances[index]).then(|| Loss::new("tolerance", message)));
    }
    let (lean, time) = worst[4];
    if lean > NOTICEABLE_LEAN {
        let cause = "the games' roll does nothing to a view along X";
        losses.push(Loss::new(
            "roll",
            format!("the picture's lean, which is {lean:.1}° off at {time}: {cause}"),
        ));
    }
    if views.leant {
        losses.push(Loss::new("vertical-view", "a view straight up or down, which is tilted by up to 1°"));
    }
    let brief =
        Vec::from_iter((0..last).filter(|&tick| is_replaced[tick] && (tick == 0 || !is_replaced[tick - 1])));
    if let Some(&first) = brief.first() {
        let (count, first) = (counted(brief.len(), "brief camera move"), Time::from_millis(first as u64));
        let message = format!("{count}, from {first} on: a move or shot of {cut} ms or less becomes a cut");
        losses.push(Loss::new("brief-moves", message));
    }
    losses
}
