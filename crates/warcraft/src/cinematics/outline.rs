//! What the script's text tells of its cinematics. It goes by calls alone, never by the author's names, so an
//! obfuscated script gives the same answers.

use jass::{Call, Callee, FunctionId, GlobalId, Location, Program, Str};
use std::collections::{BTreeMap, BTreeSet};

/// What a function does, itself or through those that it calls.
mod deed {
    pub const LETTERBOX: u8 = 1;
    pub const TAKES_CONTROL: u8 = 2;
    pub const SPEAKS: u8 = 4;
    pub const WAITS: u8 = 8;
    pub const MOVES_CAMERA: u8 = 16;
    pub const ENDS_GAME: u8 = 32;
    /// Gives the game back, or ends it well.
    pub const RELEASES: u8 = 64;
}

/// The functions that do each deed, and the first argument with which they do the opposite.
const DEEDS: &[(u8, &str, Option<bool>)] = &[
    (deed::RELEASES, "CinematicModeBJ CinematicModeExBJ", Some(true)),
    (deed::RELEASES, "ShowInterface EnableUserControl", Some(false)),
    (deed::RELEASES, "ShowInterfaceForceOn SetUserControlForceOn CustomVictoryBJ EndGame ChangeLevel", None),
    (deed::LETTERBOX, "CinematicModeBJ CinematicModeExBJ", Some(false)),
    (deed::LETTERBOX, "ShowInterface", Some(true)),
    (deed::LETTERBOX, "ShowInterfaceForceOff SetCinematicCamera SetCinematicCameraForPlayer", None),
    (deed::TAKES_CONTROL, "EnableUserControl", Some(true)),
    (deed::TAKES_CONTROL, "SetUserControlForceOff", None),
    (
        deed::SPEAKS,
        "TransmissionFromUnitWithNameBJ TransmissionFromUnitTypeWithNameBJ DoTransmissionBasicsXYBJ \
         SetCinematicSceneBJ SetCinematicScene PlayDialogueFromSpeakerEx PlayDialogueFromSpeakerTypeEx",
        None,
    ),
    (deed::WAITS, "TriggerSleepAction PolledWait TriggerWaitForSound WaitForSoundBJ", None),
    (
        deed::MOVES_CAMERA,
        "CameraSetupApplyForPlayer CameraSetupApplyForPlayerSmooth CameraSetupApply CameraSetupApplyForceDuration",
        None,
    ),
    (deed::ENDS_GAME, "CustomDefeatBJ CustomVictoryBJ RemovePlayer EndGame", None),
];
/// Those that run their `code` at once, and those that run the trigger that is their first argument.
const ENUMERATORS: &str = "ForForce ForGroup ForGroupBJ";
const EXECUTORS: &str = "TriggerExecute TriggerExecuteWait ConditionalTriggerExecute TriggerExecuteBJ \
    PostTriggerExecuteBJ QueuedTriggerAddBJ";

#[derive(Clone, Default)]
struct Node {
    deeds: u8,
    /// With those of its sequels.
    outcomes: u8,
    /// The functions that run as part of it.
    parts: Vec<FunctionId>,
    /// Those that it starts, or hands on to be started.
    sequels: Vec<FunctionId>,
    lines: Vec<Location>,
}

impl Node {
    fn parts_and_sequels(&self) -> Vec<FunctionId> {
        [&self.parts[..], &self.sequels].concat()
    }
}

#[derive(Default)]
pub struct Outline {
    nodes: Vec<Node>,
    /// For each function, whether running it stages a cinematic.
    stages: Vec<bool>,
    /// Those of them that are handed to a trigger or a timer somewhere, or are `main`.
    pub entries: BTreeSet<FunctionId>,
}

fn callees(program: &Program, names: &str) -> Vec<Callee> {
    names.split_whitespace().filter_map(|name| program.find(name.as_bytes())).collect()
}

impl Outline {
    pub fn new(program: &Program, first_own_source: usize) -> Outline {
        let is_own = |function: FunctionId| program.function(function).location.source >= first_own_source;
        let calls: Vec<&Call> = program.calls().iter().filter(|call| is_own(call.caller)).collect();
        let [enumerators, executors, adders, by_name, timers] =
            [ENUMERATORS, EXECUTORS, "TriggerAddAction", "ExecuteFunc", "TimerStart"]
                .map(|it| callees(program, it));
        let deeds: Vec<_> = DEEDS
            .iter()
            .flat_map(|&(deed, names, unless)| {
                callees(program, names).into_iter().map(move |callee| (callee, deed, unless.map(u32::from)))
            })
            .collect();
        let mut actions = BTreeMap::<GlobalId, Vec<FunctionId>>::new();
        for call in calls.iter().filter(|call| adders.contains(&call.callee)) {
            if let Some(trigger) = call.first_global {
                actions.entry(trigger).or_default().extend(call.code);
            }
        }

        let mut nodes = vec![Node::default(); program.functions().len()];
        let mut handed_on: BTreeSet<_> = program.entry_point(b"main").into_iter().collect();
        for call in calls {
            let node = &mut nodes[call.caller.0 as usize];
            let own = deeds.iter().filter(|(callee, ..)| *callee == call.callee);
            let done = own
                .filter(|(.., unless)| unless.is_none() || call.first_argument != *unless)
                .fold(0, |all, it| all | it.1);
            if done != 0 {
                node.deeds |= done;
                let place = Location { line: call.line, ..program.function(call.caller).location };
                node.lines.extend((done & deed::SPEAKS != 0).then_some(place));
            } else if by_name.contains(&call.callee) {
                let name = call.first_argument.map(|bits| program.literal(Str(bits)));
                node.parts.extend(name.and_then(|name| program.entry_point(name)));
            } else if enumerators.contains(&call.callee) {
                node.parts.extend(call.code);
            } else if executors.contains(&call.callee) {
                node.sequels.extend(
                    call.first_global.and_then(|trigger| actions.get(&trigger)).into_iter().flatten(),
                );
            } else {
                if let Callee::Function(callee) = call.callee {
                    node.parts.push(callee);
                }
                node.sequels.extend(call.code.filter(|_| timers.contains(&call.callee)));
                handed_on.extend(call.code);
            }
        }
        let mut outline = Outline { nodes, ..Outline::default() };
        let deeds = outline.spread_deeds(|node| node.parts.clone());
        let outcomes = outline.spread_deeds(Node::parts_and_sequels);
        for (index, node) in outline.nodes.iter_mut().enumerate() {
            (node.deeds, node.outcomes) = (deeds[index], outcomes[index]);
        }
        outline.stages = outline.find_stagers(&handed_on);
        outline.entries = handed_on.into_iter().filter(|&function| outline.stages(function)).collect();
        outline
    }

    /// For each function, those that `next` leads to it from.
    fn callers(&self, next: impl Fn(&Node) -> Vec<FunctionId>) -> Vec<Vec<usize>> {
        let mut callers = vec![Vec::new(); self.nodes.len()];
        for (caller, node) in self.nodes.iter().enumerate() {
            next(node).into_iter().for_each(|callee| callers[callee.0 as usize].push(caller));
        }
        callers
    }

    /// Each function's deeds, with those of all that `next` leads to.
    fn spread_deeds(&self, next: impl Fn(&Node) -> Vec<FunctionId>) -> Vec<u8> {
        let callers = self.callers(next);
        let mut deeds: Vec<_> = self.nodes.iter().map(|node| node.deeds).collect();
        let mut changed: Vec<_> = (0..deeds.len()).filter(|&index| deeds[index] != 0).collect();
        while let Some(index) = changed.pop() {
            for &caller in &callers[index] {
                if deeds[index] & !deeds[caller] != 0 {
                    deeds[caller] |= deeds[index];
                    changed.push(caller);
                }
            }
        }
        deeds
    }

    /// Some maps have a trigger that only raises the letterbox, and leaves the rest to others. Then those that
    /// run it are the cinematics, and it is not.
    fn find_stagers(&self, handed_on: &BTreeSet<FunctionId>) -> Vec<bool> {
        const CONTENT: u8 = deed::SPEAKS | deed::MOVES_CAMERA;
        let does = |function: usize, deeds: u8| self.nodes[function].deeds & deeds != 0;
        let leads_to = |function: usize, deeds: u8| self.nodes[function].outcomes & deeds != 0;
        let mut stages: Vec<_> = (0..self.nodes.len())
            .map(|it| does(it, deed::LETTERBOX) || does(it, deed::TAKES_CONTROL) && does(it, deed::SPEAKS))
            .collect();
        let has_content = |it| leads_to(it, CONTENT) && leads_to(it, deed::WAITS | deed::SPEAKS);
        for index in handed_on.iter().map(|it| it.0 as usize).filter(|&it| has_content(it)) {
            for opener in self.nodes[index].sequels.iter().map(|sequel| sequel.0 as usize) {
                if does(opener, deed::LETTERBOX) && !has_content(opener) {
                    (stages[index], stages[opener]) = (true, false);
                }
            }
        }
        stages
    }

    /// Whether running it can speak, stage a cinematic or end the game.
    pub fn is_loud(&self, function: FunctionId) -> bool {
        self.nodes[function.0 as usize].outcomes & (deed::SPEAKS | deed::LETTERBOX | deed::ENDS_GAME) != 0
    }

    /// The functions that lead to a cinematic and are none themselves, the nearest first.
    pub fn lead_ins(&self, cinematic: FunctionId) -> Vec<FunctionId> {
        let callers = self.callers(Node::parts_and_sequels);
        let (mut found, mut seen, mut next) = (vec![cinematic.0 as usize], BTreeSet::new(), 0);
        while let Some(&function) = found.get(next) {
            found.extend(callers[function].iter().filter(|&&it| !self.stages[it] && seen.insert(it)));
            next += 1;
        }
        found[1..].iter().map(|&index| FunctionId(index as u32)).collect()
    }

    #[inline]
    pub fn stages(&self, function: FunctionId) -> bool {
        self.stages.get(function.0 as usize) == Some(&true)
    }

    /// Whether it is a cinematic, or a part of one by what it shows.
    pub fn directs(&self, function: FunctionId) -> bool {
        self.nodes[function.0 as usize].deeds & (deed::LETTERBOX | deed::SPEAKS | deed::MOVES_CAMERA) != 0
    }

    pub fn films(&self, function: FunctionId) -> bool {
        self.nodes[function.0 as usize].outcomes & deed::MOVES_CAMERA != 0
    }

    pub fn leads_to_stage(&self, function: FunctionId) -> bool {
        self.nodes[function.0 as usize].outcomes & deed::LETTERBOX != 0
    }

    /// Whether it can lead to the end of a cinematic, or to another.
    pub fn concludes(&self, function: FunctionId) -> bool {
        self.nodes[function.0 as usize].outcomes & (deed::RELEASES | deed::LETTERBOX) != 0
    }

    /// The transmissions that some functions can lead to without a player's doing, in the script's order.
    pub fn lines_from(&self, roots: impl IntoIterator<Item = FunctionId>) -> Vec<Location> {
        let mut open: Vec<_> = roots.into_iter().collect();
        let (mut seen, mut lines) = (BTreeSet::new(), Vec::new());
        while let Some(function) = open.pop() {
            if seen.insert(function) {
                let node = &self.nodes[function.0 as usize];
                lines.extend(&node.lines);
                open.extend(node.parts_and_sequels());
            }
        }
        lines.sort();
        lines
    }

    pub fn all_lines(&self) -> impl Iterator<Item = Location> {
        self.nodes.iter().flat_map(|node| node.lines.iter().copied())
    }
}
