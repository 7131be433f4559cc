//! Plays a cutscene by running the mission script around it. In GTA III and Vice City the cast, the
//! offset, the subtitles and the fades exist nowhere else.

mod captions;
mod commands;
mod fade;
mod memory;
mod playing;
mod rehearsal;
mod reports;
mod run;
mod setup;
mod thread;
mod view;

pub use playing::MissionScene;

use crate::Library;
use gta_files::Game;
use gta_files::scm::Script;
use scene::Finding;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The cutscenes that a mission script loads.
#[derive(Clone)]
pub struct Missions {
    script: Arc<Script>,
    scenes: Vec<Listed>,
}

#[derive(Clone)]
struct Listed {
    name: String,
    block: usize,
    load: usize,
}

impl Missions {
    /// Names each of the script's loads.
    pub fn new(script: Script) -> Missions {
        let mut uses = BTreeMap::new();
        let mut scenes = Vec::new();
        for (block, code) in script.blocks().iter().enumerate() {
            for load in &code.loads {
                let name = load.name.as_deref().unwrap_or("unnamed");
                let name = match uses.entry(name).and_modify(|count| *count += 1).or_insert(1) {
                    1 => name.to_owned(),
                    count => format!("{name}#{count}"),
                };
                scenes.push(Listed { name, block, load: load.offset });
            }
        }
        Missions { script: Arc::new(script), scenes }
    }

    /// The game that the script is for.
    pub fn game(&self) -> Game {
        self.script.game()
    }

    /// One lower-case name for each load, in the script's order. A cutscene that is loaded at several
    /// places is `name`, `name#2` and so on, and one whose name is in a variable is `unnamed`.
    pub fn names(&self) -> Vec<String> {
        self.scenes.iter().map(|scene| scene.name.clone()).collect()
    }

    /// What of the script could not be decoded, and may hold more scenes.
    pub fn damage(&self) -> Option<Finding> {
        reports::damage(&self.script)
    }

    /// The scene of one of the [`names`](Missions::names), in any case.
    pub fn open(&self, name: &str, library: Arc<Library>) -> Option<MissionScene> {
        let scene = self.scenes.iter().find(|scene| scene.name.eq_ignore_ascii_case(name))?;
        let run = setup::find(run::Run::new(self.script.clone(), library, scene.block, scene.load));
        Some(rehearsal::prepare(run))
    }
}
