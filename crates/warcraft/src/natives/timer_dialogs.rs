use super::color;
use crate::binding::natives;
use crate::handle as h;
use crate::tween::span;
use crate::world::World;
use crate::world::boards::TimerDialog;

natives! {
    CreateTimerDialog DestroyTimerDialog TimerDialogSetTitle TimerDialogSetTitleColor TimerDialogSetTimeColor
    TimerDialogSetSpeed TimerDialogDisplay IsTimerDialogDisplayed TimerDialogSetRealTimeRemaining
}

fn edit(world: &mut World, dialog: h::TimerDialog, change: impl FnOnce(&mut TimerDialog)) {
    world.interface.boards.timer_dialogs.entry(dialog).and_modify(change);
}

fn CreateTimerDialog(world: &mut World, timer: h::Timer) -> h::TimerDialog {
    let (handle, title) = (world.new_handle(), "Remaining".into());
    let dialog = TimerDialog { timer, title, title_color: None, time_color: None, speed: 1.0, own_end: None };
    world.interface.boards.timer_dialogs.insert(handle, dialog);
    handle
}

fn DestroyTimerDialog(world: &mut World, dialog: h::TimerDialog) {
    TimerDialogDisplay(world, dialog, false);
    world.interface.boards.timer_dialogs.remove(&dialog);
}

fn TimerDialogSetTitle(world: &mut World, dialog: h::TimerDialog, title: String) {
    edit(world, dialog, |dialog| dialog.title = title.into());
}

fn TimerDialogSetTitleColor(world: &mut World, dialog: h::TimerDialog, r: i32, g: i32, b: i32, _alpha: i32) {
    edit(world, dialog, |dialog| dialog.title_color = Some(color(r, g, b)));
}

fn TimerDialogSetTimeColor(world: &mut World, dialog: h::TimerDialog, r: i32, g: i32, b: i32, _alpha: i32) {
    edit(world, dialog, |dialog| dialog.time_color = Some(color(r, g, b)));
}

fn TimerDialogSetSpeed(world: &mut World, dialog: h::TimerDialog, speed: f32) {
    edit(world, dialog, |dialog| dialog.speed = speed);
}

fn TimerDialogSetRealTimeRemaining(world: &mut World, dialog: h::TimerDialog, seconds: f32) {
    let end = world.now + span(seconds);
    edit(world, dialog, |dialog| dialog.own_end = Some(end));
}

fn TimerDialogDisplay(world: &mut World, dialog: h::TimerDialog, show: bool) {
    let is_shown = IsTimerDialogDisplayed(world, dialog);
    let boards = &mut world.interface.boards;
    if !show {
        boards.displayed_timers.retain(|&other| other != dialog);
    } else if !is_shown && boards.timer_dialogs.contains_key(&dialog) {
        boards.displayed_timers.push(dialog);
    }
}

fn IsTimerDialogDisplayed(world: &mut World, dialog: h::TimerDialog) -> bool {
    world.spend(world.interface.boards.displayed_timers.len() / 8);
    world.interface.boards.displayed_timers.contains(&dialog)
}
