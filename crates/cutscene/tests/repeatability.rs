//! A run is the same however time is sliced, and wherever it is forked.

mod common;

use common::{script, seeded};
use cutscene::{Action, Command, Cue, Event, Frame, Options, Plan, Scene, Session, Time, Timed};
use proptest::prelude::*;
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

const LENGTH_MILLIS: u64 = 8000;

/// The demo, then a busy script by the default rules and by retail's; none has started.
static SCENES: LazyLock<Mutex<[Box<dyn Scene>; 3]>> = LazyLock::new(|| {
    let busy = |retail| {
        let mut options = Options::default();
        options.retail = retail;
        script("busy.j", &options)
    };
    Mutex::new([cutscene::demo(&Options::default()).unwrap(), busy(false), busy(true)])
});

fn scene(which: usize) -> Box<dyn Scene> {
    SCENES.lock().unwrap()[which].fork()
}

fn instants(most: usize) -> impl Strategy<Value = Vec<Time>> {
    let instant = (0..LENGTH_MILLIS * 1000).prop_map(Time::from_micros);
    prop::collection::btree_set(instant, 0..=most).prop_map(Vec::from_iter)
}

fn watch(which: usize, escapes: &[Time], looks: &[Time], step_millis: u64) -> (Vec<Timed>, Vec<Frame>) {
    let mut plan = Plan::default();
    plan.answer_dialogs = true;
    plan.cues = escapes
        .iter()
        .map(|&time| Cue { time, player: None, action: Action::Send(Command::Cancel) })
        .collect();
    let mut session = Session::new(scene(which), plan).unwrap();
    let (mut events, mut frames) = (Vec::new(), Vec::new());
    for &look in looks.iter().chain(&[Time::from_millis(LENGTH_MILLIS)]) {
        loop {
            let next = look.min(session.real_time().next_tick(Duration::from_millis(step_millis)));
            events.extend(session.run_until(next));
            if next == look {
                break;
            }
        }
        frames.push(session.frame().clone());
    }
    (events, frames)
}

/// Plays a stretch of scene time, pressing Esc at the given instants and answering every dialog at once.
fn play(scene: &mut dyn Scene, escapes: &[Time], from: Time, to: Time) -> (Vec<Event>, Frame) {
    let (player, mut events) = (scene.roster()[0], Vec::new());
    let presses = escapes.iter().filter(|&&time| from <= time && time < to).map(|&time| (time, true));
    for (time, press) in presses.chain([(to, false)]) {
        scene.advance(time, &mut events);
        while let Some(window) = scene.frame(player).windows.pop() {
            scene.command(player, Command::Button { window: window.id, index: 0 }, &mut events);
            scene.advance(time, &mut events);
        }
        if press {
            scene.command(player, Command::Cancel, &mut events);
        }
    }
    (events, scene.frame(player))
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn steps_of_1_16_and_500_ms_give_the_same_events_and_frames(which in 0..3usize, escapes in instants(3), looks in instants(6)) {
        let finest = watch(which, &escapes, &looks, 1);
        prop_assert!(finest.0.len() > 3);
        prop_assert_eq!(&watch(which, &escapes, &looks, 16), &finest);
        prop_assert_eq!(&watch(which, &escapes, &looks, 500), &finest);
    }

    #[test]
    fn a_fork_goes_on_as_the_original_would_and_leaves_it_alone(which in 0..3usize, escapes in instants(3), at in 0..LENGTH_MILLIS) {
        let (at, end) = (Time::from_millis(at), Time::from_millis(LENGTH_MILLIS));
        let straight = play(&mut *scene(which), &escapes, Time::ZERO, end);
        let mut original = scene(which);
        let (before, _) = play(&mut *original, &escapes, Time::ZERO, at);
        play(&mut *original.fork(), &[at], at, end);
        for mut scene in [original.fork(), original] {
            let (after, frame) = play(&mut *scene, &escapes, at, end);
            prop_assert_eq!(&([before.clone(), after].concat(), frame), &straight);
        }
    }
}
