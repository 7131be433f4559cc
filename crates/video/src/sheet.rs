use crate::{Error, Reel, draft, encoder};
use render::{Pen, Picture, Size};
use std::path::{Path, PathBuf};

const PAPER: [u8; 4] = [24, 25, 28, 255];
const HEADING: [u8; 3] = [252, 211, 18];
const BODY: [u8; 3] = [225, 225, 225];
const MOST_PIXELS: u64 = 100_000_000;

/// One PNG with the pictures in a grid, and a caption under each.
pub struct Sheet {
    path: PathBuf,
    page: Picture,
    cell: Size,
    columns: u32,
    letter: u32,
    added: u32,
}

impl Sheet {
    /// With room for a picture of the size `cell` over each heading and text.
    pub fn new(path: &Path, cell: Size, captions: &[(String, String)]) -> Result<Sheet, Error> {
        let count = captions.len().max(1) as u32;
        let columns = if count > 36 { 6 } else { count.min(4) };
        let letter = (cell.width / 26).max(9);
        let mut sheet = Sheet {
            path: path.to_owned(),
            page: Picture { size: cell, rgba: Vec::new() },
            cell,
            columns,
            letter,
            added: 0,
        };
        let (width, rows) = (letter + columns * (cell.width + letter), count.div_ceil(columns));
        let height = u64::from(letter) + u64::from(rows) * u64::from(sheet.row_height());
        if u64::from(width) * height > MOST_PIXELS {
            return Err(encoder(format!(
                "{count} shots at {cell} are too many for one sheet; give a smaller --size, or --from and --until"
            )));
        }
        let size = Size { width, height: height as u32 };
        sheet.page = Picture { size, rgba: PAPER.repeat((size.width * size.height) as usize) };
        let mut pen = Pen::default();
        for (index, (heading, text)) in captions.iter().enumerate() {
            let (left, top) = sheet.corner(index as u32);
            let top = top + cell.height + letter / 3;
            pen.write(
                &mut sheet.page,
                heading,
                [left, top, cell.width, letter * 3 / 2],
                letter as f32,
                HEADING,
            );
            pen.write(
                &mut sheet.page,
                text,
                [left, top + letter * 3 / 2, cell.width, letter * 4],
                letter as f32,
                BODY,
            );
        }
        Ok(sheet)
    }

    fn row_height(&self) -> u32 {
        self.cell.height + 7 * self.letter
    }

    fn corner(&self, index: u32) -> (u32, u32) {
        let (column, row) = (index % self.columns, index / self.columns);
        (self.letter + column * (self.cell.width + self.letter), self.letter + row * self.row_height())
    }
}

impl Reel for Sheet {
    fn add(&mut self, picture: Picture) -> Result<(), Error> {
        let (left, top) = self.corner(self.added);
        let lines = self.page.rgba.chunks_mut(self.page.size.width as usize * 4).skip(top as usize);
        for (line, row) in lines.zip(picture.rgba.chunks(self.cell.width as usize * 4)) {
            line[left as usize * 4..][..row.len()].copy_from_slice(row);
        }
        self.added += 1;
        Ok(())
    }

    fn finish(self: Box<Self>) -> Result<(), Error> {
        Ok(draft::replace(&self.path, &self.page.to_png().map_err(encoder)?)?)
    }
}
