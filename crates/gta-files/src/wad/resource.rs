//! The RSC5 container: a packed image of memory, whose objects point at each other.

use crate::reader::Reader;
use crate::{Error, image};

const MAGIC: &[u8] = b"RSC\x05";
const CONSOLE_MAGIC: &[u8] = b"\x05CSR";
const DICTIONARY_TYPE: u32 = 1;

pub fn recognises(head: &[u8]) -> bool {
    head.strip_prefix(MAGIC).is_some_and(|rest| rest.starts_with(&DICTIONARY_TYPE.to_le_bytes()))
}

pub struct Resource {
    file: String,
    image: Vec<u8>,
    /// Where its graphics part starts.
    system_size: usize,
}

impl Resource {
    pub fn unpack(file: &str, bytes: &[u8]) -> Result<Resource, Error> {
        if bytes.starts_with(CONSOLE_MAGIC) {
            let cause = "it is a console's resource, and only the PC's are read".into();
            return Err(Error::Unsupported { file: file.into(), cause });
        }
        if !recognises(bytes) {
            return Err(Error::WrongFormat { file: file.into(), expected: "a GTA IV animation dictionary" });
        }
        let mut header = Reader::new(file, bytes).after(8)?;
        let flags = header.u32()?;
        let size = |bits: u32| {
            usize::try_from(u64::from(bits & 0x7FF) << ((bits >> 11 & 15) + 8)).unwrap_or(usize::MAX)
        };
        let (system_size, graphics_size) = (size(flags), size(flags >> 15));
        let has_zlib_header = true;
        let image = image::unpack(file, header, has_zlib_header, system_size.saturating_add(graphics_size))?;
        Ok(Resource { file: file.into(), image, system_size })
    }

    pub fn root(&self) -> Reader<'_> {
        Reader::new(&self.file, &self.image)
    }

    /// Reads a pointer, and gives a reader at its target.
    pub fn follow<'a>(&'a self, fields: &mut Reader) -> Result<Reader<'a>, Error> {
        let place = *fields;
        self.follow_unless_null(fields)?.ok_or_else(|| place.damaged("a pointer is null"))
    }

    pub fn follow_unless_null<'a>(&'a self, fields: &mut Reader) -> Result<Option<Reader<'a>>, Error> {
        let place = *fields;
        let pointer = fields.u32()?;
        let offset = (pointer & 0x0FFF_FFFF) as usize;
        let offset = match pointer >> 28 {
            _ if pointer == 0 => return Ok(None),
            5 => offset,
            6 => offset.saturating_add(self.system_size),
            _ => usize::MAX,
        };
        let outside = |_| place.damaged(format!("the pointer {pointer:#010x} leads outside the file"));
        self.root().after(offset).map(Some).map_err(outside)
    }

    /// Reads a list's pointer, count and capacity, and gives a reader of just its items, of four bytes each.
    pub fn list<'a>(&'a self, fields: &mut Reader) -> Result<Reader<'a>, Error> {
        let mut pointer = fields.section(4)?;
        let (count, _capacity) = (usize::from(fields.u16()?), fields.u16()?);
        let mut items = if count == 0 { self.root() } else { self.follow(&mut pointer)? };
        items.section(count * 4)
    }
}
