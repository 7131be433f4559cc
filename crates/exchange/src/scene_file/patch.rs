//! The recorded parts, which are `scene`'s own types as serde gives them, and the differences between two such.

use super::fault::{Fault, Outcome, each};
use super::values::{LARGEST, bounded, tame};
use scene::{Costume, Event, Pose, PropModel};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

/// In a patch, the field that replaces a whole object or list.
const WHOLE: &str = "=";
/// In a list's patch, the field that shortens it.
const LENGTH: &str = "length";
/// The fields whose numbers have 64 bits, or may have.
const WIDE: [&str; 2] = ["seconds", "looped"];
/// A duration's whole seconds, which saturate wherever they are used.
const UNBOUNDED: &str = "secs";

macro_rules! recorded {
    ($($type:ty),*) => {$(converted!($type as Value, |value| shortened(tree(value), false), |form| value(&form));)*};
}

recorded!(Costume, Pose, Box<PropModel>, Event);

pub fn tree(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

pub fn value<T: DeserializeOwned>(tree: &Value) -> Outcome<T> {
    check(tree)?;
    Ok(serde_path_to_error::deserialize(tree)?)
}

pub fn check(tree: &Value) -> Outcome {
    match tree {
        Value::Number(number) => bounded(number.as_f64().unwrap_or_default()),
        Value::Array(items) => each("", items, check).map(drop),
        Value::Object(fields) => {
            let mut fields = fields.iter().filter(|(name, _)| *name != UNBOUNDED);
            fields.try_for_each(|(name, field)| check(field).map_err(|fault| fault.within(name)))
        }
        _ => Ok(()),
    }
}

/// With each number within the limit, and with only the digits that it has in 32 bits.
pub fn shortened(tree: Value, is_wide: bool) -> Value {
    match tree {
        Value::Number(number) if number.is_f64() => {
            let number = number.as_f64().unwrap_or_default().clamp(-f64::from(LARGEST), LARGEST.into());
            json!(if is_wide { number } else { tame(number as f32).to_string().parse().unwrap_or(number) })
        }
        Value::Array(items) => items.into_iter().map(|item| shortened(item, false)).collect(),
        Value::Object(fields) => Value::from_iter(fields.into_iter().map(|(name, field)| {
            let field = shortened(field, WIDE.contains(&&*name));
            (name, field)
        })),
        other => other,
    }
}

/// About how many bytes it takes as a value of its own type.
pub fn weight(tree: &Value) -> usize {
    match tree {
        Value::String(text) => 24 + text.len(),
        Value::Array(items) => 8 + items.iter().map(weight).sum::<usize>(),
        Value::Object(fields) => 8 + fields.values().map(weight).sum::<usize>(),
        _ => 4,
    }
}

/// What [`apply`] makes `now` of `before` with. They differ.
pub fn between(before: &Value, now: &Value) -> Value {
    let mut patch = Map::new();
    match (before, now) {
        (Value::Object(before), Value::Object(now)) if before.keys().eq(now.keys()) => {
            let changed = before.values().zip(now).filter(|(old, (_, new))| old != new);
            patch.extend(changed.map(|(old, (name, new))| (name.clone(), between(old, new))));
        }
        (Value::Array(before), Value::Array(now))
            if now.iter().any(|item| item.is_object() || item.is_array()) =>
        {
            patch.extend((now.len() < before.len()).then(|| (LENGTH.into(), json!(now.len()))));
            for (index, new) in now.iter().enumerate().filter(|&(index, new)| before.get(index) != Some(new))
            {
                patch.insert(index.to_string(), between(before.get(index).unwrap_or(&Value::Null), new));
            }
        }
        (Value::Object(_) | Value::Array(_), Value::Object(_)) => return json!({ WHOLE: now }),
        _ => return now.clone(),
    }
    Value::Object(patch)
}

/// An object changes the named fields or numbered items of an object or a list. Any other patch replaces its target.
pub fn apply(target: &mut Value, patch: &Value) -> Outcome {
    match (&mut *target, patch) {
        (_, Value::Object(changes)) if changes.contains_key(WHOLE) => *target = changes[WHOLE].clone(),
        (Value::Object(fields), Value::Object(changes)) => {
            for (name, change) in changes {
                apply(fields.entry(name).or_insert(Value::Null), change)
                    .map_err(|fault| fault.within(name))?;
            }
        }
        (Value::Array(items), Value::Object(changes)) => {
            items.truncate(patch[LENGTH].as_u64().map_or(usize::MAX, |length| length as usize));
            // A tool may have sorted the fields as text.
            let changes = changes.iter().filter(|(name, _)| *name != LENGTH);
            let mut changes =
                Vec::from_iter(changes.map(|(name, it)| (name.parse().unwrap_or(usize::MAX), name, it)));
            changes.sort_by_key(|&(index, ..)| index);
            for (index, name, change) in changes {
                items.extend((index == items.len()).then_some(Value::Null));
                let missing = Fault::new("the list has no such item");
                items
                    .get_mut(index)
                    .map_or(Err(missing), |item| apply(item, change))
                    .map_err(|it| it.within(name))?;
            }
        }
        _ => *target = patch.clone(),
    }
    Ok(())
}
