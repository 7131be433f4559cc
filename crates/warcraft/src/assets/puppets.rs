//! Models.

use super::{MapAssets, is_stock};
use crate::look::ModelPath;
use crate::puppet::{self, paths};
use scene::puppet::Puppet;
use std::sync::Arc;
use warcraft_files::Error;

impl MapAssets {
    pub(super) fn read_puppet(&self, path: &str) -> Option<Arc<Puppet>> {
        let model = self.usable(match paths::find(&self.files, path) {
            Some(file) => self.files.model(&file),
            None if is_stock(path) || ModelPath::new(path).is_blank() => Ok(None),
            None => Err(Error::Missing { file: path.into() }),
        })?;
        for problem in &model.problems {
            self.usable::<()>(Err(problem.clone()));
        }
        Some(Arc::new(puppet::puppet(&model)))
    }
}

/// Roughly, from what is largest in it.
pub(super) fn bytes_in(puppet: &Puppet) -> usize {
    let keys = puppet.nodes.iter().map(|node| node.motion.turn.keys.len() + node.motion.shift.keys.len());
    64 * keys.chain(puppet.skins.iter().map(|skin| skin.vertices.len())).sum::<usize>()
}
