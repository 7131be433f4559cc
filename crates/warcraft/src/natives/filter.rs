//! The tinted sheet over the world that fades are made with.

use super::{bounded, channel};
use crate::binding::natives;
use crate::handle as h;
use crate::tween::{Tween, span};
use crate::world::World;
use crate::world::interface::Filter;
use glam::Vec4;
use scene::{Blend, EventKind, Mask};
use std::time::Duration;
use warcraft_files::Texture;

natives! {
    SetCineFilterTexture SetCineFilterBlendMode SetCineFilterStartColor SetCineFilterEndColor
    SetCineFilterDuration DisplayCineFilter IsCineFilterDisplayed SetCineFilterStartUV SetCineFilterEndUV
    SetCineFilterTexMapFlags
}

fn SetCineFilterTexture(world: &mut World, texture: String) {
    world.interface.filter_draft.texture = texture;
}

fn SetCineFilterBlendMode(world: &mut World, blend: h::BlendMode) {
    world.interface.filter_draft.blend = blend;
}

fn SetCineFilterStartColor(world: &mut World, red: i32, green: i32, blue: i32, alpha: i32) {
    world.interface.filter_draft.from = [red, green, blue, alpha].map(channel).into();
}

fn SetCineFilterEndColor(world: &mut World, red: i32, green: i32, blue: i32, alpha: i32) {
    world.interface.filter_draft.to = [red, green, blue, alpha].map(channel).into();
}

fn SetCineFilterStartUV(world: &mut World, min_u: f32, min_v: f32, max_u: f32, max_v: f32) {
    world.interface.filter_draft.parts[0] = Some(Vec4::new(min_u, min_v, max_u, max_v).map(bounded));
}

fn SetCineFilterEndUV(world: &mut World, min_u: f32, min_v: f32, max_u: f32, max_v: f32) {
    world.interface.filter_draft.parts[1] = Some(Vec4::new(min_u, min_v, max_u, max_v).map(bounded));
}

fn SetCineFilterTexMapFlags(world: &mut World, flags: h::TexMapFlags) {
    world.interface.filter_draft.wraps = [1, 2].map(|bit| flags.0 & bit != 0);
}

fn SetCineFilterDuration(world: &mut World, seconds: f32) {
    world.interface.filter_draft.duration = span(seconds);
}

fn DisplayCineFilter(world: &mut World, show: bool) {
    let filter = show.then(|| drafted(world));
    let before = world.interface.filter.value.as_ref().map(|filter| filter.color.at(world.now));
    let fade = match (&filter, before) {
        (Some(filter), _) => {
            Some((filter.color.at(world.now), filter.color.goal(), world.interface.filter_draft.duration))
        }
        (None, Some(before)) if before.w > 0.0 => Some((before, before.with_w(0.0), Duration::ZERO)),
        (None, _) => None,
    };
    world.interface.filter = world.tracked(filter);
    if let Some((from, to, duration)) = fade.filter(|_| !world.hurried) {
        world.emit(EventKind::Fade { from: from.into(), to: to.into(), duration });
    }
}

fn IsCineFilterDisplayed(world: &mut World) -> bool {
    world.interface.filter.value.is_some()
}

fn drafted(world: &mut World) -> Filter {
    let draft = world.interface.filter_draft.clone();
    let path = draft.texture.to_lowercase();
    let name = path.rsplit(['\\', '/']).next().and_then(|file| file.split('.').next());
    let (mask, texel) = match name.unwrap_or_default() {
        "white_mask" => (Mask::Flat, Vec4::ONE),
        "black_mask" => (Mask::Flat, Vec4::W),
        "dreamfilter_mask" => (Mask::Vignette, Vec4::ONE),
        _ => {
            if world.level.map.files.alike(&draft.texture, &Texture::EXTENSIONS).is_empty() {
                world.note_gap("filter textures that are not at hand, other than the flat and dream masks");
            }
            (Mask::Unknown, Vec4::ONE)
        }
    };
    // By the script's `BLEND_MODE_` constants.
    let blend = match draft.blend.0 {
        0 if mask != Mask::Flat => Blend::Replace,
        1 if mask != Mask::Flat => Blend::Key,
        3 => Blend::Add,
        4 => Blend::Multiply,
        5 => Blend::MultiplyTwice,
        _ => Blend::Alpha,
    };
    let color = Tween::new(draft.from * texel, draft.to * texel, world.now, draft.duration);
    let [first, last] = draft.parts.map(|part| part.unwrap_or(Vec4::new(0.0, 0.0, 1.0, 1.0)));
    let part = Tween::new(first, last, world.now, draft.duration);
    Filter { texture: draft.texture, blend, mask, color, part, wraps: draft.wraps }
}
