use crate::lexer::Symbol;
use crate::source::Place;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Name<'a> {
    pub text: &'a [u8],
    pub place: Place,
}

pub(crate) enum Item<'a> {
    Type { name: Name<'a>, parent: Name<'a> },
    Globals(Vec<Variable<'a>>),
    Native(Signature<'a>),
    Function { signature: Signature<'a>, locals: Vec<Variable<'a>>, body: Vec<Statement<'a>>, end: Place },
}

pub(crate) struct Signature<'a> {
    pub name: Name<'a>,
    /// Types and names.
    pub parameters: Vec<(Name<'a>, Name<'a>)>,
    pub returns: Option<Name<'a>>,
}

pub(crate) struct Variable<'a> {
    pub constant: bool,
    pub type_name: Name<'a>,
    pub array: bool,
    pub name: Name<'a>,
    pub value: Option<Expression<'a>>,
}

pub(crate) enum Statement<'a> {
    Set { name: Name<'a>, index: Option<Expression<'a>>, value: Expression<'a> },
    Call { name: Name<'a>, arguments: Vec<Expression<'a>> },
    If { branches: Vec<(Expression<'a>, Vec<Statement<'a>>)>, otherwise: Vec<Statement<'a>> },
    Loop(Vec<Statement<'a>>),
    ExitWhen(Expression<'a>),
    Return { place: Place, value: Option<Expression<'a>> },
}

pub(crate) struct Expression<'a> {
    pub place: Place,
    pub form: Form<'a>,
}

/// Runs of operators are flat, so that the tree is no deeper than the source's brackets.
pub(crate) enum Form<'a> {
    Integer(i32),
    Real(f32),
    Boolean(bool),
    Null,
    String(&'a [u8]),
    Code(Name<'a>),
    Variable(Name<'a>),
    Element(Name<'a>, Box<Expression<'a>>),
    Call(Name<'a>, Vec<Expression<'a>>),
    Negate(Box<Expression<'a>>),
    Not(Box<Expression<'a>>),
    Arithmetic(Box<Expression<'a>>, Vec<(Symbol, Expression<'a>)>),
    Compare(Box<Expression<'a>>, Symbol, Box<Expression<'a>>),
    All(Vec<Expression<'a>>),
    Any(Vec<Expression<'a>>),
}
