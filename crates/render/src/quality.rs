/// How much work a picture is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// Keeps up on a software driver: no antialiasing, blobs for shadows, and less detail far away.
    Fast,
    /// Antialiased, with cast shadows.
    Fine,
}

impl Quality {
    /// The best that the adapter can draw live.
    pub fn for_adapter(adapter: &wgpu::AdapterInfo) -> Quality {
        if adapter.device_type == wgpu::DeviceType::Cpu { Quality::Fast } else { Quality::Fine }
    }

    pub(crate) fn mipmap_filter(self) -> wgpu::MipmapFilterMode {
        match self {
            Quality::Fast => wgpu::MipmapFilterMode::Nearest,
            Quality::Fine => wgpu::MipmapFilterMode::Linear,
        }
    }

    pub(crate) fn samples(self) -> u32 {
        match self {
            Quality::Fast => 1,
            Quality::Fine => 4,
        }
    }
}
