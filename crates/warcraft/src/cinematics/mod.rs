//! Finds a map's cinematics, and starts one by name.

mod cue;
mod outline;

pub use cue::cue;
pub use outline::Outline;

use crate::handle as h;
use crate::world::World;
use crate::world::objects::Trigger;
use crate::{Error, Level, MapScene, Options};
use jass::FunctionId;
use scene::{Scene, Source, Time};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Past this many, a script's cinematics are not listed.
const MOST_CINEMATICS: usize = 1000;

/// One of a map's cinematics.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cinematic {
    /// Its trigger's variable less `gg_trg_`, or with none its function's name.
    pub name: String,
    /// Where that function is declared.
    pub source: Source,
    /// The transmissions that it can lead to, also through the triggers that it runs.
    pub lines: Vec<Source>,
}

/// Where a cinematic starts.
struct Entry {
    name: String,
    function: FunctionId,
    /// Null for one that does not exist yet.
    trigger: h::Trigger,
}

impl Level {
    /// The cinematics whose triggers exist once `main` has run, then those that are set up later.
    ///
    /// # Errors
    /// As for [`MapScene::open`].
    pub fn cinematics(self: &Arc<Level>, options: &Options) -> Result<Vec<Cinematic>, Error> {
        let mut scene = MapScene::open(self, &Options { cinematic: None, ..options.clone() })?;
        scene.advance(Time::ZERO, &mut Vec::new());
        let world = &scene.worlds[0];
        let describe = |Entry { name, function, trigger }| {
            let actions = world.objects.triggers.get(&trigger).into_iter().flat_map(|it| it.actions.iter());
            let lines =
                self.outline.lines_from(actions.map(|&(_, action)| action.function).chain([function]));
            Cinematic {
                name,
                source: self.script.source_at(self.script.program.function(function).location),
                lines: lines.into_iter().map(|line| self.script.source_at(line)).collect(),
            }
        };
        Ok(entries(world).into_iter().map(describe).collect())
    }

    /// Every line of the script that starts a transmission, in a cinematic or not.
    pub fn transmissions(&self) -> Vec<Source> {
        self.outline.all_lines().map(|line| self.script.source_at(line)).collect()
    }
}

/// `world` has just run `main`.
fn entries(world: &World) -> Vec<Entry> {
    let outline = &world.level.outline;
    let made = world.objects.triggers.iter().filter_map(|(&handle, trigger)| {
        Some((
            trigger.actions.iter().map(|&(_, action)| action.function).find(|&it| outline.stages(it))?,
            handle,
        ))
    });
    let made: Vec<_> = made.take(MOST_CINEMATICS).collect();
    let is_made = |function| made.iter().any(|(_, trigger)| runs(&world.objects.triggers[trigger], function));
    let later = outline.entries.iter().filter(|&&function| !is_made(function)).map(|&it| (it, h::Trigger(0)));
    let mut uses = BTreeMap::<String, usize>::new();
    let name = |(function, trigger): (FunctionId, h::Trigger)| {
        let name = world.cinematic_name(function, trigger);
        let count = uses.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        Entry { name: if *count == 1 { name } else { format!("{name}#{count}") }, function, trigger }
    };
    made.iter().copied().chain(later).take(MOST_CINEMATICS).map(name).collect()
}

/// Whether a function is among a trigger's actions.
fn runs(trigger: &Trigger, function: FunctionId) -> bool {
    trigger.actions.iter().any(|(_, action)| action.function == function)
}

impl World {
    pub(crate) fn cinematic_name(&self, function: FunctionId, trigger: h::Trigger) -> String {
        let is_its_own = self.objects.triggers.get(&trigger).is_some_and(|it| runs(it, function));
        let variable = self
            .name_of(trigger.0, "trigger", "gg_trg_")
            .filter(|name| is_its_own && !name.starts_with("st__"));
        variable.unwrap_or_else(|| plain_name(&self.machine.program().function(function).name).to_owned())
    }
}

/// Without what the editor and the vJass compiler put around an author's name.
fn plain_name(function: &str) -> &str {
    let edited = function.strip_prefix("Trig_").and_then(|rest| rest.strip_suffix("_Actions"));
    let compiled = || Some(function.strip_prefix("sa___prototype")?.split_once('_')?.1);
    let method = || function.strip_prefix("sa__").or(function.strip_prefix("s__"));
    edited.or_else(compiled).or_else(method).filter(|name| !name.is_empty()).unwrap_or(function)
}
