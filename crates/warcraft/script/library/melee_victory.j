// How a melee game is won and lost. The editor gives a new map these rules, and they can end its cinematic.

globals
    boolean bj_meleeGameOver = false
    boolean array bj_meleeDefeated
    boolean array bj_meleeVictoried

    constant real cutscene_firstVerdictAfter = 2.0
endglobals

function cutscene_isContending takes integer slot returns boolean
    return not (bj_meleeDefeated[slot] or bj_meleeVictoried[slot])
endfunction

function cutscene_sharesVictory takes player who returns boolean
    return IsPlayerFlagSetBJ(PLAYER_STATE_ALLIED_VICTORY, who)
endfunction

// Allies who have not both agreed to share a victory are still opponents.
function MeleePlayerIsOpponent takes integer slot, integer otherSlot returns boolean
    local player who = Player(slot)
    local player other = Player(otherSlot)
    if slot == otherSlot or bj_meleeDefeated[otherSlot] or not cutscene_isPlaying(other) then
        return false
    endif
    return not (PlayersAreCoAllied(who, other) and cutscene_sharesVictory(who) and cutscene_sharesVictory(other))
endfunction

function MeleeGetAllyCount takes player who returns integer
    local integer total = 0
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if cutscene_isTeammate(who, Player(slot)) and not bj_meleeDefeated[slot] then
            set total = total + 1
        endif
        set slot = slot + 1
    endloop
    return total
endfunction

function MeleeDoDefeat takes player who returns nothing
    set bj_meleeDefeated[GetPlayerId(who)] = true
    call RemovePlayerPreserveUnitsBJ(who, PLAYER_GAME_RESULT_DEFEAT, false)
endfunction

function MeleeDoLeave takes player who returns nothing
    set bj_meleeDefeated[GetPlayerId(who)] = true
    call RemovePlayerPreserveUnitsBJ(who, PLAYER_GAME_RESULT_DEFEAT, true)
endfunction

function MeleeDoDefeatEnum takes nothing returns nothing
    call MakeUnitsPassiveForTeam(GetEnumPlayer())
    call MeleeDoDefeat(GetEnumPlayer())
endfunction

function MeleeDoDrawEnum takes nothing returns nothing
    call RemovePlayerPreserveUnitsBJ(GetEnumPlayer(), PLAYER_GAME_RESULT_TIE, false)
endfunction

function MeleeDoVictoryEnum takes nothing returns nothing
    if not bj_meleeVictoried[GetPlayerId(GetEnumPlayer())] then
        set bj_meleeVictoried[GetPlayerId(GetEnumPlayer())] = true
        call RemovePlayerPreserveUnitsBJ(GetEnumPlayer(), PLAYER_GAME_RESULT_VICTORY, false)
    endif
endfunction

function cutscene_hasOpponent takes integer slot returns boolean
    local integer other = 0
    loop
        exitwhen other >= bj_MAX_PLAYERS or MeleePlayerIsOpponent(slot, other)
        set other = other + 1
    endloop
    return other < bj_MAX_PLAYERS
endfunction

// Everyone who is left wins, once none of them has an opponent.
function MeleeCheckForVictors takes nothing returns force
    local force victors = CreateForce()
    local boolean anyLeft = false
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if not bj_meleeDefeated[slot] then
            if cutscene_hasOpponent(slot) then
                call ForceClear(victors)
                return victors
            endif
            call ForceAddPlayer(victors, Player(slot))
            set anyLeft = true
        endif
        set slot = slot + 1
    endloop
    set bj_meleeGameOver = anyLeft
    return victors
endfunction

// A team with no building left has lost.
function MeleeCheckForLosersAndVictors takes nothing returns nothing
    local force losers = CreateForce()
    local force victors
    local integer slot = 0
    if bj_meleeGameOver then
        return
    endif
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if cutscene_isContending(slot) and MeleeGetAllyStructureCount(Player(slot)) <= 0 then
            set bj_meleeDefeated[slot] = true
            call ForceAddPlayer(losers, Player(slot))
        endif
        set slot = slot + 1
    endloop
    set victors = MeleeCheckForVictors()
    call ForForce(losers, function MeleeDoDefeatEnum)
    call ForForce(victors, function MeleeDoVictoryEnum)
    call DestroyForce(losers)
    call DestroyForce(victors)
endfunction

function MeleeCheckLostUnit takes unit lost returns nothing
    if GetPlayerStructureCount(GetOwningPlayer(lost), true) <= 0 then
        call MeleeCheckForLosersAndVictors()
    endif
endfunction

function MeleeTriggerActionUnitDeath takes nothing returns nothing
    if IsUnitType(GetDyingUnit(), UNIT_TYPE_STRUCTURE) then
        call MeleeCheckLostUnit(GetDyingUnit())
    endif
endfunction

// What a player leaves behind goes to their allies or, with none, to nobody.
function cutscene_bequeath takes player who returns nothing
    if MeleeGetAllyCount(who) > 0 then
        call ShareEverythingWithTeam(who)
    else
        call MakeUnitsPassiveForTeam(who)
    endif
endfunction

function MeleeTriggerActionPlayerDefeated takes nothing returns nothing
    call cutscene_bequeath(GetTriggerPlayer())
    if not bj_meleeDefeated[GetPlayerId(GetTriggerPlayer())] then
        call MeleeDoDefeat(GetTriggerPlayer())
    endif
    call MeleeCheckForLosersAndVictors()
endfunction

function MeleeTriggerActionPlayerLeft takes nothing returns nothing
    call cutscene_bequeath(GetTriggerPlayer())
    call MeleeDoLeave(GetTriggerPlayer())
    call MeleeCheckForLosersAndVictors()
endfunction

function MeleeTriggerActionAllianceChange takes nothing returns nothing
    call MeleeCheckForLosersAndVictors()
endfunction

function cutscene_watchContender takes player who returns nothing
    local trigger alliances = cutscene_triggerFor(function MeleeTriggerActionAllianceChange)
    call TriggerRegisterPlayerAllianceChange(alliances, who, ALLIANCE_PASSIVE)
    call TriggerRegisterPlayerStateEvent(alliances, who, PLAYER_STATE_ALLIED_VICTORY, EQUAL, 1.0)
    call TriggerRegisterPlayerUnitEventSimple(cutscene_triggerFor(function MeleeTriggerActionUnitDeath), who, EVENT_PLAYER_UNIT_DEATH)
    call TriggerRegisterPlayerEventDefeat(cutscene_triggerFor(function MeleeTriggerActionPlayerDefeated), who)
    call TriggerRegisterPlayerEventLeave(cutscene_triggerFor(function MeleeTriggerActionPlayerLeft), who)
endfunction

function MeleeInitVictoryDefeat takes nothing returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        set bj_meleeVictoried[slot] = false
        set bj_meleeDefeated[slot] = not cutscene_isPlaying(Player(slot))
        if not bj_meleeDefeated[slot] then
            call cutscene_watchContender(Player(slot))
        endif
        set slot = slot + 1
    endloop
    call cutscene_after(cutscene_firstVerdictAfter, function MeleeTriggerActionAllianceChange)
endfunction
