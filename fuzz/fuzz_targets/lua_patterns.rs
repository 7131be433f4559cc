//! The count of a Lua pattern's steps. Where it is low and Lua's own matcher still takes long, the input times out.

#![no_main]

#[path = "../../crates/warcraft/src/lua/patterns.rs"]
mod patterns;

use harness::seeds::Seeds;
use mlua::{Function, Lua, ObjectLike};

harness::target!(seeds, run);

const BUDGET: u64 = 20_000;
/// A pattern that is costlier than its count shows it on a long text.
const REPEATS: usize = 40;

thread_local! {
    static LUA: Lua = Lua::new();
}

fn run(bytes: &[u8]) {
    let [pattern, text] = harness::parts(bytes)[..] else { return };
    for text in [text, &text.repeat(REPEATS)] {
        if patterns::cost(text, pattern, 0, u64::MAX, BUDGET) <= BUDGET {
            LUA.with(|lua| {
                let replace: Function = lua.globals().get_path("string.gsub").unwrap();
                let [text, pattern] = [text, pattern].map(|it| lua.create_string(it).unwrap());
                _ = replace.call::<()>((text, pattern, ""));
            });
        }
    }
}

fn seeds() -> Seeds {
    let patterns = ["^(%a+)%s*=%s*(.-)$", "%b()%f[%w]", "[^]a-c%d]?()(a*)%2", "a*a*a-a+b", "(a?)(a?)%1b"];
    patterns.map(|pattern| harness::joined(&[pattern.into(), b"aaa = (b(1))c ".into()])).into()
}
