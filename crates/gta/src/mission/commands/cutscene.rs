//! The cutscene opcodes, each bound to the director in the games that have it.

use super::Outcome;
use crate::Object;
use crate::mission::run::{Length, Phase, Run};
use crate::mission::thread::Headway;
use gta_files::Game::{Iii, SanAndreas, ViceCity};
use gta_files::scm::Instruction;
use scene::Time;

/// The pad's button that skips. A few scripts watch it themselves.
const CROSS: i32 = 16;

impl Run {
    pub(super) fn cutscene_state(&mut self, at: &Instruction) -> Option<Outcome> {
        Some(Outcome::Condition(match (at.opcode.name, self.game()) {
            ("GET_CUTSCENE_TIME", _) => {
                self.set_int(at, 0, self.director.time().as_millis().try_into().unwrap_or(i32::MAX));
                self.wait_on_the_clock();
                return Some(Outcome::Done);
            }
            ("HAS_CUTSCENE_FINISHED", _) => {
                self.asked_for_end = Some(self.now);
                self.wait_on_the_clock();
                self.has_finished()
            }
            ("WAS_CUTSCENE_SKIPPED", ViceCity | SanAndreas) => self.director.was_skipped(),
            ("HAS_CUTSCENE_LOADED", SanAndreas) => self.director.has_loaded(),
            ("IS_SKIP_CUTSCENE_BUTTON_PRESSED", SanAndreas) => self.skip_pressed,
            ("IS_BUTTON_PRESSED", _) if (self.int(at, 0), self.int(at, 1)) == (0, CROSS) => self.skip_pressed,
            _ => return None,
        }))
    }

    pub(super) fn cutscene_lifecycle(&mut self, at: &Instruction) -> Option<Outcome> {
        match (at.opcode.name, self.game()) {
            ("LOAD_CUTSCENE", _) => self.load_cutscene(at),
            ("SET_CUTSCENE_OFFSET", _) => self.director.set_offset(self.point(at, 0)),
            ("START_CUTSCENE", _) => self.director.start(),
            ("CLEAR_CUTSCENE", _) if self.phase == Phase::Loaded => {
                self.end(if self.director.was_skipped() { "skipped" } else { "finished" }.into());
            }
            ("CLEAR_CUTSCENE", _) => {}
            ("SWITCH_WORLD_PROCESSING", _) => self.director.set_world_processing(self.flag(at, 0)),
            ("MAKE_PLAYER_SAFE_FOR_CUTSCENE", _) => self.director.make_player_safe(),
            ("REMOVE_EVERYTHING_FOR_HUGE_CUTSCENE", ViceCity) => self.director.remove_everything(),
            ("APPEND_TO_NEXT_CUTSCENE", SanAndreas) => {
                self.director.append(&self.name(at, 0), &self.name(at, 1));
            }
            _ => return None,
        }
        Some(Outcome::Done)
    }

    pub(super) fn cutscene_cast(&mut self, at: &Instruction) -> Option<Outcome> {
        let [first, second] = [0, 1].map(|index| self.object(at, index));
        match (at.opcode.name, self.game()) {
            ("CREATE_CUTSCENE_OBJECT", Iii | ViceCity) => {
                let object = self.director.create_object(&self.model_name(self.int(at, 0)));
                self.set_object(at, 1, object);
            }
            ("SET_CUTSCENE_ANIM", Iii | ViceCity) => self.director.animate(first, &self.name(at, 1)),
            ("CREATE_CUTSCENE_HEAD", Iii) => {
                let head = self.director.create_head(first, &self.model_name(self.int(at, 1)));
                self.set_object(at, 2, head);
            }
            ("SET_CUTSCENE_HEAD_ANIM", Iii) => self.director.animate_head(first, &self.name(at, 1)),
            ("SET_CUTSCENE_ANIM_TO_LOOP", ViceCity) => self.director.loop_animation(&self.name(at, 0)),
            ("LOAD_UNCOMPRESSED_ANIM", ViceCity) => self.director.keep_unpacked(&self.name(at, 0)),
            ("DISABLE_CUTSCENE_SHADOWS", ViceCity) => self.director.disable_shadows(),
            ("ATTACH_CUTSCENE_OBJECT_TO_BONE", ViceCity) => {
                self.director.attach_to_bone(first, second, self.int(at, 2));
            }
            ("ATTACH_CUTSCENE_OBJECT_TO_COMPONENT", ViceCity) => {
                self.director.attach_to_frame(first, second, &self.name(at, 2));
            }
            ("ATTACH_CUTSCENE_OBJECT_TO_VEHICLE", ViceCity) => {
                let vehicle = self.vehicle(at, 1)?.clone();
                self.director.attach_to_vehicle(first, &vehicle);
            }
            ("CREATE_DUST_EFFECT_FOR_CUTSCENE_HELI", ViceCity) => {
                self.director.raise_dust(first, self.float(at, 1), self.int(at, 2));
            }
            _ => return None,
        }
        Some(Outcome::Done)
    }

    fn load_cutscene(&mut self, at: &Instruction) {
        if at.offset != self.load || self.reached_load {
            return self.miss_the_clear("the script loads another cutscene");
        }
        self.reached_load = true;
        if self.phase == Phase::Trial {
            self.phase = Phase::Ended;
            return;
        }
        self.phase = Phase::Loaded;
        self.waiting.iter_mut().for_each(|thread| thread.lead = false);
        self.thread.lead = true;
        self.director.load(&self.name(at, 0));
    }

    /// With no camera file to say, a cutscene lasts as long as its script or its other files need.
    fn has_finished(&self) -> bool {
        match self.length {
            _ if self.director.has_camera() || !self.director.has_loaded() => self.director.has_finished(),
            Length::Known(length) => {
                self.director.time() >= length.max(self.director.timeline().end - Time::ZERO)
            }
            Length::Open => false,
        }
    }

    /// The clock is sure to move on, unless what is awaited is an end that nothing has fixed yet.
    fn wait_on_the_clock(&mut self) {
        let last_asked = self.asked_for_end.filter(|&asked| asked >= self.thread.headway.since);
        let awaits_open_end =
            self.length == Length::Open && !self.director.has_camera() && last_asked.is_some();
        if self.director.is_playing() && !self.has_finished() && !awaits_open_end {
            self.thread.headway = Headway::made(self.now);
        }
    }

    /// Handles count from 1, so that a variable that was never set names no object.
    fn object(&self, at: &Instruction, index: usize) -> Object {
        Object(self.int(at, index).wrapping_sub(1).cast_unsigned() as usize)
    }

    fn set_object(&mut self, at: &Instruction, index: usize, object: Option<Object>) {
        self.set_int(at, index, object.map_or(0, |object| object.0 as i32 + 1));
    }
}
