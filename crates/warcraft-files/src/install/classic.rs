//! An install of up to patch 1.29, which keeps its files in MPQ archives.

use super::{Listing, Part};
use crate::{Error, Package};

pub(super) const BASE: &str = "War3.mpq";
const EXPANSION: &str = "War3x.mpq";
const EXPANSION_LOCAL: &str = "War3xLocal.mpq";
/// From the top down. Patch 1.29 gained War3Local.mpq and lost War3Patch.mpq, so one order serves all.
const ARCHIVES: [&str; 5] = ["War3Patch.mpq", EXPANSION_LOCAL, EXPANSION, "War3Local.mpq", BASE];

/// None, if it is no classic install.
pub(super) fn archives(listing: &Listing) -> Result<Vec<Part>, Error> {
    let present = present(listing);
    if !present.is_empty() && !present.contains(&BASE) {
        return Err(listing.incomplete(present.join(", "), format!("{BASE}, which every edition needs")));
    }
    let open = |name| {
        let expansion = matches!(name, EXPANSION | EXPANSION_LOCAL);
        Some(Package::open_in_place(&listing.find(name)?).map(|package| Part { package, expansion }))
    };
    present.into_iter().filter_map(open).collect()
}

pub(super) fn lack_of_expansion(listing: &Listing) -> Option<Error> {
    let present = present(listing);
    (present.contains(&BASE) && !present.contains(&EXPANSION)).then(|| {
        listing.incomplete(present.join(", "), format!("{EXPANSION}, which The Frozen Throne needs"))
    })
}

fn present(listing: &Listing) -> Vec<&'static str> {
    ARCHIVES.into_iter().filter(|name| listing.find(name).is_some()).collect()
}
