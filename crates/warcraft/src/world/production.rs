//! Building, training and research. Nothing is paid for, and nothing is checked but that the unit exists.

use super::World;
use super::agenda::Task;
use super::events::{Response, id};
use super::orders::{Goal, Terms};
use crate::handle as h;
use crate::stats::orders::MOVE;
use crate::tween::span;
use glam::Vec2;
use warcraft_files::Id;

const MOST_QUEUED: usize = 7;
const FACING: f32 = 270.0;
const RESEARCH_SECONDS: f32 = 60.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Job {
    /// Of the unit itself.
    Construction,
    Training(Id),
    Research(Id),
    Upgrade(Id),
}

impl World {
    pub(super) fn found_building(&mut self, builder: h::Unit, kind: Id, at: Vec2) {
        let building = self.create_unit(self.units.read(builder, |unit| unit.owner), kind, at, FACING);
        self.units.edit(building, |unit| unit.animation.keep("birth", self.now));
        self.place(builder, self.units.read(builder, |unit| unit.position));
        self.queue_job(building, Job::Construction);
    }

    /// The order is a rawcode: an upgrade's starts with `R`.
    pub(super) fn start_job(&mut self, handle: h::Unit, kind: Id) -> bool {
        let job = match kind.bytes() {
            [b'R', ..] => Job::Research(kind),
            _ if self.unit_type(kind).structure => Job::Upgrade(kind),
            _ => Job::Training(kind),
        };
        let owner = self.units.read(handle, |unit| unit.owner);
        self.players.read(owner, |player| player.tech_limits.get(&kind) != Some(&0))
            && self.queue_job(handle, job)
    }

    fn queue_job(&mut self, handle: h::Unit, job: Job) -> bool {
        let Some(unit) = self.units.get_mut(handle).filter(|unit| unit.jobs.len() < MOST_QUEUED) else {
            return false;
        };
        unit.jobs.push_back(job);
        if unit.jobs.len() == 1 {
            self.begin_job(handle, job);
        }
        true
    }

    fn begin_job(&mut self, handle: h::Unit, job: Job) {
        self.set_job_progress(handle, job, 0.0);
        let (events, subject) = match job {
            Job::Construction => (id::CONSTRUCT_START, Id(0)),
            Job::Training(kind) => (id::TRAIN_START, kind),
            Job::Research(kind) => (id::RESEARCH_START, kind),
            Job::Upgrade(kind) => (id::UPGRADE_START, kind),
        };
        self.publish_unit_event(events, Response { subject, ..self.about_unit(handle) });
    }

    /// `share` runs from 0 to 1.
    pub fn set_job_progress(&mut self, handle: h::Unit, job: Job, share: f32) {
        let seconds = match job {
            Job::Construction => self.units.read(handle, |unit| unit.kind.stats.build_seconds),
            Job::Training(kind) | Job::Upgrade(kind) => self.unit_type(kind).stats.build_seconds,
            Job::Research(_) => RESEARCH_SECONDS,
        };
        let due = self.now + span(seconds * (1.0 - share)).max(super::movement::STEP);
        let Some(unit) = self.units.get_mut(handle) else { return };
        if let Some(earlier) = unit.job_due.replace(self.agenda.schedule(due, Task::Job(handle))) {
            self.agenda.cancel(earlier);
        }
    }

    pub(super) fn finish_job(&mut self, handle: h::Unit) {
        let Some(unit) = self.units.get_mut(handle).filter(|unit| unit.died.is_none()) else { return };
        let Some(job) = unit.jobs.pop_front() else { return };
        unit.job_due = None;
        unit.animation.rest(self.now);
        let (owner, position, rally_point) = (unit.owner, unit.position, unit.settings.rally_point);
        let next = unit.jobs.front().copied();
        let mut response = self.about_unit(handle);
        let events = match job {
            Job::Construction => id::CONSTRUCT_FINISH,
            Job::Training(kind) => {
                (response.subject, response.other) = (kind, self.create_unit(owner, kind, position, FACING));
                if let Some(point) = rally_point {
                    self.issue(response.other, MOVE, Goal::Point(point), Terms::NOW);
                }
                id::TRAIN_FINISH
            }
            Job::Research(kind) => {
                response.subject = kind;
                self.players.edit(owner, |player| player.research_by(kind, 1));
                id::RESEARCH_FINISH
            }
            Job::Upgrade(kind) => {
                let new = self.unit_type(kind);
                self.units.edit(handle, |unit| {
                    unit.abilities.retain(|ability| ability.permanent);
                    new.stats.abilities.iter().for_each(|&ability| _ = unit.add_ability(ability));
                    (unit.type_id, unit.classes, unit.kind) = (kind, new.stats.classes, new);
                });
                id::UPGRADE_FINISH
            }
        };
        self.refresh(handle);
        if let Some(next) = next {
            self.begin_job(handle, next);
        }
        self.publish_unit_event(events, response);
    }
}
