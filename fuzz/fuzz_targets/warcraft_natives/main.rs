//! Warcraft's natives and library, called in any order with any arguments, between waits and a player's commands.

#![no_main]

mod api;
mod plan;

use api::Api;
use harness::choices::Choices;
use harness::seeds::Seeds;
use harness::watch::{VIEWER, assert_finite, question};
use plan::{Plan, Step};
use scene::{Command, Scene, Time};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};
use std::time::Duration;
use warcraft::{Call, HostNative, Level, MapScene, Options};
use warcraft_files::{Language, Map, Script};

harness::target!(seeds, run);

static API: LazyLock<Api> = LazyLock::new(Api::read);
/// It is compiled once, and each input reaches it through the plan.
static LEVEL: LazyLock<Arc<Level>> = LazyLock::new(level);
static PLAN: LazyLock<Mutex<Plan>> = LazyLock::new(Mutex::default);

fn plan() -> MutexGuard<'static, Plan> {
    PLAN.lock().unwrap()
}

fn level() -> Arc<Level> {
    let natives = [
        HostNative::new("NextFunction", |_: &mut Call| plan().next_function()),
        HostNative::new("NextHandle", |_: &mut Call, of: String| plan().next_bits(&of).cast_signed()),
        HostNative::new("Next_integer", |_: &mut Call| plan().next_bits("").cast_signed()),
        HostNative::new("Next_real", |_: &mut Call| f32::from_bits(plan().next_bits(""))),
        HostNative::new("Next_boolean", |_: &mut Call| plan().next_bits("") != 0),
        HostNative::new("Next_string", |_: &mut Call| plan().next_text()),
        HostNative::new("Keep", |_: &mut Call, of: String, bits: i32| {
            plan().keep(&API, &of, bits.cast_unsigned())
        }),
    ];
    let script = Script { name: "a.j".into(), language: Language::Jass, bytes: API.script().into() };
    Level::load_with(Map::bare(script), &natives).unwrap_or_else(|error| panic!("{error}"))
}

fn run(bytes: &[u8]) {
    let choices = &mut Choices(bytes);
    let mut options = Options::default();
    let rules = choices.byte();
    (options.retail, options.audited) = (rules & 1 != 0, rules & 2 != 0);
    *plan() = Plan::read(&API, choices);
    let mut scene = MapScene::open(&LEVEL, &options).unwrap();
    let (mut now, events) = (Time::ZERO, &mut Vec::new());
    scene.advance(now, events);
    let mut wait = |scene: &mut MapScene, span: Duration, events: &mut Vec<_>| {
        scene.idle(span, events);
        now = scene.advance(now + span, events).time;
        assert_finite(&scene.frame(VIEWER));
    };
    // Each round takes a step, unless the script has stopped listening.
    let rounds = plan().steps.len();
    for _ in 0..rounds {
        let step = plan().steps.pop_front_if(|step| !matches!(step, Step::Call(..)));
        match step {
            Some(Step::Wait(span)) => wait(&mut scene, span, events),
            Some(Step::Send(command)) => scene.command(VIEWER, command, events),
            Some(Step::Press(index)) => {
                let window = scene.frame(VIEWER).windows.last().map_or(0, |window| window.id);
                scene.command(VIEWER, Command::Button { window, index }, events);
            }
            _ => scene.command(VIEWER, Command::Chat("a".into()), events),
        }
    }
    wait(&mut scene, Duration::from_millis(100), events);
    _ = ["quests", "log"].map(|name| scene.window(VIEWER, name));
    question(&scene);
}

/// One call of each function.
fn seeds() -> Seeds {
    (0..API.functions.len() as u16).map(|index| [&[2, 0][..], &index.to_le_bytes()].concat()).collect()
}
