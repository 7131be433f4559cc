//! Reads an input as a row of choices. Once it is used up, each choice is the first.

pub struct Choices<'a>(pub &'a [u8]);

impl Choices<'_> {
    pub fn is_spent(&self) -> bool {
        self.0.is_empty()
    }

    pub fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    pub fn flag(&mut self) -> bool {
        self.byte().is_multiple_of(2)
    }

    pub fn word(&mut self) -> u32 {
        u32::from_le_bytes([(); 4].map(|()| self.byte()))
    }

    /// Takes one byte for up to 256 items, and else two.
    pub fn of<'i, T>(&mut self, items: &'i [T]) -> &'i T {
        let bytes = [self.byte(), if items.len() > 256 { self.byte() } else { 0 }];
        &items[usize::from(u16::from_le_bytes(bytes)) % items.len()]
    }

    /// Mostly small, and now and then extreme or arbitrary.
    pub fn integer(&mut self) -> i32 {
        match self.byte() {
            small @ ..0xC0 => small.into(),
            0xC0..0xD0 => 0xC0 + i32::from(self.byte()),
            0xD0..0xF0 => *self.of(&[-1, -2, 1000, 32767, 65536, 1_000_000, i32::MAX, i32::MIN]),
            _ => self.word().cast_signed(),
        }
    }

    pub fn real(&mut self) -> f32 {
        const EXTREMES: [f32; 12] = [
            -1.0,
            1e-4,
            1e-40,
            360.0,
            -8192.0,
            1e6,
            1e12,
            -1e12,
            f32::MAX,
            f32::MIN,
            f32::INFINITY,
            f32::NAN,
        ];
        match self.byte() {
            small @ ..0x40 => f32::from(small) / 8.0,
            0x40..0xB0 => f32::from(self.byte().cast_signed()) * 16.0,
            0xB0..0xF0 => *self.of(&EXTREMES),
            _ => f32::from_bits(self.word()),
        }
    }
}
