//! Numbers, times, colours and text.

use super::fault::{Fault, Outcome};
use super::forms::{Either, OrList};
use super::stored::{Reader, Stored, Writer};
use glam::{Affine3A, Quat, Vec2, Vec3, Vec4};
use scene::{Figure, Rgb, Source, Span, Text, Time};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

/// No number is larger, so that the product of a few is finite in 32 bits.
pub const LARGEST: f32 = 1e12;
const NEVER: f64 = 1e12;
/// Tints may brighten, but a channel past this was meant to count to 255.
const BRIGHTEST: f32 = 8.0;
const NAMED_COLORS: [(&str, [f32; 4]); 3] =
    [("black", [0.0, 0.0, 0.0, 1.0]), ("white", [1.0; 4]), ("clear", [0.0; 4])];

/// The nearest number that a file may hold.
pub fn tame(number: f32) -> f32 {
    if number.is_nan() { 0.0 } else { number.clamp(-LARGEST, LARGEST) }
}

pub fn bounded(number: f64) -> Outcome {
    if (number as f32).abs() <= LARGEST {
        return Ok(());
    }
    Err(Fault::new(format!("{number:e} is not a number within the limit of ±{LARGEST:e}")))
}

fn is_rotation(rotation: Quat) -> bool {
    (0.99..=1.01).contains(&rotation.length_squared())
}

pub fn tame_rotation(rotation: Quat) -> Quat {
    let normal = || Quat::from_vec4(Vec4::from(rotation).normalize_or(Vec4::W));
    if is_rotation(rotation) { rotation } else { normal() }
}

fn rotation(parts: [f32; 4]) -> Outcome<Quat> {
    let rotation = Some(Quat::from_array(parts)).filter(|&it| is_rotation(it));
    rotation.ok_or_else(|| Fault::new(format!("{parts:?} is no rotation, since its length is not 1")))
}

macro_rules! as_they_are {
    ($($type:ty),*) => {$(converted!($type as $type, |value| value.to_owned(), |form| Ok(form));)*};
}

as_they_are!(bool, i32, u32, u64, usize, [i32; 3], [i32; 4], String, Value);
converted!(Arc<str> as String, |text| text.to_string(), |form| Ok(form.into()));
converted!(f32 as f32, |number| tame(*number), |form| Ok(form));
converted!(Vec2 as [f32; 2], |it| it.to_array().map(tame), |form| Ok(form.into()));
converted!(Vec3 as [f32; 3], |it| it.to_array().map(tame), |form| Ok(form.into()));
converted!(Vec4 as [f32; 4], |it| it.to_array().map(tame), |form| Ok(form.into()));
converted!([Vec3; 4] as [[f32; 3]; 4], |it| it.map(|it| it.to_array().map(tame)), |form| Ok(
    form.map(Vec3::from)
));
converted!(Quat as [f32; 4], |it| tame_rotation(*it).to_array(), |form| rotation(form));
converted!(Affine3A as [f32; 12], |it| it.to_cols_array().map(tame), |form| Ok(Affine3A::from_cols_array(
    &form
)));

/// Seconds. A time counts from the start of the scene, and 1e12 stands for never.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Seconds(#[schemars(range(min = 0))] f64);

impl Seconds {
    fn new(seconds: f64) -> Seconds {
        Seconds(seconds.min(NEVER))
    }

    fn span(self) -> Outcome<Duration> {
        Duration::try_from_secs_f64(self.0).map_err(|_| Fault::new(format!("{} s is less than 0", self.0)))
    }
}

converted!(Time as Seconds, |time| Seconds::new(time.seconds()), |form| {
    let time = if form.0 >= NEVER { Time::NEVER } else { Time::from_seconds(form.0) };
    form.span().map(|_| time)
});
converted!(Duration as Seconds, |span| Seconds::new(span.as_nanos() as f64 / 1e9), |form| form.span());

/// `#rrggbb`, `#rrggbbaa`, `black`, `white`, `clear`, or red, green, blue and perhaps opacity from 0 to 1.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Color(OrList<String, Vec<f32>>);

impl Color {
    fn new(color: [f32; 4]) -> Color {
        let channels =
            &color.map(|it| tame(it).clamp(-BRIGHTEST, BRIGHTEST))[..if color[3] == 1.0 { 3 } else { 4 }];
        let byte = |&channel: &f32| {
            Some((channel * 255.0).round() as u8).filter(|&it| f32::from(it) / 255.0 == channel)
        };
        let digits: Option<String> = channels.iter().map(|it| Some(format!("{:02x}", byte(it)?))).collect();
        let name = NAMED_COLORS.iter().find(|(_, named)| *named == color).map(|&(name, _)| name.into());
        let word = name.or(digits.map(|digits| format!("#{digits}")));
        Color(word.map_or_else(|| Either::Long(channels.into()), Either::Short))
    }

    fn rgba(self) -> Outcome<[f32; 4]> {
        let channels = match self.0 {
            Either::Short(word) => spelt_color(&word.to_lowercase()),
            Either::Long(channels) => Some(channels).filter(|it| it.iter().all(|it| it.abs() <= BRIGHTEST)),
        };
        match channels.as_deref() {
            Some(&[red, green, blue]) => Ok([red, green, blue, 1.0]),
            Some(&[red, green, blue, opacity]) => Ok([red, green, blue, opacity]),
            _ => Err(Fault::new(
                "a colour is \"#rrggbb\", \"#rrggbbaa\", \"black\", \"white\", \"clear\", or 3 or 4 numbers from 0 to 1",
            )),
        }
    }
}

fn spelt_color(word: &str) -> Option<Vec<f32>> {
    let Some(digits) = word.strip_prefix('#') else {
        return NAMED_COLORS.iter().find(|(name, _)| *name == word).map(|(_, color)| color.to_vec());
    };
    let digit = |letter: Option<&u8>| char::from(*letter?).to_digit(16);
    digits
        .as_bytes()
        .chunks(2)
        .map(|it| Some((digit(it.first())? * 16 + digit(it.get(1))?) as f32 / 255.0))
        .collect()
}

converted!([f32; 4] as Color, |color| Color::new(*color), |form| form.rgba());
converted!([f32; 3] as Color, |color| Color::new(Vec3::from(*color).extend(1.0).into()), |form| {
    let [red, green, blue, opacity] = form.rgba()?;
    (opacity == 1.0).then_some([red, green, blue]).ok_or_else(|| Fault::new("this colour takes no opacity"))
});

mirror! {
    /// A run of text in one colour.
    SpanForm "Span" for Span = Span { text: String::new(), color: None };
    required { text: String, }
    optional { color: Option<Rgb>, }
}

impl Stored for Text {
    type Form = OrList<String, Vec<SpanForm>>;

    fn store(&self, writer: &mut Writer) -> Self::Form {
        match &*self.spans {
            [Span { text, color: None }] if !writer.has_unknown() => Either::Short(text.clone()),
            _ => Either::Long(self.spans.store(writer)),
        }
    }

    fn load(form: Self::Form, reader: &mut Reader) -> Outcome<Text> {
        match form {
            Either::Short(text) => Ok(text.as_str().into()),
            Either::Long(spans) => Ok(Text { spans: Stored::load(spans, reader)? }),
        }
    }
}

mirror! {
    /// A stretch of time. It starts with the scene and never ends, unless it says otherwise.
    StretchForm "Stretch" for Range<Time> = Time::ZERO..Time::NEVER;
    required {}
    optional { start: Time, end: Time, }
}

mirror! {
    /// A line of a script, counted from 1.
    SourceForm "Source" for Source = Source { file: "".into(), line: 0 };
    required { file: Arc<str>, }
    optional { line: u32, }
}

words! {
    /// A simple shape that stands in for a model.
    FigureForm "Figure" for Figure {
        Person, Rider, Beast, Flyer, Machine, Ship, Building, Tower, Tree, Conifer, BareTree, Shrub, Rock, Wall,
        Platform, Pillar, Crate, Flame, Unseen,
    }
}
