use crate::{Activity, Command, Event, Fact, Finding, Frame, Player, Stage, Time, Timeline, Window};
use std::sync::Arc;
use std::time::Duration;

/// Something that can be played. The same commands at the same times give the same events and
/// frames, however the calls to [`advance`](Scene::advance) slice time.
pub trait Scene: Send {
    /// The players it was opened for. The first is the one to show.
    fn roster(&self) -> Vec<Player>;

    /// The scenery that never changes.
    fn stage(&self) -> Arc<Stage>;

    /// Runs everything that is due up to and including `to`. Stops early if the scene pauses or ends.
    fn advance(&mut self, to: Time, events: &mut Vec<Event>) -> Progress;

    /// Lets real time pass while the scene has paused itself. Stops early if something happens.
    fn idle(&mut self, span: Duration, events: &mut Vec<Event>) -> Progress;

    /// Carries out a player's command at the present time, paused or not.
    fn command(&mut self, player: Player, command: Command, events: &mut Vec<Event>);

    /// What the player sees now.
    fn frame(&self, player: Player) -> Frame;

    /// Whether the player's own game goes on. It may end before the others' do.
    fn is_playing(&self, _player: Player) -> bool {
        true
    }

    /// Whether [`Command::FastForward`] does anything.
    fn can_hurry(&self) -> bool {
        true
    }

    /// Authors the window that [`Command::Open`] names, unless the player may not have it now. Unless
    /// overridden, there is only a plain `menu`.
    fn window(&self, _player: Player, name: &str) -> Option<Window> {
        (name == "menu").then(Window::plain_menu)
    }

    /// The scene from its start, with whatever it keeps over a restart. If absent, it starts as it first did.
    fn restarted(&self) -> Option<Box<dyn Scene>> {
        None
    }

    /// The state of the player's world that is worth comparing between endings.
    fn facts(&self, player: Player) -> Vec<Fact>;

    /// What the files and the run so far have revealed.
    fn findings(&self) -> Vec<Finding>;

    /// Further faults of the files and of the run so far, which do not keep it from playing and which only a
    /// check asks about.
    fn audit(&self) -> Vec<Finding> {
        Vec::new()
    }

    /// What its script is about.
    fn activity(&self) -> Activity {
        Activity::default()
    }

    /// A digest of what its script will go by. Two forks that have the same one at the same time end alike.
    fn signature(&self) -> Option<u64> {
        None
    }

    /// If it has stopped: why it might go on in the game, as a clause such as "it waits for a unit".
    fn doubt(&self) -> Option<String> {
        None
    }

    /// What it plays, if that is fixed in advance.
    fn timeline(&self) -> Option<Arc<Timeline>> {
        None
    }

    /// An independent copy that goes on from here.
    fn fork(&self) -> Box<dyn Scene>;
}

/// Whether a scene's time can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// It can.
    Running,
    /// The scene has paused itself.
    Paused,
    /// It has stopped, and asks to be started again.
    WantsRestart,
    /// It has stopped, and asks to go back to the latest checkpoint.
    WantsLoad,
    /// The scene is over.
    Ended,
}

/// Where a scene stopped, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The scene time reached.
    pub time: Time,
    /// The state it is in there.
    pub status: Status,
    /// When it next has something to do, if ever.
    pub next_wake: Option<Time>,
    /// How much of the span given to [`Scene::idle`] passed under the pause.
    pub idled: Duration,
    /// Whether the scene did something in that time, so that its frame may have changed.
    pub woke: bool,
}

impl Progress {
    /// Progress that used no idle time.
    pub fn new(time: Time, status: Status, next_wake: Option<Time>) -> Progress {
        Progress { time, status, next_wake, idled: Duration::ZERO, woke: false }
    }
}
