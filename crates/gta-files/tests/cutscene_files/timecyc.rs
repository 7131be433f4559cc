use crate::support::{bad_line, saved_variously};
use gta_files::timecyc::{Colors, TimeCycle};
use gta_files::{Error, Format, Game, Inspected};

/// A comment before each row. Each number is its column, but the first is its row.
fn cycle(rows: usize) -> String {
    let columns: String = (1..52).map(|column| format!(" {column}")).collect();
    (0..rows).map(|row| format!("// hour {row}\n{row}{columns}\n")).collect()
}

fn parse(text: &str, game: Game) -> TimeCycle {
    TimeCycle::parse("timecyc.dat", text.as_bytes(), game).unwrap()
}

#[test]
fn vice_city_has_24_sets_after_six_weathers() {
    let cycle = parse(&cycle(7 * 24), Game::ViceCity);
    let expected = Colors {
        ambient: [146, 1, 2],
        object_ambient: [3, 4, 5],
        sky_top: [15, 16, 17],
        sky_bottom: [18, 19, 20],
        far_clip: 33.0,
        fog_start: 34.0,
    };
    assert_eq!((cycle.extra_color(2), cycle.extra_color(24)), (Some(expected), None));
}

#[test]
fn san_andreas_has_16_sets_after_21_weathers_however_it_was_saved() {
    let expected = Colors {
        ambient: [183, 1, 2],
        object_ambient: [3, 4, 5],
        sky_top: [9, 10, 11],
        sky_bottom: [12, 13, 14],
        far_clip: 27.0,
        fog_start: 28.0,
    };
    let with_short_weather_row = cycle(23 * 8).replace("\n100 1 2 ", "\n100 ");
    for text in saved_variously(&format!("A title\n{with_short_weather_row}")) {
        assert!(TimeCycle::recognises(text.as_bytes()));
        let cycle = parse(&text, Game::SanAndreas);
        assert_eq!((cycle.extra_color(15), cycle.extra_color(16)), (Some(expected), None));
    }
}

#[test]
fn faults_are_reported_with_their_line() {
    let fault = |text: &str| bad_line(TimeCycle::parse("timecyc.dat", text.as_bytes(), Game::SanAndreas)).0;
    assert_eq!(fault(&cycle(184).replace("\n170 1", "\n170 red")), 342);
    assert_eq!(fault(&cycle(100)), 200);
    for columns in 1..29 {
        assert_eq!(fault(&(cycle(183) + &"1 ".repeat(columns))), 367);
    }
}

#[test]
fn a_cycle_of_24_hours_for_san_andreas_is_not_misread() {
    let result = TimeCycle::parse("timecyc.dat", cycle(23 * 24).as_bytes(), Game::SanAndreas);
    assert!(matches!(result, Err(Error::Unsupported { .. })), "{result:?}");
}

#[test]
fn inspecting_tells_the_game_by_its_rows() {
    let sets = |text: String| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        gta_files::inspect(file.path(), Format::TimeCycle).map(|inspected| match inspected {
            Inspected::Timecyc(cycle) => cycle.extra_colors.len(),
            other => panic!("{other:?}"),
        })
    };
    assert_eq!([4 * 24, 7 * 24, 23 * 8].map(cycle).map(sets), [0, 24, 16].map(Ok));
    assert_eq!(bad_line(sets(cycle(184).replace("\n170 1", "\n170 red"))).0, 342);
}
