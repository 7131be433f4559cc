//! Where a cutscene's sound is: beside a modder's own files, in `audio`, or in San Andreas's packs.

use crate::Files;
use crate::files::folder_of;
use gta_files::Error;
use gta_files::audio::{PackNames, TrackTable, read_track, track_id, tracks_in};
use scene::Assets;
use std::collections::BTreeSet;
use std::fs::File;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

/// The games' own two come first.
const EXTENSIONS: [&str; 4] = ["mp3", "wav", "ogg", "flac"];
const PACK: &str = "cutscene";
const FIRST_IN_PACK: &str = "bcesar2";

/// What a frame calls a track of San Andreas.
pub fn track_name(scene: &str, id: u16) -> String {
    format!("{scene} (track {id})")
}

/// The name of the sound file that lies beside a loose scene, and is named after it.
pub fn beside(files: &Files, scene: &str) -> Option<String> {
    namesakes(scene).find(|name| path_beside(files, name).is_some())
}

/// What a loose sound file of this stem may be called.
pub fn namesakes(stem: &str) -> impl Iterator<Item = String> {
    EXTENSIONS.into_iter().map(move |extension| format!("{stem}.{extension}"))
}

fn path_beside<'a>(files: &'a Files, name: &str) -> Option<&'a Path> {
    let (scene, _) = name.rsplit_once('.')?;
    let lead = ["cut", "ifp", "dat"].iter().find_map(|it| files.paths_of(&format!("{scene}.{it}")).next())?;
    files.paths_of(name).find(|path| folder_of(path) == folder_of(lead))
}

pub struct Soundtracks {
    files: Arc<Files>,
    problems: Mutex<BTreeSet<String>>,
}

impl Soundtracks {
    pub fn new(files: Arc<Files>) -> Soundtracks {
        Soundtracks { files, problems: Mutex::default() }
    }

    /// A loose file hides a pack's track.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Error> {
        if let Some(path) = path_beside(&self.files, name) {
            return gta_files::read(path).map(Some);
        }
        let track = name.split_once(' ').and_then(|(scene, _)| Some((scene, track_id(scene)?)));
        let track = track.filter(|&(scene, id)| name == track_name(scene, id));
        match namesakes(track.map_or(name, |(scene, _)| scene)).find(|name| self.files.has(name)) {
            Some(loose) => self.files.read(&loose),
            None => track.map_or(Ok(None), |(_, id)| self.track(id)),
        }
    }

    /// Where the tables are absent, or no longer fit a pack that was rebuilt, its own headers say.
    fn track(&self, id: u16) -> Result<Option<Vec<u8>>, Error> {
        let by_tables = self.track_by_tables(id);
        if let Ok(Some(_)) = by_tables {
            return by_tables;
        }
        let Some(mut pack) = self.open(PACK)? else { return by_tables };
        let index = track_id(FIRST_IN_PACK).and_then(|first| id.checked_sub(first));
        let tracks = tracks_in(PACK, &mut pack)?;
        let track = index.and_then(|it| tracks.get(usize::from(it)));
        track.map(|track| read_track(PACK, &mut pack, track)).transpose()
    }

    fn track_by_tables(&self, id: u16) -> Result<Option<Vec<u8>>, Error> {
        let names = self.files.parse("strmpaks.dat", PackNames::parse)?;
        let table = self.files.parse("traklkup.dat", TrackTable::parse)?;
        let Some(track) = table.as_ref().and_then(|table| table.get(id)) else { return Ok(None) };
        let Some(name) = names.as_ref().and_then(|names| names.of(track)) else { return Ok(None) };
        self.open(name)?.map(|mut pack| read_track(name, &mut pack, track)).transpose()
    }

    /// A pack is too large to read whole.
    fn open(&self, pack: &str) -> Result<Option<File>, Error> {
        let opened = self.files.paths_of(pack).next().map(File::open).transpose();
        opened.map_err(|cause| Error::Unreadable { file: pack.into(), cause: cause.to_string() })
    }
}

impl Assets for Soundtracks {
    fn problems(&self) -> Vec<String> {
        self.problems.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }

    fn sound(&self, file: &str) -> Option<Arc<[u8]>> {
        let note = |problem: Error| {
            self.problems.lock().unwrap_or_else(PoisonError::into_inner).insert(problem.to_string())
        };
        self.read(file).map_err(note).ok()?.map(Arc::from)
    }
}
