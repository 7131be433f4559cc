//! The `.cut.pso.xml` form, which has no schema: a value's shape says what it is.

use super::value::{DEEPEST, MOST_VALUES};
use super::{Name, Place, ROOT, Record, Value, names};
use crate::reader::finite;
use crate::rows::decode;
use crate::xml::{Xml, attribute, opens_with};
use crate::{Error, jenkins};
use roxmltree::Node;
use std::sync::Arc;

/// Lists that are written as numbers in a row, which otherwise could be a name.
const TIME_LISTS: [&str; 2] = ["cameraCutList", "sectionSplitList"];
const OTHER_LISTS: [&str; 6] =
    ["iCutsceneFlags", "iObjectIdList", "iEventArgsIndexList", "pExtraBoneIds", "frames", "vCorners"];

pub(super) fn recognises(head: &[u8]) -> bool {
    opens_with(head, &[ROOT, &Name::hashed(jenkins::exact(ROOT)).to_string()])
}

pub(super) fn read(file: &str, bytes: &[u8]) -> Result<Record, Error> {
    let text = decode(bytes);
    let xml = Xml::parse(file, &text, MOST_VALUES)?;
    if let Some(node) = xml.document.descendants().find(|node| node.ancestors().nth(DEEPEST).is_some()) {
        return Err(xml.error(node, format!("its elements nest more than {DEEPEST} deep")));
    }
    let breaks = xml.document.input_text().match_indices('\n').map(|(at, _)| at).collect();
    let (tree, root) = (Tree { xml: &xml, breaks }, xml.document.root_element());
    Ok(Record { kind: Some(identifier(root.tag_name().name())), ..tree.record(root)? })
}

/// An exporter may lack a name that is known here.
fn identifier(name: &str) -> Arc<str> {
    jenkins::spelled(name).and_then(names::known).unwrap_or(name).into()
}

fn number(text: &str) -> Option<Value> {
    let hexadecimal = text.strip_prefix("0x").or(text.strip_prefix("0X"));
    let integer = hexadecimal.map_or_else(|| text.parse(), |digits| i64::from_str_radix(digits, 16));
    integer.map(Value::Integer).ok().or_else(|| text.parse().ok().map(Value::real))
}

struct Tree<'a> {
    xml: &'a Xml<'a>,
    /// Where each line ends, since counting them anew for every record would be quadratic.
    breaks: Vec<usize>,
}

impl Tree<'_> {
    fn place(&self, node: Node) -> Place {
        Place::Line(self.xml.skipped_lines + 1 + self.breaks.partition_point(|&end| end < node.range().start))
    }

    fn no_number(&self, node: Node, text: &str) -> Error {
        self.xml.error(node, format!("{text:?} in {} is not a number", node.tag_name().name()))
    }

    fn record(&self, node: Node) -> Result<Record, Error> {
        let children = node.children().filter(Node::is_element);
        let fields = children.map(|child| Ok((identifier(child.tag_name().name()), self.value(child)?)));
        Ok(Record {
            kind: attribute(node, "type").map(identifier),
            fields: fields.collect::<Result<_, Error>>()?,
            place: self.place(node),
        })
    }

    fn value(&self, node: Node) -> Result<Value, Error> {
        let children = || node.children().filter(Node::is_element);
        let is_typed = attribute(node, "type").is_some_and(|kind| !kind.eq_ignore_ascii_case("null"));
        if let Some(text) = attribute(node, "value") {
            let truth = text.to_ascii_lowercase().parse().ok().map(Value::Bool);
            truth.or_else(|| number(text)).map_or_else(|| self.word(node, text), Ok)
        } else if attribute(node, "x").is_some() {
            let texts = ["x", "y", "z", "w"].into_iter().map_while(|axis| attribute(node, axis));
            let numbers = texts.map(|text| text.parse().map(finite).map_err(|_| self.no_number(node, text)));
            numbers.collect::<Result<_, _>>().map(Value::Vector)
        } else if children().next().is_none() && !is_typed {
            self.text(node)
        } else if !is_typed && children().all(|child| child.tag_name().name().eq_ignore_ascii_case("item")) {
            children().map(|child| self.value(child)).collect::<Result<_, _>>().map(Value::List)
        } else {
            self.record(node).map(Value::Record)
        }
    }

    /// A `value` that is no number. It is a mistyped one if it starts as one.
    fn word(&self, node: Node, text: &str) -> Result<Value, Error> {
        if text.starts_with(|first: char| first.is_ascii_digit() || first == '-') {
            return Err(self.no_number(node, text));
        }
        Ok(Value::Name(Name::new(text)))
    }

    fn text(&self, node: Node) -> Result<Value, Error> {
        let text: String = node.children().filter(Node::is_text).filter_map(|child| child.text()).collect();
        let name = identifier(node.tag_name().name());
        let is_among = |names: &[&str]| names.iter().any(|it| it.eq_ignore_ascii_case(&name));
        let is_array = attribute(node, "content").is_some_and(|content| content.ends_with("_array"));
        let has_times = is_among(&TIME_LISTS);
        if !(has_times || is_array || is_among(&OTHER_LISTS)) {
            return Ok(if text.trim().is_empty() {
                Value::Null
            } else {
                Value::Name(Name::new(text.trim()))
            });
        }
        // Within a time, a comma could as well be a decimal one.
        let words = text.split(|letter: char| letter.is_whitespace() || (letter == ',' && !has_times));
        let words = words.map(|word| word.trim_end_matches(',')).filter(|word| !word.is_empty());
        let numbers = words.map(|word| number(word).ok_or_else(|| self.no_number(node, word)));
        numbers.collect::<Result<_, _>>().map(Value::List)
    }
}
