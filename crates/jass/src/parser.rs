use crate::ast::{Expression, Form, Item, Name, Signature, Statement, Variable};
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
    token: Token<'a>,
    place: Place,
    depth: usize,
    /// Of the expression being read: whether it has an `and`, and an `or`, outside brackets.
    joints: [bool; 2],
    /// Where the two meet without brackets.
    pub mixed_logic: Vec<Place>,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a [u8]) -> Parser<'a> {
        Parser {
            lexer: Lexer::new(text),
            token: Token::LineEnd,
            place: Place::default(),
            depth: 0,
            joints: [false; 2],
            mixed_logic: Vec::new(),
        }
    }

    pub fn item(&mut self) -> Checked<Option<Item<'a>>> {
        self.end_line()?;
        self.accept_keyword(Keyword::Constant)?;
        let item = if self.token == Token::End {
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
        } else if let Token::Name(word) = self.token
            && VJASS_WORDS.contains(&word)
        {
            return Err(self.place.problem(format!(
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
            let mut ahead = self.lexer.clone();
            let skipped = self.token == Token::Keyword(Keyword::Debug)
                && ahead.next()?.0 == Token::Keyword(Keyword::Local);
            if skipped {
                self.advance()?;
            }
            if !self.accept_keyword(Keyword::Local)? {
                break;
            }
            locals.extend(Some(self.variable(false, "a type")?).filter(|_| !skipped));
        }
        let body = self.statements()?;
        let end = self.place;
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
            self.token,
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
        let place = self.place;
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
            let bare = matches!(self.token, Token::LineEnd | Token::End);
            Ok(Statement::Return { place, value: if bare { None } else { Some(self.expression()?) } })
        } else if self.token == Token::Keyword(Keyword::Local) {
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

    /// As in the game, `or` binds tighter than `and`.
    fn expression(&mut self) -> Checked<Expression<'a>> {
        let outer = std::mem::take(&mut self.joints);
        let expression = self.nested(|parser| parser.logic(Keyword::And, Form::All, Self::alternatives))?;
        if std::mem::replace(&mut self.joints, outer) == [true; 2] {
            self.mixed_logic.push(expression.place);
        }
        Ok(expression)
    }

    fn alternatives(&mut self) -> Checked<Expression<'a>> {
        self.logic(Keyword::Or, Form::Any, Self::equality)
    }

    fn logic(
        &mut self,
        joint: Keyword,
        form: fn(Vec<Expression<'a>>) -> Form<'a>,
        operand: impl Fn(&mut Self) -> Checked<Expression<'a>>,
    ) -> Checked<Expression<'a>> {
        let first = operand(self)?;
        if self.token != Token::Keyword(joint) {
            return Ok(first);
        }
        let place = first.place;
        self.joints[usize::from(joint == Keyword::Or)] = true;
        let mut operands = vec![first];
        while self.accept_keyword(joint)? {
            operands.push(operand(self)?);
        }
        Ok(Expression { place, form: form(operands) })
    }

    fn equality(&mut self) -> Checked<Expression<'a>> {
        self.comparisons(&[Symbol::Equal, Symbol::Unequal], Self::ordering)
    }

    fn ordering(&mut self) -> Checked<Expression<'a>> {
        self.comparisons(&[Symbol::Less, Symbol::AtMost, Symbol::Greater, Symbol::AtLeast], Self::sum)
    }

    fn comparisons(
        &mut self,
        symbols: &[Symbol],
        operand: impl Fn(&mut Self) -> Checked<Expression<'a>>,
    ) -> Checked<Expression<'a>> {
        let mut left = operand(self)?;
        let depth = self.depth;
        while let Some(symbol) = self.accept_any(symbols)? {
            self.deepen()?;
            let place = left.place;
            left =
                Expression { place, form: Form::Compare(Box::new(left), symbol, Box::new(operand(self)?)) };
        }
        self.depth = depth;
        Ok(left)
    }

    fn sum(&mut self) -> Checked<Expression<'a>> {
        let place = self.place;
        if self.accept_keyword(Keyword::Not)? {
            return Ok(Expression { place, form: Form::Not(Box::new(self.nested(Self::sum)?)) });
        }
        self.arithmetic(&[Symbol::Plus, Symbol::Minus], Self::product)
    }

    fn product(&mut self) -> Checked<Expression<'a>> {
        self.arithmetic(&[Symbol::Star, Symbol::Slash, Symbol::Percent], Self::operand)
    }

    fn arithmetic(
        &mut self,
        symbols: &[Symbol],
        operand: impl Fn(&mut Self) -> Checked<Expression<'a>>,
    ) -> Checked<Expression<'a>> {
        let first = operand(self)?;
        let mut rest = Vec::new();
        while let Some(symbol) = self.accept_any(symbols)? {
            rest.push((symbol, operand(self)?));
        }
        if rest.is_empty() {
            return Ok(first);
        }
        Ok(Expression { place: first.place, form: Form::Arithmetic(Box::new(first), rest) })
    }

    fn operand(&mut self) -> Checked<Expression<'a>> {
        let (token, place) = (self.token, self.place);
        let missing = || place.problem(format!("expected a value, but found {}", token.describe()));
        self.advance()?;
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

    fn index(&mut self) -> Checked<Option<Expression<'a>>> {
        if !self.accept_symbol(Symbol::OpenIndex)? {
            return Ok(None);
        }
        let index = self.expression()?;
        self.expect(Token::Symbol(Symbol::CloseIndex))?;
        Ok(Some(index))
    }

    fn arguments(&mut self) -> Checked<Vec<Expression<'a>>> {
        let mut arguments = Vec::new();
        let mut more = self.token != Token::Symbol(Symbol::Close);
        while more {
            arguments.push(self.expression()?);
            more = self.accept_symbol(Symbol::Comma)?;
        }
        self.expect(Token::Symbol(Symbol::Close))?;
        Ok(arguments)
    }

    fn deepen(&mut self) -> Checked<()> {
        self.depth += 1;
        if self.depth > MAX_NESTING {
            return Err(self.place.problem(format!("brackets and blocks nest more than {MAX_NESTING} deep")));
        }
        Ok(())
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        self.deepen()?;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn advance(&mut self) -> Checked<()> {
        (self.token, self.place) = self.lexer.next()?;
        Ok(())
    }

    fn accept(&mut self, token: Token) -> Checked<bool> {
        let found = self.token == token;
        if found {
            self.advance()?;
        }
        Ok(found)
    }

    fn accept_keyword(&mut self, keyword: Keyword) -> Checked<bool> {
        self.accept(Token::Keyword(keyword))
    }

    fn accept_symbol(&mut self, symbol: Symbol) -> Checked<bool> {
        self.accept(Token::Symbol(symbol))
    }

    fn accept_any(&mut self, symbols: &[Symbol]) -> Checked<Option<Symbol>> {
        match self.token {
            Token::Symbol(symbol) if symbols.contains(&symbol) => self.advance().map(|()| Some(symbol)),
            _ => Ok(None),
        }
    }

    fn expect(&mut self, token: Token) -> Checked<()> {
        if self.accept(token)? { Ok(()) } else { self.unexpected(&token.describe()) }
    }

    fn name(&mut self, expected: &str) -> Checked<Name<'a>> {
        let Token::Name(text) = self.token else { return self.unexpected(expected) };
        let name = Name { text, place: self.place };
        self.advance()?;
        Ok(name)
    }

    fn end_line(&mut self) -> Checked<()> {
        if self.token != Token::End {
            self.expect(Token::LineEnd)?;
        }
        while self.accept(Token::LineEnd)? {}
        Ok(())
    }

    fn unexpected<T>(&self, expected: &str) -> Checked<T> {
        Err(self.place.problem(format!("expected {expected}, but found {}", self.token.describe())))
    }
}
