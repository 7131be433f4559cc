use crate::machine::{Arguments, Frame, Machine};
use crate::op::{Op, Register};
use crate::program::NativeId;
use crate::strings::Str;
use crate::thread::{Cause, MAX_WORDS_HELD};

const ARRAY_SLOTS: usize = 32768;
const REAL_TOLERANCE: f32 = 0.001;
const MAX_FRAMES: usize = 100_000;
const MAX_REGISTERS: u32 = 16 << 20;
const MAX_LOCAL_ARRAYS: usize = 1 << 20;

/// A frame is seen through a window that every register fits in, so no access needs a bounds check.
const WINDOW: usize = Register::MAX as usize + 1;

/// Where a running thread is.
pub(crate) struct Cursor {
    pub pc: u32,
    pub base: u32,
    /// The frames below this belong to other threads.
    pub floor: usize,
    pub steps: u64,
}

/// What the loop cannot do by itself.
#[derive(Clone, Copy)]
pub(crate) enum Exit {
    Native(NativeId, Arguments),
    Returned(u32),
    Collect,
    Grow,
    Trap(Trap),
}

#[derive(Clone, Copy)]
pub(crate) enum Trap {
    Unset { name: u32 },
    DivisionByZero,
    OutOfSteps,
    TooDeep,
    StringTooLong,
    OutOfMemory,
    Broken,
}

impl Machine {
    #[inline]
    pub(crate) fn make_room(&mut self, base: u32) {
        let needed = base as usize + WINDOW;
        if self.registers.0.len() < needed {
            self.registers.0.resize(needed + needed / 8, 0);
        }
    }

    #[cold]
    pub(crate) fn explain(&self, trap: Trap) -> Cause {
        match trap {
            Trap::Unset { name } => Cause::Unset(self.program.names[name as usize].clone()),
            Trap::DivisionByZero => Cause::DivisionByZero,
            Trap::OutOfSteps => Cause::StepLimit(self.step_limit),
            Trap::Broken => Cause::Broken,
            Trap::TooDeep => Cause::TooDeep,
            Trap::StringTooLong => Cause::StringTooLong,
            Trap::OutOfMemory => Cause::OutOfMemory,
        }
    }

    /// Leaves the cursor after the last instruction that it began.
    pub(crate) fn interpret(&mut self, cursor: &mut Cursor) -> Exit {
        let code = &self.program.code[..];
        let (mut pc, mut base, mut steps) = (cursor.pc as usize, cursor.base, cursor.steps);
        let exit = 'frame: loop {
            let window =
                self.registers.0.get_mut(base as usize..).and_then(<[u32]>::first_chunk_mut::<WINDOW>);
            let Some(registers) = window else { break Exit::Grow };

            macro_rules! bits {
                ($register:expr) => {
                    registers[usize::from($register)]
                };
            }
            macro_rules! integer {
                ($register:expr) => {
                    bits!($register).cast_signed()
                };
            }
            macro_rules! real {
                ($register:expr) => {
                    f32::from_bits(bits!($register))
                };
            }
            macro_rules! trap_if {
                ($condition:expr, $trap:expr) => {
                    if $condition {
                        std::hint::cold_path();
                        break 'frame Exit::Trap($trap);
                    }
                };
            }
            // The hint keeps this a branch, which the processor predicts, where a select would stall.
            macro_rules! jump_if {
                ($condition:expr, $target:expr) => {
                    if $condition {
                        pc = $target as usize;
                    } else {
                        std::hint::cold_path();
                    }
                };
            }
            macro_rules! get_element {
                ($array:expr, $to:expr, $index:expr) => {{
                    let index = bits!($index) as usize;
                    bits!($to) = $array.get(index).copied().unwrap_or_else(|| {
                        note_index(&mut self.bad_indices, pc, index);
                        0
                    });
                }};
            }
            macro_rules! set_element {
                ($array:expr, $from:expr, $index:expr) => {{
                    let (array, index) = ($array, bits!($index) as usize);
                    if let Some(slot) = array.get_mut(index) {
                        *slot = bits!($from);
                    } else if note_index(&mut self.bad_indices, pc, index) {
                        trap_if!(self.words_held > MAX_WORDS_HELD, Trap::OutOfMemory);
                        self.words_held += extend(array, index, bits!($from));
                    }
                }};
            }
            macro_rules! made_string {
                ($to:expr, $string:expr) => {{
                    bits!($to) = $string.0;
                    if self.strings.wants_collection() {
                        break 'frame Exit::Collect;
                    }
                }};
            }

            let result = loop {
                let op = &code[pc];
                pc += 1;
                trap_if!(steps == 0, Trap::OutOfSteps);
                steps -= 1;
                match *op {
                    Op::Load { to, bits } => bits!(to) = bits,
                    Op::Move { to, from } => bits!(to) = bits!(from),
                    Op::GetGlobal { to, slot } => bits!(to) = self.globals[slot as usize],
                    Op::SetGlobal { from, slot } => self.globals[slot as usize] = bits!(from),
                    Op::MarkGlobal { flag } => self.globals[flag as usize] = 1,
                    Op::RequireGlobal { flag, name } => {
                        trap_if!(self.globals[flag as usize] == 0, Trap::Unset { name });
                    }
                    Op::RequireLocal { flag, name } => trap_if!(bits!(flag) == 0, Trap::Unset { name }),

                    Op::GetElement { to, index, array } => {
                        get_element!(self.arrays[array as usize], to, index)
                    }
                    Op::SetElement { from, index, array } => {
                        set_element!(&mut self.arrays[array as usize], from, index);
                    }
                    Op::GetLocalElement { to, index, depth } => {
                        get_element!(local_array(&mut self.local_arrays, depth), to, index);
                    }
                    Op::SetLocalElement { from, index, depth } => {
                        set_element!(local_array(&mut self.local_arrays, depth), from, index);
                    }
                    Op::PushArrays { count } => {
                        let total = self.local_arrays.len() + count as usize;
                        trap_if!(total > MAX_LOCAL_ARRAYS, Trap::OutOfMemory);
                        self.local_arrays.resize_with(total, Vec::new);
                    }
                    Op::PopArrays { count } => self.words_held -= pop_arrays(&mut self.local_arrays, count),

                    Op::Add { to, a, b } => bits!(to) = bits!(a).wrapping_add(bits!(b)),
                    Op::AddConstant { to, a, b } => bits!(to) = bits!(a).wrapping_add_signed(b),
                    Op::Subtract { to, a, b } => bits!(to) = bits!(a).wrapping_sub(bits!(b)),
                    Op::Multiply { to, a, b } => bits!(to) = bits!(a).wrapping_mul(bits!(b)),
                    Op::Divide { to, a, b } => {
                        trap_if!(bits!(b) == 0, Trap::DivisionByZero);
                        bits!(to) = integer!(a).wrapping_div(integer!(b)).cast_unsigned();
                    }
                    Op::Remainder { to, a, b } => {
                        trap_if!(bits!(b) == 0, Trap::DivisionByZero);
                        bits!(to) = integer!(a).wrapping_rem(integer!(b)).cast_unsigned();
                    }
                    Op::Negate { to, from } => bits!(to) = bits!(from).wrapping_neg(),
                    Op::AddReal { to, a, b } => bits!(to) = (real!(a) + real!(b)).to_bits(),
                    Op::SubtractReal { to, a, b } => bits!(to) = (real!(a) - real!(b)).to_bits(),
                    Op::MultiplyReal { to, a, b } => bits!(to) = (real!(a) * real!(b)).to_bits(),
                    Op::DivideReal { to, a, b } => {
                        trap_if!(real!(b) == 0.0, Trap::DivisionByZero);
                        bits!(to) = (real!(a) / real!(b)).to_bits();
                    }
                    Op::NegateReal { to, from } => bits!(to) = (-real!(from)).to_bits(),
                    Op::Widen { to, from } => bits!(to) = (integer!(from) as f32).to_bits(),
                    Op::Join { to, a, b } => {
                        let Some(joined) = self.strings.join(Str(bits!(a)), Str(bits!(b))) else {
                            break 'frame Exit::Trap(Trap::StringTooLong);
                        };
                        // Copying a long string is many steps' worth of work.
                        steps = steps.saturating_sub(self.strings.get(joined).len() as u64 / 256);
                        made_string!(to, joined);
                    }
                    Op::StringToNumber { to, from } => bits!(to) = self.strings.number_of(Str(bits!(from))),
                    Op::NumberToString { to, from } => made_string!(to, self.strings.numbered(bits!(from))),

                    Op::Jump { target } => pc = target as usize,
                    Op::IfEqual { a, b, target } => jump_if!(bits!(a) == bits!(b), target),
                    Op::IfUnequal { a, b, target } => jump_if!(bits!(a) != bits!(b), target),
                    Op::IfLess { a, b, target } => jump_if!(integer!(a) < integer!(b), target),
                    Op::IfAtMost { a, b, target } => jump_if!(integer!(a) <= integer!(b), target),
                    Op::IfEqualConstant { a, b, target } => jump_if!(integer!(a) == b, target),
                    Op::IfUnequalConstant { a, b, target } => jump_if!(integer!(a) != b, target),
                    Op::IfLessConstant { a, b, target } => jump_if!(integer!(a) < b, target),
                    Op::IfAtLeastConstant { a, b, target } => jump_if!(integer!(a) >= b, target),
                    Op::IfLessReal { a, b, when, target } => jump_if!((real!(a) < real!(b)) == when, target),
                    Op::IfNearReal { a, b, when, target } => {
                        jump_if!(((real!(a) - real!(b)).abs() < REAL_TOLERANCE) == when, target);
                    }
                    Op::IfUnequalReal { a, b, when, target } => {
                        jump_if!((real!(a) != real!(b)) == when, target)
                    }
                    Op::IfEqualString { a, b, when, target } => {
                        jump_if!(self.strings.equal(Str(bits!(a)), Str(bits!(b))) == when, target);
                    }

                    Op::Call { to, arguments, entry } => {
                        trap_if!(self.frames.len() >= MAX_FRAMES || base > MAX_REGISTERS, Trap::TooDeep);
                        self.frames.push(Frame { pc: pc as u32, base, to });
                        base += u32::from(arguments);
                        pc = entry as usize;
                        continue 'frame;
                    }
                    Op::CallNative { to, arguments, count, native } => {
                        self.frames.push(Frame { pc: pc as u32, base, to });
                        let first = base + u32::from(arguments);
                        self.top = first + u32::from(count);
                        break 'frame Exit::Native(NativeId(native), Arguments(first));
                    }
                    Op::Return { from } => break bits!(from),
                    Op::ReturnNothing => break 0,
                    Op::Broken => break 'frame Exit::Trap(Trap::Broken),
                }
            };

            if self.frames.len() == cursor.floor {
                break Exit::Returned(result);
            }
            let frame = self.frames.pop().expect("frames stand above the floor");
            (pc, base) = (frame.pc as usize, frame.base);
            self.registers.0[base as usize + usize::from(frame.to)] = result;
        };
        (cursor.pc, cursor.base, cursor.steps) = (pc as u32, base, steps);
        exit
    }
}

fn local_array(arrays: &mut [Vec<u32>], depth: u32) -> &mut Vec<u32> {
    &mut arrays[arrays.len() - 1 - depth as usize]
}

#[inline(never)]
fn pop_arrays(arrays: &mut Vec<Vec<u32>>, count: u32) -> usize {
    arrays.drain(arrays.len() - count as usize..).map(|array| array.len()).sum()
}

/// Says whether an index past the slots in use is still in range, and counts it if it is not.
#[cold]
fn note_index(bad: &mut std::collections::BTreeMap<u32, u64>, next_pc: usize, index: usize) -> bool {
    if index >= ARRAY_SLOTS {
        *bad.entry(next_pc as u32 - 1).or_default() += 1;
    }
    index < ARRAY_SLOTS
}

/// Returns the words added.
#[cold]
fn extend(array: &mut Vec<u32>, index: usize, bits: u32) -> usize {
    let before = array.len();
    array.resize((index + 1).next_power_of_two(), 0);
    array[index] = bits;
    array.len() - before
}
