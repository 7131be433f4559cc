use gta_files::fxt::AddedText;

#[test]
fn a_byte_order_mark_makes_no_difference() {
    for (row, text) in
        [(&b"hi ^Hola!"[..], "¡Hola!"), (b"hi Caf\x9e", "Café"), ("hi Café".as_bytes(), "Café")]
    {
        for bytes in [row, &["\u{feff}".as_bytes(), row].concat()] {
            assert_eq!(AddedText::parse(bytes).strings["HI"], text);
        }
    }
}
