use crate::{Error, Size};

/// Pixels in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// Its extent.
    pub size: Size,
    /// Opaque sRGB pixels, four bytes each, in rows from the top.
    pub rgba: Vec<u8>,
}

impl Picture {
    /// The pixel `x` from the left and `y` from the top.
    ///
    /// # Panics
    /// If that is outside the picture.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        assert!(x < self.size.width && y < self.size.height, "({x}, {y}) is outside {}", self.size);
        self.rgba.as_chunks().0[y as usize * self.size.width as usize + x as usize]
    }

    /// The bytes of a PNG file.
    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size.width, self.size.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder.set_filter(png::Filter::Up);
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(&self.rgba)?;
            writer.finish()
        });
        written.map_err(|error| Error::Png(error.to_string()))?;
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_png_holds_the_same_pixels() {
        let picture = Picture { size: Size { width: 3, height: 2 }, rgba: (0..24).collect() };
        assert_eq!(picture.pixel(1, 1), [16, 17, 18, 19]);
        let png = std::io::Cursor::new(picture.to_png().unwrap());
        let mut decoded = vec![0; 24];
        png::Decoder::new(png).read_info().unwrap().next_frame(&mut decoded).unwrap();
        assert_eq!(decoded, picture.rgba);
    }
}
