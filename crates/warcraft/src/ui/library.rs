//! The frames of a file and its includes, and inheritance among them.

use super::element::{Element, Kind};
use std::collections::BTreeMap;
use warcraft_files::fdf::{Fdf, Frame, Value};

/// Of templates and children alike.
const DEEPEST: usize = 48;
/// The [`weight`] of all that goes into one frame. Templates with children can double them at each step.
const MOST_STEPS: usize = 40_000;

/// Gives a file by its path, or says why not.
pub type LookUp<'a, 'f> = &'f dyn Fn(&str) -> Result<&'a Fdf, String>;

#[derive(Default)]
pub struct Library<'a> {
    files: Vec<&'a Fdf>,
    frames: BTreeMap<&'a str, &'a Frame>,
    /// Makes up for a missing template, by the type of the frame that names it.
    stand_in: Option<fn(&str) -> Element>,
}

impl<'a> Library<'a> {
    pub fn with_stand_ins(stand_in: fn(&str) -> Element) -> Library<'a> {
        Library { stand_in: Some(stand_in), ..Library::default() }
    }

    /// Adds a file's own frames.
    pub fn add(&mut self, file: &'a Fdf) {
        self.frames.extend(file.frames.iter().map(|frame| (frame.name.as_str(), frame)));
    }

    /// Adds a file after its includes, once. Of two frames with one name, the later counts.
    pub fn include(&mut self, path: &str, look_up: LookUp<'a, '_>) -> Result<(), String> {
        let file = look_up(path)?;
        if !self.files.iter().any(|&known| std::ptr::eq(known, file)) {
            self.files.push(file);
            file.includes.iter().try_for_each(|path| self.include(path, look_up))?;
            self.add(file);
        }
        Ok(())
    }

    /// The `StringList` entries of all its files.
    pub fn strings(&self) -> BTreeMap<String, String> {
        self.files.iter().rev().flat_map(|file| file.strings.clone()).collect()
    }

    pub fn build(&self, name: &str) -> Result<Element, String> {
        self.resolve(self.frame(name)?, &mut Vec::new(), &mut 0)
    }

    fn frame(&self, name: &str) -> Result<&'a Frame, String> {
        self.frames.get(name).copied().ok_or_else(|| format!("there is no frame {name}"))
    }

    /// `open` holds the frames that are waiting for this one.
    fn resolve(
        &self,
        frame: &'a Frame,
        open: &mut Vec<&'a Frame>,
        steps: &mut usize,
    ) -> Result<Element, String> {
        let fault = |what: &str| Err(format!("the frame {:?} on line {} {what}", frame.name, frame.line));
        *steps += weight(frame);
        if open.iter().any(|&waiting| std::ptr::eq(waiting, frame)) {
            return fault("inherits from itself");
        } else if open.len() == DEEPEST {
            return fault("lies under too many templates and parents");
        } else if *steps > MOST_STEPS {
            return fault("is part of a frame with too many parts");
        }
        open.push(frame);
        let mut element = match &frame.inherits {
            Some(template) => match (self.frame(template), self.stand_in) {
                (Err(_), Some(stand_in)) => stand_in(&frame.kind),
                (template, _) => self.resolve(template?, open, steps)?,
            },
            None => Element::default(),
        };
        if !frame.with_children {
            element.children.clear();
        }
        // Inherited children name their parent as the template did.
        let template = std::mem::replace(&mut element.name, frame.name.clone());
        retarget(&mut element.children, &template, &frame.name);
        element.kind = Kind::named(&frame.kind);
        for property in &frame.properties {
            element.style.apply(property);
        }
        for child in &frame.children {
            let child = self.resolve(child, open, steps)?;
            let inherited = |other: &&mut Element| frame.with_children && other.name == child.name;
            match element.children.iter_mut().find(inherited).filter(|_| !child.name.is_empty()) {
                Some(namesake) => *namesake = child,
                None => element.children.push(child),
            }
        }
        open.pop();
        Ok(element)
    }
}

/// The cost of copying a frame without its children.
fn weight(frame: &Frame) -> usize {
    let values = frame.properties.iter().flat_map(|property| &property.values);
    let text: usize = values.map(|value| if let Value::Text(text) = value { text.len() } else { 0 }).sum();
    10 + frame.properties.len() + (frame.name.len() + text) / 32
}

fn retarget(elements: &mut [Element], from: &str, to: &str) {
    for element in elements {
        let targets = element.style.anchors.iter_mut().filter_map(|anchor| anchor.target.as_mut());
        targets.filter(|target| *target == from).for_each(|target| *target = to.into());
        retarget(&mut element.children, from, to);
    }
}
