//! The JASS language as the game runs it.
//!
//! [`compile`] turns sources into a [`Program`] of typed register bytecode. Types are static, so every
//! value is 32 untagged bits. A [`Machine`] holds all of a run's state as plain data, sleeping threads
//! included, so cloning it forks the run. Natives come from a [`Host`]; this crate knows none.
//!
//! [`to_lua`] translates the same sources to Lua 5.3.
#![warn(missing_docs)]

mod ast;
mod compile;
mod interpret;
mod lexer;
mod lua;
mod machine;
mod op;
mod parser;
mod program;
mod sketch;
mod source;
mod strings;
mod thread;
mod types;

pub use compile::{Settings, Watch, compile, compile_for};
pub use lua::{LUA_RUNTIME, to_lua};
pub use machine::{Arguments, Machine};
pub use program::{
    Access, Call, Callee, Formula, Function, FunctionId, Global, GlobalId, Location, Native, NativeId,
    Program,
};
pub use sketch::Sketch;
pub use source::{Diagnostic, Source};
pub use strings::{MAX_STRING_BYTES, Str, Strings};
pub use thread::{Cause, Fault, Host, Interrupt, Outcome, ThreadId, call, call_native, resume};
pub use types::Type;
