use super::*;
use proptest::prelude::*;

const GAMES: [Game; 3] = [Game::Iii, Game::ViceCity, Game::SanAndreas];
const END: &[u8] = b"\x4E\0";

/// A file with the model `DOOR`, main code that only ends, and these missions.
fn file(game: Game, missions: &[&[u8]]) -> Vec<u8> {
    let sa = game == Game::SanAndreas;
    let mut table = vec![0; if sa { 16 } else { 12 }];
    table[8] = missions.len() as u8;
    let rows = table.len();
    table.resize(rows + 4 * missions.len(), 0);
    let models = [&[2, 0, 0, 0][..], &[0; 24], b"DOOR", &[0; 20]].concat();
    let mut segments = vec![vec![0; 16], models, table];
    if sa {
        let streamed = [&[9, 0, 0, 0, 1, 0, 0, 0][..], b"DANCE", &[0; 19], &[9, 0, 0, 0]].concat();
        segments.extend([streamed, vec![0; 4], vec![0; 8]]);
    }
    let mut offset = segments.iter().map(|segment| segment.len() + 8).sum::<usize>() + END.len();
    for (index, mission) in missions.iter().enumerate() {
        segments[2][rows + 4 * index..][..4].copy_from_slice(&(offset as u32).to_le_bytes());
        offset += mission.len();
    }
    let mut bytes = Vec::new();
    for segment in segments {
        let end = (bytes.len() + 8 + segment.len()) as u32;
        bytes.extend([&[2, 0, 1][..], &end.to_le_bytes(), &[0], &segment].concat());
    }
    bytes[7] = [0, b'm', b's'][game as usize];
    [&bytes, END, &missions.concat()].concat()
}

fn parse(game: Game, missions: &[&[u8]]) -> Script {
    Script::parse("main.scm", &file(game, missions)).unwrap()
}

fn operands(game: Game, code: &[u8]) -> Vec<Operand> {
    let script = parse(game, &[code]);
    let instruction = script.instruction(script.blocks()[1].range.start).unwrap();
    assert_eq!(instruction.end - instruction.offset, code.len());
    instruction.operands
}

fn names(script: &Script) -> Vec<&str> {
    script.loads().filter_map(|load| load.name.as_deref()).collect()
}

#[test]
fn the_tables_are_read_for_each_game() {
    for game in GAMES {
        let script = parse(game, &[END, END]);
        assert_eq!((script.game(), script.blocks().len(), script.problems().count()), (game, 3, 0));
        assert_eq!([-1, 1, i32::MIN].map(|model| script.model_name(model)), [Some("DOOR"), None, None]);
    }
    let streamed = header::StreamedScript { name: "DANCE".into(), size: 9 };
    assert_eq!(parse(Game::SanAndreas, &[]).header.streamed, [streamed]);
}

#[test]
fn other_files_are_refused_and_cut_off_tables_give_their_place() {
    assert!(matches!(Script::parse("a", b"VER2\0\0\0\0\0\0"), Err(Error::WrongFormat { .. })));
    let cut_off = Script::parse("a", &file(Game::Iii, &[])[..40]);
    assert!(matches!(cut_off, Err(Error::Damaged { offset: 32, .. })), "{cut_off:?}");
}

#[test]
fn floats_are_fixed_point_only_in_iii() {
    assert_eq!(operands(Game::Iii, b"\x1D\x04\x06\xE8\xFF"), [Operand::Float(-1.5)]);
    assert_eq!(operands(Game::ViceCity, b"\x1D\x04\x06\0\0\xC0\xBF"), [Operand::Float(-1.5)]);
}

#[test]
fn a_list_of_arguments_ends_at_a_zero() {
    let code = b"\x4F\0\x01\x10\0\0\0\x04\xFF\x05\0\x01\0";
    assert_eq!(operands(Game::Iii, code), [16, -1, 256].map(Operand::Int));
}

#[test]
fn san_andreas_has_arrays_and_more_strings() {
    let first = Variable { scope: Scope::Local, cell: 5 };
    let array = Some(Array { index: Variable { scope: Scope::Global, cell: 3 }, length: 7 });
    assert_eq!(
        operands(Game::SanAndreas, b"\xD2\x06\x13\x05\0\x0C\0\x07\x83\x0E\x02hi"),
        [Operand::Variable { first, cells: 4, array }, Operand::Text("hi".into())]
    );
}

#[test]
fn the_sweep_passes_debug_text() {
    let code = [b"\xB6\x05", &[b'x'; 128][..], b"\xE4\x02\x09PROLOG1\0"].concat();
    assert_eq!(names(&parse(Game::SanAndreas, &[&code])), ["prolog1"]);
}

#[test]
fn an_unknown_opcode_loses_only_the_rest_of_its_mission() {
    let script = parse(Game::Iii, &[b"\xE4\x02A\0stale.\xFF\x7F\xE4\x02B\0stale.", b"\xE4\x02C\0stale."]);
    assert_eq!(names(&script), ["a", "c"]);
    let offset = script.blocks()[1].range.start + 10;
    let summary = serde_json::to_value(script.summary()).unwrap();
    let problem = format!("main.scm is damaged at byte {offset}: GTA III has no opcode 7FFF");
    assert_eq!(summary["problems"], serde_json::json!([problem]));
    assert_eq!((&summary["game"], &summary["cutscenes"][1]["name"]), (&"iii".into(), &"c".into()));
}

#[test]
fn a_footer_is_no_problem_unless_code_jumps_into_it() {
    let footer = parse(Game::ViceCity, &[b"\x4E\0\0\0VAR\0__SBFTR\0"]);
    assert_eq!((footer.problems().count(), footer.blocks()[1].instructions.len()), (0, 1));
    let code = parse(Game::ViceCity, &[b"\x50\0\x04\xFA\x4E\0VAR\0__SBFTR\0"]);
    assert_eq!(code.problems().count(), 1);
}

#[test]
fn a_mission_beyond_the_end_is_a_problem() {
    let bytes = file(Game::Iii, &[END, END]);
    let script = Script::parse("a", &bytes[..bytes.len() - 4]).unwrap();
    assert_eq!(script.problems().count(), 1);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_bytes_panic(
        game in prop::sample::select(&GAMES[..]),
        code in prop::collection::vec(0..20u8, 0..80),
        (place, byte) in any::<(prop::sample::Index, u8)>(),
    ) {
        let mut bytes = file(game, &[&code]);
        *place.get_mut(&mut bytes) = byte;
        if let Ok(script) = Script::parse("a", &bytes) {
            for &offset in script.blocks().iter().flat_map(|block| &block.instructions) {
                prop_assert!(script.instruction(offset).is_ok());
            }
        }
    }
}
