use crate::handle as h;
use crate::replay::{Deed, Journal};
use crate::world::World;
use crate::world::audit::lockstep;
use crate::{Error, Level, cinematics};
use scene::{
    Activity, Command, Event, Fact, Finding, Frame, Player, Progress, Scene, Severity, Stage, Status, Time,
};
use std::collections::BTreeSet;
use std::hash::Hasher;
use std::sync::Arc;
use std::time::Duration;

const SELECTION_ROUNDS: usize = 8;

/// How to open a map.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The humans who play. If there is none, the map's first human does.
    pub roster: Vec<Player>,
    /// With an empty roster, seats every human and not only the first.
    pub all_humans: bool,
    /// Follows the retail game where it differs from the default rules.
    pub retail: bool,
    /// One of [`Level::cinematics`] to start with. If absent, the map plays from its start.
    pub cinematic: Option<String>,
    /// Keeps track of what a check asks about. With an empty roster, it also seats the first two humans.
    pub audited: bool,
}

/// A running map: one world for each player of the roster, in lock-step.
///
/// A clone of a Lua map replays the run so far when it first has to go on.
#[derive(Clone)]
pub struct MapScene {
    /// Never empty.
    pub(crate) worlds: Vec<World>,
    /// The worlds' time at the scene's start, which is later than theirs for a chosen cinematic.
    pub(crate) origin: Time,
    /// Whether a cinematic was started out of its story order.
    pub(crate) forced: bool,
    /// How many cinematics had started before the origin.
    pub(crate) unseen: usize,
    desync: Option<Finding>,
    /// The players whom the worlds have seen leave.
    departed: BTreeSet<Player>,
    options: Options,
    /// Present for a Lua map.
    pub(crate) journal: Option<Journal>,
}

impl MapScene {
    /// Runs the map's `config`. Its `main` runs at time zero.
    ///
    /// # Errors
    /// If the options name a player or a cinematic that the map does not have, or its Lua script makes no `main`.
    pub fn open(level: &Arc<Level>, options: &Options) -> Result<MapScene, Error> {
        let mut lobby = World::new(level.clone(), Player(0));
        lobby.configure();
        // One whose main chunk has failed is played, so that the failure is reported.
        if lobby.lua.is_present() && lobby.entry_point(b"main").is_none() && !lobby.has_faults() {
            return Err(Error::NoMain);
        }
        let humans = lobby.players.humans();
        let unnamed = if options.all_humans {
            &humans
        } else {
            &humans[..humans.len().min(1 + usize::from(options.audited))]
        };
        let mut roster = Vec::new();
        for &player in if options.roster.is_empty() { unnamed } else { &options.roster } {
            if !humans.contains(&player) {
                return Err(Error::NotHuman { player, humans });
            }
            if !roster.contains(&player) {
                roster.push(player);
            }
        }
        let mut scene = MapScene::seat(level, options, &roster);
        scene.journal = level.script.lua.as_ref().map(|_| Journal::new());
        match &options.cinematic {
            Some(name) => cinematics::cue(scene, name),
            None => Ok(scene),
        }
    }

    fn seat(level: &Arc<Level>, options: &Options, roster: &[Player]) -> MapScene {
        let seat = |&player: &Player| {
            let mut world = World::new(level.clone(), player);
            world.retail = options.retail;
            world.configure();
            world.begin(roster);
            world.audit.on = options.audited;
            world.audit.shared_calls = (options.audited && roster.len() > 1).then(Vec::new);
            world
        };
        MapScene {
            worlds: roster.iter().map(seat).collect(),
            origin: Time::ZERO,
            forced: false,
            unseen: 0,
            desync: None,
            departed: BTreeSet::new(),
            options: options.clone(),
            journal: None,
        }
    }

    /// The map as it was opened, before any cinematic was cued. It keeps no journal.
    pub(crate) fn unplayed(&self) -> MapScene {
        MapScene::seat(&self.worlds[0].level, &self.options, &self.roster())
    }

    /// Gives each world the difficulty and the hurry that it had before a restart.
    pub(crate) fn keep(&mut self, kept: &[(h::GameDifficulty, bool)]) {
        self.note(|| Deed::Keep(kept.into()));
        for (world, &before) in self.worlds.iter_mut().zip(kept) {
            (world.settings.difficulty, world.hurried) = before;
        }
    }

    /// A player who is not on the roster sees what the first one sees.
    fn world(&self, player: Player) -> &World {
        self.worlds.iter().find(|world| world.local == player).unwrap_or(&self.worlds[0])
    }

    fn live_worlds(&self) -> impl Iterator<Item = &World> {
        self.worlds.iter().filter(|world| !world.ended)
    }

    /// A restart or a load that only some players have asked for would split the game, and ends their part.
    fn status(&self) -> Status {
        if let Some(request) = self.worlds[0].request.filter(|_| self.live_worlds().next().is_none()) {
            return request;
        }
        match self.live_worlds().map(|world| world.paused.value).max() {
            None => Status::Ended,
            Some(true) => Status::Paused,
            Some(false) => Status::Running,
        }
    }

    fn next_wake(&self) -> Option<Time> {
        self.live_worlds().filter_map(World::next_wake).min()
    }

    fn scene_time(&self, world_time: Time) -> Time {
        Time::ZERO + (world_time - self.origin)
    }

    fn in_scene_time(&self, mut finding: Finding) -> Finding {
        finding.time = finding.time.map(|time| self.scene_time(time));
        finding
    }

    fn progress(&self) -> Progress {
        let now = self.worlds.iter().map(|world| world.now).max().unwrap_or_default();
        Progress::new(self.scene_time(now), self.status(), self.next_wake().map(|wake| self.scene_time(wake)))
    }

    /// A player whose game has ended has left the others'.
    fn announce_departures(&mut self, events: &mut Vec<Event>) {
        while let Some(world) = self.worlds.iter().find(|it| it.ended && !self.departed.contains(&it.local)) {
            let player = world.local;
            self.departed.insert(player);
            self.once_in_every_world(events, |world| world.command(player, &Command::Leave, None));
        }
    }

    /// Acts, and then lets the worlds learn who has left and what each player has selected meanwhile.
    fn in_every_world(&mut self, events: &mut Vec<Event>, act: impl Fn(&mut World)) {
        self.once_in_every_world(events, act);
        self.announce_departures(events);
        // A trigger may answer a selection with another, but not for ever.
        for _ in 0..SELECTION_ROUNDS {
            let live = self.worlds.iter_mut().filter(|world| !world.ended);
            let news: Vec<_> =
                live.filter_map(|world| Some((world.local, world.unshared_selection()?))).collect();
            if news.is_empty() {
                return;
            }
            self.once_in_every_world(events, |world| {
                news.iter()
                    .for_each(|(player, selection)| world.learn_selection((*player).into(), selection));
            });
        }
        for world in &mut self.worlds {
            world.interface.selection =
                world.players.read(world.local.into(), |player| player.selection.clone());
        }
    }

    /// The player's own world knows what they have clicked, and all hear of it at once.
    fn press_widget(&mut self, player: Player, handle: u32, events: &mut Vec<Event>) {
        let own = self.worlds.iter_mut().filter(|world| world.local == player);
        let signals: Vec<_> = own.flat_map(|world| world.press_widget(handle)).map(Arc::new).collect();
        self.in_every_world(events, |world| {
            signals.iter().for_each(|signal| world.receive(player, signal.clone()));
            world.settle();
        });
    }

    fn once_in_every_world(&mut self, events: &mut Vec<Event>, act: impl Fn(&mut World)) {
        for world in &mut self.worlds {
            if !world.ended {
                act(world);
            }
            for mut event in world.events.drain(..) {
                event.time = Time::ZERO + (event.time - self.origin);
                events.push(event);
            }
        }
        if self.options.audited && self.desync.is_none() {
            self.desync = lockstep::compare(&mut self.worlds);
        }
        let signals: Vec<_> = self.worlds.iter_mut().flat_map(World::sent_signals).collect();
        self.worlds.iter_mut().filter(|world| !world.ended).for_each(|world| world.expect_signals(&signals));
        let changes: Vec<_> =
            self.worlds.iter_mut().flat_map(|world| world.sounds_changed.drain(..)).collect();
        for (sound, ends) in changes {
            for world in &mut self.worlds {
                world.objects.sounds.entry(sound).and_modify(|sound| sound.ends_anywhere = Some(ends));
            }
        }
    }
}

impl Scene for MapScene {
    fn roster(&self) -> Vec<Player> {
        self.worlds.iter().map(|world| world.local).collect()
    }

    fn stage(&self) -> Arc<Stage> {
        self.worlds[0].level.stage.clone()
    }

    fn advance(&mut self, to: Time, events: &mut Vec<Event>) -> Progress {
        if self.journal.is_some() && self.status() == Status::Running {
            self.note_advance(to);
        }
        let to = self.origin + (to - Time::ZERO);
        while self.status() == Status::Running {
            let next = self.next_wake().map_or(to, |wake| wake.min(to));
            self.in_every_world(events, |world| world.advance(next));
            if next == to {
                break;
            }
        }
        self.progress()
    }

    fn idle(&mut self, span: Duration, events: &mut Vec<Event>) -> Progress {
        if self.status() != Status::Paused {
            return self.progress();
        }
        let wake = self.live_worlds().filter_map(World::idle_wake).min().filter(|&wake| wake <= span);
        let idled = wake.unwrap_or(span);
        self.note(|| Deed::Idle(idled, wake.is_some()));
        self.in_every_world(events, |world| world.idle(idled));
        let mut progress = self.progress();
        (progress.idled, progress.woke) = (idled, wake.is_some());
        progress
    }

    fn command(&mut self, player: Player, command: Command, events: &mut Vec<Event>) {
        self.note(|| Deed::Command(player, command.clone()));
        let Some(sender) = self.live_worlds().find(|world| world.local == player) else { return };
        let is_play = matches!(command, Command::Select(_) | Command::Smart { .. } | Command::Order(_));
        if is_play && sender.interface.control_off.value {
            return;
        }
        let button = match command {
            Command::Button { window, index } => sender.open_button(window, index),
            _ => None,
        };
        if let (&Command::Button { window, .. }, None) = (&command, &button) {
            return self.press_widget(player, window, events);
        }
        let is_news = match command {
            Command::Leave => self.departed.insert(player),
            Command::Return => self.departed.remove(&player),
            _ => true,
        };
        if is_news {
            self.in_every_world(events, |world| world.command(player, &command, button.as_ref()));
        }
    }

    fn is_playing(&self, player: Player) -> bool {
        !self.world(player).ended
    }

    fn frame(&self, player: Player) -> Frame {
        let mut frame = self.world(player).frame();
        frame.time = self.scene_time(frame.time);
        frame
    }

    fn window(&self, player: Player, name: &str) -> Option<scene::Window> {
        self.world(player).stock_window(name, self.worlds.len() - self.departed.len() == 1)
    }

    fn restarted(&self) -> Option<Box<dyn Scene>> {
        let mut scene = MapScene::open(&self.worlds[0].level, &self.options).ok()?;
        scene.keep(&Vec::from_iter(
            self.worlds.iter().map(|world| (world.settings.difficulty, world.hurried)),
        ));
        Some(Box::new(scene))
    }

    fn facts(&self, player: Player) -> Vec<Fact> {
        self.world(player).facts()
    }

    fn findings(&self) -> Vec<Finding> {
        let problems = self.worlds[0].level.map.problems.iter();
        let mut findings: Vec<_> = problems
            .map(|problem| {
                let code = if problem.is_unsuitable_data() { "unsuitable-data" } else { "damaged-file" };
                Finding::new(code, Severity::Warning, problem.to_string())
            })
            .collect();
        findings.extend(self.worlds[0].level.ui.findings());
        findings.extend(self.worlds[0].interface.templates.findings());
        let mut known: BTreeSet<_> =
            findings.iter().map(|it| (it.message.clone(), it.source.clone())).collect();
        let of_worlds = self.worlds.iter().flat_map(World::findings);
        let new = of_worlds.filter(|it| known.insert((it.message.clone(), it.source.clone())));
        findings.extend(new.map(|finding| self.in_scene_time(finding)));
        findings
    }

    fn audit(&self) -> Vec<Finding> {
        let all = self.worlds.iter().flat_map(World::audit_findings).chain(self.desync.clone());
        // What happened on the unseen way to a chosen cinematic is not part of it.
        let seen = all.filter(|finding| finding.time.is_none_or(|time| time >= self.origin));
        seen.map(|finding| self.in_scene_time(finding)).collect()
    }

    fn activity(&self) -> Activity {
        let mut activity = self.live_worlds().next().unwrap_or(&self.worlds[0]).activity();
        activity.cinematics.drain(..self.unseen.min(activity.cinematics.len()));
        (activity.forced, activity.next_alarm) =
            (self.forced, activity.next_alarm.map(|time| self.scene_time(time)));
        activity
    }

    fn signature(&self) -> Option<u64> {
        let mut hasher = self.options.audited.then(rustc_hash::FxHasher::default)?;
        self.worlds.iter().for_each(|world| world.sign(&mut hasher));
        Some(hasher.finish())
    }

    fn doubt(&self) -> Option<String> {
        if self.is_dormant() {
            // It names triggers by the script's variables.
            let mut woken = self.clone();
            woken.wake();
            return woken.live_worlds().find_map(World::doubt);
        }
        self.live_worlds().find_map(World::doubt)
    }

    fn fork(&self) -> Box<dyn Scene> {
        Box::new(self.clone())
    }
}
