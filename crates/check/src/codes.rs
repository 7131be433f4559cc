//! What each code means for a player, and how it is usually mended.

/// A kind of finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Code {
    /// As findings carry it.
    pub name: &'static str,
    /// What the player would experience; empty where the finding's message says it all.
    pub effect: &'static str,
    /// How to mend it, unless the finding has advice of its own; empty where each has.
    pub advice: &'static str,
}

impl Code {
    /// The code of this name.
    pub fn named(name: &str) -> Option<&'static Code> {
        CODES.iter().find(|code| code.name == name)
    }
}

const fn code(name: &'static str, effect: &'static str, advice: &'static str) -> Code {
    Code { name, effect, advice }
}

/// Every code that a check can report.
pub const CODES: &[Code] = &[
    code(
        "control-not-restored",
        "is left under the letterbox or without a pointer, and cannot play on",
        "leave cinematic mode on every way out of the scene; one clean-up function for all of them is safest",
    ),
    code(
        "filter-left-on",
        "has the game back, but cannot see it",
        "fade in on every way out, and test the skip flag after each wait so that no later fade-out runs",
    ),
    code(
        "game-left-paused",
        "looks at a game that stands still",
        "unpause the game on every way out of the scene",
    ),
    code(
        "never-ends",
        "watches a scene that has stopped, and never gets the game back",
        "give the loop a time limit, or make sure that its condition comes true",
    ),
    code("units-left-paused", "has units that take no orders", "unpause them on every way out of the scene"),
    code(
        "camera-left-locked",
        "cannot scroll away from one unit",
        "reset the camera on every way out of the scene",
    ),
    code(
        "desync",
        "is dropped from a multiplayer match",
        "move the call out of the test of the local player; only camera, interface and sound calls belong there",
    ),
    code(
        "acts-after-skip",
        "sees the skipped scene go on in the middle of play",
        "after the wait, return if the scene has been skipped",
    ),
    code(
        "double-start",
        "sees two runs of the scene on top of each other",
        "turn the scene's trigger off as its first action",
    ),
    code(
        "thread-died",
        "never sees what comes after that line",
        "mend the cause; a timer's callback, a condition or an enumeration must run a trigger in order to wait",
    ),
    code("script-error", "", "correct the line"),
    code(
        "missing-text",
        "reads a key, or nothing, in place of the text",
        "add the entry to the string table",
    ),
    code("missing-asset", "hears or sees nothing in their place", "import the files, or correct their paths"),
    code(
        "dialogue-overlap",
        "loses the end of the line",
        "wait for the line before starting the next, or shorten its time",
    ),
    code("reading-speed", "cannot read it to the end", "show it for longer, or split it in two"),
    code(
        "skip-diverges",
        "goes on with another game after skipping",
        "if that is not meant, make the same changes when the scene is skipped",
    ),
    code(
        "unskippable",
        "has to sit through it every time",
        "if that is not meant, add a trigger that answers Esc",
    ),
    code(
        "not-modelled",
        "",
        "nothing to mend; the verdict holds as far as the scene does not depend on these",
    ),
    code("limit-exceeded", "", "keep within the limit"),
    code("camera-keys", "", ""),
    code("missing-animation", "", ""),
    code("position-overflow", "", ""),
    code("wrong-game-text", "", ""),
    code("silent-name", "", ""),
    code("bad-reference", "", ""),
    code("misplaced-bone", "", ""),
    code("wrong-game", "", ""),
    code("past-the-end", "", ""),
    code("unknown-flag", "", ""),
    code("bad-value", "", ""),
    code("section-count", "", ""),
    code("ignored-rows", "", ""),
    code("not-cleared", "", ""),
    code("stand-in", "", ""),
    code("labels-shown", "", ""),
    code("cast-assumed", "", ""),
    code("game-assumed", "", ""),
    code("scenery-incomplete", "", ""),
    code("no-camera", "", ""),
    code("camera-unused", "", ""),
    code("animation-unused", "", ""),
    code("not-imported", "", ""),
    code("misspelt-field", "", ""),
    code("unusable-layout", "", ""),
    code("damaged-file", "", "save the file again from its editor"),
    code("unsuitable-data", "", "give another folder as --data"),
];
