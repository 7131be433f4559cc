//! Reads an input as a list of calls, waits and commands, and hands a call's arguments to the script.

use crate::api::{Api, Function, is_handle};
use harness::choices::Choices;
use scene::{Command, Vec2};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

const MOST_STEPS: usize = 60;
const IDS: [&[u8; 4]; 12] = [
    b"hfoo", b"Hpal", b"hpea", b"hbar", b"hgry", b"hrif", b"ngol", b"LTlt", b"LTg1", b"ratc", b"AHbz",
    b"Aloc",
];
const TEXTS: &str = "a;;attack;move;stop;smart;origin;walk;0;-1.5;|cffff0000é|n日|r;TRIGSTR_001;Step;a.mdl;\
    TEXT;BACKDROP;GLUETEXTBUTTON;SLIDER;TEXTAREA;EDITBOX;ScriptDialogButton;ConsoleUI;blizzard";

pub enum Step {
    Call(String, VecDeque<Argument>),
    Wait(Duration),
    Send(Command),
    /// A button of the topmost window.
    Press(usize),
}

pub enum Argument {
    Bits(u32),
    Text(String),
    /// So many back from the latest handle of the wanted type.
    Kept(usize),
}

#[derive(Default)]
pub struct Plan {
    pub steps: VecDeque<Step>,
    arguments: VecDeque<Argument>,
    handles: BTreeMap<String, Vec<u32>>,
    /// The types that the steps so far will have made.
    made: BTreeSet<String>,
}

impl Plan {
    pub fn read(api: &Api, choices: &mut Choices) -> Plan {
        let mut plan = Plan::default();
        while !choices.is_spent() && plan.steps.len() < MOST_STEPS {
            let step = match choices.byte() {
                ..0xD0 => plan.call(api, choices.of(&api.functions), choices),
                0xD0..0xF0 => Step::Wait(Duration::from_millis(*choices.of(&[10, 100, 400, 1500]))),
                0xF0..0xF4 => Step::Press(choices.byte().into()),
                _ => Step::Send(command(choices)),
            };
            plan.steps.push_back(step);
        }
        plan
    }

    /// First adds the calls that make the handles which it needs.
    fn call(&mut self, api: &Api, function: &Function, choices: &mut Choices) -> Step {
        for of in function.parameters.iter().filter(|of| is_handle(of)) {
            if self.made.insert(of.clone())
                && let Some(maker) = api.maker(of)
            {
                let step = self.call(api, maker, &mut Choices(&[]));
                self.steps.push_back(step);
            }
        }
        self.made.extend(api.lineage(&function.returns).map(String::from));
        let arguments = function.parameters.iter().filter(|of| *of != "code").map(|of| argument(of, choices));
        Step::Call(format!("Call_{}", function.name), arguments.collect())
    }

    pub fn next_function(&mut self) -> String {
        match self.steps.pop_front_if(|step| matches!(step, Step::Call(..))) {
            Some(Step::Call(name, arguments)) => {
                self.arguments = arguments;
                name
            }
            _ => "Rest".into(),
        }
    }

    pub fn next_bits(&mut self, of: &str) -> u32 {
        match self.arguments.pop_front() {
            Some(Argument::Bits(bits)) => bits,
            Some(Argument::Kept(back)) => self
                .handles
                .get(of)
                .and_then(|kept| kept.iter().rev().cycle().nth(back))
                .copied()
                .unwrap_or(0),
            _ => 0,
        }
    }

    pub fn next_text(&mut self) -> String {
        if let Some(Argument::Text(text)) = self.arguments.pop_front() { text } else { String::new() }
    }

    pub fn keep(&mut self, api: &Api, of: &str, bits: u32) {
        api.lineage(of).for_each(|of| self.handles.entry(of.into()).or_default().push(bits));
    }
}

fn argument(of: &str, choices: &mut Choices) -> Argument {
    let bits = match of {
        "boolean" => choices.flag().into(),
        "real" => choices.real().to_bits(),
        "integer" if choices.byte() % 4 == 3 => u32::from_be_bytes(**choices.of(&IDS)),
        "integer" => choices.integer().cast_unsigned(),
        "string" => return Argument::Text(text(choices)),
        // A null, a constant such as an event, or any object, whatever its type.
        _ => match choices.byte() {
            back @ ..0xB0 => return Argument::Kept((back % 8).into()),
            0xB0..0xF0 => choices.integer().cast_unsigned(),
            _ => 0x10_0000 + u32::from(choices.byte()),
        },
    };
    Argument::Bits(bits)
}

fn text(choices: &mut Choices) -> String {
    match choices.byte() {
        ..0xE0 => choices.of(&Vec::from_iter(TEXTS.split(';'))).to_string(),
        length => String::from_utf8_lossy(&Vec::from_iter((0xE0..length).map(|_| choices.byte()))).into(),
    }
}

fn command(choices: &mut Choices) -> Command {
    let handle = |choices: &mut Choices| 0x10_0000 + u32::from(choices.byte());
    match choices.byte() % 8 {
        0 => Command::Cancel,
        1 => Command::Camera(Vec2::new(choices.real(), choices.real())),
        2 => Command::QuickCamera,
        3 => Command::Select(vec![handle(choices), handle(choices)]),
        4 => {
            Command::Smart { point: Vec2::new(choices.real(), choices.real()), target: Some(handle(choices)) }
        }
        5 => Command::Order(text(choices)),
        6 => Command::Button { window: handle(choices), index: 0 },
        _ => Command::FastForward(choices.flag()),
    }
}
