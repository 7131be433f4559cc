//! Splits a line into commands, and those into words.

/// Outside double quotes, `;` ends a command, and `//` or a word that begins with `#` ends the line.
pub fn split(line: &str) -> Result<Vec<Vec<String>>, String> {
    let (mut commands, mut words, mut word) = (Vec::new(), Vec::new(), None::<String>);
    let mut letters = line.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '"' => {
                let (quoted, rest) =
                    letters.as_str().split_once('"').ok_or("a quotation mark is not closed")?;
                word.get_or_insert_default().push_str(quoted);
                letters = rest.chars();
            }
            '/' if letters.as_str().starts_with('/') => break,
            '#' if word.is_none() => break,
            ';' => {
                words.extend(word.take());
                commands.push(std::mem::take(&mut words));
            }
            // Files that were joined have a byte-order mark in the middle.
            _ if letter.is_whitespace() || letter == '\u{feff}' => words.extend(word.take()),
            _ => word.get_or_insert_default().push(letter),
        }
    }
    words.extend(word);
    commands.push(words);
    commands.retain(|words| !words.is_empty());
    Ok(commands)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn semicolons_part_commands_and_comments_end_the_line() {
        assert_eq!(split(" wait\t2 ;; cmd cancel// quit; quit").unwrap(), [["wait", "2"], ["cmd", "cancel"]]);
        assert_eq!(split("chat no#1 # it's \"first").unwrap(), [["chat", "no#1"]]);
        assert!(split("# wait").unwrap().is_empty());
    }

    #[test]
    fn quotes_keep_all_that_is_in_them() {
        assert_eq!(split(r##"chat "#a;  b//c\" """##).unwrap(), [["chat", r"#a;  b//c\", ""]]);
        assert!(split("chat \"hello").unwrap_err().contains("not closed"));
    }
}
