use crate::binding::natives;
use crate::handle as h;
use crate::world::World;
use crate::world::objects::{Quest, QuestItem};

natives! {
    CreateQuest DestroyQuest QuestSetTitle QuestSetDescription QuestSetRequired QuestSetCompleted
    QuestSetDiscovered QuestSetFailed QuestSetEnabled IsQuestRequired IsQuestCompleted IsQuestDiscovered
    IsQuestFailed IsQuestEnabled QuestCreateItem QuestItemSetDescription QuestItemSetCompleted
    IsQuestItemCompleted QuestSetIconPath FlashQuestDialogButton CreateDefeatCondition DestroyDefeatCondition
    DefeatConditionSetDescription
}

fn edit(world: &mut World, quest: h::Quest, change: impl FnOnce(&mut Quest)) {
    world.objects.quests.entry(quest).and_modify(change);
}

fn is(world: &World, quest: h::Quest, test: impl FnOnce(&Quest) -> bool) -> bool {
    world.objects.quests.get(&quest).is_some_and(test)
}

fn CreateQuest(world: &mut World) -> h::Quest {
    let handle = world.new_handle();
    world
        .objects
        .quests
        .insert(handle, Quest { required: true, enabled: true, discovered: true, ..Quest::default() });
    handle
}

fn DestroyQuest(world: &mut World, quest: h::Quest) {
    for item in world.objects.quests.remove(&quest).into_iter().flat_map(|quest| quest.items) {
        world.objects.quest_items.remove(&item);
    }
}

fn QuestSetTitle(world: &mut World, quest: h::Quest, title: String) {
    let title = world.text(&title);
    edit(world, quest, |quest| quest.title = title);
}

fn QuestSetDescription(world: &mut World, quest: h::Quest, description: String) {
    let description = world.text(&description);
    edit(world, quest, |quest| quest.description = description);
}

fn QuestSetIconPath(world: &mut World, quest: h::Quest, path: String) {
    edit(world, quest, |quest| quest.icon = path);
}

fn QuestSetRequired(world: &mut World, quest: h::Quest, on: bool) {
    edit(world, quest, |quest| quest.required = on);
}

fn IsQuestRequired(world: &mut World, quest: h::Quest) -> bool {
    is(world, quest, |quest| quest.required)
}

fn QuestSetCompleted(world: &mut World, quest: h::Quest, on: bool) {
    edit(world, quest, |quest| quest.completed = on);
}

fn IsQuestCompleted(world: &mut World, quest: h::Quest) -> bool {
    is(world, quest, |quest| quest.completed)
}

fn QuestSetDiscovered(world: &mut World, quest: h::Quest, on: bool) {
    edit(world, quest, |quest| quest.discovered = on);
}

fn IsQuestDiscovered(world: &mut World, quest: h::Quest) -> bool {
    is(world, quest, |quest| quest.discovered)
}

fn QuestSetFailed(world: &mut World, quest: h::Quest, on: bool) {
    edit(world, quest, |quest| quest.failed = on);
}

fn IsQuestFailed(world: &mut World, quest: h::Quest) -> bool {
    is(world, quest, |quest| quest.failed)
}

fn QuestSetEnabled(world: &mut World, quest: h::Quest, on: bool) {
    edit(world, quest, |quest| quest.enabled = on);
}

fn IsQuestEnabled(world: &mut World, quest: h::Quest) -> bool {
    is(world, quest, |quest| quest.enabled)
}

fn QuestCreateItem(world: &mut World, quest: h::Quest) -> h::QuestItem {
    let item = world.create(|objects| &mut objects.quest_items, QuestItem::default());
    edit(world, quest, |quest| quest.items.push(item));
    item
}

fn QuestItemSetDescription(world: &mut World, item: h::QuestItem, description: String) {
    let description = world.text(&description);
    world.objects.quest_items.entry(item).and_modify(|item| item.description = description);
}

fn QuestItemSetCompleted(world: &mut World, item: h::QuestItem, on: bool) {
    world.objects.quest_items.entry(item).and_modify(|item| item.completed = on);
}

fn IsQuestItemCompleted(world: &mut World, item: h::QuestItem) -> bool {
    world.objects.quest_items.get(&item).is_some_and(|item| item.completed)
}

fn FlashQuestDialogButton(world: &mut World) {
    world.interface.quests_flashed = Some(world.now);
}

fn CreateDefeatCondition(world: &mut World) -> h::DefeatCondition {
    let handle = world.new_handle();
    world.interface.defeat_conditions.insert(handle, Default::default());
    handle
}

fn DestroyDefeatCondition(world: &mut World, condition: h::DefeatCondition) {
    world.interface.defeat_conditions.remove(&condition);
}

fn DefeatConditionSetDescription(world: &mut World, condition: h::DefeatCondition, description: String) {
    let description = world.text(&description);
    world.interface.defeat_conditions.entry(condition).and_modify(|text| *text = description);
}
