//! Finds a map's cinematics, and starts one by name.

use crate::handle as h;
use crate::world::agenda::Task;
use crate::world::{Tracked, World};
use crate::{Error, Level, MapScene, Options};
use jass::{Callee, FunctionId, Program};
use scene::{Scene, Status, Time};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

/// The calls that raise the letterbox, and the first argument with which they lower it instead.
const LETTERBOX_CALLS: [(&[u8], bool); 5] = [
    (b"CinematicModeBJ", false),
    (b"CinematicModeExBJ", false),
    (b"ShowInterface", true),
    (b"ShowInterfaceForceOff", false),
    (b"SetCinematicCamera", false),
];
/// A map that has begun no cinematic by now has no intro.
const INTRO_BEGINS_BY: Time = Time::from_millis(10_000);
const INTRO_ENDS_BY: Time = Time::from_millis(1_200_000);
const JUST_AFTER_START: Time = Time::from_millis(100);
const LOOK_EVERY: Duration = Duration::from_millis(100);

impl Level {
    /// The names of the triggers that exist once `main` has run and whose actions raise the letterbox.
    ///
    /// # Errors
    /// As for [`MapScene::open`].
    pub fn cinematics(self: &Arc<Level>, options: &Options) -> Result<Vec<String>, Error> {
        let mut scene = MapScene::open(self, &Options { cinematic: None, ..options.clone() })?;
        scene.advance(Time::ZERO, &mut Vec::new());
        Ok(find(&scene.worlds[0]).into_iter().map(|(name, _)| name).collect())
    }
}

fn find(world: &World) -> Vec<(String, h::Trigger)> {
    let program = world.machine.program();
    let raises = raise_the_letterbox(program, world.level.script.first_own_source);
    let mut uses = BTreeMap::<String, usize>::new();
    let cinematics = world.objects.triggers.iter().filter_map(|(&handle, trigger)| {
        let &(_, action) = trigger.actions.iter().find(|(_, action)| raises[action.0 as usize])?;
        let name = world.name_of(handle.0, "trigger", "gg_trg_");
        let name = name.unwrap_or_else(|| program.function(action).name.clone());
        let count = uses.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        Some((if *count == 1 { name } else { format!("{name}#{count}") }, handle))
    });
    cinematics.collect()
}

/// For each function, whether it is the author's and can reach a call that raises the letterbox.
fn raise_the_letterbox(program: &Program, first_own_source: usize) -> Vec<bool> {
    let known = LETTERBOX_CALLS.map(|(name, lowers)| (program.find(name), u32::from(lowers)));
    let mut raises = vec![false; program.functions().len()];
    // A function can call only those before it, so one pass in the order of the source is enough.
    for call in program
        .calls()
        .iter()
        .filter(|call| program.function(call.caller).location.source >= first_own_source)
    {
        let directly = known
            .iter()
            .any(|&(callee, lowers)| callee == Some(call.callee) && call.first_argument != Some(lowers));
        let through = matches!(call.callee, Callee::Function(FunctionId(callee)) if raises[callee as usize]);
        raises[call.caller.0 as usize] |= directly || through;
    }
    raises
}

/// A cinematic that the map starts by itself plays from the map's start. Any other is started
/// after the intro or, with none, just after the start.
pub fn cue(fresh: MapScene, name: &str) -> Result<MapScene, Error> {
    let mut scene = fresh.clone();
    scene.advance(Time::ZERO, &mut Vec::new());
    let all = find(&scene.worlds[0]);
    let exact = all.iter().find(|(known, _)| known == name);
    let found = exact.or_else(|| all.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)));
    let &(_, trigger) = found.ok_or_else(|| Error::NoSuchScene(name.to_owned()))?;

    let mut just_started = scene.clone();
    just_started.advance(JUST_AFTER_START, &mut Vec::new());
    let (mut time, mut had_intro) = (Time::ZERO, false);
    let mut scene = loop {
        let status = scene.advance(time, &mut Vec::new()).status;
        let world = &scene.worlds[0];
        if world.objects.triggers.get(&trigger).is_none_or(|trigger| trigger.executions > 0) {
            return Ok(fresh);
        }
        let in_cinematic = world.interface.hidden.value;
        if status != Status::Running || time >= if had_intro { INTRO_ENDS_BY } else { INTRO_BEGINS_BY } {
            break just_started;
        } else if had_intro && !in_cinematic {
            break scene;
        }
        had_intro |= in_cinematic;
        time += LOOK_EVERY;
    };
    scene.origin = scene.worlds[0].now;
    for world in &mut scene.worlds {
        // Its own events must not start it a second time, and nothing unseen may hold it up.
        world.objects.triggers.entry(trigger).and_modify(|trigger| trigger.enabled = false);
        world.interface.dialogs.clear();
        world.paused = Tracked::default();
        world.agenda.schedule(world.now, Task::Execute(trigger));
    }
    Ok(scene)
}
