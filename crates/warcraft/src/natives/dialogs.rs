use crate::binding::natives;
use crate::handle as h;
use crate::world::World;
use crate::world::objects::{Button, Dialog};

natives! { DialogCreate DialogDestroy DialogClear DialogSetMessage DialogAddButton DialogAddQuitButton DialogDisplay }

/// Far more than fit on the game's screen; the rest get a handle but are not shown.
const MOST_BUTTONS: usize = 64;

fn DialogCreate(world: &mut World) -> h::Dialog {
    world.create(|objects| &mut objects.dialogs, Dialog::default())
}

fn DialogDestroy(world: &mut World, dialog: h::Dialog) {
    world.close_dialog(dialog, None);
    world.objects.dialogs.remove(&dialog);
}

fn DialogClear(world: &mut World, dialog: h::Dialog) {
    world.objects.dialogs.entry(dialog).and_modify(|dialog| *dialog = Dialog::default());
}

fn DialogSetMessage(world: &mut World, dialog: h::Dialog, message: String) {
    let title = world.text(&message);
    world.objects.dialogs.entry(dialog).and_modify(|dialog| dialog.title = title);
}

fn DialogAddButton(world: &mut World, dialog: h::Dialog, label: String, _hotkey: i32) -> h::Button {
    add(world, dialog, &label, false)
}

fn DialogAddQuitButton(
    world: &mut World,
    dialog: h::Dialog,
    _scores: bool,
    label: String,
    _hotkey: i32,
) -> h::Button {
    add(world, dialog, &label, true)
}

fn add(world: &mut World, dialog: h::Dialog, label: &str, quits: bool) -> h::Button {
    let (handle, label) = (world.new_handle(), world.text(label));
    if let Some(dialog) =
        world.objects.dialogs.get_mut(&dialog).filter(|dialog| dialog.buttons.len() < MOST_BUTTONS)
    {
        dialog.buttons.push(Button { handle, label, quits });
    }
    handle
}

fn DialogDisplay(world: &mut World, to: h::Player, dialog: h::Dialog, show: bool) {
    match (world.is_local(to), show) {
        (true, true) => world.open_dialog(dialog),
        (true, false) => world.close_dialog(dialog, None),
        (false, _) => {}
    }
}
