use crate::Error;
use crate::script::{ENGINE_SOURCES, Script};

/// A function that maps may call.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Declaration {
    /// Its name.
    pub name: String,
    /// Whether it belongs to the script library and not to the engine.
    pub library: bool,
    /// Whether it has a body here. If not, a call returns a neutral value and is reported.
    pub modelled: bool,
}

/// Every native and library function, by name.
///
/// # Errors
/// None, unless the built-in library itself is broken.
pub fn declarations() -> Result<Vec<Declaration>, Error> {
    let script = Script::compile(&[], &[])?;
    let natives =
        script.program.natives().iter().zip(&script.bindings).map(|(native, binding)| Declaration {
            name: native.name.clone(),
            library: native.location.source >= ENGINE_SOURCES,
            modelled: binding.is_some(),
        });
    let public = script.functions().filter(|function| !function.name.starts_with("cutscene_"));
    let functions =
        public.map(|function| Declaration { name: function.name.clone(), library: true, modelled: true });
    let mut all: Vec<_> = natives.chain(functions).collect();
    all.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(all)
}
