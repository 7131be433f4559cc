use crate::said;

#[test]
fn pure_natives() {
    for (expression, expected) in [
        ("R2S(2.0 / 3)", "0.667"),
        ("I2S(R2I(-2.9))", "-2"),
        (r#"I2S(S2I("-12x3"))"#, "-12"),
        (r#"R2S(S2R("1.5.9") + S2R("x"))"#, "1.500"),
        ("R2S(SquareRoot(-4) + Asin(2) + Atan2(0, 0) + Pow(0, 0))", "1.000"),
        (r#"I2S(StringLength("é"))"#, "2"),
        (r#"SubString("cutscene", 3, 99) + StringCase("a", true)"#, "sceneA"),
        (r#"I2S(StringHash("a/B") - StringHash("A\\b"))"#, "0"),
        ("I2S(ModuloInteger(-7, 3))", "2"),
        ("I2S(GetRandomInt(4, 4))", "4"),
        (r#"I2S(OrderId("move"))"#, "851986"),
        ("R2S(GetCameraMargin(CAMERA_MARGIN_RIGHT) + GetCameraMargin(CAMERA_MARGIN_TOP))", "768.000"),
    ] {
        assert_eq!(said("", &format!("call Say({expression})")), format!("{expected}@0"), "{expression}");
    }
}

#[test]
fn a_hashtable_keeps_each_type_apart() {
    let body = r#"local hashtable t = InitHashtable();call SaveInteger(t, 1, 2, 3);call SaveStr(t, 1, 2, I2S(4))
        call SavePlayerHandle(t, 1, 2, Player(5));call SaveInteger(t, 2, 2, 6)
        call Say(I2S(LoadInteger(t, 1, 2)) + LoadStr(t, 1, 2) + I2S(GetPlayerId(LoadPlayerHandle(t, 1, 2))))
        call FlushChildHashtable(t, 1);call Say(I2S(LoadInteger(t, 1, 2)) + I2S(LoadInteger(t, 2, 2)))"#;
    assert_eq!(said("", body), "345@0 06@0");
}

#[test]
fn a_game_cache_and_the_return_bug_carry_a_handle() {
    let casts = "function H2I takes handle h returns integer;return h;return 0;endfunction
        function I2L takes integer i returns location;return i;return null;endfunction";
    let body = r#"call StoreInteger(InitGameCache("a.w3v"), "Mission", "key", H2I(Location(7, 0)))
        call Say(R2S(GetLocationX(I2L(GetStoredInteger(InitGameCache("A.w3v"), "mission", "KEY")))))"#;
    assert_eq!(said(casts, body), "7.000@0");
}
