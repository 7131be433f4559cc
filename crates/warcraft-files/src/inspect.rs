//! Any file that this crate reads, as data to print.

use crate::error::looks_like;
use crate::fdf::{Fdf, Skins};
use crate::mdx::{self, Mdx};
use crate::package::disk;
use crate::salvage::Salvage;
use crate::{Camera, Campaign, Doodad, Error, Info, Language, Map, Misc, ObjectData, ObjectKind, Package};
use crate::{Install, Pathing, Region, Slk, Sound, Strings, Terrain, Texture, Unit, limits};
use serde::Serialize;
use std::path::Path;

/// What a file holds. It serialises with the variant's name in a `format` field.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "format", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's contents are documented with their type")]
pub enum Inspected {
    Map(Box<MapSummary>),
    Campaign(CampaignSummary),
    W3i(Box<Info>),
    W3e(Terrain),
    Wpm(Pathing),
    Wts(Strings),
    Doo {
        doodads: Vec<Doodad>,
    },
    UnitsDoo {
        units: Vec<Unit>,
    },
    Objects {
        kind: ObjectKind,
        #[serde(flatten)]
        data: ObjectData,
    },
    W3c {
        cameras: Vec<Camera>,
    },
    W3r {
        regions: Vec<Region>,
    },
    W3s {
        sounds: Vec<Sound>,
    },
    W3f(Campaign),
    Misc(Misc),
    Fdf(Fdf),
    Skins(Skins),
    Mdx(mdx::Summary),
    Slk(Slk),
    Texture(Texture),
}

/// A map in outline.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MapSummary {
    /// Its title, or without one its path.
    pub name: String,
    /// Nothing if it has none that can be read; `problems` then says why.
    pub script: Option<ScriptSummary>,
    /// Its description.
    pub info: Option<Info>,
    /// The size of its ground.
    pub terrain: Option<TerrainSize>,
    /// How much it holds.
    pub counts: Counts,
    /// Its files.
    pub members: Vec<String>,
    /// What could not be read.
    pub problems: Vec<Error>,
}

/// A script without its text.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ScriptSummary {
    /// The member's name.
    pub name: String,
    /// What it is written in.
    pub language: Language,
    /// In bytes.
    pub size: usize,
}

/// The size of a terrain, in tiles.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TerrainSize {
    /// From west to east.
    pub width: usize,
    /// From south to north.
    pub height: usize,
}

/// The records in a map's members; 0 for a member that is absent or damaged.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[allow(missing_docs, reason = "each field is named for what it counts")]
pub struct Counts {
    pub strings: usize,
    pub doodads: usize,
    pub units: usize,
    pub cameras: usize,
    pub regions: usize,
    pub sounds: usize,
    pub unit_types: usize,
    pub destructable_types: usize,
    pub doodad_types: usize,
}

/// A campaign in outline.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CampaignSummary {
    /// Its description and maps.
    #[serde(flatten)]
    pub campaign: Campaign,
    /// Its files.
    pub members: Vec<String>,
    /// What could not be read, its maps apart.
    pub problems: Vec<Error>,
}

/// Reads a package or a single member. Content decides the format where it has a magic number,
/// and the extension where it has none.
pub fn inspect(path: &Path) -> Result<Inspected, Error> {
    if path.is_dir() {
        return inspect_package(&Package::open(path)?);
    }
    let file = path.display().to_string();
    let start = disk::read_start(&file, path)?;
    if start.is_empty() {
        return Err(Error::Empty { file });
    }
    if Package::recognises(&start) {
        return inspect_package(&Package::open(path)?);
    }
    inspect_member(&file, &file, &disk::read(&file, path, limits::PARSED_BYTES)?)
}

/// Like [`inspect`], for a path inside an install. Gives nothing if there is no such file.
pub fn inspect_in(install: &Install, path: &str) -> Result<Option<Inspected>, Error> {
    let files = install.files();
    let Some((package, member)) = files.find(path) else { return Ok(None) };
    let file = package.describe(&member);
    match package.read(&member)? {
        Some(bytes) if bytes.is_empty() => Err(Error::Empty { file }),
        Some(bytes) if !Package::recognises(&bytes) => inspect_member(&file, path, &bytes),
        _ => inspect_package(&package.inner(&member)?),
    }
    .map(Some)
}

/// `file` is what errors call it.
fn inspect_member(file: &str, path: &str, bytes: &[u8]) -> Result<Inspected, Error> {
    let name = path.to_ascii_lowercase();
    let format = match bytes.first_chunk() {
        Some(Terrain::MAGIC) => "w3e",
        Some(Pathing::MAGIC) => "wpm",
        Some(Doodad::MAGIC) => "doo",
        Some(Mdx::MAGIC) => "mdx",
        Some([b'I', b'D', b';', b'P']) => "slk",
        Some([b'B', b'L', b'P', _]) => "blp",
        Some(b"DDS ") => "dds",
        _ => name.rsplit_once('.').map_or("", |(_, extension)| extension),
    };
    if let Some(kind) = ObjectKind::ALL.into_iter().find(|kind| kind.extension() == format) {
        return Ok(Inspected::Objects { kind, data: ObjectData::parse(file, bytes, kind)? });
    }
    Ok(match format {
        "w3i" => Inspected::W3i(Box::new(Info::parse(file, bytes)?)),
        "w3e" => Inspected::W3e(Terrain::parse(file, bytes)?),
        "wpm" => Inspected::Wpm(Pathing::parse(file, bytes)?),
        "wts" => Inspected::Wts(Strings::parse(file, bytes)?),
        "w3c" => Inspected::W3c { cameras: Camera::parse_list(file, bytes)? },
        "w3r" => Inspected::W3r { regions: Region::parse_list(file, bytes)? },
        "w3s" => Inspected::W3s { sounds: Sound::parse_list(file, bytes)? },
        "w3f" => Inspected::W3f(Campaign::parse(file, bytes)?),
        // The two share a header, but a doodad file does not end where units would.
        "doo" => match Unit::parse_list(file, bytes) {
            Ok(units) => Inspected::UnitsDoo { units },
            Err(error) if name.ends_with("units.doo") => return Err(error),
            Err(_) => Inspected::Doo { doodads: Doodad::parse_list(file, bytes)? },
        },
        "txt" if ["misc.txt", "miscgame.txt", "miscdata.txt"].iter().any(|end| name.ends_with(end)) => {
            Inspected::Misc(Misc::parse(bytes))
        }
        "txt" if name.ends_with("skins.txt") || name.ends_with("skin.txt") => {
            Inspected::Skins(Skins::parse(bytes))
        }
        "slk" => Inspected::Slk(Slk::parse(file, bytes)?),
        "blp" | "tga" | "dds" => Inspected::Texture(Texture::parse(file, bytes)?),
        "fdf" => Inspected::Fdf(Fdf::parse(file, bytes)?),
        "mdx" | "mdl" => Inspected::Mdx(Mdx::parse(file, bytes)?.into()),
        "w3m" | "w3x" | "w3n" => {
            return Err(Error::NotAMap { file: file.into(), looks_like: looks_like(bytes) });
        }
        _ => return Err(Error::UnknownFormat { file: file.into(), looks_like: looks_like(bytes) }),
    })
}

fn inspect_package(package: &Package) -> Result<Inspected, Error> {
    if package.is_campaign() {
        let mut shared = Salvage::new(package);
        shared.parse(Campaign::STRINGS, Strings::parse);
        let (campaign, members) = (Campaign::read(package)?, package.members());
        return Ok(Inspected::Campaign(CampaignSummary { campaign, members, problems: shared.problems }));
    }
    summarise_map(package).map(|summary| Inspected::Map(Box::new(summary)))
}

fn summarise_map(package: &Package) -> Result<MapSummary, Error> {
    let map = Map::read_without_script(package);
    let members = package.members();
    let mut editor = Salvage::new(package);
    editor.problems.clone_from(&map.problems);
    let script = match map.find_script(package) {
        Ok(script) => {
            Some(ScriptSummary { size: script.bytes.len(), name: script.name, language: script.language })
        }
        Err(error @ Error::CutOff { .. }) if members.is_empty() => return Err(error),
        Err(error) => {
            if !editor.problems.contains(&error) {
                editor.problems.push(error);
            }
            None
        }
    };
    let counts = Counts {
        strings: map.strings.entries.len(),
        doodads: map.doodads.len(),
        units: editor.parse("war3mapUnits.doo", Unit::parse_list).map_or(0, |list| list.len()),
        cameras: editor.parse("war3map.w3c", Camera::parse_list).map_or(0, |list| list.len()),
        regions: editor.parse("war3map.w3r", Region::parse_list).map_or(0, |list| list.len()),
        sounds: editor.parse("war3map.w3s", Sound::parse_list).map_or(0, |list| list.len()),
        unit_types: map.unit_types.objects.len(),
        destructable_types: map.destructable_types.objects.len(),
        doodad_types: map.doodad_types.objects.len(),
    };
    let name = map.info.as_ref().map_or(map.name, |info| info.name.clone());
    let terrain =
        map.terrain.map(|ground| TerrainSize { width: ground.width - 1, height: ground.height - 1 });
    Ok(MapSummary { name, script, info: map.info, terrain, counts, members, problems: editor.problems })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::{self, Bytes, custom_unit, packed};
    use serde_json::{Value, json};

    fn json_of(name: &str, bytes: &[u8]) -> Result<Value, Error> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(name), bytes).unwrap();
        inspect(&folder.path().join(name)).map(|inspected| serde_json::to_value(inspected).unwrap())
    }

    #[test]
    fn content_decides_and_then_the_extension() {
        let placed = || Bytes::new().raw(b"W3do").ints(&[8, 11, 0]);
        let cases = [
            ("misnamed.w3i", Bytes::new().raw(b"MP3W").ints(&[0, 1, 1]).raw(&[2]), "wpm"),
            ("misnamed.wts", Bytes(packed(&[("war3map.j", b"//")], true)), "map"),
            ("a", placed(), "units-doo"),
            ("a", placed().ints(&[0, 0]), "doo"),
            ("A.W3I", fixture::info(25, false), "w3i"),
            ("a.wts", Bytes::new().raw(b"STRING 1\n{\nText\n}"), "wts"),
            ("a.w3u", custom_unit(&[(b"unam", "Guard")]), "objects"),
            ("a.w3c", Bytes::new().ints(&[0, 0]), "w3c"),
            ("a.w3r", Bytes::new().ints(&[5, 0]), "w3r"),
            ("a.w3s", Bytes::new().ints(&[1, 0]), "w3s"),
            ("war3mapMisc.txt", Bytes::new().raw(b"MaxUnitSpeed=522"), "misc"),
            ("war3skins.txt", Bytes::new().raw(b"[Orc]\nKey=Art"), "skins"),
            ("a.txt", Bytes::new().raw(b"ID;PWXL\nC;X1;Y1;K1\nE"), "slk"),
            ("a.tga", Bytes::new().raw(&[0, 0, 3]).raw(&[0; 9]).raw(&[1, 0, 1, 0, 8, 0, 9]), "texture"),
            ("a.fdf", Bytes::new().raw(b"Texture { Width 1, }"), "fdf"),
        ];
        for (name, bytes, format) in cases {
            assert_eq!(json_of(name, &bytes).unwrap()["format"], format);
        }
    }

    #[test]
    fn objects_are_keyed_by_rawcode() {
        let objects = &json_of("a.w3u", &custom_unit(&[(b"unam", "Guard")])).unwrap()["objects"];
        let change = json!({"field": "unam", "level": 0, "value": "Guard"});
        assert_eq!(*objects, json!({"h000": {"base": "hfoo", "changes": [change]}}));
    }

    #[test]
    fn an_archive_with_no_script_is_still_described() {
        let map = json_of("a.w3x", &packed(&[("war3map.w3i", &fixture::info(25, false))], false)).unwrap();
        assert_eq!((&map["script"], &map["members"]), (&Value::Null, &json!(["war3map.w3i"])));
        assert_eq!(map["info"]["author"], "Author");
        assert!(map["problems"][0].as_str().unwrap().contains("holds no script"));
    }

    #[test]
    fn other_files_are_refused() {
        assert!(matches!(json_of("a.w3i", b""), Err(Error::Empty { .. })));
        assert!(matches!(json_of("a.w3x", b"Hello"), Err(Error::NotAMap { .. })));
        assert!(matches!(json_of("a.txt", b"Hello"), Err(Error::UnknownFormat { .. })));
    }
}
