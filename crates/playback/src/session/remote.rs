//! A session whose server is elsewhere.

use super::{Host, Plan, Session, SessionError, Stop};
use crate::{Client, Closure, Observer, Role, Seat, Timed, Transport};
use scene::{Stage, Time};
use std::sync::Arc;
use std::time::Duration;

/// How long a viewer that leaves waits for the server to have heard its last words.
const PARTING: Duration = Duration::from_secs(2);

pub(super) struct Remote {
    pub stage: Arc<Stage>,
    pub clock: Time,
    pub observer: Option<Observer>,
    /// Why it is leaving, and when it waits no longer.
    leaving: Option<(Stop, Time)>,
}

impl Session {
    /// Joins a server as one viewer, which draws on its own `stage`. The plan's times are the server's, as
    /// its snapshots tell them. A spectator answers no dialogs.
    ///
    /// # Errors
    /// If a cue is for another player than the seat's.
    pub fn remote(
        transport: Box<dyn Transport>,
        seat: Seat,
        stage: Arc<Stage>,
        mut plan: Plan,
    ) -> Result<Session, SessionError> {
        if let Some(other) =
            plan.cues.iter().filter_map(|cue| cue.player).find(|&player| Some(player) != seat.player)
        {
            return Err(SessionError::NotOwnPlayer(other));
        }
        plan.answer_dialogs &= seat.role == Role::Player;
        let host = Host::Remote(Remote { stage, clock: Time::ZERO, observer: None, leaving: None });
        Ok(Session::assemble(host, vec![Client::ask(transport, seat)], plan))
    }

    pub(super) fn follow_until(&mut self, to: Time) -> Vec<Timed> {
        let (Host::Remote(remote), None) = (&mut self.host, self.stop) else { return Vec::new() };
        remote.clock = remote.clock.max(to);
        let (now, client) = (remote.clock, &mut self.viewers[0].client);
        let mut arrived = client.poll_at(now);
        if let Some((stop, latest)) = remote.leaving {
            self.stop = (client.is_closed() || now >= latest).then_some(stop);
            return Vec::new();
        }
        let server_time = client.server_time();
        if let Some((deadline, _)) = self.deadline() {
            arrived.retain(|timed| timed.real_time <= deadline);
        }
        if let Host::Remote(Remote { observer: Some(observer), .. }) = &mut self.host {
            arrived.iter().for_each(|timed| observer(&timed.event));
        }
        let mut events = Vec::new();
        self.note_events(0, arrived, &mut events);
        if let Some(time) = server_time {
            let reached = self.deadline().filter(|&(deadline, _)| deadline <= time);
            let time = reached.map_or(time, |(deadline, _)| deadline);
            while self.stop.is_none() && self.next_due().is_some_and(|due| due <= time) {
                self.act(time);
            }
            self.stop = self.stop.or(reached.map(|(_, stop)| stop));
        }
        self.part(now);
        events
    }

    /// Puts off a stop until the server has closed the connection.
    fn part(&mut self, now: Time) {
        let (Host::Remote(remote), client) = (&mut self.host, &mut self.viewers[0].client) else { return };
        let (closed, latest) = match client.closure() {
            None => (None, now + PARTING),
            Some(Closure::Left) => (Some(Stop::Disconnected), now + PARTING),
            Some(_) => (Some(Stop::Closed), now),
        };
        if let Some(stop) = self.stop.take().or(closed) {
            client.disconnect();
            remote.leaving = Some((stop, latest));
        }
    }
}
