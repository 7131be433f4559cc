//! Turns text into a `main.scm` with one mission.
//!
//! Statements end at a line's end or a semicolon. Each is `label:`, or an opcode's name or number, after
//! `NOT` if negated, and its parameters: `7`, `1.5`, `'text'`, `:label`, the global `$3`, the local `@3`,
//! the element `$3[@1]` or the string variable `s$3`.

use gta::Game;
use gta_files::scm::Opcode;
use std::collections::BTreeMap;

/// Model -1 is `DOOR`.
pub fn assemble(game: Game, source: &str) -> Vec<u8> {
    let san_andreas = game == Game::SanAndreas;
    let models = [&[2, 0, 0, 0][..], &[0; 24], b"DOOR", &[0; 20]].concat();
    let mut missions = vec![0; if san_andreas { 20 } else { 16 }];
    missions[8] = 1;
    let mut segments = vec![vec![0; 64], models, missions];
    segments.resize(if san_andreas { 6 } else { 3 }, vec![0; 8]);
    let main = [0x4E, 0];
    let start = segments.iter().map(|segment| segment.len() + 8).sum::<usize>() + main.len();
    *segments[2].last_chunk_mut().unwrap() = (start as u32).to_le_bytes();

    let mut bytes = Vec::new();
    for segment in segments {
        let end = (bytes.len() + 8 + segment.len()) as u32;
        bytes.extend([&[2, 0, 1][..], &end.to_le_bytes(), &[0], &segment].concat());
    }
    bytes[7] = [0, b'm', b's'][game as usize];
    [&bytes, &main[..], &code(game, source)].concat()
}

fn code(game: Game, source: &str) -> Vec<u8> {
    // No label can point at a mission's first byte, since -0 means the start of the file.
    let mut bytes = vec![0, 0];
    let (mut labels, mut uses) = (BTreeMap::new(), Vec::new());
    for statement in source.split([';', '\n']) {
        let mut words = statement.split_whitespace().peekable();
        if let Some(label) = words.next_if(|word| word.ends_with(':')) {
            labels.insert(label.trim_end_matches(':'), bytes.len() as i32);
        }
        let negation = if words.next_if_eq(&"NOT").is_some() { 0x8000 } else { 0 };
        let Some(name) = words.next() else { continue };
        let named = (0..0x1000).filter_map(|number| Opcode::find(game, number)).find(|it| it.name == name);
        let number = named.map_or_else(|| u16::from_str_radix(name, 16).expect(name), |it| it.number);
        bytes.extend((number | negation).to_le_bytes());
        for word in words {
            if let Some(label) = word.strip_prefix(':') {
                uses.push((bytes.len() + 1, label));
                bytes.extend([1, 0, 0, 0, 0]);
            } else {
                bytes.extend(operand(game, word));
            }
        }
        if named.is_some_and(|opcode| opcode.variadic) {
            bytes.push(0);
        }
    }
    for (at, label) in uses {
        bytes[at..at + 4].copy_from_slice(&(-labels[label]).to_le_bytes());
    }
    bytes
}

fn operand(game: Game, word: &str) -> Vec<u8> {
    let typed = |kind: u8, payload: &[u8]| [&[kind], payload].concat();
    if word.starts_with('\'') {
        let text = format!("{:\0<8}", word.trim_matches('\'')).into_bytes();
        if game == Game::SanAndreas { typed(9, &text) } else { text }
    } else if let Some((first, index)) = word.split_once('[') {
        let ((local, first), (local_index, index)) = (variable(first), variable(index.trim_end_matches(']')));
        typed(7 + local, &[first, index, [10, 0x80 * (1 - local_index)]].concat())
    } else if word.starts_with(['$', '@', 's']) {
        let (local, address) = variable(word.trim_start_matches('s'));
        typed(if word.starts_with('s') { 0x0A } else { 2 } + local, &address)
    } else if let Ok(int) = word.parse::<i32>() {
        typed(1, &int.to_le_bytes())
    } else if game == Game::Iii {
        typed(6, &((word.parse::<f32>().unwrap() * 16.0) as i16).to_le_bytes())
    } else {
        typed(6, &word.parse::<f32>().unwrap().to_le_bytes())
    }
}

/// 1 for a local, and its address.
fn variable(word: &str) -> (u8, [u8; 2]) {
    let (local, number) = (word.starts_with('@'), word[1..].parse::<u16>().unwrap());
    (local.into(), (if local { number } else { number * 4 }).to_le_bytes())
}
