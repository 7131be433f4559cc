//! The lifecycle of a cutscene, as the scripts of GTA IV and V drive it.

mod queries;
mod world;

pub use world::Entity;

use super::{Fades, Origin, Staging};
use crate::{Library, VIEWER};
use glam::Vec3;
use gta_files::Error;
use scene::{Event, EventKind, Frame, Request, Runtime, State, Time, Timeline, Ui};
use std::sync::Arc;
use world::World;

/// Loads, starts, skips, stops and clears one cutscene at a time. A call that makes no sense in the present
/// state does nothing. [`call`](Director::call) reaches the same functions by the names of the games' natives.
///
/// The host moves time with [`advance`](Director::advance); every other call acts at that time.
#[derive(Clone)]
pub struct Director {
    library: Arc<Library>,
    now: Time,
    loaded: Option<Loaded>,
    /// For the loaded cutscene, or else the next.
    staging: Staging,
    world: World,
    skipped: bool,
    /// As the host was last told.
    control: bool,
    events: Vec<Event>,
}

#[derive(Clone)]
struct Loaded {
    name: String,
    runtime: Runtime,
    /// On the host's clock.
    started: Option<Time>,
}

impl Director {
    /// With nothing loaded, at time zero.
    pub fn new(library: Arc<Library>) -> Director {
        Director {
            library,
            now: Time::ZERO,
            loaded: None,
            staging: Staging::default(),
            world: World::default(),
            skipped: false,
            control: true,
            events: Vec::new(),
        }
    }

    /// Reads a cutscene in place of any that is loaded. Loading takes no time here.
    ///
    /// # Errors
    /// If its `.cut` is missing or damaged. Nothing is loaded then.
    pub fn load(&mut self, name: &str) -> Result<(), Error> {
        self.stop();
        if self.loaded.take().is_some() {
            self.staging = Staging::default();
        }
        self.skipped = false;
        let runtime = Runtime::new(super::timeline(&self.library, name, &self.staging)?);
        self.loaded = Some(Loaded { name: name.to_lowercase(), runtime, started: None });
        Ok(())
    }

    /// Starts the loaded cutscene, once.
    pub fn start(&mut self) {
        let Some(loaded) = self.loaded.as_mut().filter(|loaded| loaded.started.is_none()) else { return };
        loaded.started = Some(self.now);
        self.advance(self.now);
    }

    /// Starts it with another point in place of its own origin.
    ///
    /// # Errors
    /// As for [`set_origin`](Director::set_origin).
    pub fn start_at(&mut self, position: Vec3) -> Result<(), Error> {
        if self.loaded.as_ref().is_some_and(|loaded| loaded.started.is_none()) {
            self.set_origin(Origin { position, ..Origin::default() })?;
            self.start();
        }
        Ok(())
    }

    /// Lets time pass, up to an instant on the host's clock.
    pub fn advance(&mut self, now: Time) {
        let now = now.max(self.now);
        self.drive(|runtime, started, events| {
            runtime.advance(now - (started + (runtime.time() - Time::ZERO)), events)
        });
        self.now = now;
    }

    /// The player's skip input.
    pub fn skip(&mut self) {
        let was_playing = self.is_playing();
        self.drive(|runtime, _, events| _ = runtime.skip(events));
        self.skipped |= was_playing && !self.is_playing();
    }

    /// Ends it, which is no skip. It stays loaded, and has finished.
    pub fn stop(&mut self) {
        self.drive(|runtime, _, events| runtime.stop("stopped", events));
    }

    /// Ends it, frees it, undoes what was set for it, and gives control back.
    pub fn clear(&mut self) {
        self.stop();
        (self.loaded, self.staging) = (None, Staging::default());
        self.release_world();
        self.tell_control(self.now);
    }

    /// Clears it if it has this name, in any letter case.
    pub fn clear_named(&mut self, name: &str) {
        if self.loaded.as_ref().is_some_and(|loaded| loaded.name == name.to_lowercase()) {
            self.clear();
        }
    }

    /// Moves the loaded cutscene, playing or not, or else the next. An origin that is not finite is ignored.
    ///
    /// # Errors
    /// If its files can no longer be read.
    pub fn set_origin(&mut self, origin: Origin) -> Result<(), Error> {
        if origin.position.is_finite() && origin.heading.is_none_or(f32::is_finite) {
            self.staging.origins.retain(|other| other.part != origin.part);
            self.staging.origins.push(origin);
        }
        self.restage()
    }

    /// Likewise chooses its fades.
    ///
    /// # Errors
    /// If its files can no longer be read.
    pub fn set_fades(&mut self, fades: Fades) -> Result<(), Error> {
        self.staging.fades = Some(fades);
        self.restage()
    }

    /// What has been set for the loaded cutscene, or else the next.
    pub fn staging(&self) -> &Staging {
        &self.staging
    }

    /// The loaded cutscene, with its findings.
    pub fn timeline(&self) -> Option<&Arc<Timeline>> {
        self.loaded.as_ref().map(|loaded| loaded.runtime.timeline())
    }

    /// What is seen now. Outside a cutscene, that is nothing.
    pub fn frame(&self) -> Frame {
        let mut frame = self.playing().map(Runtime::frame).unwrap_or_default();
        (frame.time, frame.control) = (self.now, self.control);
        frame.ui = if self.is_playing() { Ui::Cinematic } else { Ui::Game };
        frame
    }

    /// What has happened since the last call, on the host's clock.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    fn playing(&self) -> Option<&Runtime> {
        let started = self.loaded.as_ref().filter(|loaded| loaded.started.is_some());
        started.map(|loaded| &loaded.runtime).filter(|runtime| runtime.state() != State::Over)
    }

    fn restage(&mut self) -> Result<(), Error> {
        let Some(loaded) = self.loaded.as_mut().filter(|loaded| loaded.runtime.state() != State::Over) else {
            return Ok(());
        };
        let mut runtime = Runtime::new(super::timeline(&self.library, &loaded.name, &self.staging)?);
        if loaded.started.is_some() {
            // The host has been told all of this.
            runtime.seek(loaded.runtime.time(), &mut Vec::new());
        }
        loaded.runtime = runtime;
        Ok(())
    }

    /// Control is the director's to give, and a cutscene's end is not the game's.
    fn drive(&mut self, work: impl FnOnce(&mut Runtime, Time, &mut Vec<Event>)) {
        let Some(Loaded { runtime, started: Some(started), .. }) = &mut self.loaded else { return };
        let (started, mut events) = (*started, Vec::new());
        work(runtime, started, &mut events);
        for mut event in events {
            event.time = started + (event.time - Time::ZERO);
            match event.kind {
                EventKind::Control { on } => self.set_control(on && !self.world.player_safe, event.time),
                EventKind::End { .. } => {}
                _ => self.events.push(event),
            }
        }
    }

    fn tell_control(&mut self, time: Time) {
        self.set_control(!self.is_playing() && !self.world.player_safe, time);
    }

    fn set_control(&mut self, on: bool, time: Time) {
        if std::mem::replace(&mut self.control, on) != on {
            self.events.push(Event::new(time, VIEWER, EventKind::Control { on }));
        }
    }

    fn ask(&mut self, request: Request) {
        self.events.push(Event::new(self.now, VIEWER, EventKind::Host(request)));
    }
}
