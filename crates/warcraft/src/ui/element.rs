//! A frame with its inheritance worked out, and the properties that we draw by.

use crate::world::dressing::short;
use glam::Vec2;
use scene::Rgb;
use warcraft_files::fdf::Property;

const USUAL_FONT_SIZE: f32 = 0.011;
/// Larger numbers are far off the screen, and could overflow along a chain of anchors.
const LARGEST_NUMBER: f32 = 16.0;

/// Points of a frame, from its left and bottom at 0 to its right and top at 1.
pub const TOP_LEFT: Vec2 = Vec2::new(0.0, 1.0);
pub const CENTER: Vec2 = Vec2::splat(0.5);

#[derive(Clone, Default)]
pub struct Element {
    pub name: String,
    pub kind: Kind,
    pub style: Style,
    pub children: Vec<Element>,
}

impl Element {
    /// Itself and all that is inside it.
    pub fn count(&self) -> usize {
        1 + self.children.iter().map(Element::count).sum::<usize>()
    }

    pub fn contains(&self, name: &str) -> bool {
        self.name == name || self.children.iter().any(|child| child.contains(name))
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// Draws nothing itself.
    #[default]
    Group,
    Plate,
    Text,
    TextArea,
    Button,
    /// These four are drawn only where a script has made them.
    CheckBox,
    EditBox,
    Slider,
    Bar,
}

impl Kind {
    pub fn named(name: &str) -> Kind {
        match name {
            "BACKDROP" | "TEXTURE" => Kind::Plate,
            "TEXT" | "STRING" | "TIMERTEXT" => Kind::Text,
            "TEXTAREA" => Kind::TextArea,
            _ if name.ends_with("BUTTON") => Kind::Button,
            _ if name.ends_with("CHECKBOX") => Kind::CheckBox,
            _ if name.ends_with("EDITBOX") => Kind::EditBox,
            _ if name.ends_with("STATUSBAR") => Kind::Bar,
            "SLIDER" | "SCROLLBAR" => Kind::Slider,
            _ => Kind::Group,
        }
    }
}

#[derive(Clone)]
pub struct Anchor {
    pub own: Vec2,
    /// The parent, if absent.
    pub target: Option<String>,
    pub theirs: Vec2,
    pub offset: Vec2,
}

#[derive(Clone, Default)]
pub struct Style {
    pub size: [Option<f32>; 2],
    pub anchors: Vec<Anchor>,
    pub fills_parent: bool,
    /// Whether art names are keys of the skin.
    pub decorated: bool,
    pub background: Option<String>,
    /// Whether its background is a part of a picture or a pattern of it, and not the whole.
    pub pieced: bool,
    pub edge: Option<String>,
    pub text: Option<String>,
    pub font_size: Option<f32>,
    pub color: Option<Rgb>,
    pub align: [Option<f32>; 2],
    pub label_offset: Vec2,
    /// The children that are a button's plate and its label.
    pub backdrop_child: Option<String>,
    pub label_child: Option<String>,
    /// A button's plates for when it is pushed, disabled, or both.
    pub dormant_children: [Option<String>; 3],
    /// A dialog's buttons that accept and that cancel.
    pub answer_children: [Option<String>; 2],
    /// Of a slider.
    pub range: [Option<f32>; 2],
    pub initial_value: Option<f32>,
    pub step: Option<f32>,
}

impl Style {
    pub fn font_size(&self) -> f32 {
        self.font_size.unwrap_or(USUAL_FONT_SIZE)
    }

    /// A copy without the names of other frames.
    pub fn looks(&self) -> Style {
        let path = |path: &Option<String>| path.as_deref().map(|path| short(path).into());
        Style {
            anchors: Vec::new(),
            background: path(&self.background),
            edge: path(&self.edge),
            text: None,
            backdrop_child: None,
            label_child: None,
            dormant_children: Default::default(),
            answer_children: Default::default(),
            ..*self
        }
    }

    /// Passes over a property that we have no use for, or that lacks its values.
    pub fn apply(&mut self, property: &Property) -> Option<()> {
        let number = |index| Some(property.number(index)?.clamp(-LARGEST_NUMBER, LARGEST_NUMBER));
        let pair = |index| Some(Vec2::new(number(index)?, number(index + 1)?));
        let text = |index| property.text(index).map(String::from);
        let point = |index| point_named(property.text(index)?);
        match property.name.as_str() {
            "Width" => self.size[0] = number(0).filter(|&width| width > 0.0),
            "Height" => self.size[1] = number(0).filter(|&height| height > 0.0),
            "SetAllPoints" => (self.fills_parent, self.anchors) = (true, Vec::new()),
            "SetPoint" => {
                self.anchor(Anchor { own: point(0)?, target: text(1), theirs: point(2)?, offset: pair(3)? });
            }
            "Anchor" => {
                self.anchor(Anchor { own: point(0)?, target: None, theirs: point(0)?, offset: pair(1)? });
            }
            "DecorateFileNames" => self.decorated = true,
            "BackdropBackground" | "File" | "BarTexture" => self.background = text(0),
            "TexCoord" | "BackdropTileBackground" => self.pieced = true,
            "BackdropEdgeFile" => self.edge = text(0),
            "Text" => self.text = text(0),
            "Font" | "FrameFont" => self.font_size = number(1).filter(|&size| size > 0.0),
            "FontColor" => {
                self.color = Some([number(0)?, number(1)?, number(2)?].map(|it| it.clamp(0.0, 1.0)))
            }
            "FontJustificationH" => self.align[0] = justification(property.text(0)?),
            "FontJustificationV" => self.align[1] = justification(property.text(0)?),
            "FontJustificationOffset" => self.label_offset = pair(0)?,
            "ControlBackdrop" => self.backdrop_child = text(0),
            "ButtonText" => self.label_child = text(0),
            "ControlPushedBackdrop" => self.dormant_children[0] = text(0),
            "ControlDisabledBackdrop" => self.dormant_children[1] = text(0),
            "ControlDisabledPushedBackdrop" => self.dormant_children[2] = text(0),
            "DialogOkButton" => self.answer_children[0] = text(0),
            "DialogCancelButton" => self.answer_children[1] = text(0),
            "SliderMinValue" => self.range[0] = property.number(0),
            "SliderMaxValue" => self.range[1] = property.number(0),
            "SliderInitialValue" => self.initial_value = property.number(0),
            "SliderStepSize" => self.step = property.number(0),
            _ => return None,
        }
        Some(())
    }

    pub fn size_unless_given(&mut self, usual: [f32; 2]) {
        self.size = [0, 1].map(|axis| self.size[axis].or(Some(usual[axis])));
    }

    /// Puts a point of the frame on the same point of its parent, in place of all its anchors.
    pub fn pin(&mut self, point: Vec2, offset: Vec2) {
        self.anchors.clear();
        self.anchor(Anchor { own: point, target: None, theirs: point, offset });
    }

    fn anchor(&mut self, anchor: Anchor) {
        self.fills_parent = false;
        self.anchors.retain(|other| other.own != anchor.own);
        self.anchors.push(anchor);
    }
}

fn point_named(name: &str) -> Option<Vec2> {
    const POINTS: [&str; 9] =
        ["BOTTOMLEFT", "BOTTOM", "BOTTOMRIGHT", "LEFT", "CENTER", "RIGHT", "TOPLEFT", "TOP", "TOPRIGHT"];
    let index = POINTS.iter().position(|&point| point == name)?;
    Some(Vec2::new((index % 3) as f32, (index / 3) as f32) / 2.0)
}

fn justification(name: &str) -> Option<f32> {
    match name {
        "JUSTIFYLEFT" | "JUSTIFYBOTTOM" => Some(0.0),
        "JUSTIFYCENTER" | "JUSTIFYMIDDLE" => Some(0.5),
        "JUSTIFYRIGHT" | "JUSTIFYTOP" => Some(1.0),
        _ => None,
    }
}
