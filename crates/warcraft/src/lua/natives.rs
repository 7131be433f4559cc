//! Makes a Lua function of each native's declaration.

use super::Stand;
use super::values::Signature;
use crate::script::Script;
use crate::world::World;
use jass::{Cause, Interrupt, NativeId};
use mlua::{Lua, MultiValue, Table, Value};

/// What a call costs, beside the native's own work.
const NATIVE_STEPS: u64 = 20;
const MOST_ARGUMENTS: usize = 32;

/// Lists for the sandbox the name of each, its function, and whether it may stop its thread. One that
/// does gives `true` to have it sleep, or else an error's message, after its result.
pub(super) fn bind(lua: &Lua, stand: &Stand, script: &Script) -> mlua::Result<Table> {
    let natives =
        script.program.natives().iter().zip(script.lua.iter().flat_map(|it| &it.signatures.natives));
    let list = lua.create_table_with_capacity(3 * script.bindings.len(), 0)?;
    for ((native, signature), id) in natives.zip(0..) {
        let (stand, signature, may_stop) = (stand.clone(), signature.clone(), signature.may_stop);
        let function = lua.create_function(move |lua, mut values: MultiValue| {
            stand.with(|world| world.call_from_lua(lua, NativeId(id), &signature, &mut values))?;
            Ok(values)
        })?;
        list.raw_push(&*native.name)?;
        list.raw_push(function)?;
        list.raw_push(may_stop)?;
    }
    Ok(list)
}

impl World {
    /// Replaces the arguments with the results.
    fn call_from_lua(
        &mut self,
        lua: &Lua,
        native: NativeId,
        signature: &Signature,
        values: &mut MultiValue,
    ) -> mlua::Result<()> {
        self.charge(NATIVE_STEPS)?;
        self.machine.drop_unused_strings();
        let mut arguments = [0; MOST_ARGUMENTS];
        for ((bits, &kind), value) in arguments.iter_mut().zip(&signature.parameters).zip(values.iter()) {
            *bits = self.bits_of(lua, value, kind)?;
        }
        values.clear();
        let count = signature.parameters.len().min(MOST_ARGUMENTS);
        let stop = match jass::call_native(self, native, &arguments[..count]) {
            Ok(bits) => {
                values.extend(self.result_of(lua, bits, signature)?);
                return Ok(());
            }
            Err(Interrupt::Sleep) => {
                self.runtime().running.is_asleep = true;
                Value::Boolean(true)
            }
            Err(Interrupt::Kill(reason)) if signature.may_stop => Value::String(lua.create_string(reason)?),
            Err(Interrupt::Kill(reason)) => return Err(self.doom(Cause::Killed(reason))),
        };
        values.extend([Value::Nil, stop]);
        Ok(())
    }
}
