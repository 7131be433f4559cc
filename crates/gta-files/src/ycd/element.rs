//! XML elements and their values, read so that errors give a line.

use crate::Error;
use crate::reader::finite;
use crate::xml::{Xml, attribute};
use roxmltree::Node;
use std::str::FromStr;

/// Names match in any letter case.
#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    pub xml: &'a Xml<'a>,
    pub node: Node<'a, 'a>,
}

impl<'a> Element<'a> {
    pub fn is(self, name: &str) -> bool {
        self.node.tag_name().name().eq_ignore_ascii_case(name)
    }

    pub fn error(self, cause: &str) -> Error {
        self.xml.error(self.node, format!("<{}> {cause}", self.node.tag_name().name()))
    }

    fn children(self) -> impl Iterator<Item = Element<'a>> {
        self.node.children().filter(Node::is_element).map(move |node| Element { node, ..self })
    }

    pub fn child_if_any(self, name: &str) -> Option<Element<'a>> {
        self.children().find(|child| child.is(name))
    }

    pub fn child(self, name: &str) -> Result<Element<'a>, Error> {
        self.child_if_any(name).ok_or_else(|| self.error(&format!("has no <{name}>")))
    }

    /// Tools leave out a list that is empty.
    pub fn items(self, list: &str) -> impl Iterator<Item = Element<'a>> {
        self.child_if_any(list).into_iter().flat_map(Element::children)
    }

    pub fn text_of(self, child: &str) -> &'a str {
        self.child_if_any(child).and_then(|child| child.texts().next()).unwrap_or_default().trim()
    }

    /// The pieces of text between any comments.
    fn texts(self) -> impl Iterator<Item = &'a str> {
        self.node.children().filter(Node::is_text).filter_map(|node| node.text())
    }

    pub fn words(self) -> impl Iterator<Item = &'a str> {
        self.texts().flat_map(str::split_whitespace)
    }

    pub fn attribute(self, name: &str) -> Result<&'a str, Error> {
        attribute(self.node, name).ok_or_else(|| self.error(&format!("has no {name}=\"…\"")))
    }

    pub fn whole<T: FromStr>(self) -> Result<T, Error> {
        let word = self.attribute("value")?;
        word.parse()
            .map_err(|_| self.error(&format!("has {word:?}, which is not a whole number in its range")))
    }

    pub fn float(self, attribute: &str) -> Result<f32, Error> {
        self.number(self.attribute(attribute)?)
    }

    pub fn floats(self) -> Result<Vec<f32>, Error> {
        self.words().map(|word| self.number(word)).collect()
    }

    /// One that is not finite reads as zero, as in the binary form.
    fn number(self, word: &str) -> Result<f32, Error> {
        word.parse().map(finite).map_err(|_| self.error(&format!("has {word:?}, which is not a number")))
    }
}
