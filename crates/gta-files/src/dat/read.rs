//! Text to [`CameraFile`]. III and Vice City read a stream of numbers and San Andreas reads a key to a
//! line; a stream split at commas, blanks and line ends covers both.

use super::{BLOCKS, CameraFile, Key, Layout};
use crate::Error;
use crate::format::LONGEST_SECONDS;
use crate::rows::{LARGEST_TABLE, Row, Text, fields, float, is_comment};

#[derive(Clone, Copy)]
struct Number {
    value: f32,
    line: usize,
    /// Those that III and Vice City gather, which leaves out an `f`.
    characters: usize,
}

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
        let (camera, layouts) = CameraFile::parse_as_written(file, bytes)?;
        for (Layout { count, count_line, key_lines, .. }, (name, _)) in layouts.iter().zip(BLOCKS) {
            if key_lines.len() as f32 != *count {
                let cause =
                    format!("the {name} block's key count is {count}, but it has {}", key_lines.len());
                return Err(Error::BadLine { file: file.into(), line: *count_line, cause });
            }
        }
        Ok(camera)
    }

    /// Reads the keys that are there, whatever the counts say, and tells how each block is written.
    pub fn parse_as_written(file: &str, bytes: &[u8]) -> Result<(CameraFile, [Layout; 4]), Error> {
        let text = Text::read(file, bytes, LARGEST_TABLE)?;
        let mut blocks: Vec<Vec<f32>> = Vec::new();
        let mut layouts: [Layout; 4] = Default::default();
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
                    let value = number(field).map_err(|cause| row.error(file, cause))?;
                    open.push(Number {
                        value,
                        line: row.line,
                        characters: field.trim_end_matches(['f', 'F']).len(),
                    });
                }
                if part.ends_with(';') {
                    layouts[blocks.len()] = layout(file, row, block, &open)?;
                    blocks.push(open[1..].iter().map(|number| number.value).collect());
                    open.clear();
                }
            }
        }
        match (blocks.as_slice(), last_data) {
            ([fov, roll, eye, target], _) => {
                let (fov, roll, eye, target) = (scalars(fov), scalars(roll), vectors(eye), vectors(target));
                Ok((CameraFile { fov, roll, eye, target, unknown }, layouts))
            }
            (_, Some(row)) => {
                let (name, _) = BLOCKS[blocks.len()];
                Err(row.error(file, format!("the file is cut off before the `;` that ends the {name} block")))
            }
            (_, None) => Err(text.is_not(file, "a cutscene's camera file")),
        }
    }
}

/// A key whose time is `nan` or `inf` is a mistake, and no remark.
fn is_data(row: &str) -> bool {
    row.starts_with(|c: char| c.is_ascii_digit() || "+-.,;".contains(c))
        || row.split_once(',').is_some_and(|(time, _)| {
            [time, time.trim_end_matches('f')].iter().any(|it| it.parse::<f32>().is_ok())
        })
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

/// Fails unless a block is a count and whole keys.
fn layout(file: &str, end: Row, (name, width): (&str, usize), block: &[Number]) -> Result<Layout, Error> {
    let error = |line, cause| Err(Row { line, ..end }.error(file, cause));
    let Some((&Number { value: count, line: count_line, .. }, numbers)) = block.split_first() else {
        return error(end.line, format!("the {name} block has no key count"));
    };
    let rows: Vec<&[Number]> = numbers.chunk_by(|a, b| a.line == b.line).collect();
    let odd_row = rows.iter().find(|row| row.len() != width);
    // Where most rows hold one key, a row that does not is the fault, even if another makes up for it.
    let key_to_a_row = rows.len() as f32 == count && rows.iter().any(|row| row.len() == width);
    let far_key = numbers.iter().step_by(width).find(|time| time.value.abs() > LONGEST_SECONDS);
    match (odd_row, far_key) {
        (Some(row), _) if key_to_a_row || !numbers.len().is_multiple_of(width) => error(
            row[0].line,
            format!("a key of the {name} block has {width} numbers, but this row has {}", row.len()),
        ),
        (_, Some(time)) => {
            error(time.line, format!("a key of the {name} block is more than 24 hours from the start"))
        }
        _ => Ok(Layout {
            count,
            count_line,
            key_lines: numbers.iter().step_by(width).map(|time| time.line).collect(),
            longest_number: block
                .iter()
                .map(|number| (number.characters, number.line))
                .max()
                .unwrap_or_default(),
        }),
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
