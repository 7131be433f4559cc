//! Text to [`Cut`].

use super::{
    AttachRow, Cut, EffectRow, ModelRow, RemoveRow, Section, TextRow, UnknownRow, is_keyword, is_unknown,
};
use crate::Error;
use crate::rows::{LARGEST_CUT, Row, Text, fields, float, is_comment};
use std::str::FromStr;

/// All the game's tables together hold a few hundred, and each row past them is a finding.
const MOST_ROWS: usize = 10_000;

impl Cut {
    /// Whether this is a `.cut` of San Andreas, sound or not.
    pub fn recognises(bytes: &[u8]) -> bool {
        let text = Text::head(bytes);
        let rows: Vec<Row> = text.rows().filter(|row| !is_comment(row.text)).collect();
        let starts_section = |&[name, row]: &[Row; 2]| match Section::opened_by(name.text) {
            Some(Section::Motion | Section::Uncompress | Section::Extracol) | None => false,
            Some(section) => !is_unknown(section, row.text) && Cut::default().add(section, row).is_ok(),
        };
        rows.first().is_some_and(|row| Section::opened_by(row.text).is_some())
            || rows.array_windows().any(starts_section)
    }

    /// Whether this is a `.cut` of GTA IV, which [`Cut::parse`] refuses.
    fn is_from_iv(bytes: &[u8]) -> bool {
        let is_tag =
            |row: Row| ["[CUTSCENE_HEADER]", "[SECTION_START]"].iter().any(|tag| is_keyword(row.text, tag));
        Text::head(bytes).rows().any(is_tag)
    }

    /// Reads a file with at least one section.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Cut, Error> {
        if Cut::is_from_iv(bytes) {
            return Err(Error::Unsupported { file: file.into(), cause: "it is a cutscene of GTA IV".into() });
        }
        let text = Text::read(file, bytes, LARGEST_CUT)?;
        if !text.rows().any(|row| Section::opened_by(row.text).is_some()) {
            return Err(text.is_not(file, "a .cut file of San Andreas"));
        }
        if text.rows().nth(MOST_ROWS).is_some() {
            let excess = format!("it has more than the limit of {MOST_ROWS} rows");
            return Err(Error::OverLimit { file: file.into(), excess });
        }
        let mut cut = Cut::default();
        let mut open = None;
        let mut rows = text.rows().peekable();
        while let Some(row) = rows.next() {
            let keep = |section| UnknownRow { section, text: row.text.into() };
            match open {
                None => match Section::opened_by(row.text) {
                    Some(section) => (open, cut.unclosed) = (Some(section), Some(row.line)),
                    None => cut.unknown.push(keep(None)),
                },
                Some(_) if is_keyword(row.text, "end") => (open, cut.unclosed) = (None, None),
                Some(_) if rows.peek().is_none() && text.ends_within_a_row() => {
                    return Err(
                        row.error(file, "the file is cut off in this row, before the section's `end`")
                    );
                }
                Some(section) if is_unknown(section, row.text) => cut.unknown.push(keep(open)),
                Some(section) => cut.add(section, row).map_err(|cause| row.error(file, cause))?,
            }
        }
        Ok(cut)
    }

    fn add(&mut self, section: Section, Row { text, line }: Row) -> Result<(), String> {
        let lower = text.to_ascii_lowercase();
        let fields: Vec<&str> = fields(&lower).collect();
        match (section, fields.as_slice()) {
            (Section::Info, &[_, x, y, z]) => self.offset = Some(vector([x, y, z])?),
            (Section::Model, &[unused, model, ref animations @ ..]) => {
                integer::<i64>(unused, "a whole number")?;
                let animations = animations.iter().map(|&name| name.into()).collect();
                self.models.push(ModelRow { model: model.into(), animations, line });
            }
            (Section::Extracol, &[set]) => self.extra_colors.push(integer(set, "a whole number")?),
            (Section::Text, &[start, length, label]) => self.texts.push(TextRow {
                start_ms: milliseconds(start)?,
                length_ms: milliseconds(length)?,
                label: label.to_ascii_uppercase(),
                line,
            }),
            (Section::Uncompress, &[animation]) => {
                self.uncompress.push(animation.into());
                self.uncompress_lines.push(line);
            }
            (Section::Peffect, &[name, start, length, object, part, x, y, z, dx, dy, dz]) => {
                let object: i64 = integer(object, "an object number")?;
                self.effects.push(EffectRow {
                    name: name.into(),
                    start_ms: milliseconds(start)?,
                    length_ms: (length != "-1").then(|| milliseconds(length)).transpose()?,
                    object: usize::try_from(object.saturating_sub(1)).ok(),
                    part: part.into(),
                    position: vector([x, y, z])?,
                    direction: vector([dx, dy, dz])?,
                    line,
                });
            }
            (Section::Remove, &[a, b, c, d]) => {
                // The game wants the name last; the wiki teaches it first.
                let (model, position) = if float(a).is_ok() { (d, [a, b, c]) } else { (a, [b, c, d]) };
                self.removals.push(RemoveRow { model: model.into(), position: vector(position)?, line });
            }
            (Section::Attach, &[parent, child, bone]) => self.attachments.push(AttachRow {
                parent: integer(parent, "an object number")?,
                child: integer(child, "an object number")?,
                bone: integer(bone, "a bone id")?,
                line,
            }),
            (Section::Motion, _) => self.motion.push(text.into()),
            _ => return Err(format!("expected `{}` or `end`, but found {text:?}", shape(section))),
        }
        Ok(())
    }
}

fn shape(section: Section) -> &'static str {
    match section {
        Section::Info => "offset X Y Z",
        Section::Model => "1, model, animation",
        Section::Extracol => "number",
        Section::Text => "start,length,LABEL",
        Section::Uncompress => "animation",
        Section::Peffect => "name,start,length,object,part,X,Y,Z,DX,DY,DZ",
        Section::Remove => "X,Y,Z,model",
        Section::Attach => "parent,child,bone",
        Section::Motion => "note",
    }
}

fn integer<T: FromStr>(field: &str, meaning: &str) -> Result<T, String> {
    field.parse().map_err(|_| format!("{field:?} is not {meaning}"))
}

fn milliseconds(field: &str) -> Result<u32, String> {
    integer(field, "a whole number of milliseconds")
}

fn vector([x, y, z]: [&str; 3]) -> Result<[f32; 3], String> {
    Ok([float(x)?, float(y)?, float(z)?])
}
