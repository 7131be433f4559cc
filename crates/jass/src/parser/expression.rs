//! Expressions, by the strength with which their operators bind.

use super::Parser;
use crate::ast::{Expression, Form, Name};
use crate::lexer::{Keyword, Symbol, Token};
use crate::source::Checked;

/// From the loosest to the tightest. As in the game, `or` binds tighter than `and`.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Level {
    And,
    Or,
    Equality,
    Ordering,
    Sum,
    Product,
    Operand,
}

impl Level {
    fn of(token: Token) -> Option<Level> {
        use Symbol::{AtLeast, AtMost, Equal, Greater, Less, Minus, Percent, Plus, Slash, Star, Unequal};
        Some(match token {
            Token::Keyword(Keyword::And) => Level::And,
            Token::Keyword(Keyword::Or) => Level::Or,
            Token::Symbol(Equal | Unequal) => Level::Equality,
            Token::Symbol(Less | AtMost | Greater | AtLeast) => Level::Ordering,
            Token::Symbol(Plus | Minus) => Level::Sum,
            Token::Symbol(Star | Slash | Percent) => Level::Product,
            _ => return None,
        })
    }

    fn tighter(self) -> Level {
        match self {
            Level::And => Level::Or,
            Level::Or => Level::Equality,
            Level::Equality => Level::Ordering,
            Level::Ordering => Level::Sum,
            Level::Sum => Level::Product,
            Level::Product | Level::Operand => Level::Operand,
        }
    }
}

impl<'a> Parser<'a> {
    #[inline]
    pub(super) fn expression(&mut self) -> Checked<Expression<'a>> {
        let (outer, place) = (std::mem::take(&mut self.joints), self.lexer.place);
        let expression = self.nested(|parser| parser.operations(Level::And));
        if std::mem::replace(&mut self.joints, outer) == [true; 2] {
            self.mixed_logic.push(place);
        }
        expression
    }

    /// Stops at an operator that binds more loosely than `loosest`.
    fn operations(&mut self, loosest: Level) -> Checked<Expression<'a>> {
        let place = self.lexer.place;
        let mut left = if loosest <= Level::Sum && self.accept_keyword(Keyword::Not)? {
            let operand = self.nested(|parser| parser.operations(Level::Sum))?;
            Expression { place, form: Form::Not(Box::new(operand)) }
        } else {
            self.operand()?
        };
        while let Some(level) = Level::of(self.lexer.token).filter(|&level| level >= loosest) {
            left = Expression { place, form: self.run(left, level)? };
        }
        Ok(left)
    }

    /// A run of the operators of one level.
    #[inline(never)]
    fn run(&mut self, first: Expression<'a>, level: Level) -> Checked<Form<'a>> {
        if level <= Level::Or {
            self.joints[usize::from(level == Level::Or)] = true;
            let mut operands = vec![first];
            while Level::of(self.lexer.token) == Some(level) {
                self.lexer.advance()?;
                operands.push(self.operations(level.tighter())?);
            }
            return Ok(if level == Level::Or { Form::Any(operands) } else { Form::All(operands) });
        }
        let (depth, mut left, mut rest) = (self.depth, first, Vec::new());
        while let Token::Symbol(symbol) = self.lexer.token
            && Level::of(self.lexer.token) == Some(level)
        {
            self.lexer.advance()?;
            if level >= Level::Sum {
                rest.push((symbol, self.operations(level.tighter())?));
            } else {
                self.deepen()?;
                let (place, right) = (left.place, Box::new(self.operations(level.tighter())?));
                left = Expression { place, form: Form::Compare(Box::new(left), symbol, right) };
            }
        }
        self.depth = depth;
        Ok(if rest.is_empty() { left.form } else { Form::Arithmetic(Box::new(left), rest) })
    }

    #[inline]
    fn operand(&mut self) -> Checked<Expression<'a>> {
        let (token, place) = (self.lexer.token, self.lexer.place);
        let missing = || place.problem(format!("expected a value, but found {}", token.describe()));
        self.lexer.advance()?;
        let form = match token {
            Token::Integer(value) => Form::Integer(value),
            Token::Real(value) => Form::Real(value),
            Token::String(literal) => Form::String(literal),
            Token::Keyword(Keyword::True) => Form::Boolean(true),
            Token::Keyword(Keyword::False) => Form::Boolean(false),
            Token::Keyword(Keyword::Null) => Form::Null,
            Token::Keyword(Keyword::Function) => Form::Code(self.name("a function's name")?),
            Token::Symbol(Symbol::Plus) => self.nested(Self::operand)?.form,
            Token::Symbol(Symbol::Minus) => Form::Negate(Box::new(self.nested(Self::operand)?)),
            Token::Symbol(Symbol::Open) => {
                let inner = self.expression()?;
                self.expect(Token::Symbol(Symbol::Close))?;
                inner.form
            }
            Token::Name(text) => {
                let name = Name { text, place };
                if self.accept_symbol(Symbol::Open)? {
                    Form::Call(name, self.arguments()?)
                } else {
                    self.index()?.map_or(Form::Variable(name), |index| Form::Element(name, Box::new(index)))
                }
            }
            _ => return Err(missing()),
        };
        Ok(Expression { place, form })
    }

    pub(super) fn index(&mut self) -> Checked<Option<Expression<'a>>> {
        if !self.accept_symbol(Symbol::OpenIndex)? {
            return Ok(None);
        }
        let index = self.expression()?;
        self.expect(Token::Symbol(Symbol::CloseIndex))?;
        Ok(Some(index))
    }

    pub(super) fn arguments(&mut self) -> Checked<Vec<Expression<'a>>> {
        let mut arguments = Vec::new();
        let mut more = self.lexer.token != Token::Symbol(Symbol::Close);
        while more {
            arguments.push(self.expression()?);
            more = self.accept_symbol(Symbol::Comma)?;
        }
        self.expect(Token::Symbol(Symbol::Close))?;
        Ok(arguments)
    }
}
