// A player's resources, colour, handicaps and research.

globals
    constant real bj_HANDICAP_EASY = 60.00
    constant real bj_HANDICAP_NORMAL = 90.00
    constant real bj_HANDICAPDAMAGE_EASY = 50.00
    constant real bj_HANDICAPDAMAGE_NORMAL = 90.00
    constant real bj_HANDICAPREVIVE_NOTHARD = 50.00

    boolean bj_isSinglePlayer = false
    playercolor bj_setPlayerTargetColor = null
endglobals

// The editor numbers players from 1.
function ConvertedPlayer takes integer number returns player
    return Player(number - 1)
endfunction

function GetConvertedPlayerId takes player who returns integer
    return 1 + GetPlayerId(who)
endfunction

function IsPlayerSlotState takes player who, playerslotstate state returns boolean
    return state == GetPlayerSlotState(who)
endfunction

function cutscene_isPlaying takes player who returns boolean
    return IsPlayerSlotState(who, PLAYER_SLOT_STATE_PLAYING)
endfunction

function cutscene_isHuman takes player who returns boolean
    return GetPlayerController(who) == MAP_CONTROL_USER
endfunction

function GetPlayerStartLocationX takes player who returns real
    return GetStartLocationX(GetPlayerStartLocation(who))
endfunction

function GetPlayerStartLocationY takes player who returns real
    return GetStartLocationY(GetPlayerStartLocation(who))
endfunction

function GetPlayerStartLocationLoc takes player who returns location
    return Location(GetPlayerStartLocationX(who), GetPlayerStartLocationY(who))
endfunction

function AdjustPlayerStateSimpleBJ takes player who, playerstate state, integer change returns nothing
    call SetPlayerState(who, state, change + GetPlayerState(who, state))
endfunction

function AdjustPlayerStateBJ takes integer change, player who, playerstate state returns nothing
    // Granted resources count as gathered.
    if change > 0 and state == PLAYER_STATE_RESOURCE_GOLD then
        call AdjustPlayerStateSimpleBJ(who, PLAYER_STATE_GOLD_GATHERED, change)
    elseif change > 0 and state == PLAYER_STATE_RESOURCE_LUMBER then
        call AdjustPlayerStateSimpleBJ(who, PLAYER_STATE_LUMBER_GATHERED, change)
    endif
    call AdjustPlayerStateSimpleBJ(who, state, change)
endfunction

function SetPlayerStateBJ takes player who, playerstate state, integer amount returns nothing
    call AdjustPlayerStateBJ(amount - GetPlayerState(who, state), who, state)
endfunction

function SetPlayerFlagBJ takes playerstate state, boolean on, player who returns nothing
    call SetPlayerState(who, state, IntegerTertiaryOp(on, 1, 0))
endfunction

function IsPlayerFlagSetBJ takes playerstate state, player who returns boolean
    return GetPlayerState(who, state) == 1
endfunction

function SetPlayerTaxRateBJ takes integer rate, playerstate state, player sourcePlayer, player otherPlayer returns nothing
    call SetPlayerTaxRate(sourcePlayer, otherPlayer, state, rate)
endfunction

function GetPlayerTaxRateBJ takes playerstate state, player sourcePlayer, player otherPlayer returns integer
    return GetPlayerTaxRate(sourcePlayer, otherPlayer, state)
endfunction

function SetPlayerOnScoreScreenBJ takes boolean flag, player who returns nothing
    call SetPlayerOnScoreScreen(who, flag)
endfunction

function SetPlayerAbilityAvailableBJ takes boolean avail, integer abilid, player who returns nothing
    call SetPlayerAbilityAvailable(who, abilid, avail)
endfunction

function SetPlayerTechResearchedSwap takes integer techid, integer setToLevel, player who returns nothing
    call SetPlayerTechResearched(who, techid, setToLevel)
endfunction

function SetPlayerTechMaxAllowedSwap takes integer techid, integer maximum, player who returns nothing
    call SetPlayerTechMaxAllowed(who, techid, maximum)
endfunction

function GetPlayerTechMaxAllowedSwap takes integer techid, player who returns integer
    return GetPlayerTechMaxAllowed(who, techid)
endfunction

function GetPlayerTechCountSimple takes integer tech, player who returns integer
    return GetPlayerTechCount(who, tech, true)
endfunction

function SetPlayerMaxHeroesAllowed takes integer most, player who returns nothing
    call SetPlayerTechMaxAllowed(who, 'HERO', most)
endfunction

// A limit of -1 is no limit.
function SetPlayerUnitAvailableBJ takes integer kind, boolean on, player who returns nothing
    call SetPlayerTechMaxAllowed(who, kind, IntegerTertiaryOp(on, -1, 0))
endfunction

function ReducePlayerTechMaxAllowed takes player who, integer tech, integer most returns nothing
    local integer old = GetPlayerTechMaxAllowed(who, tech)
    if old < 0 or most < old then
        call SetPlayerTechMaxAllowed(who, tech, most)
    endif
endfunction

function SetPlayerHandicapBJ takes player who, real percent returns nothing
    call SetPlayerHandicap(who, percent * 0.01)
endfunction

function GetPlayerHandicapBJ takes player who returns real
    return 100.0 * GetPlayerHandicap(who)
endfunction

function SetPlayerHandicapXPBJ takes player who, real percent returns nothing
    call SetPlayerHandicapXP(who, percent * 0.01)
endfunction

function GetPlayerHandicapXPBJ takes player who returns real
    return 100.0 * GetPlayerHandicapXP(who)
endfunction

function SetPlayerHandicapDamageBJ takes player who, real percent returns nothing
    call SetPlayerHandicapDamage(who, percent * 0.01)
endfunction

function GetPlayerHandicapDamageBJ takes player who returns real
    return 100.0 * GetPlayerHandicapDamage(who)
endfunction

function SetPlayerHandicapReviveTimeBJ takes player who, real percent returns nothing
    call SetPlayerHandicapReviveTime(who, percent * 0.01)
endfunction

function GetPlayerHandicapReviveTimeBJ takes player who returns real
    return 100.0 * GetPlayerHandicapReviveTime(who)
endfunction

function SetPlayerColorBJEnum takes nothing returns nothing
    call SetUnitColor(GetEnumUnit(), bj_setPlayerTargetColor)
endfunction

function SetPlayerColorBJ takes player who, playercolor paint, boolean repaintUnits returns nothing
    call SetPlayerColor(who, paint)
    if repaintUnits then
        set bj_setPlayerTargetColor = paint
        call cutscene_forUnitsOf(who, function SetPlayerColorBJEnum)
    endif
endfunction
