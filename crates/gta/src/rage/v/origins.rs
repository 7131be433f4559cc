//! Where the scene takes place, which changes with each of the scenes that it was joined from.

use super::script::{Script, time};
use crate::faults::{Report, fault, located};
use crate::numbers;
use crate::rage::{Origin, Staging};
use glam::{Affine3A, EulerRot, Quat};
use gta_files::Error;
use gta_files::cut_v::{Part, action};
use scene::{Severity, Time};

const GAMES_MOST_PARTS: usize = 40;
const MOST_PARTS: usize = 400;

/// Each with the time from which it holds. The times rise, and the first is zero.
pub struct Origins(Vec<(Time, Affine3A)>);

impl Origins {
    pub fn at(&self, time: Time) -> Affine3A {
        self.0[self.0.partition_point(|&(start, _)| start <= time) - 1].1
    }

    /// When one gives way to another.
    pub fn changes(&self) -> impl Iterator<Item = Time> {
        self.0.array_windows().filter(|[before, after]| before.1 != after.1).map(|[_, after]| after.0)
    }
}

pub fn origins(script: &Script, staging: &Staging, report: &mut Report) -> Result<Origins, Error> {
    let parts = parts(script);
    script.limit(parts.len(), MOST_PARTS, "joined scenes")?;
    if script.cut.parts.len() > GAMES_MOST_PARTS {
        let (file, count) = (script.file, script.cut.parts.len());
        let message = format!("{file} joins {count} scenes where GTA V has room for {GAMES_MOST_PARTS}");
        let finding =
            fault("limit-exceeded", Severity::Error, "joined scenes", message, "split the scene in two");
        report.note_for_audit([located(finding, file, 0)]);
    }
    let mut places: Vec<_> = parts.iter().map(|part| (time(part.start), place(part))).collect();
    let mut own = place(&script.cut.origin);
    for origin in &staging.origins {
        match origin.part {
            Some(index) if index < parts.len() => places[index].1 = moved(&parts[index], origin),
            Some(_) => {}
            None => {
                let shift = moved(&parts[0], origin) * place(&parts[0]).inverse();
                places.iter_mut().zip(&parts).for_each(|((_, to), part)| *to = shift * place(part));
                (places[0].1, own) = (moved(&parts[0], origin), shift * place(&script.cut.origin));
            }
        }
    }
    places.insert(0, (Time::ZERO, own));
    places.sort_by_key(|&(start, _)| start);
    Ok(Origins(places))
}

/// At least one. Where no list of joined scenes says, the events that load the scene do.
fn parts(script: &Script) -> Vec<Part> {
    if !script.cut.parts.is_empty() {
        return script.cut.parts.clone();
    }
    let loads = script.steps_of(&[action::LOAD_SCENE]).filter_map(|step| {
        let offset = step.given.position.filter(|&offset| offset != [0.0; 3])?;
        Some(Part { start: step.event.time, offset, angles: step.given.angles, ..Part::default() })
    });
    let loads: Vec<_> = loads.collect();
    if loads.is_empty() { vec![script.cut.origin.clone()] } else { loads }
}

fn place(part: &Part) -> Affine3A {
    let [heading, pitch, roll] = part.angles.map(|degrees| numbers::bounded(degrees).to_radians());
    Affine3A::from_rotation_translation(
        Quat::from_euler(EulerRot::ZXY, heading, pitch, roll),
        numbers::point(part.offset),
    )
}

fn moved(part: &Part, origin: &Origin) -> Affine3A {
    let [heading, pitch, roll] = part.angles;
    let angles = [origin.heading.unwrap_or(heading), pitch, roll];
    place(&Part { offset: origin.position.into(), angles, ..Part::default() })
}
