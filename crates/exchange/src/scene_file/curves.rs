//! A value over time: one value, a list of keys, or packed columns.

use super::fault::{Fault, Outcome, each, require};
use super::forms::{Either, OrList, OrObject};
use super::packed::{Element, Packed};
use super::stored::{Reader, Stored, Writer};
use super::values::{Seconds, tame_rotation};
use glam::{Quat, Vec3, Vec4};
use scene::{Curve, Ease, Key, Time};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A longer curve is packed.
const MOST_LISTED: usize = 32;
const HOLD: u8 = 0;
const LINEAR: u8 = 1;
const BEZIER: u8 = 2;

/// A value over time, as `keys` or else as packed columns. It holds before its first key and after its last.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Track_of_{T}")]
pub struct Track<T> {
    #[serde(default = "Vec::<TrackKey<T>>::new", skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-sorted-by" = ["time"]))]
    keys: Vec<TrackKey<T>>,
    /// For each key, a u64 of the microseconds since the key before.
    #[serde(default, skip_serializing_if = "Packed::is_empty")]
    times: Packed,
    /// For each key, the f32s of its value.
    #[serde(default, skip_serializing_if = "Packed::is_empty")]
    values: Packed,
    /// For each key, a u8 for the way on: 0 holds, 1 is linear and 2 is a Bézier curve. All are linear if it is absent.
    #[serde(default, skip_serializing_if = "Packed::is_empty")]
    ways: Packed,
    /// For each Bézier curve, its two control values.
    #[serde(default, skip_serializing_if = "Packed::is_empty")]
    handles: Packed,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Key_of_{T}")]
struct TrackKey<T> {
    time: Seconds,
    value: T,
    /// The way on to the next key, or the two control values of a Bézier curve. Linear if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    then: Option<OrList<Way, [T; 2]>>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Way {
    Hold,
    Linear,
}

/// What a curve may be of.
pub trait Keyed: Stored<Form: Element> + Copy + PartialEq {
    fn parts(self) -> Self::Form;
}

impl Keyed for f32 {
    fn parts(self) -> f32 {
        self
    }
}

impl Keyed for Vec3 {
    fn parts(self) -> [f32; 3] {
        self.into()
    }
}

impl Keyed for Vec4 {
    fn parts(self) -> [f32; 4] {
        self.into()
    }
}

impl Keyed for Quat {
    fn parts(self) -> [f32; 4] {
        tame_rotation(self).into()
    }
}

impl<T: Keyed> Stored for Curve<T> {
    type Form = OrObject<T::Form, Track<T::Form>>;

    fn store(&self, writer: &mut Writer) -> Self::Form {
        let constant = self.keys().next().filter(|key| (key.time, key.ease) == (Time::ZERO, Ease::Linear));
        match (constant, self.keys().len()) {
            _ if writer.has_unknown() => Either::Long(listed(self, writer)),
            (Some(key), 1) => Either::Short(key.value.store(writer)),
            (_, ..=MOST_LISTED) => Either::Long(listed(self, writer)),
            _ => Either::Long(packed(self)),
        }
    }

    fn load(form: Self::Form, reader: &mut Reader) -> Outcome<Curve<T>> {
        let track = match form {
            Either::Long(track) => track,
            Either::Short(value) => {
                let key = Key { time: Time::ZERO, value: T::load(value, reader)?, ease: Ease::Linear };
                return Ok(Curve::from_iter([key]));
            }
        };
        if track.keys.is_empty() {
            return unpack(&track, reader);
        }
        require(track.times.is_empty(), "times", "a track has either keys or packed columns")?;
        let mut keys = each("keys", track.keys, |key| load_key(key, reader))?;
        keys.sort_by_key(|key| key.time);
        Ok(Curve::from_iter(keys))
    }
}

fn listed<T: Keyed>(curve: &Curve<T>, writer: &mut Writer) -> Track<T::Form> {
    let keys = curve.keys().map(|key| TrackKey {
        time: key.time.store(writer),
        value: key.value.store(writer),
        then: match key.ease {
            Ease::Hold => Some(Either::Short(Way::Hold)),
            Ease::Bezier(leaving, arriving) => {
                Some(Either::Long([leaving, arriving].map(|it| it.store(writer))))
            }
            _ => None,
        },
    });
    let [times, values, ways, handles] = Default::default();
    Track { keys: keys.collect(), times, values, ways, handles }
}

fn load_key<T: Keyed>(key: TrackKey<T::Form>, reader: &mut Reader) -> Outcome<Key<T>> {
    let ease = match key.then {
        None | Some(Either::Short(Way::Linear)) => Ease::Linear,
        Some(Either::Short(Way::Hold)) => Ease::Hold,
        Some(Either::Long([leaving, arriving])) => {
            Ease::Bezier(reader.field("then", leaving)?, reader.field("then", arriving)?)
        }
    };
    Ok(Key { time: reader.field("time", key.time)?, value: reader.field("value", key.value)?, ease })
}

fn packed<T: Keyed>(curve: &Curve<T>) -> Track<T::Form> {
    let mut before = 0;
    let steps = curve.keys().map(|key| key.time.micros() - std::mem::replace(&mut before, key.time.micros()));
    let ways = curve.keys().map(|key| match key.ease {
        Ease::Hold => HOLD,
        Ease::Bezier(..) => BEZIER,
        _ => LINEAR,
    });
    let handles = curve.keys().filter_map(|key| match key.ease {
        Ease::Bezier(leaving, arriving) => Some([leaving.parts(), arriving.parts()]),
        _ => None,
    });
    Track {
        keys: Vec::new(),
        times: Packed::deflated(steps),
        values: Packed::plain(curve.keys().map(|key| key.value.parts())),
        ways: if ways.clone().all(|way| way == LINEAR) { Packed::default() } else { Packed::deflated(ways) },
        handles: Packed::plain(handles),
    }
}

fn unpack<T: Keyed>(track: &Track<T::Form>, reader: &mut Reader) -> Outcome<Curve<T>> {
    let steps: Vec<u64> = track.times.all("times", reader)?;
    let values = track.values.exactly(steps.len(), "values", reader)?;
    let values = each("values", values, |value| T::load(value, reader))?;
    let ways = if track.ways.is_empty() {
        vec![LINEAR; steps.len()]
    } else {
        track.ways.exactly(steps.len(), "ways", reader)?
    };
    let curved = ways.iter().filter(|&&way| way == BEZIER).count();
    reader.spend(if curved > 0 { steps.len() * size_of::<[T; 2]>() } else { 0 })?;
    let handles = track.handles.exactly(curved, "handles", reader)?;
    let handles =
        each("handles", handles, |[a, b]: [T::Form; 2]| Ok((T::load(a, reader)?, T::load(b, reader)?)))?;
    let (mut curve, mut micros, mut handles) = (Curve::default(), 0u64, handles.into_iter());
    for (index, ((step, value), way)) in steps.into_iter().zip(values).zip(ways).enumerate() {
        let ease = match way {
            HOLD => Some(Ease::Hold),
            LINEAR => Some(Ease::Linear),
            BEZIER => handles.next().map(|(leaving, arriving)| Ease::Bezier(leaving, arriving)),
            _ => None,
        };
        let ease =
            ease.ok_or_else(|| Fault::new(format!("{way} is not 0, 1 or 2")).in_item(index).within("ways"))?;
        micros = micros.saturating_add(step);
        curve.push(Key { time: Time::from_micros(micros), value, ease });
    }
    Ok(curve)
}
