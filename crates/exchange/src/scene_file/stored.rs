//! The way between a value and its form in a file.

use super::fault::{Fault, Outcome, each};
use super::forms::Given;
use scene::{Clip, Image, Model};
use std::collections::{BTreeMap, HashMap};
use std::fmt::{Display, Write};
use std::sync::Arc;

/// What unpacking and patching may make of one file.
const MOST_BYTES: usize = 1 << 30;

/// A type that a file holds.
pub trait Stored: Sized {
    /// What is parsed, printed and described by the schema.
    type Form;

    fn store(&self, writer: &mut Writer) -> Self::Form;

    fn load(form: Self::Form, reader: &mut Reader) -> Outcome<Self>;
}

#[derive(Default)]
pub struct Reader {
    spent: usize,
    pub textures: Vec<Arc<Image>>,
    pub models: Vec<Arc<Model>>,
    pub clips: Vec<Arc<Clip>>,
}

impl Reader {
    pub fn bytes_left(&self) -> usize {
        MOST_BYTES.saturating_sub(self.spent)
    }

    /// Accounts for memory that the size of the file does not bound.
    pub fn spend(&mut self, bytes: usize) -> Outcome {
        self.spent = self.spent.saturating_add(bytes);
        if self.spent > MOST_BYTES {
            return Err(Fault::new(format!(
                "the scene unpacks to more than the limit of {} MiB",
                MOST_BYTES >> 20
            )));
        }
        Ok(())
    }

    pub fn field<T: Stored>(&mut self, name: &str, form: T::Form) -> Outcome<T> {
        T::load(form, self).map_err(|fault| fault.within(name))
    }
}

pub struct Writer<'a> {
    unknown_fields: &'a BTreeMap<String, String>,
    /// The JSON pointer of what is being written, with a slash after it. Kept only if there are unknown fields.
    pointer: String,
    // The indices of what is shared, by its addresses.
    pub textures: HashMap<*const Image, usize>,
    pub models: HashMap<*const Model, usize>,
    pub clips: HashMap<*const Clip, usize>,
}

impl Writer<'_> {
    pub fn new(unknown_fields: &BTreeMap<String, String>) -> Writer<'_> {
        let (textures, models, clips) = Default::default();
        Writer { unknown_fields, pointer: "/".into(), textures, models, clips }
    }

    /// Whether an unknown field belongs in what is being written, which then needs its long form.
    pub fn has_unknown(&self) -> bool {
        has_unknown(self.unknown_fields, &self.pointer)
    }

    pub fn within<R>(&mut self, name: impl Display, work: impl FnOnce(&mut Self) -> R) -> R {
        let length = self.pointer.len();
        if !self.unknown_fields.is_empty() {
            let _ = write!(self.pointer, "{name}/");
        }
        let result = work(self);
        self.pointer.truncate(length);
        result
    }

    /// Left out if it is the usual one.
    pub fn optional<T: Stored + PartialEq>(&mut self, name: &str, value: &T, usual: &T) -> Given<T::Form> {
        self.within(name, |writer| {
            Given((value != usual || writer.has_unknown()).then(|| value.store(writer)))
        })
    }
}

pub fn has_unknown(unknown_fields: &BTreeMap<String, String>, prefix: &str) -> bool {
    let from = (std::ops::Bound::Included(prefix), std::ops::Bound::Unbounded);
    unknown_fields.range::<str, _>(from).next().is_some_and(|(pointer, _)| pointer.starts_with(prefix))
}

impl<T: Stored> Stored for Option<T> {
    type Form = Option<T::Form>;

    fn store(&self, writer: &mut Writer) -> Self::Form {
        self.as_ref().map(|value| value.store(writer))
    }

    fn load(form: Self::Form, reader: &mut Reader) -> Outcome<Self> {
        form.map(|form| T::load(form, reader)).transpose()
    }
}

impl<T: Stored> Stored for Given<T> {
    type Form = Given<T::Form>;

    fn store(&self, writer: &mut Writer) -> Self::Form {
        Given(self.0.store(writer))
    }

    fn load(form: Self::Form, reader: &mut Reader) -> Outcome<Self> {
        Stored::load(form.0, reader).map(Given)
    }
}

impl<T: Stored> Stored for Vec<T> {
    type Form = Vec<T::Form>;

    fn store(&self, writer: &mut Writer) -> Self::Form {
        self.iter().enumerate().map(|(index, item)| writer.within(index, |it| item.store(it))).collect()
    }

    fn load(form: Self::Form, reader: &mut Reader) -> Outcome<Self> {
        each("", form, |item| T::load(item, reader))
    }
}
