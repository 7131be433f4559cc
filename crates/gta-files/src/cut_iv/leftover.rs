//! Where a scene ends. The game's own files fill their last sector with whatever was in memory: often an
//! earlier stretch of the same file, which starts anywhere and may hold whole sections.

use super::Part;
use super::tokens::{END, HEADER, START, Token, belongs_in_a_section, shape};
use crate::img::SECTOR;
use crate::rows::is_comment;
use std::collections::HashSet;

pub struct Judge<'a> {
    tokens: &'a [Token<'a>],
    /// Whether the file is a whole number of sectors.
    is_padded: bool,
    /// The `ANIM` of each section so far, in lower case.
    played: HashSet<String>,
    /// All before this has been found to belong to the scene.
    cleared: usize,
}

impl<'a> Judge<'a> {
    pub fn new(tokens: &'a [Token<'a>], file_size: usize) -> Judge<'a> {
        Judge { tokens, is_padded: file_size.is_multiple_of(SECTOR), played: HashSet::new(), cleared: 0 }
    }

    pub fn note_played(&mut self, anim: &str) {
        self.played.insert(anim.to_ascii_lowercase());
    }

    /// Whether the leftovers start at a token that follows one of the part's sections, and stands in no block.
    pub fn ends_at(&mut self, at: usize, part: &Part) -> bool {
        let owed = part.announced_sections().map(|count| count.saturating_sub(part.sections.len()));
        let is_whole = owed == Some(0);
        match &self.tokens[at] {
            _ if at < self.cleared => false,
            Token::Row(text) if is_comment(text) => false,
            Token::Open(tag) if tag != END => {
                if owed.unwrap_or(0) == 0 && self.is_padded && self.is_echo(at) {
                    true
                } else if tag == START {
                    is_whole && !self.is_new_section(at + 1)
                } else if belongs_in_a_section(tag) {
                    is_whole || !self.is_new_section(at)
                } else {
                    shape(tag).is_none() && self.find(at + 1, |it| !matches!(it, Token::Row(_))).is_none()
                }
            }
            _ => !self.resumes_after(at, is_whole),
        }
    }

    /// Whether stray text is an author's slip: it is readable, and what follows is in order and new.
    fn resumes_after(&mut self, at: usize, is_whole: bool) -> bool {
        let is_binary = |letter: char| letter == char::REPLACEMENT_CHARACTER || letter < '\t';
        let opens = |token: &Token| matches!(token, Token::Open(tag) if tag != END);
        let Some(next) = self.find(at, opens) else { return false };
        let stray = &self.tokens[at..next];
        let is_readable = !stray.iter().any(|it| matches!(it, Token::Row(text) if text.contains(is_binary)));
        let is_in_order = !matches!(&self.tokens[next], Token::Open(tag) if belongs_in_a_section(tag));
        let start = self.find(next, |token| token.opens(START));
        let is_new = match start {
            Some(start) => {
                let has_header = self.tokens[next..start].iter().any(|token| token.opens(HEADER));
                (has_header || !is_whole) && self.is_new_section(start + 1)
            }
            None => self.find(next, |token| token.opens(END)).is_none() && !self.is_echo(next),
        };
        self.cleared = start.unwrap_or(self.tokens.len());
        is_readable && is_in_order && is_new
    }

    fn find(&self, from: usize, test: impl Fn(&Token) -> bool) -> Option<usize> {
        self.tokens[from..].iter().position(test).map(|index| from + index)
    }

    /// Whether the section with this first token plays a `.wad` that none has played, or names none but is whole.
    fn is_new_section(&self, first: usize) -> bool {
        let end = self.find(first, |token| [END, START, HEADER].iter().any(|tag| token.opens(tag)));
        let body = &self.tokens[first..end.unwrap_or(self.tokens.len())];
        match body.array_windows().find(|[tag, _, _]| tag.opens("ANIM")) {
            Some([_, Token::Row(anim), _]) => !self.played.contains(&anim.to_ascii_lowercase()),
            _ => end.is_some() && body.iter().any(|token| token.opens("DURATION")),
        }
    }

    /// Whether the rest fits a sector and repeats an earlier stretch. Its last row may be cut short.
    fn is_echo(&self, at: usize) -> bool {
        let rest = &self.tokens[at..(at + 1).max(self.tokens.len() - 1)];
        let length = |token: &Token| match token {
            Token::Open(tag) | Token::Close(tag) => tag.len(),
            Token::Row(text) => text.len(),
        };
        rest.len() < SECTOR
            && rest.iter().map(length).sum::<usize>() < SECTOR
            && self.tokens[at.saturating_sub(SECTOR)..at].windows(rest.len()).any(|earlier| earlier == rest)
    }

    /// Whether a block from here on starts with a whole row that stands nowhere before.
    pub fn has_new_rows(&self, at: usize) -> bool {
        let (scene, rest) = self.tokens.split_at(at);
        let known: HashSet<_> = scene.iter().collect();
        rest.array_windows().any(|[tag, row, _]| {
            matches!((tag, row), (Token::Open(tag), Token::Row(_)) if shape(tag).is_some())
                && !known.contains(row)
        })
    }
}
