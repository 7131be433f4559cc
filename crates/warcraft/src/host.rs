//! Natives that a host program adds.

use crate::binding::{Parameter, Returned};
use crate::world::World;
use jass::{Arguments, Interrupt};
use scene::{EventKind, Request, Time};
use std::fmt;
use std::sync::Arc;

type Body = dyn Fn(&mut World, Arguments) -> Result<u32, Interrupt> + Send + Sync;

/// A native of the host's own, which scripts can call without declaring it.
///
/// It runs once for each player's world, and again in each fork, seek and check. So it should only compute, and leave
/// its effects to [`Call::request`], whose events come exactly once.
#[derive(Clone)]
pub struct HostNative {
    name: String,
    parameters: &'static [&'static str],
    returns: &'static str,
    pub(crate) body: Arc<Body>,
}

impl HostNative {
    /// The function takes a [`Call`] and up to six of `i32`, `f32`, `bool` and `String`, and returns one of those or
    /// nothing. Its JASS signature follows from that. It takes the place of any native of ours with the same name and
    /// signature.
    pub fn new<Signature, F: HostFunction<Signature>>(name: &str, function: F) -> HostNative {
        function.native(name)
    }

    /// What scripts call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// As a line of JASS.
    pub fn declaration(&self) -> String {
        crate::binding::declaration(&self.name, self.parameters, self.returns)
    }
}

impl fmt::Debug for HostNative {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.declaration().trim_end())
    }
}

/// One call of a [`HostNative`].
pub struct Call<'a>(&'a mut World);

impl Call<'_> {
    /// The scene's time.
    pub fn time(&self) -> Time {
        self.0.now
    }

    /// Emits an [`EventKind::Host`], with the line of the script that made the call.
    pub fn request(&mut self, request: Request) {
        self.0.emit(EventKind::Host(request));
    }
}

/// What [`HostNative::new`] takes. `Signature` only tells the arities apart.
pub trait HostFunction<Signature> {
    #[doc(hidden)]
    fn native(self, name: &str) -> HostNative;
}

macro_rules! host_function {
    ($($parameter:ident $index:literal)*) => {
        #[allow(non_snake_case, reason = "each argument is named after its type")]
        impl<F, R: Returned, $($parameter: Parameter),*> HostFunction<fn($($parameter),*) -> R> for F
        where
            F: Fn(&mut Call, $($parameter),*) -> R + Send + Sync + 'static,
        {
            fn native(self, name: &str) -> HostNative {
                let body = move |world: &mut World, _arguments| {
                    $(
                        let bits = world.machine.argument(_arguments, $index);
                        let $parameter = $parameter::read(world, bits);
                    )*
                    self(&mut Call(world), $($parameter),*).write(world)
                };
                let parameters = const { &[$($parameter::TYPE),*] };
                HostNative { name: name.into(), parameters, returns: R::TYPE, body: Arc::new(body) }
            }
        }
    };
}

host_function!();
host_function!(A 0);
host_function!(A 0 B 1);
host_function!(A 0 B 1 C 2);
host_function!(A 0 B 1 C 2 D 3);
host_function!(A 0 B 1 C 2 D 3 E 4);
host_function!(A 0 B 1 C 2 D 3 E 4 G 5);
