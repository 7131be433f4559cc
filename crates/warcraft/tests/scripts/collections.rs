//! Groups and hashtables.

use crate::{function, said};

const ARMY: &str = "globals;unit array u;group g = CreateGroup();endglobals
    function Place takes unit member returns string;return I2S(GetUnitUserData(member));endfunction
    function Tell takes nothing returns nothing
    call Say(I2S(BlzGroupGetSize(g)) + \":\" + Place(FirstOfGroup(g)) + Place(BlzGroupUnitAt(g, 1)));endfunction";

#[test]
fn a_group_of_any_size_keeps_its_order_holds_each_unit_once_and_passes_over_the_removed() {
    for count in [5, 33, 100] {
        let body = format!(
            "local integer i = 1;loop;exitwhen i > {count};set u[i] = CreateUnit(Player(0), 'hfoo', 100 * i, 0, 0)
            call SetUnitUserData(u[i], i);call GroupAddUnit(g, u[i]);call GroupAddUnit(g, u[1]);set i = i + 1;endloop;call Tell()
            call GroupRemoveUnit(g, u[2]);call GroupRemoveUnit(g, u[2]);call Tell()
            call RemoveUnit(u[1]);call TriggerSleepAction(1);call Tell()
            call GroupAddUnit(g, u[2]);call Say(Place(BlzGroupUnitAt(g, {count} - 2)))
            call GroupClear(g);call GroupAddUnit(g, u[4]);call GroupAddUnit(g, u[1]);call GroupAddUnit(g, u[3]);call Tell()"
        );
        let (less, least) = (count - 1, count - 2);
        assert_eq!(said(ARMY, &body), format!("{count}:12@0 {less}:13@0 {least}:34@1000 2@1000 2:43@1000"));
    }
}

#[test]
fn an_enumeration_gets_its_own_unit_back_after_one_inside_it() {
    let inner = function("Inner", "call Say(Place(GetEnumUnit()));call TriggerSleepAction(1)");
    let outer = function(
        "Outer",
        "call ForGroup(GetUnitsOfPlayerAll(Player(1)), function Inner);call Say(Place(GetEnumUnit()))",
    );
    let body = "call SetUnitUserData(CreateUnit(Player(0), 'hfoo', 0, 0, 0), 7)
        call SetUnitUserData(CreateUnit(Player(1), 'hpea', 5000, 0, 0), 8)
        call ForGroup(GetUnitsOfPlayerAll(Player(0)), function Outer);call TriggerSleepAction(1);call Say(Place(GetEnumUnit()))";
    assert_eq!(said(&format!("{ARMY};{inner}{outer}"), body), "8@0 Inner died@0 7@0 0@1000");
}

#[test]
fn a_hashtable_tells_apart_negative_keys_and_types_and_removes_only_what_is_named() {
    let body = "local hashtable t = InitHashtable();call SaveInteger(t, -1, -1, 1);call SaveInteger(t, -1, -1, 2)
        call SaveReal(t, -1, -1, 3);call SaveInteger(t, -1, 1, 4);call SaveInteger(t, 1, -1, 5);call RemoveSavedInteger(t, -1, 1)
        call Say(I2S(LoadInteger(t, -1, -1)) + I2S(R2I(LoadReal(t, -1, -1))) + I2S(LoadInteger(t, -1, 1)) + I2S(LoadInteger(t, 1, -1)))";
    assert_eq!(said("", body), "2305@0");
}
