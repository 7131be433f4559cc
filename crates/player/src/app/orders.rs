//! Carries out what the user asks.

use super::App;
use crate::lookahead::Lookahead;
use crate::order::Order;
use crate::project::{Loaded, Place, Purpose};
use crate::{Request, deck};
use eframe::egui::{Context, ViewportCommand};
use scene::{Player, Time};
use std::time::Duration;

/// How long before a finding its replay starts.
const LEAD_IN: Duration = Duration::from_millis(1500);

impl App<'_> {
    pub(super) fn obey(&mut self, context: &Context, order: Order) {
        if self.session.is_remote() && !order.suits_remote() {
            return;
        }
        context.request_repaint();
        let now = self.session.position();
        match order {
            Order::TogglePlay if self.session.stop().is_some() => {
                self.seek(Time::ZERO);
                (self.deck.is_held, self.last_step) = (false, None);
            }
            Order::TogglePlay => (self.deck.is_held, self.last_step) = (!self.deck.is_held, None),
            Order::Seek(time) => self.hold_at(time.min(self.session.length())),
            Order::Step(frames) if self.session.is_scouted() => {
                self.hold_at(deck::step(now, frames).min(self.session.length()));
            }
            Order::Step(frames) => self.hold_at(deck::step(now, frames)),
            Order::PreviousShot => {
                self.hold_at(deck::cuts(self.session).into_iter().rfind(|&cut| cut < now).unwrap_or_default())
            }
            Order::NextShot => {
                self.hold_at(deck::cuts(self.session).into_iter().find(|&cut| cut > now).unwrap_or(now))
            }
            Order::Speed(speed) => self.deck.speed = speed,
            Order::ChangeSpeed(notches) => self.deck.change_speed(notches),
            Order::ToggleLoop => (self.deck.loops, self.deck.marks) = (!self.deck.loops, [None; 2]),
            Order::Mark(end) => self.deck.mark(end, now),
            Order::PressEscape => {
                if let Some(client) = self.session.client() {
                    client.press_escape();
                }
            }
            Order::ForgetInput => {
                self.session.forget_input();
                self.seek(now);
            }
            Order::Watch(player) => self.watch(player),
            Order::NextView => {
                let players =
                    self.project.as_ref().map(|project| project.players(self.session)).unwrap_or_default();
                let next =
                    players.iter().find(|&&player| player > self.session.watched()).or(players.first());
                if let Some(&player) = next {
                    self.watch(player);
                }
            }
            Order::ToggleFreeCamera => self.workbench.toggle_free_camera(&self.session.frame().camera),
            Order::NextGuide => self.workbench.next_guide(),
            Order::ToggleMute => self.listening.is_muted ^= true,
            Order::TogglePanels => self.workbench.shows_panels ^= true,
            Order::ToggleHelp => self.workbench.shows_help ^= true,
            Order::Browse => {
                self.workbench.browse(self.project.as_ref().and_then(|it| it.request.input.as_deref()))
            }
            Order::Open(path) => {
                self.load(Purpose::Start, Place::default(), |it| {
                    *it = Request { input: Some(path), ..Request::default() }
                });
            }
            Order::Scene(scene) => {
                self.load(Purpose::Start, Place::default(), |it| (it.is_cued, it.scene) = (false, scene));
            }
            Order::Language(name) => {
                self.load(Purpose::Refresh, Place::of(self.session), |it| it.language = Some(name))
            }
            Order::Replay(index) => self.replay(index),
            Order::Restart => {
                let place = Place { viewer: Some(self.session.watched()), ..Place::default() };
                self.load(Purpose::Start, place, |_| {});
            }
            Order::Quit => context.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    /// Shows a session that has been loaded meanwhile.
    pub(super) fn take_arrival(&mut self, context: &Context) {
        let Some(project) = &mut self.project else { return };
        let Some(Loaded { session, purpose, .. }) = project.arrival(self.session) else { return };
        context.send_viewport_cmd(ViewportCommand::Title(crate::title(&project.request)));
        let before = std::mem::replace(self.session, session);
        self.stage = self.session.stage();
        // A new renderer takes far longer than a load, so the edit is first shown with the old one.
        if purpose != Purpose::Refresh || self.stage != before.stage() {
            self.picture.set_stage(self.stage.clone());
        } else if project.has_art() {
            self.picture.set_stage_soon(self.stage.clone());
            context.request_repaint();
        }
        self.listening.close();
        self.controls.reset();
        (self.lookahead, self.last_step) = (Lookahead::default(), None);
        self.workbench.follow_load(purpose);
        if purpose == Purpose::Refresh {
            self.seek(before.position());
        } else {
            self.seek(self.session.position());
            (self.deck.is_held, self.deck.marks) = (false, [None; 2]);
        }
    }

    fn hold_at(&mut self, time: Time) {
        self.deck.is_held = true;
        self.seek(time);
    }

    /// One who is not on the roster joins it, which takes a new run.
    fn watch(&mut self, player: Player) {
        self.controls.reset();
        if !self.session.watch(player) {
            let players = self.session.players().into_iter().chain([player]).collect();
            let place = Place { viewer: Some(player), ..Place::of(self.session) };
            self.load(Purpose::Refresh, place, |request| request.players = players);
        }
    }

    fn replay(&mut self, index: usize) {
        let Some(report) = self.project.as_ref().and_then(|it| it.reports().get(index)).cloned() else {
            return;
        };
        let Some(time) = report.finding.time else { return };
        let place =
            Place { time: time - LEAD_IN, input: report.cues, viewer: report.viewer, tolerated: None };
        self.load(Purpose::Replay, place, |request| {
            (request.scene, request.players, request.is_cued) = (report.scene, report.players, false);
        });
    }

    fn load(&mut self, purpose: Purpose, place: Place, change: impl FnOnce(&mut Request)) {
        let Some(project) = &mut self.project else { return };
        let mut request = project.request.clone();
        change(&mut request);
        project.load(request, place, purpose);
    }
}
