use crate::Error;
use crate::input::bare_script;
use serde_json::{Value, json};
use std::path::Path;
use warcraft_files::{Language, Script};

/// Describes any single file that can be read, as a JSON object with a `format` field.
///
/// # Errors
/// If the file is missing, damaged or of no known format.
pub fn inspect(path: impl AsRef<Path>) -> Result<Value, Error> {
    match warcraft_files::inspect(path.as_ref()) {
        // Through text, which prints a 32-bit float with the digits that it has.
        Ok(inspected) => {
            serde_json::to_string(&inspected).and_then(|text| serde_json::from_str(&text)).map_err(Error::new)
        }
        Err(error @ warcraft_files::Error::UnknownFormat { .. }) => {
            Ok(describe(&bare_script(path.as_ref())?.ok_or(error)?))
        }
        Err(error) => Err(error.into()),
    }
}

fn describe(script: &Script) -> Value {
    if script.language == Language::Lua {
        return json!({ "format": "lua", "size": script.bytes.len() });
    }
    let (functions, errors) =
        match warcraft::check_scripts(&[jass::Source { name: &script.name, text: &script.bytes }]) {
            Ok(functions) => (functions, Vec::new()),
            Err(errors) => (Vec::new(), errors),
        };
    let errors: Vec<_> = errors.iter().map(crate::json::diagnostic).collect();
    json!({ "format": "jass", "size": script.bytes.len(), "functions": functions, "errors": errors })
}
