use super::*;
use scene::{SoundOrigin, Vec2, Vec3};

/// The gains of a sound, for a camera that looks north at the origin from 1000 away.
#[track_caller]
fn assert_gains([x, y]: [f32; 2], change: impl FnOnce(&mut SoundOrigin), expected: Stereo) {
    let mut origin = SoundOrigin::default();
    (origin.position, origin.falloff, origin.cutoff) = (Vec3::new(x, y, 0.0), [500.0, 4000.0], 10_000.0);
    change(&mut origin);
    let mut frame = frame(0.5, |sound| sound.origin = Some(origin));
    (frame.camera.eye, frame.camera.target) = (Vec3::NEG_Y * 1000.0, Vec3::ZERO);
    let found = Vec2::from(mixed(&mut Mixer::new(store(level())), &frame, 1)[0]) * 2.0;
    assert!(found.abs_diff_eq(expected.into(), 1e-4), "{found} is not {expected:?}");
}

#[test]
fn volume_halves_with_each_doubling_of_distance_within_the_falloff() {
    let gains = [(0.0, 1.0), (500.0, 1.0), (1000.0, 0.5), (2000.0, 0.25), (8000.0, 0.125)];
    for (north, gain) in gains.into_iter().chain([(9500.0, 0.0625), (10_000.0, 0.0)]) {
        assert_gains([0.0, north], |_| {}, [gain; 2]);
    }
}

#[test]
fn with_no_near_distance_volume_falls_evenly() {
    for (far, gain) in [(4000.0, 0.75), (500.0, 0.0), (0.0, 1.0)] {
        assert_gains([0.0, 1000.0], |origin| origin.falloff = [0.0, far], [gain; 2]);
    }
}

#[test]
fn the_far_side_is_quieter() {
    let everywhere = |origin: &mut SoundOrigin| origin.falloff = [5000.0; 2];
    // Thirty degrees off the line of sight is half way to the side.
    assert_gains([1000.0 / 3f32.sqrt(), 0.0], everywhere, [0.5f32.sqrt(), 1.0]);
    assert_gains([-700.0, -1000.0], everywhere, [1.0, 0.0]);
}

#[test]
fn a_region_is_heard_from_its_nearest_point() {
    assert_gains([300.0, 3000.0], |origin| origin.extent = Vec2::new(800.0, 4000.0), [0.5; 2]);
}

#[test]
fn a_cone_weakens_what_is_aimed_away() {
    for (direction, gain) in [(Vec3::NEG_Y, 1.0), (Vec3::X, 0.6), (Vec3::Y, 0.2)] {
        let aimed = |it: &mut SoundOrigin| {
            (it.direction, it.cone, it.outside_volume) = (direction, [90.0, 270.0], 0.2);
        };
        assert_gains([0.0, 100.0], aimed, [gain; 2]);
    }
}
