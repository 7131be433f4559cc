use crate::Error;

const MOST_NUMBERS: usize = 64 << 20;

/// Bounds the work and the memory: a few bytes can stand for many frames, and pointers can be shared.
pub struct Budget<'a> {
    file: &'a str,
    left: usize,
}

impl Budget<'_> {
    pub fn new(file: &str) -> Budget<'_> {
        Budget { file, left: MOST_NUMBERS }
    }

    pub fn spend(&mut self, numbers: usize) -> Result<(), Error> {
        self.left = self.left.checked_sub(numbers).ok_or_else(|| Error::Unsupported {
            file: self.file.into(),
            cause: format!("it decodes to more than {} Mi numbers", MOST_NUMBERS >> 20),
        })?;
        Ok(())
    }
}
