//! Tells the formats apart, and describes a file of any of them.

use crate::{Error, anm, audio, cut, dat, dff, gxt, ide, ifp, img, ipl, scm, timecyc, txd};
use crate::{cut_iv, cut_v, gxt2, rpf, wad, ycd};
use serde::Serialize;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Holds a whole mission script, and enough of anything else to know it by.
const HEAD_BYTES: u64 = 8 << 20;
pub(crate) const LARGEST_FILE: u64 = 256 << 20;
/// Of a scene.
pub(crate) const LONGEST_SECONDS: f32 = 86_400.0;

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is named after its module")]
pub enum Format {
    Img,
    Scm,
    Ifp,
    Dff,
    Txd,
    Anm,
    Gxt,
    Cut,
    Dat,
    Ide,
    Ipl,
    FileList,
    TimeCycle,
    AudioPack,
    PackNames,
    TrackTable,
    CutIv,
    Wad,
    CutV,
    Ycd,
    Gxt2,
    Rpf,
}

type Test = fn(&[u8]) -> bool;

/// Those with the surest signs come first.
const FORMATS: [(Format, Test, &[&str]); 22] = [
    (Format::Wad, wad::Dictionary::recognises, &["wad"]),
    (Format::Ycd, ycd::Dictionary::recognises, &["ycd", "ycd.xml"]),
    (Format::CutV, cut_v::Cut::recognises, &["cut.pso.xml", "cut.xml"]),
    (Format::Gxt2, gxt2::TextFile::recognises, &["gxt2"]),
    (Format::Rpf, rpf::recognises, &["rpf"]),
    (Format::Ifp, ifp::Package::recognises, &["ifp"]),
    (Format::Dff, dff::Clump::recognises, &["dff"]),
    (Format::Txd, txd::Dictionary::recognises, &["txd"]),
    (Format::Anm, anm::HeadAnimation::recognises, &["anm"]),
    (Format::Gxt, gxt::TextFile::recognises, &["gxt"]),
    (Format::Scm, scm::Script::recognises, &["scm"]),
    (Format::Img, img::recognises, &["img", "dir"]),
    (Format::AudioPack, audio::recognises_pack, &[]),
    (Format::CutIv, cut_iv::Cut::recognises, &[]),
    (Format::Cut, cut::Cut::recognises, &["cut"]),
    (Format::Dat, dat::CameraFile::recognises, &["dat"]),
    (Format::Ipl, ipl::Placements::recognises, &["ipl"]),
    (Format::Ide, ide::Definitions::recognises, &["ide"]),
    (Format::FileList, ide::FileList::recognises, &[]),
    (Format::TimeCycle, timecyc::TimeCycle::recognises, &[]),
    (Format::PackNames, audio::PackNames::recognises, &[]),
    (Format::TrackTable, audio::TrackTable::recognises, &[]),
];

impl Format {
    /// By the file's content, or where that does not tell by its extension, so that a damaged file
    /// gets its own format's error. Nothing for a file that cannot be read.
    pub fn of(path: &Path) -> Option<Format> {
        let mut head = Vec::new();
        File::open(path).ok()?.take(HEAD_BYTES).read_to_end(&mut head).ok()?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let ends_in = |extension: &&str| name.strip_suffix(extension).is_some_and(|stem| stem.ends_with('.'));
        let by_name = FORMATS.iter().find(|(.., extensions)| extensions.iter().any(ends_in));
        // An archive of the first version starts with its first member, and so looks like that.
        let by_name_alone = by_name.filter(|(format, ..)| *format == Format::Img);
        by_name_alone
            .or_else(|| FORMATS.iter().find(|(_, test, _)| test(&head)))
            .or(by_name)
            .map(|&(format, ..)| format)
    }
}

/// A whole file, of up to 256 MiB.
///
/// # Errors
/// If it cannot be read or is larger.
pub fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let file = File::open(path).map_err(|cause| unreadable(path, cause))?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > LARGEST_FILE) {
        return Err(unreadable(path, format!("it is larger than {} MiB", LARGEST_FILE >> 20)));
    }
    let mut bytes = Vec::new();
    file.take(LARGEST_FILE).read_to_end(&mut bytes).map_err(|cause| unreadable(path, cause))?;
    Ok(bytes)
}

fn unreadable(path: &Path, cause: impl ToString) -> Error {
    Error::Unreadable { file: path.display().to_string(), cause: cause.to_string() }
}

/// What a file holds. It serialises as one object with a `format` field.
#[derive(Debug, Serialize)]
#[serde(tag = "format", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is named after its module")]
pub enum Inspected {
    Img { version: u8, entries: Vec<img::Entry> },
    Scm(scm::Summary),
    Ifp { layout: ifp::Format, name: String, animations: Vec<ifp::Animation> },
    Dff(dff::Clump),
    Txd(txd::Dictionary),
    Anm(anm::HeadAnimation),
    Gxt(gxt::TextFile),
    Cut(cut::Cut),
    Dat(dat::CameraFile),
    Ide(ide::Definitions),
    Ipl(ipl::Placements),
    FileList(ide::FileList),
    Timecyc(timecyc::TimeCycle),
    AudioPack { tracks: Vec<audio::Track> },
    PackNames(audio::PackNames),
    TrackTable(audio::TrackTable),
    CutIv(cut_iv::Cut),
    Wad(wad::Dictionary),
    CutV(Box<cut_v::Cut>),
    Ycd(ycd::Dictionary),
    Gxt2(gxt2::TextFile),
    Rpf { entries: Vec<rpf::Entry> },
}

/// Reads a file of a known format.
///
/// # Errors
/// If it cannot be read or is damaged.
pub fn inspect(path: &Path, format: Format) -> Result<Inspected, Error> {
    fn parsed<T>(path: &Path, parse: impl Fn(&str, &[u8]) -> Result<T, Error>) -> Result<T, Error> {
        parse(&path.display().to_string(), &read(path)?)
    }
    Ok(match format {
        Format::Img => {
            let archive = img::Archive::open(path)?;
            Inspected::Img { version: archive.version(), entries: archive.entries().to_vec() }
        }
        Format::Scm => Inspected::Scm(parsed(path, scm::Script::parse)?.summary()),
        Format::Ifp => {
            let package = parsed(path, ifp::Package::parse)?;
            Inspected::Ifp { layout: package.format, name: package.name, animations: package.animations }
        }
        Format::Dff => Inspected::Dff(parsed(path, dff::Clump::parse)?),
        Format::Txd => Inspected::Txd(parsed(path, txd::Dictionary::parse)?),
        Format::Anm => Inspected::Anm(parsed(path, anm::HeadAnimation::parse)?),
        Format::Gxt => Inspected::Gxt(parsed(path, gxt::TextFile::parse)?),
        Format::Cut => Inspected::Cut(parsed(path, cut::Cut::parse)?),
        Format::Dat => Inspected::Dat(parsed(path, dat::CameraFile::parse)?),
        Format::Ide => Inspected::Ide(parsed(path, ide::Definitions::parse)?),
        Format::Ipl => Inspected::Ipl(parsed(path, ipl::Placements::parse)?),
        Format::FileList => Inspected::FileList(parsed(path, ide::FileList::parse)?),
        Format::TimeCycle => Inspected::Timecyc(parsed(path, timecyc::TimeCycle::parse_for_any_game)?),
        Format::AudioPack => {
            let mut pack = File::open(path).map_err(|cause| unreadable(path, cause))?;
            Inspected::AudioPack { tracks: audio::tracks_in(&path.display().to_string(), &mut pack)? }
        }
        Format::PackNames => Inspected::PackNames(parsed(path, audio::PackNames::parse)?),
        Format::TrackTable => Inspected::TrackTable(parsed(path, audio::TrackTable::parse)?),
        Format::CutIv => Inspected::CutIv(parsed(path, cut_iv::Cut::parse)?),
        Format::Wad => Inspected::Wad(parsed(path, wad::Dictionary::parse)?),
        Format::CutV => Inspected::CutV(Box::new(parsed(path, cut_v::Cut::parse)?)),
        Format::Ycd => Inspected::Ycd(parsed(path, ycd::Dictionary::parse)?),
        Format::Gxt2 => Inspected::Gxt2(parsed(path, gxt2::TextFile::parse)?),
        Format::Rpf => Inspected::Rpf { entries: rpf::Archive::open(path)?.entries().to_vec() },
    })
}
