//! `war3map.w3c`: the editor's record of camera objects, which the script repeats.

use crate::Error;
use crate::reader::Reader;
use serde::Serialize;

/// A camera object. Angles are degrees.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Camera {
    /// The point looked at.
    pub target: [f32; 2],
    /// The target's height over the ground.
    pub z_offset: f32,
    /// The direction looked in, anticlockwise from east.
    pub rotation: f32,
    /// The pitch: 270 looks straight down.
    pub angle_of_attack: f32,
    /// From the eye to the target.
    pub distance: f32,
    /// About the line of sight.
    pub roll: f32,
    /// As a script gives it.
    pub field_of_view: f32,
    /// The far clipping distance.
    pub far_z: f32,
    /// The near clipping distance.
    pub near_z: f32,
    /// Pitch, yaw and roll about the eye; from patch 1.31.
    pub local_angles: Option<[f32; 3]>,
    /// Its name in the editor.
    pub name: String,
}

impl Camera {
    /// Reads version 0. Local angles came with no new version, so the layout that fits the file wins.
    pub fn parse_list(file: &str, bytes: &[u8]) -> Result<Vec<Camera>, Error> {
        let parse = |local_angles| {
            let mut reader = Reader::new(file, bytes);
            reader.version(0..=0)?;
            let cameras = reader.list("cameras", |reader| read_camera(reader, local_angles))?;
            reader.end().map(|()| cameras)
        };
        // Without them first, since the start of a long name can pass for three angles.
        parse(false).or_else(|_| parse(true))
    }
}

fn read_camera(reader: &mut Reader, local_angles: bool) -> Result<Camera, Error> {
    Ok(Camera {
        target: reader.several(Reader::f32)?,
        z_offset: reader.f32()?,
        rotation: reader.f32()?,
        angle_of_attack: reader.f32()?,
        distance: reader.f32()?,
        roll: reader.f32()?,
        field_of_view: reader.f32()?,
        far_z: reader.f32()?,
        near_z: reader.f32()?,
        local_angles: reader.when(local_angles, |reader| reader.several(Reader::f32))?,
        name: reader.string()?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::{Bytes, parse_whole};

    fn file(local_angles: bool) -> Bytes {
        Bytes::new()
            .ints(&[0, 1])
            .floats(&[1.0, 2.0, 3.0, 90.0, 304.0, 1650.0, 0.0, 70.0, 5000.0, 100.0])
            .when(local_angles, |b| b.floats(&[0.0, 5.0, 0.0]))
            .strings(&["A camera with a long name"])
    }

    #[test]
    fn the_older_layout_is_read() {
        let camera = &parse_whole(&file(false), Camera::parse_list)[0];
        assert_eq!((camera.distance, camera.local_angles), (1650.0, None));
        assert_eq!(camera.name, "A camera with a long name");
    }

    #[test]
    fn local_angles_are_noticed() {
        let file = file(true);
        let camera = &Camera::parse_list("a", &file).unwrap()[0];
        assert_eq!((camera.near_z, camera.local_angles), (100.0, Some([0.0, 5.0, 0.0])));
        // Cut after the first zero of its angles, it is a whole file of the older layout.
        let accepted: Vec<_> =
            (0..file.len()).filter(|&n| Camera::parse_list("a", &file[..n]).is_ok()).collect();
        assert_eq!(accepted, [8 + 10 * 4 + 1]);
    }
}
