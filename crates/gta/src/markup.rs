//! The tokens between tildes in the games' text.

use scene::{Rgb, Span, Text};

fn color(token: &str) -> Option<Option<Rgb>> {
    Some(match token {
        "r" => Some([0.85, 0.2, 0.2]),
        "g" => Some([0.35, 0.7, 0.3]),
        "b" => Some([0.4, 0.55, 0.95]),
        "y" => Some([0.95, 0.85, 0.35]),
        "p" => Some([0.7, 0.45, 0.95]),
        "l" => Some([0.0; 3]),
        "w" | "s" => None,
        _ => return None,
    })
}

/// The token of the nearest colour. White is the usual one.
pub fn token(wanted: Option<Rgb>) -> &'static str {
    let rgb = |color: Option<Rgb>| glam::Vec3::from(color.unwrap_or([1.0; 3]));
    let distance = |token: &str| rgb(color(token).flatten()).distance(rgb(wanted));
    ["s", "r", "g", "b", "y", "p", "l"]
        .into_iter()
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .unwrap_or("s")
}

/// Tokens that stand for no colour or line break are left out.
pub fn parse(marked_up: &str) -> Text {
    let mut spans: Vec<Span> = Vec::new();
    let mut current = None;
    let mut parts = marked_up.split('~').enumerate().peekable();
    while let Some((index, part)) = parts.next() {
        let is_token = index % 2 == 1 && parts.peek().is_some();
        let mut shown = part;
        if is_token {
            let token = part.to_lowercase();
            current = color(&token).unwrap_or(current);
            shown = if token == "n" { "\n" } else { "" };
        }
        match spans.last_mut() {
            Some(span) if span.color == current => span.text += shown,
            Some(_) if shown.is_empty() => {}
            None if shown.trim().is_empty() => {}
            None => spans.push(Span { text: shown.trim_start().into(), color: current }),
            Some(_) => spans.push(Span { text: shown.into(), color: current }),
        }
    }
    if let Some(last) = spans.last_mut() {
        last.text.truncate(last.text.trim_end().len());
    }
    Text { spans }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_and_breaks_stay_and_other_tokens_go() {
        let text = parse("~z~ Take the ~R~car~s~,~n~press ~k~~GO_LEFT~now ");
        let runs: Vec<_> = text.spans.iter().map(|span| (&*span.text, span.color.is_some())).collect();
        assert_eq!(runs, [("Take the ", false), ("car", true), (",\npress now", false)]);
    }

    #[test]
    fn text_after_a_lone_tilde_stays() {
        assert_eq!(parse("about ~5 miles").to_string(), "about 5 miles");
    }
}
