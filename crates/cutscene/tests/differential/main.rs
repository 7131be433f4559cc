//! Our script library against the game's own, which is a black box: it is run, and never read or shown.

mod accepted;
mod api;
mod calls;
mod cases;
mod difference;
mod libraries;
mod maps;

use std::path::PathBuf;
use std::sync::Mutex;

fn folder(variable: &str) -> PathBuf {
    std::env::var_os(variable)
        .unwrap_or_else(|| panic!("{variable} is not set; see docs/architecture.md"))
        .into()
}

/// Shares the jobs out among the cores, and gathers what they give in the jobs' order.
fn in_parallel<Job: Send, Found: Send>(jobs: Vec<Job>, work: impl Fn(Job) -> Found + Sync) -> Vec<Found> {
    let (queue, done) = (Mutex::new(jobs.into_iter().enumerate()), Mutex::new(Vec::new()));
    let next = || queue.lock().unwrap().next();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((index, job)) = next() {
                    let found = work(job);
                    done.lock().unwrap().push((index, found));
                }
            });
        }
    });
    let mut done = done.into_inner().unwrap();
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, found)| found).collect()
}
