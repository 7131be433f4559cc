//! Ctrl-C and its kin.

use crate::output::Failure;
use std::sync::mpsc::{self, Receiver};

/// From now on they do not end the process, so that it can remove its drafts or tell the other end.
pub fn hold_back() -> Result<Receiver<()>, Failure> {
    let (sender, receiver) = mpsc::channel();
    ctrlc::set_handler(move || sender.send(()).unwrap_or_default())
        .map_err(|error| Failure::Unusable(error.to_string()))?;
    Ok(receiver)
}
