//! Particles as a function of time. Nothing is simulated: each has a fixed instant of birth on the scene's clock
//! and chances that come from its number, and its flight has a closed form.

use super::casting::Player;
use super::sprites::{Sprites, cell, ticks};
use crate::numbers::scatter;
use glam::{Affine3A, Mat3A, Vec3, Vec3A};
use scene::puppet::pose::{Stance, split};
use scene::puppet::{Emitter, Moment};

/// Of one emitter at a time. One that would have more emits more thinly.
const MOST_ALIVE: usize = 1000;
/// A moving emitter is posed at this many instants of a life, and particles between take the mean.
const STATIONS: f32 = 16.0;
const FINEST_STEP: f32 = 1.0 / 60.0;
const GOLDEN_RATIO: f64 = 0.618_033_988_749_895;

pub struct Particle {
    /// In the world.
    pub position: Vec3,
    pub velocity: Vec3,
    /// The share of its life that has passed.
    pub progress: f32,
    /// What the emitter magnifies it by.
    pub scale: f32,
}

struct Birth {
    number: u32,
    age: f32,
    moment: Moment,
}

/// Those that are alive, oldest first.
pub fn particles(player: &Player, index: usize) -> Vec<Particle> {
    let emitter = &player.rig.puppet.emitters[index];
    let mut births = if emitter.bursts { bursts(player, emitter) } else { stream(player, emitter) };
    births.retain(|birth| emitter.active.at(birth.moment) > 0.0);
    let (mut path, seed) =
        (Path::new(player, emitter), player.seed.wrapping_mul(1031).wrapping_add(index as u32));
    let flights = births.iter().rev().map(|birth| {
        let frame = path.at(if emitter.carried { 0.0 } else { birth.age }, birth.moment);
        flight(emitter, birth, frame, seed)
    });
    flights.collect()
}

/// There is a chance of a birth at each tick of the highest rate, which is taken in proportion to the rate then.
fn stream(player: &Player, emitter: &Emitter) -> Vec<Birth> {
    let highest = emitter.rate.values().fold(0.0, f32::max);
    if highest <= 0.0 {
        return Vec::new();
    }
    let step = (1.0 / highest).max(emitter.life / MOST_ALIVE as f32);
    let births = ticks(player.acting.clock, step, emitter.life, MOST_ALIVE).filter_map(|(tick, age)| {
        let moment = player.acting.moment(&player.rig.puppet, age)?;
        let lot = (tick as f64 * GOLDEN_RATIO).rem_euclid(1.0) as f32;
        (lot * highest < emitter.rate.at(moment)).then_some(Birth { number: tick as u32, age, moment })
    });
    births.collect()
}

/// A key of the rate bursts at the first tick after the animation has passed it.
fn bursts(player: &Player, emitter: &Emitter) -> Vec<Birth> {
    let step = (emitter.life / 120.0).max(FINEST_STEP);
    let at = |age| player.acting.moment(&player.rig.puppet, age);
    let mut births = Vec::new();
    for (tick, age) in ticks(player.acting.clock, step, emitter.life, MOST_ALIVE) {
        let Some(moment) = at(age) else { continue };
        let (keys, now) = emitter.rate.window(moment);
        let earlier = at(age + step).filter(|it| it.span == moment.span || emitter.rate.period.is_some());
        let since = earlier.map(|it| emitter.rate.window(it).1).filter(|&it| it <= now).unwrap_or(f64::MIN);
        let passed = keys.iter().filter(|&&(time, _)| since < f64::from(time) && f64::from(time) <= now);
        let count = passed.map(|(_, [count, ..])| count.max(0.0)).sum::<f32>() as usize;
        let numbers = 0..count.min(MOST_ALIVE - births.len()) as u32;
        births.extend(numbers.map(|it| Birth { number: (tick as u32).wrapping_mul(1024) | it, age, moment }));
    }
    births
}

/// Where an emitter has been.
struct Path<'a> {
    player: &'a Player,
    node: usize,
    step: f64,
    /// The latest two stations that were asked for, by the evenness of their tick.
    known: [Option<(i64, Affine3A)>; 2],
}

impl<'a> Path<'a> {
    fn new(player: &'a Player, emitter: &Emitter) -> Path<'a> {
        let step = (emitter.life / STATIONS).max(FINEST_STEP).into();
        Path { player, node: emitter.node, step, known: [None; 2] }
    }

    /// `near` stands in for a station at which the model was not there.
    fn at(&mut self, age: f32, near: Moment) -> Affine3A {
        let (acting, puppet) = (&self.player.acting, &self.player.rig.puppet);
        let ticks = (acting.clock - f64::from(age)) / self.step;
        let [(from, before), (to, after)] = [0, 1].map(|next| {
            let tick = (ticks.floor() as i64).saturating_add(next);
            // The station after the newest particles is still to come, so the present takes its place.
            let age = (acting.clock - tick as f64 * self.step).max(0.0) as f32;
            let slot = &mut self.known[(tick & 1) as usize];
            let frame =
                slot.filter(|&(known, _)| known == tick).map(|(_, frame)| frame).unwrap_or_else(|| {
                    let stance = Stance::at(acting.moment(puppet, age).unwrap_or(near));
                    self.player.placement * stance.frame_of(puppet, self.node)
                });
            *slot = Some((tick, frame));
            (age, frame)
        });
        let share = ((from - age) / (from - to).max(1e-6)).clamp(0.0, 1.0);
        Affine3A {
            matrix3: before.matrix3 * (1.0 - share) + after.matrix3 * share,
            translation: before.translation.lerp(after.translation, share),
        }
    }
}

fn flight(emitter: &Emitter, &Birth { number, age, moment }: &Birth, frame: Affine3A, seed: u32) -> Particle {
    let [place, aim] = [seed, !seed].map(|seed| scatter(number, seed));
    let [width, length] = emitter.area.each_ref().map(|side| side.at(moment));
    let start = frame.transform_point3(Vec3::new(place.x * width, place.y * length, 0.0) / 2.0);
    let (lean, rise) = (emitter.spread.at(moment).to_radians() * aim.x).sin_cos();
    let around =
        if emitter.fan { glam::Vec2::Y } else { glam::Vec2::from_angle(aim.y * std::f32::consts::PI) };
    let speed = emitter.speed.at(moment) * (1.0 + emitter.variation.at(moment) * aim.z);
    let velocity = frame.transform_vector3((around * lean).extend(rise)) * speed;
    let scale = split(frame.matrix3).1.x_axis.x;
    let fall = Vec3::NEG_Z * emitter.gravity.at(moment) * scale * age;
    Particle {
        position: start + (velocity + fall / 2.0) * age,
        velocity: velocity + fall,
        progress: age / emitter.life,
        scale,
    }
}

/// `viewer` is as a [`Stance`]'s, in the world. `grid` is that of the texture that is drawn.
pub fn draw(
    emitter: &Emitter,
    particle: &Particle,
    grid: [u32; 2],
    eye: Vec3,
    viewer: Mat3A,
    sprites: &mut Sprites,
) {
    let is_old = particle.progress >= emitter.middle;
    let (start, span) = if is_old { (emitter.middle, 1.0 - emitter.middle) } else { (0.0, emitter.middle) };
    let (stage, t) = (usize::from(is_old), ((particle.progress - start) / span.max(1e-6)).min(1.0));
    let color = emitter.colors[stage].lerp(emitter.colors[stage + 1], t);
    let size = (emitter.sizes[stage] * (1.0 - t) + emitter.sizes[stage + 1] * t) * particle.scale;
    let part = |[first, last, repeats]: [u32; 3]| {
        let count = last.saturating_sub(first).saturating_add(1);
        cell(first.wrapping_add((t * 0.9999 * count as f32 * repeats.max(1) as f32) as u32 % count), grid)
    };
    let middle = particle.position - eye;
    if emitter.head {
        let heading = particle.velocity.with_z(0.0).normalize_or(Vec3::X);
        let axes = if emitter.level {
            [heading.cross(Vec3::Z), heading]
        } else {
            [viewer.y_axis, viewer.z_axis].map(Vec3A::into)
        };
        let [right, up] = axes.map(|axis| axis * size);
        let corners = [up - right, -up - right, up + right, right - up].map(|corner| middle + corner);
        sprites.add(corners, part(emitter.cells[stage]), color);
    }
    if let Some(seconds) = emitter.tail {
        let back = -particle.velocity * seconds;
        let right = Vec3::from(viewer.x_axis).cross(back).normalize_or_zero() * size;
        let corners = [-right, back - right, right, back + right].map(|corner| middle + corner);
        sprites.add(corners, part(emitter.cells[2 + stage]), color);
    }
}
