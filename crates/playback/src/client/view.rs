//! What a client shows: the server's frame, with its own windows and its predicted camera.

use super::blend::blend;
use crate::wire::{SNAPSHOT_PERIOD, Stamp};
use scene::{Camera, Frame, Time, Vec2, Window};
use std::collections::BTreeMap;

#[derive(Clone, Default)]
pub(super) struct View {
    shown: Option<Shown>,
    /// On a network, the latest snapshot, and the one that the picture is moving on from.
    latest: Option<(Stamp, Frame)>,
    previous: Option<(Stamp, Frame)>,
    arrived: Time,
    windows: Vec<Window>,
    /// The ids of the scene's windows and the client's, in the order in which they came.
    stack: Vec<u32>,
    /// Where the camera's target was sent, and the number of that command.
    prediction: Option<(Vec2, u64)>,
}

#[derive(Clone)]
struct Shown {
    stamp: Stamp,
    frame: Frame,
    /// What the frame had before the client's own were put in.
    camera: Camera,
    scene_windows: Vec<Window>,
}

impl View {
    pub fn frame(&self) -> Option<&Frame> {
        self.shown.as_ref().map(|shown| &shown.frame)
    }

    pub fn stamp(&self) -> Option<Stamp> {
        self.shown.as_ref().map(|shown| shown.stamp)
    }

    pub fn windows(&self) -> &[Window] {
        &self.windows
    }

    pub fn edit_windows(&mut self, edit: impl FnOnce(&mut Vec<Window>)) {
        edit(&mut self.windows);
        self.compose();
    }

    /// Returns the target within the bounds.
    pub fn predict(&mut self, target: Vec2, command: u64) -> Vec2 {
        self.prediction = Some((target, command));
        self.compose();
        self.prediction.map_or(target, |(clamped, _)| clamped)
    }

    pub fn show(&mut self, stamp: Stamp, frame: Frame) {
        self.prediction = self.prediction.filter(|&(_, command)| frame.control && stamp.commands < command);
        self.shown = Some(Shown { stamp, camera: frame.camera, scene_windows: frame.windows.clone(), frame });
        self.compose();
    }

    /// Takes a snapshot to move towards, or to show at once after a cut and around a pause.
    pub fn approach(&mut self, stamp: Stamp, frame: Frame, now: Time) {
        self.previous = self.latest.take().filter(|(earlier, from)| {
            earlier.jumps == stamp.jumps && from.time < frame.time && !from.paused && !frame.paused
        });
        if self.previous.is_none() {
            self.show(stamp, frame.clone());
        }
        (self.latest, self.arrived) = (Some((stamp, frame)), now);
        self.move_on(now);
    }

    pub fn move_on(&mut self, now: Time) {
        let (Some((earlier, from)), Some((stamp, to))) = (&self.previous, &self.latest) else { return };
        let share = (now - self.arrived).div_duration_f32(SNAPSHOT_PERIOD);
        if share < 1.0 {
            // A prediction that gave way before the picture had caught up would jerk back.
            self.show(Stamp { commands: earlier.commands, ..*stamp }, blend(from, to, share));
        } else {
            self.show(*stamp, to.clone());
            self.previous = None;
        }
    }

    fn compose(&mut self) {
        let Some(Shown { frame, camera, scene_windows, .. }) = &mut self.shown else { return };
        frame.windows = [&scene_windows[..], &self.windows].concat();
        // A server may send any number, so no window is searched for among the others.
        let places = BTreeMap::from_iter(self.stack.iter().zip(0..));
        frame.windows.sort_by_key(|window| places.get(&window.id).copied().unwrap_or(usize::MAX));
        self.stack = frame.windows.iter().map(|window| window.id).collect();
        frame.camera = *camera;
        if let Some((target, _)) = &mut self.prediction {
            if let Some([least, most]) = frame.camera_bounds {
                *target = target.max(least).min(most);
            }
            frame.camera.eye += (*target - camera.target.truncate()).extend(0.0);
            frame.camera.target = target.extend(camera.target.z);
        }
    }
}
