//! Turns players into draws, coat by coat.

use super::casting::Player;
use super::paints::{Dab, Paints, Surface};
use super::pipelines::{Instance, MOST_JOINTS, Output, PuppetPipelines, Style, flag};
use super::show::{Draw, Pass, Shape, Show};
use super::sprites::Sprites;
use super::{particles, ribbons};
use crate::numbers::rows;
use crate::world::pools::Pool;
use crate::world::view::View;
use glam::{Affine3A, Mat3A, Vec3, Vec4};
use scene::puppet::pose::{self, Stance, split};
use scene::puppet::{Coat, Material, Mixing, Moment, Motion, PaintRole};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

/// What is less opaque than this cannot be seen, and what is within this of opaque is so.
const FAINT: f32 = 0.004;
/// Past this many coats in a picture, further models are left out.
const MOST_DRAWS: usize = 100_000;
/// A mesh of no more triangles is a card.
const CARD_TRIANGLES: usize = 8;

pub struct Batch<'p, 'a> {
    pipelines: &'p PuppetPipelines,
    paints: &'a mut Paints,
    eye: Vec3,
    /// As a [`Stance`]'s, in the world.
    viewer: Mat3A,
    /// The skins that show, for each model and moment that does not depend on who plays it.
    poses: BTreeMap<(usize, [i32; 2], u32), Rc<[Posed]>>,
    joints: Vec<[[f32; 4]; 3]>,
    sprites: Sprites,
    draws: Vec<Draw>,
    pub pools: Vec<Pool>,
}

struct Posed {
    skin: usize,
    color: Vec4,
    joints: Joints,
}

#[derive(Clone, Copy)]
enum Joints {
    /// The whole skin follows this one.
    Only(Affine3A),
    /// Where the skin's begin among the frame's.
    From(u32),
}

/// Something to put coats on.
struct Piece {
    shape: Shape,
    surface: Surface,
    /// To offsets from the eye.
    placement: Affine3A,
    first_joint: Option<u32>,
    color: Vec4,
    priority: i32,
}

impl<'p, 'a> Batch<'p, 'a> {
    pub fn new(pipelines: &'p PuppetPipelines, paints: &'a mut Paints, view: &View) -> Batch<'p, 'a> {
        let [right, up] = [view.rays[1], view.rays[2]].map(|ray| ray.normalize_or_zero().into());
        Batch {
            pipelines,
            paints,
            eye: view.eye,
            viewer: Mat3A::from_cols((-view.forward).into(), right, up),
            poses: BTreeMap::new(),
            joints: Vec::new(),
            sprites: Sprites::default(),
            draws: Vec::new(),
            pools: Vec::new(),
        }
    }

    pub fn finish(self) -> Show<'p> {
        Show::new(self.pipelines, self.draws, self.joints, &self.sprites, self.pools)
    }

    /// Says whether any of it is solid.
    pub fn add(&mut self, player: &Player) -> bool {
        let first = self.draws.len();
        if player.tint.w <= FAINT || !player.placement.is_finite() || first >= MOST_DRAWS {
            return false;
        }
        let Some(stance) = player.stance() else {
            // Its last particles outlive it.
            self.add_particles(player, Moment::default());
            return false;
        };
        let (puppet, moment) = (&player.rig.puppet, stance.moment);
        let placement = Affine3A::from_translation(-self.eye) * player.placement;
        for posed in self.pose(player, stance).iter() {
            let (skin, gpu) = (&puppet.skins[posed.skin], &self.pipelines.gpu);
            let material = &puppet.materials[skin.material];
            let (placement, first_joint) = match posed.joints {
                Joints::Only(joint) => (placement * joint, None),
                Joints::From(first) => (placement, Some(first)),
            };
            let piece = Piece {
                shape: Shape::Mesh(player.rig.triangles(gpu, posed.skin)),
                surface: if skin.triangles.len() <= CARD_TRIANGLES { Surface::Card } else { Surface::Body },
                placement,
                first_joint,
                color: posed.color * player.tint,
                priority: material.priority,
            };
            self.coat(player, piece, material, moment);
        }
        self.add_particles(player, moment);
        self.add_ribbons(player, moment);
        self.draws[first..].iter().any(|draw| draw.style.writes_depth)
    }

    fn pose(&mut self, player: &Player, mut stance: Stance) -> Rc<[Posed]> {
        let (rig, moment) = (&player.rig, stance.moment);
        let key = (Arc::as_ptr(rig).addr(), moment.span, moment.into.to_bits());
        let is_shared = !rig.has_billboards && stance.fading.is_none() && stance.gaze.is_none();
        if let Some(known) = self.poses.get(&key).filter(|_| is_shared) {
            return known.clone();
        }
        stance.viewer = Some(split(player.placement.matrix3).0.transpose() * self.viewer);
        let bones = stance.bones(&rig.puppet);
        let skins =
            rig.puppet.skins.iter().zip(&rig.meshes).enumerate().filter_map(|(index, (skin, mesh))| {
                let color =
                    skin.color.at(moment).extend(skin.opacity.at(moment)).clamp(Vec4::ZERO, Vec4::ONE);
                if color.w <= FAINT
                    || skin.triangles.is_empty()
                    || self.joints.len() + skin.joints.len() > MOST_JOINTS
                {
                    return None;
                }
                let joints = match mesh.only_joint {
                    Some(only) => Joints::Only(pose::joint(&bones, &skin.joints[only])),
                    None => {
                        let first = self.joints.len() as u32;
                        self.joints.extend(skin.joints.iter().map(|mix| rows(pose::joint(&bones, mix))));
                        Joints::From(first)
                    }
                };
                Some(Posed { skin: index, color, joints })
            });
        let posed: Rc<[Posed]> = skins.collect();
        if is_shared {
            self.poses.insert(key, posed.clone());
        }
        posed
    }

    fn add_particles(&mut self, player: &Player, moment: Moment) {
        for (index, emitter) in player.rig.puppet.emitters.iter().enumerate() {
            if self.sprites.is_full() {
                return;
            }
            let alive = particles::particles(player, index);
            let dab = (!alive.is_empty()).then(|| self.dab(player, &emitter.coat, Surface::Card, moment));
            let Some(mut dab) = dab.flatten() else { continue };
            let (grid, eye, viewer) =
                (if dab.is_stand_in { [1, 1] } else { emitter.grid }, self.eye, self.viewer);
            // Particles mostly have colours of their own, on a pale texture.
            if dab.is_stand_in && emitter.colors.iter().any(|it| it.truncate().min_element() < 0.9) {
                dab.color = dab.color.lerp(Vec3::ONE.extend(dab.color.w), 0.7);
            }
            let indices = self.sprites.added_by(|sprites| {
                alive.iter().for_each(|it| particles::draw(emitter, it, grid, eye, viewer, sprites));
            });
            let piece = Piece::of_sprites(indices, Vec3::ONE.extend(player.tint.w), emitter.priority);
            self.push(player, &piece, (&emitter.coat, dab), Pass::Translucent, moment);
        }
    }

    fn add_ribbons(&mut self, player: &Player, moment: Moment) {
        let (puppet, eye) = (&player.rig.puppet, self.eye);
        for ribbon in &puppet.ribbons {
            if self.sprites.is_full() {
                return;
            }
            let indices =
                self.sprites.added_by(|sprites| ribbons::draw(player, ribbon, moment, eye, sprites));
            let (material, opacity) =
                (&puppet.materials[ribbon.material], ribbon.opacity.at(moment) * player.tint.w);
            if !indices.is_empty() {
                let color = ribbon.color.at(moment).extend(opacity).clamp(Vec4::ZERO, Vec4::ONE);
                self.coat(player, Piece::of_sprites(indices, color, material.priority), material, moment);
            }
        }
    }

    /// The coats over a solid one are drawn straight after it, and need no sorting.
    fn coat(&mut self, player: &Player, mut piece: Piece, material: &Material, moment: Moment) {
        let mut pass = None;
        for coat in material.coats.iter().filter(|coat| coat.opacity.at(moment) > FAINT) {
            let Some(dab) = self.dab(player, coat, piece.surface, moment) else { continue };
            let is_opaque = piece.color.w * coat.opacity.at(moment) >= 1.0 - FAINT;
            let is_solid = coat.mixing <= Mixing::CutOut && is_opaque && !coat.on_top && !coat.depthless;
            let next = match pass {
                _ if player.is_sky => Pass::Sky,
                None if is_solid => Pass::Solid(0),
                Some(Pass::Solid(under)) => Pass::Solid(under + 1),
                _ => Pass::Translucent,
            };
            self.push(player, &piece, (coat, dab), next, moment);
            (pass, piece.surface) = (Some(next), Surface::Coated);
        }
    }

    fn dab(&mut self, player: &Player, coat: &Coat, surface: Surface, moment: Moment) -> Option<Dab> {
        let paint = player.rig.puppet.paints.get(coat.paint.at(moment) as usize)?;
        let replacement = player.texture.as_deref().filter(|_| paint.role == PaintRole::Replaceable);
        let path = replacement.unwrap_or(&paint.path);
        let dab = self.paints.dab(self.pipelines, (paint, path), (coat.mixing, surface), player.owner);
        // The plain sky is a better stand-in than a dome of one colour.
        dab.filter(|dab| !(player.is_sky && dab.is_stand_in))
    }

    fn push(
        &mut self,
        player: &Player,
        piece: &Piece,
        (coat, dab): (&Coat, Dab),
        pass: Pass,
        moment: Moment,
    ) {
        let mut tint = piece.color * dab.color;
        tint.w *= coat.opacity.at(moment).clamp(0.0, 1.0);
        let (output, mixing) = match coat.mixing {
            Mixing::Opaque | Mixing::CutOut if tint.w >= 1.0 - FAINT => (Output::Replace, [0.0, 1.0, 0.0]),
            Mixing::Opaque | Mixing::CutOut => (Output::Premultiplied, [0.0, 1.0, 0.0]),
            Mixing::Blend => (Output::Premultiplied, [1.0, 1.0, 0.0]),
            Mixing::Add => (Output::Premultiplied, [1.0, 0.0, 0.0]),
            Mixing::Multiply => (Output::Multiply, [0.0, 0.0, 1.0]),
            Mixing::MultiplyTwice => (Output::MultiplyTwice, [0.0, 0.0, 0.5]),
            Mixing::Stain => (Output::Multiply, [1.0, 0.0, 1.0]),
        };
        if output == Output::Replace {
            tint.w = 1.0;
        }
        // A blended body with no texture to cut it is as good as solid.
        let is_filled = coat.mixing == Mixing::Blend && dab.is_stand_in && piece.surface == Surface::Body;
        let flags = [
            (flag::UNSHADED, coat.unshaded || player.is_sky || coat.mixing >= Mixing::Multiply),
            (flag::UNFOGGED, coat.unfogged || player.is_sky),
            (flag::MIRRORED, coat.mirrored),
            (flag::SKY, player.is_sky),
        ];
        self.draws.push(Draw {
            pass,
            distance: (Vec3::from(player.placement.translation) - self.eye).length(),
            priority: piece.priority,
            style: Style {
                cut_out: coat.mixing == Mixing::CutOut,
                output,
                skinned: piece.first_joint.is_some(),
                two_sided: coat.two_sided
                    || matches!(piece.shape, Shape::Sprites(_))
                    || piece.placement.matrix3.determinant() < 0.0,
                tests_depth: !coat.on_top || player.is_sky,
                writes_depth: (coat.mixing <= Mixing::CutOut || is_filled)
                    && !coat.depthless
                    && !player.is_sky,
            },
            shape: piece.shape.clone(),
            texture: dab.texture,
            instance: Instance {
                rows: rows(piece.placement),
                tint: tint.to_array(),
                uv_rows: uv_rows(coat.slide.as_ref().filter(|_| !dab.is_stand_in), moment),
                mixing,
                flags: flags.into_iter().filter(|&(_, on)| on).map(|(flag, _)| flag).sum(),
                first_joint: piece.first_joint.unwrap_or(0),
            },
        });
    }
}

impl Piece {
    fn of_sprites(indices: std::ops::Range<u32>, color: Vec4, priority: i32) -> Piece {
        let (shape, placement) = (Shape::Sprites(indices), Affine3A::IDENTITY);
        Piece { shape, surface: Surface::Card, placement, first_joint: None, color, priority }
    }
}

/// A texture is shifted, and then turned and scaled about its middle.
pub fn uv_rows(slide: Option<&Motion>, moment: Moment) -> [[f32; 3]; 2] {
    let Some(Motion { shift, turn, scale }) = slide else { return [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]] };
    let middle = Vec3::new(0.5, 0.5, 0.0);
    let about_middle = Affine3A::from_translation(middle)
        * Affine3A::from_scale(scale.at(moment))
        * Affine3A::from_rotation_translation(turn.at(moment), Vec3::ZERO);
    let [u, v, _] = rows(about_middle * Affine3A::from_translation(shift.at(moment).with_z(0.0) - middle));
    [u, v].map(|[along_u, along_v, _, offset]| [along_u, along_v, offset])
}
