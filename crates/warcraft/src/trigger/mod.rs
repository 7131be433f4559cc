//! A timeline as a cinematic trigger for the World Editor.
//!
//! Custom text cannot declare a global. The camera and the fades, which must be punctual and have no state, are
//! therefore a chain of timer callbacks; all else is one thread, which keeps its handles in a local hashtable.

mod camera;
mod cast;
mod draft;
mod fades;
mod fit;
mod literal;
mod site;
mod sounds;
mod speech;

use draft::Draft;
use scene::{Export, Loss, Timeline};
use site::Site;
use std::time::Duration;

/// Beyond this a real no longer counts milliseconds well.
const LONGEST: Duration = Duration::from_secs(3600);
/// A recording shows what an event has done only in its next frame.
const LAG: Duration = Duration::from_millis(20);
const CARRIED: [&str; 9] =
    ["camera", "cuts", "actors", "lines", "speakers", "fades", "sounds", "messages", "letterbox"];

/// The custom text of a trigger that plays the timeline's [cinematic](Timeline::cinematic), as a file of this name. The
/// trigger is named after the file.
pub fn write_trigger(timeline: &Timeline, file: &str) -> Export {
    let whole = timeline.cinematic();
    let span = whole.start..whole.end.min(whole.start + LONGEST);
    let site = Site::new(timeline, &span);
    let mut draft = Draft::new(literal::identifier(file), span.clone());
    draft.losses = timeline.losses(&CARRIED);
    if span != whole {
        draft.losses.push(Loss::new("length", "all that follows the first hour"));
    } else if span != (scene::Time::ZERO..timeline.end) {
        draft.losses.push(Loss::new("play", "the play before and after the cinematic"));
    }
    camera::write(timeline, &site, &mut draft);
    fades::write(timeline, &mut draft);
    cast::write(timeline, &site, &mut draft);
    sounds::write(timeline, &mut draft);
    speech::write(timeline, &mut draft);
    Export::new(file, draft.script(), draft.losses)
}
