use crate::{Error, Rate, Reel, check_even, draft, encoder, to_yuv};
use openh264::formats::YUVSource;
use render::{Picture, Size};
use std::io::{BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use tempfile::NamedTempFile;

/// Stereo samples that wait on disk for their pictures.
pub struct Soundtrack {
    file: BufWriter<NamedTempFile>,
    rate: u32,
}

impl Soundtrack {
    /// An empty one, of `rate` samples a second, for the film at a path.
    pub fn new(film: &Path, rate: u32) -> Result<Soundtrack, Error> {
        Ok(Soundtrack { file: BufWriter::new(draft::beside(film)?), rate })
    }

    /// Adds the next samples.
    pub fn add(&mut self, samples: &[[f32; 2]]) -> Result<(), Error> {
        Ok(samples.as_flattened().iter().try_for_each(|sample| self.file.write_all(&sample.to_le_bytes()))?)
    }
}

/// An MP4 of H.264 and AAC, made by the `ffmpeg` on the path.
pub struct Ffmpeg {
    process: Process,
    complaints: std::fs::File,
    draft: NamedTempFile,
    path: PathBuf,
    _sound: Soundtrack,
}

/// Does not outlive a film that is given up.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

impl Ffmpeg {
    /// Whether there is one, with x264. Some systems' is built without.
    pub fn is_installed() -> bool {
        let encoders = Command::new("ffmpeg").arg("-encoders").stdin(Stdio::null()).output();
        encoders.is_ok_and(|output| String::from_utf8_lossy(&output.stdout).contains(" libx264 "))
    }

    /// Starts it.
    pub fn new(path: &Path, size: Size, rate: Rate, mut sound: Soundtrack) -> Result<Ffmpeg, Error> {
        check_even(size)?;
        sound.file.flush()?;
        let (draft, complaints) = (draft::beside(path)?, tempfile::tempfile()?);
        let pictures = format!(
            "-y -v error -f rawvideo -pix_fmt yuv420p -video_size {size} -framerate {rate} -i pipe:0"
        );
        let samples = format!("-f f32le -ar {} -ac 2 -i", sound.rate);
        let output = "-c:v libx264 -preset superfast -crf 19 -colorspace smpte170m -color_primaries bt709 \
                      -color_trc bt709 -color_range tv -c:a aac -b:a 192k -movflags +faststart -f mp4";
        let mut command = Command::new("ffmpeg");
        // ffmpeg could take a relative path for an option or an address.
        command
            .args(pictures.split(' '))
            .args(samples.split(' '))
            .arg(std::path::absolute(sound.file.get_ref())?);
        command.args(output.split_whitespace()).arg(std::path::absolute(&draft)?);
        let child =
            command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(complaints.try_clone()?).spawn()?;
        Ok(Ffmpeg { process: Process(child), complaints, draft, path: path.to_owned(), _sound: sound })
    }

    /// Ends its input, and waits for it to stop.
    fn outcome(&mut self) -> Result<(), Error> {
        let status = self.process.0.wait()?;
        let mut said = Vec::new();
        self.complaints.rewind()?;
        self.complaints.read_to_end(&mut said)?;
        let failure =
            || encoder(format!("ffmpeg failed ({status}): {}", String::from_utf8_lossy(&said).trim()));
        status.success().then_some(()).ok_or_else(failure)
    }
}

impl Reel for Ffmpeg {
    fn add(&mut self, picture: Picture) -> Result<(), Error> {
        let (yuv, pipe) =
            (to_yuv(&picture), self.process.0.stdin.as_mut().ok_or(encoder("ffmpeg has stopped"))?);
        let written = [yuv.y(), yuv.u(), yuv.v()].into_iter().try_for_each(|plane| pipe.write_all(plane));
        written.or_else(|cause| self.outcome().and(Err(cause.into())))
    }

    fn finish(mut self: Box<Self>) -> Result<(), Error> {
        self.outcome()?;
        Ok(draft::publish(self.draft, &self.path)?)
    }
}
