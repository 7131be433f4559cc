//! Writes the script that calls each library function, and that reads the world back through every getter.

use crate::api::{self, API, Entry};
use crate::common::fixture;
use std::collections::{BTreeMap, BTreeSet};

/// A function with several parameters gets this many calls at least, so that their values meet in several ways.
const FEWEST_CALLS: usize = 4;
const FEWEST_CALLS_IF_COMMON: usize = 8;
/// One for each of the ways that the world is seated.
const CALLS_WITHOUT_ARGUMENTS: usize = 3;

pub struct Case {
    /// The library function, or the story of `stories.j`.
    pub subject: String,
    pub call: String,
    /// Which of the subject's cases it is.
    pub number: usize,
    /// The script's function that runs it.
    pub entry: String,
}

fn text_of(name: &str) -> String {
    std::fs::read_to_string(fixture("differential").join(name)).unwrap()
}

/// The two sides of each line's first colon. `#` starts a comment.
pub fn table(name: &str) -> Vec<(String, String)> {
    let text = text_of(name);
    let rows = text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(':'));
    rows.map(|(left, right)| (left.into(), right.into())).collect()
}

/// The values that a parameter may get, as JASS.
struct Pools(BTreeMap<String, Vec<String>>);

impl Pools {
    fn read() -> Pools {
        let mut pools = BTreeMap::new();
        for (keys, values) in table("arguments.txt") {
            let values: Vec<_> = values.split('|').map(|value| value.trim().to_owned()).collect();
            pools.extend(keys.split_whitespace().map(|key| (key.to_owned(), values.clone())));
        }
        Pools(pools)
    }

    fn values(&self, function: &str, of_type: &str, name: &str) -> Vec<String> {
        let keys = [format!("{function}.{name}"), format!("{of_type}.{name}"), of_type.into()];
        if let Some(values) = keys.iter().find_map(|key| self.0.get(key)) {
            return values.clone();
        }
        let constants = api::of_kind("constant").filter(|constant| constant.of_type == of_type);
        let names: Vec<_> = constants.take(FEWEST_CALLS).map(|constant| constant.name.clone()).collect();
        if names.is_empty() { vec!["null".into()] } else { names }
    }
}

/// Every value of every parameter is used, each parameter's in an order of its own.
fn calls(function: &Entry, pools: &Pools) -> Vec<String> {
    let values: Vec<_> =
        function.parameters.iter().map(|(of, name)| pools.values(&function.name, of, name)).collect();
    let fewest = match values.len() {
        0 => CALLS_WITHOUT_ARGUMENTS,
        1 => 1,
        _ if function.common => FEWEST_CALLS_IF_COMMON,
        _ => FEWEST_CALLS,
    };
    let count = values.iter().map(Vec::len).fold(fewest, usize::max);
    let shuffled = |(place, values): (usize, &Vec<String>)| {
        let mut column: Vec<_> = values.iter().cloned().cycle().take(count).enumerate().collect();
        let key = |row: usize| crc32fast::hash(format!("{}{place}{row}", function.name).as_bytes());
        column.sort_by_key(|&(row, _)| key(row).wrapping_mul(0x9E37_79B9));
        column
    };
    let columns: Vec<_> = values.iter().enumerate().map(shuffled).collect();
    let arguments = |row: usize| columns.iter().map(|column| &*column[row].1).collect::<Vec<_>>().join(", ");
    (0..count).map(|row| format!("{}({})", function.name, arguments(row))).collect()
}

fn function(name: &str, takes: &str, body: &str) -> String {
    format!("function {name} takes {takes} returns nothing\n{body}endfunction\n")
}

fn note(subject: &str, label: &str, of_type: &str, value: &str) -> String {
    let kind = if ["integer", "real", "boolean", "string"].contains(&of_type) { of_type } else { "handle" };
    format!("call Note_{kind}({subject}, \"{label}\", {value})\n")
}

/// For each handle type, `Describe_TYPE` notes all that the modelled natives can tell of one.
fn describers(modelled: &BTreeSet<String>) -> String {
    let is_getter = |native: &&Entry| {
        let asks = ["Get", "Is", "CanSleep", "InventorySize"].iter().any(|word| native.name.contains(word));
        let answers = !["nothing", "location"].contains(&&*native.of_type);
        asks && answers && !native.name.starts_with("Issue") && modelled.contains(&native.name)
    };
    let getters: Vec<_> = api::of_kind("native").filter(is_getter).collect();
    let describer = |handle: &Entry| {
        let own = getters.iter().filter(|it| matches!(&it.parameters[..], [(of, _)] if *of == handle.name));
        let body: String =
            own.map(|it| note("subject", &it.name, &it.of_type, &format!("{}(it)", it.name))).collect();
        function(&format!("Describe_{}", handle.name), &format!("string subject, {} it", handle.name), &body)
    };
    api::of_kind("type").map(describer).collect()
}

/// A function that notes the value of each global of these kinds, and the start of each array.
fn reader(name: &str, kinds: &[&str]) -> String {
    let read = |global: &Entry| {
        let places: &[_] = if global.kind == "array" { &["[0]", "[1]", "[2]"] } else { &[""] };
        let values = places.iter().map(|place| format!("{}{place}", global.name));
        values.map(|value| note("\"global\"", &value, &global.of_type, &value)).collect::<String>()
    };
    function(
        name,
        "nothing",
        &API.iter().filter(|it| kinds.contains(&&*it.kind) && !it.unset).map(read).collect::<String>(),
    )
}

/// Makes a call, and notes its result and all that `world` or the getters can tell of that.
fn noted_call(call: &str, of_type: &str, world: &str) -> String {
    if of_type == "nothing" {
        return format!("call {call}\n");
    }
    let mut body = format!("local {of_type} result = {call}\ncall StartNotes(true)\n");
    body += &note("\"result\"", "value", of_type, "result");
    if world.contains(&format!("function Inspect_{of_type} ")) {
        body += &format!("call Inspect_{of_type}(\"result\", result)\n");
    } else if api::of_kind("type").any(|handle| handle.name == of_type) {
        body += &format!("call Describe_{of_type}(\"result\", result)\n");
    }
    body
}

/// The script, and its cases: those of each modelled library function, and the stories.
pub fn script() -> (String, Vec<Case>) {
    let declarations = warcraft::declarations().unwrap();
    let modelled: BTreeSet<_> =
        declarations.iter().filter(|it| it.modelled).map(|it| it.name.clone()).collect();
    let is_ignored = |name: &str| declarations.iter().any(|it| it.name == name && it.ignored);
    let (world, stories, pools) = (text_of("world.j"), text_of("stories.j"), Pools::read());
    let mut script = text_of("notes.j") + &describers(&modelled);
    script += &(reader("ReadConstants", &["constant"]) + &reader("ReadVariables", &["variable", "array"]));
    script += &(world.clone() + &stories);

    let mut cases = Vec::new();
    let mut add = |subject: &str, number, call: String, of_type: &str| {
        let entry = format!("Case{}", cases.len());
        script +=
            &function(&entry, "nothing", &(noted_call(&call, of_type, &world) + "call Say(\"returned\")\n"));
        cases.push(Case { subject: subject.into(), call, number, entry });
    };
    for function in api::of_kind("function").filter(|function| function.library) {
        if modelled.contains(&function.name) {
            for (number, call) in calls(function, &pools).into_iter().enumerate() {
                add(&function.name, number, call, &function.of_type);
            }
        } else {
            assert!(!function.common || is_ignored(&function.name), "{} is not modelled", function.name);
        }
    }
    for story in stories.split_whitespace().filter(|word| word.starts_with("Story_")) {
        (0..CALLS_WITHOUT_ARGUMENTS).for_each(|number| add(story, number, format!("{story}()"), "nothing"));
    }
    (script, cases)
}
