//! FDF text as tokens. Commas are left out, since the files use them at whim.

use crate::Error;
use crate::reader::finite;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Word(&'a str),
    Quoted(&'a str),
    Number(f32),
    Open,
    Close,
    End,
}

pub struct Tokens<'a> {
    file: &'a str,
    rest: &'a str,
    rest_line: usize,
    /// The token that `take` gives next.
    pub ahead: Token<'a>,
    /// Where that begins.
    pub line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(file: &'a str, text: &'a str) -> Result<Tokens<'a>, Error> {
        let mut tokens = Tokens { file, rest: text, rest_line: 1, ahead: Token::End, line: 1 };
        tokens.take()?;
        Ok(tokens)
    }

    pub fn take(&mut self) -> Result<Token<'a>, Error> {
        let next = self.scan()?;
        Ok(std::mem::replace(&mut self.ahead, next))
    }

    pub fn error(&self, cause: impl Into<String>) -> Error {
        Error::Syntax { file: self.file.into(), line: self.line, cause: cause.into() }
    }

    fn scan(&mut self) -> Result<Token<'a>, Error> {
        self.skip_blanks()?;
        let (token, length) = match self.rest.as_bytes().first() {
            None => (Token::End, 0),
            Some(b'{') => (Token::Open, 1),
            Some(b'}') => (Token::Close, 1),
            Some(b'"') => {
                let (text, _) =
                    self.rest[1..].split_once('"').ok_or_else(|| self.error("a string is never closed"))?;
                (Token::Quoted(text), text.len() + 2)
            }
            Some(_) => {
                let in_word = |letter: char| letter.is_alphanumeric() || "_.+-".contains(letter);
                let word = self.rest.split(|letter| !in_word(letter)).next().unwrap_or_default();
                (self.bare(word)?, word.len())
            }
        };
        self.pass(length);
        Ok(token)
    }

    fn bare(&self, word: &'a str) -> Result<Token<'a>, Error> {
        if word.is_empty() {
            let stray = self.rest.chars().next().unwrap_or_default();
            return Err(self.error(format!("{stray:?} is out of place")));
        }
        let is_numeric = word.starts_with(|first: char| first.is_ascii_digit() || ".+-".contains(first));
        Ok(match word.trim_end_matches(['f', 'F']).parse::<f32>() {
            Ok(number) if is_numeric => Token::Number(finite(number)),
            _ => Token::Word(word),
        })
    }

    fn skip_blanks(&mut self) -> Result<(), Error> {
        loop {
            let is_blank = |letter: char| letter.is_whitespace() || letter == ',';
            self.pass(self.rest.len() - self.rest.trim_start_matches(is_blank).len());
            self.line = self.rest_line;
            if self.rest.starts_with("//") {
                self.pass(self.rest.find('\n').unwrap_or(self.rest.len()));
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                let length = comment.find("*/").ok_or_else(|| self.error("a comment is never closed"))?;
                self.pass(length + "/**/".len());
            } else {
                return Ok(());
            }
        }
    }

    fn pass(&mut self, length: usize) {
        let (passed, rest) = self.rest.split_at(length);
        self.rest_line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
    }
}
