use crate::{Error, Rate, Reel, check_even, draft, encoder, to_yuv};
use muxide::api::{Muxer, MuxerBuilder, VideoCodec};
use openh264::encoder::{
    Encoder, EncoderConfig, FrameRate, FrameType, IntraFramePeriod, MatrixCoefficients, QpRange,
    RateControlMode, VuiConfig,
};
use render::{Picture, Size};
use std::fs::File;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// A silent MP4, made by OpenH264.
pub struct BuiltIn {
    encoder: Encoder,
    muxer: Muxer<File>,
    draft: NamedTempFile,
    path: PathBuf,
    rate: Rate,
    frames: u64,
}

impl BuiltIn {
    /// An empty one.
    pub fn new(path: &Path, size: Size, rate: Rate) -> Result<BuiltIn, Error> {
        check_even(size)?;
        if size.width.max(size.height) > 3840 || size.width.min(size.height) > 2160 {
            return Err(encoder("the built-in encoder goes up to 3840x2160; install ffmpeg for more"));
        }
        let draft = draft::beside(path)?;
        let config = EncoderConfig::new()
            // By default it drops frames to keep to a bit rate.
            .rate_control_mode(RateControlMode::Bufferbased)
            .skip_frames(false)
            .qp(QpRange::new(20, 26))
            .max_frame_rate(FrameRate::from_hz(rate.hertz() as f32))
            .intra_frame_period(IntraFramePeriod::from_num_frames((5.0 * rate.hertz()).ceil() as u32))
            .vui(VuiConfig::bt709().matrix_coefficients(MatrixCoefficients::Smpte170M));
        let muxer = MuxerBuilder::new(draft.as_file().try_clone()?).video(
            VideoCodec::H264,
            size.width,
            size.height,
            rate.hertz(),
        );
        Ok(BuiltIn {
            encoder: Encoder::with_api_config(openh264::OpenH264API::from_source(), config)
                .map_err(encoder)?,
            muxer: muxer.build().map_err(encoder)?,
            draft,
            path: path.to_owned(),
            rate,
            frames: 0,
        })
    }
}

impl Reel for BuiltIn {
    fn add(&mut self, picture: Picture) -> Result<(), Error> {
        let packet = self.encoder.encode(&to_yuv(&picture)).map_err(encoder)?;
        let time = self.frames as f64 / self.rate.hertz();
        self.frames += 1;
        self.muxer.write_video(time, &packet.to_vec(), packet.frame_type() == FrameType::IDR).map_err(encoder)
    }

    fn finish(self: Box<Self>) -> Result<(), Error> {
        self.muxer.finish().map_err(encoder)?;
        Ok(draft::publish(self.draft, &self.path)?)
    }
}
