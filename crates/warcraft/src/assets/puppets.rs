//! Models.

use super::MapAssets;
use crate::puppet::{self, paths};
use scene::puppet::Puppet;
use std::sync::Arc;

impl MapAssets {
    pub(super) fn read_puppet(&self, path: &str) -> Option<Arc<Puppet>> {
        let model = self.usable(self.files.model(&paths::find(&self.files, path)?))?;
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
