//! The extra colours of `timecyc.dat`, which light interiors and the cutscenes set in them.
//!
//! The file has a row for each hour of each weather, and comments after `//`. The extra colours are the
//! rows after the last weather.

use crate::rows::{LARGEST_TABLE, Row, Text, fields, float};
use crate::{Error, Game};
use serde::Serialize;

/// What cutscenes use of the time cycle.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TimeCycle {
    /// 24 sets in Vice City, 16 in San Andreas, none in III.
    pub extra_colors: Vec<Colors>,
}

/// One set of lighting. Colours are red, green, blue.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Colors {
    /// The ambient light on the map, which adds to its baked lighting and is often near black.
    pub ambient: [u8; 3],
    /// The ambient light on people, vehicles and props.
    pub object_ambient: [u8; 3],
    /// The sky overhead.
    pub sky_top: [u8; 3],
    /// The sky at the horizon.
    pub sky_bottom: [u8; 3],
    /// The draw distance, in metres.
    pub far_clip: f32,
    /// Where fog begins, in metres. It can be negative.
    pub fog_start: f32,
}

/// Where a game keeps things. Columns count from 0.
struct Layout {
    weather_rows: usize,
    extra_rows: usize,
    sky_column: usize,
    far_clip_column: usize,
}

/// Four weathers, and no extra colours.
const III_ROWS: usize = 4 * 24;
const VICE_CITY: Layout =
    Layout { weather_rows: 6 * 24, extra_rows: 24, sky_column: 15, far_clip_column: 33 };
const SAN_ANDREAS: Layout =
    Layout { weather_rows: 21 * 8, extra_rows: 16, sky_column: 9, far_clip_column: 27 };

impl TimeCycle {
    /// Whether this starts with a weather's worth of long rows of numbers.
    pub fn recognises(bytes: &[u8]) -> bool {
        let is_hour = |row: &Row| {
            (40..=56).contains(&fields(row.text).count())
                && fields(row.text).all(|field| float(field).is_ok())
        };
        data_rows(&Text::head(bytes)).take(8).filter(is_hour).count() == 8
    }

    /// Reads the extra colours. The weathers are only counted: one row of San Andreas's own is malformed.
    pub fn parse(file: &str, bytes: &[u8], game: Game) -> Result<TimeCycle, Error> {
        let layout = match game {
            Game::Iii | Game::Iv | Game::V => return Ok(TimeCycle { extra_colors: Vec::new() }),
            Game::ViceCity => VICE_CITY,
            Game::SanAndreas => SAN_ANDREAS,
        };
        let text = Text::read(file, bytes, LARGEST_TABLE)?;
        let rows: Vec<Row> = data_rows(&text).collect();
        let expected = layout.rows();
        let Some(last) = rows.last() else {
            return Err(Error::WrongFormat { file: file.into(), expected: "a time cycle" });
        };
        let Some(extras) = rows.get(layout.weather_rows..expected) else {
            return Err(
                last.error(file, format!("it ends after {} rows, and {game} has {expected}", rows.len()))
            );
        };
        if rows.len() >= 2 * expected {
            let cause = format!(
                "it has {} rows where {game} has {expected}, so it is for a modified game",
                rows.len()
            );
            return Err(Error::Unsupported { file: file.into(), cause });
        }
        let sets = extras.iter().map(|row| layout.colors(row).map_err(|cause| row.error(file, cause)));
        Ok(TimeCycle { extra_colors: sets.collect::<Result<_, _>>()? })
    }

    /// Likewise, as the file of the game that has so many rows.
    pub(crate) fn parse_for_any_game(file: &str, bytes: &[u8]) -> Result<TimeCycle, Error> {
        let game = match data_rows(&Text::read(file, bytes, LARGEST_TABLE)?).count() {
            III_ROWS => Game::Iii,
            rows if rows < SAN_ANDREAS.rows() => Game::ViceCity,
            _ => Game::SanAndreas,
        };
        TimeCycle::parse(file, bytes, game)
    }

    /// A set, counted from 0.
    pub fn extra_color(&self, index: usize) -> Option<Colors> {
        self.extra_colors.get(index).copied()
    }
}

impl Layout {
    fn rows(&self) -> usize {
        self.weather_rows + self.extra_rows
    }

    fn colors(&self, row: &Row) -> Result<Colors, String> {
        let needed = self.far_clip_column + 2;
        let numbers: Vec<f32> = fields(row.text).take(needed).map(float).collect::<Result<_, _>>()?;
        if numbers.len() < needed {
            return Err(format!("the row has {} numbers, and needs at least {needed}", numbers.len()));
        }
        let color = |column: usize| std::array::from_fn(|channel| numbers[column + channel] as u8);
        Ok(Colors {
            ambient: color(0),
            object_ambient: color(3),
            sky_top: color(self.sky_column),
            sky_bottom: color(self.sky_column + 3),
            far_clip: numbers[self.far_clip_column],
            fog_start: numbers[self.far_clip_column + 1],
        })
    }
}

fn data_rows(text: &Text) -> impl Iterator<Item = Row<'_>> {
    text.rows().filter(|row| row.text.starts_with(|first: char| first.is_ascii_digit() || first == '-'))
}
