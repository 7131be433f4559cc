//! The few shapes of wgpu call that this crate makes.

use crate::Size;
use bytemuck::Pod;
use std::ops::Range;
use wgpu::util::DeviceExt;
use wgpu::{BufferUsages, TextureUsages};

/// Not an sRGB format: blending works on display values, as it does in the games.
pub const COLOR_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

#[derive(Clone)]
pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
}

impl Gpu {
    pub fn longest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub fn buffer<T: Pod>(&self, usage: BufferUsages, items: &[T]) -> wgpu::Buffer {
        let contents = bytemuck::cast_slice(items);
        self.device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage })
    }

    pub fn texture(
        &self,
        size: Size,
        format: wgpu::TextureFormat,
        sample_count: u32,
        usage: TextureUsages,
    ) -> wgpu::TextureView {
        let texture = self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: size.width, height: size.height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        });
        texture.create_view(&Default::default())
    }

    pub fn image(&self, size: Size, texels: &[[u8; 4]]) -> wgpu::TextureView {
        self.filled_texture(size, COLOR_FORMAT, texels)
    }

    pub fn filled_texture<T: Pod>(
        &self,
        size: Size,
        format: wgpu::TextureFormat,
        texels: &[T],
    ) -> wgpu::TextureView {
        let view = self.texture(size, format, 1, TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST);
        let bytes_per_row = Some(size.width * size_of::<T>() as u32);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() };
        let texture = view.texture();
        self.queue.write_texture(
            texture.as_image_copy(),
            bytemuck::cast_slice(texels),
            layout,
            texture.size(),
        );
        view
    }

    /// `levels` holds every mipmap's texels, the largest first.
    pub fn mipmapped_image(&self, size: Size, levels: &[[u8; 4]]) -> wgpu::TextureView {
        let size = wgpu::Extent3d { width: size.width, height: size.height, depth_or_array_layers: 1 };
        let descriptor = wgpu::TextureDescriptor {
            label: None,
            size,
            mip_level_count: size.max_mips(wgpu::TextureDimension::D2),
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: COLOR_FORMAT,
            usage: TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        };
        let texels = levels.as_flattened();
        let texture =
            self.device.create_texture_with_data(&self.queue, &descriptor, Default::default(), texels);
        texture.create_view(&Default::default())
    }

    /// Blends within a mipmap but not between two, which halves a software driver's work.
    pub fn smooth_sampler(&self, wraps: [bool; 2]) -> wgpu::Sampler {
        self.sampler(wraps, wgpu::MipmapFilterMode::Nearest)
    }

    pub fn sampler(&self, wraps: [bool; 2], mipmap_filter: wgpu::MipmapFilterMode) -> wgpu::Sampler {
        use wgpu::AddressMode::{ClampToEdge, Repeat};
        let [address_mode_u, address_mode_v] = wraps.map(|wraps| if wraps { Repeat } else { ClampToEdge });
        self.device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u,
            address_mode_v,
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            mipmap_filter,
            ..Default::default()
        })
    }

    pub fn shader(&self, source: &str) -> wgpu::ShaderModule {
        let source = wgpu::ShaderSource::Wgsl(source.into());
        self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
    }
}

/// Indexed triangles on the device.
pub struct Triangles {
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    count: u32,
}

impl Triangles {
    pub fn new<T: Pod>(gpu: &Gpu, vertices: &[T], indices: &[u32]) -> Triangles {
        Triangles {
            vertices: gpu.buffer(BufferUsages::VERTEX, vertices),
            indices: gpu.buffer(BufferUsages::INDEX, indices),
            count: indices.len() as u32,
        }
    }

    pub fn bind(&self, pass: &mut wgpu::RenderPass) {
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        self.draw_instances(pass, 0..1);
    }

    pub fn draw_part(&self, pass: &mut wgpu::RenderPass, indices: Range<u32>) {
        let indices = indices.start..indices.end.min(self.count);
        if !indices.is_empty() {
            self.bind(pass);
            pass.draw_indexed(indices, 0, 0..1);
        }
    }

    pub fn draw_instances(&self, pass: &mut wgpu::RenderPass, instances: Range<u32>) {
        if self.count > 0 {
            self.bind(pass);
            pass.draw_indexed(0..self.count, 0, instances);
        }
    }
}

/// A colour texture and what it takes to draw a world into it.
pub struct Target {
    pub size: Size,
    pub color: wgpu::TextureView,
    multisampled: Option<wgpu::TextureView>,
    depth: wgpu::TextureView,
}

impl Target {
    pub fn new(gpu: &Gpu, size: Size, samples: u32) -> Target {
        let drawn = TextureUsages::RENDER_ATTACHMENT;
        let read = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_SRC;
        Target {
            size,
            color: gpu.texture(size, COLOR_FORMAT, 1, drawn | read),
            multisampled: (samples > 1).then(|| gpu.texture(size, COLOR_FORMAT, samples, drawn)),
            depth: gpu.texture(size, DEPTH_FORMAT, samples, drawn),
        }
    }

    /// A pass with depth that starts from a plain background.
    pub fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        background: glam::Vec3,
    ) -> wgpu::RenderPass<'a> {
        let [r, g, b] = background.to_array().map(f64::from);
        let load = wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 });
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: self.multisampled.as_ref().unwrap_or(&self.color),
                depth_slice: None,
                resolve_target: self.multisampled.as_ref().map(|_| &self.color),
                ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
            })],
            depth_stencil_attachment: Some(cleared_depth(&self.depth)),
            ..Default::default()
        })
    }

    /// A flat pass over what has been drawn.
    pub fn paint_over(&self, encoder: &mut wgpu::CommandEncoder) -> wgpu::RenderPass<'static> {
        let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &self.color,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
            })],
            ..Default::default()
        });
        pass.forget_lifetime()
    }
}

pub fn cleared_depth(view: &wgpu::TextureView) -> wgpu::RenderPassDepthStencilAttachment<'_> {
    let depth_ops = Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Store });
    wgpu::RenderPassDepthStencilAttachment { view, depth_ops, stencil_ops: None }
}
