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
        let (mut changes, mut unchanged) = (rgba.clone(), 0);
        for (pixel, shown) in changes.as_chunks_mut().0.iter_mut().zip(&mut self.shown) {
            if pixel.iter().zip(*shown).all(|(new, old)| new.abs_diff(old) <= UNNOTICED) {
                *pixel = [0; 4];
                unchanged += 1;
            } else {
                *shown = *pixel;
            }
        }
        let quantised =
            |rgba| gif::Frame::from_rgba_speed(size.width as u16, size.height as u16, rgba, HASTE);
        let mut frame = quantised(&mut changes);
        // Where few pixels are clear, the quantiser gives them a dark colour's index, which would let the last shot through.
        if frame.buffer.iter().filter(|&&index| Some(index) == frame.transparent).count() > unchanged {
            frame = quantised(&mut rgba);
            self.shown.copy_from_slice(rgba.as_chunks().0);
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_shows_through_the_dark_of_a_new_shot() {
        let (folder, size) = (tempfile::tempdir().unwrap(), Size { width: 128, height: 128 });
        let white = vec![[255; 4]; 128 * 128];
        let mut night = Vec::from_iter((0..128).flat_map(|y| (0..128).map(move |x| [x, y, x / 2, 255])));
        night[..4096].fill([0, 0, 0, 255]);
        night[5001] = [255; 4];

        let path = folder.path().join("cut.gif");
        let mut animation = Box::new(Animation::new(&path, size, Rate::whole(12)).unwrap());
        for pixels in [white, night] {
            animation.add(Picture { size, rgba: pixels.into_flattened() }).unwrap();
        }
        animation.finish().unwrap();
        let frames = gif::Decoder::new(std::fs::File::open(path).unwrap()).unwrap();
        let last = frames.into_iter().last().unwrap().unwrap();
        let clear = last.buffer.iter().filter(|&&index| Some(index) == last.transparent).count();
        assert!(clear <= 1, "{clear} pixels are still white");
    }
}
