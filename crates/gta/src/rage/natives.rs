//! The games' cutscene natives, by name.

use super::{Director, Fades, Origin};
use glam::Vec3;
use std::ops::RangeInclusive;
use std::time::Duration;

/// An argument or a result of a native.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// The result of one that returns nothing.
    Nothing,
    /// An integer stands for one too.
    Bool(bool),
    /// A number, an entity, or a hash's bits.
    Int(i32),
    /// An integer stands for one too.
    Float(f32),
    /// A name.
    Text(String),
    /// A point. As an argument, a point is three floats.
    Vector(Vec3),
}

macro_rules! from {
    ($($type:ty => $variant:ident),*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Value {
                Value::$variant(value.into())
            }
        }
    )*};
}

from!(bool => Bool, i32 => Int, f32 => Float, &str => Text, Vec3 => Vector);

impl From<()> for Value {
    fn from((): ()) -> Value {
        Value::Nothing
    }
}

/// Why a native did nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum CallError {
    #[error("there is no native called {0}")]
    Unknown(String),
    #[error("{native} takes {expected} arguments, and was given {given}")]
    Count { native: &'static str, expected: usize, given: usize },
    #[error("argument {position} of {native} must be {expected}")]
    Type { native: &'static str, position: usize, expected: &'static str },
    #[error(transparent)]
    File(#[from] gta_files::Error),
}

struct Arguments<'a> {
    native: &'static str,
    values: &'a [Value],
}

impl Arguments<'_> {
    fn wrong(&self, index: usize, expected: &'static str) -> CallError {
        CallError::Type { native: self.native, position: index + 1, expected }
    }

    fn int(&self, index: usize) -> Result<i32, CallError> {
        if let Value::Int(number) = self.values[index] {
            Ok(number)
        } else {
            Err(self.wrong(index, "an integer"))
        }
    }

    fn float(&self, index: usize) -> Result<f32, CallError> {
        match self.values[index] {
            Value::Float(number) if number.is_finite() => Ok(number),
            Value::Int(number) => Ok(number as f32),
            _ => Err(self.wrong(index, "a finite number")),
        }
    }

    fn bool(&self, index: usize) -> Result<bool, CallError> {
        match self.values[index] {
            Value::Bool(on) => Ok(on),
            Value::Int(number) => Ok(number != 0),
            _ => Err(self.wrong(index, "a boolean")),
        }
    }

    fn text(&self, index: usize) -> Result<&str, CallError> {
        if let Value::Text(text) = &self.values[index] {
            Ok(text)
        } else {
            Err(self.wrong(index, "a string"))
        }
    }

    fn point(&self) -> Result<Vec3, CallError> {
        Ok(Vec3::new(self.float(0)?, self.float(1)?, self.float(2)?))
    }
}

type Body = fn(&mut Director, &Arguments) -> Result<Value, CallError>;

macro_rules! natives {
    ($($name:ident $count:expr => |$director:ident, $arguments:pat_param| $body:expr;)*) => {
        /// Where the two games give a native different counts of arguments, both are taken.
        const NATIVES: &[(&str, RangeInclusive<usize>, Body)] =
            &[$((stringify!($name), $count, |$director, $arguments| Ok(Value::from($body)))),*];
    };
}

natives! {
    INIT_CUTSCENE 1..=1 => |it, given| it.load(given.text(0)?)?;
    REQUEST_CUTSCENE 1..=2 => |it, given| it.load(given.text(0)?)?;
    START_CUTSCENE 0..=1 => |it, _| it.start();
    START_CUTSCENE_NOW 1..=1 => |it, given| it.load(given.text(0)?).map(|()| it.start())?;
    START_CUTSCENE_AT_COORDS 3..=4 => |it, given| it.start_at(given.point()?)?;
    STOP_CUTSCENE 0..=1 => |it, _| it.stop();
    STOP_CUTSCENE_IMMEDIATELY 0..=0 => |it, _| it.clear();
    CLEAR_CUTSCENE 0..=0 => |it, _| it.clear();
    REMOVE_CUTSCENE 0..=0 => |it, _| it.clear();
    CLEAR_NAMED_CUTSCENE 1..=1 => |it, given| it.clear_named(given.text(0)?);

    HAS_CUTSCENE_LOADED 0..=0 => |it, _| it.has_loaded();
    HAS_CUTSCENE_FINISHED 0..=0 => |it, _| it.has_finished();
    IS_CUTSCENE_ACTIVE 0..=0 => |it, _| it.is_active();
    IS_CUTSCENE_PLAYING 0..=0 => |it, _| it.is_playing();
    WAS_CUTSCENE_SKIPPED 0..=0 => |it, _| it.was_skipped();
    GET_CUTSCENE_TIME 0..=0 => |it, _| millis(it.time());
    GET_CUTSCENE_AUDIO_TIME_MS 0..=0 => |it, _| it.audio_time().map_or(-1, millis);
    GET_CUTSCENE_SECTION_PLAYING 0..=0 => |it, _| it.section().map_or(-1, u32::cast_signed);
    GET_CUTSCENE_PED_POSITION 1..=1 => |it, given| {
        usize::try_from(given.int(0)?).ok().and_then(|index| it.actor_position(index)).unwrap_or_default()
    };
    DOES_CUTSCENE_ENTITY_EXIST 2..=2 => |it, given| it.find_actor(given.text(0)?, given.int(1)?.cast_unsigned()).is_some();
    IS_POS_IN_CUTSCENE_BLOCKING_BOUNDS 3..=3 => |it, given| it.is_blocked(given.point()?);
    IS_PED_IN_CUTSCENE_BLOCKING_BOUNDS 1..=1 => |it, given| it.is_entity_blocked(given.int(0)?);
    IS_PLAYER_READY_FOR_CUTSCENE 0..=1 => |it, _| it.is_player_ready();

    MAKE_PLAYER_SAFE_FOR_CUTSCENE 0..=1 => |it, _| it.make_player_safe();
    SET_CAR_IN_CUTSCENE 2..=2 => |it, given| it.enlist(given.int(0)?, given.bool(1)?);
    SET_CHAR_IN_CUTSCENE 2..=2 => |it, given| it.enlist(given.int(0)?, given.bool(1)?);
    HIDE_CHAR_WEAPON_FOR_SCRIPTED_CUTSCENE 2..=2 => |it, given| it.hide_weapons(given.int(0)?, given.bool(1)?);
    EXPLODE_CAR_IN_CUTSCENE 2..=2 => |it, given| it.explode(given.int(0)?, &[given.bool(1)?]);
    EXPLODE_CAR_IN_CUTSCENE_SHAKE_AND_BIT 4..=4 => |it, given| {
        it.explode(given.int(0)?, &[given.bool(1)?, given.bool(2)?, given.bool(3)?])
    };
    SHAKE_PAD_IN_CUTSCENE 3..=3 => |it, given| it.rumble([given.int(0)?, given.int(1)?, given.int(2)?]);
    SET_CUTSCENE_EXTRA_ROOM_POS 3..=3 => |it, given| it.keep_room(given.point()?);
    SET_CUTSCENE_ORIGIN 5..=5 => |it, given| {
        let part = usize::try_from(given.int(4)?).ok();
        it.set_origin(Origin { position: given.point()?, heading: Some(given.float(3)?), part })?
    };
    SET_CUTSCENE_FADE_VALUES 4..=4 => |it, given| {
        let (game_out, scene_in, scene_out, game_in) = (given.bool(0)?, given.bool(1)?, given.bool(2)?, given.bool(3)?);
        it.set_fades(Fades { game_out, scene_in, scene_out, game_in })?
    };
    SET_CUTSCENE_PED_COMPONENT_VARIATION 5..=5 => |it, given| {
        it.dress(given.text(0)?, given.int(4)?.cast_unsigned(), [given.int(1)?, given.int(2)?, given.int(3)?])
    };
}

fn millis(span: Duration) -> i32 {
    span.as_millis().try_into().unwrap_or(i32::MAX)
}

/// The names that [`Director::call`] takes.
pub fn native_names() -> impl Iterator<Item = &'static str> {
    NATIVES.iter().map(|&(name, ..)| name)
}

impl Director {
    /// Calls a native of either game by its name, in any letter case. An output parameter is the result.
    ///
    /// # Errors
    /// If there is no such native, its arguments do not fit, or the cutscene that it loads cannot be read.
    pub fn call(&mut self, name: &str, arguments: &[Value]) -> Result<Value, CallError> {
        let found = NATIVES.iter().find(|(native, ..)| native.eq_ignore_ascii_case(name));
        let (native, counts, body) = found.ok_or_else(|| CallError::Unknown(name.into()))?;
        let given = arguments.len();
        if !counts.contains(&given) {
            return Err(CallError::Count {
                native,
                expected: given.clamp(*counts.start(), *counts.end()),
                given,
            });
        }
        body(self, &Arguments { native, values: arguments })
    }
}
