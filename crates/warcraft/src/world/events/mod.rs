//! Which triggers listen for what, and telling them.

pub mod id;
mod log;

use super::World;
use super::agenda::{SHORTEST_TIMER, Task};
use crate::handle as h;
use crate::navigation::CELL;
use glam::Vec2;
use std::collections::BTreeMap;
use std::sync::Arc;
use warcraft_files::Id;

/// An event's number, and the handle of what it happens to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Topic(pub u32, pub u32);

impl Topic {
    /// An event of the game as a whole.
    pub fn of_game(event: u32) -> Topic {
        Topic(event, 1)
    }
}

/// What a thread can ask about the event that started it.
#[derive(Clone, Default)]
pub struct Response {
    pub event: u32,
    pub player: h::Player,
    pub previous_owner: h::Player,
    pub widget: h::Widget,
    pub unit: h::Unit,
    /// The attacker, the killer, the one summoned, and so on.
    pub other: h::Unit,
    pub item: h::Item,
    /// The ability cast or learnt, what is trained or researched, or the type of an alliance.
    pub subject: Id,
    pub is_attack: bool,
    pub timer: h::Timer,
    pub region: h::Region,
    pub dialog: h::Dialog,
    pub button: h::Button,
    pub order: i32,
    pub order_point: Vec2,
    pub order_target: h::Widget,
    pub chat: Option<Arc<str>>,
    pub chat_matched: Option<Arc<str>>,
    pub signal: Option<Arc<super::signals::Signal>>,
}

impl Response {
    pub fn to(event: u32) -> Response {
        Response { event, ..Response::default() }
    }

    pub fn of_player(event: u32, player: h::Player) -> Response {
        Response { player, ..Response::to(event) }
    }
}

#[derive(Clone)]
pub struct Listener {
    pub trigger: h::Trigger,
    pub filter: h::BoolExpr,
    pub detail: Detail,
}

/// What else must hold for a listener to hear its event.
#[derive(Clone)]
pub enum Detail {
    Always,
    Chat { text: Arc<str>, exact: bool },
    Limit { state: u32, operator: h::LimitOp, value: f32 },
    Range(f32),
    Alliance(h::AllianceType),
}

#[derive(Clone, Default)]
pub struct Listeners {
    by_topic: BTreeMap<Topic, Vec<Listener>>,
    by_trigger: BTreeMap<h::Trigger, Vec<Topic>>,
}

impl Listeners {
    pub fn count(&self) -> usize {
        self.by_topic.values().map(Vec::len).sum()
    }

    pub fn forget(&mut self, trigger: h::Trigger) {
        for topic in self.by_trigger.remove(&trigger).unwrap_or_default() {
            let listeners = self.by_topic.entry(topic).or_default();
            listeners.retain(|listener| listener.trigger != trigger);
            if listeners.is_empty() {
                self.by_topic.remove(&topic);
            }
        }
    }

    /// The subject of one of a trigger's events, if that could be a unit to whom it happens.
    pub fn watched_unit(&self, trigger: h::Trigger) -> Option<h::Unit> {
        let topics = self.by_trigger.get(&trigger)?;
        topics.iter().find(|topic| topic.0 != id::IN_RANGE).map(|topic| h::Unit(topic.1))
    }

    pub fn has_events(&self, trigger: h::Trigger) -> bool {
        self.by_trigger.contains_key(&trigger)
    }

    /// Each event's number, with a trigger that listens for it.
    pub(super) fn all(&self) -> impl Iterator<Item = (u32, h::Trigger)> {
        self.by_topic.iter().flat_map(|(topic, listeners)| listeners.iter().map(|it| (topic.0, it.trigger)))
    }

    pub(super) fn of_timer(&self, timer: h::Timer) -> impl Iterator<Item = h::Trigger> {
        self.by_topic.get(&Topic(id::TIMER_EXPIRED, timer.0)).into_iter().flatten().map(|it| it.trigger)
    }

    pub(super) fn of(&self, topic: Topic) -> Vec<Listener> {
        self.by_topic.get(&topic).cloned().unwrap_or_default()
    }

    fn of_any(&self, event: u32) -> impl Iterator<Item = (u32, &Listener)> {
        let topics = self.by_topic.range(Topic(event, 0)..=Topic(event, u32::MAX));
        topics.flat_map(|(topic, listeners)| listeners.iter().map(|listener| (topic.1, listener)))
    }
}

impl World {
    pub fn listen(
        &mut self,
        trigger: h::Trigger,
        topic: Topic,
        filter: h::BoolExpr,
        detail: Detail,
    ) -> h::Event {
        if topic.1 == 0 || !self.objects.triggers.contains_key(&trigger) {
            return h::Event(0);
        }
        self.listeners.by_topic.entry(topic).or_default().push(Listener { trigger, filter, detail });
        self.listeners.by_trigger.entry(trigger).or_default().push(topic);
        self.new_handle()
    }

    pub fn publish(&mut self, topic: Topic, response: &Response) {
        for Listener { trigger, filter, detail } in self.listeners.of(topic) {
            self.spend(1);
            let mut response = response.clone();
            if matches!(detail, Detail::Alliance(by) if by.0 != response.subject.0) {
                continue;
            }
            if let Detail::Chat { text, exact } = detail {
                let said = response.chat.as_deref().unwrap_or_default().to_lowercase();
                let wanted = text.to_lowercase();
                if !(said == wanted || (!exact && said.contains(&wanted))) {
                    continue;
                }
                response.chat_matched = Some(text);
            }
            if self.passes(filter, |subjects| subjects.unit = filtered_unit(&response)) {
                self.bring_event(trigger, response);
            }
        }
    }

    /// It names no event yet.
    pub fn about_unit(&self, unit: h::Unit) -> Response {
        let player = self.units.get(unit).map(|unit| unit.owner).unwrap_or_default();
        Response { unit, widget: h::Widget(unit.0), player, ..Response::default() }
    }

    /// Tells those who listen to the unit's owner, then those who listen to the unit.
    pub fn publish_unit_event(&mut self, [of_player, of_unit]: [u32; 2], response: Response) {
        self.publish(Topic(of_player, response.player.0), &Response { event: of_player, ..response.clone() });
        self.publish(Topic(of_unit, response.unit.0), &Response { event: of_unit, ..response });
    }

    /// Of an item or a destructable.
    pub(super) fn publish_death(&mut self, widget: h::Widget) {
        self.publish(
            Topic(id::WIDGET_DEATH, widget.0),
            &Response { widget, ..Response::to(id::WIDGET_DEATH) },
        );
    }

    /// Tells those whose limit a changed state meets now and did not meet before.
    pub fn publish_limit(
        &mut self,
        topic: Topic,
        changed: u32,
        [before, after]: [f32; 2],
        response: &Response,
    ) {
        for listener in self.listeners.of(topic) {
            if let Detail::Limit { state, operator, value } = listener.detail
                && state == changed
                && meets(after, operator, value)
                && !meets(before, operator, value)
            {
                self.bring_event(listener.trigger, response.clone());
            }
        }
    }

    /// Raises the region and range events of a unit that has moved, or has been made if `from` is absent.
    /// Filters run at once, and triggers when the running thread has yielded.
    pub fn publish_move(&mut self, unit: h::Unit, from: Option<Vec2>, to: Vec2) {
        let (mut heard, mut looked) = (Vec::new(), 0);
        let changes_cell = from.is_none_or(|from| (from / CELL).floor() != (to / CELL).floor());
        let crossings = [(id::LEAVE_REGION, false), (id::ENTER_REGION, true)];
        for (event, entering) in crossings.into_iter().filter(|_| changes_cell) {
            for (region, listener) in self.listeners.of_any(event) {
                let Some(cells) = self.objects.regions.get(&h::Region(region)) else { continue };
                looked += cells.size();
                if cells.contains(to) == entering && from.is_some_and(|from| cells.contains(from)) != entering
                {
                    heard.push((
                        listener.clone(),
                        Response { event, region: h::Region(region), ..self.about_unit(unit) },
                    ));
                }
            }
        }
        for (center, listener) in self.listeners.of_any(id::IN_RANGE) {
            let Detail::Range(range) = listener.detail else { continue };
            looked += if center == unit.0 { self.units.count() } else { 1 };
            let nears = |other: Vec2| {
                to.distance(other) <= range && from.is_none_or(|from| from.distance(other) > range)
            };
            let mut hear = |comer| {
                heard.push((listener.clone(), Response { event: id::IN_RANGE, ..self.about_unit(comer) }));
            };
            if center == unit.0 {
                let others =
                    self.units.iter().filter(|(handle, other)| *handle != unit && other.is_present());
                others.filter(|(_, other)| nears(other.position)).for_each(|(handle, _)| hear(handle));
            } else if self.units.get(h::Unit(center)).is_some_and(|center| nears(center.position))
                && self.units.get(unit).is_some_and(|unit| unit.is_present())
            {
                hear(unit);
            }
        }
        self.spend(looked);
        for (listener, response) in heard {
            let enabled = self.objects.triggers.get(&listener.trigger).is_some_and(|trigger| trigger.enabled);
            if enabled && self.passes(listener.filter, |subjects| subjects.unit = response.unit) {
                self.grow(1);
                self.agenda
                    .schedule(self.now + SHORTEST_TIMER, Task::Trigger(listener.trigger, Box::new(response)));
            }
        }
    }
}

fn meets(state: f32, operator: h::LimitOp, limit: f32) -> bool {
    match operator.0 {
        0 => state < limit,
        1 => state <= limit,
        2 => state == limit,
        3 => state >= limit,
        4 => state > limit,
        _ => state != limit,
    }
}

/// Where a building makes or sells a unit, a player's filter is asked about the new unit.
fn filtered_unit(response: &Response) -> h::Unit {
    match response.event {
        event if event == id::TRAIN_FINISH[0] => response.other,
        event if event == id::SELL[0] => h::Unit(response.order_target.0),
        _ => response.unit,
    }
}
