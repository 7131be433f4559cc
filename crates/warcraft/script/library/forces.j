// Sets of players.

globals
    constant integer bj_MAX_PLAYERS = GetBJMaxPlayers()
    constant integer bj_PLAYER_NEUTRAL_VICTIM = GetBJPlayerNeutralVictim()
    constant integer bj_PLAYER_NEUTRAL_EXTRA = GetBJPlayerNeutralExtra()
    constant integer bj_MAX_PLAYER_SLOTS = GetBJMaxPlayerSlots()

    force bj_FORCE_ALL_PLAYERS = null
    force array bj_FORCE_PLAYER
    integer bj_forceCountPlayers = 0
    integer bj_forceRandomConsidered = 0
    player bj_forceRandomCurrentPick = null
endglobals

function GetPlayersAll takes nothing returns force
    return bj_FORCE_ALL_PLAYERS
endfunction

function ForceAddPlayerSimple takes player who, force f returns nothing
    call ForceAddPlayer(f, who)
endfunction

function ForceRemovePlayerSimple takes player who, force f returns nothing
    call ForceRemovePlayer(f, who)
endfunction

function GetForceOfPlayer takes player who returns force
    local force result = CreateForce()
    call ForceAddPlayer(result, who)
    return result
endfunction

function GetPlayersByMapControl takes mapcontrol control returns force
    local force result = CreateForce()
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYER_SLOTS
        if GetPlayerController(Player(slot)) == control then
            call ForceAddPlayer(result, Player(slot))
        endif
        set slot = slot + 1
    endloop
    return result
endfunction

function GetPlayersAllies takes player who returns force
    local force result = CreateForce()
    call ForceEnumAllies(result, who, null)
    return result
endfunction

function GetPlayersEnemies takes player who returns force
    local force result = CreateForce()
    call ForceEnumEnemies(result, who, null)
    return result
endfunction

function GetPlayersMatching takes boolexpr test returns force
    local force result = CreateForce()
    call ForceEnumPlayers(result, test)
    return result
endfunction

function CountPlayersInForceEnum takes nothing returns nothing
    set bj_forceCountPlayers = bj_forceCountPlayers + 1
endfunction

function CountPlayersInForceBJ takes force members returns integer
    set bj_forceCountPlayers = 0
    call ForForce(members, function CountPlayersInForceEnum)
    return bj_forceCountPlayers
endfunction

function ForcePickRandomPlayerEnum takes nothing returns nothing
    set bj_forceRandomConsidered = bj_forceRandomConsidered + 1
    if cutscene_oneIn(bj_forceRandomConsidered) then
        set bj_forceRandomCurrentPick = GetEnumPlayer()
    endif
endfunction

function ForcePickRandomPlayer takes force members returns player
    set bj_forceRandomCurrentPick = null
    set bj_forceRandomConsidered = 0
    call ForForce(members, function ForcePickRandomPlayerEnum)
    return bj_forceRandomCurrentPick
endfunction
