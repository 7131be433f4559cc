//! Work on a thread of its own, which wakes the window with each result.

use eframe::egui::Context;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

/// Dropping it ends the thread at its next result.
pub struct Job<T> {
    results: Receiver<T>,
    is_over: bool,
}

impl<T: Send + 'static> Job<T> {
    pub fn once(context: &Context, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        Job::each(context, std::iter::once_with(work))
    }

    pub fn each(context: &Context, mut work: impl Iterator<Item = T> + Send + 'static) -> Job<T> {
        let ((sender, results), context) = (channel(), context.clone());
        std::thread::spawn(move || {
            work.try_for_each(|it| sender.send(it).ok().map(|()| context.request_repaint()))
        });
        Job { results, is_over: false }
    }

    pub fn next(&mut self) -> Option<T> {
        self.results.try_recv().inspect_err(|&error| self.is_over = error == TryRecvError::Disconnected).ok()
    }

    /// The result of a job that has only one. The slot is emptied once that has come, or never will.
    pub fn finish(slot: &mut Option<Job<T>>) -> Option<T> {
        let result = slot.as_mut()?.next();
        slot.take_if(|job| result.is_some() || job.is_over);
        result
    }
}
