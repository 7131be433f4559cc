//! What the writers of both layouts share.

use crate::Error;

#[derive(Default)]
pub(super) struct Output {
    pub bytes: Vec<u8>,
}

impl Output {
    /// A tag, a size and a payload that is padded to a multiple of four.
    pub fn chunk(
        &mut self,
        tag: &[u8; 4],
        payload: impl FnOnce(&mut Output) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.bytes.extend(tag);
        self.bytes.extend([0; 4]);
        let start = self.bytes.len();
        payload(self)?;
        let size = word(self.bytes.len() - start)?;
        self.bytes[start - 4..start].copy_from_slice(&size);
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        Ok(())
    }

    pub fn count(&mut self, count: usize) -> Result<(), Error> {
        self.bytes.extend(word(count)?);
        Ok(())
    }

    /// A field of this length, its NUL included.
    pub fn name(&mut self, name: &str, length: usize) -> Result<(), Error> {
        if name.len() >= length || name.contains('\0') {
            return Err(refuse(format!("the name {name:?} has a NUL or more than {} bytes", length - 1)));
        }
        self.bytes.extend(name.bytes().chain(std::iter::repeat(0)).take(length));
        Ok(())
    }

    pub fn floats(&mut self, numbers: &[f32]) -> Result<(), Error> {
        if !numbers.iter().all(|number| number.is_finite()) {
            return Err(refuse(format!("{numbers:?} in a key is not finite")));
        }
        self.bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
        Ok(())
    }
}

fn word(count: usize) -> Result<[u8; 4], Error> {
    u32::try_from(count).map(u32::to_le_bytes).map_err(|_| refuse("it is larger than 4 GB".into()))
}

pub(super) fn refuse(cause: String) -> Error {
    Error::Unwritable { format: "IFP", cause }
}
