/// A trigger and its condition, as the editor writes them, for each 530 bytes.
pub fn script(triggers: usize) -> String {
    let trigger = |n| {
        format!(
            "function Trig_{n}_Conditions takes nothing returns boolean
    return GetUnitTypeId(GetTriggerUnit()) == 'hfoo' and udg_Stage == {n}
endfunction
function Trig_{n}_Actions takes nothing returns nothing
    set udg_Stage = udg_Stage + 1
    call DisplayTextToForce(GetPlayersAll(), \"Stage {n}\")
endfunction
function Init_{n} takes trigger t returns nothing
    call TriggerAddCondition(t, Condition(function Trig_{n}_Conditions))
    call TriggerAddAction(t, function Trig_{n}_Actions)
endfunction\n"
        )
    };
    let calls = String::from_iter((0..triggers).map(|n| format!("call Init_{n}(CreateTrigger())\n")));
    let triggers = String::from_iter((0..triggers).map(trigger));
    format!(
        "globals\ninteger udg_Stage = 0\nendglobals\n{triggers}function main takes nothing returns nothing\n{calls}endfunction"
    )
}
