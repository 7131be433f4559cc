use crate::interpret::{Cursor, Exit, interpret};
use crate::machine::{Arguments, Frame, Machine};
use crate::program::{FunctionId, Location, NativeId};
use crate::strings::MAX_STRING_BYTES;
use std::fmt;

/// Threads that run inside one another's native calls. Each takes some of the host's own stack.
const MAX_NESTING: usize = 100;
/// Of arrays and sleeping threads together: 256 MB.
pub(crate) const MAX_WORDS_HELD: usize = 64 << 20;
/// What a sleeping thread costs beyond its registers, here and in the host.
const THREAD_OVERHEAD_WORDS: usize = 128;

/// What gives a script its natives.
pub trait Host {
    /// The machine that the script runs on.
    fn machine(&mut self) -> &mut Machine;

    /// Runs a native and returns the bits of its result. It may [`call`] back into the script.
    fn call_native(&mut self, native: NativeId, arguments: Arguments) -> Result<u32, Interrupt>;
}

/// How a native stops its thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupt {
    /// Until the host calls [`resume`].
    Sleep,
    /// For good, with the reason.
    Kill(&'static str),
}

/// Names a sleeping thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ThreadId(pub u64);

/// A sleeping thread. Its frames' bases count from its own first register.
#[derive(Clone, Debug)]
pub(crate) struct Thread {
    pub registers: Vec<u32>,
    pub arrays: Vec<Vec<u32>>,
    frames: Vec<Frame>,
}

impl Thread {
    fn words(&self) -> usize {
        self.registers.len() + size_of_val(&self.frames[..]) / 4 + THREAD_OVERHEAD_WORDS
    }
}

/// How a run of a thread ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// With these bits; 0 if it returned nothing.
    Returned(u32),
    /// It is asleep.
    Suspended(ThreadId),
    /// It was ended early. Its caller is not.
    Died(Box<Fault>),
}

/// Why and where a thread was ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// Why.
    pub cause: Cause,
    /// The thread's own calls, innermost first. Never empty.
    pub backtrace: Vec<(FunctionId, Location)>,
}

/// Why a thread was ended. It displays as a clause, such as "it divided by zero".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// It read this variable before anything had set it.
    Unset(String),
    /// It divided by zero.
    DivisionByZero,
    /// It ran this many steps without sleeping.
    StepLimit(u64),
    /// [`Machine::fuel`] ran out.
    OutOfFuel,
    /// Calls or threads nested too deep.
    TooDeep,
    /// A string grew past [`MAX_STRING_BYTES`].
    StringTooLong,
    /// Strings, arrays or sleeping threads passed their limit.
    OutOfMemory,
    /// It called a function that has one of the program's dormant errors.
    Broken,
    /// A native ended it.
    Killed(&'static str),
    /// A script in another language raised this error.
    Error(String),
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Cause::Unset(name) => write!(f, "it read `{name}` before anything had set it"),
            Cause::DivisionByZero => write!(f, "it divided by zero"),
            Cause::StepLimit(steps) => write!(f, "it ran {steps} steps without a wait"),
            Cause::OutOfFuel => write!(f, "the script as a whole used up its budget of steps"),
            Cause::TooDeep => write!(f, "its calls nested too deep"),
            Cause::StringTooLong => write!(f, "it made a string of more than {MAX_STRING_BYTES} bytes"),
            Cause::OutOfMemory => write!(f, "the script passed its limit on memory"),
            Cause::Broken => write!(f, "it called a function that does not compile"),
            Cause::Killed(reason) => f.write_str(reason),
            Cause::Error(message) => f.write_str(message),
        }
    }
}

/// Where a thread's share of the machine's stacks begins.
#[derive(Clone, Copy)]
struct Floor {
    registers: u32,
    frames: usize,
    arrays: usize,
}

/// Runs a function that takes no parameters in a new thread, until it returns, sleeps or dies.
pub fn call<H: Host>(host: &mut H, function: FunctionId) -> Outcome {
    let machine = host.machine();
    let floor = machine.floor();
    let pc = machine.program.function(function).entry;
    run(host, floor, Cursor { pc, base: floor.registers, floor: floor.frames, steps: 0 })
}

/// Runs a sleeping thread on, with a fresh budget of steps. One that is not asleep has returned.
pub fn resume<H: Host>(host: &mut H, id: ThreadId) -> Outcome {
    let machine = host.machine();
    let floor = machine.floor();
    let Some(thread) = machine.sleeping.remove(&id) else { return Outcome::Returned(0) };
    machine.words_held -= thread.words();
    machine.make_room(floor.registers + thread.registers.len() as u32);
    machine.registers.0[floor.registers as usize..][..thread.registers.len()]
        .copy_from_slice(&thread.registers);
    machine
        .frames
        .extend(thread.frames.iter().map(|frame| Frame { base: frame.base + floor.registers, ..*frame }));
    machine.local_arrays.extend(thread.arrays);
    let Frame { pc, base, to } = machine.frames.pop().expect("a thread sleeps in a native's frame");
    machine.registers.0[base as usize + usize::from(to)] = 0;
    run(host, floor, Cursor { pc, base, floor: floor.frames, steps: 0 })
}

/// Calls a native for a script in another language, with the bits of all its arguments. A string that it returns
/// lasts until [`Machine::drop_unused_strings`].
///
/// # Errors
/// If the native stops its thread.
pub fn call_native<H: Host>(host: &mut H, native: NativeId, arguments: &[u32]) -> Result<u32, Interrupt> {
    let machine = host.machine();
    let first = machine.top;
    machine.registers.0.truncate(first as usize);
    machine.registers.0.extend_from_slice(arguments);
    machine.top += arguments.len() as u32;
    let result = host.call_native(native, Arguments(first));
    host.machine().top = first;
    result
}

fn run<H: Host>(host: &mut H, floor: Floor, mut cursor: Cursor) -> Outcome {
    let machine = host.machine();
    let granted = machine.step_limit.min(machine.fuel);
    cursor.steps = granted;
    machine.nesting += 1;
    let ending = if machine.nesting > MAX_NESTING {
        cursor.pc += 1;
        Err(Cause::TooDeep)
    } else {
        machine.make_room(cursor.base);
        run_until_stopped(host, &mut cursor)
    };
    let machine = host.machine();
    machine.nesting -= 1;
    machine.fuel = machine.fuel.saturating_sub(granted - cursor.steps);
    let outcome = match ending {
        Ok(Some(bits)) => Outcome::Returned(bits),
        Ok(None) if machine.words_held <= MAX_WORDS_HELD => Outcome::Suspended(machine.suspend(floor)),
        Ok(None) => machine.bury(floor, None, Cause::OutOfMemory),
        Err(Cause::StepLimit(_)) if granted < machine.step_limit => {
            machine.bury(floor, Some(cursor.pc), Cause::OutOfFuel)
        }
        Err(cause) => machine.bury(floor, Some(cursor.pc), cause),
    };
    machine.top = floor.registers;
    outcome
}

/// Gives the result, or nothing if the thread went to sleep.
#[inline]
fn run_until_stopped<H: Host>(host: &mut H, cursor: &mut Cursor) -> Result<Option<u32>, Cause> {
    loop {
        match interpret(host, cursor) {
            Exit::Asleep => return Ok(None),
            Exit::Returned(bits) => return Ok(Some(bits)),
            Exit::Collect => host.machine().collect_strings(cursor.base)?,
            Exit::Grow => host.machine().make_room(cursor.base),
            Exit::Trap(trap) => return Err(host.machine().explain(trap)),
        }
    }
}

impl Machine {
    #[inline]
    fn floor(&self) -> Floor {
        Floor { registers: self.top, frames: self.frames.len(), arrays: self.local_arrays.len() }
    }

    fn suspend(&mut self, floor: Floor) -> ThreadId {
        let lowered = |frame: Frame| Frame { base: frame.base - floor.registers, ..frame };
        let thread = Thread {
            registers: self.registers.0[floor.registers as usize..self.top as usize].to_vec(),
            frames: self.frames.drain(floor.frames..).map(lowered).collect(),
            arrays: self.local_arrays.split_off(floor.arrays),
        };
        self.words_held += thread.words();
        self.suspensions += 1;
        self.sleeping.insert(ThreadId(self.suspensions), thread);
        ThreadId(self.suspensions)
    }

    /// `pc` follows the instruction at fault, unless the topmost frame already says where that is.
    #[cold]
    fn bury(&mut self, floor: Floor, pc: Option<u32>, cause: Cause) -> Outcome {
        let callers = self.frames.drain(floor.frames..).rev().map(|frame| frame.pc);
        let backtrace = pc.into_iter().chain(callers).map(|pc| self.program.locate(pc - 1)).collect();
        self.words_held -= self.local_arrays.drain(floor.arrays..).map(|array| array.len()).sum::<usize>();
        Outcome::Died(Box::new(Fault { cause, backtrace }))
    }
}
