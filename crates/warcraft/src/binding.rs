//! Makes a native of a plain Rust function: its JASS signature follows from the function's types.

use crate::world::World;
use jass::{Arguments, Formula, FunctionId, Interrupt, Str};
use warcraft_files::Id;

/// A function that can be run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Routine {
    pub function: FunctionId,
    /// Tells apart what Lua has made of one function in the source; 0 in JASS.
    pub closure: u32,
}

impl From<FunctionId> for Routine {
    fn from(function: FunctionId) -> Routine {
        Routine { function, closure: 0 }
    }
}

/// A `code` value; absent for null.
pub type Code = Option<Routine>;

pub trait Parameter {
    const TYPE: &str;

    fn read(world: &mut World, bits: u32) -> Self;
}

pub trait Returned {
    const TYPE: &str;
    const MAY_STOP: bool = false;

    fn write(self, world: &mut World) -> Result<u32, Interrupt>;
}

macro_rules! parameters {
    ($($type:ty: $jass:literal, |$world:pat_param, $bits:ident| $read:expr;)*) => {$(
        impl Parameter for $type {
            const TYPE: &str = $jass;

            #[inline]
            fn read($world: &mut World, $bits: u32) -> $type {
                $read
            }
        }
    )*};
}

macro_rules! results {
    ($($type:ty: $jass:literal, |$world:pat_param, $value:pat_param| $write:expr;)*) => {$(
        impl Returned for $type {
            const TYPE: &str = $jass;

            #[inline]
            fn write(self, $world: &mut World) -> Result<u32, Interrupt> {
                let $value = self;
                Ok($write)
            }
        }
    )*};
}

parameters! {
    i32: "integer", |_, bits| Plain::decode(bits);
    Id: "integer", |_, bits| Id(bits);
    f32: "real", |_, bits| Plain::decode(bits);
    bool: "boolean", |_, bits| bits != 0;
    Str: "string", |_, bits| Str(bits);
    String: "string", |world, bits| text(world, Str(bits));
    Code: "code", |world, bits| world.code(bits);
}

results! {
    (): "nothing", |_, ()| 0;
    i32: "integer", |_, value| value.encode();
    Id: "integer", |_, id| id.0;
    f32: "real", |_, value| value.encode();
    bool: "boolean", |_, value| value.into();
    Str: "string", |_, string| string.0;
    String: "string", |world, text| world.string(text.as_bytes()).0;
    Option<String>: "string", |world, text| text.map_or(0, |text| world.string(text.as_bytes()).0);
}

/// The game's own strings end at about this length.
const LONGEST_TEXT: usize = 4096;

fn text(world: &mut World, string: Str) -> String {
    let bytes = world.bytes(string);
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST_TEXT)]).into_owned();
    world.spend(text.len());
    world.grow(text.len() / 64);
    text
}

/// The game's reals are never NaN or infinite, so no native has to think about those.
#[inline]
fn finite(value: f32) -> f32 {
    if value.is_finite() { value } else { 0.0 }
}

/// A value that means the same in any world.
pub trait Plain: Parameter {
    fn decode(bits: u32) -> Self;
    fn encode(self) -> u32;
}

impl Plain for i32 {
    fn decode(bits: u32) -> i32 {
        bits.cast_signed()
    }

    fn encode(self) -> u32 {
        self.cast_unsigned()
    }
}

impl Plain for f32 {
    fn decode(bits: u32) -> f32 {
        finite(f32::from_bits(bits))
    }

    fn encode(self) -> u32 {
        finite(self).to_bits()
    }
}

impl Plain for crate::handle::Handle {
    fn decode(bits: u32) -> Self {
        Self(bits)
    }

    fn encode(self) -> u32 {
        self.0
    }
}

/// A function of one or two [`Plain`] values alone.
pub trait Pure<Signature> {
    const PARAMETERS: &[&str];
    const RETURNS: &str;

    fn compute(&self, a: u32, b: u32) -> u32;

    fn invoke(&self, world: &World, arguments: Arguments) -> u32 {
        let [a, b] = [0, Self::PARAMETERS.len() - 1].map(|index| world.machine.argument(arguments, index));
        self.compute(a, b)
    }
}

impl<F: Fn(A) -> R, A: Plain, R: Plain> Pure<fn(A) -> R> for F {
    const PARAMETERS: &[&str] = &[A::TYPE];
    const RETURNS: &str = R::TYPE;

    fn compute(&self, a: u32, _: u32) -> u32 {
        self(A::decode(a)).encode()
    }
}

impl<F: Fn(A, B) -> R, A: Plain, B: Plain, R: Plain> Pure<fn(A, B) -> R> for F {
    const PARAMETERS: &[&str] = &[A::TYPE, B::TYPE];
    const RETURNS: &str = R::TYPE;

    fn compute(&self, a: u32, b: u32) -> u32 {
        self(A::decode(a), B::decode(b)).encode()
    }
}

impl<T: Returned> Returned for Result<T, Interrupt> {
    const TYPE: &str = T::TYPE;
    const MAY_STOP: bool = true;

    fn write(self, world: &mut World) -> Result<u32, Interrupt> {
        self?.write(world)
    }
}

/// A function of the world and some [`Parameter`]s. `Signature` only tells the arities apart.
pub trait Handler<Signature> {
    const PARAMETERS: &[&str];
    const RETURNS: &str;
    const MAY_STOP: bool;

    fn invoke(&self, world: &mut World, arguments: Arguments) -> Result<u32, Interrupt>;
}

macro_rules! handler {
    ($($parameter:ident $index:literal)*) => {
        impl<F, R: Returned, $($parameter: Parameter),*> Handler<fn($($parameter),*) -> R> for F
        where
            F: Fn(&mut World, $($parameter),*) -> R,
        {
            const PARAMETERS: &[&str] = &[$($parameter::TYPE),*];
            const RETURNS: &str = R::TYPE;
            const MAY_STOP: bool = R::MAY_STOP;

            #[inline]
            fn invoke(&self, world: &mut World, _arguments: Arguments) -> Result<u32, Interrupt> {
                $(
                    let bits = world.machine.argument(_arguments, $index);
                    let $parameter = $parameter::read(world, bits);
                )*
                self(world, $($parameter),*).write(world)
            }
        }
    };
}

#[allow(non_snake_case, reason = "each argument is named after its type")]
mod arities {
    use super::{Arguments, Handler, Interrupt, Parameter, Returned, World};

    handler!();
    handler!(A 0);
    handler!(A 0 B 1);
    handler!(A 0 B 1 C 2);
    handler!(A 0 B 1 C 2 D 3);
    handler!(A 0 B 1 C 2 D 3 E 4);
    handler!(A 0 B 1 C 2 D 3 E 4 G 5);
    handler!(A 0 B 1 C 2 D 3 E 4 G 5 H 6);
    handler!(A 0 B 1 C 2 D 3 E 4 G 5 H 6 I 7);
    handler!(A 0 B 1 C 2 D 3 E 4 G 5 H 6 I 7 J 8);
    handler!(A 0 B 1 C 2 D 3 E 4 G 5 H 6 I 7 J 8 K 9);
    handler!(A 0 B 1 C 2 D 3 E 4 G 5 H 6 I 7 J 8 K 9 L 10);
    handler!(A 0 B 1 C 2 D 3 E 4 G 5 H 6 I 7 J 8 K 9 L 10 M 11);
}

pub type Invoke = fn(&mut World, Arguments) -> Result<u32, Interrupt>;

#[derive(Clone, Copy)]
pub struct Native {
    pub name: &'static str,
    pub parameters: &'static [&'static str],
    pub returns: &'static str,
    /// Whether it can put its thread to sleep, or end it.
    pub may_stop: bool,
    pub invoke: Invoke,
    /// Present if it needs no world, so that the machine can run it directly.
    pub formula: Option<Formula>,
}

impl Native {
    pub const fn new<S, H: Handler<S>>(name: &'static str, _: &H, invoke: Invoke) -> Native {
        let (parameters, returns) = (H::PARAMETERS, H::RETURNS);
        Native { name, parameters, returns, may_stop: H::MAY_STOP, invoke, formula: None }
    }

    pub const fn pure<S, P: Pure<S>>(name: &'static str, _: &P, invoke: Invoke, formula: Formula) -> Native {
        let (parameters, returns) = (P::PARAMETERS, P::RETURNS);
        Native { name, parameters, returns, may_stop: false, invoke, formula: Some(formula) }
    }

    /// As a line of JASS.
    pub fn declaration(&self) -> String {
        declaration(self.name, self.parameters, self.returns)
    }
}

pub fn declaration(name: &str, parameters: &[&str], returns: &str) -> String {
    let named: Vec<_> = parameters.iter().zip('a'..).map(|(of, name)| format!("{of} {name}")).collect();
    let takes = if named.is_empty() { "nothing".into() } else { named.join(", ") };
    format!("native {name} takes {takes} returns {returns}\n")
}

/// Lists a module's functions as natives of the same names. One that is left out is dead code.
macro_rules! natives {
    ($($name:ident)*) => {
        pub(super) const NATIVES: &[$crate::binding::Native] = &[$(
            $crate::binding::Native::new(stringify!($name), &$name, |world, arguments| {
                $crate::binding::Handler::invoke(&$name, world, arguments)
            })
        ),*];
    };
}

/// Like [`natives`], for [`Pure`] functions.
macro_rules! formulas {
    ($($name:ident)*) => {
        pub(super) const FORMULAS: &[$crate::binding::Native] = &[$(
            $crate::binding::Native::pure(
                stringify!($name),
                &$name,
                |world, arguments| Ok($crate::binding::Pure::invoke(&$name, world, arguments)),
                |a, b| $crate::binding::Pure::compute(&$name, a, b),
            )
        ),*];
    };
}

/// Declares natives that differ only in a handle type, over one function that works on bits.
macro_rules! family {
    ($list:ident, $invoke:expr, $($name:ident $parameters:tt $returns:literal)*) => {
        pub(super) const $list: &[$crate::binding::Native] = &[$(
            $crate::binding::Native {
                name: stringify!($name),
                parameters: &$parameters,
                returns: $returns,
                may_stop: false,
                invoke: |world, arguments| $crate::binding::Handler::invoke(&$invoke, world, arguments),
                formula: None,
            }
        ),*];
    };
}

pub(crate) use {family, formulas, natives};
