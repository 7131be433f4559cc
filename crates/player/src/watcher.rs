//! Notices when files are saved. It polls, which works alike on shared drives and for editors that replace a file.

use eframe::egui::Context;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant, SystemTime};
use walkdir::WalkDir;

const PERIOD: Duration = Duration::from_millis(30);
/// A large folder is looked at so much less often than it takes to look.
const REST: u32 = 20;
const MOST_FILES: usize = 20_000;

type Stamps = Vec<(PathBuf, u64, Option<SystemTime>)>;

/// Its thread ends when it is dropped.
pub struct Watcher(Arc<AtomicBool>);

impl Watcher {
    pub fn start(context: &Context, paths: impl FnOnce() -> Vec<PathBuf> + Send + 'static) -> Watcher {
        let saved = Arc::new(AtomicBool::new(false));
        let (flag, context) = (Arc::downgrade(&saved), context.clone());
        std::thread::spawn(move || {
            let paths = paths();
            let mut saves = Saves::new(stamps(&paths));
            while let Some(flag) = flag.upgrade().filter(|_| !paths.is_empty()) {
                let start = Instant::now();
                if saves.is_complete(stamps(&paths)) {
                    flag.store(true, Ordering::Relaxed);
                    context.request_repaint();
                }
                drop(flag);
                std::thread::sleep(PERIOD.max(start.elapsed() * REST));
            }
        });
        Watcher(saved)
    }

    /// Whether there has been a save since it was last asked.
    pub fn has_news(&self) -> bool {
        self.0.swap(false, Ordering::Relaxed)
    }
}

fn stamps(paths: &[PathBuf]) -> Stamps {
    let is_shown =
        |it: &walkdir::DirEntry| it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".");
    let entries = paths.iter().flat_map(|path| WalkDir::new(path).into_iter().filter_entry(is_shown));
    let stamp = |entry: walkdir::DirEntry| {
        let file = std::fs::metadata(entry.path()).ok().filter(std::fs::Metadata::is_file)?;
        Some((entry.into_path(), file.len(), file.modified().ok()))
    };
    entries.flatten().take(MOST_FILES).filter_map(stamp).collect()
}

struct Saves {
    told: Stamps,
    latest: Stamps,
}

impl Saves {
    fn new(stamps: Stamps) -> Saves {
        Saves { told: stamps.clone(), latest: stamps }
    }

    /// A save is complete when the files are there, have changed, and look the same twice running.
    fn is_complete(&mut self, now: Stamps) -> bool {
        let is_complete = now == self.latest && now != self.told && !now.is_empty();
        if is_complete {
            self.told.clone_from(&now);
        }
        self.latest = now;
        is_complete
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_is_told_once_when_it_has_settled() {
        let folder = tempfile::tempdir().unwrap();
        let (paths, script) = ([folder.path().to_owned()], folder.path().join("war3map.j"));
        std::fs::write(&script, "a").unwrap();
        let mut saves = Saves::new(stamps(&paths));
        let mut looks = || [(); 3].map(|()| saves.is_complete(stamps(&paths)));
        std::fs::write(folder.path().join(".war3map.j.swp"), "draft").unwrap();
        assert_eq!(looks(), [false; 3]);
        std::fs::remove_file(&script).unwrap();
        assert_eq!(looks(), [false; 3]);
        std::fs::write(&script, "ab").unwrap();
        assert_eq!(looks(), [false, true, false]);
    }
}
