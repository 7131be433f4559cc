//! The scenery, the light and the letterbox.

use super::fault::{Fault, Outcome, require};
use super::packed::Packed;
use super::stored::{Reader, Stored, Writer};
use glam::{Affine3A, Vec2, Vec3};
use scene::{Atmosphere, Bars, Corner, Figure, Fog, FogCurve, Model, Palette, Placement, Prop, PropModel};
use scene::{Rgb, Stage, Terrain, Tile};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const SMALLEST_TILE: f32 = 1e-3;
const RAMP: u8 = 1;
const WET: u8 = 2;

/// The stage of a file that states none.
pub fn bare() -> Stage {
    let mut stage = Stage::default();
    stage.floor = Some(Vec3::ZERO);
    stage
}

mirror! {
    /// The scenery.
    StageForm "Stage" for Stage = bare();
    required {}
    optional {
        /// A point of a level floor: the origin if absent, and no floor if null.
        floor: Option<Vec3>,
        props: Vec<Prop>,
        /// Indices of the models that performers are drawn as.
        models: Vec<Arc<Model>>,
        placements: Vec<Placement>,
        terrain: Option<Terrain>,
    }
}

mirror! {
    /// A piece of scenery that is drawn as a figure.
    PropForm "Prop" for Prop = Prop::new(Figure::Crate, Vec3::ZERO, 0.0, Vec3::ONE, [0.6; 3]);
    required {
        figure: Figure,
        /// The middle of its base.
        position: Vec3,
    }
    optional {
        facing: f32,
        /// Along its facing, across it, and upwards; 1 each if absent.
        size: Vec3,
        /// Grey if absent.
        color: Rgb,
        /// Its model in the game, as recorded.
        model: Option<Box<PropModel>>,
    }
}

mirror! {
    /// A model that stands at rest: its index, and the way from its space to the world.
    PlacementForm "Placement" for Placement = Placement { model: Arc::default(), transform: Affine3A::IDENTITY };
    required { model: Arc<Model>, }
    optional { transform: Affine3A, }
}

/// Ground as a grid of corners, west to east and the southern row first. Each packed column has an item for each corner.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename = "Terrain")]
pub struct TerrainForm {
    /// Where the first corner lies.
    origin: [f32; 2],
    /// A tile is taken to be two metres across.
    tile_size: f32,
    /// Corners to a row.
    columns: usize,
    /// Four f32s: the smooth height, the cliff's height, the water's level and the share of light that is lost.
    levels: Packed,
    /// Six f32s: the colours of the ground and of cliffs.
    colors: Packed,
    /// Four u8s: the tile's kind and variation, the cliff's kind, and 1 for a ramp plus 2 for water.
    kinds: Packed,
}

impl Stored for Terrain {
    type Form = TerrainForm;

    fn store(&self, writer: &mut Writer) -> TerrainForm {
        let corners = || {
            (0..self.rows()).flat_map(|row| (0..self.columns()).map(move |column| self.corner(column, row)))
        };
        let flags = |it: &Corner| u8::from(it.ramp) * RAMP + u8::from(it.water.is_some()) * WET;
        TerrainForm {
            origin: self.origin().store(writer),
            tile_size: self.tile_size().store(writer),
            columns: self.columns(),
            levels: Packed::deflated(
                corners().map(|it| [it.ground, it.rise, it.water.unwrap_or(0.0), it.gloom]),
            ),
            colors: Packed::deflated(corners().map(|it| [it.color, it.cliff_color])),
            kinds: Packed::deflated(
                corners().map(|it| [it.tile.kind, it.tile.variation, it.cliff, flags(it)]),
            ),
        }
    }

    fn load(form: TerrainForm, reader: &mut Reader) -> Outcome<Terrain> {
        require(
            form.tile_size >= SMALLEST_TILE,
            "tile_size",
            format_args!("it is less than {SMALLEST_TILE}"),
        )?;
        let levels: Vec<[f32; 4]> = form.levels.all("levels", reader)?;
        let colors: Vec<[Rgb; 2]> = form.colors.exactly(levels.len(), "colors", reader)?;
        let kinds: Vec<[u8; 4]> = form.kinds.exactly(levels.len(), "kinds", reader)?;
        let count = levels.len();
        let corners = levels.into_iter().zip(colors).zip(kinds).map(|((levels, colors), kinds)| {
            let ([ground, rise, water, gloom], [kind, variation, cliff, flags]) = (levels, kinds);
            let mut corner = Corner::default();
            (corner.ground, corner.rise, corner.gloom, corner.cliff) = (ground, rise, gloom, cliff);
            ([corner.color, corner.cliff_color], corner.tile) = (colors, Tile { kind, variation });
            (corner.ramp, corner.water) = (flags & RAMP != 0, (flags & WET != 0).then_some(water));
            corner
        });
        Terrain::new(Vec2::from(form.origin), form.tile_size, form.columns, corners.collect()).ok_or_else(
            || {
                Fault::new(format!(
                    "{count} corners make no grid of {} columns and two rows or more",
                    form.columns
                ))
            },
        )
    }
}

mirror! {
    /// The heights of the bars, as shares of the picture's.
    BarsForm "Letterbox" for Bars = Bars::default();
    required {}
    optional { top: f32, bottom: f32, }
}

mirror! {
    /// Light and air.
    AtmosphereForm "Atmosphere" for Atmosphere = Atmosphere::default();
    required {}
    optional {
        /// From 0 to 24; 12 if absent. The sun is up from 6 to 18.
        hour: f32,
        fog: Option<Fog>,
        palette: Option<Palette>,
    }
}

mirror! {
    /// Colours that take the place of the hour's.
    PaletteForm "Palette" for Palette = Palette { ambient: [0.0; 3], zenith: [0.0; 3], horizon: [0.0; 3] };
    required { ambient: Rgb, zenith: Rgb, horizon: Rgb, }
    optional {}
}

mirror! {
    /// Fog between two distances from the eye.
    FogForm "Fog" for Fog = Fog { start: 0.0, end: 0.0, color: [0.6; 3], curve: FogCurve::Linear };
    required { end: f32, }
    optional { start: f32, color: Rgb, curve: FogCurve, }
}

/// How fog thickens: evenly, or with a density.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename = "FogCurve", rename_all = "snake_case")]
pub enum FogCurveForm {
    Linear,
    Exponential(f32),
    Squared(f32),
}

converted!(
    FogCurve as FogCurveForm,
    |curve| match *curve {
        FogCurve::Exponential(density) => FogCurveForm::Exponential(density),
        FogCurve::Squared(density) => FogCurveForm::Squared(density),
        _ => FogCurveForm::Linear,
    },
    |form| Ok(match form {
        FogCurveForm::Linear => FogCurve::Linear,
        FogCurveForm::Exponential(density) => FogCurve::Exponential(density),
        FogCurveForm::Squared(density) => FogCurve::Squared(density),
    })
);
