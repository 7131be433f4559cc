use crate::op::Register;
use crate::program::{FunctionId, Global, Location, Program};
use crate::strings::{MAX_HEAP_BYTES, Strings};
use crate::thread::{Cause, Thread, ThreadId};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Where a call goes back to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub pc: u32,
    pub base: u32,
    pub to: Register,
}

/// The arguments of the native call in progress; read them with [`Machine::argument`].
#[derive(Clone, Copy, Debug)]
pub struct Arguments(pub(crate) u32);

/// The registers of the running threads. Between runs they hold nothing, so a clone starts empty.
#[derive(Debug, Default)]
pub(crate) struct Registers(pub Vec<u32>);

impl Clone for Registers {
    fn clone(&self) -> Registers {
        Registers::default()
    }
}

/// All the state of a run. Clone it between calls, not during one, to fork the run.
///
/// A thread that a native starts runs on top of its caller's registers and frames. One that
/// sleeps is lifted off them into a value of its own.
#[derive(Clone, Debug)]
pub struct Machine {
    pub(crate) program: Arc<Program>,
    pub(crate) globals: Vec<u32>,
    pub(crate) arrays: Vec<Vec<u32>>,
    pub(crate) local_arrays: Vec<Vec<u32>>,
    /// The run's strings.
    pub strings: Strings,
    pub(crate) registers: Registers,
    pub(crate) frames: Vec<Frame>,
    /// The first register above those of the running threads.
    pub(crate) top: u32,
    pub(crate) nesting: usize,
    pub(crate) sleeping: BTreeMap<ThreadId, Thread>,
    pub(crate) suspensions: u64,
    /// Words in arrays and sleeping threads.
    pub(crate) words_held: usize,
    pub(crate) bad_indices: BTreeMap<u32, u64>,
    /// The instructions that a thread may run between two sleeps.
    pub step_limit: u64,
    /// The instructions that all threads together may still run. The host tops it up.
    pub fuel: u64,
}

impl Machine {
    /// A machine with no limit on steps, whose [initialisers](Program::initialisers) have yet to run.
    pub fn new(program: Arc<Program>) -> Machine {
        Machine {
            globals: program.initial_globals.clone(),
            arrays: vec![Vec::new(); program.arrays.len()],
            local_arrays: Vec::new(),
            strings: Strings::new(program.literals.clone()),
            registers: Registers::default(),
            frames: Vec::new(),
            top: 0,
            nesting: 0,
            sleeping: BTreeMap::new(),
            suspensions: 0,
            words_held: 0,
            bad_indices: BTreeMap::new(),
            step_limit: u64::MAX,
            fuel: u64::MAX,
            program,
        }
    }

    /// What it runs.
    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    /// The bits of one argument, counted from 0.
    #[inline]
    pub fn argument(&self, arguments: Arguments, index: usize) -> u32 {
        self.registers.0[arguments.0 as usize + index]
    }

    /// The bits that a global holds.
    pub fn global(&self, global: &Global) -> u32 {
        self.globals[global.slot as usize]
    }

    /// The calls in progress, innermost first, through to the thread that the host started.
    pub fn backtrace(&self) -> impl Iterator<Item = Location> {
        self.calls().map(|(_, location)| location)
    }

    /// Like [`Machine::backtrace`], with the function that each line is in.
    pub fn calls(&self) -> impl Iterator<Item = (FunctionId, Location)> {
        self.frames.iter().rev().map(|frame| self.program.locate(frame.pc - 1))
    }

    /// Feeds in the globals and global arrays that hold integers, reals or booleans.
    pub fn hash_numbers(&self, hasher: &mut impl std::hash::Hasher) {
        self.program.number_slots.iter().for_each(|&slot| hasher.write_u32(self.globals[slot as usize]));
        for array in self.program.number_arrays.iter().map(|&index| &self.arrays[index as usize]) {
            std::hash::Hash::hash(array, hasher);
        }
    }

    /// Where an array was indexed out of range, and how often. Such a read gives zero; a write is lost.
    pub fn bad_indices(&self) -> impl Iterator<Item = (Location, u64)> {
        self.bad_indices.iter().map(|(&pc, &count)| (self.program.locate(pc).1, count))
    }

    /// Frees strings if enough have been made. Only a host that uses [`call_native`](crate::call_native) has to.
    #[inline]
    pub fn drop_unused_strings(&mut self) {
        if self.strings.wants_collection() {
            // Only the arguments of calls in progress are kept, and those cannot pass the limit.
            _ = self.collect_strings(self.top);
        }
    }

    /// Registers carry no types, so any that holds the bits of a string's id keeps that string.
    #[cold]
    pub(crate) fn collect_strings(&mut self, base: u32) -> Result<(), Cause> {
        let in_use = self.registers.0.len().min(base as usize + self.program.largest_frame);
        let string_arrays = self.arrays.iter().zip(&self.program.arrays).filter(|(_, strings)| **strings);
        let sleepers =
            self.sleeping.values().flat_map(|thread| thread.arrays.iter().chain([&thread.registers]));
        let others = string_arrays.map(|(array, _)| array).chain(&self.local_arrays).chain(sleepers);
        let roots = [&self.registers.0[..in_use], &self.globals].into_iter().chain(others.map(Vec::as_slice));
        if self.strings.collect(roots) > MAX_HEAP_BYTES { Err(Cause::OutOfMemory) } else { Ok(()) }
    }
}
