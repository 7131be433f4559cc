//! Brings a map to the point where a chosen cinematic starts.

use super::{Entry, entries, runs};
use crate::handle as h;
use crate::replay::Deed;
use crate::world::agenda::Task;
use crate::world::events::Response;
use crate::world::threads::Context;
use crate::world::{Tracked, World};
use crate::{Error, MapScene};
use jass::FunctionId;
use scene::{Command, EventKind, Scene, Status, Time};
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

/// A map that begins no cinematic this long after its start, or after a dialog, has no intro.
const INTRO_BEGINS_WITHIN: Duration = Duration::from_secs(10);
/// The intro is over once the letterbox has been down this long.
const INTRO_GAP: Duration = Duration::from_secs(2);
const INTRO_ENDS_BY: Time = Time::from_millis(1_200_000);
const JUST_AFTER_START: Time = Time::from_millis(100);
/// What the map says as it hands the game over is let pass, until it has been silent for a while or for so long.
const SILENCE: Duration = Duration::from_secs(6);
const LONGEST_BRIEFING: Duration = Duration::from_secs(90);
/// So many of the triggers that lead to a cinematic are tried, and each is given so long to start it.
const MOST_LEAD_INS: usize = 6;
const LEADS_IN_WITHIN: Duration = Duration::from_secs(30);
const MOST_PRESSES: usize = 100;
const LOOK_EVERY: Duration = Duration::from_millis(100);

/// A cinematic that the map starts first and by itself plays from the map's start, and one that follows in the
/// course of the intro from the moment that it does. Any other is started after the intro or, with none, just
/// after the start.
pub fn cue(fresh: MapScene, name: &str) -> Result<MapScene, Error> {
    let mut scene = fresh.clone();
    scene.advance(Time::ZERO, &mut Vec::new());
    let mut all = entries(&scene.worlds[0]);
    let exact = all.iter().position(|entry| entry.name == name);
    let index = exact.or_else(|| all.iter().position(|entry| entry.name.eq_ignore_ascii_case(name)));
    let entry = all.swap_remove(index.ok_or_else(|| Error::NoSuchScene(name.to_owned()))?);

    let mut rehearsal = Rehearsal { scene, presses: Vec::new() };
    let mut scene = match rehearsal.watch(entry.function) {
        Course::OpensWithIt => return Ok(fresh),
        Course::ReachesIt(start) => {
            let (earlier, last) =
                rehearsal.presses.split_at(rehearsal.presses.partition_point(|it| it.0 < start));
            let mut scene = replay(fresh, earlier, start - Duration::from_micros(1));
            scene.begin_at(start);
            for (_, press) in last {
                scene.hold_back(start, press);
            }
            return Ok(scene);
        }
        Course::HandsBack => after_briefing(rehearsal.scene),
        Course::Other => {
            let (last_dialog, earlier) =
                rehearsal.presses.split_last().map_or((None, &[][..]), |it| (Some(it.0), it.1));
            replay(fresh, earlier, last_dialog.map_or(JUST_AFTER_START, |&(time, _)| time))
        }
    };
    let now = scene.worlds[0].now;
    let trigger = scene.worlds[0].trigger_of(&entry);
    let led_in = lead_ins(&scene.worlds[0], entry.function, trigger).into_iter().rev().find_map(
        |(function, trigger)| {
            let mut trial = scene.clone();
            trial.force(function, trigger);
            Some((function, trigger, trial.time_of(entry.function)?))
        },
    );
    let (function, first_trigger, start) = led_in.unwrap_or((entry.function, trigger, now));
    scene.force(function, first_trigger);
    if start > now {
        scene.advance(start - Duration::from_micros(1), &mut Vec::new());
    }
    scene.begin_at(start);
    scene.forced = true;
    Ok(scene)
}

/// Runs on through the lines and messages that follow an intro, unless the map goes on to something else.
fn after_briefing(scene: MapScene) -> MapScene {
    let (mut later, start) = (scene.clone(), scene.worlds[0].now);
    let (mut now, mut heard, mut events) = (start, start, Vec::new());
    while now < (heard + SILENCE).min(start + LONGEST_BRIEFING) {
        now += LOOK_EVERY;
        let status = later.advance(now, &mut events).status;
        let world = &later.worlds[0];
        if status != Status::Running || world.is_in_cinematic() || world.is_over() {
            return scene;
        }
        if events.drain(..).any(|event| matches!(event.kind, EventKind::Message { .. })) {
            heard = heard.max(now);
        }
        heard = heard.max(world.interface.line.as_ref().map_or(heard, |line| line.ends));
    }
    if heard > start { later } else { scene }
}

/// A cinematic with no event of its own is started by other triggers, which often prepare for it: they set the flag
/// that its later parts ask for, or turn defeat off. These are the nearest that have not run yet.
fn lead_ins(world: &World, cinematic: FunctionId, trigger: h::Trigger) -> Vec<(FunctionId, h::Trigger)> {
    if world.listeners.has_events(trigger) {
        return Vec::new();
    }
    let unused = world.objects.triggers.iter().filter(|(_, trigger)| trigger.executions == 0);
    let triggers: BTreeMap<_, _> = unused
        .flat_map(|(&handle, it)| it.actions.iter().map(move |&(_, action)| (action.function, handle)))
        .collect();
    let functions = world.level.outline.lead_ins(cinematic).into_iter();
    functions.filter_map(|function| Some((function, *triggers.get(&function)?))).take(MOST_LEAD_INS).collect()
}

/// What a map does when left to itself.
enum Course {
    OpensWithIt,
    ReachesIt(Time),
    /// It plays an intro without the cinematic, and gives the player the game.
    HandsBack,
    /// It has no intro, or one that ends the game or never ends.
    Other,
}

/// An unseen run, in which each dialog gets its first button not yet pressed.
struct Rehearsal {
    scene: MapScene,
    presses: Vec<(Time, Command)>,
}

impl Rehearsal {
    fn watch(&mut self, wanted: FunctionId) -> Course {
        let (mut pressed, mut deadline, mut had_intro) =
            (BTreeSet::new(), Time::ZERO + INTRO_BEGINS_WITHIN, false);
        loop {
            let world = &self.scene.worlds[0];
            let (now, local) = (world.now, world.local);
            if let Some(index) = world.staged.iter().position(|&(function, _)| function == wanted) {
                let start = world.staged[index].1;
                let is_first = world.staged[0].1 == start && self.presses.is_empty();
                return if is_first { Course::OpensWithIt } else { Course::ReachesIt(start) };
            }
            let in_cinematic = world.is_in_cinematic();
            had_intro |= in_cinematic;
            if world.is_over() || now >= INTRO_ENDS_BY || self.presses.len() == MOST_PRESSES {
                return Course::Other;
            }
            if let Some(&dialog) = world.interface.dialogs.last() {
                let Some(dialog_shown) = world.objects.dialogs.get(&dialog) else { return Course::Other };
                let mut buttons = dialog_shown.buttons.iter();
                let Some(index) = buttons.position(|it| pressed.insert((dialog, it.label.to_string())))
                else {
                    return Course::Other;
                };
                let press = Command::Button { window: dialog.0, index };
                self.scene.command(local, press.clone(), &mut Vec::new());
                self.presses.push((now, press));
                deadline = now + INTRO_BEGINS_WITHIN;
                continue;
            } else if in_cinematic {
                deadline = now + INTRO_GAP;
            } else if now >= deadline {
                return if had_intro { Course::HandsBack } else { Course::Other };
            }
            let status = self.scene.advance(now + LOOK_EVERY, &mut Vec::new()).status;
            if status != Status::Running && self.scene.worlds[0].now == now {
                return Course::Other;
            }
        }
    }
}

fn replay(mut scene: MapScene, presses: &[(Time, Command)], until: Time) -> MapScene {
    for (time, press) in presses {
        scene.advance(*time, &mut Vec::new());
        scene.command(scene.worlds[0].local, press.clone(), &mut Vec::new());
    }
    scene.advance(until, &mut Vec::new());
    scene
}

impl MapScene {
    pub(crate) fn force(&mut self, function: FunctionId, trigger: h::Trigger) {
        self.note(|| Deed::Force(function, trigger));
        let viewer = self.worlds[0].local.into();
        self.worlds.iter_mut().for_each(|world| world.force(function, trigger, viewer));
    }

    /// Runs on, and says when a cinematic starts, if it does so soon and before any other.
    fn time_of(mut self, wanted: FunctionId) -> Option<Time> {
        let (start, known) = (self.worlds[0].now, self.worlds[0].staged.len());
        while self.worlds[0].staged.len() == known && self.worlds[0].now < start + LEADS_IN_WITHIN {
            if self.advance(self.worlds[0].now + LOOK_EVERY, &mut Vec::new()).status != Status::Running {
                break;
            }
        }
        self.worlds[0].staged.get(known).filter(|&&(function, _)| function == wanted).map(|&(_, time)| time)
    }

    /// Makes this the scene's time zero. A letterbox that is already up is announced again, since nobody has seen it rise.
    pub(crate) fn begin_at(&mut self, origin: Time) {
        self.note(|| Deed::BeginAt(origin));
        (self.origin, self.unseen) = (origin, self.worlds[0].activity().cinematics.len());
        for world in &mut self.worlds {
            if world.interface.hidden.value {
                world.emit(EventKind::CinematicStart);
            }
            if world.interface.control_off.value {
                world.emit(EventKind::Control { on: false });
            }
        }
    }

    /// Presses a button, and leaves what follows for the first advance to report.
    pub(crate) fn hold_back(&mut self, time: Time, press: &Command) {
        self.note(|| Deed::HoldBack(time, press.clone()));
        let &Command::Button { window, index } = press else { return };
        self.worlds.iter_mut().for_each(|world| world.advance(time));
        let (player, button) = (self.worlds[0].local, self.worlds[0].open_button(window, index));
        for world in &mut self.worlds {
            world.command(player, press, button.as_ref());
            world.events.retain(|event| match event.kind {
                EventKind::WindowOpen { id, .. } | EventKind::WindowClose { id, .. } => id != window,
                _ => true,
            });
        }
    }
}

impl World {
    /// Has a cinematic start at once, with nothing unseen to hold it up or talk over it.
    fn force(&mut self, function: FunctionId, trigger: h::Trigger, viewer: h::Player) {
        self.interface.dialogs.clear();
        self.paused = Tracked::default();
        self.abandon_cinematics();
        let response = self.likely_event(trigger, viewer);
        self.agenda.schedule(self.now, Task::Stage(function, trigger, Box::new(response)));
    }

    pub(crate) fn is_in_cinematic(&self) -> bool {
        self.interface.hidden.value || self.interface.control_off.value
    }

    /// Whether its player has won, lost or left.
    pub(crate) fn is_over(&self) -> bool {
        self.ended || self.players.read(self.local.into(), |player| player.result.is_some())
    }

    /// Null if it has none yet.
    fn trigger_of(&self, entry: &Entry) -> h::Trigger {
        let runners = self.objects.triggers.iter().filter(|(_, trigger)| runs(trigger, entry.function));
        let mut triggers = runners.map(|(&handle, _)| handle);
        triggers.clone().find(|&it| it == entry.trigger).or(triggers.next()).unwrap_or_default()
    }

    /// A scene may ask who set it off. That is the unit which its trigger watches, or else the viewer's hero.
    fn likely_event(&self, trigger: h::Trigger, viewer: h::Player) -> Response {
        let own = self.units.iter().filter(|(_, unit)| unit.owner == viewer && unit.died.is_none());
        let lead = own.min_by_key(|(_, unit)| (unit.hero.is_none(), unit.kind.structure)).map(|(it, _)| it);
        let watched = self.listeners.watched_unit(trigger).filter(|&unit| self.units.get(unit).is_some());
        let unit = watched.or(lead).unwrap_or_default();
        Response { player: viewer, other: lead.unwrap_or_default(), ..self.about_unit(unit) }
    }

    /// Runs a trigger's actions whatever its conditions say, or with none the function alone. Its own events
    /// must not start it a second time.
    pub(crate) fn stage(&mut self, function: FunctionId, trigger: h::Trigger, response: Response) {
        let context = Context { response, ..Context::default() };
        if let Some(staged) = self.objects.triggers.get_mut(&trigger) {
            staged.enabled = true;
            self.execute(trigger, context);
            self.objects.triggers.entry(trigger).and_modify(|staged| staged.enabled = false);
            self.chosen = trigger;
        } else if !self.lua.is_present() {
            self.spawn([function.into()].into(), context);
        } else if let Some(routine) = self.lua_cinematic(function) {
            self.spawn([routine].into(), context);
        } else {
            self.note_gap("starting a scene whose function the script has not made yet");
        }
    }
}
