use crate::machine::{Arguments, Frame, Machine};
use crate::op::{Advance, Op, Register};
use crate::program::NativeId;
use crate::strings::Str;
use crate::thread::{Cause, Host, Interrupt, MAX_WORDS_HELD};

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
    Asleep,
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
    Killed(&'static str),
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
            Trap::Killed(reason) => Cause::Killed(reason),
            Trap::TooDeep => Cause::TooDeep,
            Trap::StringTooLong => Cause::StringTooLong,
            Trap::OutOfMemory => Cause::OutOfMemory,
        }
    }
}

/// Runs a thread until something needs more than the loop has. Leaves the cursor after the last instruction that it began.
pub(crate) fn interpret<H: Host>(host: &mut H, cursor: &mut Cursor) -> Exit {
    let (mut pc, mut base) = (cursor.pc as usize, cursor.base);
    // Where the steps would run out if nothing jumped. So only a jump has to count.
    let granted = cursor.steps.min(1 << 62) as i64;
    let mut horizon = pc as i64 + granted;
    let exit = 'host: loop {
        let machine = host.machine();
        let code = &machine.program.code[..];
        let (to, native, arguments) = 'frame: loop {
            let window =
                machine.registers.0.get_mut(base as usize..).and_then(<[u32]>::first_chunk_mut::<WINDOW>);
            let Some(registers) = window else { break 'host Exit::Grow };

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
                        break 'host Exit::Trap($trap);
                    }
                };
            }
            macro_rules! go_to {
                ($target:expr) => {{
                    trap_if!(horizon < pc as i64, Trap::OutOfSteps);
                    let target = $target as usize;
                    horizon += target as i64 - pc as i64;
                    pc = target;
                }};
            }
            // The hint keeps this a branch, which the processor predicts, where a select would stall.
            macro_rules! jump_if {
                ($condition:expr, $target:expr) => {
                    if $condition {
                        go_to!($target);
                    } else {
                        std::hint::cold_path();
                    }
                };
            }
            macro_rules! advance {
                ($advance:expr, $comparison:tt) => {{
                    let Advance { counter, step, a, b, target } = $advance;
                    bits!(counter) = bits!(counter).wrapping_add(bits!(step));
                    pc += 1;
                    jump_if!(integer!(a) $comparison integer!(b), target)
                }};
            }
            macro_rules! get_element {
                ($array:expr, $to:expr, $index:expr) => {{
                    let index = bits!($index) as usize;
                    bits!($to) = $array.get(index).copied().unwrap_or_else(|| {
                        note_index(&mut machine.bad_indices, pc, index);
                        0
                    });
                }};
            }
            macro_rules! set_element {
                ($array:expr, $from:expr, $index:expr) => {{
                    let (array, index) = ($array, bits!($index) as usize);
                    if let Some(slot) = array.get_mut(index) {
                        *slot = bits!($from);
                    } else if note_index(&mut machine.bad_indices, pc, index) {
                        trap_if!(machine.words_held > MAX_WORDS_HELD, Trap::OutOfMemory);
                        machine.words_held += extend(array, index, bits!($from));
                    }
                }};
            }
            macro_rules! made_string {
                ($to:expr, $string:expr) => {{
                    bits!($to) = $string.0;
                    if machine.strings.wants_collection() {
                        break 'host Exit::Collect;
                    }
                }};
            }

            let returned = loop {
                let op = &code[pc];
                pc += 1;
                match *op {
                    Op::Load { to, bits } => bits!(to) = bits,
                    Op::LoadMany { to, count, first } => {
                        let constants = &machine.program.constants[first as usize..][..usize::from(count)];
                        constants.iter().zip(to..).for_each(|(&bits, to)| bits!(to) = bits);
                    }
                    Op::Move { to, from } => bits!(to) = bits!(from),
                    Op::GetGlobal { to, slot } => bits!(to) = machine.globals[slot as usize],
                    Op::SetGlobal { from, slot } => machine.globals[slot as usize] = bits!(from),
                    Op::MarkGlobal { flag } => machine.globals[flag as usize] = 1,
                    Op::RequireGlobal { flag, name } => {
                        trap_if!(machine.globals[flag as usize] == 0, Trap::Unset { name });
                    }
                    Op::RequireLocal { flag, name } => trap_if!(bits!(flag) == 0, Trap::Unset { name }),

                    Op::GetElement { to, index, array } => {
                        get_element!(machine.arrays[array as usize], to, index)
                    }
                    Op::SetElement { from, index, array } => {
                        set_element!(&mut machine.arrays[array as usize], from, index);
                    }
                    Op::GetLocalElement { to, index, depth } => {
                        get_element!(local_array(&mut machine.local_arrays, depth), to, index);
                    }
                    Op::SetLocalElement { from, index, depth } => {
                        set_element!(local_array(&mut machine.local_arrays, depth), from, index);
                    }
                    Op::PushArrays { count } => {
                        let total = machine.local_arrays.len() + count as usize;
                        trap_if!(total > MAX_LOCAL_ARRAYS, Trap::OutOfMemory);
                        machine.local_arrays.resize_with(total, Vec::new);
                    }
                    Op::PopArrays { count } => {
                        machine.words_held -= pop_arrays(&mut machine.local_arrays, count)
                    }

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
                        let Some(joined) = machine.strings.join(Str(bits!(a)), Str(bits!(b))) else {
                            break 'host Exit::Trap(Trap::StringTooLong);
                        };
                        // Copying a long string is many steps' worth of work.
                        horizon -= machine.strings.get(joined).len() as i64 / 256;
                        trap_if!(horizon < pc as i64, Trap::OutOfSteps);
                        made_string!(to, joined);
                    }
                    Op::StringToNumber { to, from } => {
                        bits!(to) = machine.strings.number_of(Str(bits!(from)))
                    }
                    Op::NumberToString { to, from } => {
                        made_string!(to, machine.strings.numbered(bits!(from)))
                    }

                    Op::Jump { target } => go_to!(target),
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
                        jump_if!(machine.strings.equal(Str(bits!(a)), Str(bits!(b))) == when, target);
                    }

                    Op::AddIfLess(advance) => advance!(advance, <),
                    Op::AddIfAtMost(advance) => advance!(advance, <=),
                    Op::AddIfUnequal(advance) => advance!(advance, !=),

                    Op::Compute { to, a, b, formula } => bits!(to) = formula(bits!(a), bits!(b)),
                    Op::Call { to, arguments, entry } => {
                        trap_if!(machine.frames.len() >= MAX_FRAMES || base > MAX_REGISTERS, Trap::TooDeep);
                        let frame = Frame { pc: pc as u32, base, to };
                        go_to!(entry);
                        machine.frames.push(frame);
                        base += u32::from(arguments);
                        continue 'frame;
                    }
                    Op::CallNative { to, arguments, count, native } => {
                        machine.frames.push(Frame { pc: pc as u32, base, to });
                        let first = base + u32::from(arguments);
                        machine.top = first + u32::from(count);
                        break 'frame (to, NativeId(native), Arguments(first));
                    }
                    Op::Return { from } => break bits!(from),
                    Op::ReturnNothing => break 0,
                    Op::Broken => break 'host Exit::Trap(Trap::Broken),
                }
            };

            let Some(&frame) = machine.frames.last().filter(|_| machine.frames.len() > cursor.floor) else {
                break 'host Exit::Returned(returned);
            };
            go_to!(frame.pc);
            machine.frames.pop();
            base = frame.base;
            machine.registers.0[base as usize + usize::from(frame.to)] = returned;
        };

        let answer = host.call_native(native, arguments);
        let machine = host.machine();
        match answer {
            Ok(bits) => machine.registers.0[base as usize + usize::from(to)] = bits,
            // The native's frame stays, for the thread to wake in.
            Err(Interrupt::Sleep) => break Exit::Asleep,
            Err(Interrupt::Kill(reason)) => {
                machine.frames.pop();
                break Exit::Trap(Trap::Killed(reason));
            }
        }
        machine.frames.pop();
        if machine.strings.wants_collection() {
            break Exit::Collect;
        }
    };
    let left = (horizon - pc as i64).max(0);
    (cursor.pc, cursor.base, cursor.steps) = (pc as u32, base, cursor.steps - (granted - left) as u64);
    exit
}

#[inline]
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
