//! Text to [`Cut`].

use super::leftover::Judge;
use super::tokens::{END, HEADER, START, Token, belongs_in_a_section, shape, tokens};
use super::{Cut, Leftover, Line, Part, Section, UnknownRow};
use crate::Error;
use crate::rows::{LARGEST_CUT, Text, is_comment};

/// With a bad row of one of these, all that follows would play at the wrong time or place.
const VITAL: [&str; 2] = ["DURATION", "OFFSET"];

impl Cut {
    /// Whether this is a `.cut` of GTA IV, sound or not.
    pub fn recognises(head: &[u8]) -> bool {
        let text = Text::head(head);
        let tokens = tokens(&text).0;
        let mut tokens = tokens.iter().filter(|token| !matches!(token, Token::Row(text) if is_comment(text)));
        // INI files open such tags as `[AUDIO]` too, but close none.
        let is_sure = |token: &Token| {
            token.opens(HEADER)
                || token.opens(START)
                || matches!(token, Token::Close(tag) if shape(tag).is_some())
        };
        tokens.clone().take(8).any(|token| matches!(token, Token::Open(_))) && tokens.any(is_sure)
    }

    /// Reads a file, or any run of its blocks. A row that does not fit its tag is kept as an [`UnknownRow`].
    ///
    /// # Errors
    /// If it is cut off within a block, or has a bad `DURATION` or `OFFSET`.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Cut, Error> {
        let bad_line = |line, cause| Error::BadLine { file: file.into(), line, cause };
        let text = Text::read(file, bytes, LARGEST_CUT)?;
        let (tokens, lines) = tokens(&text);
        if !tokens.iter().any(|it| matches!(it, Token::Open(tag) if tag == START || shape(tag).is_some())) {
            let cause =
                "expected a tag of a GTA IV cutscene, such as [CUTSCENE_HEADER], but the file has none";
            return Err(bad_line(lines.first().copied().unwrap_or(1), cause.into()));
        }
        let mut judge = Judge::new(&tokens, bytes.len());
        let mut reader =
            Reader { part: Part { line: Line(lines[0]), ..Part::default() }, ..Reader::default() };
        let mut leftover = None;
        for (at, (token, &line)) in tokens.iter().zip(&lines).enumerate() {
            if reader.is_after_a_section() && judge.ends_at(at, &reader.part) {
                leftover = Some(Leftover { line, has_new_rows: judge.has_new_rows(at) });
                break;
            }
            reader.take(token, Line(line)).map_err(|cause| bad_line(line, cause))?;
            if let (Some(("ANIM", _)), Token::Row(anim)) = (reader.block, token) {
                judge.note_played(anim);
            }
        }
        let last_line = lines[lines.len() - 1];
        if let Some((tag, Line(line))) = reader.block {
            let cause =
                format!("the file is cut off here, in the [{tag}] of line {line}, which has no [/{tag}]");
            return Err(bad_line(last_line, cause));
        } else if leftover.is_none()
            && matches!(tokens.last(), Some(Token::Row(text)) if text.starts_with('['))
        {
            return Err(bad_line(last_line, "the file is cut off here, within a tag".into()));
        }
        reader.close_section(false);
        reader.parts.push(reader.part);
        Ok(Cut { parts: reader.parts, leftover })
    }
}

#[derive(Default)]
struct Reader<'a> {
    parts: Vec<Part>,
    part: Part,
    has_header: bool,
    section: Option<Section>,
    /// Whether the section was opened by its marker, and not by one of its tags.
    is_marked: bool,
    block: Option<(&'a str, Line)>,
    block_has_rows: bool,
}

impl<'a> Reader<'a> {
    fn is_after_a_section(&self) -> bool {
        self.block.is_none() && self.section.is_none() && !self.part.sections.is_empty()
    }

    fn take(&mut self, token: &'a Token, line: Line) -> Result<(), String> {
        match token {
            Token::Row(text) => return self.add_row(text, line),
            Token::Close(_) => self.close_block(),
            Token::Open(tag) => {
                self.close_block();
                self.open(tag, line);
            }
        }
        Ok(())
    }

    fn open(&mut self, tag: &'a str, line: Line) {
        match tag {
            END => return self.close_section(true),
            START => {
                if self.is_marked || self.section.as_ref().is_some_and(|it| it.duration_ms.is_some()) {
                    self.close_section(false);
                }
                self.is_marked = true;
            }
            HEADER => {
                if self.has_header || (self.section.is_none() && !self.part.sections.is_empty()) {
                    self.close_section(false);
                    self.parts.push(std::mem::replace(&mut self.part, Part { line, ..Part::default() }));
                }
                self.has_header = true;
            }
            _ => {}
        }
        if tag == START || belongs_in_a_section(tag) {
            self.section.get_or_insert_with(|| Section { line, ..Section::default() });
        }
        (self.block, self.block_has_rows) = (Some((tag, line)).filter(|_| tag != START), false);
    }

    fn close_block(&mut self) {
        if let Some((tag, line)) = self.block.filter(|(tag, _)| !self.block_has_rows && shape(tag).is_none())
        {
            self.keep(UnknownRow { tag: Some(tag.into()), line, ..UnknownRow::default() });
        }
        self.block = None;
    }

    fn close_section(&mut self, by_marker: bool) {
        let unclosed = std::mem::take(&mut self.is_marked) && !by_marker;
        self.part.sections.extend(self.section.take().map(|section| Section { unclosed, ..section }));
    }

    fn add_row(&mut self, text: &str, line: Line) -> Result<(), String> {
        self.block_has_rows = true;
        let tag = self.block.map(|(tag, _)| tag);
        let problem = match (tag, &mut self.section) {
            _ if is_comment(text) => None,
            (None, _) => Some("it stands in no block".into()),
            (Some(tag), _) if shape(tag).is_none() => None,
            (Some(tag), section) => {
                let added = match section {
                    Some(section) if belongs_in_a_section(tag) => section.add(tag, text, line),
                    _ => self.part.add(tag, text, line),
                };
                match added {
                    Err(problem) if !VITAL.contains(&tag) => Some(problem),
                    settled => return settled,
                }
            }
        };
        self.keep(UnknownRow { tag: tag.map(String::from), text: text.into(), problem, line });
        Ok(())
    }

    fn keep(&mut self, row: UnknownRow) {
        match &mut self.section {
            Some(section) if row.tag.as_deref() != Some(HEADER) => section.unknown.push(row),
            _ => self.part.unknown.push(row),
        }
    }
}
