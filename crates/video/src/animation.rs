use crate::{Error, Rate, Reel, draft, encoder};
use render::{Picture, Size};
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// Of the quantiser, from 1 to 30.
const HASTE: i32 = 10;
/// A pixel that has changed by no more is left as it is, which keeps the file small.
const UNNOTICED: u8 = 4;
/// Browsers slow down frames of under 20 ms.
const FASTEST: f64 = 50.0;

/// A GIF that loops.
pub struct Animation {
    encoder: gif::Encoder<BufWriter<NamedTempFile>>,
    path: PathBuf,
    rate: Rate,
    frames: u64,
    /// Each pixel as it was last sent.
    shown: Vec<[u8; 4]>,
}

impl Animation {
    /// An empty one.
    pub fn new(path: &Path, size: Size, rate: Rate) -> Result<Animation, Error> {
        if rate.hertz() > FASTEST {
            return Err(encoder(format!("a GIF has at most {FASTEST} frames a second")));
        }
        let file = BufWriter::new(draft::beside(path)?);
        let mut gif = gif::Encoder::new(file, size.width as u16, size.height as u16, &[]).map_err(encoder)?;
        gif.set_repeat(gif::Repeat::Infinite).map_err(encoder)?;
        let shown = vec![[0; 4]; (size.width * size.height) as usize];
        Ok(Animation { encoder: gif, path: path.to_owned(), rate, frames: 0, shown })
    }
}

impl Reel for Animation {
    fn add(&mut self, Picture { size, mut rgba }: Picture) -> Result<(), Error> {
        for (pixel, shown) in rgba.as_chunks_mut().0.iter_mut().zip(&mut self.shown) {
            let is_same = pixel.iter().zip(*shown).all(|(new, old)| new.abs_diff(old) <= UNNOTICED);
            if is_same { *pixel = [0; 4] } else { *shown = *pixel }
        }
        let mut frame = gif::Frame::from_rgba_speed(size.width as u16, size.height as u16, &mut rgba, HASTE);
        // Delays are whole hundredths, so their errors must not add up.
        frame.delay = (self.rate.ticks(self.frames + 1, 100) - self.rate.ticks(self.frames, 100)) as u16;
        frame.dispose = gif::DisposalMethod::Keep;
        self.frames += 1;
        self.encoder.write_frame(&frame).map_err(encoder)
    }

    fn finish(self: Box<Self>) -> Result<(), Error> {
        let file = self.encoder.into_inner().map_err(encoder)?.into_inner().map_err(|it| it.into_error())?;
        Ok(draft::publish(file, &self.path)?)
    }
}
