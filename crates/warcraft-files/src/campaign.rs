//! A `.w3n` and its `war3campaign.w3f`: maps in order, and what they share.

use crate::fdf::Skins;
use crate::reader::Reader;
use crate::salvage::Salvage;
use crate::{Error, Map, Package, Strings};
use serde::Serialize;
use std::collections::BTreeMap;
use std::mem;

/// A campaign's description.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Campaign {
    /// Of the format: 1 or 2.
    pub version: i32,
    /// Its title.
    pub name: String,
    /// Who made it.
    pub author: String,
    /// The text in the campaign list.
    pub description: String,
    /// Every map, once, in playing order.
    pub maps: Vec<CampaignMap>,
}

/// A map in a campaign. One with no button on the campaign's screen has no chapter or title.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct CampaignMap {
    /// The member that holds it.
    pub file: String,
    /// Such as "Chapter One".
    pub chapter: String,
    /// The chapter's name.
    pub title: String,
}

impl Campaign {
    pub(crate) const MEMBER: &str = "war3campaign.w3f";
    pub(crate) const STRINGS: &str = "war3campaign.wts";

    /// Reads a package's description and resolves its texts.
    pub fn read(package: &Package) -> Result<Campaign, Error> {
        let absent =
            || package.cut_off().unwrap_or_else(|| Error::NotACampaign { file: package.name().into() });
        let mut campaign = package.parse(Campaign::MEMBER, Campaign::parse)?.ok_or_else(absent)?;
        // `open_map` reports damaged strings, which are no reason to refuse the list.
        let strings = Salvage::new(package).parse(Campaign::STRINGS, Strings::parse).unwrap_or_default();
        let about = [&mut campaign.name, &mut campaign.author, &mut campaign.description];
        let labels = campaign.maps.iter_mut().flat_map(|map| [&mut map.chapter, &mut map.title]);
        strings.resolve_all(about.into_iter().chain(labels));
        Ok(campaign)
    }

    /// Reads a `w3f` of version 1 or 2, and leaves its texts unresolved.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Campaign, Error> {
        let mut reader = Reader::new(file, bytes);
        let version = reader.version(1..=2)?;
        let _saves_and_editor = reader.array::<8>()?;
        let name = reader.string()?;
        let _difficulty = reader.string()?;
        let (author, description) = (reader.string()?, reader.string()?);
        let _flags_and_background = reader.array::<8>()?;
        let _background_and_minimap_paths = (reader.string()?, reader.string()?);
        let _ambient_sound = (reader.i32()?, reader.string()?);
        let _fog_and_race = reader.array::<24>()?;
        reader.when(version >= 2, Reader::i32)?;
        let buttons = reader.list("buttons", |reader| {
            let _visible = reader.i32()?;
            Ok(CampaignMap { chapter: reader.string()?, title: reader.string()?, file: reader.string()? })
        })?;
        let files = reader.list("maps", |reader| reader.skip_strings(1).and_then(|()| reader.string()))?;
        let maps = playing_order(buttons, files);
        if maps.len() > crate::limits::CAMPAIGN_MAPS {
            let excess =
                format!("it has {} maps, and the limit is {}", maps.len(), crate::limits::CAMPAIGN_MAPS);
            return Err(Error::OverLimit { file: file.into(), excess });
        }
        Ok(Campaign { version, name, author, description, maps })
    }

    /// Reads one of the maps, with the campaign's strings, object data, constants, skin and imports under its own.
    pub fn open_map(&self, package: &Package, file: &str) -> Result<Map, Error> {
        let mut map = Map::read_own(&package.inner(file)?)?;
        let mut shared = Salvage::new(package);
        let strings = shared.parse(Campaign::STRINGS, Strings::parse).unwrap_or_default();
        for (kind, types) in map.tables() {
            let own = mem::replace(types, shared.objects("war3campaign", kind));
            // The map's strings reuse the same numbers.
            types.resolve(&strings);
            types.overlay(own.objects);
        }
        for (number, text) in strings.entries {
            map.strings.entries.entry(number).or_insert(text);
        }
        map.misc.underlay(shared.misc("war3campaignMisc.txt"));
        if let Some(skin) = shared.parse("war3campaignSkin.txt", |_, bytes| Ok(Skins::parse(bytes))) {
            map.interface.map_skin.get_or_insert_default().underlay(skin);
        }
        map.problems.extend(shared.problems);
        map.files.push(package, "");
        map.read_game_files();
        Ok(map)
    }
}

/// The buttons give the order. A map with none, such as an interlude, follows the one listed before it.
fn playing_order(buttons: Vec<CampaignMap>, files: Vec<String>) -> Vec<CampaignMap> {
    // A place is the index of a button, and then how far behind that button's map it lies.
    let mut places = BTreeMap::new();
    for (index, button) in buttons.into_iter().enumerate() {
        places.entry(button.file.to_lowercase()).or_insert(((Some(index), 0), button));
    }
    let mut last_button = None;
    for (index, file) in files.into_iter().enumerate() {
        let entry = places.entry(file.to_lowercase());
        let without_button = ((last_button, index + 1), CampaignMap { file, ..CampaignMap::default() });
        let ((button, _), _) = entry.or_insert(without_button);
        last_button = *button;
    }
    places.remove("");
    places.into_values().collect::<BTreeMap<_, _>>().into_values().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Id;
    use crate::fixture::{Bytes, custom_unit, packed, parse_whole};

    fn description(version: i32) -> Bytes {
        Bytes::new()
            .ints(&[version, 1, 6059])
            .strings(&["TRIGSTR_001", "Hard", "Author", "Description"])
            .ints(&[0, -1])
            .strings(&["", ""])
            .ints(&[-1])
            .strings(&[""])
            .ints(&[0; 6])
            .when(version == 2, |b| b.ints(&[0]))
            .ints(&[2, 1])
            .strings(&["One", "TRIGSTR_002", "first.w3x"])
            .ints(&[0])
            .strings(&["Two", "Hidden", "second.w3x"])
            .ints(&[3])
            .strings(&["", "Second.w3x", "", "first.w3x", "", "interlude.w3x"])
    }

    #[test]
    fn maps_come_in_button_order_with_the_others_between() {
        for version in 1..=2 {
            let campaign = parse_whole(&description(version), Campaign::parse);
            let files: Vec<_> = campaign.maps.iter().map(|map| map.file.as_str()).collect();
            assert_eq!(files, ["first.w3x", "interlude.w3x", "second.w3x"]);
        }
    }

    #[test]
    fn a_map_has_the_campaigns_strings_skin_and_imports_under_its_own() {
        let own: [(&str, &[u8]); 4] = [
            ("war3map.j", b"//"),
            ("war3map.wts", b"STRING 1\n{\nOwn\n}"),
            ("war3mapSkin.txt", b"[FrameDef]\nA=Own"),
            ("a.wav", b"Own"),
        ];
        let members: [(&str, &[u8]); 8] = [
            ("war3campaign.w3f", &description(1)),
            ("war3campaign.wts", b"STRING 1\n{\nShared\n}\nSTRING 2\n{\nShared\n}"),
            ("war3campaignSkin.txt", b"[FrameDef]\nA=Shared\nB=Shared"),
            ("a.wav", b"Shared"),
            ("b.wav", b"Shared"),
            ("Scripts\\Blizzard.j", b"Shared"),
            ("Units\\HumanUnitStrings.txt", b"[hfoo]\nName=Shared"),
            ("first.w3x", &packed(&own, false)),
        ];
        let package = Package::from_bytes("a.w3n", packed(&members, false)).unwrap();
        let map = Campaign::read(&package).unwrap().open_map(&package, "first.w3x").unwrap();
        assert_eq!([1, 2].map(|number| map.strings.get(number).unwrap()), ["Own", "Shared"]);
        assert_eq!(["A", "B"].map(|key| map.interface.string(key).unwrap()), ["Own", "Shared"]);
        assert_eq!(
            ["a.wav", "b.wav"].map(|path| map.files.read(path).unwrap().unwrap()),
            [&b"Own"[..], b"Shared"]
        );
        assert_eq!(map.unit_types.text(Id::new(b"hfoo"), Id::new(b"unam")), Some("Shared"));
        assert_eq!(map.library_override.unwrap().bytes, b"Shared");
    }

    #[test]
    fn a_map_opens_over_the_campaigns_objects() {
        let first = packed(&[("war3map.j", b"//"), ("war3map.w3u", &custom_unit(&[(b"umdl", "Own")]))], true);
        let members: [(&str, &[u8]); 5] = [
            ("war3campaignMisc.txt", b"MaxUnitSpeed=500"),
            ("war3campaign.w3f", &description(1)),
            ("war3campaign.wts", b"STRING 1\n{\nSaga\n}\nSTRING 2\n{\nDawn\n}"),
            ("war3campaign.w3u", &custom_unit(&[(b"unam", "TRIGSTR_002"), (b"umdl", "Shared")])),
            ("first.w3x", &first),
        ];
        let package = Package::from_bytes("a.w3n", packed(&members, false)).unwrap();
        let campaign = Campaign::read(&package).unwrap();
        assert_eq!((campaign.name.as_str(), campaign.maps[0].title.as_str()), ("Saga", "Dawn"));
        let map = campaign.open_map(&package, "FIRST.w3x").unwrap();
        let texts = [b"unam", b"umdl"].map(|field| map.unit_types.text(Id::new(b"h000"), Id::new(field)));
        assert_eq!(texts, [Some("Dawn"), Some("Own")]);
        assert_eq!(map.misc.real("MaxUnitSpeed"), Some(500.0));
        let missing = campaign.open_map(&package, "second.w3x").unwrap_err();
        assert_eq!(missing.to_string(), "second.w3x in a.w3n does not exist");
    }
}
