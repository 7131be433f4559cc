//! Making and finding frames, their family, their places and their events.

use super::NO_FILTER;
use crate::binding::natives;
use crate::handle as h;
use crate::ui::frames::{Frame, Pin, origin_frame};
use crate::world::World;
use crate::world::events::Detail;
use crate::world::signals::{Signal, frame_topic};
use glam::Vec2;

natives! {
    BlzLoadTOCFile BlzCreateFrame BlzCreateSimpleFrame BlzCreateFrameByType BlzDestroyFrame BlzGetOriginFrame
    BlzGetFrameByName BlzFrameGetName BlzHideOriginFrames BlzEnableUIAutoPosition BlzFrameSetParent
    BlzFrameGetParent BlzFrameGetChildrenCount BlzFrameGetChild BlzFrameSetLevel BlzFrameSetPoint
    BlzFrameSetAbsPoint BlzFrameClearAllPoints BlzFrameSetAllPoints BlzFrameSetSize BlzFrameSetScale
    BlzFrameGetWidth BlzFrameGetHeight BlzTriggerRegisterFrameEvent BlzFrameClick BlzGetTriggerFrame
    BlzGetTriggerFrameEvent BlzGetTriggerFrameValue BlzGetTriggerFrameText
}

/// What it costs to go through the stock frames.
const STOCK_STEPS: usize = 500;
/// A longer side is far off the screen.
const LONGEST_SIDE: f32 = 16.0;

pub(super) fn read<T: Default>(world: &World, frame: h::Frame, value: impl FnOnce(&Frame) -> T) -> T {
    world.interface.frames.get(frame).map(value).unwrap_or_default()
}

pub(super) fn edit(world: &mut World, frame: h::Frame, change: impl FnOnce(&mut Frame)) {
    world.interface.frames.edit().change(frame, change);
}

fn BlzLoadTOCFile(world: &mut World, path: String) -> bool {
    world.load_frame_definitions(&path)
}

fn BlzCreateFrame(world: &mut World, name: String, parent: h::Frame, level: i32, context: i32) -> h::Frame {
    let frame = world.make_frame(&name, parent, context);
    BlzFrameSetLevel(world, frame, level);
    frame
}

fn BlzCreateSimpleFrame(world: &mut World, name: String, parent: h::Frame, context: i32) -> h::Frame {
    world.make_frame(&name, parent, context)
}

fn BlzCreateFrameByType(
    world: &mut World,
    kind: String,
    name: String,
    parent: h::Frame,
    template: String,
    context: i32,
) -> h::Frame {
    world.make_frame_of_kind(&kind, &name, &template, parent, context)
}

fn siblings(world: &World, frame: h::Frame) -> usize {
    read(world, read(world, frame, |frame| frame.parent), |parent| parent.children.len())
}

fn BlzDestroyFrame(world: &mut World, frame: h::Frame) {
    world.spend(siblings(world, frame) / 4);
    world.interface.frames.edit().destroy(frame);
}

fn BlzGetOriginFrame(_: &mut World, kind: h::OriginFrame, index: i32) -> h::Frame {
    origin_frame(kind, index).unwrap_or_default()
}

fn BlzGetFrameByName(world: &mut World, name: String, context: i32) -> h::Frame {
    world.find_frame(&name, context)
}

fn BlzFrameGetName(world: &mut World, frame: h::Frame) -> String {
    read(world, frame, |frame| frame.name.to_string())
}

fn BlzHideOriginFrames(world: &mut World, hide: bool) {
    world.spend(STOCK_STEPS);
    world.interface.frames.edit().hide_console(hide);
}

/// Nothing here moves the stock frames later, so turning it off leaves them as they are.
fn BlzEnableUIAutoPosition(world: &mut World, on: bool) {
    if on {
        world.spend(STOCK_STEPS);
        world.interface.frames.edit().put_stock_frames_back();
    }
}

fn BlzFrameSetParent(world: &mut World, frame: h::Frame, parent: h::Frame) {
    world.spend(siblings(world, frame) / 4 + 8 * world.interface.frames.lineage(parent).count());
    world.interface.frames.edit().set_parent(frame, parent);
}

fn BlzFrameGetParent(world: &mut World, frame: h::Frame) -> h::Frame {
    read(world, frame, |frame| frame.parent)
}

fn BlzFrameGetChildrenCount(world: &mut World, frame: h::Frame) -> i32 {
    read(world, frame, |frame| frame.children.len() as i32)
}

fn BlzFrameGetChild(world: &mut World, frame: h::Frame, index: i32) -> h::Frame {
    read(world, frame, |frame| frame.children.get(index as usize).copied().unwrap_or_default())
}

fn BlzFrameSetLevel(world: &mut World, frame: h::Frame, level: i32) {
    edit(world, frame, |frame| frame.level = level);
}

/// The script numbers the nine points in reading order.
fn point(h::FramePoint(number): h::FramePoint) -> Option<Vec2> {
    (number < 9).then(|| Vec2::new((number % 3) as f32, (2 - number / 3) as f32) / 2.0)
}

fn BlzFrameSetPoint(
    world: &mut World,
    frame: h::Frame,
    own: h::FramePoint,
    target: h::Frame,
    theirs: h::FramePoint,
    x: f32,
    y: f32,
) {
    if let (Some(own), Some(theirs), Some(_)) =
        (point(own), point(theirs), world.interface.frames.get(target))
    {
        edit(world, frame, |frame| {
            frame.pin(Pin { own, target: Some(target), theirs, offset: Vec2::new(x, y) })
        });
    }
}

fn BlzFrameSetAbsPoint(world: &mut World, frame: h::Frame, own: h::FramePoint, x: f32, y: f32) {
    if let Some(own) = point(own) {
        edit(world, frame, |frame| {
            frame.pin(Pin { own, target: None, theirs: Vec2::ZERO, offset: Vec2::new(x, y) })
        });
    }
}

fn BlzFrameClearAllPoints(world: &mut World, frame: h::Frame) {
    edit(world, frame, |frame| (frame.pins, frame.rests_on_parent) = (Vec::new(), false));
}

fn BlzFrameSetAllPoints(world: &mut World, frame: h::Frame, target: h::Frame) {
    if world.interface.frames.get(target).is_some() {
        edit(world, frame, |frame| frame.cover(target));
    }
}

/// A text with 0 for a side takes that from its words.
fn BlzFrameSetSize(world: &mut World, frame: h::Frame, width: f32, height: f32) {
    edit(world, frame, |frame| {
        frame.style.size = [width, height].map(|side| (side > 0.0).then_some(side.min(LONGEST_SIDE)))
    });
}

fn BlzFrameSetScale(world: &mut World, frame: h::Frame, scale: f32) {
    edit(world, frame, |frame| frame.scale = scale);
}

fn BlzFrameGetWidth(world: &mut World, frame: h::Frame) -> f32 {
    world.frame_size(frame).x
}

fn BlzFrameGetHeight(world: &mut World, frame: h::Frame) -> f32 {
    world.frame_size(frame).y
}

fn BlzTriggerRegisterFrameEvent(
    world: &mut World,
    trigger: h::Trigger,
    frame: h::Frame,
    event: h::FrameEvent,
) -> h::Event {
    world.listen(trigger, frame_topic(event, frame), NO_FILTER, Detail::Always)
}

fn BlzFrameClick(world: &mut World, frame: h::Frame) {
    world.interface.frames.edit().click(frame, false).into_iter().for_each(|signal| world.send(signal));
}

fn heard(world: &World) -> (h::Frame, h::FrameEvent, f32, &str) {
    match world.context.response.signal.as_deref() {
        Some(Signal::Frame { frame, event, value, text }) => (*frame, *event, *value, text),
        _ => Default::default(),
    }
}

fn BlzGetTriggerFrame(world: &mut World) -> h::Frame {
    heard(world).0
}

fn BlzGetTriggerFrameEvent(world: &mut World) -> h::FrameEvent {
    heard(world).1
}

fn BlzGetTriggerFrameValue(world: &mut World) -> f32 {
    heard(world).2
}

fn BlzGetTriggerFrameText(world: &mut World) -> String {
    heard(world).3.into()
}
