//! What the fuzz targets share. `docs/fuzzing.md` says how to run them.

pub mod choices;
pub mod mpq;
pub mod mutate;
pub mod seeds;
pub mod timeline;
pub mod watch;

/// Parts an input into members, packets or chunks, so that a part can grow without a length being repaired.
const SEPARATOR: u8 = 0xFD;

/// Declares a target from its seeds, what it does with an input and, for a text format, its way of [mutating](mutate).
#[macro_export]
macro_rules! target {
    ($seeds:expr, $run:expr) => {
        libfuzzer_sys::fuzz_target!(
            init: $crate::seeds::sow(env!("CARGO_CRATE_NAME"), $seeds),
            |bytes: &[u8]| $run(bytes)
        );
    };
    ($seeds:expr, $run:expr, $mutate:expr) => {
        $crate::target!($seeds, $run);
        libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, room: usize, seed: u32| {
            $crate::mutate::mix($mutate, bytes, size, room, seed)
        });
    };
}

pub fn parts(mut bytes: &[u8]) -> Vec<&[u8]> {
    let mut parts = Vec::new();
    while let Some(end) = bytes.array_windows().position(|it| *it == [SEPARATOR; 4]) {
        parts.push(&bytes[..end]);
        bytes = &bytes[end + 4..];
    }
    parts.push(bytes);
    parts
}

pub fn joined(parts: &[Vec<u8>]) -> Vec<u8> {
    parts.join(&[SEPARATOR; 4][..])
}

/// A writer may refuse, but what it writes must be read.
#[track_caller]
pub fn reread<T, E: std::fmt::Display>(
    written: Result<Vec<u8>, E>,
    read: impl Fn(&str, &[u8]) -> Result<T, E>,
) {
    if let Some(error) = written.ok().and_then(|bytes| read("the rewritten file", &bytes).err()) {
        panic!("{error}");
    }
}
