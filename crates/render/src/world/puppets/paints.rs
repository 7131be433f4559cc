//! Puppets' textures on the device, and what stands in for those that are not at hand.

use super::pipelines::PuppetPipelines;
use crate::numbers::{byte, color, ease};
use crate::world::Texels;
use glam::{Vec2, Vec3, Vec4};
use scene::puppet::{Mixing, Paint, PaintRole};
use scene::{Image, Store};
use std::collections::BTreeMap;

const LONGEST_SIDE: u32 = 1024;
/// Past this, the next frame starts afresh.
const BUDGET_BYTES: usize = 256 << 20;
const SPOT_SIDE: u32 = 32;
/// A missing coat lets this much of the owner's colour under it through.
const OWNER_SHOWING: f32 = 0.3;

/// What is made of an image.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Whole,
    /// Its brightness, as grey.
    Brightness,
    /// Its opacity, on white.
    Mask,
    /// Needs no image.
    White,
    /// Needs none either: white, and fading to its rim.
    Spot,
}

/// What a coat lies on, which decides how it is stood in for.
#[derive(Clone, Copy, PartialEq)]
pub enum Surface {
    Body,
    /// Another coat.
    Coated,
    /// A flat shape, whose outline only its texture gives.
    Card,
}

pub struct Dab {
    pub texture: wgpu::BindGroup,
    /// Multiplies it.
    pub color: Vec4,
    pub is_stand_in: bool,
}

pub struct Paints {
    assets: Store,
    /// By path, then by form and wrapping.
    known: BTreeMap<String, BTreeMap<(Form, [bool; 2]), Option<wgpu::BindGroup>>>,
    bytes: usize,
}

impl Paints {
    pub fn new(assets: Store) -> Paints {
        Paints { assets, known: BTreeMap::new(), bytes: 0 }
    }

    pub fn trim(&mut self) {
        if self.bytes > BUDGET_BYTES {
            (self.known, self.bytes) = (BTreeMap::new(), 0);
        }
    }

    /// `path` is the paint's, or what replaces that. Nothing if the coat is better left out.
    pub fn dab(
        &mut self,
        pipelines: &PuppetPipelines,
        (paint, path): (&Paint, &str),
        (mixing, surface): (Mixing, Surface),
        owner: Vec3,
    ) -> Option<Dab> {
        let is_owners = matches!(paint.role, PaintRole::Owner | PaintRole::OwnerGlow);
        let form = match paint.role {
            _ if mixing == Mixing::Stain => Form::Mask,
            PaintRole::OwnerGlow => Form::Brightness,
            PaintRole::Owner if path.is_empty() => Form::White,
            _ => Form::Whole,
        };
        if let Some(texture) = self.texture(pipelines, path, form, paint.wraps) {
            return Some(Dab {
                texture,
                color: if is_owners { owner.extend(1.0) } else { Vec4::ONE },
                is_stand_in: false,
            });
        }
        let (form, opacity) = match (mixing, surface) {
            (Mixing::Multiply | Mixing::MultiplyTwice | Mixing::Stain, _)
            | (Mixing::Add, Surface::Coated) => return None,
            (Mixing::Add, _) | (Mixing::Blend, Surface::Card) => (Form::Spot, 0.8),
            (_, Surface::Coated) => (Form::White, 1.0 - OWNER_SHOWING),
            _ => (Form::White, 1.0),
        };
        let color = if is_owners { owner } else { color(paint.stand_in) }.extend(opacity);
        Some(Dab { texture: self.texture(pipelines, "", form, [false; 2])?, color, is_stand_in: true })
    }

    fn texture(
        &mut self,
        pipelines: &PuppetPipelines,
        path: &str,
        form: Form,
        wraps: [bool; 2],
    ) -> Option<wgpu::BindGroup> {
        if let Some(known) = self.known.get(path).and_then(|forms| forms.get(&(form, wraps))) {
            return known.clone();
        }
        let longest = LONGEST_SIDE.min(pipelines.gpu.longest_side());
        let texels = match form {
            Form::White => Some(Texels::white()),
            Form::Spot => Texels::straight(&spot(), longest),
            _ => self.assets.image(path).and_then(|image| Texels::straight(&image, longest)),
        };
        let texture = texels.map(|mut texels| {
            for [red, green, blue, _] in
                texels.levels.iter_mut().filter(|_| matches!(form, Form::Brightness | Form::Mask))
            {
                [*red, *green, *blue] =
                    [if form == Form::Mask { 255 } else { (*red).max(*green).max(*blue) }; 3];
            }
            self.bytes += size_of_val(&*texels.levels);
            pipelines.texture(&texels, wraps)
        });
        self.known.entry(path.to_owned()).or_default().insert((form, wraps), texture.clone());
        texture
    }
}

fn spot() -> Image {
    let texels = (0..SPOT_SIDE * SPOT_SIDE).flat_map(|index| {
        let at = Vec2::new((index % SPOT_SIDE) as f32, (index / SPOT_SIDE) as f32) / (SPOT_SIDE - 1) as f32;
        [255, 255, 255, byte(ease(1.0, 0.0, (at * 2.0 - 1.0).length()).powf(1.5))]
    });
    Image { name: String::new(), width: SPOT_SIDE, height: SPOT_SIDE, rgba: texels.collect() }
}
