//! The animation dictionaries of GTA IV.

mod channel;
mod resource;
mod track;

use crate::budget::Budget;
use crate::motion::{Animation, stored_name};
use crate::{Error, image, jenkins};
use resource::Resource;
use serde::Serialize;

/// Named animations. A cutscene has one dictionary for each section.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Dictionary {
    /// In the file's order.
    pub animations: Vec<Animation>,
}

impl Dictionary {
    /// Whether a file that starts so is a resource of the type that dictionaries have.
    pub fn recognises(head: &[u8]) -> bool {
        resource::recognises(head)
    }

    /// Decodes every frame. A track with a channel of unknown type is kept, with no values.
    ///
    /// # Errors
    /// If it is damaged, is a console's, unpacks to more than 256 MiB or decodes to more than 64 Mi numbers.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Dictionary, Error> {
        let resource = Resource::unpack(file, bytes)?;
        Dictionary::read(&resource, Budget::new(file)).map_err(image::placed_in_image)
    }

    fn read(resource: &Resource, mut budget: Budget) -> Result<Dictionary, Error> {
        let mut root = resource.root().after(0x10)?;
        let mut hashes = resource.list(&mut root)?;
        let mut pointers = resource.list(&mut root)?;
        let mut animations = Vec::new();
        while !pointers.rest().is_empty() {
            let mut fields = resource.follow(&mut pointers)?.after(8)?;
            let (frames, _block_limit, seconds) = (usize::from(fields.u16()?), fields.u16()?, fields.f32()?);
            fields.bytes(12)?;
            let name = resource.follow_unless_null(&mut fields)?.map(|text| stored_name(text.rest(), "anim"));
            let mut tracks = resource.list(&mut fields)?;
            let mut animation = Animation {
                name: name.unwrap_or_default(),
                hash: hashes.u32()?,
                frames,
                seconds,
                tracks: Vec::new(),
            };
            while !tracks.rest().is_empty() {
                animation.tracks.push(track::read(
                    resource,
                    resource.follow(&mut tracks)?,
                    frames,
                    &mut budget,
                )?);
            }
            animations.push(animation);
        }
        Ok(Dictionary { animations })
    }

    /// The one filed under this name, as the game finds it, or else the one that calls itself so. Letter
    /// case does not count.
    pub fn animation(&self, name: &str) -> Option<&Animation> {
        let hash = jenkins::label(name);
        let filed = self.animations.iter().find(|animation| animation.hash == hash);
        filed.or_else(|| {
            self.animations.iter().find(|it| !name.is_empty() && it.name.eq_ignore_ascii_case(name))
        })
    }
}
