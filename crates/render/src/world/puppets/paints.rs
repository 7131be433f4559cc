//! Puppets' textures on the device, and what stands in for those that are not at hand.

use super::pipelines::PuppetPipelines;
use crate::numbers::{byte, color, ease, scatter};
use crate::texels::Texels;
use glam::{Vec2, Vec3, Vec4};
use scene::puppet::{Mixing, Paint, PaintRole};
use scene::{Image, Store};
use std::collections::BTreeMap;

const LONGEST_SIDE: u32 = 1024;
/// Past this, the next frame starts afresh.
const BUDGET_BYTES: usize = 256 << 20;
const PATTERN_SIDE: u32 = 64;
/// Along a side of their pattern.
const LEAVES: f32 = 12.0;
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
    /// Nor this: pale, mottled and full of holes.
    Leaves,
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

/// By form and wrapping.
type Forms = BTreeMap<(Form, [bool; 2]), Option<wgpu::BindGroup>>;

pub struct Paints {
    assets: Store,
    /// By path.
    known: BTreeMap<String, Forms>,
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
            (Mixing::Add, _) if is_owners => (Form::Spot, 0.5),
            (Mixing::Add, _) | (Mixing::Blend, Surface::Card) => (Form::Spot, 0.8),
            (Mixing::CutOut, _) if paint.is_leafy => (Form::Leaves, 1.0),
            (_, Surface::Coated) => (Form::White, 1.0 - OWNER_SHOWING),
            _ => (Form::White, 1.0),
        };
        let color = if is_owners { owner } else { color(paint.stand_in) }.extend(opacity);
        Some(Dab {
            texture: self.texture(pipelines, "", form, [form == Form::Leaves; 2])?,
            color,
            is_stand_in: true,
        })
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
            Form::Spot => Texels::straight(&pattern(spot), longest),
            Form::Leaves => Texels::straight(&pattern(leaves), longest),
            _ => self.assets.image(path).and_then(|image| Texels::straight(&image, longest)),
        };
        let texture = texels.map(|mut texels| {
            match form {
                Form::Mask => texels.levels.iter_mut().for_each(|texel| texel[..3].fill(255)),
                Form::Brightness => {
                    for [red, green, blue, _] in &mut texels.levels {
                        [*red, *green, *blue] = [(*red).max(*green).max(*blue); 3];
                    }
                }
                _ => {}
            }
            self.bytes += size_of_val(&*texels.levels);
            pipelines.texture(&texels, wraps)
        });
        self.known.entry(path.to_owned()).or_default().insert((form, wraps), texture.clone());
        texture
    }
}

/// `texel` gives the brightness and the opacity at a point from 0 to 1.
fn pattern(texel: fn(Vec2) -> [f32; 2]) -> Image {
    let texels = (0..PATTERN_SIDE * PATTERN_SIDE).flat_map(|index| {
        let at = Vec2::new((index % PATTERN_SIDE) as f32, (index / PATTERN_SIDE) as f32);
        let [grey, opacity] = texel(at / (PATTERN_SIDE - 1) as f32).map(byte);
        [grey, grey, grey, opacity]
    });
    Image { name: String::new(), width: PATTERN_SIDE, height: PATTERN_SIDE, rgba: texels.collect() }
}

fn spot(at: Vec2) -> [f32; 2] {
    [1.0, ease(1.0, 0.0, (at * 2.0 - 1.0).length()).powf(1.5)]
}

/// Overlapping discs, scattered about a grid.
fn leaves(at: Vec2) -> [f32; 2] {
    let (at, around) = (at * LEAVES, [-1.0, 0.0, 1.0]);
    let cells = around.into_iter().flat_map(|x| around.map(|y| at.floor() + Vec2::new(x, y)));
    let mut discs = cells.map(|cell| (cell + 0.5, scatter(cell.x as u32, cell.y as u32)));
    let hit = discs.find(|(middle, chance)| at.distance(middle + chance.truncate() * 0.45) < 0.6);
    hit.map_or([0.85, 0.3], |(_, chance)| [0.85 + 0.15 * chance.z, 1.0])
}
