//! The grammar of FDF.

use super::tokens::{Token, Tokens};
use super::{Fdf, Frame, Property, Value};
use crate::Error;

const DEEPEST_NESTING: usize = 32;

pub fn parse(file: &str, text: &str) -> Result<Fdf, Error> {
    let tokens = &mut Tokens::new(file, text)?;
    let mut fdf = Fdf::default();
    loop {
        match tokens.ahead {
            Token::End => return Ok(fdf),
            Token::Word("IncludeFile") => {
                tokens.take()?;
                fdf.includes.push(quoted(tokens, "a path")?);
            }
            Token::Word("StringList") => string_list(tokens, &mut fdf)?,
            Token::Word(word) if opens_frame(word) => fdf.frames.push(frame(tokens, word, 1)?),
            _ => return Err(expected(tokens, "a frame, IncludeFile or StringList")),
        }
    }
}

fn opens_frame(word: &str) -> bool {
    matches!(word, "Frame" | "String" | "Texture" | "Layer")
}

fn string_list(tokens: &mut Tokens, fdf: &mut Fdf) -> Result<(), Error> {
    tokens.take()?;
    require(tokens, Token::Open, "{")?;
    while let Token::Word(key) = tokens.ahead {
        tokens.take()?;
        fdf.strings.insert(key.into(), quoted(tokens, "a text")?);
    }
    require(tokens, Token::Close, "a key or }")
}

fn frame(tokens: &mut Tokens, keyword: &str, depth: usize) -> Result<Frame, Error> {
    if depth > DEEPEST_NESTING {
        return Err(tokens.error(format!("frames are nested more than {DEEPEST_NESTING} deep")));
    }
    let mut block = Frame { line: tokens.line, ..Frame::default() };
    tokens.take()?;
    block.kind = if keyword == "Frame" { quoted(tokens, "a frame's type")? } else { keyword.into() };
    block.kind.make_ascii_uppercase();
    if let Token::Quoted(_) = tokens.ahead {
        block.name = quoted(tokens, "a name")?;
    }
    if accept(tokens, Token::Word("INHERITS"))? {
        block.with_children = accept(tokens, Token::Word("WITHCHILDREN"))?;
        block.inherits = Some(quoted(tokens, "a template's name")?);
    }
    require(tokens, Token::Open, "{")?;
    while let Token::Word(word) = tokens.ahead {
        if opens_frame(word) {
            block.children.push(frame(tokens, word, depth + 1)?);
        } else {
            block.properties.push(property(tokens, word)?);
        }
    }
    require(tokens, Token::Close, "a property, a frame or }")?;
    Ok(block)
}

/// Commas both part values and end properties, so case decides: a word in capitals is a value.
fn property(tokens: &mut Tokens, name: &str) -> Result<Property, Error> {
    let mut values = Vec::new();
    loop {
        tokens.take()?;
        values.push(match tokens.ahead {
            Token::Number(number) => Value::Number(number),
            Token::Quoted(text) => Value::Text(text.into()),
            Token::Word(word) if !word.contains(char::is_lowercase) => Value::Text(word.into()),
            _ => return Ok(Property { name: name.into(), values }),
        });
    }
}

fn quoted(tokens: &mut Tokens, what: &str) -> Result<String, Error> {
    let Token::Quoted(text) = tokens.ahead else {
        return Err(expected(tokens, &format!("{what} in quotes")));
    };
    tokens.take()?;
    Ok(text.into())
}

fn accept(tokens: &mut Tokens, token: Token) -> Result<bool, Error> {
    if tokens.ahead == token { tokens.take().map(|_| true) } else { Ok(false) }
}

fn require(tokens: &mut Tokens, token: Token, what: &str) -> Result<(), Error> {
    if accept(tokens, token)? { Ok(()) } else { Err(expected(tokens, what)) }
}

fn expected(tokens: &Tokens, what: &str) -> Error {
    let found = match tokens.ahead {
        Token::Word(word) => format!("{word:.40}"),
        Token::Quoted(text) => format!("\"{text:.40}\""),
        Token::Number(number) => number.to_string(),
        Token::Open => "{".into(),
        Token::Close => "}".into(),
        Token::End => "the end of the file".into(),
    };
    tokens.error(format!("expected {what}, and found {found}"))
}
