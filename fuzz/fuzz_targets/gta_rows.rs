//! The text files of III to San Andreas: scenes, cameras, definitions, placements, lists and time cycles.

#![no_main]

use gta_files::{Game, cut::Cut, dat::CameraFile, ide, ipl::Placements, timecyc::TimeCycle};
use harness::reread;
use harness::seeds::{self, Seeds, words};

harness::target!(seeds, run, harness::mutate::words);

fn run(bytes: &[u8]) {
    if let Ok(cut) = Cut::parse("a", bytes) {
        reread(cut.to_bytes(), Cut::parse);
    }
    if let Ok((camera, _)) = CameraFile::parse_as_written("a", bytes) {
        reread(camera.to_bytes(Game::SanAndreas), CameraFile::parse);
    }
    _ = ide::Definitions::parse("a", bytes);
    _ = ide::FileList::parse("a", bytes);
    _ = Placements::parse("a", bytes);
    _ = TimeCycle::parse("a", bytes, Game::ViceCity);
    _ = TimeCycle::parse("a", bytes, Game::SanAndreas);
}

fn seeds() -> Seeds {
    let texts = [
        "info\noffset 1 2 3\nend\npeffect\nfire,0,-1,1,root,0,0,0,0,0,1\nend\nattach\n0,1,2\nend\nremove\n1,2,3,a\nend\n",
        "1,\n0,60,60,60,\n;\n0,\n;\n1,\n0,1,2,3,1,2,3,1,2,3,\n;\n0, # none\n;\n",
        "objs\n1, a, b, 2, 50, 90, 0\nend\ntobj\n2, c, d, 80, 0, 20, 6\nend\nanim\n3, e, f, g, 70, 0\nend\ntxdp\na, b\nend\n",
        "inst\n1, a, 0, 1, 2, 3, 0, 0, 0, 1, -1\n2, b, 0, 1, 2, 3, 1, 1, 1, 0, 0, 0, 1\nend\n",
        "IDE DATA\\A.IDE\nIMG models/a.img\nEXIT\n",
    ];
    let cycle = "0\n".repeat(144) + &("1 ".repeat(35) + "\n").repeat(40);
    let placements = [&b"bnry"[..], &words(&[1, 0, 0, 0, 0, 0, 32]), &[1; 40]].concat();
    let real = seeds::files(&[".cut", ".dat"]).into_iter().filter(|seed| seed.len() < 5000);
    texts.map(Vec::from).into_iter().chain([cycle.into(), placements]).chain(real).collect()
}
