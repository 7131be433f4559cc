use crate::Error;
use crate::script::{Binding, ENGINE_SOURCES, Script};

/// The one native that we model and a map's script does not get from the game.
const FOR_COMPUTER_PLAYERS: &str = "UnitAlive";

/// A function that maps may call.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Declaration {
    /// Its name.
    pub name: String,
    /// Whether it belongs to the script library and not to the engine.
    pub library: bool,
    /// Whether it has a body here. If not, a call returns a neutral value.
    pub modelled: bool,
    /// Whether it is left without one on purpose. A call of any other without a body is reported.
    pub ignored: bool,
}

/// Every native and library function, by name.
///
/// # Errors
/// None, unless the built-in library itself is broken.
pub fn declarations() -> Result<Vec<Declaration>, Error> {
    let script = Script::compile(&[], &[], &[])?;
    let natives =
        script.program.natives().iter().zip(&script.bindings).map(|(native, binding)| Declaration {
            name: native.name.clone(),
            library: native.location.source >= ENGINE_SOURCES,
            modelled: matches!(binding, Binding::Modelled(_)),
            ignored: matches!(binding, Binding::Ignored),
        });
    let functions = script.functions().map(|function| Declaration {
        name: function.name.clone(),
        library: true,
        modelled: true,
        ignored: false,
    });
    let mut all: Vec<_> = natives.chain(functions).collect();
    all.retain(|it| !it.name.starts_with("cutscene_") && it.name != FOR_COMPUTER_PLAYERS);
    all.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(all)
}

/// The modelled natives, as lines of JASS.
pub fn native_signatures() -> String {
    crate::natives::all().map(|native| native.declaration()).collect()
}
