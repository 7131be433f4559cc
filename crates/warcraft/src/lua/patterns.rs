//! Counts the steps that a string pattern will take. Lua's own matcher cannot be interrupted, and a short pattern can
//! keep it busy for years, so each match is first tried here under a budget.

/// Lua gives up at these too.
const MOST_DEPTH: usize = 200;
const MOST_CAPTURES: usize = 32;

/// The pattern is malformed, which Lua will say, or the budget is spent.
struct Stop;

struct Trial<'a> {
    text: &'a [u8],
    steps: u64,
    most: u64,
    /// Where each capture starts, and where it ends once it has.
    captures: Vec<(usize, Option<usize>)>,
}

/// For up to `matches` matches from `start`, counted from 0. It stops counting soon after `most`.
pub fn cost(text: &[u8], pattern: &[u8], mut start: usize, mut matches: u64, most: u64) -> u64 {
    let mut trial = Trial { text, steps: 0, most, captures: Vec::new() };
    let (anchored, pattern) = pattern.strip_prefix(b"^").map_or((false, pattern), |rest| (true, rest));
    while start <= text.len() && matches > 0 {
        trial.captures.clear();
        let Ok(end) = trial.end_of(pattern, start, 0) else { break };
        matches = if anchored { 0 } else { matches - u64::from(end.is_some()) };
        start = end.unwrap_or(0).max(start + 1);
    }
    trial.steps
}

fn is_in_class(class: u8, byte: u8) -> bool {
    let is_member = match class.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => matches!(byte, b' ' | b'\t'..=b'\r'),
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        b'z' => byte == 0,
        _ => return class == byte,
    };
    is_member != class.is_ascii_uppercase()
}

/// `item` is a character, a class or a set.
fn accepts(item: &[u8], byte: u8) -> bool {
    let in_set = |mut set: &[u8]| loop {
        let (is_member, length) = match *set {
            [] => return false,
            [b'%', class, ..] => (is_in_class(class, byte), 2),
            [low, b'-', high, ..] => ((low..=high).contains(&byte), 3),
            [single, ..] => (single == byte, 1),
        };
        if is_member {
            return true;
        }
        set = &set[length..];
    };
    match item {
        [b'.'] => true,
        [b'%', class] => is_in_class(*class, byte),
        [b'[', b'^', set @ .., b']'] => !in_set(set),
        [b'[', set @ .., b']'] => in_set(set),
        _ => item == [byte],
    }
}

/// The first character, class or set, and what follows it.
fn split_item(pattern: &[u8]) -> Result<(&[u8], &[u8]), Stop> {
    let width = |at: usize| pattern.get(at).map(|&byte| if byte == b'%' { 2 } else { 1 }).ok_or(Stop);
    let mut length = width(0)?;
    if pattern[0] == b'[' {
        length += usize::from(pattern.get(1) == Some(&b'^'));
        // A set's first member may be the bracket itself.
        length += width(length)?;
        while pattern.get(length) != Some(&b']') {
            length += width(length)?;
        }
        length += 1;
    }
    pattern.split_at_checked(length).ok_or(Stop)
}

impl Trial<'_> {
    fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.steps += steps as u64;
        if self.steps > self.most { Err(Stop) } else { Ok(()) }
    }

    fn takes(&mut self, item: &[u8], at: usize) -> Result<bool, Stop> {
        self.spend(1 + item.len() / 8)?;
        Ok(self.text.get(at).is_some_and(|&byte| accepts(item, byte)))
    }

    /// Where a match that starts at `at` ends.
    fn end_of(&mut self, mut pattern: &[u8], mut at: usize, depth: usize) -> Result<Option<usize>, Stop> {
        if depth > MOST_DEPTH || self.captures.len() > MOST_CAPTURES {
            return Err(Stop);
        }
        loop {
            self.spend(1)?;
            let (length, rest) = match pattern {
                [] => return Ok(Some(at)),
                [b'$'] => return Ok((at == self.text.len()).then_some(at)),
                [b'(', b')', rest @ ..] => return self.open(rest, at, Some(usize::MAX), depth),
                [b'(', rest @ ..] => return self.open(rest, at, None, depth),
                [b')', rest @ ..] => return self.close(rest, at, depth),
                [b'%', b'b', open, close, rest @ ..] => (self.balanced(*open, *close, at)?, rest),
                [b'%', b'f', rest @ ..] => {
                    let (set, rest) = split_item(rest)?;
                    self.spend(set.len() / 4)?;
                    let holds = |at: usize| accepts(set, self.text.get(at).copied().unwrap_or(0));
                    ((!holds(at.wrapping_sub(1)) && holds(at)).then_some(0), rest)
                }
                [b'%', digit @ b'1'..=b'9', rest @ ..] => {
                    let &(start, end) = self.captures.get(usize::from(digit - b'1')).ok_or(Stop)?;
                    let captured = self.text.get(start..end.ok_or(Stop)?);
                    self.spend(captured.map_or(0, |it| it.len() / 32))?;
                    (captured.filter(|it| self.text[at..].starts_with(it)).map(<[u8]>::len), rest)
                }
                _ => match split_item(pattern)? {
                    (item, [sign @ (b'*' | b'+' | b'-' | b'?'), rest @ ..]) => {
                        let (fewest, is_taken) = (usize::from(*sign == b'+'), self.takes(item, at)?);
                        if is_taken && let Some(end) = self.repeated(item, *sign, rest, at, depth)? {
                            return Ok(Some(end));
                        }
                        // What is left is to take none, unless that has been tried.
                        ((fewest == 0 && (!is_taken || *sign == b'?')).then_some(0), rest)
                    }
                    (item, rest) => (self.takes(item, at)?.then_some(1), rest),
                },
            };
            let Some(length) = length else { return Ok(None) };
            (pattern, at) = (rest, at + length);
        }
    }

    /// The item is known to take the byte at `at`.
    fn repeated(
        &mut self,
        item: &[u8],
        sign: u8,
        rest: &[u8],
        at: usize,
        depth: usize,
    ) -> Result<Option<usize>, Stop> {
        let mut end = at + usize::from(sign != b'-');
        while matches!(sign, b'*' | b'+') && self.takes(item, end)? {
            end += 1;
        }
        loop {
            if let Some(found) = self.end_of(rest, end, depth + 1)? {
                return Ok(Some(found));
            }
            match sign {
                b'-' if self.takes(item, end)? => end += 1,
                b'*' | b'+' if end > at + usize::from(sign == b'+') => end -= 1,
                _ => return Ok(None),
            }
        }
    }

    fn open(
        &mut self,
        rest: &[u8],
        at: usize,
        end: Option<usize>,
        depth: usize,
    ) -> Result<Option<usize>, Stop> {
        self.captures.push((at, end));
        let found = self.end_of(rest, at, depth + 1)?;
        self.captures.pop_if(|_| found.is_none());
        Ok(found)
    }

    fn close(&mut self, rest: &[u8], at: usize, depth: usize) -> Result<Option<usize>, Stop> {
        let index = self.captures.iter().rposition(|(_, end)| end.is_none()).ok_or(Stop)?;
        self.captures[index].1 = Some(at);
        let found = self.end_of(rest, at, depth + 1)?;
        self.captures[index].1 = found.map(|_| at);
        Ok(found)
    }

    fn balanced(&mut self, open: u8, close: u8, at: usize) -> Result<Option<usize>, Stop> {
        let Some(inside) = self.text[at..].strip_prefix(&[open]) else { return Ok(None) };
        let mut depth = 1;
        let end = inside.iter().position(|&byte| {
            depth += if byte == close { -1 } else { i32::from(byte == open) };
            depth == 0
        });
        self.spend(end.unwrap_or(inside.len()) / 4)?;
        Ok(end.map(|end| end + 2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::draw;

    /// If it took another way through a pattern than Lua does, its count would be no bound.
    #[test]
    fn it_finds_what_lua_finds() {
        const PIECES: &str = "a b a . %a %A %d [ab] [^a] [a-c] []a] [%d(] * + - ? ( ) () %1 %b() %f[a] $ % [";
        let (lua, pieces) = (mlua::Lua::new(), Vec::from_iter(PIECES.split(' ')));
        let find: mlua::Function = lua.load("string.find").eval().unwrap();
        let (mut seed, mut matched) = (1, 0);
        for _ in 0..20_000 {
            let mut choose = |count: usize| draw(&mut seed) as usize % count;
            let pattern: String = (0..=choose(6)).map(|_| pieces[choose(pieces.len())]).collect();
            let text: String = (0..choose(9)).map(|_| char::from(b"aaabb1()"[choose(8)])).collect();
            let Ok((_, end)) = find.call::<(Option<usize>, Option<usize>)>((&*text, format!("^{pattern}")))
            else {
                continue;
            };
            let mut trial = Trial { text: text.as_bytes(), steps: 0, most: u64::MAX, captures: Vec::new() };
            assert_eq!(trial.end_of(pattern.as_bytes(), 0, 0).ok(), Some(end), "{pattern} in {text}");
            matched += usize::from(end.is_some());
        }
        assert!(matched > 500);
    }
}
