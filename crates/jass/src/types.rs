use crate::ast::Name;
use crate::lexer::show;
use crate::source::Checked;
use rustc_hash::FxHashMap;

/// A built-in type or a declared handle type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type(pub(crate) u32);

const BUILT_IN: [&str; 8] = ["nothing", "null", "integer", "real", "boolean", "string", "code", "handle"];
/// Keeps the walk from a type to its ancestors short.
const MAX_ANCESTORS: usize = 64;

#[allow(missing_docs, reason = "the constants are the language's own names")]
impl Type {
    pub const NOTHING: Type = Type(0);
    pub const NULL: Type = Type(1);
    pub const INTEGER: Type = Type(2);
    pub const REAL: Type = Type(3);
    pub const BOOLEAN: Type = Type(4);
    pub const STRING: Type = Type(5);
    pub const CODE: Type = Type(6);
    pub const HANDLE: Type = Type(7);

    /// Whether it is `integer` or `real`.
    pub fn is_number(self) -> bool {
        self == Type::INTEGER || self == Type::REAL
    }

    /// Whether it is `handle` or extends it.
    pub fn is_handle(self) -> bool {
        self.0 >= Type::HANDLE.0
    }
}

pub(crate) struct Types<'a> {
    by_name: FxHashMap<&'a [u8], Type>,
    /// Names and parents.
    all: Vec<(&'a [u8], Option<Type>)>,
}

impl<'a> Types<'a> {
    pub fn new() -> Types<'a> {
        let all: Vec<_> = BUILT_IN.iter().map(|name| (name.as_bytes(), None)).collect();
        Types { by_name: all.iter().zip(0..).map(|((name, _), id)| (*name, Type(id))).collect(), all }
    }

    /// A type that is declared again keeps its first parent.
    pub fn declare(&mut self, name: Name<'a>, parent_name: Name) -> Checked<()> {
        let parent = self.find(parent_name)?;
        if !parent.is_handle() {
            return Err(parent_name.place.problem("only a handle type can be extended"));
        }
        if self.lineage(parent).count() >= MAX_ANCESTORS {
            return Err(name.place.problem(format!("a type has at most {MAX_ANCESTORS} ancestors")));
        }
        self.by_name.entry(name.text).or_insert_with(|| {
            self.all.push((name.text, Some(parent)));
            Type(self.all.len() as u32 - 1)
        });
        Ok(())
    }

    pub fn find(&self, name: Name) -> Checked<Type> {
        let unknown = || name.place.problem(format!("there is no type `{}`", show(name.text)));
        self.by_name.get(name.text).copied().ok_or_else(unknown)
    }

    pub fn name(&self, of: Type) -> String {
        show(self.all[of.0 as usize].0)
    }

    /// Whether a value's bits can stand as they are for the wanted type.
    pub fn fits(&self, found: Type, wanted: Type) -> bool {
        found == Type::NULL || self.lineage(found).any(|ancestor| ancestor == wanted)
    }

    /// The type itself, or its ancestor, that extends `handle` directly.
    pub fn family(&self, of: Type) -> Type {
        self.lineage(of).take_while(|&it| it != Type::HANDLE).last().unwrap_or(of)
    }

    /// Each type's name and family.
    pub fn table(&self) -> Vec<(String, Type)> {
        (0..self.all.len() as u32).map(|id| (self.name(Type(id)), self.family(Type(id)))).collect()
    }

    fn lineage(&self, of: Type) -> impl Iterator<Item = Type> {
        std::iter::successors(Some(of), |child| self.all[child.0 as usize].1)
    }
}
