//! What each native means to a check, by its name. A name that ends in `*` stands for all that begin so.

use crate::natives;
use crate::script::Binding;
use jass::Program;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Default)]
pub struct Role {
    /// Its answer rests on our estimates, or on nothing.
    pub asks: bool,
    pub shared: Shared,
    pub act: Option<Act>,
    /// The parameter that is a file's path.
    pub asset: Option<usize>,
    /// It turns a trigger on or off, or gives it an event.
    pub arms: bool,
    pub makes_unit: bool,
    /// It gives a player victory or defeat.
    pub decides: bool,
    pub parameters: &'static [&'static str],
}

/// Whether every player's machine must make the same call.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shared {
    #[default]
    No,
    Yes,
    /// The game's own library does this for one player, so only the author's calls count.
    IfDirect,
}

/// Something that a player would notice.
#[derive(Clone, Copy)]
pub struct Act {
    pub verb: &'static str,
    /// A parameter, and the value with which it only tidies up.
    pub unless: Option<(usize, u32)>,
}

const ASKS: &str = "GetUnitX GetUnitY GetUnitLoc GetUnitState GetUnitFacing GetUnitCurrentOrder GetUnitTypeId \
    GetUnitAbilityLevel GetWidget* IsUnitInRegion IsUnitInRange* IsUnitInTransport IsUnitLoaded IsUnitType \
    IsUnitSelected UnitAlive GroupEnumUnits* GetDestructableLife UnitHasItem UnitItemInSlot GetHeroLevel \
    GetPlayerState GetPlayerTech* GetPlayerUnitCount GetSoundIsPlaying GetCameraTargetPosition*";
const MAKERS: &str =
    "CreateUnit CreateUnitAtLoc* CreateUnitByName BlzCreateUnitWithSkin RestoreUnit PlaceRandomUnit";
const SHARED: &str = "CreateCorpse KillUnit RemoveUnit ShowUnit PauseUnit BlzPauseUnitEx SetUnitX SetUnitY \
    SetUnitPosition* SetUnitFacing* SetUnitMoveSpeed SetUnitState SetUnitOwner SetUnitInvulnerable SetUnitPathing \
    SetUnitAbilityLevel SetWidgetLife Issue* GroupImmediateOrder* GroupPointOrder* GroupTargetOrder* \
    UnitAddAbility UnitRemoveAbility UnitAddItem* UnitRemoveItem* UnitDamage* UnitApplyTimedLife SetHeroLevel \
    SetHeroXP SetHeroStr SetHeroAgi SetHeroInt AddHeroXP SelectHeroSkill ReviveHero* CreateItem RemoveItem \
    SetItemPosition CreateDestructable* KillDestructable RemoveDestructable SetDestructableLife \
    DestructableRestoreLife SetPlayerState SetPlayerAlliance SetPlayerTechResearched RemovePlayer GetRandomInt \
    GetRandomReal SetRandomSeed TriggerSleepAction PauseGame SetFloatGameState AddSpecialEffect* DestroyEffect \
    CreateFogModifier* CreateQuest DialogCreate";
const SHARED_IF_DIRECT: &str =
    "CreateTimer TimerStart CreateTrigger EnableTrigger DisableTrigger CreateGroup";
pub const CHANGES_A_UNIT: &str = "changes a unit";
#[allow(clippy::type_complexity, reason = "a table")]
const ACTS: [(&str, &str, Option<(usize, u32)>); 15] = [
    ("shows a line", "SetCinematicScene", None),
    ("shows a message", "DisplayTextToPlayer DisplayTimedTextToPlayer", None),
    ("raises the letterbox", "ShowInterface", Some((0, 1))),
    ("takes control", "EnableUserControl", Some((0, 1))),
    ("fades the picture", "DisplayCineFilter", Some((0, 0))),
    (
        "moves the camera",
        "CameraSetupApply* BlzCameraSetupApply* PanCameraTo* SetCameraPosition SetCameraField AdjustCameraField \
         SetCameraTargetController SetCameraOrientController SetCameraRotateMode ResetToGameCamera CameraSetTargetNoise* \
         CameraSetSourceNoise*",
        None,
    ),
    ("plays a sound", "StartSound* PlayMusic* PlayThematicMusic*", None),
    ("pauses a unit", "PauseUnit BlzPauseUnitEx", Some((1, 0))),
    ("orders a unit", "Issue* GroupImmediateOrder* GroupPointOrder* GroupTargetOrder*", None),
    ("moves a unit", "SetUnitPosition* SetUnitX SetUnitY SetUnitFacing* SetUnitFlyHeight", None),
    ("makes a unit", MAKERS, None),
    (
        CHANGES_A_UNIT,
        "KillUnit RemoveUnit ShowUnit SetUnitOwner SetUnitState SetUnitScale SetUnitVertexColor",
        None,
    ),
    ("animates a unit", "SetUnitAnimation* QueueUnitAnimation SetUnitLookAt SetUnitTimeScale", None),
    ("shows an effect", "AddSpecialEffect* AddLightning* TerrainDeform* SetTerrainFogEx SetSkyModel", None),
    (
        "changes the map",
        "KillDestructable RemoveDestructable CreateDestructable* CreateItem QuestSet* CreateQuest",
        None,
    ),
];
const ASSETS: &str = "AddSpecialEffect* SetCineFilterTexture SetSkyModel SetCinematicCamera CreateImage";
const ARMS: &str = "EnableTrigger DisableTrigger TriggerRegister*";

fn names(list: &str, name: &str) -> bool {
    list.split(' ').any(|it| it.strip_suffix('*').map_or(it == name, |start| name.starts_with(start)))
}

/// For each of a program's natives.
pub fn roles(program: &Program, bindings: &[Binding]) -> Vec<Role> {
    let parameters: FxHashMap<_, _> = natives::all().map(|native| (native.name, native.parameters)).collect();
    let role = |(native, binding): (&jass::Native, &Binding)| {
        let name = native.name.as_str();
        let is = |list| names(list, name);
        match binding {
            Binding::Ignored | Binding::Hosted(_) => Role::default(),
            Binding::Missing => Role { asks: is("Get* Is* BlzGet* BlzIs*"), ..Role::default() },
            Binding::Modelled(_) => Role {
                asks: is(ASKS),
                shared: match (is(SHARED) || is(MAKERS), is(SHARED_IF_DIRECT)) {
                    (true, _) => Shared::Yes,
                    (_, true) => Shared::IfDirect,
                    _ => Shared::No,
                },
                act: ACTS.iter().find(|act| is(act.1)).map(|&(verb, _, unless)| Act { verb, unless }),
                asset: is(ASSETS).then_some(0),
                arms: is(ARMS),
                makes_unit: is(MAKERS),
                decides: name == "RemovePlayer",
                parameters: parameters.get(name).copied().unwrap_or_default(),
            },
        }
    };
    program.natives().iter().zip(bindings).map(role).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pattern_names_a_native() {
        let lists = [ASKS, SHARED, SHARED_IF_DIRECT, ARMS].into_iter().chain(ACTS.map(|act| act.1));
        for pattern in lists.flat_map(str::split_whitespace) {
            assert!(natives::all().any(|native| names(pattern, native.name)), "{pattern}");
        }
    }
}
