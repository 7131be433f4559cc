//! Adds to compiled Lua what the host needs in order to follow it and to make it repeat.
//!
//! The added instructions apply a bitwise operator to `true`. That calls a metamethod of the booleans, which
//! `sandbox/guard.lua` sets, and needs neither a constant nor an upvalue.

use super::bytecode::{Chunk, Constant, Instruction, Prototype, Upvalue, op};
use jass::FunctionId;

/// A function's "last line" is this plus its id, which tells apart even those on one line.
const FIRST_TAG: u32 = 1 << 30;

/// What the host knows of a function.
#[derive(Clone, Copy, Default)]
pub struct Label {
    pub function: Option<FunctionId>,
    /// Whether the host is to hear when it is made and when it is called.
    pub is_watched: bool,
}

pub fn tagged(last_line: Option<usize>) -> Option<FunctionId> {
    (last_line? as u32).checked_sub(FIRST_TAG).map(FunctionId)
}

/// `label` gets each function's first line, the outer before the inner. Gives the line of one that grows too long.
pub fn instrument(mut chunk: Chunk, mut label: impl FnMut(u32) -> Label) -> Result<Vec<u8>, u32> {
    rewrite(&mut chunk.root, &mut label)?;
    Ok(chunk.write())
}

fn rewrite(function: &mut Prototype, label: &mut impl FnMut(u32) -> Label) -> Result<Label, u32> {
    let own = label(function.line);
    function.last_line = own.function.map_or(function.last_line, |id| FIRST_TAG + id.0);
    let spare = usize::from(function.registers);
    let mut inner_labels = Vec::new();
    for inner in &mut function.inner {
        inner_labels.push(rewrite(inner, label)?);
        // Lua reuses a closure whose upvalues are the same, or not, as its collector happens to stand.
        if inner.upvalues.len() < u8::MAX.into() {
            inner.upvalues.push(Upvalue { is_register: true, index: function.registers });
        }
    }
    function.registers = function.registers.checked_add(1).ok_or(function.line)?;
    // When a weak table loses its entries would differ from run to run.
    for constant in &mut function.constants {
        if matches!(constant, Constant::Text(text) if text == b"__mode") {
            *constant = Constant::Text(b"__unused_mode".into());
        }
    }

    let tell = |operator, subject| {
        [Instruction::new(op::LOAD_BOOLEAN, spare, 1, 0), Instruction::new(operator, spare, spare, subject)]
    };
    let mut code = if own.is_watched { tell(op::AND, spare).into() } else { Vec::new() };
    let (mut lines, mut moved) = (vec![function.line; code.len()], Vec::new());
    for (&instruction, &line) in function.code.iter().zip(&function.lines) {
        moved.push(code.len());
        let [a, b, _] = instruction.operands();
        // A tail call would take its line out of events and tracebacks.
        let is_tail_call = instruction.operation() == op::TAIL_CALL;
        code.push(if is_tail_call { Instruction::new(op::CALL, a, b, 0) } else { instruction });
        match instruction.operation() {
            op::NEW_TABLE => code.extend(tell(op::SHIFT_LEFT, a)),
            op::CONCATENATE => code.extend(tell(op::SHIFT_RIGHT, a)),
            op::CLOSURE => {
                // A jump to the next instruction closes the added upvalue.
                code.extend(Instruction::new(op::JUMP, spare + 1, 0, 0).jumping(0));
                code.extend(tell(op::SHIFT_LEFT, a));
                if inner_labels[instruction.wide()].is_watched {
                    code.extend(tell(op::OR, a));
                }
            }
            _ => {}
        }
        lines.resize(code.len(), line);
    }
    moved.push(code.len());
    for (index, instruction) in function.code.iter().enumerate() {
        if let Some(distance) = instruction.jump() {
            let (from, to) = (moved[index], moved[(index as i64 + 1 + distance) as usize]);
            code[from] = instruction.jumping(to as i64 - from as i64 - 1).ok_or(lines[from])?;
        }
    }
    for local in &mut function.locals {
        local.scope = moved[local.scope.start as usize] as u32..moved[local.scope.end as usize] as u32;
    }
    (function.code, function.lines) = (code, lines);
    Ok(own)
}
