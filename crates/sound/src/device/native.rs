//! WASAPI and Core Audio, through cpal.

use crate::live::Live;
use crate::shelf::lock;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, Stream, StreamConfig};
use std::error::Error;
use std::sync::{Arc, Mutex};

type Problem = Arc<Mutex<Option<String>>>;

pub struct Device {
    _stream: Option<Stream>,
    problem: Problem,
}

impl Device {
    pub fn open(live: Live) -> Device {
        let problem = Problem::default();
        let stream = stream(live, problem.clone()).map_err(|cause| *lock(&problem) = Some(cause.to_string()));
        Device { _stream: stream.ok(), problem }
    }

    pub fn problem(&self) -> Option<String> {
        lock(&self.problem).clone()
    }
}

/// Both systems mix in floating point, at a rate of their own choosing.
fn stream(mut live: Live, problem: Problem) -> Result<Stream, Box<dyn Error>> {
    let device = cpal::default_host().default_output_device().ok_or("the system has no sound device")?;
    let config: StreamConfig = device.default_output_config()?.into();
    let (rate, channels, mut mix) = (config.sample_rate, usize::from(config.channels).max(1), Vec::new());
    let feed = move |out: &mut [f32], _: &_| {
        mix.resize(out.len() / channels, [0.0; 2]);
        live.fill(&mut mix, rate);
        out.fill(0.0);
        for (out, sample) in out.chunks_exact_mut(channels).zip(&mix) {
            match out {
                [only] => *only = (sample[0] + sample[1]) / 2.0,
                _ => out[..2].copy_from_slice(sample),
            }
        }
    };
    let fail = move |cause: cpal::Error| {
        if !matches!(cause.kind(), ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied) {
            *lock(&problem) = Some(cause.to_string());
        }
    };
    let stream = device.build_output_stream(config, feed, fail, None)?;
    stream.play()?;
    Ok(stream)
}
