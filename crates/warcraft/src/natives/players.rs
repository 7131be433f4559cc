use crate::binding::natives;
use crate::handle as h;
use crate::world::World;
use crate::world::events::{Response, Topic, id};
use crate::world::players::{LEFT, NOBODY, PASSIVE};
use glam::Vec2;
use warcraft_files::Id;

natives! {
    Player GetLocalPlayer GetPlayerId GetBJMaxPlayers GetBJMaxPlayerSlots GetPlayerNeutralAggressive
    GetBJPlayerNeutralVictim GetBJPlayerNeutralExtra GetPlayerNeutralPassive SetPlayerController
    GetPlayerController GetPlayerSlotState SetPlayerName GetPlayerName SetPlayerColor GetPlayerColor
    SetPlayerTeam GetPlayerTeam SetPlayerRacePreference GetPlayerRace DefineStartLocation
    SetPlayerStartLocation ForcePlayerStartLocation GetPlayerStartLocation GetStartLocationX GetStartLocationY
    GetStartLocationLoc SetPlayerAlliance GetPlayerAlliance IsPlayerAlly IsPlayerEnemy SetPlayerState
    GetPlayerState RemovePlayer IsPlayerObserver DefineStartLocationLoc SetTeams GetTeams SetPlayers
    GetPlayers GetGameTypeSelected
}

fn Player(_: &mut World, number: i32) -> h::Player {
    h::Player::numbered(number as usize)
}

fn GetLocalPlayer(world: &mut World) -> h::Player {
    world.local.into()
}

fn GetPlayerId(_: &mut World, player: h::Player) -> i32 {
    player.number().unwrap_or(0) as i32
}

fn GetBJMaxPlayers(world: &mut World) -> i32 {
    world.players.count as i32
}

fn GetBJMaxPlayerSlots(world: &mut World) -> i32 {
    GetBJMaxPlayers(world) + 4
}

fn GetPlayerNeutralAggressive(world: &mut World) -> i32 {
    GetBJMaxPlayers(world)
}

fn GetBJPlayerNeutralVictim(world: &mut World) -> i32 {
    GetBJMaxPlayers(world) + 1
}

fn GetBJPlayerNeutralExtra(world: &mut World) -> i32 {
    GetBJMaxPlayers(world) + 2
}

fn GetPlayerNeutralPassive(world: &mut World) -> i32 {
    GetBJMaxPlayers(world) + 3
}

fn SetPlayerController(world: &mut World, player: h::Player, controller: h::MapControl) {
    world.players.edit(player, |player| player.controller = controller);
}

fn GetPlayerController(world: &mut World, player: h::Player) -> h::MapControl {
    world.players.get(player).map_or(NOBODY, |player| player.controller)
}

fn GetPlayerSlotState(world: &mut World, player: h::Player) -> h::PlayerSlotState {
    world.players.read(player, |player| player.slot_state)
}

fn SetPlayerName(world: &mut World, player: h::Player, name: String) {
    world.players.edit(player, |player| player.name = world.level.map.strings.resolve(&name).to_owned());
}

fn GetPlayerName(world: &mut World, player: h::Player) -> Option<String> {
    world.players.get(player).map(|player| player.name.clone())
}

fn SetPlayerColor(world: &mut World, player: h::Player, color: h::PlayerColor) {
    world.players.edit(player, |player| player.color = color);
}

fn GetPlayerColor(world: &mut World, player: h::Player) -> h::PlayerColor {
    world.players.read(player, |player| player.color)
}

fn SetPlayerTeam(world: &mut World, player: h::Player, team: i32) {
    world.players.edit(player, |player| player.team = team);
}

fn GetPlayerTeam(world: &mut World, player: h::Player) -> i32 {
    world.players.read(player, |player| player.team)
}

/// A preference is a bit: human, orc, night elf, undead. The races have the last two the other way round.
fn SetPlayerRacePreference(world: &mut World, player: h::Player, preference: h::RacePreference) {
    let race = [1, 2, 4, 3].get(preference.0.trailing_zeros() as usize).copied().unwrap_or(1);
    world.players.edit(player, |player| player.race = h::Race(race));
}

fn GetPlayerRace(world: &mut World, player: h::Player) -> h::Race {
    world.players.read(player, |player| player.race)
}

fn DefineStartLocation(world: &mut World, index: i32, x: f32, y: f32) {
    if (0..h::PLAYER_SLOTS as i32).contains(&index) {
        world.players.start_locations.insert(index, Vec2::new(x, y));
    }
}

fn SetPlayerStartLocation(world: &mut World, player: h::Player, index: i32) {
    world.players.edit(player, |player| player.start_location = index);
}

fn ForcePlayerStartLocation(world: &mut World, player: h::Player, index: i32) {
    SetPlayerStartLocation(world, player, index);
}

fn GetPlayerStartLocation(world: &mut World, player: h::Player) -> i32 {
    world.players.read(player, |player| player.start_location)
}

fn GetStartLocationX(world: &mut World, index: i32) -> f32 {
    world.players.start_location(index).x
}

fn GetStartLocationY(world: &mut World, index: i32) -> f32 {
    world.players.start_location(index).y
}

fn GetStartLocationLoc(world: &mut World, index: i32) -> h::Location {
    world.new_location(world.players.start_location(index))
}

fn SetPlayerAlliance(world: &mut World, from: h::Player, to: h::Player, by: h::AllianceType, on: bool) {
    if GetPlayerAlliance(world, from, to, by) == on {
        return;
    }
    world.players.edit(from, |player| {
        if let Some(given) = player.alliances.get_mut(by.0 as usize).filter(|_| from != to) {
            *given = if on { *given | to.bit() } else { *given & !to.bit() };
        }
    });
    world.stir_all();
    let response = Response { subject: Id(by.0), ..Response::of_player(id::ALLIANCE_CHANGED, from) };
    world.publish(Topic(id::ALLIANCE_CHANGED, from.0), &response);
}

fn GetPlayerAlliance(world: &mut World, from: h::Player, to: h::Player, by: h::AllianceType) -> bool {
    world.players.allied(from, to, by)
}

pub fn IsPlayerAlly(world: &mut World, from: h::Player, to: h::Player) -> bool {
    world.players.allied(from, to, PASSIVE)
}

pub fn IsPlayerEnemy(world: &mut World, from: h::Player, to: h::Player) -> bool {
    world.players.is_enemy(from, to)
}

fn SetPlayerState(world: &mut World, handle: h::Player, state: h::PlayerState, value: i32) {
    world.set_player_state(handle, state, value);
}

fn GetPlayerState(world: &mut World, player: h::Player, state: h::PlayerState) -> i32 {
    world.players.read(player, |player| player.states.get(state.0 as usize).copied().unwrap_or(0))
}

fn RemovePlayer(world: &mut World, handle: h::Player, result: h::PlayerGameResult) {
    if world.players.get(handle).is_some_and(|player| player.result.is_none()) {
        world.players.edit(handle, |player| (player.result, player.slot_state) = (Some(result), LEFT));
        if let Some(&event) = [id::VICTORY, id::DEFEAT].get(result.0 as usize) {
            world.publish_player_event(event, handle);
        }
        if result.0 == 0 {
            world.publish(Topic::of_game(id::GAME_VICTORY), &Response::of_player(id::GAME_VICTORY, handle));
        }
    }
}

fn IsPlayerObserver(world: &mut World, player: h::Player) -> bool {
    const OBSERVER: h::PlayerState = h::PlayerState(11);
    GetPlayerState(world, player, OBSERVER) != 0
}

fn DefineStartLocationLoc(world: &mut World, index: i32, at: h::Location) {
    let Vec2 { x, y } = world.objects.location(at);
    DefineStartLocation(world, index, x, y);
}

fn SetTeams(world: &mut World, count: i32) {
    world.settings.lobby[0] = count;
}

fn GetTeams(world: &mut World) -> i32 {
    world.settings.lobby[0]
}

fn SetPlayers(world: &mut World, count: i32) {
    world.settings.lobby[1] = count;
}

fn GetPlayers(world: &mut World) -> i32 {
    world.settings.lobby[1]
}

/// A map always plays by its own settings here.
fn GetGameTypeSelected(_: &mut World) -> h::GameType {
    const USE_MAP_SETTINGS: h::GameType = h::GameType(4);
    USE_MAP_SETTINGS
}
