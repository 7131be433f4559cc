// How players treat each other.

globals
    constant integer bj_ALLIANCE_UNALLIED = 0
    constant integer bj_ALLIANCE_UNALLIED_VISION = 1
    constant integer bj_ALLIANCE_ALLIED = 2
    constant integer bj_ALLIANCE_ALLIED_VISION = 3
    constant integer bj_ALLIANCE_ALLIED_UNITS = 4
    constant integer bj_ALLIANCE_ALLIED_ADVUNITS = 5
    constant integer bj_ALLIANCE_NEUTRAL = 6
    constant integer bj_ALLIANCE_NEUTRAL_VISION = 7
endglobals

function SetPlayerAllianceBJ takes player who, alliancetype aspect, boolean on, player toward returns nothing
    if who != toward then
        call SetPlayerAlliance(who, toward, aspect, on)
    endif
endfunction

function SetPlayerAllianceStateAllyBJ takes player who, player toward, boolean on returns nothing
    call SetPlayerAlliance(who, toward, ALLIANCE_PASSIVE, on)
    call SetPlayerAlliance(who, toward, ALLIANCE_SHARED_SPELLS, on)
    call SetPlayerAlliance(who, toward, ALLIANCE_SHARED_XP, on)
    call SetPlayerAlliance(who, toward, ALLIANCE_HELP_REQUEST, on)
    call SetPlayerAlliance(who, toward, ALLIANCE_HELP_RESPONSE, on)
endfunction

function SetPlayerAllianceStateVisionBJ takes player who, player toward, boolean on returns nothing
    call SetPlayerAlliance(who, toward, ALLIANCE_SHARED_VISION, on)
endfunction

function SetPlayerAllianceStateControlBJ takes player who, player toward, boolean on returns nothing
    call SetPlayerAlliance(who, toward, ALLIANCE_SHARED_CONTROL, on)
endfunction

function SetPlayerAllianceStateFullControlBJ takes player who, player toward, boolean on returns nothing
    call SetPlayerAlliance(who, toward, ALLIANCE_SHARED_ADVANCED_CONTROL, on)
endfunction

function SetPlayerAllianceStateBJ takes player who, player toward, integer stance returns nothing
    local boolean allied = stance >= bj_ALLIANCE_ALLIED and stance <= bj_ALLIANCE_ALLIED_ADVUNITS
    local boolean blind = stance == bj_ALLIANCE_UNALLIED or stance == bj_ALLIANCE_ALLIED or stance == bj_ALLIANCE_NEUTRAL
    if who == toward or stance < bj_ALLIANCE_UNALLIED or stance > bj_ALLIANCE_NEUTRAL_VISION then
        return
    endif
    call SetPlayerAllianceStateAllyBJ(who, toward, allied)
    call SetPlayerAllianceStateVisionBJ(who, toward, not blind)
    call SetPlayerAllianceStateControlBJ(who, toward, allied and stance >= bj_ALLIANCE_ALLIED_UNITS)
    call SetPlayerAllianceStateFullControlBJ(who, toward, stance == bj_ALLIANCE_ALLIED_ADVUNITS)
    if stance >= bj_ALLIANCE_NEUTRAL then
        call SetPlayerAlliance(who, toward, ALLIANCE_PASSIVE, true)
    endif
endfunction

// Here the force of all players stands for every slot, the empty and the neutral too.
function cutscene_includes takes force members, integer slot returns boolean
    return members == bj_FORCE_ALL_PLAYERS or IsPlayerInForce(Player(slot), members)
endfunction

function SetForceAllianceStateBJ takes force members, force toward, integer stance returns nothing
    local integer i = 0
    local integer j
    loop
        exitwhen i >= bj_MAX_PLAYER_SLOTS
        if cutscene_includes(members, i) then
            set j = 0
            loop
                exitwhen j >= bj_MAX_PLAYER_SLOTS
                if cutscene_includes(toward, j) then
                    call SetPlayerAllianceStateBJ(Player(i), Player(j), stance)
                endif
                set j = j + 1
            endloop
        endif
        set i = i + 1
    endloop
endfunction

function PlayersAreCoAllied takes player one, player other returns boolean
    return one == other or (GetPlayerAlliance(one, other, ALLIANCE_PASSIVE) and GetPlayerAlliance(other, one, ALLIANCE_PASSIVE))
endfunction

function cutscene_isTeammate takes player who, player other returns boolean
    return who != other and PlayersAreCoAllied(who, other)
endfunction

function cutscene_shareEverything takes player who, player toward returns nothing
    call SetPlayerAllianceStateVisionBJ(who, toward, true)
    call SetPlayerAllianceStateControlBJ(who, toward, true)
    call SetPlayerAllianceStateFullControlBJ(who, toward, true)
endfunction

function ShareEverythingWithTeam takes player who returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if cutscene_isTeammate(who, Player(slot)) then
            call cutscene_shareEverything(who, Player(slot))
            call SetPlayerAllianceStateControlBJ(Player(slot), who, true)
        endif
        set slot = slot + 1
    endloop
endfunction

function ShareEverythingWithTeamAI takes player who returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if cutscene_isTeammate(who, Player(slot)) and GetPlayerController(Player(slot)) == MAP_CONTROL_COMPUTER then
            call cutscene_shareEverything(who, Player(slot))
        endif
        set slot = slot + 1
    endloop
endfunction

// The neutral victim attacks nobody, and any player may attack it.
function ConfigureNeutralVictim takes nothing returns nothing
    local player victim = Player(bj_PLAYER_NEUTRAL_VICTIM)
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        call SetPlayerAlliance(Player(slot), victim, ALLIANCE_PASSIVE, false)
        call SetPlayerAlliance(victim, Player(slot), ALLIANCE_PASSIVE, true)
        set slot = slot + 1
    endloop
    call SetPlayerAlliance(victim, Player(PLAYER_NEUTRAL_AGGRESSIVE), ALLIANCE_PASSIVE, true)
endfunction

function MakeUnitsPassiveForPlayerEnum takes nothing returns nothing
    call SetUnitOwner(GetEnumUnit(), Player(bj_PLAYER_NEUTRAL_VICTIM), false)
endfunction

function MakeUnitsPassiveForPlayer takes player who returns nothing
    call cutscene_forUnitsOf(who, function MakeUnitsPassiveForPlayerEnum)
endfunction

function MakeUnitsPassiveForTeam takes player who returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if PlayersAreCoAllied(who, Player(slot)) then
            call MakeUnitsPassiveForPlayer(Player(slot))
        endif
        set slot = slot + 1
    endloop
endfunction
