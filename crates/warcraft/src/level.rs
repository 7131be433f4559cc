use crate::cinematics::Outline;
use crate::ground::{Area, Ground};
use crate::navigation::{Grid, Navigation, Purpose};
use crate::script::Script;
use crate::sound_files::SoundFiles;
use crate::ui::Ui;
use crate::world::destructables::footprints;
use crate::{Error, HostNative, lone_trigger, look};
use glam::{Vec2, Vec3};
use jass::Source;
use scene::Stage;
use std::collections::BTreeMap;
use std::sync::Arc;
use warcraft_files::{Language, Map};

const TILE: f32 = 128.0;
const FASTEST_UNIT: f32 = 522.0;
/// The camera's margins where no map header gives them: left and right, then bottom and top.
const USUAL_MARGINS: Vec2 = Vec2::new(512.0, 256.0);

/// A map with its script compiled: all that never changes while it runs, shared by every world.
pub struct Level {
    pub(crate) map: Map,
    pub(crate) script: Script,
    pub(crate) outline: Outline,
    pub(crate) stage: Arc<Stage>,
    pub(crate) ground: Ground,
    /// With the footprints of the placed destructables.
    pub(crate) navigation: Navigation,
    /// Indices into the map's doodads.
    pub(crate) placed_destructables: Vec<u32>,
    pub(crate) playable: Area,
    pub(crate) camera_bounds: Area,
    pub(crate) ui: Ui,
    pub(crate) sound_files: SoundFiles,
}

impl Level {
    /// Compiles the map's script and prepares its ground.
    ///
    /// # Errors
    /// If the script does not compile, or is JASS and has no `main`.
    pub fn load(map: Map) -> Result<Arc<Level>, Error> {
        Level::load_with(map, &[])
    }

    /// Likewise, with natives of the host's own.
    ///
    /// # Errors
    /// As for [`load`](Level::load).
    pub fn load_with(map: Map, natives: &[HostNative]) -> Result<Arc<Level>, Error> {
        let (overrides, script) = sources(&map);
        if map.script.language == Language::Lua {
            let script = Script::compile_lua(&overrides, script, natives)?;
            return Level::new(map, script);
        }
        let added = map.info.is_none().then(|| lone_trigger::surroundings(&map.script.bytes)).flatten();
        let mut own = vec![script];
        if let Some(added) = &added {
            own.insert(0, Source { name: "editor/globals.j", text: added.globals.as_bytes() });
            own.push(Source { name: "editor/main.j", text: added.main.as_bytes() });
        }
        let script = Script::compile(&overrides, &own, natives)?;
        Level::new(map, script)
    }

    pub(crate) fn new(map: Map, script: Script) -> Result<Arc<Level>, Error> {
        if script.lua.is_none() && script.program.entry_point(b"main").is_none() {
            let errors = script.program.dormant_errors();
            return Err(if errors.is_empty() { Error::NoMain } else { Error::Compile(errors.to_vec()) });
        }
        let stage = Arc::new(look::stage(&map));
        let ground = Ground::new(stage.clone());
        let whole = ground.area();
        let (playable, camera_bounds) = match &map.info {
            Some(info) => {
                let [left, right, bottom, top] = info.borders.map(|tiles| tiles as f32 * TILE);
                let corners = info.camera_bounds.chunks(2).map(Vec2::from_slice);
                let playable = [whole.min + Vec2::new(left, bottom), whole.max - Vec2::new(right, top)];
                (Area::around(playable), Area::around(corners))
            }
            None => (whole, Area::around([whole.min + USUAL_MARGINS, whole.max - USUAL_MARGINS])),
        };
        let (navigation, placed_destructables) = place_destructables(&map, whole);
        let ui = Ui::new(map.interface.clone());
        Ok(Arc::new(Level {
            map,
            outline: Outline::new(&script.program, script.first_own_source),
            script,
            stage,
            ground,
            navigation,
            placed_destructables,
            playable,
            camera_bounds,
            ui,
            sound_files: SoundFiles::default(),
        }))
    }

    /// The text of a line of the map's own script.
    pub fn line(&self, source: &scene::Source) -> Option<String> {
        let script = Some(&self.map.script).filter(|script| *script.name == *source.file)?;
        let lines =
            script.bytes.split(|&byte| byte == b'\n').map(|line| line.strip_suffix(b"\r").unwrap_or(line));
        let line = lines
            .flat_map(|line| line.split(|&byte| byte == b'\r'))
            .nth((source.line as usize).checked_sub(1)?)?;
        Some(String::from_utf8_lossy(line).into_owned())
    }

    /// The map that it was loaded from.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The game keeps every unit that can move within limits, which a map may change.
    pub(crate) fn limit_speed(&self, speed: f32) -> f32 {
        let limit = |key, usual| self.map.misc.real(key).unwrap_or(usual);
        speed.max(limit("MinUnitSpeed", 150.0)).min(limit("MaxUnitSpeed", 400.0)).clamp(0.0, FASTEST_UNIT)
    }

    /// The slots that are not neutral; the four neutral ones follow them.
    pub(crate) fn player_count(&self) -> usize {
        self.map.player_count()
    }
}

/// A map's own copies of the game's scripts, and its script.
pub(crate) fn sources(map: &Map) -> (Vec<Source<'_>>, Source<'_>) {
    fn source(script: &warcraft_files::Script) -> Source<'_> {
        Source { name: &script.name, text: &script.bytes }
    }
    (map.common_override.iter().chain(&map.library_override).map(source).collect(), source(&map.script))
}

fn place_destructables(map: &Map, area: Area) -> (Navigation, Vec<u32>) {
    let mut navigation = Navigation::new(Grid::new(map.pathing.as_ref(), area));
    let (mut placed, mut shapes) = (Vec::new(), BTreeMap::new());
    for (doodad, index) in map.doodads.iter().zip(0..).filter(|(doodad, _)| doodad.is_visible()) {
        let at_origin = shapes.entry((doodad.kind, doodad.facing.to_bits())).or_insert_with(|| {
            look::is_destructable(map, doodad.kind)
                .then(|| footprints(map, doodad.kind, Vec3::ZERO, doodad.facing))
        });
        let Some(at_origin) = at_origin else { continue };
        placed.push(index);
        let position = Vec3::from(doodad.position);
        let own = match at_origin[..] {
            _ if doodad.life == 0 => continue,
            // A deck's height depends on its banks.
            [footprint] if footprint.purpose != Purpose::Deck => vec![footprint.moved_to(position)],
            _ => footprints(map, doodad.kind, position, doodad.facing),
        };
        own.iter().for_each(|footprint| navigation.stamp(footprint, true));
    }
    (navigation, placed)
}
