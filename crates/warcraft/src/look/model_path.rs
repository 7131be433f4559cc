//! What a model is, judged by the words of its path.

use super::stock_scenery::{self as stock, Shape};
use scene::Figure;

/// A path such as `Doodads\Cityscape\CityLowWall45.mdl`, in lower case.
pub struct ModelPath {
    top_folder: String,
    /// Of the file's name: `city`, `low`, `wall`.
    words: Vec<String>,
}

const SCENERY: &[(&str, Shape)] = &[
    ("blocker invisible fog smoke steam cloud mist light ray glow waterfall rain rune web", stock::UNSEEN),
    ("flie fish bird bubble geyser fissure arch archway", stock::UNSEEN),
    ("pine fir spruce conifer lordaerontree", stock::CONIFER),
    ("deadtree northrendtree", stock::BARE_TREE),
    ("tree palm oak birch willow", stock::TREE),
    ("shrub bush plant fern hedge vine thorn", stock::SHRUB),
    ("grass tuft weed reed rush", stock::GRASS),
    ("lilypad lillypad", stock::LILY_PAD),
    ("flower", stock::FLOWERS),
    ("shroom", stock::MUSHROOMS),
    ("wheat corn hay", stock::CROP),
    ("rock stone boulder chunk cliff", stock::ROCK),
    ("spire stalagmite crystal", stock::SPIRE),
    ("rubble ruin debris", stock::RUBBLE),
    ("bone skull corpse", stock::BONES),
    ("wall", stock::WALL),
    ("fence barricade railing", stock::FENCE),
    ("gate door", stock::GATE),
    ("bridge", stock::BRIDGE),
    ("floor platform stair pier dock circle roof", stock::FLOOR),
    ("pillar column obelisk obilisk endcap", stock::PILLAR),
    ("statue", stock::STATUE),
    ("banner flag post pole sign totem ladder", stock::POST),
    ("crate barrel box chest table chair bench cage egg", stock::CRATE),
    ("fountain well altar", stock::BASIN),
    ("fire flame firepit", stock::FIRE),
    ("torch brazier lantern lamp candle", stock::TORCH),
    ("hut tent farm den burrow nest", stock::HUT),
    (
        "house building inn tavern barn barrack hall castle temple church mill shop granary shipyard",
        stock::BUILDING,
    ),
    ("tower", stock::TOWER),
    ("ship boat transport", stock::SHIP),
];

/// Each with its height.
const CREATURES: &[(&str, (Figure, f32))] = &[
    (
        "dragon drake wyrm wyvern gryphon phoenix bird eagle hawk copter zeppelin plane",
        (Figure::Flyer, 110.0),
    ),
    ("rider knight cavalry horseman centaur", (Figure::Rider, 150.0)),
    (
        "wolf bear horse dog hound tiger lion boar spider crab turtle lizard raptor beast",
        (Figure::Beast, 80.0),
    ),
    ("sauru saur rex mammoth elephant kodo hydra", (Figure::Beast, 170.0)),
    ("tank wagon cart catapult ballista trebuchet cannon ram truck", (Figure::Machine, 100.0)),
    ("villager soldier archer warrior guard priest priestess mage king lord man", (Figure::Person, 100.0)),
];

impl ModelPath {
    pub fn new(path: &str) -> ModelPath {
        let (folders, file) = path.trim().rsplit_once(['\\', '/']).unwrap_or(("", path.trim()));
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        let mut spaced = String::new();
        for (letter, before) in stem.chars().zip(" ".chars().chain(stem.chars())) {
            if letter.is_uppercase() && before.is_lowercase() {
                spaced.push(' ');
            }
            spaced.extend(letter.to_lowercase());
        }
        let words =
            spaced.split(|it: char| !it.is_alphanumeric()).map(|it| it.trim_matches(char::is_numeric));
        let numbered = stem.chars().any(char::is_numeric);
        let mut words: Vec<_> = words.filter(|word| !word.is_empty()).map(String::from).collect();
        if words.is_empty() && numbered {
            words.push(stem.into());
        }
        ModelPath { top_folder: folders.split(['\\', '/']).next().unwrap_or_default().to_lowercase(), words }
    }

    /// Whether it names no model, which is how map makers hide something.
    pub fn is_blank(&self) -> bool {
        let blanks = ["none", "dummy", "nothing", "null", "blank", "invisible"];
        self.words.is_empty() || self.words.iter().any(|word| blanks.contains(&word.as_str()))
    }

    /// Whether it is a missile or a spell's effect.
    pub fn is_effect(&self) -> bool {
        let words = "missile target caster effect aura buff explode explosion death spawn";
        self.is_under("abilities")
            || self.words.last().is_some_and(|last| words.split(' ').any(|it| it == last))
    }

    pub fn is_under(&self, folder: &str) -> bool {
        self.top_folder == folder
    }

    /// Whether the file is called `name`, spacing and a leading "Hero" apart.
    pub fn is_named(&self, name: &str) -> bool {
        let own = self.words.iter().skip_while(|word| *word == "hero").flat_map(|word| word.chars());
        own.eq(name.chars().filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase()))
    }

    pub fn scenery(&self) -> Option<Shape> {
        self.judge(SCENERY).or(self.is_under("buildings").then_some(stock::BUILDING))
    }

    pub fn creature(&self) -> Option<(Figure, f32)> {
        self.judge(CREATURES)
    }

    /// The last known word decides, as it does in "stone wall" and "wall torch". A word is also tried
    /// joined to the one before it, and without a plural's `s`.
    fn judge<T: Copy>(&self, table: &[(&str, T)]) -> Option<T> {
        (0..self.words.len()).rev().find_map(|index| {
            let singular = |word: &str| word.strip_suffix('s').unwrap_or(word).to_owned();
            let (word, pair) = (&self.words[index], self.words[index.saturating_sub(1)..=index].concat());
            let forms = [word.clone(), singular(word)];
            // Short keys end too many other words: "garden", "combat".
            let fits = |key: &str| {
                key == pair || forms.iter().any(|it| it == key || key.len() > 3 && it.ends_with(key))
            };
            table.iter().find(|(keys, _)| keys.split(' ').any(fits)).map(|&(_, value)| value)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_known_word_decides() {
        let cases = [
            ("war3mapImported\\RubbleStoneWall45.mdx", Some(Figure::Wall)),
            ("wall_torches/wall_torch.mdl", Some(Figure::Flame)),
            ("Doodads\\Terrain\\NorthrendTree\\NorthrendTree", Some(Figure::BareTree)),
            ("oaktrees2.mdl", Some(Figure::Tree)),
            ("buildings\\other\\Marketplace.mdl", Some(Figure::Building)),
            ("Trees\\StreetGarden.mdl", None),
        ];
        for (path, figure) in cases {
            assert_eq!(ModelPath::new(path).scenery().map(|shape| shape.figure), figure, "{path}");
        }
    }

    #[test]
    fn blanks_are_told_from_models() {
        for path in ["", " ", ".mdl", "_.mdl", "None.mdl", "war3mapImported\\dummy2.mdx"] {
            assert!(ModelPath::new(path).is_blank(), "{path}");
        }
        for path in ["Cannoneer.mdl", "001.mdx", "Страж.mdl"] {
            assert!(!ModelPath::new(path).is_blank(), "{path}");
        }
    }
}
