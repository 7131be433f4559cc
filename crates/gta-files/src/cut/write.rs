//! [`Cut`] to text.

use super::{Cut, EffectRow, Section, is_keyword, is_unknown};
use crate::Error;
use crate::rows::{fields, is_row};

impl Cut {
    /// The file, in the spelling that the game reads. The game's limits on the number of rows and the
    /// length of names are not the format's, and are not checked.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let mut lines = Vec::new();
        for (section, name) in Section::NAMED {
            let mut rows = self.rows(section)?;
            rows.extend(self.unknown_rows(Some(section))?);
            if let Some(row) = rows.iter().find(|row| !is_row(row) || is_keyword(row, "end")) {
                return Err(refuse(format!("{row:?} cannot be a row of `{name}`")));
            }
            if section == Section::Info || !rows.is_empty() {
                lines.push(name.into());
                lines.extend(rows);
                lines.push("end".into());
            }
        }
        lines.extend(self.unknown_rows(None)?);
        Ok((lines.join("\r\n") + "\r\n").into_bytes())
    }

    fn rows(&self, section: Section) -> Result<Vec<String>, Error> {
        match section {
            Section::Info => each(self.offset.as_slice(), |&at| Ok(format!("offset {}", vector(at, " ")?))),
            Section::Model => each(&self.models, |row| {
                let animations = row.animations.iter().map(|animation| name(animation));
                let fields = [Ok("1"), name(&row.model)].into_iter().chain(animations);
                Ok(fields.collect::<Result<Vec<_>, _>>()?.join(", "))
            }),
            Section::Extracol => each(&self.extra_colors, |set| Ok(set.to_string())),
            Section::Text => each(&self.texts, |row| {
                Ok(format!("{},{},{}", row.start_ms, row.length_ms, name(&row.label)?))
            }),
            Section::Uncompress => each(&self.uncompress, |animation| name(animation).map(String::from)),
            Section::Peffect => each(&self.effects, effect),
            Section::Remove => each(&self.removals, |row| {
                Ok(format!("{},{}", vector(row.position, ",")?, name(&row.model)?))
            }),
            Section::Attach => {
                each(&self.attachments, |row| Ok(format!("{},{},{}", row.parent, row.child, row.bone)))
            }
            Section::Motion => Ok(self.motion.clone()),
        }
    }

    fn unknown_rows(&self, section: Option<Section>) -> Result<Vec<String>, Error> {
        let texts = self.unknown.iter().filter(|row| row.section == section).map(|row| row.text.clone());
        let texts: Vec<String> = texts.collect();
        let is_inert =
            |text| section.map_or(Section::opened_by(text).is_none(), |open| is_unknown(open, text));
        match texts.iter().find(|text| !is_row(text) || !is_inert(text)) {
            Some(text) => Err(refuse(format!("{text:?} would not be read back as an unknown row"))),
            None => Ok(texts),
        }
    }
}

fn each<T>(rows: &[T], write: impl Fn(&T) -> Result<String, Error>) -> Result<Vec<String>, Error> {
    rows.iter().map(write).collect()
}

fn effect(row: &EffectRow) -> Result<String, Error> {
    Ok(format!(
        "{},{},{},{},{},{},{}",
        name(&row.name)?,
        row.start_ms,
        row.length_ms.map_or(-1, i64::from),
        row.object.map_or(0, |object| object.saturating_add(1)),
        name(&row.part)?,
        vector(row.position, ",")?,
        vector(row.direction, ",")?,
    ))
}

fn name(name: &str) -> Result<&str, Error> {
    let whole = fields(name).next().filter(|&first| first == name);
    whole.ok_or_else(|| refuse(format!("the name {name:?} is empty, a comment, or has a comma or a space")))
}

fn vector(vector: [f32; 3], separator: &str) -> Result<String, Error> {
    if !vector.iter().all(|number| number.is_finite()) {
        return Err(refuse(format!("{vector:?} is not finite")));
    }
    Ok(vector.map(|number| format!("{number:?}")).join(separator))
}

fn refuse(cause: String) -> Error {
    Error::Unwritable { format: "CUT", cause }
}
