//! One row to its data.

use super::tokens::{HEADER, shape};
use super::*;
use crate::rows::{fields, float};
use std::str::FromStr;

/// A day. It keeps sums of durations far from overflowing.
const LONGEST_MS: f64 = 86_400_000.0;

impl Part {
    /// Adds a row of a tag that belongs to a part, or says what is wrong with it.
    pub(super) fn add(&mut self, tag: &str, text: &str, line: Line) -> Result<(), String> {
        let named = |name: &str| Name { name: name.into(), line };
        match (tag, &fields(text).collect::<Vec<_>>()[..]) {
            (HEADER, frames) => {
                self.frames.extend(frames.iter().map(|frame| whole(frame)).collect::<Result<Vec<i32>, _>>()?);
            }
            ("FLAGS", flags) => self.flags.extend(flags.iter().map(|flag| named(flag))),
            ("MISSION_TEXT_NAME", [name]) => self.text_table = Some(named(name)),
            ("TEXT", &[start, length, label]) => self.texts.push(TextRow {
                start_ms: milliseconds(start)?,
                length_ms: milliseconds(length)?,
                label: label.into(),
                line,
            }),
            ("DRAW_DISTANCE", [time, ignored, far, near @ ..]) if near.len() < 2 => {
                self.draw_distances.push(DrawDistance {
                    time_ms: milliseconds(time)?,
                    ignored: whole(ignored)?,
                    far: float(far)?,
                    near: optional(near, float)?.unwrap_or(USUAL_NEAR),
                    line,
                });
            }
            ("CAMCORDER", [start, end]) => {
                self.camcorder.push(CamcorderRow {
                    start_ms: milliseconds(start)?,
                    end_ms: milliseconds(end)?,
                    line,
                });
            }
            ("BLOCKING_BOUNDS", [corners @ .., height]) if corners.len() == 12 => {
                let corner = |index: usize| each(&corners[index * 3..], float);
                let corners = [corner(0)?, corner(1)?, corner(2)?, corner(3)?];
                self.blocking_bounds.push(Bounds { corners, height: float(height)?, line });
            }
            ("PLAYER_START", point @ [_, _, _]) => self.player_start = Some(each(point, float)?),
            ("VARIATION", numbers @ [_, _, _, _, time @ ..]) if time.len() < 2 => {
                let [model, component, drawable, texture] = each(numbers, whole)?;
                let time_ms = optional(time, milliseconds)?.unwrap_or(0);
                self.variations.push(Variation { model, component, drawable, texture, time_ms, line });
            }
            ("PROPS", numbers @ [_, _, _]) => {
                let [model, prop, anchor] = each(numbers, whole)?;
                self.props.push(Prop { model, prop, anchor, line });
            }
            ("MAX_PEDS", [count]) => self.max_peds = Some(whole(count)?),
            ("MAX_CARS", [count]) => self.max_cars = Some(whole(count)?),
            ("TIMECYCLE_MODIFIER_NAME", [name]) => self.timecycle_modifier = Some(named(name)),
            ("FIXUP", row) if matches!(row.len(), 4 | 5) => self.fixups.push(map_object(row, line)?),
            ("EXTRA_ROOM", _) => self.extra_rooms.push(text.into()),
            _ => return Err(misfit(tag, text)),
        }
        Ok(())
    }
}

impl Section {
    /// Adds a row of a tag that belongs to a section, or says what is wrong with it.
    pub(super) fn add(&mut self, tag: &str, text: &str, line: Line) -> Result<(), String> {
        let named = |name: &str| Name { name: name.into(), line };
        match (tag, &fields(text).collect::<Vec<_>>()[..]) {
            ("MODELS", &[number, model, clip, ref rest @ ..]) if rest.len() < 3 => {
                self.models.push(ModelRow {
                    number: whole(number)?,
                    model: model.into(),
                    clip: clip.into(),
                    face_clip: rest.first().map(|&clip| clip.into()),
                    unknown: optional(rest.get(1..).unwrap_or_default(), whole)?,
                    line,
                })
            }
            ("COMPRESSION", _) => self.compression.push(text.into()),
            ("LIGHTS", [clip]) => self.lights.push(named(clip)),
            ("EFFECTS", &[name, model, bone, start, end, ref rest @ ..]) if matches!(rest.len(), 6 | 7) => {
                self.effects.push(EffectRow {
                    name: name.into(),
                    model: whole(model)?,
                    bone: whole(bone)?,
                    start_ms: milliseconds(start)?,
                    end_ms: milliseconds(end)?,
                    position: each(rest, float)?,
                    rotation: each(&rest[3..], float)?,
                    unknown: optional(&rest[6..], float)?.unwrap_or(0.0),
                    line,
                });
            }
            ("VEHICLE_DETAILS", numbers) if matches!(numbers.len(), 6 | 7) => {
                let [model, colors @ .., dirt] = each::<_, 6>(numbers, whole)?;
                let livery = optional(&numbers[6..], whole)?;
                self.vehicle_details.push(VehicleDetails { model, colors, dirt, livery, line });
            }
            ("VEHICLE_REMOVAL", [model, bone]) => {
                self.vehicle_removals.push(VehicleRemoval { model: whole(model)?, bone: whole(bone)?, line });
            }
            ("ORIENT", [degrees]) => self.orient = Some(float(degrees)?),
            ("TIME", _) => self.time.push(text.into()),
            ("OFFSET", point @ [_, _, _]) => self.offset = Some(each(point, float)?),
            ("DURATION", [length]) => self.duration_ms = Some(duration(length)?),
            ("AUDIO", [name]) => self.audio = Some(named(name)),
            ("ANIM", [name]) => self.anim = Some(named(name)),
            ("ANIMRANGE", &[range, on, first, last])
                if range.eq_ignore_ascii_case("range") && on.eq_ignore_ascii_case("on") =>
            {
                self.anim_range = Some([float(first)?, float(last)?]);
            }
            ("CAMERA", [clip]) => self.camera = Some(named(clip)),
            ("REMOVE", row) if matches!(row.len(), 4 | 5) => self.removals.push(map_object(row, line)?),
            _ => return Err(misfit(tag, text)),
        }
        Ok(())
    }
}

fn misfit(tag: &str, text: &str) -> String {
    format!("[{tag}] expects `{}`, but found {:?}", shape(tag).unwrap_or_default(), clipped(text))
}

fn clipped(text: &str) -> &str {
    &text[..text.floor_char_boundary(160)]
}

fn map_object(row: &[&str], line: Line) -> Result<MapObject, String> {
    Ok(MapObject {
        position: each(row, float)?,
        model: row[3].into(),
        radius: optional(&row[4..], float)?,
        line,
    })
}

type Read<T> = fn(&str) -> Result<T, String>;

/// The first `N` fields.
fn each<T: Copy + Default, const N: usize>(fields: &[&str], read: Read<T>) -> Result<[T; N], String> {
    let mut values = [T::default(); N];
    for (value, field) in values.iter_mut().zip(fields) {
        *value = read(field)?;
    }
    Ok(values)
}

fn optional<T>(fields: &[&str], read: Read<T>) -> Result<Option<T>, String> {
    fields.first().map(|field| read(field)).transpose()
}

fn whole<T: FromStr>(field: &str) -> Result<T, String> {
    field.parse().map_err(|_| format!("{:?} is not a whole number in range", clipped(field)))
}

fn duration(field: &str) -> Result<f64, String> {
    let length = field.parse().ok().filter(|length| (0.0..=LONGEST_MS).contains(length));
    length
        .ok_or_else(|| format!("{:?} is not a number of milliseconds from 0 to {LONGEST_MS}", clipped(field)))
}

fn milliseconds(field: &str) -> Result<u32, String> {
    duration(field).map(|time| time.round() as u32)
}
