//! The natives of GTA IV and V, each by its name and with its effect.

mod lifecycle;
mod staging;
mod world;

use gta::rage::{Director, Value};
use gta::{Files, Game, Library};
use scene::{EventKind, Request, Time};

/// Two sections of 4 s and 6 s around (100, 200, 0), with a square of 2 m blocked to the north-east of that.
const DOCK: &str = "[CUTSCENE_HEADER]\n0 120 300\n[/CUTSCENE_HEADER]
[TEXT]\n1000 500 DOCK_1\n7000 500 DOCK_2\n[/TEXT]
[PLAYER_START]\n1 2 3\n[/PLAYER_START]
[BLOCKING_BOUNDS]\n0 0 0 2 0 0 0 2 0 2 2 0 3\n[/BLOCKING_BOUNDS]
[SECTION_START]\n[MODELS]\n0 cs_porter cs_porter_0\n[/MODELS]\n[OFFSET]\n100 200 0\n[/OFFSET]
[DURATION]\n4000\n[/DURATION]\n[AUDIO]\ndock_a\n[/AUDIO]\n[ANIM]\ndock_0\n[/ANIM]\n[SECTION_END]
[SECTION_START]\n[MODELS]\n0 cs_porter cs_porter_1\n[/MODELS]\n[OFFSET]\n100 200 0\n[/OFFSET]
[DURATION]\n6000\n[/DURATION]\n[AUDIO]\ndock_b\n[/AUDIO]\n[ANIM]\ndock_1\n[/ANIM]\n[SECTION_END]\n";

/// A GTA V scene of 5 s with one person, whom scripts call `Skipper`.
const FERRY: &str = r#"<rage__cutfCutsceneFile2><fTotalDuration value="5"/><pCutsceneObjects>
<Item type="rage__cutfPedModelObject"><iObjectId value="0"/><StreamingName>cs_sailor</StreamingName>
<cHandle>Skipper</cHandle></Item></pCutsceneObjects></rage__cutfCutsceneFile2>"#;

/// A clip whose mover goes from x = 0 to x = 4 in 2 s, at y = 7.
const STROLL: &str = r#"<ClipDictionary><Clips><Item><Hash>walker</Hash><Name>pack:/walker.clip</Name>
<Type value="Animation"/><AnimationHash>walk</AnimationHash><StartTime value="0"/><EndTime value="2"/><Rate value="1"/>
</Item></Clips><Animations><Item><Hash>walk</Hash><FrameCount value="11"/><SequenceFrameLimit value="31"/>
<Duration value="2"/><BoneIds><Item><BoneId value="0"/><Track value="5"/><Unk0 value="0"/></Item></BoneIds>
<Sequences><Item><FrameCount value="11"/><SequenceData><Item><Channels>
<Item><Type value="RawFloat"/><Values>0 0.4 0.8 1.2 1.6 2 2.4 2.8 3.2 3.6 4</Values></Item>
<Item><Type value="StaticFloat"/><Value value="7"/></Item><Item><Type value="StaticFloat"/><Value value="0"/></Item>
</Channels></Item></SequenceData></Item></Sequences></Item></Animations></ClipDictionary>"#;

/// Calls a native with arguments of any types.
macro_rules! call {
    ($director:expr, $name:literal $(, $argument:expr)*) => {
        $director.call($name, &[$(gta::rage::Value::from($argument)),*]).unwrap()
    };
}
use call;

fn director(game: Game) -> Director {
    let files = [("dock.cut", DOCK), ("ferry.cut.pso.xml", FERRY), ("stroll.ycd.xml", STROLL)];
    let contents = files.map(|(name, text)| (name.to_owned(), text.as_bytes().to_vec()));
    Director::new(Library::new(Files::from_memory(game, contents.into()), None).unwrap())
}

/// `dock`, started 50 s into the host's time and played for so many more.
fn playing(seconds: f64) -> Director {
    let mut director = director(Game::Iv);
    director.advance(Time::from_seconds(50.0));
    call!(director, "START_CUTSCENE_NOW", "Dock");
    director.advance(Time::from_seconds(50.0 + seconds));
    director
}

fn is(director: &mut Director, native: &str) -> bool {
    director.call(native, &[]).unwrap() == Value::Bool(true)
}

fn requests(director: &mut Director) -> Vec<Request> {
    let kinds = director.take_events().into_iter().map(|event| event.kind);
    kinds.filter_map(|kind| if let EventKind::Host(request) = kind { Some(request) } else { None }).collect()
}
