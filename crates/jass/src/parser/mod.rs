mod expression;

use crate::ast::{Item, Name, Signature, Statement, Variable};
use crate::lexer::{Keyword, Lexer, Symbol, Token, show};
use crate::source::{Checked, Place};

/// Of brackets and blocks together.
const MAX_NESTING: usize = 200;
const MAX_PARAMETERS: usize = 31;
const VJASS_WORDS: [&[u8]; 7] =
    [b"library", b"library_once", b"scope", b"struct", b"module", b"private", b"public"];

/// Hands out a source's items one at a time, so that only one function's tree is ever in memory.
pub(crate) struct Parser<'a> {
    lexer: Lexer<'a>,
    depth: usize,
    /// Of the expression being read: whether it has an `and`, and an `or`, outside brackets.
    joints: [bool; 2],
    /// Where the two meet without brackets.
    pub mixed_logic: Vec<Place>,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a [u8]) -> Parser<'a> {
        Parser { lexer: Lexer::new(text), depth: 0, joints: [false; 2], mixed_logic: Vec::new() }
    }

    pub fn item(&mut self) -> Checked<Option<Item<'a>>> {
        self.end_line()?;
        self.accept_keyword(Keyword::Constant)?;
        let item = if self.lexer.token == Token::End {
            return Ok(None);
        } else if self.accept_keyword(Keyword::Type)? {
            let name = self.name("a type's name")?;
            self.expect(Token::Keyword(Keyword::Extends))?;
            Item::Type { name, parent: self.name("a type")? }
        } else if self.accept_keyword(Keyword::Globals)? {
            Item::Globals(self.globals()?)
        } else if self.accept_keyword(Keyword::Native)? {
            Item::Native(self.signature()?)
        } else if self.accept_keyword(Keyword::Function)? {
            self.function()?
        } else if let Token::Name(word) = self.lexer.token
            && VJASS_WORDS.contains(&word)
        {
            return Err(self.lexer.place.problem(format!(
                "`{}` is vJass, which the game does not run; JassHelper must make JASS of it first",
                show(word)
            )));
        } else {
            return self.unexpected("`function`, `globals`, `native` or `type`");
        };
        Ok(Some(item))
    }

    fn globals(&mut self) -> Checked<Vec<Variable<'a>>> {
        let mut variables = Vec::new();
        self.end_line()?;
        while !self.accept_keyword(Keyword::EndGlobals)? {
            let constant = self.accept_keyword(Keyword::Constant)?;
            variables.push(self.variable(constant, "a type or `endglobals`")?);
        }
        Ok(variables)
    }

    fn variable(&mut self, constant: bool, expected: &str) -> Checked<Variable<'a>> {
        let type_name = self.name(expected)?;
        let array = self.accept_keyword(Keyword::Array)?;
        let name = self.name("a variable's name")?;
        let value = if self.accept_symbol(Symbol::Assign)? { Some(self.expression()?) } else { None };
        if array && value.is_some() {
            return Err(name.place.problem("an array cannot be given a value"));
        }
        self.end_line()?;
        Ok(Variable { constant, type_name, array, name, value })
    }

    fn signature(&mut self) -> Checked<Signature<'a>> {
        let name = self.name("a function's name")?;
        self.expect(Token::Keyword(Keyword::Takes))?;
        let mut parameters = Vec::new();
        let mut more = !self.accept_keyword(Keyword::Nothing)?;
        while more {
            parameters.push((self.name("a type")?, self.name("a parameter's name")?));
            more = self.accept_symbol(Symbol::Comma)?;
        }
        if parameters.len() > MAX_PARAMETERS {
            return Err(name.place.problem(format!("a function takes at most {MAX_PARAMETERS} parameters")));
        }
        self.expect(Token::Keyword(Keyword::Returns))?;
        let returns = if self.accept_keyword(Keyword::Nothing)? { None } else { Some(self.name("a type")?) };
        Ok(Signature { name, parameters, returns })
    }

    fn function(&mut self) -> Checked<Item<'a>> {
        let signature = self.signature()?;
        self.end_line()?;
        let mut locals = Vec::new();
        loop {
            let skipped = self.lexer.token == Token::Keyword(Keyword::Debug)
                && self.token_after()? == Token::Keyword(Keyword::Local);
            if skipped {
                self.lexer.advance()?;
            }
            if !self.accept_keyword(Keyword::Local)? {
                break;
            }
            locals.extend(Some(self.variable(false, "a type")?).filter(|_| !skipped));
        }
        let body = self.statements()?;
        let end = self.lexer.place;
        self.expect(Token::Keyword(Keyword::EndFunction))?;
        Ok(Item::Function { signature, locals, body, end })
    }

    fn block(&mut self) -> Checked<Vec<Statement<'a>>> {
        self.end_line()?;
        self.nested(Self::statements)
    }

    fn statements(&mut self) -> Checked<Vec<Statement<'a>>> {
        use Keyword::{Else, ElseIf, EndFunction, EndIf, EndLoop, Function};
        let mut statements = Vec::new();
        while !matches!(
            self.lexer.token,
            Token::End | Token::Keyword(Else | ElseIf | EndFunction | EndIf | EndLoop | Function)
        ) {
            let skipped = self.accept_keyword(Keyword::Debug)?;
            let statement = self.statement()?;
            self.end_line()?;
            if !skipped {
                statements.push(statement);
            }
        }
        Ok(statements)
    }

    fn statement(&mut self) -> Checked<Statement<'a>> {
        let place = self.lexer.place;
        if self.accept_keyword(Keyword::Call)? {
            let name = self.name("a function's name")?;
            self.expect(Token::Symbol(Symbol::Open))?;
            Ok(Statement::Call { name, arguments: self.arguments()? })
        } else if self.accept_keyword(Keyword::Set)? {
            let name = self.name("a variable's name")?;
            let index = self.index()?;
            self.expect(Token::Symbol(Symbol::Assign))?;
            Ok(Statement::Set { name, index, value: self.expression()? })
        } else if self.accept_keyword(Keyword::If)? {
            self.branches()
        } else if self.accept_keyword(Keyword::Loop)? {
            let body = self.block()?;
            self.expect(Token::Keyword(Keyword::EndLoop))?;
            Ok(Statement::Loop(body))
        } else if self.accept_keyword(Keyword::ExitWhen)? {
            Ok(Statement::ExitWhen(self.expression()?))
        } else if self.accept_keyword(Keyword::Return)? {
            let bare = matches!(self.lexer.token, Token::LineEnd | Token::End);
            Ok(Statement::Return { place, value: if bare { None } else { Some(self.expression()?) } })
        } else if self.lexer.token == Token::Keyword(Keyword::Local) {
            Err(place.problem("locals must come before a function's first statement"))
        } else {
            self.unexpected("a statement, such as `call` or `set`")
        }
    }

    fn branches(&mut self) -> Checked<Statement<'a>> {
        let mut branches = Vec::new();
        while branches.is_empty() || self.accept_keyword(Keyword::ElseIf)? {
            let condition = self.expression()?;
            self.expect(Token::Keyword(Keyword::Then))?;
            branches.push((condition, self.block()?));
        }
        let otherwise = if self.accept_keyword(Keyword::Else)? { self.block()? } else { Vec::new() };
        self.expect(Token::Keyword(Keyword::EndIf))?;
        Ok(Statement::If { branches, otherwise })
    }

    #[inline(always)]
    fn deepen(&mut self) -> Checked<()> {
        self.depth += 1;
        if self.depth > MAX_NESTING {
            return Err(self
                .lexer
                .place
                .problem(format!("brackets and blocks nest more than {MAX_NESTING} deep")));
        }
        Ok(())
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        self.deepen()?;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn token_after(&self) -> Checked<Token<'a>> {
        let mut ahead = self.lexer.clone();
        ahead.advance().map(|()| ahead.token)
    }

    #[inline(always)]
    fn accept(&mut self, token: Token) -> Checked<bool> {
        let found = self.lexer.token == token;
        if found {
            self.lexer.advance()?;
        }
        Ok(found)
    }

    #[inline(always)]
    fn accept_keyword(&mut self, keyword: Keyword) -> Checked<bool> {
        self.accept(Token::Keyword(keyword))
    }

    #[inline(always)]
    fn accept_symbol(&mut self, symbol: Symbol) -> Checked<bool> {
        self.accept(Token::Symbol(symbol))
    }

    #[inline(always)]
    fn expect(&mut self, token: Token) -> Checked<()> {
        if self.accept(token)? { Ok(()) } else { self.unexpected(&token.describe()) }
    }

    #[inline(always)]
    fn name(&mut self, expected: &str) -> Checked<Name<'a>> {
        let Token::Name(text) = self.lexer.token else { return self.unexpected(expected) };
        let name = Name { text, place: self.lexer.place };
        self.lexer.advance()?;
        Ok(name)
    }

    fn end_line(&mut self) -> Checked<()> {
        if self.lexer.token != Token::End {
            self.expect(Token::LineEnd)?;
        }
        while self.accept(Token::LineEnd)? {}
        Ok(())
    }

    #[cold]
    fn unexpected<T>(&self, expected: &str) -> Checked<T> {
        Err(self
            .lexer
            .place
            .problem(format!("expected {expected}, but found {}", self.lexer.token.describe())))
    }
}
