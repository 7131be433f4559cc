//! Makes a native of a plain Rust function: its JASS signature follows from the function's types.

use crate::world::World;
use jass::{Arguments, FunctionId, Interrupt, Str};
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
    i32: "integer", |_, bits| bits.cast_signed();
    Id: "integer", |_, bits| Id(bits);
    f32: "real", |_, bits| finite(f32::from_bits(bits));
    bool: "boolean", |_, bits| bits != 0;
    Str: "string", |_, bits| Str(bits);
    String: "string", |world, bits| text(world, Str(bits));
    Code: "code", |world, bits| world.code(bits);
}

results! {
    (): "nothing", |_, ()| 0;
    i32: "integer", |_, value| value.cast_unsigned();
    Id: "integer", |_, id| id.0;
    f32: "real", |_, value| finite(value).to_bits();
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
}

impl Native {
    pub const fn new<S, H: Handler<S>>(name: &'static str, _: &H, invoke: Invoke) -> Native {
        Native { name, parameters: H::PARAMETERS, returns: H::RETURNS, may_stop: H::MAY_STOP, invoke }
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
            }
        ),*];
    };
}

pub(crate) use {family, natives};
