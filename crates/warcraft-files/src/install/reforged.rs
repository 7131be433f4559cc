//! An install of patch 1.30 or later, once its files are extracted from their CASC storage.

use super::{Listing, Part};
use crate::{Error, Package};

pub(super) const ROOT: &str = "war3.w3mod";
const LOCALES: &str = "_locales";
const USUAL_LOCALE: &str = "enus";
const LANGUAGES: [(&str, &str); 11] = [
    ("american", "en"),
    ("chinese", "zh"),
    ("english", "en"),
    ("french", "fr"),
    ("german", "de"),
    ("italian", "it"),
    ("korean", "ko"),
    ("polish", "pl"),
    ("portuguese", "pt"),
    ("russian", "ru"),
    ("spanish", "es"),
];

/// Whether it is `war3.w3mod` itself, under whatever name.
pub(super) fn is_root(listing: &Listing) -> bool {
    listing.find(LOCALES).is_some() && listing.find(ROOT).is_none()
}

/// From the top down, for a folder that holds `war3.w3mod` or is it; none for any other.
/// `_hd.w3mod` is left out, since it changes only the art.
pub(super) fn layers(listing: &Listing, language: Option<&str>) -> Result<Vec<Part>, Error> {
    let inner = listing.folder(ROOT);
    let Some(root) = inner.as_ref().or(is_root(listing).then_some(listing)) else {
        return Ok(Vec::new());
    };
    if root.names().next().is_none() {
        return Err(listing.incomplete(format!("an empty {ROOT}"), "its scripts, units and ui".into()));
    }
    let locale = match root.folder(LOCALES) {
        Some(locales) => {
            choose_locale(&locales, language)?.and_then(|it| locales.find(&format!("{it}.w3mod")))
        }
        None => None,
    };
    let folders = [locale, Some(root.path.clone()), root.find("_deprecated.w3mod")];
    folders.iter().flatten().map(|folder| Package::open(folder).map(Part::from)).collect()
}

pub(super) fn locales(listing: &Listing) -> Vec<String> {
    let Some(locales) = listing.folder(ROOT).as_ref().unwrap_or(listing).folder(LOCALES) else {
        return Vec::new();
    };
    locales.names().filter_map(|name| name.strip_suffix(".w3mod")).map(String::from).collect()
}

/// A language is given as `german`, `de`, `deDE` or `de-DE`.
fn choose_locale<'a>(locales: &'a Listing, language: Option<&str>) -> Result<Option<&'a str>, Error> {
    let present: Vec<_> = locales.names().filter_map(|name| name.strip_suffix(".w3mod")).collect();
    let Some(language) = language.filter(|_| !present.is_empty()) else {
        return Ok(present.iter().find(|&&name| name == USUAL_LOCALE).or(present.first()).copied());
    };
    let wanted = language.to_lowercase().replace(['-', '_'], "");
    let code = LANGUAGES.iter().find(|(name, _)| *name == wanted).map_or(&*wanted, |(_, code)| code);
    match present.iter().find(|name| code.len() >= 2 && name.starts_with(code)) {
        Some(name) => Ok(Some(name)),
        None => Err(locales.incomplete(present.join(", "), format!("the language \"{language}\""))),
    }
}

/// Fails for an install that has not been extracted.
pub(super) fn refuse_storage(listing: &Listing) -> Result<(), Error> {
    let is_storage = |data: &Listing| {
        data.folder("data")
            .is_some_and(|inner| inner.names().any(|it| it.ends_with(".idx") || it == "data.000"))
    };
    let sign = if listing.find(".build.info").is_some() {
        ".build.info"
    } else if listing.folder("Data").is_some_and(|data| is_storage(&data)) {
        "Data/data"
    } else {
        return Ok(());
    };
    Err(Error::PackedInstall { folder: listing.path.display().to_string(), sign })
}
