use crate::{Error, Picture, Quality, Renderer, Size};
use scene::{Frame, Stage};
use std::sync::{Arc, mpsc};
use wgpu::Backends;

/// Draws pictures with no window. The `WGPU_BACKEND` variable (`vulkan`, `gl`…) can choose the driver.
pub struct Offscreen {
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: Renderer,
    /// Where the last picture was read from. A new one would be allocated and cleared for every frame.
    readback: Option<wgpu::Buffer>,
}

impl Offscreen {
    /// Opens a graphics device, to draw at [`Quality::Fine`].
    pub fn new(stage: Arc<Stage>) -> Result<Offscreen, Error> {
        Offscreen::with_quality(stage, Quality::Fine)
    }

    /// Opens a graphics device, to draw at the given quality.
    pub fn with_quality(stage: Arc<Stage>, quality: Quality) -> Result<Offscreen, Error> {
        Offscreen::open(stage, Some(quality))
    }

    /// Opens a graphics device, to draw at the best quality that [keeps up](Quality::for_adapter) on it.
    pub fn for_motion(stage: Arc<Stage>) -> Result<Offscreen, Error> {
        Offscreen::open(stage, None)
    }

    fn open(stage: Arc<Stage>, quality: Option<Quality>) -> Result<Offscreen, Error> {
        let adapter = backends_to_try().into_iter().find_map(adapter).ok_or(Error::NoAdapter)?;
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let required_limits =
            wgpu::Limits { max_buffer_size: adapter.limits().max_buffer_size, ..required_limits };
        let request =
            adapter.request_device(&wgpu::DeviceDescriptor { required_limits, ..Default::default() });
        let (device, queue) = pollster::block_on(request).map_err(driver)?;
        let quality = quality.unwrap_or_else(|| Quality::for_adapter(&adapter.get_info()));
        let renderer = catching(&device, || Renderer::new(&device, &queue, stage, quality))?;
        Ok(Offscreen { device, queue, renderer, readback: None })
    }

    /// Draws a frame and waits for its pixels.
    pub fn draw(&mut self, frame: &Frame, size: Size) -> Result<Picture, Error> {
        let size = size.checked(self.device.limits().max_texture_dimension_2d.min(Size::LONGEST_SIDE))?;
        let row_bytes = size.width * 4;
        let stride = row_bytes.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = catching(&self.device, || {
            let texture = self.renderer.draw(frame, size).texture();
            copy_out(&self.device, &self.queue, texture, stride, self.readback.take())
        })?;

        let (sender, receiver) = mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |outcome| _ = sender.send(outcome));
        self.device.poll(wgpu::PollType::wait_indefinitely()).map_err(driver)?;
        receiver.recv().map_err(driver)?.map_err(driver)?;

        let mut rgba = Vec::with_capacity((row_bytes * size.height) as usize);
        for row in buffer.get_mapped_range(..).map_err(driver)?.chunks(stride as usize) {
            rgba.extend_from_slice(&row[..row_bytes as usize]);
        }
        buffer.unmap();
        self.readback = Some(buffer);
        Ok(Picture { size, rgba })
    }

    /// The renderer, to be told of a pointer, a marquee and the like.
    pub fn renderer(&mut self) -> &mut Renderer {
        &mut self.renderer
    }

    /// Whether the last picture had letters that are in no installed font, and so were drawn as boxes.
    pub fn lacks_glyphs(&self) -> bool {
        self.renderer.lacks_glyphs()
    }
}

/// The graphics interfaces to ask for an adapter, best first. The `WGPU_BACKEND` variable overrides them.
pub fn backends_to_try() -> Vec<Backends> {
    match Backends::from_env() {
        Some(chosen) => vec![chosen],
        // Without this variable, merely loading Mesa's Vulkan driver prints errors.
        None if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() => {
            vec![Backends::GL, Backends::PRIMARY]
        }
        None => vec![Backends::PRIMARY, Backends::GL],
    }
}

fn adapter(backends: Backends) -> Option<wgpu::Adapter> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        flags: wgpu::InstanceFlags::empty(),
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    pollster::block_on(instance.request_adapter(&Default::default())).ok()
}

/// Copies into `spare` if that has the right size.
fn copy_out(
    device: &wgpu::Device,
    queue: &wgpu::Queue,
    texture: &wgpu::Texture,
    stride: u32,
    spare: Option<wgpu::Buffer>,
) -> wgpu::Buffer {
    let size = u64::from(stride) * u64::from(texture.height());
    let usage = wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ;
    let descriptor =
        wgpu::BufferDescriptor { label: Some("picture"), size, usage, mapped_at_creation: false };
    let buffer = spare.filter(|it| it.size() == size).unwrap_or_else(|| device.create_buffer(&descriptor));
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
    let mut encoder = device.create_command_encoder(&Default::default());
    let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
    encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
    queue.submit([encoder.finish()]);
    buffer
}

/// Turns the device's errors, on which wgpu would panic, into ours.
fn catching<T>(device: &wgpu::Device, work: impl FnOnce() -> T) -> Result<T, Error> {
    use wgpu::ErrorFilter::{Internal, OutOfMemory, Validation};
    let scopes = [Validation, Internal, OutOfMemory].map(|filter| device.push_error_scope(filter));
    let value = work();
    let errors: Vec<_> =
        scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop())).collect();
    errors.first().map_or(Ok(value), |error| Err(driver(error)))
}

fn driver(error: impl ToString) -> Error {
    Error::Driver(error.to_string())
}
