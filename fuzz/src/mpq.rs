//! MPQ's cipher. An input has its two tables in the clear, since one changed byte would garble the rest of each.

use crate::seeds::words;
use std::sync::LazyLock;

const TABLES: [(&str, usize); 2] = [("(hash table)", 4), ("(block table)", 5)];

static NOISE: LazyLock<[u32; 0x500]> = LazyLock::new(|| {
    let (mut noise, mut state) = ([0; 0x500], 0x10_0001);
    let mut half = || {
        state = (state * 125 + 3) % 0x2A_AAAB;
        state & 0xFFFF
    };
    (0..0x500).for_each(|step| noise[step / 5 + step % 5 * 0x100] = half() << 16 | half());
    noise
});

fn hash(name: &str, kind: usize) -> u32 {
    let step = |(hash, salt): (u32, u32), byte: u8| {
        let hash = NOISE[kind * 0x100 + usize::from(byte)] ^ hash.wrapping_add(salt);
        (hash, salt.wrapping_mul(33).wrapping_add(hash).wrapping_add(u32::from(byte) + 3))
    };
    name.to_ascii_uppercase().bytes().fold((0x7FED_7FED, 0xEEEE_EEEE), step).0
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Encrypt,
    Decrypt,
}

/// The archive, whose header is at its start, with both tables turned.
pub fn turned(archive: &[u8], way: Way) -> Vec<u8> {
    let mut bytes = archive.to_vec();
    let Some(header) = archive.as_chunks().0.first_chunk::<8>() else { return bytes };
    let header = header.map(|word| u32::from_le_bytes(word) as usize);
    for (name, field) in TABLES {
        let (mut key, mut salt) = (hash(name, 3), 0xEEEE_EEEE_u32);
        let table = bytes.get_mut(header[field]..).unwrap_or_default();
        for word in table.as_chunks_mut().0.iter_mut().take(header[field + 2] * 4) {
            salt = salt.wrapping_add(NOISE[0x400 + key as usize % 0x100]);
            let (old, mask) = (u32::from_le_bytes(*word), key.wrapping_add(salt));
            let clear = if way == Way::Encrypt { old } else { old ^ mask };
            *word = (old ^ mask).to_le_bytes();
            key = (!key << 21).wrapping_add(0x1111_1111) | key >> 11;
            salt = salt.wrapping_mul(33).wrapping_add(clear).wrapping_add(3);
        }
    }
    bytes
}

/// An archive whose one member is this compressed sector, and claims to unpack to `size`.
pub fn holding(member: &str, sector: &[u8], size: u32) -> Vec<u8> {
    const COMPRESSED_IN_ONE_PIECE: u32 = 0x8100_0200;
    let length = sector.len() as u32;
    let header = words(&[32, 64 + length, 3 << 16, 32, 48, 1, 1]);
    let tables = words(&[hash(member, 1), hash(member, 2), 0, 0, 64, length, size, COMPRESSED_IN_ONE_PIECE]);
    turned(&[b"MPQ\x1a", &header[..], &tables, sector].concat(), Way::Encrypt)
}
