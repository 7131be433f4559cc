//! Any scene as a [`Timeline`], and that in another format.

mod format;
mod saving;

pub use format::Format;

use crate::check::{Brief, check};
use crate::storyboard::{self, Artist};
use crate::{Error, Options};
use playback::{Limit, Plan};
use saving::{Drafts, spare_input};
use scene::{Export, Finding, Loss, Scene, Timeline};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What [`convert`] is to make.
#[non_exhaustive]
pub struct Conversion {
    /// If absent, the output's extension tells.
    pub format: Option<Format>,
    /// What happens during a run that is recorded, and when it stops.
    pub plan: Plan,
    /// How closely a GTA camera follows the scene's.
    pub fitting: gta::export::Fitting,
    /// A `cuts.img` that takes a GTA cutscene's files.
    pub archive: Option<PathBuf>,
    /// Who draws a storyboard's pictures.
    pub artist: Option<Box<dyn Artist>>,
}

impl Default for Conversion {
    fn default() -> Conversion {
        Conversion {
            format: None,
            plan: unattended(),
            fitting: Default::default(),
            archive: None,
            artist: None,
        }
    }
}

/// What [`convert`] has made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Converted {
    /// The format that it wrote.
    pub format: Format,
    /// The files that it wrote or changed.
    pub files: Vec<PathBuf>,
    /// The copies that it made of an archive before it changed that.
    pub backups: Vec<PathBuf>,
    /// What the format could not carry.
    pub losses: Vec<Loss>,
    /// What the input revealed.
    pub findings: Vec<Finding>,
}

fn unattended() -> Plan {
    let mut plan = Plan::default();
    (plan.limit, plan.answer_dialogs) = (Limit::Settled, true);
    plan
}

/// Opens any input as a timeline, for a [`Runtime`](scene::Runtime) or an [`export`]. A script's run is
/// [recorded](playback::record) until the player has had control for 10 s after a cinematic.
///
/// # Errors
/// As for [`open`](crate::open).
pub fn timeline(path: impl AsRef<Path>, options: &Options) -> Result<Arc<Timeline>, Error> {
    Ok(as_timeline(crate::open(&path, options)?, path.as_ref(), options, unattended())?.0)
}

/// A timeline is taken as it is, unless the plan does something to it.
fn as_timeline(
    scene: Box<dyn Scene>,
    path: &Path,
    options: &Options,
    plan: Plan,
) -> Result<(Arc<Timeline>, Vec<Loss>), Error> {
    let fixed = scene.timeline();
    let is_whole =
        |it: &Arc<Timeline>| plan.cues.is_empty() && !matches!(plan.limit, Limit::Until(end) if end < it.end);
    if let Some(timeline) = fixed.clone().filter(is_whole) {
        return Ok((timeline, Vec::new()));
    }
    let others = scene.roster().len().saturating_sub(1);
    let recording = playback::record(scene, plan).map_err(Error::new)?;
    let mut timeline = recording.timeline;
    let [file, stem] =
        [path.file_name(), path.file_stem()].map(|it| it.unwrap_or_default().to_string_lossy().into_owned());
    timeline.name = fixed.as_ref().map(|it| it.name.clone()).or(options.scene.clone()).unwrap_or(stem);
    timeline.asset_source = fixed.as_ref().map_or(Some(file), |it| it.asset_source.clone());
    let rest = format!("whatever comes after {}, where the recording stops", timeline.end);
    let losses = [
        (fixed.is_none(), "script", "the script: one run of it is recorded, and a skip simply ends that"),
        (recording.windows > 0, "windows", "the dialogs and windows that opened"),
        (others > 0, "players", "the other players' views"),
        (recording.is_cut_short, "length", &rest),
    ];
    let losses =
        losses.into_iter().filter(|(is_lost, ..)| *is_lost).map(|(_, code, what)| Loss::new(code, what));
    Ok((Arc::new(timeline), losses.collect()))
}

/// A timeline as the files of a format, of which the main one is called `file`. A storyboard has no pictures this way.
///
/// # Errors
/// If the format cannot hold it at all.
pub fn export(timeline: &Timeline, format: Format, file: &str) -> Result<Export, Error> {
    let write = match format {
        Format::SceneFile => exchange::scene_file::write,
        Format::Gltf => exchange::gltf::write,
        Format::Glb => exchange::gltf::write_binary,
        Format::Otio => exchange::otio::write,
        Format::Srt => exchange::subtitles::write_srt,
        Format::WebVtt => exchange::subtitles::write_vtt,
        Format::Storyboard => return Ok(storyboard::write(timeline, file, &[], None)),
        Format::Jass => return Ok(warcraft::write_trigger(timeline, file)),
        Format::Gta(game) => {
            return gta::export::write(timeline, game, stem(file), &Default::default()).map_err(Error::new);
        }
    };
    write(timeline, file).map_err(Error::new)
}

fn stem(file: &str) -> &str {
    file.split_once('.').map_or(file, |(stem, _)| stem)
}

/// Writes an input's scene in another format. No file is replaced before all are whole.
///
/// For a GTA format the output names the scene, or is a folder for one that keeps its name. With an archive it may be
/// absent, and the text entries then go beside that.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let (script, subtitles) = (folder.path().join("bell.j"), folder.path().join("bell.srt"));
/// std::fs::write(&script, r#"function main takes nothing returns nothing
///     call SetCinematicScene(0, null, "", "Who rang?", 2.0, 2.0)
/// endfunction"#)?;
///
/// let mut conversion = cutscene::Conversion::default();
/// conversion.plan.limit = cutscene::Limit::Until(cutscene::Time::from_seconds(3.0));
/// let converted = cutscene::convert(&script, Some(&subtitles), &Default::default(), conversion)?;
/// assert!(std::fs::read_to_string(subtitles)?.contains("00:00:00,000 --> 00:00:02,000"));
/// assert!(converted.losses.iter().any(|loss| loss.code == "camera"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the input cannot be opened, the format is not known or cannot hold it, or a file cannot be written.
pub fn convert(
    input: impl AsRef<Path>,
    output: Option<&Path>,
    options: &Options,
    mut conversion: Conversion,
) -> Result<Converted, Error> {
    let input = input.as_ref();
    let format = choose_format(output, &conversion)?;
    let cues = conversion.plan.cues.clone();
    let (timeline, mut losses) = as_timeline(crate::open(input, options)?, input, options, conversion.plan)?;
    let (folder, file) = destination(output, conversion.archive.as_deref(), format, &timeline.name)?;
    let mut export = match format {
        Format::Gta(game) => {
            gta::export::write(&timeline, game, stem(&file), &conversion.fitting).map_err(Error::new)?
        }
        Format::Storyboard => {
            let mut brief = Brief::default();
            brief.cues = cues;
            storyboard::write(
                &timeline,
                &file,
                &check(input, options, &brief)?.faults,
                conversion.artist.as_deref_mut(),
            )
        }
        _ => export(&timeline, format, &file)?,
    };
    if conversion.archive.is_none() {
        for (name, _) in &export.files {
            spare_input(input, options, &timeline.name, &folder.join(name), format)?;
        }
    }
    let drafts = Drafts::write(&folder, &export.files)?;
    let mut backups = Vec::new();
    if let (Some(archive), Format::Gta(game)) = (&conversion.archive, format) {
        backups = gta::export::install(&mut export, game, archive).map_err(Error::new)?;
    }
    let files = conversion.archive.into_iter().chain(drafts.publish(&export.files)?).collect();
    losses.append(&mut export.losses);
    Ok(Converted { format, files, backups, losses, findings: timeline.findings.clone() })
}

fn choose_format(output: Option<&Path>, conversion: &Conversion) -> Result<Format, Error> {
    let names = || Vec::from_iter(Format::names()).join(", ");
    match (conversion.format.or(output.and_then(Format::of)), &conversion.archive) {
        (Some(format @ Format::Gta(_)), _) | (Some(format), None) => Ok(format),
        (_, Some(_)) => {
            Err(Error::new("an archive takes only a GTA cutscene; give --to gta-sa, gta-vc or gta-iii"))
        }
        (None, None) => Err(Error::new(format!(
            "the output's name does not tell its format; give --to one of {}",
            names()
        ))),
    }
}

/// The folder, and the main file's name.
fn destination(
    output: Option<&Path>,
    archive: Option<&Path>,
    format: Format,
    scene: &str,
) -> Result<(PathBuf, String), Error> {
    let own_name = || scene.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_").to_lowercase();
    let parent = |path: &Path| path.parent().unwrap_or(path).to_owned();
    match (output, archive) {
        (Some(folder), _) if matches!(format, Format::Gta(_)) && folder.is_dir() => {
            Ok((folder.into(), own_name()))
        }
        (Some(path), _) => match path.file_name().and_then(|name| name.to_str()) {
            Some(name) if !path.to_string_lossy().ends_with(std::path::is_separator) => {
                Ok((parent(path), name.into()))
            }
            _ => Err(Error::new(format!(
                "{} is neither a file's name nor a folder that can take it",
                path.display()
            ))),
        },
        (None, Some(archive)) => Ok((parent(archive), own_name())),
        (None, None) => Err(Error::new("there is no output; give -o")),
    }
}
