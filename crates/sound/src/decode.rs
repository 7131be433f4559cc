//! A file's bytes to a [`Clip`]. Content decides the format: many a `.wav` is an MP3.

use crate::clip::Clip;
use crate::{Stereo, wav};
use std::f32::consts::FRAC_1_SQRT_2;
use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};
use symphonia::core::errors::Error;
use symphonia::core::formats::TrackType;
use symphonia::core::formats::probe::Hint;
use symphonia::core::io::MediaSourceStream;

/// Over twelve minutes of a CD's stereo.
const LARGEST_CLIP: usize = 128 << 20;
const RATES: std::ops::RangeInclusive<u32> = 1000..=384_000;
const MOST_DAMAGED_PACKETS: usize = 1000;
const LONGEST_PACKET: u64 = 1 << 16;

/// All that can be decoded, and what kept that from being the whole file. `progress` is shown the clip
/// each time that it has grown fourfold.
pub fn decode(bytes: &[u8], progress: &mut dyn FnMut(&Clip)) -> (Clip, Option<String>) {
    let mut clip = Clip::default();
    let repaired = wav::repaired(bytes);
    let bytes = repaired.as_deref().unwrap_or(bytes);
    let outcome = catch_unwind(AssertUnwindSafe(|| fill(&mut clip, bytes, progress)));
    clip.finish();
    let problem = match (outcome.unwrap_or(Err(Error::DecodeError("the decoder failed"))), clip.seconds()) {
        (Ok(()), 0.0) => Some("it has no samples".into()),
        (Ok(()), _) => None,
        (Err(Error::Unsupported(_)), 0.0) => {
            Some("it is not WAV (PCM or ADPCM), MP3, Ogg Vorbis or FLAC".into())
        }
        (Err(Error::LimitError(_)), seconds @ 1.0..) => {
            Some(format!("it is too long, and only its first {seconds:.0} s are played"))
        }
        (Err(cause), 0.0) => Some(format!("it is damaged ({cause})")),
        (Err(cause), seconds) => {
            Some(format!("it is damaged ({cause}), and {seconds:.1} s of it are played"))
        }
    };
    (clip, problem)
}

fn fill(clip: &mut Clip, bytes: &[u8], progress: &mut dyn FnMut(&Clip)) -> Result<(), Error> {
    let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let probe = symphonia::default::get_probe();
    let mut format = probe.probe(&Hint::new(), source, Default::default(), Default::default())?;
    let track = format.default_track(TrackType::Audio).ok_or(Error::Unsupported("no audio"))?;
    let codec = track.codec_params.as_ref().and_then(|codec| codec.audio());
    let (id, codec) = (track.id, codec.ok_or(Error::Unsupported("no audio"))?);
    clip.rate =
        codec.sample_rate.filter(|rate| RATES.contains(rate)).ok_or(Error::DecodeError("its rate"))?;
    clip.is_stereo = codec.channels.as_ref().is_none_or(|channels| channels.count() > 1);
    let mut decoder = symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default())?;

    let (mut samples, mut damaged, mut next_report) = (Vec::<f32>::new(), 0, clip.rate as usize / 2);
    loop {
        let packet = match format.next_packet() {
            Ok(Some(packet)) if packet.track_id == id => packet,
            Ok(Some(_)) => continue,
            // Files are often cut off within their last packet.
            Ok(None) | Err(Error::IoError(_)) => return Ok(()),
            Err(cause) => return Err(cause),
        };
        match decoder.decode(&packet) {
            Ok(buffer) => {
                buffer.copy_to_vec_interleaved(&mut samples);
                samples.chunks_exact(buffer.num_planes().max(1)).for_each(|all| clip.push(folded(all)));
            }
            // Silence keeps what follows in its place.
            Err(Error::DecodeError(_) | Error::IoError(_)) if damaged < MOST_DAMAGED_PACKETS => {
                damaged += 1;
                (0..packet.dur.get().min(LONGEST_PACKET)).for_each(|_| clip.push([0.0; 2]));
            }
            Err(cause) => return Err(cause),
        }
        if clip.bytes() >= LARGEST_CLIP {
            return Err(Error::LimitError("its length"));
        }
        if clip.len() >= next_report {
            progress(clip);
            next_report = clip.len() * 4;
        }
    }
}

/// Any number of channels, in WAV's order, as two.
fn folded(channels: &[f32]) -> Stereo {
    let with = |front: f32, others: f32| front + others * FRAC_1_SQRT_2;
    match *channels {
        [] => [0.0; 2],
        [only] => [only; 2],
        [left, right] => [left, right],
        [left, right, centre] => [with(left, centre), with(right, centre)],
        [left, right, back_left, back_right] => [with(left, back_left), with(right, back_right)],
        [left, right, centre, .., back_left, back_right] => {
            [with(left, centre + back_left), with(right, centre + back_right)]
        }
    }
}
