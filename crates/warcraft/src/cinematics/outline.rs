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
}

/// The functions that do each deed, and the first argument with which they do the opposite.
const DEEDS: [(u8, &str, Option<bool>); 8] = [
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
];
/// Those that run their `code` at once, and those that run the trigger that is their first argument.
const ENUMERATORS: &str = "ForForce ForGroup ForGroupBJ";
const EXECUTORS: &str = "TriggerExecute TriggerExecuteWait ConditionalTriggerExecute TriggerExecuteBJ \
    PostTriggerExecuteBJ QueuedTriggerAddBJ";

#[derive(Clone, Default)]
struct Node {
    deeds: u8,
    /// The functions that run as part of it.
    parts: Vec<FunctionId>,
    /// Those that it starts, or hands on to be started.
    sequels: Vec<FunctionId>,
    lines: Vec<Location>,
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
            .into_iter()
            .flat_map(|(deed, names, unless)| {
                callees(program, names).into_iter().map(move |callee| (callee, deed, unless.map(u32::from)))
            })
            .collect();
        let mut actions = BTreeMap::<GlobalId, Vec<FunctionId>>::new();
        for call in calls.iter().filter(|call| adders.contains(&call.callee)) {
            call.first_global
                .into_iter()
                .for_each(|trigger| actions.entry(trigger).or_default().extend(call.code));
        }

        let mut nodes = vec![Node::default(); program.functions().len()];
        let mut handed_on: BTreeSet<_> = program.entry_point(b"main").into_iter().collect();
        for call in calls {
            let node = &mut nodes[call.caller.0 as usize];
            if let Some(&(_, deed, unless)) = deeds.iter().find(|(callee, ..)| *callee == call.callee) {
                node.deeds |= if unless.is_some() && call.first_argument == unless { 0 } else { deed };
                let place = Location { line: call.line, ..program.function(call.caller).location };
                node.lines.extend((deed == deed::SPEAKS).then_some(place));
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
                node.parts.extend(if let Callee::Function(callee) = call.callee {
                    Some(callee)
                } else {
                    None
                });
                node.sequels.extend(call.code.filter(|_| timers.contains(&call.callee)));
                handed_on.extend(call.code);
            }
        }
        let mut outline = Outline { nodes, ..Outline::default() };
        outline.spread_deeds();
        outline.stages = outline.find_stagers();
        outline.entries = handed_on.into_iter().filter(|&function| outline.stages(function)).collect();
        outline
    }

    /// Gives each function the deeds of its parts.
    fn spread_deeds(&mut self) {
        let mut callers = vec![Vec::new(); self.nodes.len()];
        for (caller, node) in self.nodes.iter().enumerate() {
            node.parts.iter().for_each(|part| callers[part.0 as usize].push(caller));
        }
        let mut changed: Vec<_> =
            (0..self.nodes.len()).filter(|&index| self.nodes[index].deeds != 0).collect();
        while let Some(index) = changed.pop() {
            let deeds = self.nodes[index].deeds;
            for &caller in &callers[index] {
                if deeds & !self.nodes[caller].deeds != 0 {
                    self.nodes[caller].deeds |= deeds;
                    changed.push(caller);
                }
            }
        }
    }

    /// Some maps have one trigger that only raises the letterbox, for all their scenes. Then those that run it
    /// are the cinematics, and it is not.
    fn find_stagers(&self) -> Vec<bool> {
        let does = |function: usize, deeds: u8| self.nodes[function].deeds & deeds != 0;
        let has_content = |function| does(function, deed::SPEAKS | deed::MOVES_CAMERA);
        let mut stages: Vec<_> = (0..self.nodes.len())
            .map(|it| does(it, deed::LETTERBOX) || does(it, deed::TAKES_CONTROL) && does(it, deed::SPEAKS))
            .collect();
        for (index, node) in self.nodes.iter().enumerate().filter(|&(it, _)| has_content(it)) {
            for opener in node.sequels.iter().map(|sequel| sequel.0 as usize) {
                let leads_on = self.nodes[opener].sequels.iter().any(|it| has_content(it.0 as usize));
                if does(opener, deed::LETTERBOX)
                    && !has_content(opener)
                    && !leads_on
                    && does(index, deed::WAITS | deed::SPEAKS)
                {
                    (stages[index], stages[opener]) = (true, false);
                }
            }
        }
        stages
    }

    #[inline]
    pub fn stages(&self, function: FunctionId) -> bool {
        self.stages.get(function.0 as usize) == Some(&true)
    }

    /// The transmissions that some functions can lead to without a player's doing, in the script's order.
    pub fn lines_from(&self, roots: impl IntoIterator<Item = FunctionId>) -> Vec<Location> {
        let mut open: Vec<_> = roots.into_iter().collect();
        let (mut seen, mut lines) = (BTreeSet::new(), Vec::new());
        while let Some(function) = open.pop() {
            if seen.insert(function) {
                let node = &self.nodes[function.0 as usize];
                lines.extend(&node.lines);
                open.extend(node.parts.iter().chain(&node.sequels));
            }
        }
        lines.sort();
        lines
    }

    pub fn all_lines(&self) -> impl Iterator<Item = Location> {
        self.nodes.iter().flat_map(|node| node.lines.iter().copied())
    }
}
