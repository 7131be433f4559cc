//! The text files beside the tables, which hold names, art and orders: `[hfoo]`, then `Name=Footman`.

use crate::Id;
use crate::text::decode;
use std::collections::BTreeMap;

const EDITOR_PREFIX: &str = "WESTRING_";
/// An editor's string may name another.
const MOST_HOPS: usize = 4;

/// Of two values with one key, the one that is added first counts.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Profile {
    /// By key, in lower case.
    sections: BTreeMap<Id, BTreeMap<String, Entry>>,
    /// A section's id by that id in lower case: the game ignores case here, and its files rely on it.
    spellings: BTreeMap<Id, Id>,
    /// By key, in upper case.
    editor_strings: BTreeMap<String, String>,
}

/// A value, which is a list parted by commas.
#[derive(Debug, PartialEq)]
pub(super) struct Entry {
    /// With no quotes.
    pub whole: String,
    /// Where each item ends in `whole`.
    ends: Vec<usize>,
}

impl Profile {
    /// Reforged qualifies keys, as in `file:sd` and `Name:custom,V1`. Those with one of `qualifiers` take
    /// the plain key's place, and the others are dropped.
    pub fn add(&mut self, bytes: &[u8], qualifiers: &[&str]) {
        let text = decode(bytes);
        let mut found = Vec::new();
        let mut section = None;
        for line in lines(&text) {
            if let Some(rest) = line.strip_prefix('[') {
                section = rest.split(']').next().and_then(Id::parse);
            } else if let (Some(section), Some((key, value))) = (section, line.split_once('=')) {
                let key = key.trim().to_ascii_lowercase();
                let mut parts = key.split(':');
                let name = parts.next().unwrap_or_default().to_owned();
                if parts.all(|qualifier| qualifiers.contains(&qualifier)) {
                    found.push((name.len() == key.len(), section, name, value));
                }
            }
        }
        found.sort_by_key(|&(is_plain, ..)| is_plain);
        for (_, section, name, value) in found {
            self.spellings.entry(lower(section)).or_insert(section);
            self.sections.entry(section).or_default().entry(name).or_insert_with(|| Entry::parse(value));
        }
    }

    /// Adds `WorldEditStrings.txt` or its like, which name destructables and doodads.
    pub fn add_editor_strings(&mut self, bytes: &[u8]) {
        for (key, value) in lines(&decode(bytes)).filter_map(|line| line.split_once('=')) {
            self.editor_strings
                .entry(key.trim().to_ascii_uppercase())
                .or_insert_with(|| Entry::parse(value).whole);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.sections.is_empty()
    }

    /// `key` is in lower case. A section in another letter case counts unless `is_other_type` claims it.
    pub fn entry(&self, object: Id, key: &str, is_other_type: impl Fn(Id) -> bool) -> Option<&Entry> {
        self.sections.get(&object).and_then(|section| section.get(key)).or_else(|| {
            let spelling = self.spellings.get(&lower(object)).filter(|&&other| !is_other_type(other))?;
            self.sections.get(spelling)?.get(key)
        })
    }

    /// What a `WESTRING_` key stands for, if that is known; any other text itself.
    pub fn resolve<'a>(&'a self, mut text: &'a str) -> Option<&'a str> {
        for _ in 0..MOST_HOPS {
            if !text.starts_with(EDITOR_PREFIX) {
                return Some(text);
            }
            text = self.editor_strings.get(&text.to_ascii_uppercase())?;
        }
        None
    }
}

impl Entry {
    /// Quotes keep commas and slashes; outside them, `//` begins a comment.
    fn parse(value: &str) -> Entry {
        let mut entry = Entry { whole: String::new(), ends: Vec::new() };
        let mut rest = value.trim();
        loop {
            let (item, after) = match rest.strip_prefix('"') {
                Some(quoted) => {
                    let (item, after) = quoted.split_once('"').unwrap_or((quoted, ""));
                    (item, after.trim_start().strip_prefix(','))
                }
                None => {
                    let (item, after) = rest.split_once(',').map_or((rest, None), |(a, b)| (a, Some(b)));
                    item.split_once("//")
                        .map_or((item.trim_end(), after), |(item, _)| (item.trim_end(), None))
                }
            };
            entry.whole.push_str(item);
            entry.ends.push(entry.whole.len());
            let Some(after) = after else { return entry };
            entry.whole.push(',');
            rest = after.trim_start();
        }
    }

    /// Past the list's end, its last item.
    pub fn item(&self, index: usize) -> &str {
        let index = index.min(self.ends.len() - 1);
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before] + 1);
        &self.whole[start..self.ends[index]]
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.starts_with("//"))
}

fn lower(id: Id) -> Id {
    Id::new(&id.bytes().map(|byte| byte.to_ascii_lowercase()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_keep_commas_and_slashes() {
        let entry = Entry::parse(r#" "One, two // three" , four ,,five // six, seven"#);
        assert_eq!(
            [0, 1, 2, 3, 9].map(|index| entry.item(index)),
            ["One, two // three", "four", "", "five", "five"]
        );
        assert_eq!(Entry::parse("\"Ada,Bea\",Cy").whole, "Ada,Bea,Cy");
        assert_eq!([Entry::parse("").item(0), Entry::parse("\"Open").item(0)], ["", "Open"]);
    }

    #[test]
    fn qualified_keys_win_and_then_the_first() {
        let mut profile = Profile::default();
        profile.add(
            b"\xef\xbb\xbf[hfoo]\r\nfile=Plain\rfile:hd=New\nFILE:sd=Old\n//Name=Off\n[Misc1]\nName=No",
            &["sd"],
        );
        profile.add(b"[hfoo] // Footman\nfile=Later\nName=Footman", &[]);
        let whole = |id, key, taken| profile.entry(Id::new(id), key, |_| taken).map(|entry| &*entry.whole);
        assert_eq!(
            [whole(b"hfoo", "file", true), whole(b"hfoo", "name", true)],
            [Some("Old"), Some("Footman")]
        );
        assert_eq!([whole(b"Hfoo", "name", false), whole(b"Hfoo", "name", true)], [Some("Footman"), None]);
    }

    #[test]
    fn editor_strings_are_followed_but_not_for_ever() {
        let mut profile = Profile::default();
        profile
            .add_editor_strings(b"WESTRING_A=WESTRING_b\nWESTRING_B=\"Gate, Large\"\nWESTRING_C=WESTRING_C");
        let texts = ["WESTRING_A", "WESTRING_C", "WESTRING_D", "Plain"].map(|text| profile.resolve(text));
        assert_eq!(texts, [Some("Gate, Large"), None, None, Some("Plain")]);
    }
}
