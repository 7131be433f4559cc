//! The lifecycle of a cutscene, as the games' scripts drive it.

mod cast;
mod loading;
mod reporting;
mod setting;

use crate::faults::Report;
use crate::{Library, VIEWER, camera, framing, numbers};
pub(crate) use cast::HEIGHT_BIAS;
use cast::{Dust, Role};
use glam::{Vec3, Vec4};
use gta_files::Game;
use gta_files::cut::Cut;
use gta_files::dat::CameraFile;
use gta_files::ifp::Package;
use scene::{Curve, Event, EventKind, Fact, Frame, Stage, Time, Timeline, Ui};
use setting::Setting;
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::sync::Arc;
use std::time::Duration;

pub use cast::{Object, Vehicle};

/// GTA III and Vice City ignore a skip for their first three updates.
const DEAF_FOR: Duration = Duration::from_millis(100);
pub(crate) const CLOSING_FADE: Duration = Duration::from_secs(1);
/// Where a skip puts the clock of a scene with no camera: past any time that a script waits for.
const LONG_AFTER: Time = Time::from_millis(3_600_000);

/// Loads, starts, skips and clears one cutscene at a time. A call that makes no sense in the present
/// state does nothing, as in the games.
///
/// The host moves time with [`advance`](Director::advance); every other call acts at that time.
#[derive(Clone)]
pub struct Director {
    library: Arc<Library>,
    now: Time,
    loaded: Option<Loaded>,
    /// The present cutscene's, or after a clear the last one's. Its times are on the cutscene's clock.
    timeline: Arc<Timeline>,
    appended: Vec<(String, String)>,
    requests: Requests,
    setting: Setting,
    skipped: bool,
    player_safe: bool,
    world_processing: bool,
    events: Vec<Event>,
    pub(crate) report: Report,
    /// Whether no `.cut` or script names the cast, so that it is made up from the animations.
    pub(crate) cast_is_assumed: bool,
}

/// What scripts ask for before a load as well as after it, and which lasts until the clear.
#[derive(Clone, Default)]
struct Requests {
    unpacked: Vec<String>,
    shadowless: bool,
    world_emptied: bool,
}

/// What lasts from a load to its clear.
#[derive(Clone, Default)]
struct Loaded {
    offset: Vec3,
    cut: Option<Arc<Cut>>,
    camera: Option<Arc<CameraFile>>,
    animations: Option<Arc<Package>>,
    /// One for each of the timeline's performers.
    roles: Vec<Role>,
    looping: Vec<String>,
    dust: Vec<Dust>,
    /// To go back to on the clear.
    setting_before: Option<Setting>,
    playing: Option<Playing>,
}

#[derive(Clone, Copy)]
struct Playing {
    since: Time,
    clock: Time,
}

impl Director {
    /// With nothing loaded, at time zero.
    pub fn new(library: Arc<Library>) -> Director {
        Director {
            library,
            now: Time::ZERO,
            loaded: None,
            timeline: Arc::default(),
            appended: Vec::new(),
            requests: Requests::default(),
            setting: Setting::default(),
            skipped: false,
            player_safe: false,
            world_processing: true,
            events: Vec::new(),
            report: Report::default(),
            cast_is_assumed: false,
        }
    }

    /// Whose rules it follows.
    pub fn game(&self) -> Game {
        self.library.game()
    }

    /// Whether a cutscene is loaded. Loading takes no time here.
    pub fn has_loaded(&self) -> bool {
        self.loaded.is_some()
    }

    /// Whether the loaded cutscene has started.
    pub fn is_playing(&self) -> bool {
        self.playing().is_some()
    }

    /// Sets the point that the camera and the cast count from. It works only between load and start.
    pub fn set_offset(&mut self, offset: Vec3) {
        if let Some(loaded) =
            self.loaded.as_mut().filter(|loaded| loaded.playing.is_none() && offset.is_finite())
        {
            loaded.offset = numbers::point(offset);
        }
    }

    /// The loaded cutscene's offset.
    pub fn offset(&self) -> Option<Vec3> {
        self.loaded.as_ref().map(|loaded| loaded.offset)
    }

    /// Places the cast, cuts to the camera, shows the bars and starts the clock.
    pub fn start(&mut self) {
        let Some(loaded) = self.loaded.as_mut().filter(|loaded| loaded.playing.is_none()) else { return };
        loaded.playing = Some(Playing { since: self.now, clock: Time::ZERO });
        let (offset, camera_file, game) = (loaded.offset, loaded.camera.clone(), self.game());
        self.report.start = self.now;
        self.arrange();
        let timeline = Arc::make_mut(&mut self.timeline);
        if let Some(file) = camera_file {
            (timeline.camera, timeline.end) = (camera::path(&file, game, offset), camera::duration(&file));
            if game == Game::SanAndreas && !timeline.unskippable {
                timeline.filter =
                    Curve::linear([(timeline.end - CLOSING_FADE, Vec4::ZERO), (timeline.end, Vec4::W)]);
            }
        } else {
            let clips = timeline.performers.iter().map(|performer| Time::ZERO + performer.clip.length);
            timeline.end = clips
                .chain(timeline.lines.iter().map(|line| line.start + line.length))
                .max()
                .unwrap_or_default();
            timeline.camera = framing::frame_the_cast(timeline, camera::lens(game), offset + HEIGHT_BIAS);
        }
        self.dress_the_stage(offset);
        self.tell(EventKind::CinematicStart);
        self.tell_timeline(None, Time::ZERO);
    }

    /// Lets time pass, up to an instant on the host's clock.
    pub fn advance(&mut self, now: Time) {
        let span = now - self.now;
        if let Some(playing) = self.playing() {
            self.tell_timeline(Some(playing.clock), playing.clock + span);
            self.set_clock(playing.clock + span);
        }
        self.now += span;
    }

    /// The cutscene's clock. It is zero before the start, and keeps counting after the end.
    pub fn time(&self) -> Duration {
        self.playing().map_or(Duration::ZERO, |playing| playing.clock - Time::ZERO)
    }

    /// Whether the camera's path has run out. With no camera file, it has at once.
    pub fn has_finished(&self) -> bool {
        !self.has_camera() || self.playing().is_some_and(|playing| playing.clock >= self.timeline.end)
    }

    /// The player's skip input: it moves the clock to the end, unless the cutscene ignores it.
    pub fn skip(&mut self) {
        let Some(playing) = self.playing().filter(|_| !self.timeline.unskippable) else { return };
        if self.game() == Game::SanAndreas || self.now - playing.since >= DEAF_FOR {
            self.set_clock(playing.clock.max(if self.has_camera() { self.timeline.end } else { LONG_AFTER }));
            self.skipped = true;
        }
    }

    /// Whether the latest cutscene was skipped. It stays so until the next load.
    pub fn was_skipped(&self) -> bool {
        self.skipped
    }

    /// Takes everything of the cutscene away, and gives control back.
    pub fn clear(&mut self) {
        let Some(loaded) = self.loaded.take() else { return };
        self.requests = Requests::default();
        if let Some(setting) = loaded.setting_before {
            self.setting = setting;
        }
        if loaded.playing.is_some() {
            self.tell(EventKind::CinematicEnd);
        }
        if std::mem::take(&mut self.player_safe) {
            self.tell(EventKind::Control { on: true });
        }
    }

    /// Takes control from the player and protects them, until a loaded cutscene is cleared.
    pub fn make_player_safe(&mut self) {
        if !std::mem::replace(&mut self.player_safe, true) {
            self.tell(EventKind::Control { on: false });
        }
    }

    /// Whether that is so.
    pub fn is_player_safe(&self) -> bool {
        self.player_safe
    }

    /// Freezes or frees the world apart from the cutscene's objects.
    pub fn set_world_processing(&mut self, on: bool) {
        self.world_processing = on;
    }

    /// Has the host take its people, cars and weapons away until the clear.
    pub fn remove_everything(&mut self) {
        self.requests.world_emptied = true;
    }

    /// The cutscene as it stands. It is whole once it has started.
    pub fn timeline(&self) -> &Arc<Timeline> {
        &self.timeline
    }

    /// The scenery and models of the cutscene that started last.
    pub fn stage(&self) -> Arc<Stage> {
        self.timeline.stage.clone()
    }

    /// What is seen now. Outside a cutscene that is the empty stage, from where the camera last stood.
    pub fn frame(&self) -> Frame {
        let mut frame = match self.playing() {
            Some(playing) => self.timeline.frame(playing.clock),
            None => {
                let mut frame = Frame::default();
                (frame.ui, frame.camera) = (Ui::Game, self.timeline.camera.at(self.timeline.end));
                frame
            }
        };
        (frame.time, frame.control) = (self.now, !self.player_safe && !self.is_playing());
        frame.atmosphere = self.setting.atmosphere;
        self.add_dust(&mut frame);
        frame
    }

    /// The state that a host game has to act on.
    pub fn facts(&self) -> Vec<Fact> {
        vec![
            Fact::shared("cutscene loaded", self.has_loaded(), None),
            Fact::shared("player safe", self.player_safe, None),
            Fact::shared("world processing", self.world_processing, None),
            Fact::shared("world emptied", self.requests.world_emptied, None),
        ]
    }

    /// What has happened since the last call, on the host's clock.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Whether the loaded cutscene has a camera file.
    pub(crate) fn has_camera(&self) -> bool {
        self.loaded.as_ref().is_some_and(|loaded| loaded.camera.is_some())
    }

    fn playing(&self) -> Option<Playing> {
        self.loaded.as_ref()?.playing
    }

    fn set_clock(&mut self, clock: Time) {
        if let Some(playing) = self.loaded.as_mut().and_then(|loaded| loaded.playing.as_mut()) {
            playing.clock = clock;
        }
    }

    fn tell(&mut self, kind: EventKind) {
        self.events.push(Event::new(self.now, VIEWER, kind));
    }

    /// `from` is the cutscene's clock now, whose own events have been told.
    fn tell_timeline(&mut self, from: Option<Time>, to: Time) {
        for mut event in self.timeline.events((from.map_or(Unbounded, Excluded), Included(to)), VIEWER) {
            event.time = self.now + (event.time - from.unwrap_or_default());
            self.events.push(event);
        }
    }
}
