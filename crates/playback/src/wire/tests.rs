//! Pins the bytes of every kind of packet, and what each byte means.
//!
//! No value here is built by hand, so none can lack a new field or variant. Each is decoded from a run of ones, in
//! which every option is present, every list has one item, and every enum is its second variant.

use super::*;
use crate::Role;
use crate::delta::{Part, Parts, Patch, Phase};
use scene::{
    Blend, Click, EventKind, Feature, Figure, FogCurve, LogEntry, Look, MarkKind, Mask, Reaction, Request, Ui,
};

const PINNED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/wire/packets.txt");

/// With `first` as its first byte, which in an enum picks the variant.
fn full<T: DeserializeOwned>(first: u8) -> Option<T> {
    postcard::from_bytes(&[&[first][..], &[1; 8192]].concat()).ok()
}

/// Each as `BYTE*COUNT`.
fn runs(bytes: &[u8]) -> String {
    Vec::from_iter(bytes.chunk_by(u8::eq).map(|run| format!("{:02x}*{}", run[0], run.len()))).join(" ")
}

/// A line for each, with its bytes and then its fields by name.
fn variants<T: Serialize + DeserializeOwned>() -> String {
    let line = |value: T| format!("{} {}\n", runs(&encode(&value)), serde_json::to_string(&value).unwrap());
    (0..=u8::MAX).map_while(full).map(line).collect()
}

/// A first update, which holds every part of a frame.
fn update() -> String {
    let mut frame: Frame = full(1).unwrap();
    // Lists that share a part differ in length, so that their order shows.
    frame.messages.extend_from_within(..);
    frame.prop_animations.extend_from_within(..);
    frame.dents.extend_from_within(..);
    frame.weather.extend_from_within(..);
    (frame.removed_props, frame.removed_placements) = (vec![2; 2], vec![3; 3]);
    frame.effects.push(Default::default());
    let delta = Parts::split(frame, false).since(&Parts::default());
    runs(&encode(&ToClient::Update(Update { sequence: 2, base: None, stamp: Stamp::default(), delta })))
        + "\n"
}

#[test]
fn packets_are_those_of_their_protocol_version() {
    let enums = [
        variants::<ToServer>,
        variants::<ToClient>,
        variants::<Role>,
        variants::<Part>,
        variants::<Patch>,
        variants::<Phase>,
        variants::<Command>,
        variants::<EventKind>,
        variants::<LogEntry>,
        variants::<Request>,
        variants::<Feature>,
        variants::<Reaction>,
        variants::<Look>,
        variants::<Click>,
        variants::<Ui>,
        variants::<Figure>,
        variants::<FogCurve>,
        variants::<Blend>,
        variants::<Mask>,
        variants::<MarkKind>,
    ];
    let packets = format!("version {PROTOCOL_VERSION}\n{}{}", enums.map(|lines| lines()).concat(), update());
    if std::env::var_os("UPDATE_PACKETS").is_some() {
        std::fs::write(PINNED, &packets).unwrap();
    }
    assert!(
        std::fs::read_to_string(PINNED).unwrap().lines().eq(packets.lines()),
        "A type that travels has changed. `UPDATE_PACKETS=1 cargo test -p cutscene-playback --lib` renews {PINNED}; \
         read its diff. Unless only names differ, released programs would misread these packets. Then undo the \
         change, or raise PROTOCOL_VERSION, so that they are refused instead. Add any new enum to this test."
    );
}
