//! Lines as the `text` rows of a `.cut` file, and their words as a `.fxt` file.

use super::counted;
use super::window::Window;
use crate::faults::limits;
use crate::markup;
use gta_files::cut::TextRow;
use gta_files::fxt::{self, AddedText};
use gta_files::{Error, gxt};
use scene::{Line, Loss, Text, Time, Timeline};
use std::collections::{BTreeMap, BTreeSet};

/// The game shows a string that starts so only if the player has subtitles on.
const DIALOGUE: &str = "~z~";

/// The rows, and the `.fxt` file if any of them has text.
pub fn lines(
    timeline: &Timeline,
    window: &Window,
    scene: &str,
    losses: &mut Vec<Loss>,
) -> Result<(Vec<TextRow>, Option<Vec<u8>>), Error> {
    let millis = |time: Time| window.millis(time.min(window.end)) as u32;
    let spans = timeline.subtitles().map(|(span, line)| (millis(span.start)..millis(span.end), line));
    let mut shown = Vec::from_iter(spans.filter(|(span, line)| !span.is_empty() && !line.text.is_blank()));
    let most = limits::TEXTS.most;
    if let Some((span, _)) = shown.get(most) {
        let (left, from) = (counted(shown.len() - most, "line"), Time::from_millis(span.start.into()));
        losses.push(Loss::new("lines", format!("{left}, from {from} on: San Andreas has room for {most}")));
        shown.truncate(most);
    }

    let (mut rows, mut added, mut changed) = (Vec::new(), AddedText::default(), BTreeSet::new());
    let mut texts: BTreeMap<String, &Text> = BTreeMap::new();
    for (index, (span, line)) in shown.iter().enumerate() {
        let made = (0..).map(|attempt| made_label(scene, attempt, index));
        let mut labels = own_label(line).into_iter().chain(made);
        let label = labels
            .find(|label| *texts.entry(label.clone()).or_insert(&line.text) == &line.text)
            .unwrap_or_default();
        // A line that shows its own label was read with no text file, and the game's has its words.
        if !line.text.to_string().eq_ignore_ascii_case(&label) {
            added.strings.insert(label.clone(), marked_up(&line.text, &mut changed));
        }
        // The next row replaces this one in the game too, so it keeps its whole length.
        let is_replaced = shown.get(index + 1).is_some_and(|(next, _)| next.start == span.end);
        let end = if is_replaced { millis(line.start + line.shown.unwrap_or(line.length)) } else { span.end };
        rows.push(TextRow { start_ms: span.start, length_ms: end - span.start, label, line: 0 });
    }
    if added.strings.is_empty() {
        return Ok((rows, None));
    }

    let message = format!("the lines' words in the game's own text file: put {scene}.fxt in CLEO/CLEO_TEXT");
    losses.push(Loss::new("text-file", message));
    let some = |letters: &BTreeSet<char>| String::from_iter(letters.iter().take(12));
    if !changed.is_empty() {
        losses.push(Loss::new(
            "characters",
            format!("the signs {}, which are written as plainer ones", some(&changed)),
        ));
    }
    let lacking = BTreeSet::from_iter(
        added.strings.values().flat_map(|text| text.chars()).filter(|&it| !fxt::is_in_font(it)),
    );
    if !lacking.is_empty() {
        let message = format!(
            "letters that the game's font lacks, such as {}: {scene}.fxt is in UTF-8",
            some(&lacking)
        );
        losses.push(Loss::new("font", message));
    }
    Ok((rows, Some(added.to_bytes()?)))
}

fn own_label(line: &Line) -> Option<String> {
    let is_plain = line.label.chars().all(|letter| letter.is_ascii_alphanumeric() || "_@&".contains(letter));
    (is_plain && (1..=limits::LABEL.most).contains(&line.label.len()))
        .then(|| line.label.to_ascii_uppercase())
}

/// Five characters from the scene's name, so that two scenes' labels differ, and the row's number.
fn made_label(scene: &str, attempt: u32, row: usize) -> String {
    format!("Z{:04X}{:02}", gxt::hash(scene).wrapping_add(attempt) & 0xFFFF, row + 1)
}

/// Nothing in the words can become a token.
fn marked_up(text: &Text, changed: &mut BTreeSet<char>) -> String {
    let (mut marked, mut color) = (DIALOGUE.to_owned(), markup::token(None));
    for span in &text.spans {
        let token = markup::token(span.color);
        if std::mem::replace(&mut color, token) != token {
            marked.extend(["~", token, "~"]);
        }
        for letter in span.text.chars() {
            match (letter, plainer(letter)) {
                ('\n', _) => marked += "~n~",
                ('\r', _) => {}
                _ if letter.is_control() => marked.push(' '),
                (_, Some(plain)) => {
                    changed.insert(letter);
                    marked += plain;
                }
                (_, None) => marked.push(letter),
            }
        }
    }
    marked
}

/// For the signs that the font lacks, or draws as something else.
fn plainer(letter: char) -> Option<&'static str> {
    Some(match letter {
        '~' | '_' | '–' | '—' => "-",
        '‘' | '’' | '´' | '^' => "'",
        '“' | '”' | '„' | '«' | '»' => "\"",
        '…' => "...",
        '|' => "/",
        _ => return None,
    })
}
