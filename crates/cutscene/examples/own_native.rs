//! A host that gives a JASS script two natives of its own: one answers, and one asks something of the game.
//!
//! `cargo run --example own_native`

use cutscene::{Call, EventKind, HostNative, Options, Request, Time};

fn main() -> Result<(), cutscene::Error> {
    let mut options = Options::default();
    options.natives = vec![
        HostNative::new("TollFor", |_: &mut Call, riders: i32| 3 * riders),
        HostNative::new("Unlock", |call: &mut Call, door: String| {
            call.request(Request::Custom {
                name: "unlock".into(),
                data: serde_json::json!(door).to_string(),
            });
        }),
    ];
    options.natives.iter().for_each(|native| print!("{}", native.declaration()));

    let mut scene = cutscene::open(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/toll.j"), &options)?;
    let mut events = Vec::new();
    scene.advance(Time::from_seconds(10.0), &mut events);
    for event in events {
        match event.kind {
            EventKind::Dialogue { speaker, text, .. } => println!("{} {speaker}: {text}", event.time),
            EventKind::Host(request) => println!("{} the game is asked: {request}", event.time),
            _ => {}
        }
    }
    Ok(())
}
