use super::color;
use crate::binding::natives;
use crate::handle as h;
use crate::world::World;
use crate::world::boards::{Cell, Multiboard};
use scene::SCREEN;
use std::sync::Arc;

natives! {
    CreateMultiboard DestroyMultiboard MultiboardDisplay IsMultiboardDisplayed MultiboardMinimize
    IsMultiboardMinimized MultiboardClear MultiboardSetTitleText MultiboardGetTitleText
    MultiboardSetTitleTextColor MultiboardGetRowCount MultiboardGetColumnCount MultiboardSetColumnCount
    MultiboardSetRowCount MultiboardSetItemsStyle MultiboardSetItemsValue MultiboardSetItemsValueColor
    MultiboardSetItemsWidth MultiboardSetItemsIcon MultiboardGetItem MultiboardReleaseItem
    MultiboardSetItemStyle MultiboardSetItemValue MultiboardSetItemValueColor MultiboardSetItemWidth
    MultiboardSetItemIcon MultiboardSuppressDisplay
}

fn read<T: Default>(world: &World, board: h::Multiboard, value: impl FnOnce(&Multiboard) -> T) -> T {
    world.interface.boards.multiboards.get(&board).map(|board| value(board)).unwrap_or_default()
}

fn edit(world: &mut World, board: h::Multiboard, change: impl FnOnce(&mut Multiboard)) {
    world.interface.boards.multiboards.entry(board).and_modify(|board| change(board.edit()));
}

fn edit_cells(world: &mut World, board: h::Multiboard, change: impl Fn(&mut Cell)) {
    world.spend(read(world, board, |board| board.cells.len()));
    edit(world, board, |board| board.cells.values_mut().chain([&mut board.usual]).for_each(change));
}

fn edit_cell(world: &mut World, item: h::MultiboardItem, change: impl FnOnce(&mut Cell)) {
    let Some(&(board, spot)) = world.interface.boards.items.get(&item) else { return };
    if read(world, board, |board| board.has(spot)) {
        edit(world, board, |board| change(board.cells.entry(spot).or_insert_with(|| board.usual.clone())));
    }
}

fn resize(world: &mut World, board: h::Multiboard, axis: usize, count: i32) {
    world.spend(read(world, board, |board| board.cells.len()));
    edit(world, board, |board| {
        board.size[axis] = count.max(0) as usize;
        board.cells.retain(|spot, _| spot[axis] < board.size[axis]);
    });
}

fn CreateMultiboard(world: &mut World) -> h::Multiboard {
    let handle = world.new_handle();
    world.interface.boards.multiboards.insert(handle, Default::default());
    handle
}

fn DestroyMultiboard(world: &mut World, board: h::Multiboard) {
    world.interface.boards.multiboards.remove(&board);
}

fn MultiboardDisplay(world: &mut World, board: h::Multiboard, show: bool) {
    let boards = &mut world.interface.boards;
    if show && boards.multiboards.contains_key(&board) {
        boards.displayed = board;
    } else if boards.displayed == board {
        boards.displayed = h::Multiboard(0);
    }
}

fn IsMultiboardDisplayed(world: &mut World, board: h::Multiboard) -> bool {
    read(world, board, |_| world.interface.boards.displayed == board)
}

fn MultiboardSuppressDisplay(world: &mut World, suppress: bool) {
    world.interface.boards.suppressed = suppress;
}

fn MultiboardMinimize(world: &mut World, board: h::Multiboard, minimize: bool) {
    edit(world, board, |board| board.minimized = minimize);
}

fn IsMultiboardMinimized(world: &mut World, board: h::Multiboard) -> bool {
    read(world, board, |board| board.minimized)
}

fn MultiboardClear(world: &mut World, board: h::Multiboard) {
    edit(world, board, |board| (board.size, board.cells) = Default::default());
}

fn MultiboardSetTitleText(world: &mut World, board: h::Multiboard, title: String) {
    edit(world, board, |board| board.title = title.into());
}

fn MultiboardGetTitleText(world: &mut World, board: h::Multiboard) -> String {
    read(world, board, |board| world.level.map.strings.resolve(&board.title).to_owned())
}

fn MultiboardSetTitleTextColor(world: &mut World, board: h::Multiboard, r: i32, g: i32, b: i32, _alpha: i32) {
    edit(world, board, |board| board.title_color = Some(color(r, g, b)));
}

fn MultiboardGetRowCount(world: &mut World, board: h::Multiboard) -> i32 {
    read(world, board, |board| board.size[0] as i32)
}

fn MultiboardGetColumnCount(world: &mut World, board: h::Multiboard) -> i32 {
    read(world, board, |board| board.size[1] as i32)
}

fn MultiboardSetRowCount(world: &mut World, board: h::Multiboard, count: i32) {
    resize(world, board, 0, count);
}

fn MultiboardSetColumnCount(world: &mut World, board: h::Multiboard, count: i32) {
    resize(world, board, 1, count);
}

fn MultiboardSetItemsStyle(world: &mut World, board: h::Multiboard, values: bool, icons: bool) {
    edit_cells(world, board, |cell| (cell.hides_value, cell.hides_icon) = (!values, !icons));
}

fn MultiboardSetItemsValue(world: &mut World, board: h::Multiboard, value: String) {
    let value = Arc::<str>::from(value);
    edit_cells(world, board, |cell| cell.value = value.clone());
}

fn MultiboardSetItemsValueColor(
    world: &mut World,
    board: h::Multiboard,
    r: i32,
    g: i32,
    b: i32,
    _alpha: i32,
) {
    edit_cells(world, board, |cell| cell.color = Some(color(r, g, b)));
}

fn MultiboardSetItemsWidth(world: &mut World, board: h::Multiboard, width: f32) {
    edit_cells(world, board, |cell| cell.width = Some(width.clamp(0.0, SCREEN.x)));
}

fn MultiboardSetItemsIcon(world: &mut World, board: h::Multiboard, path: String) {
    let path = Arc::<str>::from(path);
    edit_cells(world, board, |cell| cell.icon = path.clone());
}

/// It names a place, which the board need not have yet.
fn MultiboardGetItem(world: &mut World, board: h::Multiboard, row: i32, column: i32) -> h::MultiboardItem {
    if !world.interface.boards.multiboards.contains_key(&board) {
        return h::MultiboardItem(0);
    }
    let item = world.new_handle();
    Arc::make_mut(&mut world.interface.boards.items).insert(item, (board, [row as usize, column as usize]));
    item
}

fn MultiboardReleaseItem(world: &mut World, item: h::MultiboardItem) {
    Arc::make_mut(&mut world.interface.boards.items).remove(&item);
}

fn MultiboardSetItemStyle(world: &mut World, item: h::MultiboardItem, value: bool, icon: bool) {
    edit_cell(world, item, |cell| (cell.hides_value, cell.hides_icon) = (!value, !icon));
}

fn MultiboardSetItemValue(world: &mut World, item: h::MultiboardItem, value: String) {
    edit_cell(world, item, |cell| cell.value = value.into());
}

fn MultiboardSetItemValueColor(
    world: &mut World,
    item: h::MultiboardItem,
    r: i32,
    g: i32,
    b: i32,
    _alpha: i32,
) {
    edit_cell(world, item, |cell| cell.color = Some(color(r, g, b)));
}

fn MultiboardSetItemWidth(world: &mut World, item: h::MultiboardItem, width: f32) {
    edit_cell(world, item, |cell| cell.width = Some(width.clamp(0.0, SCREEN.x)));
}

fn MultiboardSetItemIcon(world: &mut World, item: h::MultiboardItem, path: String) {
    edit_cell(world, item, |cell| cell.icon = path.into());
}
