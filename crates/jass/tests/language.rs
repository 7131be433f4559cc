//! The language, through a host with three natives.

use jass::{Arguments, Cause, Host, Interrupt, Machine, NativeId, Outcome, Source, Str};
use std::sync::Arc;

const PRELUDE: &str = "type unit extends handle
native Print takes string text returns nothing
native Sleep takes nothing returns nothing
native I2S takes integer i returns string
native Run takes code body returns nothing";

#[derive(Clone)]
struct Recorder {
    machine: Machine,
    printed: Vec<Vec<u8>>,
}

impl Host for Recorder {
    fn machine(&mut self) -> &mut Machine {
        &mut self.machine
    }

    fn call_native(&mut self, native: NativeId, arguments: Arguments) -> Result<u32, Interrupt> {
        let argument = self.machine.argument(arguments, 0);
        match native.0 {
            0 => self.printed.push(self.machine.strings.get(Str(argument)).to_vec()),
            1 => return Err(Interrupt::Sleep),
            2 => return Ok(self.machine.strings.add(argument.cast_signed().to_string().as_bytes()).0),
            _ => drop(jass::call(self, self.machine.program().code(argument).unwrap())),
        }
        Ok(0)
    }
}

impl Recorder {
    fn text(&self) -> String {
        String::from_utf8_lossy(&self.printed.join(&b' ')).into_owned()
    }
}

fn compile(text: &[u8]) -> Result<jass::Program, Vec<jass::Diagnostic>> {
    jass::compile(&[Source { name: "prelude.j", text: PRELUDE.as_bytes() }, Source { name: "map.j", text }])
}

fn start(text: impl AsRef<[u8]>) -> (Recorder, Outcome) {
    let program = Arc::new(compile(text.as_ref()).unwrap_or_else(|errors| panic!("{}", errors[0])));
    let mut host = Recorder { machine: Machine::new(program.clone()), printed: Vec::new() };
    host.machine.step_limit = 3_000_000;
    for &initialiser in program.initialisers() {
        assert_eq!(jass::call(&mut host, initialiser), Outcome::Returned(0));
    }
    let outcome = jass::call(&mut host, program.entry_point(b"main").unwrap());
    (host, outcome)
}

/// A semicolon stands for a line end.
fn script(declarations: &str, body: &str) -> String {
    format!("{declarations};function main takes nothing returns nothing;{body};endfunction")
        .replace(';', "\n")
}

fn printed(declarations: &str, body: &str) -> String {
    let (host, outcome) = start(script(declarations, body));
    assert!(matches!(outcome, Outcome::Returned(_)), "{outcome:?}");
    host.text()
}

fn death(declarations: &str, body: &str) -> Cause {
    match start(script(declarations, body)).1 {
        Outcome::Died(fault) => fault.cause,
        outcome => panic!("{outcome:?}"),
    }
}

fn first_error(declarations: &str, body: &str) -> String {
    compile(script(declarations, body).as_bytes()).unwrap_err().remove(0).message
}

#[test]
fn integers() {
    for (expression, value) in [
        ("1 + 2 * 3", 7),
        ("10 - 3 - 2", 5),
        ("-7 / 2", -3),
        ("-7 % 3", -1),
        ("2147483647 + 1", i32::MIN),
        ("-2147483648 / -1", i32::MIN),
        ("010 + $ff + 0X10", 8 + 255 + 16),
        ("'d'", 100),
        ("'hfoo'", 0x6866_6F6F),
        (r"'\\'", 92),
        ("- -(+4)", 4),
    ] {
        assert_eq!(printed("", &format!("call Print(I2S({expression}))")), value.to_string(), "{expression}");
    }
}

#[test]
fn conditions_as_values_and_as_branches() {
    for (expression, value) in [
        ("false and false or true", false),
        ("true or false and false", false),
        ("not false == true", true),
        ("not (1 < 2 and 2 <= 2)", false),
        ("not false and false", false),
        ("1 + 1 < 3 == 2 * 2 > 3", true),
        ("1 == 1 == true != false", true),
        ("0.0 == 0.0009", true),
        ("0.0 != 0.0009", true),
        ("0.0 == 0.002", false),
        ("0.0 < 0.0009", true),
        (".5 + 5. >= 11 / 2", true),
        ("1 / 2 == .5", false),
        ("1 / 2. == .5", true),
        ("5 <= 2147483647", true),
        ("3 > 3", false),
        (r#""a" + "b" == "ab""#, true),
        (r#""" == null"#, false),
        (r#"null + "a" == "a""#, true),
        ("true or 1 / 0 == 1", true),
        ("false and 1 / 0 == 1", false),
    ] {
        let body = format!(
            r#"local boolean b = {expression};if b then;call Print("b");endif;if {expression} then;call Print("if");endif"#
        );
        assert_eq!(printed("", &body), if value { "b if" } else { "" }, "{expression}");
    }
}

#[test]
fn loops_branches_and_recursion() {
    let factorial = "function F takes integer n returns integer;if n <= 1 then;return 1;endif;return n * F(n - 1);endfunction";
    let body = r#"local integer i = 0;loop;exitwhen i > 3;if i == 0 then;call Print("zero");elseif i == 1 then
        debug call Print("never");else;call Print(I2S(F(i + 2)));endif;set i = i + 1;endloop"#;
    assert_eq!(printed(factorial, body), "zero 24 120");
}

#[test]
fn every_shape_of_counting_loop_runs_its_rounds() {
    for (start, guard, step, rounds) in [
        (0, "i > 9", "i + 1", 10),
        (0, "i >= n", "i + 2", 5),
        (0, "i > n", "i + n", 2),
        (0, "i == n", "i + 1", 10),
        (0, "i == 12", "i + 3", 4),
        (9, "i < 0", "i - 1", 10),
        (9, "i < n - 5", "i - 2", 3),
        (0, "rounds == 3 or i > n", "i + 1", 3),
        (0, "i > 2 and i > n", "i + 1", 11),
        (i32::MAX - 1, "i < 0", "i + 1", 2),
    ] {
        // In the second, some rounds jump past the step to the test.
        for (body, expected) in
            [("set i = STEP", rounds), ("if rounds % 2 == 0 then;set i = STEP;endif", 2 * rounds)]
        {
            let body = format!(
                "local integer i = {start};local integer n = 10;local integer rounds = 0
                loop;exitwhen {guard};set rounds = rounds + 1;{};endloop;call Print(I2S(rounds))",
                body.replace("STEP", step)
            );
            let expected = if guard.starts_with("rounds") { rounds } else { expected };
            assert_eq!(printed("", &body), expected.to_string(), "{body}");
        }
    }
}

#[test]
fn a_loops_constants_outlast_calls_and_sleeps_however_many_they_are() {
    let clutter = "function Clutter takes nothing returns nothing;local integer i = 1;loop;exitwhen i > 999;set i = i * 77;endloop;endfunction";
    let sum = String::from_iter((1..=40).map(|factor| format!("+ i * {factor}")));
    let body = format!(
        "local integer i = 1;loop;exitwhen i > 2;call Clutter();call Sleep();call Print(I2S(0 {sum}));set i = i + 1;endloop"
    );
    let (mut host, mut outcome) = start(script(clutter, &body));
    while let Outcome::Suspended(thread) = outcome {
        let clutter = host.machine.program().entry_point(b"Clutter").unwrap();
        jass::call(&mut host, clutter);
        outcome = jass::resume(&mut host, thread);
    }
    assert_eq!(host.text(), "820 1640");
}

#[test]
fn a_formula_stands_for_its_native_until_that_is_declared_with_other_parameters() {
    let declarations = "native Minus takes integer a, integer b returns integer
        function First takes integer x returns nothing;call Print(I2S(Minus(x, 1)) + I2S(Minus(9, x)))
        set x = Minus(Minus(x, 1), Minus(1, x));call Print(I2S(x));endfunction
        native Minus takes code body returns nothing;function Late takes nothing returns nothing;call First(7);endfunction";
    let text = format!("{PRELUDE}\n{}", script(declarations, "call First(5);call Minus(function Late)"));
    let settings = jass::Settings { formulas: &[("Minus", u32::wrapping_sub)], ..Default::default() };
    let program =
        Arc::new(jass::compile_for(&[Source { name: "map.j", text: text.as_bytes() }], &settings).unwrap());
    let mut host = Recorder { machine: Machine::new(program.clone()), printed: Vec::new() };
    jass::call(&mut host, program.entry_point(b"main").unwrap());
    assert_eq!(host.text(), "44 8 62 12");
}

#[test]
fn a_branch_that_is_passed_over_costs_no_steps_and_a_return_is_no_way_round_the_limit() {
    let long = "set n = n * n;".repeat(1000);
    let body = format!(
        "local integer n = 0;loop;exitwhen n == 100000;if n < 0 then;{long}endif;set n = n + 1;endloop;call Print(I2S(n))"
    );
    assert_eq!(printed("", &body), "100000");
    let unwinding = format!(
        "function F takes integer n returns nothing;if n > 0 then;call F(n - 1);endif;{long}endfunction"
    );
    assert_eq!(death(&unwinding, "call F(10000)"), Cause::StepLimit(3_000_000));
}

#[test]
fn an_assignment_may_read_its_own_target() {
    let minus = "function Minus takes integer a, integer b returns integer;return a - b;endfunction";
    let body = "local integer x = 5;set x = x * 2 + x - Minus(1, x);call Print(I2S(x));set x = Minus(Minus(x, 4), x);call Print(I2S(x))";
    assert_eq!(printed(minus, body), "19 -4");
}

#[test]
fn a_local_hides_a_global_and_initialisers_run_in_order() {
    let globals = r#"globals;integer n = 2;string s = I2S(n + 1) + "!";endglobals"#;
    assert_eq!(printed(globals, "local integer n = n + 5;call Print(s + I2S(n))"), "3!7");
}

#[test]
fn each_call_has_its_own_local_arrays() {
    let function = "function F takes integer n returns integer;local integer array a;local integer array b
        set a[7] = n;set b[7] = 10 * n;if n > 1 then;set a[8] = F(n - 1);endif;return a[7] + b[7] + a[8];endfunction";
    assert_eq!(printed(function, "call Print(I2S(F(3)))"), "66");
}

#[test]
fn an_index_out_of_range_is_counted_and_harmless() {
    let body = "set a[32767] = 1;set a[32768] = 2;set a[-1] = 3;call Print(I2S(a[32767] + a[32768] + a[5]))";
    let (host, _) = start(script("globals;integer array a;endglobals", body));
    assert_eq!((host.text().as_str(), host.machine.bad_indices().count()), ("1", 3));
}

#[test]
fn the_return_bug_passes_bits_on() {
    let casts = "function I2U takes integer i returns unit;return i;return null;endfunction
        function H2I takes handle h returns integer;return h;return 0;endfunction
        function Bits takes real r returns integer;return r;return 0;endfunction
        function Number takes string s returns integer;return s;return 0;endfunction
        function Text takes integer i returns string;return i;return null;endfunction";
    let body = r#"call Print(I2S(H2I(I2U(1048600))));call Print(I2S(Bits(1.0)))
        call Print(I2S(Number("a1") - Number("a" + I2S(1))));call Print(Text(Number("back")))"#;
    assert_eq!(printed(casts, body), "1048600 1065353216 0 back");
    let last = "function H2I takes handle h returns integer;return h;endfunction";
    assert_eq!(first_error(last, ""), "expected `integer`, but this is `handle`");
}

#[test]
fn what_the_game_lets_pass() {
    let lenient = "type unit extends handle;native Print takes string again returns nothing
        function Nothing takes nothing returns nothing;return 5;endfunction
        function Forgets takes nothing returns integer;endfunction";
    assert_eq!(printed(lenient, "call Nothing();call Print(I2S(Forgets()))"), "0");
}

#[test]
fn a_later_source_may_take_a_name_for_itself() {
    let own = r#"function I2S takes integer a, integer b returns string;return "mine";endfunction"#;
    assert_eq!(printed(own, "call Print(I2S(1, 2))"), "mine");
}

#[test]
fn line_ends_marks_and_code_pages_change_nothing() {
    for end in [&b"\n"[..], b"\r\n", b"\r"] {
        let lines: [&[u8]; 5] = [
            b"\xEF\xBB\xBFfunction main takes nothing returns nothing // \xE4",
            b"\tcall Print(\"\xC4\\\"",
            b"b\")",
            b"call Print(I2S(1 / 0))",
            b"endfunction\0\0",
        ];
        let (host, Outcome::Died(fault)) = start(lines.join(end)) else { panic!("it should divide by zero") };
        assert_eq!(host.printed, [b"\xC4\"\nb"]);
        assert_eq!(fault.backtrace[0].1.line, 4);
    }
}

#[test]
fn what_ends_a_thread() {
    assert_eq!(death("", "local real r = 1 / 0."), Cause::DivisionByZero);
    assert_eq!(death("", "loop;endloop"), Cause::StepLimit(3_000_000));
    assert_eq!(death("", "call main()"), Cause::TooDeep);
    assert_eq!(death("", r#"local string s = "x";loop;set s = s + s;endloop"#), Cause::StringTooLong);
    assert_eq!(death("globals;string g;endglobals", "call Print(g)"), Cause::Unset("g".into()));
    let skipped = "local integer i;if false then;set i = 1;endif;call I2S(i)";
    assert_eq!(death("", skipped), Cause::Unset("i".into()));
    assert_eq!(printed("", "local integer i;if true then;set i = 1;endif;call Print(I2S(i))"), "1");
}

#[test]
fn a_dead_thread_spares_its_caller() {
    let dies =
        "function Dies takes nothing returns nothing;local integer array a;call I2S(1 / 0);endfunction";
    let body = "local integer array a;set a[1] = 9;call Run(function Dies);call Print(I2S(a[1]))";
    assert_eq!(printed(dies, body), "9");
    assert_eq!(start(script("", r#"call Run(function main);call Print("")"#)).0.printed.len(), 100);
}

#[test]
fn a_sleeping_thread_is_data_that_a_fork_copies() {
    let nap = "function Nap takes integer n returns integer;local integer array a;set a[0] = n;call Sleep();return a[0];endfunction";
    let (mut host, Outcome::Suspended(thread)) = start(script(nap, "call Print(I2S(1) + I2S(20 + Nap(3)))"))
    else {
        panic!("it should sleep")
    };
    let mut fork = host.clone();
    for host in [&mut host, &mut fork] {
        assert_eq!(jass::resume(host, thread), Outcome::Returned(0));
        assert_eq!(host.text(), "123");
    }
}

#[test]
fn strings_in_use_outlive_a_flood_of_garbage() {
    let declarations = r#"globals;string g = I2S(1);string array kept;endglobals
        function Flood takes nothing returns nothing;local integer i = 0;local string s
        loop;exitwhen i == 100000;set s = I2S(i) + "padding";set i = i + 1;endloop;endfunction"#;
    let body = "local string s = I2S(2);local string array a;set kept[9] = I2S(3);set a[9] = I2S(4)
        call Run(function Flood);call Sleep();call Print(g + s + kept[9] + a[9])";
    let (mut host, Outcome::Suspended(thread)) = start(script(declarations, body)) else {
        panic!("it should sleep")
    };
    let flood = host.machine.program().entry_point(b"Flood").unwrap();
    jass::call(&mut host, flood);
    jass::resume(&mut host, thread);
    assert_eq!(host.text(), "1234");
}

#[test]
fn errors_show_file_line_and_source() {
    let errors = compile(
        b"function main takes nothing returns nothing\r\tcall print(\"a\")\r call Print(1)\rendfunction",
    )
    .unwrap_err();
    let expected = "map.j:2:7: no function `print` is declared above this line; did you mean `Print`?\n \
                    2 |  call print(\"a\")\n   |       ^";
    assert_eq!(errors[0].to_string(), expected);
    assert_eq!((errors[1].line, errors[1].message.as_str()), (3, "expected `string`, but this is `integer`"));
}

#[test]
fn mistakes_are_named() {
    for (body, message) in [
        ("local integer i = 1.5", "expected `integer`, but this is `real`"),
        ("local integer i = 08", "octal"),
        ("local integer i = 'abc'", "one byte or four"),
        ("local handle h = null;local unit u = h", "expected `unit`, but this is `handle`"),
        ("local real r = 1.5 % 2", "`%` cannot stand between `real` and `integer`"),
        ("call Print()", "takes 1 argument, not 0"),
        ("call Print(\"open)", "never closed"),
        ("exitwhen true", "only in a loop"),
        ("call Sleep();local integer i", "locals must come before"),
        ("if true then", "expected `endif`, but found `endfunction`"),
        ("local integer array a;set a = 1", "needs an index"),
        ("call Run(function I2S)", "cannot be `code`"),
    ] {
        let found = first_error("", body);
        assert!(found.contains(message), "{body}: {found}");
    }
    assert!(first_error("library Tools", "").contains("vJass"));
    assert!(compile(b"\xFF\xFEf\0").unwrap_err()[0].message.contains("UTF-16"));
}

#[test]
fn depth_is_limited_and_length_is_not() {
    for opener in ["(", "-", "not ", "I2S("] {
        assert!(first_error("", &format!("call I2S({})", opener.repeat(100_000))).contains("nest"));
    }
    assert!(first_error("", &"loop;".repeat(100_000)).contains("nest"));
    assert_eq!(printed("", &format!("call Print(I2S(0{}))", " + 1 * 1".repeat(100_000))), "100000");
}

#[test]
fn no_prefix_of_a_script_panics() {
    let text = script(
        "globals;constant real r = -.5;endglobals",
        r#"if 'a' < $F and not false then;call Print("\"");endif"#,
    );
    let compiling = (0..=text.len()).filter(|&length| compile(&text.as_bytes()[..length]).is_ok());
    assert_eq!(compiling.max(), Some(text.len()));
}

#[test]
fn a_flood_of_unknown_names_gives_the_first_twenty() {
    let globals =
        String::from_iter((0..100_000).map(|index| format!("integer known{index} = other{index};")));
    let errors = compile(script(&format!("globals;{globals}endglobals"), "").as_bytes()).unwrap_err();
    assert_eq!(Vec::from_iter(errors.iter().map(|error| error.line)), Vec::from_iter(2..22));
}

#[test]
fn a_long_run_of_operators_is_translated_term_for_term() {
    let text = script("", &format!("local real r = 1{}", " * 2. / 3".repeat(100_000)));
    let source = Source { name: "map.j", text: text.as_bytes() };
    let lua = jass::to_lua(&[], &[source], Default::default()).unwrap().concat();
    assert_eq!(lua.matches("__jdivide(__jreal(").count(), 100_000);
    assert!(lua.contains("__jreal(1.0 * 2.0), 3.0) * 2.0), 3.0)"));
}
