//! Putting a scene into a game's archive: all or nothing, with a backup.

use crate::faults::limits;
use crate::files::folder_of;
use gta_files::img::Archive;
use gta_files::{Error, Game};
use scene::Export;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

const ARCHIVED: [&str; 3] = [".cut", ".dat", ".ifp"];

/// Moves those files that belong in an archive out of the export and into the archive, and gives the backups' paths.
///
/// A whole new archive is built beside the old one and read back before it takes its name. Of the two files of III and
/// Vice City the `.img` is replaced first, and the old `.dir` still holds for the new one, so even a crash between
/// the two leaves an archive that plays as before.
///
/// # Errors
/// If the archive is missing, read-only, damaged, another game's or full, or if a file cannot be written. Neither the
/// archive nor the export has changed then.
pub fn install(export: &mut Export, game: Game, archive: &Path) -> Result<Vec<PathBuf>, Error> {
    let refuse = |cause: String| Error::Unchanged { file: archive.display().to_string(), cause };
    let failed = |cause: io::Error| refuse(cause.to_string());
    let old = Archive::open(archive)?;
    let (version, wanted) = (old.version(), if game == Game::SanAndreas { 2 } else { 1 });
    if game.is_rage() || version != wanted {
        let owner = ["GTA III and Vice City", "San Andreas", "GTA IV"][usize::from(version) - 1];
        return Err(refuse(format!(
            "it is an archive of version {version}, for {owner}, and the scene is for {game}"
        )));
    }
    let is_archived = |name: &str| ARCHIVED.iter().any(|ending| name.ends_with(ending));
    let files = export.files.iter().filter(|(name, _)| is_archived(name));
    let files = Vec::from_iter(files.map(|(name, bytes)| (name.as_str(), bytes.as_slice())));
    let count = old.entries().len() + files.iter().filter(|(name, _)| old.entry(name).is_none()).count();
    let most = limits::ARCHIVE_ENTRIES.most;
    if count > most {
        return Err(refuse(format!("it would have {count} entries, and {game} has room for {most}")));
    }

    // A link stays, and the file that it leads to is replaced.
    let mut paths = Vec::new();
    for path in old.paths() {
        let unusable = |cause: &dyn std::fmt::Display| refuse(format!("{}: {cause}", path.display()));
        if fs::metadata(path).map_err(|cause| unusable(&cause))?.permissions().readonly() {
            return Err(unusable(&"it is read-only"));
        }
        paths.push(if path.is_symlink() { path.canonicalize().map_err(failed)? } else { path.to_owned() });
    }
    let workshop =
        tempfile::Builder::new().prefix(".cutscene-").tempdir_in(folder_of(&paths[0])).map_err(failed)?;
    let drafts = ["new.img", "new.dir"].map(|name| workshop.path().join(name));
    old.write_updated(&files, &drafts[0])?;
    verify(&old, &Archive::open(&drafts[0])?, &files).map_err(refuse)?;
    for (draft, path) in drafts.iter().zip(&paths) {
        fs::metadata(path).and_then(|old| fs::set_permissions(draft, old.permissions())).map_err(failed)?;
    }
    let backups = back_up(&paths).map_err(failed)?;
    swap(&drafts, &paths, &backups).map_err(failed)?;
    export.files.retain(|(name, _)| !is_archived(name));
    Ok(backups)
}

fn verify(old: &Archive, new: &Archive, files: &[(&str, &[u8])]) -> Result<(), String> {
    let read = |archive: &Archive, name: &str| archive.read(name).map_err(|cause| cause.to_string());
    let holds = |name: &str, wanted: &[u8]| match read(new, name)? {
        Some(bytes) if bytes.strip_prefix(wanted).is_some_and(|rest| rest.iter().all(|&byte| byte == 0)) => {
            Ok(())
        }
        _ => Err(format!("{name} did not read back from the new archive as it was written")),
    };
    let is_kept = |name: &&str| files.iter().all(|(new, _)| !new.eq_ignore_ascii_case(name));
    for name in old.entries().iter().map(|entry| entry.name.as_str()).filter(is_kept) {
        holds(name, &read(old, name)?.unwrap_or_default())?;
    }
    files.iter().try_for_each(|(name, bytes)| holds(name, bytes))
}

/// As `NAME.bak`, or `NAME.bak2` and so on where that is taken. The two files of an archive get the same number.
fn back_up(paths: &[PathBuf]) -> io::Result<Vec<PathBuf>> {
    let named = |number: u32| {
        let ending = if number == 1 { "bak".into() } else { format!("bak{number}") };
        Vec::from_iter(paths.iter().map(|path| path.with_added_extension(&ending)))
    };
    let is_free = |backups: &Vec<PathBuf>| backups.iter().all(|backup| backup.symlink_metadata().is_err());
    let backups = (1..u32::MAX).map(named).find(is_free).ok_or(io::ErrorKind::AlreadyExists)?;
    for (made, (path, backup)) in paths.iter().zip(&backups).enumerate() {
        if let Err(cause) = fs::hard_link(path, backup).or_else(|_| copy_to_new(path, backup)) {
            discard(&backups[..made]);
            return Err(cause);
        }
    }
    Ok(backups)
}

fn copy_to_new(path: &Path, backup: &Path) -> io::Result<()> {
    let (mut source, mut copy) = (File::open(path)?, File::create_new(backup)?);
    io::copy(&mut source, &mut copy)
        .and_then(|_| copy.sync_all())
        .inspect_err(|_| _ = fs::remove_file(backup))
}

fn discard(backups: &[PathBuf]) {
    backups.iter().for_each(|backup| _ = fs::remove_file(backup));
}

/// If the second file cannot be replaced, the first is put back. Should that fail too, the backups stay.
fn swap(drafts: &[PathBuf], paths: &[PathBuf], backups: &[PathBuf]) -> io::Result<()> {
    for (replaced, (draft, path)) in drafts.iter().zip(paths).enumerate() {
        if let Err(cause) = fs::rename(draft, path) {
            if replaced == 0 || fs::rename(&backups[0], &paths[0]).is_ok() {
                discard(backups);
            }
            return Err(cause);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_between_the_two_renames_puts_the_first_file_back() {
        let folder = tempfile::tempdir().unwrap();
        let [img, dir, new_img, missing] =
            ["cuts.img", "cuts.dir", "new.img", "new.dir"].map(|it| folder.path().join(it));
        for (path, text) in [(&img, "old img"), (&dir, "old dir"), (&new_img, "new img")] {
            fs::write(path, text).unwrap();
        }
        let paths = [img, dir];
        assert!(swap(&[new_img, missing], &paths, &back_up(&paths).unwrap()).is_err());
        assert_eq!(paths.map(|path| fs::read_to_string(path).unwrap()), ["old img", "old dir"]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
