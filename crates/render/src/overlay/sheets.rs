//! Large rectangles. On a software driver these cost a fraction of what egui's textured ones do.

use crate::gpu::Gpu;
use crate::pipeline::{PICTURE, PREMULTIPLIED, Recipe, blend, color_target, layout, picture_group};
use egui_wgpu::{Callback, CallbackResources, CallbackTrait};
use epaint::{PaintCallbackInfo, Rect, Shape};
use glam::Vec4;
use wgpu::BlendFactor::{Dst, Src};

/// How a sheet's value meets what is under it.
#[derive(Clone, Copy)]
pub enum Mixing {
    /// As a premultiplied colour.
    Cover,
    /// Multiplies by twice the value, and so can both darken and brighten.
    Scale,
}

/// What a picture's texels become.
#[derive(Clone, Copy)]
pub struct Tinting {
    /// The value where the picture is clear.
    pub clear: Vec4,
    /// Multiplies it where it is solid.
    pub solid: Vec4,
    /// The U and V of the sheet's top left, and of its bottom right.
    pub part: Vec4,
    /// If above 0, a texel is solid from this opacity on, and else clear.
    pub threshold: f32,
}

pub struct Sheets {
    gpu: Gpu,
    /// These three are indexed by [`Mixing`].
    even: [wgpu::RenderPipeline; 2],
    vignetted: [wgpu::RenderPipeline; 2],
    pictured: [wgpu::RenderPipeline; 2],
    opaque: wgpu::RenderPipeline,
    picture_layout: wgpu::BindGroupLayout,
}

impl Sheets {
    pub fn new(gpu: &Gpu) -> Sheets {
        let picture_layout = layout(gpu, wgpu::ShaderStages::FRAGMENT, PICTURE);
        let (plain, picture) = (
            gpu.shader(include_str!("../shaders/sheet.wgsl")),
            gpu.shader(include_str!("../shaders/picture.wgsl")),
        );
        let blends = [Some(PREMULTIPLIED), Some(blend(Dst, Src))];
        Sheets {
            gpu: gpu.clone(),
            even: blends.map(|blend| pipeline(gpu, (&plain, "even"), 2, &[], blend)),
            vignetted: blends.map(|blend| pipeline(gpu, (&plain, "vignetted"), 2, &[], blend)),
            pictured: blends
                .map(|blend| pipeline(gpu, (&picture, "fragment"), 4, &[Some(&picture_layout)], blend)),
            opaque: pipeline(gpu, (&plain, "even"), 2, &[], None),
            picture_layout,
        }
    }

    /// A sheet that goes from the first value in its middle to the second at its corners.
    pub fn shape(&self, area: Rect, mixing: Mixing, values: [Vec4; 2]) -> Shape {
        let pipeline = match mixing {
            _ if values[0] != values[1] => &self.vignetted[mixing as usize],
            Mixing::Cover if values[0].w >= 1.0 => &self.opaque,
            _ => &self.even[mixing as usize],
        };
        self.sheet(area, pipeline, &values, None)
    }

    /// A sheet that shows a premultiplied picture. The area must lie inside the target.
    pub fn picture(
        &self,
        area: Rect,
        mixing: Mixing,
        (picture, wraps): (&wgpu::TextureView, [bool; 2]),
        Tinting { clear, solid, part, threshold }: Tinting,
    ) -> Shape {
        let group = picture_group(&self.gpu, &self.picture_layout, picture, &self.gpu.smooth_sampler(wraps));
        self.sheet(
            area,
            &self.pictured[mixing as usize],
            &[clear, solid, part, Vec4::splat(threshold)],
            Some(group),
        )
    }

    fn sheet(
        &self,
        area: Rect,
        pipeline: &wgpu::RenderPipeline,
        values: &[Vec4],
        picture: Option<wgpu::BindGroup>,
    ) -> Shape {
        let values = self.gpu.buffer(wgpu::BufferUsages::VERTEX, values);
        Shape::Callback(Callback::new_paint_callback(
            area,
            Sheet { pipeline: pipeline.clone(), values, picture },
        ))
    }
}

/// For a shader, with the name of its fragment stage, that takes so many values.
fn pipeline(
    gpu: &Gpu,
    (module, fragment): (&wgpu::ShaderModule, &str),
    values: usize,
    groups: &[Option<&wgpu::BindGroupLayout>],
    blend: Option<wgpu::BlendState>,
) -> wgpu::RenderPipeline {
    let attributes = wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4];
    Recipe {
        module,
        vertex: "vertex",
        fragment: Some(fragment),
        switches: &[],
        groups,
        buffers: &[Some(wgpu::VertexBufferLayout {
            array_stride: (values * size_of::<Vec4>()) as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &attributes[..values],
        })],
        primitive: Default::default(),
        depth: None,
        color: Some((color_target(blend), 1)),
    }
    .compile(gpu)
}

struct Sheet {
    pipeline: wgpu::RenderPipeline,
    values: wgpu::Buffer,
    picture: Option<wgpu::BindGroup>,
}

impl CallbackTrait for Sheet {
    fn paint(&self, _: PaintCallbackInfo, pass: &mut wgpu::RenderPass<'static>, _: &CallbackResources) {
        pass.set_pipeline(&self.pipeline);
        if let Some(picture) = &self.picture {
            pass.set_bind_group(0, picture, &[]);
        }
        pass.set_vertex_buffer(0, self.values.slice(..));
        pass.draw(0..3, 0..1);
    }
}
