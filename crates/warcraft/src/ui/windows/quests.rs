//! The quest log: two lists, and the quest that is picked.

use super::{Draft, open};
use crate::ui::form::{Form, ROOT};
use crate::ui::sources::Needs;
use crate::world::World;
use crate::world::objects::Quest;
use scene::{Reaction, Span, Text, Window, WindowFlags};
use warcraft_files::fdf::path;

pub const NEEDS: Needs = Needs {
    path: path::QUESTS,
    frames: &[
        (
            "QuestDialog",
            &[
                "QuestMainList",
                "QuestOptionalList",
                "QuestName",
                "QuestItems",
                "QuestDescription",
                "QuestDoneButton",
            ],
        ),
        ("QuestRow", &["QuestRowButton", "QuestRowState", "QuestRowMark"]),
    ],
};
const MOST_ITEMS: usize = 16;
const PART_LINES: usize = 9;
const LINE_LETTERS: usize = 60;
const DONE_COLOR: scene::Rgb = [0.55, 0.57, 0.55];
const DEFEAT_COLOR: scene::Rgb = [0.88, 0.4, 0.36];

/// A page is a quest's number, from 1: the main ones, and then the optional. `2/3` is the third part of the
/// second one's description.
pub fn window(world: &World, page: Option<&str>) -> Option<Window> {
    let known = world.objects.quests.values().filter(|quest| quest.enabled && quest.discovered);
    let (main, optional): (Vec<_>, Vec<_>) = known.partition(|quest| quest.required);
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let (picked, part) = match page.map(|page| page.split_once('/').unwrap_or((page, "1"))) {
        Some((quest, part)) => (index(quest).filter(|&it| it < main.len() + optional.len())?, index(part)?),
        None => (0, 0),
    };
    let mut draft = Draft::new(world.form(&NEEDS), "quests", WindowFlags::MODAL);
    draft.form.add("QuestDialog", ROOT)?;
    list(&mut draft, "QuestMainList", &main, 0, picked);
    list(&mut draft, "QuestOptionalList", &optional, main.len(), picked);
    let mut next_part = None;
    if let Some(quest) = main.iter().chain(&optional).nth(picked) {
        let parts = match draft.form.find(ROOT, "QuestMoreButton") {
            Some(_) => parts(&quest.description),
            None => vec![quest.description.clone()],
        };
        draft.form.write(ROOT, "QuestName", quest.title.clone());
        draft.form.write(ROOT, "QuestDescription", parts.get(part)?.clone());
        if !quest.icon.is_empty() {
            draft.form.edit(ROOT, "QuestIcon", |icon| icon.look = Some(world.skin().icon(&quest.icon)));
        }
        let items = items(world, &draft.form, quest);
        draft.form.write(ROOT, "QuestItems", items);
        next_part = (parts.len() > 1).then(|| (part + 1) % parts.len());
    }
    draft.button(ROOT, "QuestDoneButton", Reaction::Close);
    match next_part {
        Some(next) => {
            draft.button(ROOT, "QuestMoreButton", open(&format!("quests/{}/{}", picked + 1, next + 1)))
        }
        None => draft.form.edit(ROOT, "QuestMoreButton", |button| button.hidden = true),
    }
    Some(draft.finish())
}

/// Cuts a text between words into as much as can be read at once. The server has no font, so it counts letters.
fn parts(text: &Text) -> Vec<Text> {
    let (mut parts, mut part, mut line, mut column) = (Vec::new(), Text::default(), 0, 0);
    for span in &text.spans {
        for word in span.text.split_inclusive(|letter| matches!(letter, ' ' | '\n') || is_wide(letter)) {
            let letters: usize = word.chars().map(|letter| 1 + usize::from(is_wide(letter))).sum();
            if column > 0 && column + letters > LINE_LETTERS {
                (line, column) = (line + 1, 0);
            }
            if line >= PART_LINES && !word.trim().is_empty() {
                parts.push(std::mem::take(&mut part));
                line = 0;
            }
            match part.spans.last_mut().filter(|last| last.color == span.color) {
                Some(last) => last.text += word,
                None => part.spans.push(Span { text: word.into(), color: span.color }),
            }
            column += letters;
            if word.ends_with('\n') {
                (line, column) = (line + 1, 0);
            }
        }
    }
    parts.push(part);
    parts
}

/// The letters of East Asia take twice the room, and a line may end after any of them.
fn is_wide(letter: char) -> bool {
    letter >= '\u{2E80}'
}

/// `first` is the number of quests before these. A long list shows the part with the picked quest, and its
/// last row leads to the next part.
fn list(draft: &mut Draft, name: &str, quests: &[&Quest], first: usize, picked: usize) -> Option<()> {
    let list = draft.form.find(ROOT, name)?;
    let rows = draft.form.rows_in(list, "QuestRow").max(2);
    let length = if quests.len() > rows { rows - 1 } else { rows };
    let start = picked.checked_sub(first).filter(|&it| it < quests.len()).map_or(0, |it| it - it % length);
    let mut row = 0;
    let mut add = |title, state, index: usize, marked: bool| {
        let node = draft.form.add_row("QuestRow", list, row)?;
        row += 1;
        let title = Option::unwrap_or_else(title, || draft.form.wording("MORE_QUESTS"));
        draft.form.write(node, "QuestRowButton", title);
        draft.form.write(node, "QuestRowState", draft.form.wording(state));
        draft.form.edit(node, "QuestRowMark", |mark| mark.hidden = !marked);
        draft.button(node, "QuestRowButton", open(&format!("quests/{}", first + index + 1)));
        Some(())
    };
    for (index, quest) in quests.iter().enumerate().skip(start).take(length) {
        let state = match (quest.failed, quest.completed) {
            (true, _) => "QUEST_IS_FAILED",
            (false, true) => "QUEST_IS_COMPLETED",
            (false, false) => "",
        };
        add(Some(quest.title.clone()), state, index, first + index == picked)?;
    }
    if quests.len() > rows {
        add(None, "", if start + length < quests.len() { start + length } else { 0 }, false)?;
    }
    Some(())
}

fn items(world: &World, form: &Form, quest: &Quest) -> Text {
    let mut spans = Vec::new();
    for item in quest.items.iter().filter_map(|item| world.objects.quest_items.get(item)).take(MOST_ITEMS) {
        let bullet = if spans.is_empty() { "• " } else { "\n• " };
        if item.completed {
            let text = format!("{bullet}{} ({})", item.description, form.wording("QUEST_IS_COMPLETED"));
            spans.push(Span { text, color: Some(DONE_COLOR) });
        } else {
            spans.push(Span { text: bullet.into(), color: None });
            spans.extend_from_slice(&item.description.spans);
        }
    }
    for condition in world.interface.defeat_conditions.values().filter(|it| !it.is_blank()).take(MOST_ITEMS) {
        let heading = format!("{}Defeat: ", if spans.is_empty() { "" } else { "\n" });
        spans.push(Span { text: heading, color: Some(DEFEAT_COLOR) });
        spans.extend_from_slice(&condition.spans);
    }
    Text { spans }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_description_without_spaces_is_cut_too() {
        let fitting = PART_LINES * LINE_LETTERS / 2;
        let parts = parts(&"城".repeat(fitting + 5).as_str().into());
        assert_eq!(Vec::from_iter(parts.iter().map(|part| part.to_string().chars().count())), [fitting, 5]);
    }
}
