//! GTA V's scenes, as PSO and as XML.

#![no_main]

#[allow(dead_code)]
#[path = "../../crates/gta-files/tests/cut_v/writer.rs"]
mod writer;

use gta_files::cut_v::Cut;
use gta_files::jenkins::exact;
use harness::seeds::{self, Seeds};
use writer::{ELEMENT, Writer, array, floats, pointer, section, words};

harness::target!(seeds, |bytes| drop(Cut::parse("a", bytes)), harness::mutate::words);

fn seeds() -> Seeds {
    let mut writer = Writer::default();
    let members = [("cHandle", 0xB, 7, 0, words([1])), ("iObjectId", 5, 0, 0, words([4]))];
    let person = writer.record("rage__cutfPedModelObject", &members);
    let members = [("iEventId", 5, 0, 0, words([43])), ("fTime", 7, 0, 0, floats([2.5]))];
    let event = writer.record("rage__cutfEvent", &members);
    let [objects, events] = [person, event].map(|block| writer.block("pointers", pointer(block, 0)));
    let item = writer.structure("Item", &[("Key", 0x1E, 0, 0, vec![0x3C, 0])]);
    writer.tail = section("STRS", b"Chef\0");
    let binary = writer.finish(&[
        (ELEMENT, 0xC, 3, 0, vec![]),
        (ELEMENT, 0xC, 0, exact("Item"), vec![]),
        ("pCutsceneEventList", 0xD, 0, 0, array(events, 1)),
        ("pCutsceneObjects", 0xD, 0, 0, array(objects, 1)),
        ("frames", 0xD, 1, 2 << 16 | 1, item.repeat(2)),
        ("pairs", 0x10, 1, 0, [vec![0; 8], array(event, 1)].concat()),
        ("cSceneName", 0xB, 1, 0, pointer(person, 0)),
        ("vOffset", 9, 0, 0, floats([1.0, 2.0, 3.0, 0.0])),
    ]);
    [vec![binary], seeds::files(&[".cut.xml"])].concat()
}
