//! Timelines that a careless host or a damaged file could make.

use crate::common::Dice;
use crate::fixtures::{field, play};
use crate::reader::Glb;
use crate::{at, glb};
use cutscene::{Affine3A, Anchor, Curve, Quat, Time, Timeline, Vec3};
use std::sync::Arc;
use std::time::Duration;

const NUMBERS: [f32; 7] = [f32::NAN, f32::INFINITY, f32::MAX, -1e20, 1e-30, 0.0, -1.0];

pub fn damaged(seed: u64) -> Timeline {
    let mut dice = Dice(seed);
    let mut timeline = play();
    (timeline.end, timeline.extras) = (at(dice.pick(&[0.0, 1e-6, 1.1, 2.1])), field().extras);
    for _ in 0..6 {
        let (number, index) = (dice.pick(&NUMBERS), dice.below(6));
        let span = dice.pick(&[Duration::ZERO, Duration::from_micros(1), Duration::MAX]);
        let (wild, vector) =
            (Curve::linear([(at(0.1), 1.0), (at(0.7), number)]), Vec3::new(number, 0.0, number));
        let path = Curve::linear([(at(0.1), Vec3::X), (Time::ZERO + span, vector), (at(0.9), Vec3::Y)]);
        let (camera, lamp, performer) =
            (&mut timeline.camera, &mut timeline.lamps[0], &mut timeline.performers[dice.below(3)]);
        let (model, clip) = (Arc::make_mut(&mut performer.model), Arc::make_mut(&mut performer.clip));
        let mesh = &mut model.meshes[0];
        match dice.below(19) {
            0 => camera.eye = path,
            1 => (camera.up, camera.tick) = (path, span),
            2 => (camera.fov, camera.aspect) = (wild, number),
            3 => (camera.near, camera.far, camera.band_top) = (wild.clone(), wild.clone(), wild),
            4 => camera.cuts = vec![at(1e-6), at(2e-6), at(0.5), at(0.5), Time::NEVER],
            5 => (lamp.radius, lamp.cone, lamp.intensity) = (wild.clone(), Curve::constant(number), wild),
            6 => (lamp.direction, lamp.color, lamp.span) = (path.clone(), path, at(0.0)..Time::ZERO + span),
            7 => (performer.loops, clip.length) = (true, span),
            8 => (performer.head_start, performer.delay) = (span, Duration::from_secs(index as u64)),
            9 => {
                performer.anchor = Some(Anchor {
                    performer: index,
                    bone: dice.below(5),
                    offset: Affine3A::from_scale(vector),
                })
            }
            10 => (clip.motion, performer.heading) = (path, number),
            11 => {
                clip.tracks[0].rotation =
                    Curve::linear([(at(0.0), Quat::IDENTITY), (at(1.0), Quat::from_array([number; 4]))])
            }
            12 => model.bones.truncate(index % 2),
            13 => model.bones.iter_mut().for_each(|bone| (bone.parent, bone.scale) = (Some(index), vector)),
            14 => {
                (mesh.vertices[index].position, mesh.vertices[5 - index].normal, mesh.color) =
                    (vector, vector, [number; 4])
            }
            15 => (mesh.vertices[index].weights, mesh.vertices[index].joints) = ([number; 4], [1, 1, 200, 0]),
            16 => mesh.triangles.extend([[0, 0, 1], [0, 1, 99]]),
            17 => {
                mesh.joints = vec![
                    (index, Affine3A::from_scale(vector)),
                    (index, Affine3A::IDENTITY),
                    (99, Affine3A::ZERO),
                ]
            }
            _ => mesh
                .texture
                .iter_mut()
                .for_each(|image| Arc::make_mut(image).width = [0, 9, u32::MAX][index % 3]),
        }
    }
    timeline
}

#[test]
fn only_finite_numbers_come_out_of_damaged_timelines() {
    for seed in 0..200 {
        let file = Glb::new(&glb(&damaged(seed)));
        assert!(!file.json.to_string().contains("null"), "{seed}");
        for (index, _) in
            file.list("accessors").iter().enumerate().filter(|(_, it)| it["componentType"] == 5126)
        {
            assert!(file.floats(&index.into()).iter().all(|number| number.is_finite()), "{seed}");
        }
    }
}
