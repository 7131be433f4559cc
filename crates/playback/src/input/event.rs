use scene::Vec2;

/// Something that a window system reports.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// The pointer has moved to a pixel, counted from the top left. In a drag it may lie outside the picture.
    PointerAt(Vec2),
    /// The pointer has left the picture.
    PointerGone,
    /// A button goes down, where the pointer is.
    ButtonDown(Button),
    /// It comes up.
    ButtonUp(Button, Modifiers),
    /// A key goes down. Only Backspace should be reported again as it repeats.
    KeyDown(KeyCode, Modifiers),
    /// It comes up.
    KeyUp(KeyCode),
    /// The letters that keys have made.
    Text(String),
    /// The window gains or loses the keyboard. It starts without, and its edges scroll only with.
    Focus(bool),
}

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Selects and presses.
    Left,
    /// Drags the ground.
    Middle,
    /// Gives orders.
    Right,
}

/// A key that has a meaning in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KeyCode {
    /// Abandons chat, closes a window, or skips.
    Escape,
    /// Starts and sends chat.
    Enter,
    /// Takes back a letter of chat.
    Backspace,
    /// Jumps to the latest event.
    Space,
    /// Scrolls.
    Arrow(Arrow),
    /// From 0 to 9: a control group, or a button of a modal window.
    Digit(u8),
    /// F9 to F12 open windows.
    Function(u8),
}

/// An arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

/// The keys that are held with a key or a click.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    /// Adds to the selection.
    pub shift: bool,
    /// Sets a control group.
    pub ctrl: bool,
}
