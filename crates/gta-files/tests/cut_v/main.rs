//! The `.cut` of GTA V, in both its forms.

mod binary;
mod writer;
mod xml;

use gta_files::cut_v::Cut;
use serde_json::Value;

fn tree(bytes: &[u8]) -> Value {
    serde_json::to_value(Cut::parse("a.cut", bytes).unwrap().root).unwrap()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    Cut::parse("a.cut", bytes.as_ref()).unwrap_err().to_string()
}

/// Changes a few bytes at a time, and cuts the file off everywhere. Gives how many of the results are refused.
fn damage(bytes: &[u8]) -> usize {
    let mut state = 0x2545_F491_4F6C_DD1D_u64;
    let mut random = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize
    };
    let changed = (0..2000).map(|_| {
        let mut copy = bytes.to_vec();
        (0..3).for_each(|_| copy[random() % bytes.len()] = random() as u8);
        copy
    });
    let errors = changed.chain((0..bytes.len()).map(|end| bytes[..end].to_vec()));
    let errors = errors.filter_map(|bytes| Cut::parse("a.cut", &bytes).err());
    errors.inspect(|error| assert!(error.to_string().starts_with("a.cut"), "{error}")).count()
}
