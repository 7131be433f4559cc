//! JSON as a person would lay it out: what is short takes one line, and so does each key of a list.

use serde_json::Value;

const WIDTH: usize = 110;
/// Lists that may be very long, whose items are never broken.
const DENSE: [&str; 4] = ["keys", "frames", "layers", "props"];

pub fn text(document: &Value) -> String {
    let mut text = String::new();
    spread(document, 0, false, &mut text);
    text + "\n"
}

fn members(value: &Value) -> impl Iterator<Item = (Option<&str>, &Value)> {
    let items = value.as_array().into_iter().flatten().map(|item| (None, item));
    items.chain(value.as_object().into_iter().flatten().map(|(name, field)| (Some(&**name), field)))
}

fn brackets(value: &Value) -> Option<(char, char)> {
    value.is_array().then_some(('[', ']')).or(value.is_object().then_some(('{', '}')))
}

fn label(name: Option<&str>, text: &mut String) {
    name.into_iter().for_each(|name| text.extend([&Value::from(name).to_string(), ": "]));
}

fn spread(value: &Value, depth: usize, is_dense: bool, text: &mut String) {
    let Some((open, close)) = brackets(value) else { return text.push_str(&value.to_string()) };
    text.push(open);
    for (index, (name, member)) in members(value).enumerate() {
        text.push_str(if index == 0 { "\n" } else { ",\n" });
        let limit = if is_dense { usize::MAX } else { text.len() + WIDTH };
        text.extend(std::iter::repeat_n("  ", depth + 1));
        label(name, text);
        let start = text.len();
        if inline(member, limit, text).is_none() {
            text.truncate(start);
            spread(member, depth + 1, name.is_some_and(|name| DENSE.contains(&name)), text);
        }
    }
    text.push('\n');
    text.extend(std::iter::repeat_n("  ", depth));
    text.push(close);
}

/// Gives up once the text is longer than the limit.
fn inline(value: &Value, limit: usize, text: &mut String) -> Option<()> {
    if let Some((open, close)) = brackets(value) {
        text.push(open);
        for (index, (name, member)) in members(value).enumerate() {
            text.push_str(if index == 0 { "" } else { ", " });
            label(name, text);
            inline(member, limit, text)?;
        }
        text.push(close);
    } else if value.as_str().is_some_and(|long| text.len() + long.len() > limit) {
        return None;
    } else {
        text.push_str(&value.to_string());
    }
    (text.len() <= limit || members(value).next().is_none() && brackets(value).is_some()).then_some(())
}
