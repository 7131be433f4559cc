use super::{bounded, channel};
use crate::binding::natives;
use crate::handle as h;
use crate::world::World;
use crate::world::effects::Place;
use crate::world::text_tags::TextTag;
use glam::{Vec2, Vec3};

natives! {
    CreateTextTag DestroyTextTag SetTextTagText SetTextTagPos SetTextTagPosUnit SetTextTagColor
    SetTextTagVelocity SetTextTagVisibility SetTextTagSuspended SetTextTagPermanent SetTextTagAge
    SetTextTagLifespan SetTextTagFadepoint
}

/// In bytes, so that a hundred tags still make a small frame.
const LONGEST_TEXT: usize = 1024;

fn edit(world: &mut World, tag: h::TextTag, change: impl FnOnce(&mut TextTag)) {
    world.text_tag(tag).map(change);
}

fn CreateTextTag(world: &mut World) -> h::TextTag {
    world.create_text_tag()
}

fn DestroyTextTag(world: &mut World, tag: h::TextTag) {
    world.dressing.text_tags.remove(&tag);
}

fn SetTextTagText(world: &mut World, tag: h::TextTag, text: String, height: f32) {
    let text = world.level.map.strings.resolve(&text);
    let text = crate::markup::parse(&text[..text.floor_char_boundary(LONGEST_TEXT)]);
    edit(world, tag, |tag| (tag.text, tag.height) = (text, bounded(height)));
}

fn SetTextTagPos(world: &mut World, tag: h::TextTag, x: f32, y: f32, above: f32) {
    let position = world.on_ground(Vec2::new(x, y)) + Vec3::Z * above;
    edit(world, tag, |tag| tag.position = position);
}

/// Over the unit's head. It does not follow the unit.
fn SetTextTagPosUnit(world: &mut World, tag: h::TextTag, unit: h::Unit, above: f32) {
    if let Some(head) = world.locate(Place::On(h::Widget(unit.0), Vec3::Z)) {
        edit(world, tag, |tag| tag.position = head + Vec3::Z * above);
    }
}

fn SetTextTagColor(world: &mut World, tag: h::TextTag, red: i32, green: i32, blue: i32, alpha: i32) {
    edit(world, tag, |tag| tag.color = [red, green, blue, alpha].map(channel));
}

fn SetTextTagVelocity(world: &mut World, tag: h::TextTag, x: f32, y: f32) {
    let now = world.now;
    edit(world, tag, |tag| tag.steer(now, |tag| tag.velocity = Vec2::new(x, y).map(bounded)));
}

fn SetTextTagVisibility(world: &mut World, tag: h::TextTag, visible: bool) {
    edit(world, tag, |tag| tag.visible = visible);
}

fn SetTextTagSuspended(world: &mut World, tag: h::TextTag, suspended: bool) {
    let now = world.now;
    edit(world, tag, |tag| tag.age.set_rate(f32::from(!suspended), now));
}

fn SetTextTagPermanent(world: &mut World, tag: h::TextTag, permanent: bool) {
    edit(world, tag, |tag| tag.permanent = permanent);
}

fn SetTextTagAge(world: &mut World, tag: h::TextTag, age: f32) {
    let now = world.now;
    edit(world, tag, |tag| tag.steer(now, |tag| tag.age.set(bounded(age).into(), now)));
}

fn SetTextTagLifespan(world: &mut World, tag: h::TextTag, seconds: f32) {
    edit(world, tag, |tag| tag.lifespan = seconds);
}

fn SetTextTagFadepoint(world: &mut World, tag: h::TextTag, seconds: f32) {
    edit(world, tag, |tag| tag.fadepoint = seconds);
}
