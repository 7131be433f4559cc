//! GTA IV's scenes.

#![no_main]

use gta_files::cut_iv::Cut;
use harness::seeds::{self, Seeds};

harness::target!(seeds, run, harness::mutate::words);

fn run(bytes: &[u8]) {
    _ = Cut::recognises(bytes);
    if let Ok(cut) = Cut::parse("a", bytes) {
        harness::reread(cut.to_bytes(), Cut::parse);
    }
}

/// A file that fills its sectors may end in an older one's leftovers, and is read with more care.
fn seeds() -> Seeds {
    let whole = seeds::files(&[".cut"]).into_iter().filter(|seed| Cut::recognises(seed));
    whole.flat_map(|seed| [seed.iter().copied().cycle().take(2048).collect(), seed]).collect()
}
