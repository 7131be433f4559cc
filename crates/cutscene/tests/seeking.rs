//! A moment reached by seeking is the moment reached by playing.

mod common;

use common::{at, saved, script, seeded};
use cutscene::{Action, Command, EventKind, Frame, Options, Plan, Player, Scene, Session, Time, Timed};
use proptest::prelude::*;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

const DEMO: usize = 0;
const COMPANY: usize = 2;
const ESCAPE: usize = 3;

static SCENES: LazyLock<Mutex<[Box<dyn Scene>; 4]>> = LazyLock::new(|| {
    let mut options = Options::default();
    let demo = cutscene::demo(&options).unwrap();
    let [busy, escape] = ["busy.j", "escape.j"].map(|name| script(name, &options));
    options.all_humans = true;
    Mutex::new([demo, busy, script("company.j", &options), escape])
});

fn plain(which: usize) -> Session {
    Session::new(SCENES.lock().unwrap()[which].fork(), Plan::default()).unwrap()
}

fn recorded(which: usize) -> Session {
    let mut session = plain(which);
    assert!(session.record([]));
    session
}

fn scout(session: &mut Session) {
    session.scout().into_iter().flatten().for_each(|survey| session.learn(survey));
}

/// A wait, and what the viewer then does.
type Step = (Duration, Vec<Action>);

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let actions = [
        "cancel",
        "cancel",
        "menu",
        "quests",
        "close",
        "button 1",
        "button 2",
        "chat film",
        "camera 300 -200",
    ];
    let action = prop::sample::select(actions.map(|text| text.parse::<Action>().unwrap()).to_vec());
    // Half of the waits end on a checkpoint.
    let wait = prop_oneof![1..1_500_000u64, (1..4u64).prop_map(|halves| halves * 500_000)];
    prop::collection::vec((wait.prop_map(Duration::from_micros), prop::collection::vec(action, 0..3)), 4..12)
}

/// The frame after each step, and all the events.
fn play(session: &mut Session, steps: &[Step]) -> (Vec<(Time, Frame)>, Vec<Timed>) {
    let (mut frames, mut events) = (Vec::new(), Vec::new());
    for (wait, actions) in steps {
        let now = session.real_time() + *wait;
        events.extend(session.run_until(now));
        actions.iter().for_each(|action| _ = session.perform_now(action.clone()));
        events.extend(session.run_until(now));
        frames.push((now, session.frame().clone()));
    }
    (frames, events)
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_frame_reached_by_seeking_equals_the_frame_reached_by_playing(
        which in DEMO..=COMPANY,
        steps in steps(),
        visits in prop::collection::vec(any::<prop::sample::Index>(), 8),
        is_scouted: bool,
    ) {
        let (frames, events) = play(&mut plain(which), &steps);
        let mut session = recorded(which);
        if is_scouted && which == DEMO {
            scout(&mut session);
        }
        prop_assert_eq!(&play(&mut session, &steps), &(frames.clone(), events.clone()));
        for visit in visits {
            let (time, frame) = visit.get(&frames);
            session.seek(*time);
            prop_assert_eq!(session.frame(), frame);
        }
        prop_assert_eq!(session.events(), &events[..]);
    }

    #[test]
    fn new_input_replaces_the_future(which in DEMO..=COMPANY, kept in steps(), undone in steps(), new in steps()) {
        let mut session = recorded(which);
        play(&mut session, &kept);
        let fork = session.real_time();
        play(&mut session, &undone);
        session.seek(fork);
        let new = [vec![(Duration::ZERO, vec![Action::Send(Command::Cancel)])], new].concat();
        play(&mut session, &new);
        let (frames, events) = play(&mut plain(which), &[&kept[..], &new].concat());
        for (time, frame) in frames[kept.len()..].iter().rev() {
            session.seek(*time);
            prop_assert_eq!(session.frame(), frame);
        }
        prop_assert_eq!(session.events(), &events[..]);
    }

    #[test]
    fn seeking_tells_of_nothing_that_it_passes_over(stops in prop::collection::vec(0..30_000u64, 1..5)) {
        let all = plain(DEMO).run_until(at(32.0));
        let (mut session, told) = (recorded(DEMO), Arc::new(AtomicUsize::new(0)));
        let counter = told.clone();
        session.observe(Box::new(move |_| _ = counter.fetch_add(1, Ordering::Relaxed)));
        for time in stops.into_iter().map(Time::from_millis) {
            told.store(0, Ordering::Relaxed);
            session.seek(time);
            prop_assert_eq!(told.load(Ordering::Relaxed), 0);
            let until = time + Duration::from_secs(2);
            let due: Vec<_> = all.iter().filter(|it| time < it.real_time && it.real_time <= until).cloned().collect();
            prop_assert_eq!(&session.run_until(until), &due);
            prop_assert_eq!(told.load(Ordering::Relaxed), due.len());
        }
    }
}

#[test]
fn a_sound_that_was_passed_over_is_not_heard_and_one_in_progress_is_joined() {
    let text = r#"function Play takes string file, integer length returns nothing
        local sound it = CreateSound(file, false, false, false, 0, 0, "")
        call SetSoundDuration(it, length)
        call StartSound(it)
    endfunction
    function Film takes nothing returns nothing
        call TriggerSleepAction(1.0)
        call Play("short.wav", 500)
        call Play("long.wav", 9000)
    endfunction
    function main takes nothing returns nothing
        call ExecuteFunc("Film")
    endfunction"#;
    let (_folder, path) = saved("film.j", text);
    let mut session =
        Session::new(cutscene::open(&path, &Options::default()).unwrap(), Plan::default()).unwrap();
    session.record([]);
    session.seek(at(4.0));
    let sounds: Vec<_> =
        session.frame().audio.sounds.iter().map(|it| (it.file.as_str(), it.seconds)).collect();
    assert_eq!(sounds, [("long.wav", 3.0)]);
    assert_eq!(session.run_until(at(5.0)), []);
}

#[test]
fn a_scout_finds_the_events_and_the_length_and_is_not_believed_after_esc() {
    let mut session = recorded(ESCAPE);
    let lines = |session: &Session| {
        session.events().iter().filter(|it| matches!(it.event.kind, EventKind::Dialogue { .. })).count()
    };
    let stale = session.scout().unwrap();
    scout(&mut session);
    // Lines of 8 s and 2 s, and a tail of 5 s.
    assert!((15.0..15.5).contains(&session.length().seconds()), "{}", session.length());
    assert_eq!((lines(&session), session.real_time()), (2, Time::ZERO));

    session.seek(at(3.0));
    session.client().unwrap().press_escape();
    session.run_until(at(3.0));
    stale.for_each(|survey| session.learn(survey));
    scout(&mut session);
    assert_eq!((lines(&session), session.length()), (1, at(8.0)));

    let mut reloaded = plain(ESCAPE);
    reloaded.record(session.input().cloned());
    reloaded.seek(at(3.0));
    assert!(reloaded.frame().control && reloaded.frame() == session.frame());

    session.forget_input();
    scout(&mut session);
    assert_eq!((lines(&session), session.frame().control, session.real_time()), (2, false, at(3.0)));
}

#[test]
fn checkpoints_stay_few_and_the_watched_view_outlasts_a_seek() {
    let mut session = recorded(COMPANY);
    session.perform_now(Action::Send(Command::Chat("ask".into())));
    session.run_until(at(900.0));
    assert!((80..=160).contains(&session.checkpoints()), "{}", session.checkpoints());
    assert!(session.frame().windows.is_empty() && session.watch(Player(1)) && !session.watch(Player(5)));
    session.seek(at(1.0));
    assert_eq!(session.frame().windows.len(), 1);
}
