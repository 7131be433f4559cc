//! Text to [`CameraFile`]. III and Vice City read a stream of numbers and San Andreas reads a key to a
//! line; a stream split at commas, blanks and line ends covers both.

use super::{BLOCKS, CameraFile, Key};
use crate::Error;
use crate::rows::{Row, Text, fields, float, is_comment};

/// A number and its line.
type Number = (f32, usize);

impl CameraFile {
    /// Whether this starts as a camera file does, sound or not.
    pub fn recognises(bytes: &[u8]) -> bool {
        let text = Text::head(bytes);
        let rows: Vec<&str> =
            text.rows().map(|row| split_comment(row.text).0).filter(|row| !row.is_empty()).collect();
        let Some(start) = rows.iter().take(4).position(|row| is_data(row)) else { return false };
        let data = rows[start..].iter().copied().filter(|row| is_data(row)).collect::<Vec<_>>().join("\n");
        let (block, closed) = data.split_once(';').map_or((data.as_str(), false), |(block, _)| (block, true));
        let Some(count) = fields(block).next().and_then(|count| count.parse::<u32>().ok()) else {
            return false;
        };
        let numbers = fields(block).skip(1).take_while(|field| number(field).is_ok()).count();
        // Other data files have a count and rows of four too, but neither semicolon nor that comma.
        let count_row = rows[start].ends_with(',') && fields(rows[start]).count() == 1;
        (closed || count_row) && (numbers >= 4 || (closed && count == 0 && numbers == 0))
    }

    /// Reads either syntax. Times are not checked for order.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<CameraFile, Error> {
        let text = Text::new(bytes);
        let mut blocks: Vec<Vec<f32>> = Vec::new();
        let mut open: Vec<Number> = Vec::new();
        let mut unknown = Vec::new();
        let mut last_data = None;
        for row in text.rows() {
            if blocks.len() == BLOCKS.len() || !is_data(row.text) {
                unknown.extend((row.text != ";").then(|| row.text.to_owned()));
                continue;
            }
            last_data = Some(row);
            let (data, comment) = split_comment(row.text);
            unknown.extend(comment.map(String::from));
            for part in data.split_inclusive(';') {
                let Some(&block) = BLOCKS.get(blocks.len()) else { break };
                // San Andreas ignores whatever follows a leading semicolon.
                if data.starts_with(';') && !is_data(part.trim_start()) {
                    unknown.push(part.trim().into());
                    break;
                }
                for field in fields(part.trim_end_matches(';')) {
                    open.push((number(field).map_err(|cause| row.error(file, cause))?, row.line));
                }
                if part.ends_with(';') {
                    blocks.push(close(file, row, block, &open)?);
                    open.clear();
                }
            }
        }
        match (blocks.as_slice(), last_data) {
            ([fov, roll, eye, target], _) => Ok(CameraFile {
                fov: scalars(fov),
                roll: scalars(roll),
                eye: vectors(eye),
                target: vectors(target),
                unknown,
            }),
            (_, Some(row)) => {
                let (name, _) = BLOCKS[blocks.len()];
                Err(row.error(file, format!("the file is cut off before the `;` that ends the {name} block")))
            }
            (_, None) => Err(Error::WrongFormat { file: file.into(), expected: "a cutscene's camera file" }),
        }
    }
}

fn is_data(row: &str) -> bool {
    row.starts_with(|c: char| c.is_ascii_digit() || "+-.,;".contains(c))
}

fn split_comment(row: &str) -> (&str, Option<&str>) {
    let marks = row.match_indices(['#', '/']).map(|(at, _)| row.split_at(at));
    match marks.into_iter().find(|(data, rest)| is_comment(rest) && !data.ends_with("1.")) {
        Some((data, comment)) => (data.trim_end(), Some(comment)),
        None => (row, None),
    }
}

/// Microsoft's C library prints a garbage handle as `1.#QNAN0` or `-1.#IND00`, which reads back as ±1.
fn number(field: &str) -> Result<f32, String> {
    float(field.split_once('#').map_or(field, |(digits, _)| digits))
}

/// Checks a block against its count, and returns the numbers of its keys.
fn close(file: &str, end: Row, (name, width): (&str, usize), block: &[Number]) -> Result<Vec<f32>, Error> {
    let error = |line, cause| Err(Row { line, ..end }.error(file, cause));
    let Some((&(count, count_line), numbers)) = block.split_first() else {
        return error(end.line, format!("the {name} block has no key count"));
    };
    let rows: Vec<&[Number]> = numbers.chunk_by(|a, b| a.1 == b.1).collect();
    let keys = numbers.len() / width;
    let odd_row = rows.iter().find(|row| row.len() != width);
    // Where most rows hold one key, a row that does not is the fault, even if another makes up for it.
    let key_to_a_row = rows.len() as f32 == count && rows.iter().any(|row| row.len() == width);
    match odd_row {
        Some(row) if key_to_a_row || !numbers.len().is_multiple_of(width) => error(
            row[0].1,
            format!("a key of the {name} block has {width} numbers, but this row has {}", row.len()),
        ),
        _ if keys as f32 != count => {
            error(count_line, format!("the {name} block's key count is {count}, but it has {keys}"))
        }
        _ => Ok(numbers.iter().map(|&(number, _)| number).collect()),
    }
}

fn scalars(numbers: &[f32]) -> Vec<Key<f32>> {
    let keys = numbers.as_chunks().0.iter();
    keys.map(|&[time, value, arriving, leaving]| Key { time, value, arriving, leaving }).collect()
}

fn vectors(numbers: &[f32]) -> Vec<Key<[f32; 3]>> {
    let key = |&[time, ref lanes @ ..]: &[f32; 10]| {
        let lanes = lanes.as_chunks().0;
        Key { time, value: lanes[0], arriving: lanes[1], leaving: lanes[2] }
    };
    numbers.as_chunks().0.iter().map(key).collect()
}
