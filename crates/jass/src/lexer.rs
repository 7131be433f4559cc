use crate::source::{Checked, Place};
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Token<'a> {
    Name(&'a [u8]),
    Integer(i32),
    Real(f32),
    /// What stands between the quotes, escapes and all.
    String(&'a [u8]),
    Keyword(Keyword),
    Symbol(Symbol),
    LineEnd,
    End,
}

macro_rules! spelled {
    ($name:ident: $($variant:ident $text:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name { $($variant),* }

        impl $name {
            fn from_bytes(bytes: &[u8]) -> Option<$name> {
                match bytes { $($text => Some($name::$variant),)* _ => None }
            }

            pub fn text(self) -> String {
                show(match self { $($name::$variant => $text),* })
            }
        }
    };
}

spelled! { Keyword:
    And b"and" Array b"array" Call b"call" Constant b"constant" Debug b"debug" Else b"else" ElseIf b"elseif"
    EndFunction b"endfunction" EndGlobals b"endglobals" EndIf b"endif" EndLoop b"endloop"
    ExitWhen b"exitwhen" Extends b"extends" False b"false" Function b"function" Globals b"globals" If b"if"
    Local b"local" Loop b"loop" Native b"native" Not b"not" Nothing b"nothing" Null b"null" Or b"or"
    Return b"return" Returns b"returns" Set b"set" Takes b"takes" Then b"then" True b"true" Type b"type"
}

spelled! { Symbol:
    Assign b"=" Comma b"," Open b"(" Close b")" OpenIndex b"[" CloseIndex b"]" Plus b"+" Minus b"-"
    Star b"*" Slash b"/" Percent b"%" Equal b"==" Unequal b"!=" Less b"<" AtMost b"<=" Greater b">"
    AtLeast b">="
}

pub(crate) fn show(name: &[u8]) -> String {
    String::from_utf8_lossy(name).into_owned()
}

impl Token<'_> {
    pub fn describe(self) -> String {
        match self {
            Token::Name(name) => format!("`{}`", show(name)),
            Token::Integer(_) | Token::Real(_) => "a number".into(),
            Token::String(_) => "a string".into(),
            Token::Keyword(keyword) => format!("`{}`", keyword.text()),
            Token::Symbol(symbol) => format!("`{}`", symbol.text()),
            Token::LineEnd => "the end of the line".into(),
            Token::End => "the end of the file".into(),
        }
    }
}

/// Most of a script is names, and a table is quicker than four ranges.
const IN_WORDS: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0u8);
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
        byte += 1;
    }
    table
};

#[derive(Clone)]
pub(crate) struct Lexer<'a> {
    text: &'a [u8],
    offset: usize,
    line: u32,
    pub token: Token<'a>,
    pub place: Place,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8]) -> Lexer<'a> {
        Lexer { text, offset: 0, line: 1, token: Token::LineEnd, place: Place::default() }
    }

    /// Reads the next token in place, which is much quicker than handing it over.
    pub fn advance(&mut self) -> Checked<()> {
        self.skip_blanks();
        let place = Place { offset: self.offset as u32, line: self.line };
        self.place = place;
        self.token = match self.rest() {
            [] => Token::End,
            [b'\n' | b'\r', ..] => {
                self.offset += line_break(self.rest());
                self.line += 1;
                Token::LineEnd
            }
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => {
                let word = self.take_while(|byte| IN_WORDS[usize::from(byte)]);
                match Keyword::from_bytes(word) {
                    Some(keyword) => self.token = Token::Keyword(keyword),
                    None => self.token = Token::Name(word),
                }
                return Ok(());
            }
            [b'0', b'x' | b'X', ..] => self.hexadecimal(2, place)?,
            [b'$', ..] => self.hexadecimal(1, place)?,
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => self.number(place)?,
            [b'"', ..] => Token::String(self.quoted(b'"', place)?),
            [b'\'', ..] => rawcode(&unescape(self.quoted(b'\'', place)?), place)?,
            rest => {
                let length = if matches!(rest, [b'=' | b'!' | b'<' | b'>', b'=', ..]) { 2 } else { 1 };
                self.offset += length;
                Token::Symbol(Symbol::from_bytes(&rest[..length]).ok_or_else(|| place.problem(stray(rest)))?)
            }
        };
        Ok(())
    }

    fn rest(&self) -> &'a [u8] {
        &self.text[self.offset..]
    }

    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let rest = self.rest();
        let length = rest.iter().position(|&byte| !wanted(byte)).unwrap_or(rest.len());
        self.offset += length;
        &rest[..length]
    }

    #[inline]
    fn skip_blanks(&mut self) {
        loop {
            match self.rest() {
                // NUL and Ctrl-Z pad the end of a file.
                [b' ' | b'\t' | 0x0C | 0x1A | 0, ..] => self.offset += 1,
                [b'/', b'/', ..] => _ = self.take_while(|byte| !matches!(byte, b'\n' | b'\r')),
                // A byte-order mark.
                [0xEF, 0xBB, 0xBF, ..] => self.offset += 3,
                _ => return,
            }
        }
    }

    fn hexadecimal(&mut self, prefix: usize, place: Place) -> Checked<Token<'a>> {
        self.offset += prefix;
        let digits = self.take_while(|byte| byte.is_ascii_hexdigit());
        integer(digits, 16).ok_or_else(|| place.problem("this hexadecimal number has no digits"))
    }

    fn number(&mut self, place: Place) -> Checked<Token<'a>> {
        let start = self.offset;
        let digits = self.take_while(|byte| byte.is_ascii_digit());
        if self.rest().starts_with(b".") {
            self.offset += 1;
            self.take_while(|byte| byte.is_ascii_digit());
            let value =
                str::from_utf8(&self.text[start..self.offset]).ok().and_then(|text| text.parse().ok());
            return value.map(Token::Real).ok_or_else(|| place.problem("this is not a number"));
        }
        integer(digits, if digits.starts_with(b"0") { 8 } else { 10 })
            .ok_or_else(|| place.problem("a number that starts with 0 is octal, and cannot hold 8 or 9"))
    }

    fn quoted(&mut self, quote: u8, place: Place) -> Checked<&'a [u8]> {
        self.offset += 1;
        let start = self.offset;
        loop {
            self.offset += match self.rest() {
                [] => return Err(place.problem("this quote is never closed")),
                [byte, ..] if *byte == quote => break,
                [b'\\', b'\\' | b'"' | b'\'', ..] => 2,
                rest @ [b'\n' | b'\r', ..] => {
                    self.line += 1;
                    line_break(rest)
                }
                _ => 1,
            };
        }
        self.offset += 1;
        Ok(&self.text[start..self.offset - 1])
    }
}

fn line_break(text: &[u8]) -> usize {
    if text.starts_with(b"\r\n") { 2 } else { 1 }
}

fn integer<'a>(digits: &[u8], radix: u32) -> Option<Token<'a>> {
    let mut value = digits.first().map(|_| 0u32)?;
    for &digit in digits {
        value = value.wrapping_mul(radix).wrapping_add(char::from(digit).to_digit(radix)?);
    }
    Some(Token::Integer(value as i32))
}

fn rawcode<'a>(bytes: &[u8], place: Place) -> Checked<Token<'a>> {
    match *bytes {
        [byte] => Ok(Token::Integer(byte.into())),
        [a, b, c, d] => Ok(Token::Integer(i32::from_be_bytes([a, b, c, d]))),
        _ => Err(place.problem(format!("a rawcode holds one byte or four, not {}", bytes.len()))),
    }
}

fn stray(rest: &[u8]) -> String {
    if matches!(rest, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) {
        return "this script is saved as UTF-16; save it as UTF-8".into();
    }
    match rest[..rest.len().min(4)].utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()) {
        Some(c) if c.is_ascii_graphic() => format!("JASS has no `{c}`"),
        Some(c) => format!("the character U+{:04X} can stand only in a string or a comment", u32::from(c)),
        None => format!("the byte 0x{:02X} can stand only in a string or a comment", rest[0]),
    }
}

/// The bytes that a literal stands for. A raw line break is one LF, however the file was saved.
pub(crate) fn unescape(mut literal: &[u8]) -> Cow<'_, [u8]> {
    if !literal.iter().any(|byte| matches!(byte, b'\\' | b'\r')) {
        return literal.into();
    }
    let mut bytes = Vec::with_capacity(literal.len());
    loop {
        let (byte, length) = match literal {
            [] => return bytes.into(),
            [b'\\', byte @ (b'\\' | b'"' | b'\''), ..] => (*byte, 2),
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b'r', ..] => (b'\r', 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', b'b', ..] => (0x08, 2),
            [b'\\', b'f', ..] => (0x0C, 2),
            [b'\r', ..] => (b'\n', line_break(literal)),
            [byte, ..] => (*byte, 1),
        };
        bytes.push(byte);
        literal = &literal[length..];
    }
}
