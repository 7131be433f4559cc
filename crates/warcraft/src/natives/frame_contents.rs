//! What a frame shows: its text, its art and its value.

use super::frames::{edit, read};
use crate::binding::natives;
use crate::handle as h;
use crate::markup::rgb;
use crate::ui::frames::event;
use crate::ui::{Kind, rgba};
use crate::world::World;
use crate::world::dressing::short;
use crate::world::signals::Signal;
use std::sync::Arc;

natives! {
    BlzFrameSetVisible BlzFrameIsVisible BlzFrameSetEnable BlzFrameGetEnable BlzFrameSetAlpha BlzFrameGetAlpha
    BlzFrameSetTooltip BlzFrameSetText BlzFrameGetText BlzFrameAddText BlzFrameSetTextSizeLimit
    BlzFrameGetTextSizeLimit BlzFrameSetTextColor BlzFrameSetFont BlzFrameSetTextAlignment BlzFrameSetTexture
    BlzFrameSetVertexColor BlzFrameSetValue BlzFrameGetValue BlzFrameSetMinMaxValue BlzFrameSetStepSize
    BlzFrameSetModel BlzConvertColor
}

/// In bytes. A text that is added to loses its oldest lines.
const LONGEST_TEXT: usize = 4096;

fn BlzFrameSetVisible(world: &mut World, frame: h::Frame, visible: bool) {
    edit(world, frame, |frame| frame.hidden = !visible);
}

fn BlzFrameIsVisible(world: &mut World, frame: h::Frame) -> bool {
    world.interface.frames.is_visible(frame, world.interface.hidden.value)
}

fn BlzFrameSetEnable(world: &mut World, frame: h::Frame, enabled: bool) {
    edit(world, frame, |frame| frame.disabled = !enabled);
}

fn BlzFrameGetEnable(world: &mut World, frame: h::Frame) -> bool {
    read(world, frame, |frame| !frame.disabled)
}

fn BlzFrameSetAlpha(world: &mut World, frame: h::Frame, alpha: i32) {
    edit(world, frame, |frame| frame.alpha = alpha.clamp(0, 255) as u8);
}

fn BlzFrameGetAlpha(world: &mut World, frame: h::Frame) -> i32 {
    read(world, frame, |frame| frame.alpha.into())
}

/// A world never learns where the pointer rests, so a tooltip stays out of sight.
fn BlzFrameSetTooltip(world: &mut World, _owner: h::Frame, tooltip: h::Frame) {
    edit(world, tooltip, |tooltip| tooltip.dormant = true);
}

fn BlzFrameSetText(world: &mut World, frame: h::Frame, mut text: String) {
    let limit = read(world, frame, |it| (it.kind == Kind::EditBox).then_some(it.text_limit as usize));
    if let Some(limit) = limit {
        text = text.chars().take(limit).collect();
        if text != BlzFrameGetText(world, frame) {
            world.send(Signal::Frame {
                frame,
                event: event::TEXT_CHANGED,
                value: 0.0,
                text: text.as_str().into(),
            });
        }
    }
    edit(world, world.interface.frames.label_of(frame), |label| label.text = text.into());
}

fn BlzFrameGetText(world: &mut World, frame: h::Frame) -> String {
    let label = world.interface.frames.label_of(frame);
    read(world, label, |label| world.level.map.strings.resolve(&label.text).to_owned())
}

fn BlzFrameAddText(world: &mut World, frame: h::Frame, line: String) {
    let (before, line) = (BlzFrameGetText(world, frame), world.level.map.strings.resolve(&line));
    let text = if before.is_empty() { line.into() } else { format!("{before}\n{line}") };
    world.spend(text.len() / 16);
    let start = text.ceil_char_boundary(text.len().saturating_sub(LONGEST_TEXT));
    BlzFrameSetText(world, frame, text[start..].into());
}

fn BlzFrameSetTextSizeLimit(world: &mut World, frame: h::Frame, letters: i32) {
    edit(world, frame, |frame| frame.text_limit = letters);
}

fn BlzFrameGetTextSizeLimit(world: &mut World, frame: h::Frame) -> i32 {
    read(world, frame, |frame| frame.text_limit)
}

fn BlzFrameSetTextColor(world: &mut World, frame: h::Frame, color: i32) {
    edit(world, world.interface.frames.label_of(frame), |label| {
        label.style.color = Some(rgb(color.cast_unsigned()))
    });
}

fn BlzFrameSetFont(world: &mut World, frame: h::Frame, _file: jass::Str, height: f32, _flags: i32) {
    edit(world, world.interface.frames.label_of(frame), |label| {
        label.style.font_size = (height > 0.0).then_some(height.min(1.0))
    });
}

/// Each constant tells its own axis, and scripts often swap the two.
fn BlzFrameSetTextAlignment(world: &mut World, frame: h::Frame, down: h::TextAlign, across: h::TextAlign) {
    edit(world, world.interface.frames.label_of(frame), |label| {
        for h::TextAlign(number) in [down, across] {
            match number {
                0..3 => label.style.align[1] = Some(1.0 - number as f32 / 2.0),
                3..6 => label.style.align[0] = Some((number - 3) as f32 / 2.0),
                _ => {}
            }
        }
    });
}

fn art(path: &str) -> Option<String> {
    (!path.is_empty()).then(|| short(path).into())
}

fn BlzFrameSetTexture(world: &mut World, frame: h::Frame, path: String, _flags: i32, _blend: bool) {
    edit(world, frame, |frame| (frame.style.background, frame.style.edge) = (art(&path), None));
}

/// An outline stands in for the model, and a bar keeps its gauge.
fn BlzFrameSetModel(world: &mut World, frame: h::Frame, path: String, _camera: i32) {
    world.note_gap("models in frames, which are drawn as outlines");
    edit(world, frame, |frame| {
        if matches!(frame.kind, Kind::Group | Kind::Plate) {
            (frame.kind, frame.style.edge) = (Kind::Plate, art(&path));
        }
    });
}

fn BlzFrameSetVertexColor(world: &mut World, frame: h::Frame, color: i32) {
    edit(world, frame, |frame| frame.tint = rgba(color.cast_unsigned()));
}

fn BlzFrameSetValue(world: &mut World, handle: h::Frame, value: f32) {
    let Some(frame) = world.interface.frames.edit().get_mut(handle) else { return };
    let [least, greatest] = frame.range();
    let step = frame.style.step.filter(|&step| step > 0.0 && frame.kind == Kind::Slider);
    let value =
        step.map_or(value, |step| least + ((value - least) / step).round() * step).min(greatest).max(least);
    if std::mem::replace(&mut frame.value, value) != value && frame.kind == Kind::Slider {
        world.send(Signal::Frame { frame: handle, event: event::VALUE_CHANGED, value, text: Arc::default() });
    }
}

fn BlzFrameGetValue(world: &mut World, frame: h::Frame) -> f32 {
    read(world, frame, |frame| frame.value)
}

fn BlzFrameSetMinMaxValue(world: &mut World, frame: h::Frame, least: f32, greatest: f32) {
    edit(world, frame, |frame| {
        frame.style.range = [Some(least), Some(greatest)];
        frame.value = frame.value.min(greatest).max(least);
    });
}

fn BlzFrameSetStepSize(world: &mut World, frame: h::Frame, step: f32) {
    edit(world, frame, |frame| frame.style.step = Some(step));
}

fn BlzConvertColor(_: &mut World, alpha: i32, red: i32, green: i32, blue: i32) -> i32 {
    i32::from_be_bytes([alpha, red, green, blue].map(|channel| channel as u8))
}
