//! What the two XML formats share. Names match in any letter case.

use crate::Error;
use crate::rows::decode;
use roxmltree::{Document, Node, ParsingOptions};

/// Each takes about a hundred bytes once it is parsed.
pub(crate) const MOST_MARKS: usize = 8_000_000;

/// Whether a file that starts so is XML that opens one of these elements near its start.
pub(crate) fn opens_with(head: &[u8], elements: &[&str]) -> bool {
    let text = decode(&head[..head.len().min(1 << 16)]).to_ascii_lowercase();
    let is_opened = |element: &&str| text.contains(&format!("<{}", element.to_ascii_lowercase()));
    text.trim_start().starts_with('<') && elements.iter().any(is_opened)
}

pub(crate) fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|it| it.name().eq_ignore_ascii_case(name)).map(|it| it.value().trim())
}

pub(crate) struct Xml<'a> {
    pub file: &'a str,
    pub document: Document<'a>,
    /// The blank lines before the document, which XML does not allow before its declaration.
    pub skipped_lines: usize,
}

impl<'a> Xml<'a> {
    pub fn parse(file: &'a str, whole: &'a str, most_values: usize) -> Result<Xml<'a>, Error> {
        // The parser reserves room by counting these characters, before any limit of its own applies.
        if whole.matches('<').count() + whole.matches('=').count() > MOST_MARKS {
            let excess = format!("it has more than the limit of {MOST_MARKS} tags and attributes");
            return Err(Error::OverLimit { file: file.into(), excess });
        }
        let text = whole.trim_start();
        let skipped_lines = whole[..whole.len() - text.len()].matches('\n').count();
        // Each value is an element, the space before it, and perhaps a text.
        let options = ParsingOptions { nodes_limit: 3 * most_values as u32, ..ParsingOptions::default() };
        let document = Document::parse_with_options(text, options).map_err(|problem| {
            use roxmltree::Error::{NodesLimitReached, UnclosedRootNode, UnexpectedEndOfStream};
            let last_line = whole.trim_end().lines().count();
            let (line, cause) = match problem {
                NodesLimitReached => (last_line, format!("it has more than {most_values} values")),
                UnclosedRootNode | UnexpectedEndOfStream => (last_line, "the XML is cut off".into()),
                _ => (skipped_lines + problem.pos().row as usize, format!("bad XML: {problem}")),
            };
            Error::BadLine { file: file.into(), line, cause }
        })?;
        Ok(Xml { file, document, skipped_lines })
    }

    pub fn error(&self, node: Node, cause: String) -> Error {
        let line = self.skipped_lines + self.document.text_pos_at(node.range().start).row as usize;
        Error::BadLine { file: self.file.into(), line, cause }
    }
}
