//! A timeline as one self-contained glTF file. `docs/gltf.md` describes what is written.

mod axes;
mod beats;
mod camera;
mod channels;
mod costumes;
mod document;
mod extras;
mod lamps;
mod materials;
mod meshes;
mod notes;
mod performers;
mod rigs;
mod scenery;
mod shapes;
mod spans;
mod terrain;

use crate::Error;
use document::Document;
use scene::{Export, Loss, Time, Timeline};

/// Beyond this, the 32-bit seconds of a key cannot part the two sides of a cut by half a millisecond.
const LONGEST: Time = Time::from_millis(2 * 3_600_000);

const CARRIED: [&str; 13] = [
    "camera", "cuts", "actors", "models", "lines", "speakers", "fades", "sounds", "markers", "holds",
    "lamps", "terrain", "scenery",
];

/// The scene as a `.gltf` file, with its buffer in a data URI.
///
/// # Errors
/// If it lasts more than two hours, needs more than 250,000 nodes, or its meshes, textures and keys take more than 360 MiB.
pub fn write(timeline: &Timeline, file: &str) -> Result<Export, Error> {
    build(timeline, file).map(|(document, losses)| Export::new(file, document.text(), losses))
}

/// The scene as a `.glb` file.
///
/// # Errors
/// As for [`write()`].
pub fn write_binary(timeline: &Timeline, file: &str) -> Result<Export, Error> {
    build(timeline, file).map(|(document, losses)| Export::new(file, document.binary(), losses))
}

fn build(timeline: &Timeline, file: &str) -> Result<(Document, Vec<Loss>), Error> {
    let refusal = |cause: String| Error::Unwritable { file: file.into(), cause };
    if timeline.end > LONGEST {
        return Err(refusal("it lasts more than two hours".into()));
    }
    let mut document = Document::new(&timeline.name, notes::of(timeline));
    let mut losses = camera::add(&mut document, timeline);
    losses.extend(performers::add(&mut document, timeline));
    losses.extend(extras::add(&mut document, timeline));
    losses.extend(terrain::add(&mut document, timeline));
    losses.extend(scenery::add(&mut document, timeline));
    losses.extend(lamps::add(&mut document, timeline));
    losses.extend(document.palette.loss().into_iter().chain(notes::loss(timeline)));
    losses.extend(notes::easing_loss(timeline).into_iter().chain(document.loss()));
    losses.extend(timeline.losses(&CARRIED));
    document.excess().map_or(Ok((document, losses)), |cause| Err(refusal(cause)))
}

/// A loss that befalls so many things, if it befalls any. `{}` in the message stands for "3 things".
fn counted(code: &'static str, count: usize, thing: &str, message: &str) -> Option<Loss> {
    let things = format!("{count} {thing}{}", if count == 1 { "" } else { "s" });
    (count > 0).then(|| Loss::new(code, message.replace("{}", &things)))
}
