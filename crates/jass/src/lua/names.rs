//! JASS keeps functions and variables apart and lets a later source hide a name. Lua has one table of globals.

use crate::lexer::show;
use rustc_hash::FxHashMap;

/// Those that JASS does not share.
const KEYWORDS: [&str; 12] =
    ["break", "do", "end", "for", "goto", "in", "nil", "repeat", "until", "while", "_ENV", "_G"];

#[derive(Clone, Copy, PartialEq)]
enum Holder {
    Context,
    Function,
    Variable,
}

#[derive(Default)]
pub(super) struct Names {
    globals: FxHashMap<String, Holder>,
}

fn is_reserved(name: &str) -> bool {
    KEYWORDS.contains(&name) || name.starts_with("__j")
}

impl Names {
    /// From now on, the names that are taken stay their holders'.
    pub fn close_context(&mut self) {
        self.globals.values_mut().for_each(|holder| *holder = Holder::Context);
    }

    pub fn function(&mut self, name: &[u8]) -> String {
        self.global(name, Holder::Function)
    }

    pub fn variable(&mut self, name: &[u8]) -> String {
        self.global(name, Holder::Variable)
    }

    /// A name that is taken gets a prime, which no JASS name has.
    fn global(&mut self, name: &[u8], holder: Holder) -> String {
        let mut key = show(name);
        if key.starts_with("__j") {
            key.push('\'');
        }
        while *self.globals.entry(key.clone()).or_insert(holder) != holder {
            key.push('\'');
        }
        if is_reserved(&key) || key.ends_with('\'') { format!("_ENV[\"{key}\"]") } else { key }
    }

    /// A local may not hide a function. `index` tells a function's locals apart.
    pub fn local(&self, name: &[u8], index: usize) -> String {
        let name = show(name);
        if is_reserved(&name) || self.globals.contains_key(&name) {
            format!("__j{index}_{name}")
        } else {
            name
        }
    }
}
