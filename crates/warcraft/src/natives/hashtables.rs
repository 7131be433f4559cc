use crate::binding::{family, natives};
use crate::handle as h;
use crate::world::World;
use crate::world::stores::{Hashtable, Key, Shelf, Stored};
use jass::Str;

natives! {
    InitHashtable FlushParentHashtable FlushChildHashtable SaveInteger SaveReal SaveBoolean SaveStr
    LoadInteger LoadReal LoadBoolean LoadStr HaveSavedInteger HaveSavedReal HaveSavedBoolean HaveSavedString
    HaveSavedHandle RemoveSavedInteger RemoveSavedReal RemoveSavedBoolean RemoveSavedString RemoveSavedHandle
}

fn InitHashtable(world: &mut World) -> h::Hashtable {
    world.create(|objects| &mut objects.hashtables, Hashtable::default())
}

fn FlushParentHashtable(world: &mut World, table: h::Hashtable) {
    world.objects.hashtables.remove(&table);
}

fn FlushChildHashtable(world: &mut World, table: h::Hashtable, parent: i32) {
    world.objects.hashtables.entry(table).and_modify(|table| table.remove_row(parent));
}

#[inline]
fn save(world: &mut World, table: h::Hashtable, key: Key, value: Stored) -> bool {
    let gained = world.objects.hashtables.get_mut(&table).map(|table| table.insert(key, value));
    gained.map(|weight| world.grow(weight)).is_some()
}

#[inline]
fn load(world: &World, table: h::Hashtable, key: Key) -> Option<&Stored> {
    world.objects.hashtables.get(&table)?.get(key)
}

fn remove(world: &mut World, table: h::Hashtable, key: Key) {
    world.objects.hashtables.entry(table).and_modify(|table| table.remove(key));
}

fn SaveInteger(world: &mut World, table: h::Hashtable, a: i32, b: i32, value: i32) {
    save(world, table, (a, b, Shelf::Integer), Stored::Bits(value.cast_unsigned()));
}

fn SaveReal(world: &mut World, table: h::Hashtable, a: i32, b: i32, value: f32) {
    save(world, table, (a, b, Shelf::Real), Stored::Bits(value.to_bits()));
}

fn SaveBoolean(world: &mut World, table: h::Hashtable, a: i32, b: i32, value: bool) {
    save(world, table, (a, b, Shelf::Boolean), Stored::Bits(value.into()));
}

fn SaveStr(world: &mut World, table: h::Hashtable, a: i32, b: i32, value: Str) -> bool {
    save(world, table, (a, b, Shelf::String), Stored::text(world, value))
}

fn save_handle(world: &mut World, table: h::Hashtable, a: i32, b: i32, value: h::Handle) -> bool {
    value.0 != 0 && save(world, table, (a, b, Shelf::Handle), Stored::Bits(value.0))
}

fn LoadInteger(world: &mut World, table: h::Hashtable, a: i32, b: i32) -> i32 {
    Stored::bits(load(world, table, (a, b, Shelf::Integer))).cast_signed()
}

fn LoadReal(world: &mut World, table: h::Hashtable, a: i32, b: i32) -> f32 {
    f32::from_bits(Stored::bits(load(world, table, (a, b, Shelf::Real))))
}

fn LoadBoolean(world: &mut World, table: h::Hashtable, a: i32, b: i32) -> bool {
    Stored::bits(load(world, table, (a, b, Shelf::Boolean))) != 0
}

fn LoadStr(world: &mut World, table: h::Hashtable, a: i32, b: i32) -> Str {
    Stored::string(load(world, table, (a, b, Shelf::String)).cloned(), world)
}

fn load_handle(world: &mut World, table: h::Hashtable, a: i32, b: i32) -> h::Handle {
    h::Handle(Stored::bits(load(world, table, (a, b, Shelf::Handle))))
}

fn HaveSavedInteger(world: &mut World, table: h::Hashtable, a: i32, b: i32) -> bool {
    load(world, table, (a, b, Shelf::Integer)).is_some()
}

fn HaveSavedReal(world: &mut World, table: h::Hashtable, a: i32, b: i32) -> bool {
    load(world, table, (a, b, Shelf::Real)).is_some()
}

fn HaveSavedBoolean(world: &mut World, table: h::Hashtable, a: i32, b: i32) -> bool {
    load(world, table, (a, b, Shelf::Boolean)).is_some()
}

fn HaveSavedString(world: &mut World, table: h::Hashtable, a: i32, b: i32) -> bool {
    load(world, table, (a, b, Shelf::String)).is_some()
}

fn HaveSavedHandle(world: &mut World, table: h::Hashtable, a: i32, b: i32) -> bool {
    load(world, table, (a, b, Shelf::Handle)).is_some()
}

fn RemoveSavedInteger(world: &mut World, table: h::Hashtable, a: i32, b: i32) {
    remove(world, table, (a, b, Shelf::Integer));
}

fn RemoveSavedReal(world: &mut World, table: h::Hashtable, a: i32, b: i32) {
    remove(world, table, (a, b, Shelf::Real));
}

fn RemoveSavedBoolean(world: &mut World, table: h::Hashtable, a: i32, b: i32) {
    remove(world, table, (a, b, Shelf::Boolean));
}

fn RemoveSavedString(world: &mut World, table: h::Hashtable, a: i32, b: i32) {
    remove(world, table, (a, b, Shelf::String));
}

fn RemoveSavedHandle(world: &mut World, table: h::Hashtable, a: i32, b: i32) {
    remove(world, table, (a, b, Shelf::Handle));
}

family! { HANDLE_SAVERS, save_handle,
    SavePlayerHandle ["hashtable", "integer", "integer", "player"] "boolean"
    SaveWidgetHandle ["hashtable", "integer", "integer", "widget"] "boolean"
    SaveDestructableHandle ["hashtable", "integer", "integer", "destructable"] "boolean"
    SaveItemHandle ["hashtable", "integer", "integer", "item"] "boolean"
    SaveUnitHandle ["hashtable", "integer", "integer", "unit"] "boolean"
    SaveAbilityHandle ["hashtable", "integer", "integer", "ability"] "boolean"
    SaveTimerHandle ["hashtable", "integer", "integer", "timer"] "boolean"
    SaveTriggerHandle ["hashtable", "integer", "integer", "trigger"] "boolean"
    SaveTriggerConditionHandle ["hashtable", "integer", "integer", "triggercondition"] "boolean"
    SaveTriggerActionHandle ["hashtable", "integer", "integer", "triggeraction"] "boolean"
    SaveTriggerEventHandle ["hashtable", "integer", "integer", "event"] "boolean"
    SaveForceHandle ["hashtable", "integer", "integer", "force"] "boolean"
    SaveGroupHandle ["hashtable", "integer", "integer", "group"] "boolean"
    SaveLocationHandle ["hashtable", "integer", "integer", "location"] "boolean"
    SaveRectHandle ["hashtable", "integer", "integer", "rect"] "boolean"
    SaveBooleanExprHandle ["hashtable", "integer", "integer", "boolexpr"] "boolean"
    SaveSoundHandle ["hashtable", "integer", "integer", "sound"] "boolean"
    SaveEffectHandle ["hashtable", "integer", "integer", "effect"] "boolean"
    SaveUnitPoolHandle ["hashtable", "integer", "integer", "unitpool"] "boolean"
    SaveItemPoolHandle ["hashtable", "integer", "integer", "itempool"] "boolean"
    SaveQuestHandle ["hashtable", "integer", "integer", "quest"] "boolean"
    SaveQuestItemHandle ["hashtable", "integer", "integer", "questitem"] "boolean"
    SaveDefeatConditionHandle ["hashtable", "integer", "integer", "defeatcondition"] "boolean"
    SaveTimerDialogHandle ["hashtable", "integer", "integer", "timerdialog"] "boolean"
    SaveLeaderboardHandle ["hashtable", "integer", "integer", "leaderboard"] "boolean"
    SaveMultiboardHandle ["hashtable", "integer", "integer", "multiboard"] "boolean"
    SaveMultiboardItemHandle ["hashtable", "integer", "integer", "multiboarditem"] "boolean"
    SaveTrackableHandle ["hashtable", "integer", "integer", "trackable"] "boolean"
    SaveDialogHandle ["hashtable", "integer", "integer", "dialog"] "boolean"
    SaveButtonHandle ["hashtable", "integer", "integer", "button"] "boolean"
    SaveTextTagHandle ["hashtable", "integer", "integer", "texttag"] "boolean"
    SaveLightningHandle ["hashtable", "integer", "integer", "lightning"] "boolean"
    SaveImageHandle ["hashtable", "integer", "integer", "image"] "boolean"
    SaveUbersplatHandle ["hashtable", "integer", "integer", "ubersplat"] "boolean"
    SaveRegionHandle ["hashtable", "integer", "integer", "region"] "boolean"
    SaveFogStateHandle ["hashtable", "integer", "integer", "fogstate"] "boolean"
    SaveFogModifierHandle ["hashtable", "integer", "integer", "fogmodifier"] "boolean"
    SaveAgentHandle ["hashtable", "integer", "integer", "agent"] "boolean"
    SaveHashtableHandle ["hashtable", "integer", "integer", "hashtable"] "boolean"
    SaveFrameHandle ["hashtable", "integer", "integer", "framehandle"] "boolean"
}

family! { HANDLE_LOADERS, load_handle,
    LoadPlayerHandle ["hashtable", "integer", "integer"] "player"
    LoadWidgetHandle ["hashtable", "integer", "integer"] "widget"
    LoadDestructableHandle ["hashtable", "integer", "integer"] "destructable"
    LoadItemHandle ["hashtable", "integer", "integer"] "item"
    LoadUnitHandle ["hashtable", "integer", "integer"] "unit"
    LoadAbilityHandle ["hashtable", "integer", "integer"] "ability"
    LoadTimerHandle ["hashtable", "integer", "integer"] "timer"
    LoadTriggerHandle ["hashtable", "integer", "integer"] "trigger"
    LoadTriggerConditionHandle ["hashtable", "integer", "integer"] "triggercondition"
    LoadTriggerActionHandle ["hashtable", "integer", "integer"] "triggeraction"
    LoadTriggerEventHandle ["hashtable", "integer", "integer"] "event"
    LoadForceHandle ["hashtable", "integer", "integer"] "force"
    LoadGroupHandle ["hashtable", "integer", "integer"] "group"
    LoadLocationHandle ["hashtable", "integer", "integer"] "location"
    LoadRectHandle ["hashtable", "integer", "integer"] "rect"
    LoadBooleanExprHandle ["hashtable", "integer", "integer"] "boolexpr"
    LoadSoundHandle ["hashtable", "integer", "integer"] "sound"
    LoadEffectHandle ["hashtable", "integer", "integer"] "effect"
    LoadUnitPoolHandle ["hashtable", "integer", "integer"] "unitpool"
    LoadItemPoolHandle ["hashtable", "integer", "integer"] "itempool"
    LoadQuestHandle ["hashtable", "integer", "integer"] "quest"
    LoadQuestItemHandle ["hashtable", "integer", "integer"] "questitem"
    LoadDefeatConditionHandle ["hashtable", "integer", "integer"] "defeatcondition"
    LoadTimerDialogHandle ["hashtable", "integer", "integer"] "timerdialog"
    LoadLeaderboardHandle ["hashtable", "integer", "integer"] "leaderboard"
    LoadMultiboardHandle ["hashtable", "integer", "integer"] "multiboard"
    LoadMultiboardItemHandle ["hashtable", "integer", "integer"] "multiboarditem"
    LoadTrackableHandle ["hashtable", "integer", "integer"] "trackable"
    LoadDialogHandle ["hashtable", "integer", "integer"] "dialog"
    LoadButtonHandle ["hashtable", "integer", "integer"] "button"
    LoadTextTagHandle ["hashtable", "integer", "integer"] "texttag"
    LoadLightningHandle ["hashtable", "integer", "integer"] "lightning"
    LoadImageHandle ["hashtable", "integer", "integer"] "image"
    LoadUbersplatHandle ["hashtable", "integer", "integer"] "ubersplat"
    LoadRegionHandle ["hashtable", "integer", "integer"] "region"
    LoadFogStateHandle ["hashtable", "integer", "integer"] "fogstate"
    LoadFogModifierHandle ["hashtable", "integer", "integer"] "fogmodifier"
    LoadHashtableHandle ["hashtable", "integer", "integer"] "hashtable"
    LoadFrameHandle ["hashtable", "integer", "integer"] "framehandle"
}
