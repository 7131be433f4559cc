use crate::Error;
use std::fmt;
use std::str::FromStr;

/// The extent of a picture in pixels. It is read and written as `1280x720`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// From left to right.
    pub width: u32,
    /// From top to bottom.
    pub height: u32,
}

impl Size {
    /// The shortest side that is accepted.
    pub const SHORTEST_SIDE: u32 = 16;
    /// The longest side that is accepted.
    pub const LONGEST_SIDE: u32 = 8192;

    pub(crate) fn checked(self, longest: u32) -> Result<Size, Error> {
        let fits = |side| (Size::SHORTEST_SIDE..=longest).contains(&side);
        if fits(self.width) && fits(self.height) {
            Ok(self)
        } else {
            Err(Error::SizeOutOfRange { size: self, longest })
        }
    }

    pub(crate) fn aspect(self) -> f32 {
        self.width as f32 / self.height as f32
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Size, Error> {
        let sides = text.split_once(['x', 'X']);
        sides
            .and_then(|(width, height)| {
                Some(Size { width: width.parse().ok()?, height: height.parse().ok()? })
            })
            .ok_or_else(|| Error::NotASize(text.to_owned()))?
            .checked(Size::LONGEST_SIDE)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_width_then_height() {
        assert_eq!("8192x16".parse::<Size>().unwrap(), Size { width: 8192, height: 16 });
    }

    #[test]
    fn says_what_is_wrong() {
        let complaint = |text: &str| text.parse::<Size>().unwrap_err().to_string();
        for text in ["", "720", "x720", "-1x720", "1x2x3"] {
            assert!(complaint(text).contains("as in 1280x720"), "{text}");
        }
        for text in ["15x720", "1280x8193"] {
            assert!(complaint(text).contains("from 16 to 8192"), "{text}");
        }
    }
}
