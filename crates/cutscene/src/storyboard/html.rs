/// Markup. Whatever comes from a scene gets into it through [`text`] alone, and only between tags.
pub type Html = String;

pub fn text(text: &str) -> Html {
    let mut html = Html::new();
    for letter in text.chars() {
        match letter {
            '&' => html += "&amp;",
            '<' => html += "&lt;",
            '>' => html += "&gt;",
            '"' => html += "&quot;",
            '\'' => html += "&#39;",
            '\n' | '\t' => html.push(letter),
            _ => html.extend((!letter.is_control()).then_some(letter)),
        }
    }
    html
}

pub fn counted(count: usize, noun: &'static str) -> Html {
    format!("<b>{count}</b> {noun}{}", if count == 1 { "" } else { "s" })
}
