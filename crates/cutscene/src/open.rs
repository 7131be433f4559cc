use crate::Error;
use crate::input::Input;
use scene::{Finding, Player, Scene, Severity, Source, Time};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use warcraft::{Level, MapScene};
use warcraft_files::{Campaign, Edition, Install, Map, Package};

/// How to open an input.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// A name from [`list`]. If absent, a map plays from its start.
    pub scene: Option<String>,
    /// The players to run it for; the first is the one shown. If there is none, the first human.
    pub players: Vec<Player>,
    /// With no players named, runs it for every human and not only the first.
    pub all_humans: bool,
    /// Follows the retail game where that differs from the default rules.
    pub retail: bool,
    /// Installs or folders of loose files: whatever the input does not bring itself, and the input too if its
    /// path is not on disk. An earlier one wins.
    pub data: Vec<PathBuf>,
    /// Which edition of Warcraft to play; the map's own if absent.
    pub edition: Option<Edition>,
    /// Which of a GTA game's text files or Reforged's locales to use; English if absent.
    pub language: Option<String>,
    /// Which GTA game's rules to play by, where the files do not tell.
    pub game: Option<gta::Game>,
    /// Turns each section of a GTA IV scene by its `ORIENT`, which is otherwise ignored.
    pub orient: bool,
    /// Natives of the host's own, for a Warcraft script.
    pub natives: Vec<warcraft::HostNative>,
}

impl Options {
    pub(crate) fn install(&self) -> Result<Install, warcraft_files::Error> {
        Install::open(&self.data, self.edition, self.language.as_deref())
    }
}

/// What an input holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contents {
    /// In the input's own order.
    pub scenes: Vec<Listing>,
    /// Damage that keeps some of them from playing, or from being listed.
    pub findings: Vec<Finding>,
    /// For a map, every line of its script that starts a transmission, in a scene or not.
    pub lines: Vec<Source>,
}

/// A scene of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// What [`Options::scene`] takes.
    pub name: String,
    /// Absent where only a run can tell.
    pub duration: Option<Duration>,
    /// Whether its game has no audio for its name, and so plays it silently.
    pub silent: bool,
    /// Where a script's scene starts.
    pub source: Option<Source>,
    /// The lines of script that start the transmissions which it can lead to.
    pub lines: Vec<Source>,
}

impl Listing {
    fn named(name: String) -> Listing {
        Listing { name, duration: None, silent: false, source: None, lines: Vec::new() }
    }
}

/// Opens a map, an unpacked map, a campaign or a bare script; a GTA cutscene, archive, mission script
/// or folder; or a glTF or scene file.
///
/// # Errors
/// If the input cannot be read or played, or does not have what the options name.
pub fn open(path: impl AsRef<Path>, options: &Options) -> Result<Box<dyn Scene>, Error> {
    let wanted = options.scene.as_deref();
    match Input::read(path.as_ref(), options)? {
        Input::Gta(input) => {
            refuse_gta_players(options)?;
            input.scene(wanted).map_err(Error::new)
        }
        Input::Timeline(timeline) => crate::exchanged::open(timeline, path.as_ref(), options),
        Input::Map(map) => start(*map, wanted, options),
        Input::Campaign(campaign, package) => {
            let (file, cinematic) = choose_map(&campaign, &package, wanted)?;
            start(campaign.open_map(&package, file)?, cinematic, options)
        }
    }
}

pub(crate) fn refuse_gta_players(options: &Options) -> Result<(), Error> {
    match options.players.iter().find(|player| player.0 != 0) {
        Some(player) => Err(Error::new(format!("a GTA cutscene has no player {player}, only player 0"))),
        None => Ok(()),
    }
}

/// Opens the built-in demo.
///
/// # Errors
/// If it does not have what the options name.
pub fn demo(options: &Options) -> Result<Box<dyn Scene>, Error> {
    start(warcraft::demo(), options.scene.as_deref(), options)
}

/// The scenes of an input. For a campaign, each map and then its cinematics as `MAP/CINEMATIC`.
///
/// # Errors
/// As for [`open`]. A campaign's map that cannot be played is a finding, and is listed without cinematics.
pub fn list(path: impl AsRef<Path>, options: &Options) -> Result<Contents, Error> {
    let contents = |map, prefix: &str| {
        let level = load(map, options)?;
        let cinematics = level.cinematics(&map_options(None, options));
        let listing = |it: warcraft::Cinematic| Listing {
            source: Some(it.source),
            lines: it.lines,
            ..Listing::named(format!("{prefix}{}", it.name))
        };
        let cinematics = cinematics.map_err(|cause| Error::unplayable(&level.map().name, cause))?;
        let scenes = cinematics.into_iter().map(listing).collect();
        Ok(Contents { scenes, findings: Vec::new(), lines: level.transmissions() })
    };
    match Input::read(path.as_ref(), options)? {
        Input::Gta(input) => {
            let listing = |entry: gta::Entry| Listing {
                duration: entry.duration,
                silent: entry.silent,
                ..Listing::named(entry.name)
            };
            let scenes = input.entries().into_iter().map(listing).collect();
            Ok(Contents { scenes, findings: input.findings().map_err(Error::new)?, lines: Vec::new() })
        }
        Input::Timeline(timeline) => {
            let listing = Listing {
                duration: Some(timeline.end - Time::ZERO),
                ..Listing::named(timeline.name.clone())
            };
            Ok(Contents { scenes: vec![listing], findings: Vec::new(), lines: Vec::new() })
        }
        Input::Map(map) => contents(*map, ""),
        Input::Campaign(campaign, package) => {
            // Else an unusable install would pass for maps with no cinematics.
            options.install()?;
            let (mut scenes, mut findings) = (Vec::new(), Vec::new());
            for file in campaign.maps.iter().map(|map| &map.file) {
                scenes.push(Listing::named(file.clone()));
                let map = campaign.open_map(&package, file).map_err(Error::from);
                match map.and_then(|map| contents(map, &format!("{file}/"))) {
                    Ok(inner) => scenes.extend(inner.scenes),
                    Err(error) => {
                        findings.push(Finding::new("damaged-file", Severity::Warning, error.to_string()))
                    }
                }
            }
            Ok(Contents { scenes, findings, lines: Vec::new() })
        }
    }
}

/// The map's file, and the cinematic in it. A campaign of one map needs no name.
pub(crate) fn choose_map<'a>(
    campaign: &'a Campaign,
    package: &Package,
    wanted: Option<&'a str>,
) -> Result<(&'a str, Option<&'a str>), Error> {
    find_map(campaign, wanted).ok_or_else(|| {
        let files: Vec<_> = campaign.maps.iter().map(|map| map.file.as_str()).collect();
        Error::new(format!(
            "{} is a campaign; give --scene one of its maps: {}",
            package.name(),
            files.join(", ")
        ))
    })
}

fn find_map<'a>(campaign: &'a Campaign, wanted: Option<&'a str>) -> Option<(&'a str, Option<&'a str>)> {
    let Some(wanted) = wanted else {
        return campaign.maps.first().filter(|_| campaign.maps.len() == 1).map(|map| (&*map.file, None));
    };
    let (name, cinematic) = wanted.rsplit_once('/').map_or((wanted, None), |(map, inner)| (map, Some(inner)));
    let is_named = |file: &&str| {
        let stem = file.rsplit_once('.').map_or(*file, |(stem, _)| stem);
        file.eq_ignore_ascii_case(name) || stem.eq_ignore_ascii_case(name)
    };
    campaign.maps.iter().map(|map| &*map.file).find(is_named).map(|file| (file, cinematic))
}

fn load(mut map: Map, options: &Options) -> Result<Arc<Level>, Error> {
    options.install()?.equip(&mut map);
    let name = map.name.clone();
    Level::load_with(map, &options.natives).map_err(|cause| Error::unplayable(&name, cause))
}

fn start(map: Map, cinematic: Option<&str>, options: &Options) -> Result<Box<dyn Scene>, Error> {
    let level = load(map, options)?;
    match MapScene::open(&level, &map_options(cinematic, options)) {
        Ok(scene) => Ok(Box::new(scene)),
        Err(cause) => Err(Error::unplayable(&level.map().name, cause)),
    }
}

pub(crate) fn map_options(cinematic: Option<&str>, options: &Options) -> warcraft::Options {
    let mut map_options = warcraft::Options::default();
    (map_options.roster, map_options.all_humans) = (options.players.clone(), options.all_humans);
    (map_options.retail, map_options.cinematic) = (options.retail, cinematic.map(String::from));
    map_options
}
