//! The functions that a map can call, and a script that calls any of them with the host's arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

const PLAIN_TYPES: [&str; 6] = ["integer", "real", "boolean", "string", "code", "nothing"];

/// Each line of chat has `Step` make the next call. So does any `code` that a native runs.
const STEP: &str = "function Step takes nothing returns boolean
    call ExecuteFunc(NextFunction())
    return true
endfunction
function Rest takes nothing returns nothing
endfunction
function Bits takes handle value returns integer
    return value
    return 0
endfunction
";
const MAIN: &str = r#"function main takes nothing returns nothing
    local trigger chat = CreateTrigger()
    call InitBlizzard()
    call TriggerRegisterPlayerChatEvent(chat, Player(0), "", false)
    call TriggerAddAction(chat, function Step)
endfunction
"#;

pub struct Function {
    pub name: String,
    pub parameters: Vec<String>,
    pub returns: String,
}

pub struct Api {
    pub functions: Vec<Function>,
    parents: BTreeMap<String, String>,
}

impl Api {
    pub fn read() -> Api {
        let script = harness::seeds::under("../crates/warcraft/script", &[".j"]).join(&b'\n');
        let script = String::from_utf8(script).unwrap();
        let library = script.lines().filter(|line| line.starts_with("function "));
        let natives = warcraft::native_signatures();
        let known = BTreeSet::from_iter(warcraft::declarations().unwrap().into_iter().map(|it| it.name));
        let functions = natives.lines().chain(library).filter_map(function);
        let parent = |line: &str| match words(line)[..] {
            ["type", name, "extends", parent, ..] => Some((name.into(), parent.into())),
            _ => None,
        };
        Api {
            functions: functions.filter(|it| known.contains(&it.name)).collect(),
            parents: script.lines().filter_map(parent).collect(),
        }
    }

    /// A type, and each that it extends.
    pub fn lineage<'a>(&'a self, of: &'a str) -> impl Iterator<Item = &'a str> {
        std::iter::successors(Some(of), |child| self.parents.get(*child).map(String::as_str))
    }

    /// The function that makes a handle of this type out of the least.
    pub fn maker(&self, of: &str) -> Option<&Function> {
        let verbs =
            ["Player", "Location", "Rect", "Condition", "Create", "Init", "Add", "Trigger", "Convert"];
        let fitting = self.functions.iter().filter(|it| self.lineage(&it.returns).any(|it| it == of));
        let makers = fitting.filter(|it| verbs.iter().any(|verb| it.name.contains(verb)));
        let makers =
            makers.filter(|it| !it.name.starts_with("Get") && it.parameters.iter().all(|it| it != of));
        makers.min_by_key(|it| (it.returns != of, it.name.contains("BJ"), it.parameters.len()))
    }

    /// `Call_F` calls `F`. The return bug lets the host keep handles as numbers.
    pub fn script(&self) -> String {
        let mut script = String::from(STEP);
        for of in self.parents.keys().map(String::as_str).chain(["handle"]) {
            _ = writeln!(script, "function Next_{of} takes nothing returns {of}");
            _ = writeln!(script, "return NextHandle(\"{of}\")\nreturn null\nendfunction");
        }
        for Function { name, parameters, returns } in &self.functions {
            let argument =
                |of: &String| if of == "code" { "function Step".into() } else { format!("Next_{of}()") };
            let mut call = format!("{name}({})", Vec::from_iter(parameters.iter().map(argument)).join(", "));
            if is_handle(returns) {
                call = format!("Keep(\"{returns}\", Bits({call}))");
            }
            _ = writeln!(
                script,
                "function Call_{name} takes nothing returns nothing\ncall {call}\nendfunction"
            );
        }
        script + MAIN
    }
}

pub fn is_handle(of: &str) -> bool {
    !PLAIN_TYPES.contains(&of)
}

fn words(line: &str) -> Vec<&str> {
    line.split([' ', ',']).filter(|word| !word.is_empty()).collect()
}

fn function(line: &str) -> Option<Function> {
    let [_, name, "takes", ref parameters @ .., "returns", returns] = words(line)[..] else { return None };
    let types = parameters.as_chunks().0.iter().map(|&[of, _]| of.into());
    Some(Function { name: name.into(), parameters: types.collect(), returns: returns.into() })
}
