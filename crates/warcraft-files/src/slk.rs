//! SYLK, the spreadsheet format of the game's tables.

use crate::Error;
use serde::ser::{Serialize, SerializeStruct, Serializer};
use std::collections::BTreeMap;

/// The game's widest table has about a hundred.
const MOST_COLUMNS: usize = 1024;
/// Its longest has about a thousand.
const MOST_ROWS: usize = 200_000;
const LONGEST_COLUMN_NAME: usize = 64;

/// A table whose first row names its columns. It serialises with each row as an object.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slk {
    /// From left to right.
    pub columns: Vec<String>,
    /// Each row's cells that are not empty, as they are written, by index into `columns`.
    pub rows: Vec<BTreeMap<usize, String>>,
}

impl Slk {
    /// Passes over formats, formulas and cells in columns that have no name.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Slk, Error> {
        let text = crate::text::decode(bytes);
        let fault = |line, cause: String| Error::Syntax { file: file.into(), line, cause };
        if !text.trim_start().starts_with("ID") {
            return Err(fault(1, "an SLK table begins with \"ID;\"".into()));
        }
        let mut grid: BTreeMap<u32, BTreeMap<u32, String>> = BTreeMap::new();
        let (mut x, mut y) = (1, 1);
        for (line, number) in text.split('\n').zip(1..) {
            // A format record moves the cursor too.
            let Some((kind @ ("C" | "F"), rest)) = line.trim().split_once(';') else { continue };
            let mut value = None;
            for field in fields(rest) {
                let place = |digits: &str| {
                    let cause = || format!("{} is no row or column", field.escape_debug());
                    digits.trim().parse().map_err(|_| fault(number, cause()))
                };
                match field.split_at_checked(1) {
                    Some(("X", digits)) => x = place(digits)?,
                    Some(("Y", digits)) => y = place(digits)?,
                    Some(("K", cell)) if kind == "C" => value = Some(unquote(cell)),
                    _ => {}
                }
            }
            if let Some(value) = value.filter(|value| !value.is_empty()) {
                grid.entry(y).or_default().insert(x, value);
            }
            if grid.len() > MOST_ROWS {
                let excess = format!("it has more than the limit of {MOST_ROWS} rows");
                return Err(Error::OverLimit { file: file.into(), excess });
            }
        }
        let header = grid.pop_first().unwrap_or_default().1;
        if header.len() > MOST_COLUMNS {
            let excess = format!("it has {} columns, and the limit is {MOST_COLUMNS}", header.len());
            return Err(Error::OverLimit { file: file.into(), excess });
        }
        let places: Vec<_> = header.keys().copied().collect();
        let named = |(x, value)| Some((places.binary_search(&x).ok()?, value));
        Ok(Slk {
            columns: header
                .values()
                .map(|name| name.trim().chars().take(LONGEST_COLUMN_NAME).collect())
                .collect(),
            rows: grid.into_values().map(|row| row.into_iter().filter_map(named).collect()).collect(),
        })
    }

    /// The index of a column, whatever its name's letter case.
    pub fn column(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.eq_ignore_ascii_case(name))
    }

    /// A cell that is not empty.
    pub fn cell(&self, row: usize, column: &str) -> Option<&str> {
        Some(self.rows.get(row)?.get(&self.column(column)?)?)
    }

    /// The first cell of each row, which is its key, with the row's index.
    pub(crate) fn keys(&self) -> impl Iterator<Item = (&str, usize)> {
        self.rows.iter().zip(0..).filter_map(|(row, index)| Some((row.get(&0)?.trim(), index)))
    }
}

/// A cell as a number. Spreadsheets write a switch as a word.
pub(crate) fn number(cell: &str) -> Option<f64> {
    match cell.trim() {
        word if word.eq_ignore_ascii_case("true") => Some(1.0),
        word if word.eq_ignore_ascii_case("false") => Some(0.0),
        digits => digits.parse().ok().filter(|&value: &f64| (value as f32).is_finite()),
    }
}

/// Parted by semicolons. Spreadsheets double one that is text, and map optimisers do not.
fn fields(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let end = match rest.strip_prefix("K\"") {
            Some(text) => {
                let mut closings = text.match_indices("\";").map(|(index, _)| index);
                closings.find(|&index| !text[index + 2..].starts_with(';')).map(|index| index + 3)
            }
            None => rest.find(';'),
        };
        let (field, after) = end.map_or((rest, ""), |end| (&rest[..end], &rest[end + 1..]));
        rest = after;
        Some(field)
    })
}

fn unquote(cell: &str) -> String {
    let text = cell.strip_prefix('"').map_or(cell, |text| text.strip_suffix('"').unwrap_or(text));
    text.replace(";;", ";")
}

impl Serialize for Slk {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = self.rows.iter().map(|row| {
            row.iter().filter_map(|(&column, cell)| Some((self.columns.get(column)?, cell))).collect()
        });
        let mut table = serializer.serialize_struct("Slk", 2)?;
        table.serialize_field("columns", &self.columns)?;
        table.serialize_field("rows", &rows.collect::<Vec<BTreeMap<_, _>>>())?;
        table.end()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    const TABLE: &str = "\u{feff}ID;PWXL;N;E\nP;PGeneral\nF;P0;DG0G8;M255\nB;Y4;X4;D0 0 3 3\n\
        C;Y1;X1;K\"id\"\nC;X2;K\"Name\"\nC;X4;K\"spd\"\n\
        F;SDM5;Y2;X1\nC;K\"hfoo\"\nC;K\"a;;b \"c\";; d\";X2\nC;X3;K\"stray\"\nC;X4;K270;ER[-1]C*2\n\
        C;Y9;K1.5E-2\nC;X1;K\"hpea\"\nC;X2;K\"é; f\"\nC;Y10;X1;K\"\"\nE\n";

    #[test]
    fn any_line_ending_gives_the_same_cells() {
        let rows = json!([
            {"id": "hfoo", "Name": "a;b \"c\"; d", "spd": "270"},
            {"id": "hpea", "Name": "é; f", "spd": "1.5E-2"},
        ]);
        for ending in ["\n", "\r\n", "\r"] {
            let table = Slk::parse("a", TABLE.replace('\n', ending).as_bytes()).unwrap();
            assert_eq!(json!(table), json!({"columns": ["id", "Name", "spd"], "rows": rows}));
            assert_eq!(table.cell(1, "SPD").and_then(number), Some(0.015));
        }
    }

    #[test]
    fn a_cut_table_keeps_its_whole_rows() {
        let second_row = TABLE.find("C;Y9").unwrap();
        for length in 0..TABLE.len() {
            if let Ok(table) = Slk::parse("a", &TABLE.as_bytes()[..length]) {
                assert!(length < second_row || table.cell(0, "spd") == Some("270"), "{length}");
            }
        }
    }

    #[test]
    fn other_text_is_refused_with_its_line() {
        let complaint = |text: &str| Slk::parse("a.slk", text.as_bytes()).unwrap_err().to_string();
        assert_eq!(complaint("id,spd\nhfoo,270"), "a.slk:1: an SLK table begins with \"ID;\"");
        assert_eq!(complaint("ID;P\r\nC;X-1;K1"), "a.slk:2: X-1 is no row or column");
        let wide: String = (0..=MOST_COLUMNS).map(|x| format!("C;X{x};K1\n")).collect();
        assert!(complaint(&format!("ID;P\n{wide}")).ends_with("the limit is 1024"));
    }
}
