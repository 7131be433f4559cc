//! A `.cut.pso.xml` and its `.ycd.xml` files, put together from pieces of text.

use gta::rage::{self, Staging};
use gta::{Files, Game, Library};
use gta_files::Error;
use scene::Timeline;

pub const CAMERA_POSITION: u8 = 7;
pub const MOVER_POSITION: u8 = 5;

/// The scene `test`, of six seconds.
#[derive(Default)]
pub struct Fixture {
    fields: String,
    objects: String,
    events: String,
    arguments: Vec<String>,
    files: Vec<(String, Vec<u8>)>,
    pub staging: Staging,
}

/// `a=1 b=2,3,4 c:text` as elements: a number, a vector and a string.
pub fn elements(fields: &str) -> String {
    let element = |field: &str| match (field.split_once('='), field.split_once(':')) {
        (Some((name, value)), _) if value.contains(',') => {
            let axes = ["x", "y", "z", "w"].iter().zip(value.split(','));
            format!(
                "<{name} {}/>",
                axes.map(|(axis, value)| format!(r#"{axis}="{value}" "#)).collect::<String>()
            )
        }
        (Some((name, value)), _) => format!(r#"<{name} value="{value}"/>"#),
        (_, Some((name, text))) => format!("<{name}>{}</{name}>", text.replace(';', " ")),
        _ => field.into(),
    };
    fields.split_whitespace().map(element).collect()
}

impl Fixture {
    pub fn new(fields: &str) -> Fixture {
        Fixture { fields: elements(fields), ..Fixture::default() }
    }

    pub fn object(mut self, id: i32, kind: &str, fields: &str) -> Fixture {
        let fields = elements(&format!("iObjectId={id} {fields}"));
        self.objects += &format!("<Item type=\"rage__cutf{kind}Object\">{fields}</Item>\n");
        self
    }

    pub fn event(mut self, time: f32, id: i32, object: i32, arguments: &str) -> Fixture {
        let index = self.arguments.len();
        let fields =
            elements(&format!("fTime={time} iEventId={id} iEventArgsIndex={index} iObjectId={object}"));
        self.events += &format!("<Item type=\"rage__cutfObjectIdEvent\">{fields}</Item>\n");
        self.arguments.push(format!("<Item type=\"rage__cutfEventArgs\">{}</Item>\n", elements(arguments)));
        self
    }

    pub fn file(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Fixture {
        self.files.push((name.into(), bytes.into()));
        self
    }

    /// Each clip is a name, a kind of track, and a value that stays but for its X, which rises by one a second.
    pub fn section(self, index: usize, seconds: f32, clips: &[(&str, u8, [f32; 3])]) -> Fixture {
        let (mut listed, mut animations) = (String::new(), String::new());
        for (name, track, [x, y, z]) in clips {
            listed += &elements(&format!(
                "<Item> Hash:{name}-{index} Name:{name}-{index}.clip Type=Animation AnimationHash:{name} \
                 StartTime=0 EndTime={seconds} Rate=1 </Item>"
            ));
            animations += &elements(&format!(
                "<Item> Hash:{name} FrameCount=2 SequenceFrameLimit=31 Duration={seconds} \
                 <BoneIds><Item> BoneId=0 Track={track} Unk0=0 </Item></BoneIds> \
                 <Sequences><Item> FrameCount=2 <SequenceData><Item><Channels> \
                 <Item> Type=RawFloat Values:{x};{} </Item> \
                 <Item> Type=StaticFloat Value={y} </Item> <Item> Type=StaticFloat Value={z} </Item> \
                 </Channels></Item></SequenceData></Item></Sequences></Item>",
                x + seconds
            ));
        }
        let text = format!(
            "<ClipDictionary><Clips>{listed}</Clips><Animations>{animations}</Animations></ClipDictionary>"
        );
        self.file(&format!("test-{index}.ycd.xml"), text)
    }

    pub fn try_to_play(&self) -> Result<Timeline, Error> {
        let Fixture { fields, objects, events, arguments, .. } = self;
        let cut = format!(
            "<rage__cutfCutsceneFile2>{fields}<fTotalDuration value=\"6\"/>\n\
             <pCutsceneObjects>{objects}</pCutsceneObjects><pCutsceneEventList>{events}</pCutsceneEventList>\
             <pCutsceneEventArgsList>{}</pCutsceneEventArgsList></rage__cutfCutsceneFile2>",
            arguments.concat()
        );
        let files = self.files.iter().cloned().chain([("Test.cut.pso.xml".into(), cut.into())]);
        let library = Library::new(Files::from_memory(Game::V, files.collect()), None).unwrap();
        rage::timeline(&library, "test", &self.staging)
    }

    pub fn play(&self) -> Timeline {
        self.try_to_play().unwrap()
    }
}
