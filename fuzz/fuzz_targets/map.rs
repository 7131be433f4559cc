//! A map in a campaign, read whole and then asked for stock values: profiles, metadata and sound labels.

#![no_main]

use harness::seeds::{self, Seeds};
use warcraft_files::{Campaign, Id, Map, ObjectData, Package, SoundLabels};

harness::target!(seeds, run, harness::mutate::words);

/// The input's parts, in order, each with its seed. A table has `|` between its cells.
const MEMBERS: [(&str, &str); 13] = [
    (r"Units\UnitData.slk", "unitID|name|HP|spd|file\nhfoo|footman|420|-|a.mdl\nHpal|paladin|TRUE|3e2|_"),
    (
        r"Units\UnitMetaData.slk",
        "ID|field|index|repeat|data\nuhpm|HP|-1|0|0\nutip|Tip|1|2|0\nuxyz|Data|0|4|1",
    ),
    (r"Units\AbilityData.slk", "alias|code|Rng1|Rng02|levels\nAHbz|AHbz|800|900|3"),
    (
        r"UI\SoundInfo\UISounds.slk",
        "SoundName|FileNames|DirectoryBase|Volume|Pitch\nHorn|a.wav,b.wav|S\\|127|1",
    ),
    (r"Units\HumanUnitFunc.txt", "[hfoo]\nName=WESTRING_A,\"b, c\"\nTip:sd=a,b // c\n[hpal]\nArt:hd=a.blp\n"),
    (r"UI\WorldEditStrings.txt", "WESTRING_A=WESTRING_B\nWESTRING_B=\"Footman\"\n"),
    (
        r"UI\FrameDef\UI\ConsoleUI.fdf",
        "IncludeFile \"UI\\FrameDef\\UI\\ConsoleUI.fdf\",\nStringList { A \"a\", }\n",
    ),
    ("war3map.wts", "STRING 1\n{\nOne\n}\n"),
    ("war3mapMisc.txt", "[Misc]\nDayLength=480,2\n"),
    ("war3map.w3u", ""),
    ("war3map.w3a", ""),
    ("war3map.w3i", ""),
    ("war3campaign.w3f", ""),
];

fn run(bytes: &[u8]) {
    let files =
        MEMBERS.iter().zip(harness::parts(bytes)).map(|((name, _), it)| (name.to_string(), it.to_vec()));
    let package = Package::from_files("a", files.chain([("war3map.j".into(), b"//".into())]).collect());
    _ = Campaign::read(&package);
    let map = Map::read(&package).unwrap();
    [&map.unit_types, &map.ability_types].into_iter().for_each(ask);
    _ = (map.player_count(), map.misc.real("DayLength"), map.interface.string("A"));
    _ = SoundLabels::read(&map.files).get("horn");
}

fn ask(types: &ObjectData) {
    for object in types.ids().take(4) {
        for field in [b"uhpm", b"unam", b"utip", b"uico", b"uxyz", b"aran"].map(Id::new) {
            _ = (types.text(object, field), types.integer(object, field), types.real_at(object, field, 2));
        }
    }
}

fn seeds() -> Seeds {
    let own = MEMBERS.map(|(name, text)| if name.ends_with(".slk") { table(text) } else { text.into() });
    let real = [".w3u", ".w3a", ".w3i", ".w3f"].map(|kind| seeds::members(&[kind]));
    let seed = |index: usize| {
        let binary = real.iter().map(|members| members.get(index).cloned().unwrap_or_default());
        harness::joined(&Vec::from_iter(own[..9].iter().cloned().chain(binary)))
    };
    [0, 1, 2, usize::MAX].map(seed).into()
}

fn table(text: &str) -> Vec<u8> {
    let cells =
        text.lines().zip(1..).flat_map(|(row, y)| row.split('|').zip(1..).map(move |(it, x)| (x, y, it)));
    let records: String = cells.map(|(x, y, cell)| format!("C;X{x};Y{y};K\"{cell}\"\n")).collect();
    format!("ID;PWXL\n{records}E\n").into()
}
