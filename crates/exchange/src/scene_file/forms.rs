//! Shapes of JSON that serde's derives lack, or give poor errors for.

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use std::borrow::Cow;
use std::marker::PhantomData;

/// A field that may be left out, which is not the same as `null`.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Given<T>(pub Option<T>);

impl<T> Given<T> {
    pub fn is_absent(&self) -> bool {
        self.0.is_none()
    }
}

impl<T> Default for Given<T> {
    fn default() -> Given<T> {
        Given(None)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Given<T> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Given<T>, D::Error> {
        T::deserialize(source).map(|value| Given(Some(value)))
    }
}

impl<T: JsonSchema> JsonSchema for Given<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<T>()
    }
}

/// The long form is a list if `LIST`, and else an object. Anything else is the short form, so an error is that form's own.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Either<S, L, const LIST: bool> {
    Short(S),
    Long(L),
}

pub type OrList<S, L> = Either<S, L, true>;
pub type OrObject<S, L> = Either<S, L, false>;

struct Chooser<T>(PhantomData<T>);

macro_rules! short {
    ($($method:ident $type:ty,)*) => {$(
        fn $method<E: Error>(self, value: $type) -> Result<Self::Value, E> {
            S::deserialize(value.into_deserializer()).map(Either::Short)
        }
    )*};
}

impl<'de, S: Deserialize<'de>, L: Deserialize<'de>, const LIST: bool> Visitor<'de>
    for Chooser<Either<S, L, LIST>>
{
    type Value = Either<S, L, LIST>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(if LIST { "a string or a list" } else { "a value or an object" })
    }

    short!(visit_str &str, visit_f64 f64, visit_u64 u64, visit_i64 i64,);

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
        let items = SeqAccessDeserializer::new(items);
        if LIST { L::deserialize(items).map(Either::Long) } else { S::deserialize(items).map(Either::Short) }
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        let fields = MapAccessDeserializer::new(fields);
        if LIST {
            S::deserialize(fields).map(Either::Short)
        } else {
            L::deserialize(fields).map(Either::Long)
        }
    }
}

impl<'de, S: Deserialize<'de>, L: Deserialize<'de>, const LIST: bool> Deserialize<'de>
    for Either<S, L, LIST>
{
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_any(Chooser::<Self>(PhantomData))
    }
}

impl<S: JsonSchema, L: JsonSchema, const LIST: bool> JsonSchema for Either<S, L, LIST> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("{}_or_{}", S::schema_name(), L::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [generator.subschema_for::<S>(), generator.subschema_for::<L>()] })
    }
}
