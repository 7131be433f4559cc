//! The three-dimensional part of the picture.

mod bursts;
mod cast;
mod daylight;
mod decals;
mod effects;
mod floor;
mod globals;
mod ground;
mod ground_mesh;
mod models;
mod pipelines;
mod pools;
mod portrait;
mod puppets;
mod scenery;
mod selection;
mod shadows;
mod shot;
mod streaks;
mod tiles;
mod troupe;
mod view;
mod weather;

pub use portrait::Sitter;

use crate::figures::Library;
use crate::gpu::{self, Gpu, Target, Triangles};
use crate::numbers::{color, share};
use crate::{Quality, Size};
use bytemuck::Pod;
use cast::Performer;
use daylight::Daylight;
use decals::Decals;
use globals::Globals;
use ground::{Chunk, Surfaces};
use models::{Models, Staging};
use pipelines::Pipelines;
use puppets::{Puppets, Show};
use scene::{Frame, Repaint, Stage, Time};
use shadows::Cascade;
use shot::Shot;
use std::ops::Range;
use std::sync::Arc;
use tiles::Tiles;
use troupe::Troupe;
use view::{Frustum, View};
use wgpu::{CommandEncoder, RenderPass, RenderPipeline, TextureUsages};

/// How many tiles beyond its target the camera sees at [`Quality::Fast`].
const FAST_REACH: f32 = 72.0;

pub struct World {
    gpu: Gpu,
    stage: Arc<Stage>,
    quality: Quality,
    pipelines: Pipelines,
    library: Library,
    meshes: Triangles,
    chunks: Vec<Chunk>,
    cells: Vec<scenery::Cell>,
    models: Models,
    puppets: Puppets,
    tiles: Option<Tiles>,
    decals: Decals,
    /// Two square maps side by side.
    shadow_maps: wgpu::TextureView,
    textures: wgpu::BindGroup,
    /// The changes to the ground that `textures` holds.
    repainted: Vec<Repaint>,
}

impl World {
    pub fn new(gpu: &Gpu, stage: Arc<Stage>, quality: Quality) -> World {
        let tiles = Tiles::new(gpu, &stage);
        let pipelines = Pipelines::new(gpu, quality, tiles.is_some());
        let library = Library::new();
        let side = if quality == Quality::Fine { shadows::MAP_SIDE.min(gpu.longest_side() / 2) } else { 1 };
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        let shadow_maps = gpu.texture(Size { width: side * 2, height: side }, gpu::DEPTH_FORMAT, 1, usage);
        let puppets = Puppets::new(gpu, stage.clone(), &pipelines, quality);
        World {
            gpu: gpu.clone(),
            meshes: Triangles::new(gpu, &library.vertices, &library.indices),
            chunks: stage.terrain.as_ref().map(ground::chunks).unwrap_or_default(),
            cells: scenery::cells(&puppets.unmodelled_props(), &library),
            models: Models::new(gpu, &stage, &pipelines, quality),
            textures: textures(gpu, &pipelines, &shadow_maps, &stage, tiles.as_ref(), &[]),
            tiles,
            decals: Decals::new(gpu, stage.assets.clone()),
            repainted: Vec::new(),
            stage,
            quality,
            pipelines,
            puppets,
            library,
            shadow_maps,
        }
    }

    /// Brings the ground and the marks on it up to date.
    pub fn repaint(&mut self, frame: &Frame) {
        if self.repainted != frame.repainted {
            self.repainted.clone_from(&frame.repainted);
            let World { gpu, pipelines, shadow_maps, stage, tiles, .. } = &*self;
            self.textures = textures(gpu, pipelines, shadow_maps, stage, tiles.as_ref(), &frame.repainted);
        }
        self.decals.prepare(&self.gpu, &self.pipelines, frame);
    }

    /// Draws the frame's world into the given rows of the target, and selection rings into the viewport's.
    pub fn draw(
        &self,
        encoder: &mut CommandEncoder,
        target: &Target,
        rows: Range<u32>,
        viewport: Range<u32>,
        frame: &Frame,
    ) {
        let view = self.view(frame, target.size);
        let (light, to_sun) =
            (Daylight::of(frame, &*self.stage.assets), daylight::to_sun(frame.atmosphere.hour));
        let mut globals = Globals::new(&view, light, to_sun, frame.time);
        if let Some(terrain) = &self.stage.terrain {
            globals.set_land(terrain);
        }
        if let Some(fog) = &frame.atmosphere.fog {
            globals.set_fog(fog, &view);
        }
        if let Some(tint) = frame.setting.water_tint {
            globals.water_tint = tint.map(share);
        }
        if self.stage.floor.is_some() || frame.atmosphere.palette.is_some() || frame.setting.sky_hidden {
            globals.calm_sky();
        }
        let unmodelled = self.puppets.unmodelled(frame);
        let shot = Shot {
            frame: &unmodelled,
            view: &view,
            library: &self.library,
            terrain: self.stage.terrain.as_ref(),
            cells: &self.cells,
            quality: self.quality,
            visibility: globals.visibility(),
            to_sun,
            night: light.night,
        };
        let frustum = Frustum::new(view.clip_from_offset, view.eye);
        let staging = self.models.stage(&shot, &frustum);
        let show = self.puppets.show(frame, &shot, &frustum);
        if self.quality == Quality::Fine {
            let side = self.shadow_maps.texture().height();
            let cascades = match self.stage.terrain {
                Some(_) => shadows::cascades(&view, shot.visibility, to_sun, side),
                None => shadows::close_cascades(&view, staging.subject_distance(), to_sun, side),
            };
            self.draw_shadows(encoder, &shot, &staging, &show, globals, &cascades);
            globals.set_shadows(&cascades);
        }

        let mut pass = target.begin(encoder, globals.horizon);
        if !rows.is_empty() {
            pass.set_scissor_rect(0, rows.start, target.size.width, rows.end - rows.start);
            self.bind(&mut pass, globals);
            self.draw_shot(&mut pass, &shot, &frustum, &staging, &show);
        }
        let ringed = rows.start.max(viewport.start)..rows.end.min(viewport.end);
        if !ringed.is_empty() && !frame.selection.is_empty() {
            pass.set_scissor_rect(0, ringed.start, target.size.width, ringed.end - ringed.start);
            self.bind(&mut pass, globals);
            let rings = selection::rings(frame, &self.library, shot.terrain);
            self.draw_troupe(&mut pass, &self.pipelines.figure, &rings);
        }
    }

    /// Fills the target with a sitter's head.
    pub fn draw_portrait(&self, encoder: &mut CommandEncoder, target: &Target, sitter: Sitter, time: Time) {
        if let Some((view, show)) = self.puppets.portrait(&sitter, target.size, time) {
            let mut pass = target.begin(encoder, portrait::backdrop(color(sitter.color)));
            self.bind(&mut pass, Globals::new(&view, daylight::DAY, portrait::KEY_LIGHT, time));
            show.draw_solid(&mut pass);
            return show.draw_translucent(&mut pass);
        }
        let (owner, sitter) = (sitter.color, sitter.actor(time));
        let Some(performer) = Performer::new(&sitter, &self.library) else { return };
        let view = portrait::view(performer.model, &sitter, target.size);
        let mut troupe = Troupe::default();
        performer.add_to(&mut troupe);

        let mut pass = target.begin(encoder, portrait::backdrop(color(owner)));
        self.bind(&mut pass, Globals::new(&view, daylight::DAY, portrait::KEY_LIGHT, time));
        self.draw_troupe(&mut pass, &self.pipelines.figure, &troupe);
    }

    fn view(&self, frame: &Frame, size: Size) -> View {
        let Some(terrain) = &self.stage.terrain else { return View::exact(&frame.camera, size) };
        let mut camera = view::surfaced(frame.camera, terrain);
        if self.quality == Quality::Fast {
            camera.far = camera.far.min(camera.distance() + terrain.tile_size() * FAST_REACH);
        }
        View::new(&camera, size)
    }

    fn draw_shadows(
        &self,
        encoder: &mut CommandEncoder,
        shot: &Shot,
        staging: &Staging,
        show: &Show,
        globals: Globals,
        cascades: &[Cascade],
    ) {
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            depth_stencil_attachment: Some(gpu::cleared_depth(&self.shadow_maps)),
            ..Default::default()
        });
        let side = self.shadow_maps.texture().height() as f32;
        for (index, cascade) in cascades.iter().enumerate() {
            let mut globals = globals;
            globals.clip_from_offset = cascade.clip_from_offset;
            let frustum = Frustum::new(cascade.clip_from_offset, shot.view.eye);
            pass.set_viewport(index as f32 * side, 0.0, side, side, 0.0, 1.0);
            pass.set_bind_group(0, &self.pipelines.globals(&self.gpu, globals), &[]);
            self.draw_troupe(&mut pass, &self.pipelines.figure_caster, &shot.gather_casters(&frustum));
            pass.set_pipeline(&self.pipelines.ground_caster);
            self.surfaces(shot, &frustum).iter().for_each(|surfaces| surfaces.ground.draw(&mut pass));
            staging.draw_casters(&mut pass, &frustum);
            show.draw_casters(&mut pass);
        }
    }

    fn draw_shot(
        &self,
        pass: &mut RenderPass,
        shot: &Shot,
        frustum: &Frustum,
        staging: &Staging,
        show: &Show,
    ) {
        let (surfaces, mut gathered) = (self.surfaces(shot, frustum), shot.gather(frustum));
        gathered
            .pools
            .splice(..0, self.decals.without_pictures(shot.frame).filter_map(|mark| shot.patch(mark)));
        let floor = self.stage.floor.map(|point| point.with_z(shot.frame.floor.unwrap_or(point.z)));
        gathered.pools.extend(staging.shade(floor));
        gathered.pools.extend(&show.pools);

        // Figures first spares a software driver the ground behind them, though pools then touch their feet.
        if self.quality == Quality::Fast {
            self.draw_troupe(pass, &self.pipelines.figure, &gathered.solid);
        }
        self.draw_ground(pass, &surfaces);
        self.decals.draw(&self.gpu, pass, &self.pipelines, shot, frustum);
        staging.draw_scenery(pass);
        let floor = floor.and_then(|point| floor::seen_from(shot.view.eye, point));
        self.draw_sheets(pass, &self.pipelines.floor, 3, floor.as_slice());
        self.draw_sheets(pass, &self.pipelines.pool, 4, &gathered.pools);
        staging.draw_actors(pass);
        show.draw_solid(pass);
        if self.quality == Quality::Fine {
            self.draw_troupe(pass, &self.pipelines.figure, &gathered.solid);
        }
        if shot.view.sees_sky() {
            pass.set_pipeline(&self.pipelines.sky);
            pass.draw(0..3, 0..1);
            show.draw_sky(pass);
        }
        pass.set_pipeline(&self.pipelines.water);
        surfaces.iter().rev().for_each(|surfaces| surfaces.water.draw(pass));
        // Depth first, so that a translucent actor shows its outside only and needs no sorting.
        self.draw_troupe(pass, &self.pipelines.ghost_depth, &gathered.translucent);
        self.draw_troupe(pass, &self.pipelines.ghost, &gathered.translucent);
        staging.draw_translucent(pass);
        show.draw_translucent(pass);
        self.draw_air(pass, shot);
    }

    /// At [`Quality::Fast`], most of the ground takes a cheaper shader. Cliffs come first, as they hide the most.
    fn draw_ground(&self, pass: &mut RenderPass, surfaces: &[&Surfaces]) {
        let gentle = |surfaces: &Surfaces| if self.quality == Quality::Fast { surfaces.gentle } else { 0 };
        pass.set_pipeline(&self.pipelines.ground);
        surfaces.iter().for_each(|it| it.ground.draw_part(pass, gentle(it)..u32::MAX));
        pass.set_pipeline(&self.pipelines.gentle);
        surfaces.iter().for_each(|it| it.ground.draw_part(pass, 0..gentle(it)));
    }

    /// Effects, lightning and weather.
    fn draw_air(&self, pass: &mut RenderPass, &Shot { frame, view, terrain, night, .. }: &Shot) {
        let (Pipelines { puff, streak, .. }, tile) =
            (&self.pipelines, terrain.map_or(1.0, |it| it.tile_size()));
        self.draw_sheets(pass, puff, 4, &effects::puffs(&frame.effects, view.eye, tile));
        self.draw_sheets(pass, streak, 4, &streaks::lightning(&frame.bolts, view, tile, frame.time));
        self.draw_sheets(pass, streak, 4, &weather::rain(frame, view, tile, night));
        self.draw_sheets(pass, puff, 4, &weather::snow(frame, view, tile, night));
    }

    /// Draws a flat shape for each item, whose corners the shader works out.
    fn draw_sheets<T: Pod>(
        &self,
        pass: &mut RenderPass,
        pipeline: &RenderPipeline,
        corners: u32,
        items: &[T],
    ) {
        if !items.is_empty() {
            pass.set_pipeline(pipeline);
            pass.set_vertex_buffer(0, self.gpu.buffer(wgpu::BufferUsages::VERTEX, items).slice(..));
            pass.draw(0..corners, 0..items.len() as u32);
        }
    }

    /// The chunks in the frustum, nearest first.
    fn surfaces(&self, shot: &Shot, frustum: &Frustum) -> Vec<&Surfaces> {
        let Some(terrain) = shot.terrain.filter(|_| !shot.frame.setting.terrain_hidden) else {
            return Vec::new();
        };
        let seen = shot.nearest_first(frustum, &self.chunks, |chunk| chunk.bounds);
        seen.into_iter().map(|chunk| chunk.surfaces(&self.gpu, terrain)).collect()
    }

    fn bind(&self, pass: &mut RenderPass, globals: Globals) {
        pass.set_bind_group(0, &self.pipelines.globals(&self.gpu, globals), &[]);
        pass.set_bind_group(1, &self.textures, &[]);
    }

    fn draw_troupe(&self, pass: &mut RenderPass, pipeline: &RenderPipeline, troupe: &Troupe) {
        pass.set_pipeline(pipeline);
        troupe.draw(&self.gpu, pass, &self.library, &self.meshes);
    }
}

/// Bind group 1.
fn textures(
    gpu: &Gpu,
    pipelines: &Pipelines,
    shadow_maps: &wgpu::TextureView,
    stage: &Stage,
    tiles: Option<&Tiles>,
    repainted: &[Repaint],
) -> wgpu::BindGroup {
    let colors = ground::colors(gpu, stage, repainted);
    let (atlas, layers) = match tiles.zip(stage.terrain.as_ref()) {
        Some((tiles, terrain)) => (&tiles.atlas, tiles.layers(gpu, terrain, repainted)),
        None => (&colors, tiles::no_layers(gpu)),
    };
    pipelines.textures(gpu, shadow_maps, [&colors, atlas, &layers])
}
