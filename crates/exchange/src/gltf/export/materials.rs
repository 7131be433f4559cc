//! Materials and textures, each written once.

use super::axes::{finite, linear};
use super::document::{Document, Use};
use scene::{Image, Loss, Mesh, Rgba};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Opacities under the first are holes, and those from the second on are solid.
const PARTLY: std::ops::Range<u8> = 16..240;
const REPEAT: u32 = 10497;
const CLAMP_TO_EDGE: u32 = 33071;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Alpha {
    Opaque,
    /// With the least opacity that is drawn.
    Mask(f32),
    Blend,
}

#[derive(Clone)]
pub struct Surface {
    pub color: Rgba,
    pub texture: Option<Arc<Image>>,
    pub wraps: [bool; 2],
    /// If absent, the colour and the texture tell.
    pub alpha: Option<Alpha>,
    pub is_unlit: bool,
}

impl Surface {
    pub fn plain(color: Rgba) -> Surface {
        Surface { color, texture: None, wraps: [true; 2], alpha: None, is_unlit: false }
    }

    pub fn of(mesh: &Mesh) -> Surface {
        let is_faded = mesh.vertices.iter().any(|vertex| vertex.color[3] < PARTLY.end);
        let alpha = is_faded.then_some(Alpha::Blend);
        Surface { texture: mesh.texture.clone(), alpha, is_unlit: mesh.prelit, ..Surface::plain(mesh.color) }
    }
}

#[derive(Clone, Copy)]
pub struct Material {
    pub index: usize,
    pub has_texture: bool,
}

/// An image's index and how it lets things through; nothing for a damaged one.
type Written = Option<(usize, Alpha)>;

#[derive(Default)]
pub struct Palette {
    /// By address, which is kept from being reused.
    images: BTreeMap<usize, (Arc<Image>, Written)>,
    /// By their JSON.
    items: BTreeMap<String, usize>,
}

impl Palette {
    pub fn loss(&self) -> Option<Loss> {
        let damaged = self.images.values().filter(|(_, written)| written.is_none()).count();
        super::counted("textures", damaged, "texture", "{} with fewer pixels than its size says")
    }
}

impl Document {
    pub fn material(&mut self, surface: &Surface) -> Material {
        let [red, green, blue, opacity] = surface.color;
        let color = [linear(red), linear(green), linear(blue), finite(opacity).clamp(0.0, 1.0)];
        let mut material = json!({
            "pbrMetallicRoughness": { "baseColorFactor": color, "metallicFactor": 0 },
            "doubleSided": true,
        });
        let image = surface.texture.as_ref().and_then(|image| Some((&image.name, self.image(image)?)));
        if let Some((name, (source, _))) = image {
            let [across, down] = surface.wraps.map(|wraps| if wraps { REPEAT } else { CLAMP_TO_EDGE });
            let sampler = self.once("samplers", json!({ "wrapS": across, "wrapT": down }));
            let texture = self.once("textures", json!({ "source": source, "sampler": sampler }));
            material["pbrMetallicRoughness"]["baseColorTexture"] = json!({ "index": texture });
            material["name"] = name.as_str().into();
        }
        let seen =
            if color[3] < 0.95 { Alpha::Blend } else { image.map_or(Alpha::Opaque, |(_, (_, it))| it) };
        match surface.alpha.unwrap_or(seen) {
            Alpha::Opaque => {}
            Alpha::Mask(least) => {
                (material["alphaMode"], material["alphaCutoff"]) = ("MASK".into(), least.into())
            }
            Alpha::Blend => material["alphaMode"] = "BLEND".into(),
        }
        if surface.is_unlit {
            self.extensions.insert("KHR_materials_unlit");
            material["extensions"] = json!({ "KHR_materials_unlit": {} });
        }
        Material { index: self.once("materials", material), has_texture: image.is_some() }
    }

    fn once(&mut self, list: &'static str, item: Value) -> usize {
        let key = item.to_string();
        let index = self.palette.items.get(&key).copied().unwrap_or_else(|| self.push(list, item));
        self.palette.items.insert(key, index);
        index
    }

    fn image(&mut self, image: &Arc<Image>) -> Written {
        let address = Arc::as_ptr(image).addr();
        if let Some((_, known)) = self.palette.images.get(&address) {
            return *known;
        }
        let written = crate::images::to_png(image).map(|png| {
            let view = self.view(Use::Other, |bytes| bytes.extend(png));
            let entry = json!({ "name": image.name, "mimeType": "image/png", "bufferView": view });
            (self.push("images", entry), alpha(image))
        });
        self.palette.images.insert(address, (image.clone(), written));
        written
    }
}

/// Soft edges are few beside the holes that they surround.
fn alpha(image: &Image) -> Alpha {
    let opacities = || image.rgba.iter().skip(3).step_by(4);
    let holes = opacities().filter(|&&opacity| opacity < PARTLY.start).count();
    let partly = opacities().filter(|opacity| PARTLY.contains(opacity)).count();
    match holes {
        _ if partly * 2 > holes.min(opacities().len() - holes) => Alpha::Blend,
        0 => Alpha::Opaque,
        _ => Alpha::Mask(0.5),
    }
}
