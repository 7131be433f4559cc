//! SLK tables, frame definitions, skins, constants and trigger strings.

#![no_main]

use harness::seeds::{self, Seeds};
use warcraft_files::fdf::{Fdf, Skins};
use warcraft_files::{Misc, Slk, Strings};

harness::target!(seeds, run, harness::mutate::words);

fn run(bytes: &[u8]) {
    _ = Slk::parse("a", bytes).map(|table| table.cell(0, "name").is_some());
    _ = Fdf::parse("a", bytes);
    _ = Skins::parse(bytes);
    _ = Misc::parse(bytes).real("DayLength");
    _ = Strings::parse("a", bytes).map(|strings| strings.resolve("TRIGSTR_001").len());
}

fn seeds() -> Seeds {
    let table = b"ID;PWXL\nC;X1;Y1;K\"name\"\nF;Y2\nC;K\"a;;b\";X1\nC;X2;K7\nE\n".to_vec();
    let real = seeds::members(&[".slk", ".fdf", ".wts", "misc.txt", "skin.txt"]);
    seeds::heads([vec![table], seeds::files(&[".fdf", "skins.txt"]), real].concat(), 2048)
}
