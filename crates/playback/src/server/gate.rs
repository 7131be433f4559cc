//! The pause gate. The script shuts it, or a lone client's window does; neither opens it for the other.

use super::Server;
use super::connection::Connection;
use crate::Timed;
use scene::{Event, EventKind, Progress, Status, Time, Window};
use std::time::Duration;

impl Server {
    /// Whether the server keeps the scene from running, whatever the script wants.
    pub(super) fn is_held(&self) -> bool {
        let takes_part = |it: &&Connection| it.player().is_some_and(|player| self.scene.is_playing(player));
        let mut seated = self.connections.iter().flatten().filter(takes_part);
        let claimed = match (seated.next(), seated.next()) {
            (Some(lone), None) => lone.claims_pause && lone.windows.iter().any(Window::pauses),
            _ => false,
        };
        self.waiting || claimed && self.scene_status != Status::Ended
    }

    /// Lets up to `span` of real time pass, for as long as the gate stays as it is. Time under a
    /// pause is spent there, and so never has to be caught up.
    pub(super) fn pass(&mut self, span: Duration) {
        let (real_start, scene_start, before) = (self.real_time, self.scene_time, self.scene_status);
        if self.is_held() || before == Status::Ended {
            self.send_events(real_start, scene_start);
            self.real_time += span;
            return;
        }
        self.started = true;
        let checkpoint = self.next_checkpoint();
        let Progress { time, status, idled, woke, .. } = match before {
            Status::Paused => self.scene.idle(span, &mut self.events),
            _ => self.scene.advance(checkpoint.min(scene_start + span), &mut self.events),
        };
        self.real_time += (time - scene_start) + idled;
        self.changed |= woke || time > scene_start || status != before;
        (self.scene_time, self.scene_status) = (time, status);
        self.send_events(real_start + idled, scene_start);
        match status {
            Status::WantsRestart | Status::WantsLoad => {
                self.grant(status);
                self.pass(Duration::ZERO);
            }
            Status::Running if before == Status::Paused => self.pass(Duration::ZERO),
            Status::Running if time == checkpoint => self.take_checkpoint(),
            _ => {}
        }
    }

    /// Sends each viewer its events, which began at these times. It is told of the gate only if that has
    /// changed: by the script's own event where there is one, since that has a source.
    pub(super) fn send_events(&mut self, real_start: Time, scene_start: Time) {
        let events = std::mem::take(&mut self.events);
        if let Some(observer) = &mut self.observer {
            events.iter().filter(|event| !matches!(event.kind, EventKind::Skip { .. })).for_each(observer);
        }
        let is_shut = self.status() == Status::Paused && !self.waiting;
        let is_over = !matches!(self.status(), Status::Running | Status::Paused);
        let news = if is_shut { EventKind::Pause } else { EventKind::Resume };
        for connection in self.connections.iter_mut().flatten() {
            let Some(player) = connection.player() else { continue };
            let is_news = connection.told_paused != is_shut;
            let own =
                events.iter().rposition(|event| is_news && event.player == player && event.kind == news);
            for (index, event) in events.iter().enumerate().filter(|(_, event)| event.player == player) {
                if own == Some(index) || !matches!(event.kind, EventKind::Pause | EventKind::Resume) {
                    let real_time = real_start + (event.time - scene_start);
                    connection.tell(Timed { real_time, event: event.clone() });
                }
            }
            if is_news && own.is_none() && !is_over {
                let event = Event::new(self.scene_time, player, news.clone());
                connection.tell(Timed { real_time: self.real_time, event });
            }
            self.changed |= is_news && !is_over;
        }
        self.changed |= !events.is_empty();
    }
}
