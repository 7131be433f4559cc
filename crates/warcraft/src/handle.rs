//! The script's handle types. An object's handle counts up from 0x100000 and is never used again;
//! the handle of a constant such as `MAP_CONTROL_USER` is its number. Null is 0.

use crate::binding::{Parameter, Returned};
use crate::world::World;
use jass::Interrupt;

macro_rules! handles {
    ($($name:ident $jass:literal)*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u32);

        impl From<u32> for $name {
            fn from(bits: u32) -> $name {
                $name(bits)
            }
        }

        impl Parameter for $name {
            const TYPE: &str = $jass;

            fn read(_: &mut World, bits: u32) -> $name {
                $name(bits)
            }
        }

        impl Returned for $name {
            const TYPE: &str = $jass;

            fn write(self, _: &mut World) -> Result<u32, Interrupt> {
                Ok(self.0)
            }
        }
    )*};
}

handles! {
    Leaderboard "leaderboard" Multiboard "multiboard" MultiboardItem "multiboarditem" TimerDialog "timerdialog"
    MinimapIcon "minimapicon" FogState "fogstate" DefeatCondition "defeatcondition" OsKey "oskeytype"
    MouseButton "mousebuttontype" Frame "framehandle" FrameEvent "frameeventtype" FramePoint "framepointtype"
    OriginFrame "originframetype" TextAlign "textaligntype"
    AnimType "animtype" Effect "effect" EffectType "effecttype" Image "image" Lightning "lightning"
    SubAnimType "subanimtype" TerrainDeformation "terraindeformation" TexMapFlags "texmapflags"
    TextTag "texttag" Ubersplat "ubersplat" VolumeGroup "volumegroup" WeatherEffect "weathereffect"
    AllianceType "alliancetype" BlendMode "blendmode" BoolExpr "boolexpr" Button "button"
    CameraField "camerafield" CameraSetup "camerasetup" ConditionFunc "conditionfunc"
    Destructable "destructable" Dialog "dialog" Event "event" EventId "eventid" FilterFunc "filterfunc"
    FloatGameState "fgamestate" Force "force" GameCache "gamecache" GameDifficulty "gamedifficulty"
    GameSpeed "gamespeed" Group "group" Handle "handle" Hashtable "hashtable" LimitOp "limitop"
    Location "location" MapControl "mapcontrol" MapFlag "mapflag" PathingType "pathingtype" Player "player"
    PlayerColor "playercolor" PlayerEvent "playerevent" PlayerGameResult "playergameresult"
    PlayerSlotState "playerslotstate" PlayerState "playerstate" PlayerUnitEvent "playerunitevent" Race "race"
    RacePreference "racepreference" RarityControl "raritycontrol" Rect "rect" Region "region" Sound "sound"
    Timer "timer" Trigger "trigger" TriggerAction "triggeraction" TriggerCondition "triggercondition"
    Unit "unit" UnitEvent "unitevent" UnitState "unitstate" UnitType "unittype" Version "version"
    AttackType "attacktype" DamageType "damagetype" FogModifier "fogmodifier"
    GameEvent "gameevent" GameState "gamestate" GameType "gametype" Item "item" ItemPool "itempool"
    ItemType "itemtype" UnitPool "unitpool" WeaponType "weapontype"
    Widget "widget" Quest "quest" QuestItem "questitem"
}

/// The players' handles come first, in the order of their numbers.
const FIRST: u32 = 0x10_0000;
pub const PLAYER_SLOTS: usize = 28;
pub const FIRST_OBJECT: u32 = FIRST + PLAYER_SLOTS as u32;

impl Player {
    pub fn numbered(number: usize) -> Player {
        Player(if number < PLAYER_SLOTS { FIRST + number as u32 } else { 0 })
    }

    pub fn number(self) -> Option<usize> {
        Some(self.0.wrapping_sub(FIRST) as usize).filter(|&number| number < PLAYER_SLOTS)
    }

    /// Its place in a set of players; none for null.
    pub fn bit(self) -> u32 {
        self.number().map_or(0, |number| 1 << number)
    }
}

impl From<scene::Player> for Player {
    fn from(player: scene::Player) -> Player {
        Player::numbered(player.0.into())
    }
}
