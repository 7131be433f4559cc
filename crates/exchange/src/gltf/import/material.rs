//! What a material comes to without its lighting: a colour and a texture.

use super::document::{Material, TextureUse};
use super::source::Source;
use crate::{Error, images};
use glam::{Affine2, Vec2};
use scene::{Image, Rgba, Severity};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

const MOST_PIXELS: usize = 1 << 28;

#[derive(Clone)]
pub struct Paint {
    pub color: Rgba,
    pub texture: Option<Arc<Image>>,
    pub is_unlit: bool,
    /// Whether opacities are to be ignored.
    pub is_opaque: bool,
    pub uv_set: u32,
    pub uv_transform: Affine2,
}

pub struct Paints {
    /// By image, and whether it was made opaque.
    images: BTreeMap<(usize, bool), Option<Arc<Image>>>,
    pixels_left: usize,
}

/// glTF's colours are linear, apart from its textures'.
pub fn srgb([red, green, blue, opacity]: Rgba) -> Rgba {
    let encode = |linear: f32| match linear.clamp(0.0, 1.0) {
        dark @ ..0.0031308 => 12.92 * dark,
        1.0 => 1.0,
        light => 1.055 * libm::powf(light, 1.0 / 2.4) - 0.055,
    };
    [encode(red), encode(green), encode(blue), opacity.clamp(0.0, 1.0)]
}

impl Paints {
    pub fn new() -> Paints {
        Paints { images: BTreeMap::new(), pixels_left: MOST_PIXELS }
    }

    pub fn get(&mut self, source: &Source, index: Option<usize>, place: &str) -> Result<Paint, Error> {
        let plain = Material::default();
        let material =
            index.map_or(Ok(&plain), |it| source.item(&source.document.materials, it, "material", place))?;
        let is_opaque = material.alpha_mode.as_deref().is_none_or(|mode| mode == "OPAQUE");
        let mut color = srgb(material.pbr_metallic_roughness.base_color_factor.unwrap_or([1.0; 4]));
        color[3] = if is_opaque { 1.0 } else { color[3] };
        let used = material.pbr_metallic_roughness.base_color_texture.as_ref();
        let place = format!("/materials/{}", index.unwrap_or_default());
        let texture = used.map(|used| self.texture(source, used, is_opaque, &place)).transpose()?.flatten();
        let transform = used.and_then(|used| used.extensions.transform.as_ref());
        let uv_transform = transform.map(|it| {
            Affine2::from_translation(it.offset.into())
                * Affine2::from_angle(-it.rotation)
                * Affine2::from_scale(it.scale.map_or(Vec2::ONE, Vec2::from))
        });
        Ok(Paint {
            color,
            texture,
            is_unlit: material.extensions.get("KHR_materials_unlit").is_some(),
            is_opaque,
            uv_set: transform.and_then(|it| it.tex_coord).or(used.map(|used| used.tex_coord)).unwrap_or(0),
            uv_transform: uv_transform.unwrap_or_default(),
        })
    }

    /// One that is absent or damaged is reported, and does not stop the scene.
    fn texture(
        &mut self,
        source: &Source,
        used: &TextureUse,
        is_opaque: bool,
        place: &str,
    ) -> Result<Option<Arc<Image>>, Error> {
        let texture = source.item(&source.document.textures, used.index, "texture", place)?;
        let Some(index) = texture.source else {
            source.leave_out("a texture that is neither a PNG nor a JPEG is not drawn");
            return Ok(None);
        };
        if let Some(known) = self.images.get(&(index, is_opaque)) {
            return Ok(known.clone());
        }
        let image =
            source.item(&source.document.images, index, "image", format_args!("/textures/{}", used.index))?;
        let place = format_args!("/images/{index}");
        let bytes = match (&image.uri, image.buffer_view) {
            (Some(uri), _) => source.fetch(uri).map(Cow::Owned),
            (_, Some(view)) => Ok(Cow::Borrowed(source.view(view, place)?.0)),
            _ => Err("it has no content".into()),
        };
        source.spend::<u8>(bytes.as_ref().map_or(0, |bytes| bytes.len()), place)?;
        let name = if image.name.is_empty() { format!("image {index}") } else { image.name.clone() };
        let tell = |code, cause| {
            source.tell(code, Severity::Warning, format!("the texture \"{name}\" is not drawn: {cause}"))
        };
        // Its pixels count whether or not it turns out whole.
        let admit = &mut |pixels: usize| -> Result<(), String> {
            let left = self.pixels_left.checked_sub(pixels);
            self.pixels_left = left.ok_or("the textures before it leave no room")?;
            Ok(())
        };
        let decoded = bytes.map_err(|cause| tell("missing-asset", cause)).and_then(|bytes| {
            images::decode(&name, &bytes, admit).map_err(|cause| tell("damaged-file", cause))
        });
        let decoded = decoded.ok().map(|mut image| {
            if is_opaque {
                image.rgba.iter_mut().skip(3).step_by(4).for_each(|opacity| *opacity = u8::MAX);
            }
            Arc::new(image)
        });
        self.images.insert((index, is_opaque), decoded.clone());
        Ok(decoded)
    }
}
