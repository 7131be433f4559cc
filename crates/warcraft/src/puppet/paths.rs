//! Which file a model's path means.

use warcraft_files::Files;

/// A path without `.mdl` or `.mdx`.
pub fn stem(path: &str) -> &str {
    let path = path.trim();
    let is_models = |extension: &str| ["mdl", "mdx"].iter().any(|it| it.eq_ignore_ascii_case(extension));
    path.rsplit_once('.').filter(|(_, extension)| is_models(extension)).map_or(path, |(stem, _)| stem)
}

/// The game reads the binary file whichever is named, and the text file if there is no other.
pub fn find(files: &Files, path: &str) -> Option<String> {
    let stem = Some(stem(path)).filter(|stem| !stem.is_empty())?;
    files.alike(&format!("{stem}.mdx"), &["mdl"]).into_iter().next()
}

/// The model that shows a unit's face.
pub fn portrait(files: &Files, model: &str) -> String {
    find(files, &format!("{}_Portrait", stem(model))).unwrap_or_else(|| model.into())
}

/// One of a doodad type's numbered models, or else its only one.
pub fn variation(files: &Files, model: &str, number: i32, count: i32) -> Option<String> {
    let stem = stem(model);
    let numbered = |number: i32| format!("{stem}{number}");
    let choices = if count > 1 {
        [numbered(number.clamp(0, count - 1)), numbered(0), stem.into()]
    } else {
        [stem.into(), numbered(number), numbered(0)]
    };
    choices.iter().find_map(|choice| find(files, choice))
}
