//! A trigger's custom text has no `main`, and does not declare its own variable. This adds what the editor would.

use std::collections::BTreeSet;

/// The scripts that go before and after the text.
pub struct Surroundings {
    pub globals: String,
    pub main: String,
}

/// Nothing for a script that has a `main`, or no `InitTrig_` function. A trigger that is given no event runs at the start.
pub fn surroundings(script: &[u8]) -> Option<Surroundings> {
    let text = String::from_utf8_lossy(script);
    let (mut triggers, mut declared, mut is_setting_up) = (Vec::new(), BTreeSet::new(), false);
    for line in text.trim_start_matches('\u{feff}').split(['\n', '\r']) {
        let mut words = line.split([' ', '\t', '=']).filter(|word| !word.is_empty());
        match (words.next(), words.next()) {
            (Some("function"), Some("main")) => return None,
            (Some("function"), Some(function)) => {
                let name = function.strip_prefix("InitTrig_");
                triggers.extend(name.map(|name| (name, true)));
                is_setting_up = name.is_some();
            }
            (Some("trigger"), Some(variable)) => declared.extend(variable.strip_prefix("gg_trg_")),
            (Some("call"), Some(callee)) if is_setting_up && registers_event(callee) => {
                triggers.last_mut()?.1 = false;
            }
            _ => {}
        }
    }
    let (mut globals, mut setting_up, mut starting) = (String::new(), String::new(), String::new());
    for &(name, runs_at_start) in &triggers {
        globals.extend(declared.insert(name).then(|| format!("trigger gg_trg_{name} = null\n")));
        setting_up += &format!("call InitTrig_{name}()\n");
        starting.extend(runs_at_start.then(|| format!("call ConditionalTriggerExecute(gg_trg_{name})\n")));
    }
    // The map that it comes from may be of any size.
    let bounds = "call SetCameraBounds(-32768, -32768, -32768, 32768, 32768, 32768, 32768, -32768)";
    (!triggers.is_empty()).then(|| Surroundings {
        globals: format!("globals\n{globals}endglobals\n"),
        main: format!(
            "function main takes nothing returns nothing\n{bounds}\ncall InitBlizzard()\n{setting_up}{starting}endfunction\n"
        ),
    })
}

fn registers_event(callee: &str) -> bool {
    callee.strip_prefix("Blz").unwrap_or(callee).starts_with("TriggerRegister")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_trigger_with_no_event_runs_at_the_start() {
        let runs = ["TriggerAddAction", "TriggerRegisterTimerEvent", "BlzTriggerRegisterPlayerKeyEvent"].map(
            |callee| {
                let script =
                    format!("function InitTrig_A takes nothing returns nothing\ncall {callee}(gg_trg_A)");
                surroundings(script.as_bytes()).unwrap().main.contains("Execute(gg_trg_A)")
            },
        );
        assert_eq!(runs, [true, false, false]);
    }
}
