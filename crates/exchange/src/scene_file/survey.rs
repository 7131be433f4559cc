//! A file held against the schema: its unknown fields, its probable typos, and the size of its numbers.

use super::fault::Outcome;
use super::values::bounded;
use serde_json::{Map, Value};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The top-level field for unknown ones whose object is no longer in the file.
const UNPLACED: &str = "unplaced";
const MOST_TYPOS: usize = 100;

/// What the schema allows at one place, with its alternatives merged.
#[derive(Default)]
struct Shape {
    /// Empty where any object will do.
    fields: BTreeMap<String, Shape>,
    items: Option<Box<Shape>>,
    /// The fields by which a list's items are put in order.
    sorted_by: Vec<String>,
    is_typed: bool,
}

static DOCUMENT: LazyLock<Shape> = LazyLock::new(|| {
    let (schema, mut shape) = (super::schema(), Shape::default());
    shape.add(&schema, &schema);
    shape
});

impl Shape {
    fn add(&mut self, schema: &Value, root: &Value) {
        let list = |name: &str| schema[name].as_array().into_iter().flatten();
        let referred = schema["$ref"].as_str().and_then(|it| root.pointer(it.trim_start_matches('#')));
        list("anyOf").chain(list("oneOf")).chain(referred).for_each(|other| self.add(other, root));
        for (name, field) in schema["properties"].as_object().into_iter().flatten() {
            self.fields.entry(name.clone()).or_default().add(field, root);
        }
        schema.get("items").into_iter().for_each(|items| self.items.get_or_insert_default().add(items, root));
        self.sorted_by.extend(list("x-sorted-by").filter_map(Value::as_str).map(String::from));
        self.is_typed |= schema.get("type").is_some();
    }

    /// Where each item comes when the list is written again.
    fn ranks(&self, items: &[Value]) -> Vec<usize> {
        let micros = |value: &Value| scene::Time::from_seconds(value.as_f64().unwrap_or_default());
        let (mut order, mut ranks) = (Vec::from_iter(0..items.len()), vec![0; items.len()]);
        order.sort_by_cached_key(|&it| {
            Vec::from_iter(self.sorted_by.iter().map(|field| micros(&items[it][field])))
        });
        order.into_iter().enumerate().for_each(|(rank, index)| ranks[index] = rank);
        ranks
    }

    /// The known field that a name is nearly, or is another word for.
    fn likely(&self, name: &str) -> Option<&str> {
        const ALIKE: [&[&str]; 4] = [
            &["start", "time", "at"],
            &["duration", "length", "end"],
            &["name", "kind"],
            &["ease", "easing"],
        ];
        if name.starts_with("x-") || name.starts_with(['_', '$']) || name.len() > 64 {
            return None;
        }
        let (name, known) = (name.to_lowercase(), self.fields.keys().map(String::as_str));
        let nearest = known.clone().map(|it| (strsim::osa_distance(it, &name), it)).min();
        let near =
            nearest.filter(|&(distance, it)| distance <= 1 + usize::from(it.len() > 6)).map(|(_, it)| it);
        near.or_else(|| {
            known.clone().find(|it| ALIKE.iter().any(|words| words.contains(it) && words.contains(&&*name)))
        })
    }

    /// Whether a pointer ends in an object of ours, at a field that is not.
    fn leaves_unknown(&self, parent: &str, name: &str) -> bool {
        let shape =
            parent.split('/').skip(1).try_fold(self, |it, step| it.fields.get(step).or(it.items.as_deref()));
        shape.is_some_and(|it| !it.fields.is_empty() && !it.fields.contains_key(name))
    }
}

pub struct Typo {
    pub path: String,
    pub likely: String,
}

enum Step<'a> {
    Field(&'a str),
    Item { index: usize, rank: usize },
}

#[derive(Default)]
pub struct Survey {
    /// By their pointers in the file as it is written again, where lists are in the order of time.
    pub unknown_fields: BTreeMap<String, String>,
    pub typos: Vec<Typo>,
}

pub fn survey(document: &Value) -> Outcome<Survey> {
    let mut survey = Survey::default();
    survey.visit(document, &DOCUMENT, &mut Vec::new())?;
    for (pointer, value) in document[UNPLACED].as_object().into_iter().flatten() {
        survey.unknown_fields.entry(pointer.clone()).or_insert_with(|| value.to_string());
    }
    Ok(survey)
}

impl Survey {
    fn visit<'a>(&mut self, value: &'a Value, shape: &Shape, steps: &mut Vec<Step<'a>>) -> Outcome {
        match (value, &shape.items) {
            (Value::Number(number), _) if shape.is_typed => bounded(number.as_f64().unwrap_or_default())?,
            (Value::Array(items), Some(item_shape)) => {
                let ranks = if shape.sorted_by.is_empty() { Vec::new() } else { shape.ranks(items) };
                for (index, item) in items.iter().enumerate() {
                    steps.push(Step::Item { index, rank: ranks.get(index).copied().unwrap_or(index) });
                    self.visit(item, item_shape, steps).map_err(|fault| fault.in_item(index))?;
                    steps.pop();
                }
            }
            (Value::Object(fields), _) if !shape.fields.is_empty() => {
                for (name, field) in fields {
                    steps.push(Step::Field(name));
                    match shape.fields.get(name) {
                        Some(known) => self.visit(field, known, steps).map_err(|fault| fault.within(name))?,
                        None => self.keep(field, shape.likely(name), steps),
                    }
                    steps.pop();
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn keep(&mut self, value: &Value, likely: Option<&str>, steps: &[Step]) {
        let (pointer, path): (String, String) = (steps.iter())
            .map(|step| match step {
                Step::Field(name) => {
                    (format!("/{}", name.replace('~', "~0").replace('/', "~1")), format!(".{name}"))
                }
                Step::Item { index, rank } => (format!("/{rank}"), format!("[{index}]")),
            })
            .unzip();
        self.unknown_fields.insert(pointer, value.to_string());
        let likely = likely.filter(|_| self.typos.len() < MOST_TYPOS);
        self.typos.extend(likely.map(|likely| Typo { path: path[1..].into(), likely: likely.into() }));
    }
}

/// Puts unknown fields back into a document.
pub fn restore(document: &mut Value, unknown_fields: &BTreeMap<String, String>) {
    let mut unplaced = Map::new();
    for (pointer, text) in unknown_fields {
        let value = serde_json::from_str(text).unwrap_or_else(|_| Value::from(&**text));
        let place = pointer.rsplit_once('/').filter(|(parent, name)| DOCUMENT.leaves_unknown(parent, name));
        match place.and_then(|(parent, name)| Some((document.pointer_mut(parent)?.as_object_mut()?, name))) {
            Some((parent, name)) => parent.insert(name.replace("~1", "/").replace("~0", "~"), value),
            None => unplaced.insert(pointer.clone(), value),
        };
    }
    if !unplaced.is_empty() {
        document[UNPLACED] = Value::Object(unplaced);
    }
}
