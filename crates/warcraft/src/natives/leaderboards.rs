use super::color;
use crate::binding::natives;
use crate::handle as h;
use crate::world::World;
use crate::world::boards::{Entry, EntryStyle, Leaderboard};
use std::cmp::Ordering;

natives! {
    CreateLeaderboard DestroyLeaderboard LeaderboardDisplay IsLeaderboardDisplayed LeaderboardGetItemCount
    LeaderboardSetSizeByItemCount LeaderboardAddItem LeaderboardRemoveItem LeaderboardRemovePlayerItem
    LeaderboardClear LeaderboardSortItemsByValue LeaderboardSortItemsByPlayer LeaderboardSortItemsByLabel
    LeaderboardHasPlayerItem LeaderboardGetPlayerIndex LeaderboardSetLabel LeaderboardGetLabelText
    PlayerSetLeaderboard PlayerGetLeaderboard LeaderboardSetLabelColor LeaderboardSetValueColor
    LeaderboardSetStyle LeaderboardSetItemValue LeaderboardSetItemLabel LeaderboardSetItemStyle
    LeaderboardSetItemLabelColor LeaderboardSetItemValueColor
}

/// Far more than fit on the screen; the rest are dropped.
const MOST_ENTRIES: usize = 256;

fn read<T: Default>(world: &World, board: h::Leaderboard, value: impl FnOnce(&Leaderboard) -> T) -> T {
    world.interface.boards.leaderboards.get(&board).map(|board| value(board)).unwrap_or_default()
}

fn edit(world: &mut World, board: h::Leaderboard, change: impl FnOnce(&mut Leaderboard)) {
    world.interface.boards.leaderboards.entry(board).and_modify(|board| change(board.edit()));
}

fn edit_entry(world: &mut World, board: h::Leaderboard, index: i32, change: impl FnOnce(&mut Entry)) {
    edit(world, board, |board| board.entries.get_mut(index as usize).map_or((), change));
}

/// Equal entries keep their order, either way.
fn sort(world: &mut World, board: h::Leaderboard, rising: bool, order: impl Fn(&Entry, &Entry) -> Ordering) {
    world.spend(8 * read(world, board, |board| board.entries.len()));
    edit(world, board, |board| board.entries.sort_by(|a, b| if rising { order(a, b) } else { order(b, a) }));
}

fn CreateLeaderboard(world: &mut World) -> h::Leaderboard {
    let handle = world.new_handle();
    world.interface.boards.leaderboards.insert(handle, Default::default());
    handle
}

fn DestroyLeaderboard(world: &mut World, board: h::Leaderboard) {
    world.interface.boards.leaderboards.remove(&board);
}

fn LeaderboardDisplay(world: &mut World, board: h::Leaderboard, show: bool) {
    edit(world, board, |board| board.displayed = show);
}

fn IsLeaderboardDisplayed(world: &mut World, board: h::Leaderboard) -> bool {
    read(world, board, |board| board.displayed)
}

fn LeaderboardGetItemCount(world: &mut World, board: h::Leaderboard) -> i32 {
    read(world, board, |board| board.entries.len() as i32)
}

fn LeaderboardSetSizeByItemCount(world: &mut World, board: h::Leaderboard, rows: i32) {
    edit(world, board, |board| board.rows = rows.max(0) as usize);
}

fn LeaderboardAddItem(
    world: &mut World,
    board: h::Leaderboard,
    label: String,
    value: i32,
    player: h::Player,
) {
    let player_color = world.players.get(player).map(|player| world.players.rgb(player.color));
    world.grow(1);
    edit(world, board, |board| {
        board.entries.push(Entry {
            label: label.into(),
            value,
            player,
            player_color,
            style: EntryStyle::default(),
        });
        board.entries.truncate(MOST_ENTRIES);
    });
}

fn LeaderboardRemoveItem(world: &mut World, board: h::Leaderboard, index: i32) {
    if (0..LeaderboardGetItemCount(world, board)).contains(&index) {
        edit(world, board, |board| _ = board.entries.remove(index as usize));
    }
}

fn LeaderboardRemovePlayerItem(world: &mut World, board: h::Leaderboard, player: h::Player) {
    let index = LeaderboardGetPlayerIndex(world, board, player);
    LeaderboardRemoveItem(world, board, index);
}

fn LeaderboardClear(world: &mut World, board: h::Leaderboard) {
    edit(world, board, |board| board.entries.clear());
}

fn LeaderboardSortItemsByValue(world: &mut World, board: h::Leaderboard, rising: bool) {
    sort(world, board, rising, |a, b| a.value.cmp(&b.value));
}

fn LeaderboardSortItemsByPlayer(world: &mut World, board: h::Leaderboard, rising: bool) {
    sort(world, board, rising, |a, b| a.player.cmp(&b.player));
}

fn LeaderboardSortItemsByLabel(world: &mut World, board: h::Leaderboard, rising: bool) {
    let level = world.level.clone();
    let strings = &level.map.strings;
    sort(world, board, rising, |a, b| strings.resolve(&a.label).cmp(strings.resolve(&b.label)));
}

fn LeaderboardHasPlayerItem(world: &mut World, board: h::Leaderboard, player: h::Player) -> bool {
    LeaderboardGetPlayerIndex(world, board, player) >= 0
}

fn LeaderboardGetPlayerIndex(world: &mut World, board: h::Leaderboard, player: h::Player) -> i32 {
    let index = read(world, board, |board| board.entries.iter().position(|entry| entry.player == player));
    index.map_or(-1, |index| index as i32)
}

fn LeaderboardSetLabel(world: &mut World, board: h::Leaderboard, title: String) {
    edit(world, board, |board| board.title = title.into());
}

fn LeaderboardGetLabelText(world: &mut World, board: h::Leaderboard) -> String {
    read(world, board, |board| world.level.map.strings.resolve(&board.title).to_owned())
}

fn PlayerSetLeaderboard(world: &mut World, player: h::Player, board: h::Leaderboard) {
    if let Some(number) = player.number() {
        world.interface.boards.assigned[number] = board;
    }
}

fn PlayerGetLeaderboard(world: &mut World, player: h::Player) -> h::Leaderboard {
    let board = player.number().map(|number| world.interface.boards.assigned[number]).unwrap_or_default();
    read(world, board, |_| board)
}

fn LeaderboardSetLabelColor(world: &mut World, board: h::Leaderboard, r: i32, g: i32, b: i32, _alpha: i32) {
    edit(world, board, |board| board.style.label_color = Some(color(r, g, b)));
}

fn LeaderboardSetValueColor(world: &mut World, board: h::Leaderboard, r: i32, g: i32, b: i32, _alpha: i32) {
    edit(world, board, |board| board.style.value_color = Some(color(r, g, b)));
}

fn show_parts(style: &mut EntryStyle, label: bool, value: bool, icon: bool) {
    (style.hides_label, style.hides_value, style.hides_icon) = (!label, !value, !icon);
}

fn LeaderboardSetStyle(
    world: &mut World,
    board: h::Leaderboard,
    title: bool,
    labels: bool,
    values: bool,
    icons: bool,
) {
    edit(world, board, |board| {
        board.hides_title = !title;
        show_parts(&mut board.style, labels, values, icons);
    });
}

fn LeaderboardSetItemValue(world: &mut World, board: h::Leaderboard, index: i32, value: i32) {
    edit_entry(world, board, index, |entry| entry.value = value);
}

fn LeaderboardSetItemLabel(world: &mut World, board: h::Leaderboard, index: i32, label: String) {
    edit_entry(world, board, index, |entry| entry.label = label.into());
}

fn LeaderboardSetItemStyle(
    world: &mut World,
    board: h::Leaderboard,
    index: i32,
    label: bool,
    value: bool,
    icon: bool,
) {
    edit_entry(world, board, index, |entry| show_parts(&mut entry.style, label, value, icon));
}

fn LeaderboardSetItemLabelColor(
    world: &mut World,
    board: h::Leaderboard,
    index: i32,
    r: i32,
    g: i32,
    b: i32,
    _alpha: i32,
) {
    edit_entry(world, board, index, |entry| entry.style.label_color = Some(color(r, g, b)));
}

fn LeaderboardSetItemValueColor(
    world: &mut World,
    board: h::Leaderboard,
    index: i32,
    r: i32,
    g: i32,
    b: i32,
    _alpha: i32,
) {
    edit_entry(world, board, index, |entry| entry.style.value_color = Some(color(r, g, b)));
}
