//! Puts each statement on the line that it had.

const INDENT: &str = "    ";

#[derive(Default)]
pub(super) struct Page {
    text: String,
    line_breaks: u32,
    pub depth: usize,
    /// Words such as `end`, whose lines are not known, with their depths. They take the free lines that follow.
    pending: Vec<(&'static str, usize)>,
}

impl Page {
    pub fn write(&mut self, line: u32, text: &str) {
        for (word, depth) in std::mem::take(&mut self.pending) {
            self.put((self.line_breaks + 2).min(line), depth, word);
        }
        self.put(line, self.depth, text);
    }

    pub fn write_soon(&mut self, word: &'static str) {
        self.pending.push((word, self.depth));
    }

    pub fn finish(self) -> String {
        self.text + "\n"
    }

    fn put(&mut self, line: u32, depth: usize, text: &str) {
        let breaks = line.saturating_sub(self.line_breaks + 1);
        self.line_breaks += breaks;
        if breaks > 0 {
            self.text += &"\n".repeat(breaks as usize);
            self.text += &INDENT.repeat(depth);
        } else if !self.text.is_empty() {
            self.text.push(' ');
        }
        self.text += text;
    }
}
