//! One player's copy of the game: the script's machine and everything that its natives act on.

pub mod abilities;
mod actors;
pub mod agenda;
pub mod animation;
pub mod audio;
pub mod audit;
pub mod boards;
mod budget;
pub mod camera;
pub mod camera_motion;
pub mod combat;
pub mod commands;
mod crowd;
pub mod day;
pub mod deformations;
pub mod destructables;
pub mod dressing;
pub mod effects;
pub mod events;
mod facts;
mod floor;
mod frame;
pub mod group;
pub mod heroes;
pub mod interface;
pub mod items;
mod lifecycle;
pub mod marks;
pub mod minimap;
mod model_camera;
pub mod movement;
pub mod music;
pub mod objects;
pub mod orders;
pub mod players;
pub mod production;
mod pulse;
mod reports;
mod selection;
pub mod settings;
pub mod signals;
mod spells;
pub mod stores;
pub mod text_tags;
pub mod threads;
pub mod tiles;
mod transport;
pub mod units;
pub mod vision;

use crate::handle as h;
use crate::level::Level;
use crate::lua::LuaState;
use crate::navigation::Navigation;
use crate::script::Binding;
use crate::shared::Shared;
use agenda::Agenda;
use budget::{EVENT_STEPS, FUEL, STEP_LIMIT};
use camera::Camera;
use day::Environment;
use events::Listeners;
use interface::Interface;
use jass::{Arguments, Host, Interrupt, Machine, NativeId, Str};
use objects::Objects;
use players::Players;
use reports::Reports;
use scene::{Event, EventKind, Source, Status, Text, Time};
use settings::Settings;
use std::sync::Arc;
use threads::{Context, Wait};
use units::Units;

/// Takes a script's messages as they are shown, colour codes and all.
pub type Console = Arc<dyn Fn(&str) + Send + Sync>;

#[derive(Clone)]
pub struct World {
    pub level: Arc<Level>,
    /// The player whose machine this is.
    pub local: scene::Player,
    pub retail: bool,
    pub console: Option<Console>,
    /// In a Lua map it runs nothing, and holds only the fuel and the arguments of natives.
    pub machine: Machine,
    pub lua: LuaState,
    pub now: Time,
    pub agenda: Agenda,
    pub context: Context,
    /// What the thread that is falling asleep waits for.
    wait: Option<Wait>,
    pub listeners: Shared<Listeners>,
    pub objects: Objects,
    pub players: Shared<Players>,
    pub units: Units,
    pub items: Shared<items::Items>,
    pub destructables: Shared<destructables::Destructables>,
    pub navigation: Navigation,
    pub camera: Camera,
    pub audio: audio::Audio,
    pub dressing: dressing::Dressing,
    pub interface: Interface,
    pub environment: Environment,
    pub settings: Settings,
    pub paused: Tracked<bool>,
    pub ended: bool,
    /// What the script has asked of the server, after which the world stands still.
    pub request: Option<Status>,
    /// `skip_cutscene`: waits, camera moves, lines and filters take no time.
    pub hurried: bool,
    /// The functions that have staged a cinematic, each with its first time, in that order.
    pub staged: Vec<(jass::FunctionId, Time)>,
    /// The trigger of a cinematic that was started out of its turn. The map may not start it again meanwhile.
    pub chosen: h::Trigger,
    /// Present until that cinematic is over.
    floor: Option<floor::Floor>,
    pub events: Vec<Event>,
    /// Sounds that have started or stopped, with their ends, for the other worlds to learn of.
    pub sounds_changed: Vec<(h::Sound, Time)>,
    pub audit: audit::Audit,
    reports: Reports,
    next_handle: u32,
    growth: usize,
}

/// A value with the line that set it.
#[derive(Clone, Debug, Default)]
pub struct Tracked<T> {
    pub value: T,
    pub source: Option<Source>,
    /// Known only in an audited world.
    pub in_cinematic: bool,
}

impl World {
    /// A world whose script has not run yet.
    pub fn new(level: Arc<Level>, local: scene::Player) -> World {
        let mut machine = Machine::new(level.script.program.clone());
        (machine.step_limit, machine.fuel) = (STEP_LIMIT, FUEL);
        World {
            local,
            retail: false,
            console: None,
            machine,
            lua: LuaState::default(),
            now: Time::ZERO,
            agenda: Agenda::default(),
            context: Context::default(),
            wait: None,
            listeners: Default::default(),
            objects: Objects::default(),
            players: Players::new(level.player_count()).into(),
            units: Units::default(),
            items: Default::default(),
            destructables: Default::default(),
            navigation: level.navigation.clone(),
            camera: Camera::new(level.camera_bounds),
            audio: audio::Audio::default(),
            dressing: dressing::Dressing::default(),
            interface: Interface::default(),
            environment: Environment::default(),
            settings: Settings::default(),
            paused: Tracked::default(),
            ended: false,
            request: None,
            hurried: false,
            staged: Vec::new(),
            chosen: h::Trigger(0),
            floor: None,
            events: Vec::new(),
            sounds_changed: Vec::new(),
            audit: Default::default(),
            reports: Reports::default(),
            next_handle: h::FIRST_OBJECT,
            growth: 0,
            level,
        }
    }

    /// Runs the global initialisers and `config`, as the game does for its lobby.
    pub fn configure(&mut self) {
        if self.level.script.lua.is_some() {
            self.start_lua();
        } else {
            for &function in self.machine.program().clone().initialisers() {
                self.callback(function.into(), Context::default());
            }
        }
        if let Some(config) = self.entry_point(b"config") {
            self.callback(config, Context::default());
        }
        self.players.ensure_a_human();
    }

    /// Seats the roster, and has `main` run as soon as time does.
    pub fn begin(&mut self, roster: &[scene::Player]) {
        self.players.seat(roster);
        let start = self.players.start_position(self.local.into());
        self.camera.pan(start, self.now, std::time::Duration::ZERO);
        self.agenda.schedule(Time::ZERO, agenda::Task::Main);
    }

    pub fn is_local(&self, player: h::Player) -> bool {
        player == self.local.into()
    }

    pub fn new_handle<H: From<u32>>(&mut self) -> H {
        self.grow(1);
        self.next_handle = self.next_handle.saturating_add(1);
        H::from(self.next_handle - 1)
    }

    #[inline]
    pub fn bytes(&self, string: Str) -> &[u8] {
        self.machine.strings.get(string)
    }

    #[inline]
    pub fn string(&mut self, bytes: &[u8]) -> Str {
        self.spend(bytes.len() / 16);
        self.machine.strings.add(bytes)
    }

    /// A script's string as the player reads it.
    pub fn text(&self, string: &str) -> Text {
        crate::markup::parse(self.level.map.strings.resolve(string))
    }

    /// The innermost line of the author's own that is running.
    pub fn source(&self) -> Option<Source> {
        let own = self.calls().find(|(_, at)| self.level.script.is_own(*at));
        own.map(|(_, location)| self.level.script.source_at(location))
    }

    pub fn tracked<T>(&self, value: T) -> Tracked<T> {
        Tracked { value, source: self.source(), in_cinematic: self.context.lineage.is_staged() }
    }

    pub fn emit(&mut self, kind: EventKind) {
        self.announce_cut();
        self.note_lost_letters(&kind);
        if self.audit.on {
            self.audit_event(&kind);
        }
        self.emit_from(kind, self.source());
    }

    fn emit_from(&mut self, kind: EventKind, source: Option<Source>) {
        if !self.ended {
            let mut event = Event::new(self.now, self.local, kind);
            event.source = source;
            self.events.push(event);
            self.spend(EVENT_STEPS);
        }
    }

    pub fn ask_the_server(&mut self, request: Status) {
        self.announce_cut();
        (self.request, self.ended) = (Some(request), true);
    }

    /// A script's seconds for a move of the camera.
    pub fn camera_span(&self, seconds: f32) -> std::time::Duration {
        crate::tween::span(if self.hurried { 0.0 } else { seconds })
    }

    #[inline]
    fn dispatch(&mut self, native: NativeId, arguments: Arguments) -> Result<u32, Interrupt> {
        match self.level.script.bindings[native.0 as usize] {
            Binding::Modelled(invoke) => invoke(self, arguments),
            Binding::Hosted(index) => self.level.script.hosted[index].body.clone()(self, arguments),
            Binding::Ignored => Ok(0),
            Binding::Missing => {
                self.note_unmodelled(native);
                Ok(0)
            }
        }
    }

    pub fn end(&mut self, reason: String) {
        self.emit(EventKind::End { reason });
        self.ended = true;
    }
}

impl Host for World {
    #[inline]
    fn machine(&mut self) -> &mut Machine {
        &mut self.machine
    }

    #[inline]
    fn call_native(&mut self, native: NativeId, arguments: Arguments) -> Result<u32, Interrupt> {
        if self.machine.fuel == 0 {
            return Err(Interrupt::Kill("the script as a whole used up its budget of steps"));
        }
        if self.audit.on { self.call_audited(native, arguments) } else { self.dispatch(native, arguments) }
    }
}
