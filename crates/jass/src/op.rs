use crate::program::Formula;

/// A slot of the running function's frame.
pub(crate) type Register = u16;

/// One instruction. Each knows the types of its operands, so values carry none.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Op {
    Load {
        to: Register,
        bits: u32,
    },
    /// Fills registers from the program's constants, so that a loop need not load them in each round.
    LoadMany {
        to: Register,
        count: u16,
        first: u32,
    },
    Move {
        to: Register,
        from: Register,
    },
    GetGlobal {
        to: Register,
        slot: u32,
    },
    SetGlobal {
        from: Register,
        slot: u32,
    },
    /// A global with no initial value is followed by a slot that says whether it has been set.
    MarkGlobal {
        flag: u32,
    },
    RequireGlobal {
        flag: u32,
        name: u32,
    },
    RequireLocal {
        flag: Register,
        name: u32,
    },

    GetElement {
        to: Register,
        index: Register,
        array: u32,
    },
    SetElement {
        from: Register,
        index: Register,
        array: u32,
    },
    /// A function's arrays are the topmost on a stack of their own; `depth` counts down from its top.
    GetLocalElement {
        to: Register,
        index: Register,
        depth: u32,
    },
    SetLocalElement {
        from: Register,
        index: Register,
        depth: u32,
    },
    PushArrays {
        count: u32,
    },
    PopArrays {
        count: u32,
    },

    Add {
        to: Register,
        a: Register,
        b: Register,
    },
    AddConstant {
        to: Register,
        a: Register,
        b: i32,
    },
    Subtract {
        to: Register,
        a: Register,
        b: Register,
    },
    Multiply {
        to: Register,
        a: Register,
        b: Register,
    },
    Divide {
        to: Register,
        a: Register,
        b: Register,
    },
    Remainder {
        to: Register,
        a: Register,
        b: Register,
    },
    Negate {
        to: Register,
        from: Register,
    },
    AddReal {
        to: Register,
        a: Register,
        b: Register,
    },
    SubtractReal {
        to: Register,
        a: Register,
        b: Register,
    },
    MultiplyReal {
        to: Register,
        a: Register,
        b: Register,
    },
    DivideReal {
        to: Register,
        a: Register,
        b: Register,
    },
    NegateReal {
        to: Register,
        from: Register,
    },
    Widen {
        to: Register,
        from: Register,
    },
    Join {
        to: Register,
        a: Register,
        b: Register,
    },
    /// The return bug on strings: equal strings give equal numbers, which lead back to them.
    StringToNumber {
        to: Register,
        from: Register,
    },
    NumberToString {
        to: Register,
        from: Register,
    },

    Jump {
        target: u32,
    },
    IfEqual {
        a: Register,
        b: Register,
        target: u32,
    },
    IfUnequal {
        a: Register,
        b: Register,
        target: u32,
    },
    IfLess {
        a: Register,
        b: Register,
        target: u32,
    },
    IfAtMost {
        a: Register,
        b: Register,
        target: u32,
    },
    IfEqualConstant {
        a: Register,
        b: i32,
        target: u32,
    },
    IfUnequalConstant {
        a: Register,
        b: i32,
        target: u32,
    },
    IfLessConstant {
        a: Register,
        b: i32,
        target: u32,
    },
    IfAtLeastConstant {
        a: Register,
        b: i32,
        target: u32,
    },
    IfLessReal {
        a: Register,
        b: Register,
        when: bool,
        target: u32,
    },
    /// Real `==` has a tolerance and `!=` has none, so neither is the other's negation.
    IfNearReal {
        a: Register,
        b: Register,
        when: bool,
        target: u32,
    },
    IfUnequalReal {
        a: Register,
        b: Register,
        when: bool,
        target: u32,
    },
    IfEqualString {
        a: Register,
        b: Register,
        when: bool,
        target: u32,
    },

    /// An addition, and the test that follows it at the foot of a loop. The test stays, for jumps that land on it.
    AddIfLess(Advance),
    AddIfAtMost(Advance),
    AddIfUnequal(Advance),

    Compute {
        to: Register,
        a: Register,
        b: Register,
        formula: Formula,
    },
    /// The callee's frame starts at the first argument.
    Call {
        to: Register,
        arguments: Register,
        entry: u32,
    },
    CallNative {
        to: Register,
        arguments: Register,
        count: u16,
        native: u32,
    },
    Return {
        from: Register,
    },
    ReturnNothing,
    /// Stands at the entry of a function that did not compile.
    Broken,
}

/// `counter += step`, and then a jump by how `a` compares with `b`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Advance {
    pub counter: Register,
    pub step: Register,
    pub a: Register,
    pub b: Register,
    pub target: u32,
}

impl Op {
    pub fn jump_target(&mut self) -> Option<&mut u32> {
        match self {
            Op::Jump { target }
            | Op::IfEqual { target, .. }
            | Op::IfUnequal { target, .. }
            | Op::IfLess { target, .. }
            | Op::IfAtMost { target, .. }
            | Op::IfEqualConstant { target, .. }
            | Op::IfUnequalConstant { target, .. }
            | Op::IfLessConstant { target, .. }
            | Op::IfAtLeastConstant { target, .. }
            | Op::IfLessReal { target, .. }
            | Op::IfNearReal { target, .. }
            | Op::IfUnequalReal { target, .. }
            | Op::IfEqualString { target, .. } => Some(target),
            _ => None,
        }
    }
}
