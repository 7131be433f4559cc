//! What lies flat on the ground: images, splats and indicators.

use super::channel;
use crate::binding::natives;
use crate::handle as h;
use crate::world::World;
use crate::world::dressing::short;
use crate::world::marks::{Image, Splat};
use glam::Vec2;

natives! {
    CreateImage DestroyImage ShowImage SetImageConstantHeight SetImagePosition SetImageColor SetImageRender
    SetImageRenderAlways SetImageAboveWater SetImageType CreateUbersplat DestroyUbersplat ResetUbersplat
    FinishUbersplat ShowUbersplat SetUbersplatRender SetUbersplatRenderAlways AddIndicator
}

fn edit_image(world: &mut World, image: h::Image, change: impl FnOnce(&mut Image)) {
    world.dressing.images.entry(image).and_modify(change);
}

fn CreateImage(
    world: &mut World,
    file: String,
    width: f32,
    depth: f32,
    _height: f32,
    x: f32,
    y: f32,
    _z: f32,
    origin_x: f32,
    origin_y: f32,
    _origin_z: f32,
    layer: i32,
) -> h::Image {
    let image = Image {
        file: short(&file).into(),
        size: Vec2::new(width, depth),
        position: Vec2::new(x, y),
        origin: Vec2::new(origin_x, origin_y),
        color: [1.0; 4],
        layer,
        ..Image::default()
    };
    let handle = world.new_dressing_handle();
    world.dressing.images.insert(handle, image);
    handle
}

fn DestroyImage(world: &mut World, image: h::Image) {
    world.dressing.images.remove(&image);
}

fn ShowImage(world: &mut World, image: h::Image, show: bool) {
    edit_image(world, image, |image| image.showing.hidden = !show);
}

fn SetImageConstantHeight(world: &mut World, image: h::Image, constant: bool, height: f32) {
    edit_image(world, image, |image| image.height = constant.then_some(height));
}

fn SetImagePosition(world: &mut World, image: h::Image, x: f32, y: f32, _z: f32) {
    edit_image(world, image, |image| image.position = Vec2::new(x, y));
}

fn SetImageColor(world: &mut World, image: h::Image, red: i32, green: i32, blue: i32, alpha: i32) {
    edit_image(world, image, |image| image.color = [red, green, blue, alpha].map(channel));
}

fn SetImageRender(world: &mut World, image: h::Image, on: bool) {
    edit_image(world, image, |image| image.showing.render = on);
}

fn SetImageRenderAlways(world: &mut World, image: h::Image, on: bool) {
    edit_image(world, image, |image| image.showing.render_always = on);
}

fn SetImageAboveWater(world: &mut World, image: h::Image, above: bool, _takes_its_alpha: bool) {
    edit_image(world, image, |image| image.above_water = above);
}

fn SetImageType(world: &mut World, image: h::Image, layer: i32) {
    edit_image(world, image, |image| image.layer = layer);
}

fn edit_splat(world: &mut World, splat: h::Ubersplat, change: impl FnOnce(&mut Splat)) {
    world.dressing.splats.entry(splat).and_modify(change);
}

/// With its type's times unknown, a splat is there at once and stays until it is finished.
fn CreateUbersplat(
    world: &mut World,
    x: f32,
    y: f32,
    kind: String,
    red: i32,
    green: i32,
    blue: i32,
    alpha: i32,
    _paused: bool,
    _no_birth: bool,
) -> h::Ubersplat {
    let (position, color) = (Vec2::new(x, y), [red, green, blue, alpha].map(channel));
    let handle = world.new_dressing_handle();
    let splat = Splat { kind: short(&kind).into(), position, color, ..Splat::default() };
    world.dressing.splats.insert(handle, splat);
    handle
}

fn DestroyUbersplat(world: &mut World, splat: h::Ubersplat) {
    world.dressing.splats.remove(&splat);
}

fn ResetUbersplat(world: &mut World, splat: h::Ubersplat) {
    edit_splat(world, splat, |splat| splat.finished = None);
}

fn FinishUbersplat(world: &mut World, splat: h::Ubersplat) {
    let now = world.now;
    edit_splat(world, splat, |splat| splat.finished = splat.finished.or(Some(now)));
}

fn ShowUbersplat(world: &mut World, splat: h::Ubersplat, show: bool) {
    edit_splat(world, splat, |splat| splat.showing.hidden = !show);
}

fn SetUbersplatRender(world: &mut World, splat: h::Ubersplat, on: bool) {
    edit_splat(world, splat, |splat| splat.showing.render = on);
}

fn SetUbersplatRenderAlways(world: &mut World, splat: h::Ubersplat, on: bool) {
    edit_splat(world, splat, |splat| splat.showing.render_always = on);
}

/// As with `UnitAddIndicator`, it also tells who speaks a line that starts now.
fn AddIndicator(world: &mut World, widget: h::Widget, red: i32, green: i32, blue: i32, alpha: i32) {
    world.interface.indicated = (h::Unit(widget.0), world.now);
    world.indicate(widget, [red, green, blue, alpha].map(channel));
}
