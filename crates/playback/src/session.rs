mod checkpoints;
mod handback;
mod plan;
mod remote;
mod scout;
mod seeking;
mod tape;
mod viewer;

pub use plan::{Limit, Plan, SessionError, Stop};
pub use scout::{Scout, Survey};

use crate::{Action, Client, Closure, Cue, MemoryTransport, Observer, Role, Server, Timed};
use handback::Handback;
use remote::Remote;
use scene::{EventKind, Finding, Frame, Player, Scene, Stage, Status, Time};
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;
use tape::Tape;
use viewer::Viewer;

const SETTLED_AFTER: Duration = Duration::from_secs(10);
const LONGEST_RUN: Time = Time::from_millis(1_200_000);
/// Shorter than the waits for a dialog and for settling, so that neither can run out within one step.
const LONGEST_STEP: Duration = Duration::from_secs(1);

/// A server and a client for each player of its roster, of which the first is shown unless another is
/// [watched](Session::watch); or one client of a [`remote`](Session::remote) server.
pub struct Session {
    host: Host,
    viewers: Vec<Viewer>,
    cues: VecDeque<Cue>,
    missed: Vec<Cue>,
    limit: Limit,
    answer_dialogs: bool,
    handback: Handback,
    /// What is shown until a frame has arrived.
    blank: Frame,
    stop: Option<Stop>,
    /// The index of the viewer that is shown.
    watched: usize,
    has_run: bool,
    /// How many batches of a recording's input it has had.
    replayed: usize,
    tape: Option<Box<Tape>>,
}

enum Host {
    Local(Box<Server>),
    Remote(Remote),
}

impl Session {
    /// Connects the viewers to a scene that has not started.
    ///
    /// # Errors
    /// If a cue is for a player who is not on the scene's roster.
    pub fn new(scene: Box<dyn Scene>, plan: Plan) -> Result<Session, SessionError> {
        let roster = scene.roster();
        if roster.is_empty() {
            return Err(SessionError::EmptyRoster);
        }
        if let Some(stranger) =
            plan.cues.iter().filter_map(|cue| cue.player).find(|player| !roster.contains(player))
        {
            return Err(SessionError::NotOnRoster(stranger));
        }
        let mut server = Box::new(Server::new(scene));
        let connect = |player| {
            let (near, far) = MemoryTransport::pair();
            server.accept(Box::new(far));
            Client::join(Box::new(near), player, Role::Player)
        };
        let clients = roster.into_iter().map(connect).collect();
        Ok(Session::assemble(Host::Local(server), clients, plan))
    }

    fn assemble(host: Host, clients: Vec<Client>, mut plan: Plan) -> Session {
        plan.cues.sort_by_key(|cue| cue.time);
        let (hurries, cues): (Vec<_>, Vec<_>) = plan.cues.into_iter().partition(Cue::is_early);
        let mut session = Session {
            host,
            viewers: clients.into_iter().map(Viewer::new).collect(),
            cues: cues.into(),
            missed: Vec::new(),
            limit: plan.limit,
            answer_dialogs: plan.answer_dialogs,
            handback: Handback::default(),
            blank: Frame::default(),
            stop: None,
            watched: 0,
            has_run: false,
            replayed: 0,
            tape: None,
        };
        // These go with the request to join, so as to reach the scene before it starts.
        for cue in &hurries {
            session.perform(cue);
        }
        session
    }

    /// Runs to a real time, or to where it stops, and returns the shown viewer's events on the way. A remote
    /// session must be run often, and on the wall clock.
    pub fn run_until(&mut self, to: Time) -> Vec<Timed> {
        if self.is_remote() {
            return self.follow_until(to);
        }
        self.with_tape(|session, tape| tape.play(session, to)).unwrap_or_else(|| self.run_locally(to))
    }

    fn run_locally(&mut self, to: Time) -> Vec<Timed> {
        let mut events = self.run_unseen(to);
        self.look(&mut events);
        events
    }

    /// Like [`run_until`](Session::run_until), with the frame taken from a local scene and not sent.
    pub(crate) fn run_to_frame(&mut self, to: Time) -> (Vec<Timed>, Frame) {
        let events = self.run_unseen(to);
        (events, self.server().map(|server| server.scene().frame(self.watched())).unwrap_or_default())
    }

    fn run_unseen(&mut self, to: Time) -> Vec<Timed> {
        self.has_run = true;
        let mut events = Vec::new();
        if self.stop.is_none() {
            // A window that was asked for since the last run opens before any time passes.
            self.step(self.real_time(), &mut events);
        }
        while self.stop.is_none() {
            let now = self.real_time();
            let due = self.next_due().into_iter().chain(self.deadline().map(|(time, _)| time));
            let next = due.fold(to.min(now + LONGEST_STEP), Time::min).max(now);
            self.step(next, &mut events);
            while self.stop.is_none() && self.next_due().is_some_and(|due| due <= next) {
                self.look(&mut events);
                self.act(next);
                self.step(next, &mut events);
            }
            self.stop = self.stop.or(self.deadline().filter(|&(time, _)| time <= next).map(|(_, stop)| stop));
            if next >= to {
                break;
            }
        }
        events
    }

    /// Has the shown viewer do something now, and says whether there was such a button, window or viewer.
    /// It takes effect in the next run.
    pub fn perform_now(&mut self, action: Action) -> bool {
        let cue = Cue { time: self.real_time(), player: Some(self.watched()), action };
        self.stop.is_none() && self.perform(&cue)
    }

    /// The players who have a viewer here.
    pub fn players(&self) -> Vec<Player> {
        self.viewers.iter().map(|viewer| viewer.client.player()).collect()
    }

    /// Whose view is shown.
    pub fn watched(&self) -> Player {
        self.viewers[self.watched].client.player()
    }

    /// Shows another of its [`players`](Session::players), and says whether there is such a one. That changes
    /// nothing in the run: the plan still goes by the first.
    pub fn watch(&mut self, player: Player) -> bool {
        let index = self.viewers.iter().position(|viewer| viewer.client.player() == player);
        self.watched = index.unwrap_or(self.watched);
        index.is_some()
    }

    /// Replaces the plan's limit.
    pub fn set_limit(&mut self, limit: Limit) {
        self.limit = limit;
    }

    /// As [`Server::observe`]. Of a remote server's events, only those in the viewer's own view arrive.
    pub fn observe(&mut self, observer: Observer) {
        match &mut self.host {
            Host::Local(server) => server.observe(observer),
            Host::Remote(remote) => remote.observer = Some(observer),
        }
    }

    /// What the shown viewer sees, as its client decoded it.
    pub fn frame(&self) -> &Frame {
        self.viewers[self.watched].client.frame().unwrap_or(&self.blank)
    }

    /// The shown viewer's client, unless it has left. What it sends takes effect in the next run.
    pub fn client(&mut self) -> Option<&mut Client> {
        Some(&mut self.viewers[self.watched].client).filter(|client| client.closure() != Some(&Closure::Left))
    }

    /// The server, and through it the scene, unless the session [is remote](Session::is_remote).
    pub fn server(&self) -> Option<&Server> {
        match &self.host {
            Host::Local(server) => Some(server),
            Host::Remote(_) => None,
        }
    }

    /// Whether its server is elsewhere, so that its time cannot be held or hurried.
    pub fn is_remote(&self) -> bool {
        matches!(self.host, Host::Remote(_))
    }

    /// The scenery that its frames are drawn on.
    pub fn stage(&self) -> Arc<Stage> {
        match &self.host {
            Host::Local(server) => server.scene().stage(),
            Host::Remote(remote) => remote.stage.clone(),
        }
    }

    /// What the run has revealed. A remote server keeps that to itself.
    pub fn findings(&self) -> Vec<Finding> {
        self.server().map(|server| server.scene().findings()).unwrap_or_default()
    }

    /// How far it has been run.
    pub fn real_time(&self) -> Time {
        match &self.host {
            Host::Local(server) => server.real_time(),
            Host::Remote(remote) => remote.clock,
        }
    }

    /// The server's real time as the first viewer last heard it. Cues and limits go by it.
    pub fn server_time(&self) -> Time {
        match &self.host {
            Host::Local(server) => server.real_time(),
            Host::Remote(_) => self.viewers[0].client.server_time().unwrap_or_default(),
        }
    }

    /// Why it has stopped, if it has.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// Why the first viewer's connection is over, if it is.
    pub fn closure(&self) -> Option<&Closure> {
        self.viewers[0].client.closure()
    }

    /// The cues that found no such button, window or viewer, and those whose time has not come.
    pub fn unsent(&self) -> impl Iterator<Item = &Cue> {
        self.missed.iter().chain(&self.cues)
    }

    fn deadline(&self) -> Option<(Time, Stop)> {
        match (self.limit, self.handback.since.map(|since| since + SETTLED_AFTER)) {
            (Limit::None, _) => None,
            (Limit::Until(time), _) => Some((time, Stop::TimeUp)),
            (Limit::Settled, Some(settled)) if settled < LONGEST_RUN => Some((settled, Stop::Settled)),
            (Limit::Settled, _) => Some((LONGEST_RUN, Stop::TimeUp)),
        }
    }

    fn step(&mut self, to: Time, shown: &mut Vec<Timed>) {
        self.drive(|server| server.run_unseen(to), shown);
    }

    /// Brings the clients' frames up to date.
    fn look(&mut self, shown: &mut Vec<Timed>) {
        self.drive(|server| server.run_until(server.real_time()), shown);
    }

    fn drive(&mut self, run: impl FnOnce(&mut Server), shown: &mut Vec<Timed>) {
        let Host::Local(server) = &mut self.host else { return };
        if self.viewers[0].client.closure().is_some() {
            self.stop = self.stop.or(Some(Stop::Disconnected));
            return;
        }
        run(server);
        if server.status() == Status::Ended {
            self.stop = self.stop.or(Some(Stop::Ended));
        }
        for index in 0..self.viewers.len() {
            let arrived = self.viewers[index].client.poll();
            self.note_events(index, arrived, shown);
        }
    }

    fn note_events(&mut self, index: usize, arrived: Vec<Timed>, shown: &mut Vec<Timed>) {
        for timed in arrived {
            if self.answer_dialogs {
                self.viewers[index].answers.follow(timed.real_time, &timed.event.kind);
            }
            self.viewers[index].hear(&timed);
            if index == 0 {
                if let EventKind::End { .. } = timed.event.kind {
                    self.stop = Some(Stop::Ended);
                }
                self.handback.follow(&timed);
            }
            if index == self.watched {
                shown.push(timed);
            }
        }
    }

    fn next_due(&self) -> Option<Time> {
        let present = self.viewers.iter().filter(|viewer| viewer.client.closure().is_none());
        present.filter_map(|viewer| viewer.answers.due).chain(self.cues.front().map(|cue| cue.time)).min()
    }

    /// Does one thing that is due.
    fn act(&mut self, now: Time) {
        let is_due = |viewer: &&mut Viewer| {
            viewer.client.closure().is_none() && viewer.answers.due.is_some_and(|time| time <= now)
        };
        if let Some(cue) = self.cues.pop_front_if(|cue| cue.time <= now) {
            if !self.perform(&cue) {
                self.missed.push(cue);
            }
        } else if let Some(viewer) = self.viewers.iter_mut().find(is_due)
            && !viewer.answer()
            && self.limit != Limit::None
        {
            self.stop = Some(Stop::NoButtonLeft);
        }
    }

    fn perform(&mut self, cue: &Cue) -> bool {
        let mut clients = self.viewers.iter_mut().map(|viewer| &mut viewer.client);
        let found = clients.find(|client| cue.player.is_none_or(|player| player == client.player()));
        let Some(client) = found.filter(|client| client.closure().is_none()) else { return false };
        match &cue.action {
            Action::Send(command) => client.send(command.clone()),
            Action::Button(button) => return client.press_button(*button),
            Action::Close => return client.close_window(),
            Action::Camera(target) => client.move_camera(*target),
            Action::Disconnect => client.disconnect(),
        }
        true
    }
}
