// Running triggers, and registering their events.

globals
    constant integer bj_KEYEVENTTYPE_DEPRESS = 0
    constant integer bj_KEYEVENTTYPE_RELEASE = 1
    constant integer bj_KEYEVENTKEY_LEFT = 0
    constant integer bj_KEYEVENTKEY_RIGHT = 1
    constant integer bj_KEYEVENTKEY_DOWN = 2
    constant integer bj_KEYEVENTKEY_UP = 3
    constant integer bj_MOUSEEVENTTYPE_DOWN = 0
    constant integer bj_MOUSEEVENTTYPE_UP = 1
    constant integer bj_MOUSEEVENTTYPE_MOVE = 2
endglobals

function TriggerExecuteBJ takes trigger t, boolean checked returns boolean
    local boolean runs = (not checked) or TriggerEvaluate(t)
    if runs then
        call TriggerExecute(t)
    endif
    return runs
endfunction

function ConditionalTriggerExecute takes trigger t returns nothing
    call TriggerExecuteBJ(t, true)
endfunction

// Runs the trigger once the caller has yielded.
function PostTriggerExecuteBJ takes trigger t, boolean checked returns boolean
    local boolean runs = (not checked) or TriggerEvaluate(t)
    if runs then
        call TriggerRegisterTimerEvent(t, 0.0, false)
    endif
    return runs
endfunction

function cutscene_triggerFor takes code action returns trigger
    local trigger t = CreateTrigger()
    call TriggerAddAction(t, action)
    return t
endfunction

function TriggerRegisterTimerEventPeriodic takes trigger t, real period returns event
    return TriggerRegisterTimerEvent(t, period, true)
endfunction

function TriggerRegisterTimerEventSingle takes trigger t, real delay returns event
    return TriggerRegisterTimerEvent(t, delay, false)
endfunction

function TriggerRegisterTimerExpireEventBJ takes trigger t, timer clock returns event
    return TriggerRegisterTimerExpireEvent(t, clock)
endfunction

function TriggerRegisterDialogEventBJ takes trigger t, dialog box returns event
    return TriggerRegisterDialogEvent(t, box)
endfunction

function TriggerRegisterUpgradeCommandEventBJ takes trigger t, integer upgrade returns event
    return TriggerRegisterUpgradeCommandEvent(t, upgrade)
endfunction

function TriggerRegisterPlayerUnitEventSimple takes trigger t, player owner, playerunitevent what returns event
    return TriggerRegisterPlayerUnitEvent(t, owner, what, null)
endfunction

function TriggerRegisterAnyUnitEventBJ takes trigger t, playerunitevent what returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYER_SLOTS
        call TriggerRegisterPlayerUnitEventSimple(t, Player(slot), what)
        set slot = slot + 1
    endloop
endfunction

function TriggerRegisterPlayerSelectionEventBJ takes trigger t, player who, boolean picked returns event
    local playerunitevent what = EVENT_PLAYER_UNIT_DESELECTED
    if picked then
        set what = EVENT_PLAYER_UNIT_SELECTED
    endif
    return TriggerRegisterPlayerUnitEventSimple(t, who, what)
endfunction

function cutscene_registerKey takes trigger t, player who, integer motion, playerevent down, playerevent up returns event
    if motion == bj_KEYEVENTTYPE_DEPRESS then
        return TriggerRegisterPlayerEvent(t, who, down)
    elseif motion == bj_KEYEVENTTYPE_RELEASE then
        return TriggerRegisterPlayerEvent(t, who, up)
    endif
    return null
endfunction

function TriggerRegisterPlayerKeyEventBJ takes trigger t, player who, integer motion, integer arrow returns event
    if arrow == bj_KEYEVENTKEY_LEFT then
        return cutscene_registerKey(t, who, motion, EVENT_PLAYER_ARROW_LEFT_DOWN, EVENT_PLAYER_ARROW_LEFT_UP)
    elseif arrow == bj_KEYEVENTKEY_RIGHT then
        return cutscene_registerKey(t, who, motion, EVENT_PLAYER_ARROW_RIGHT_DOWN, EVENT_PLAYER_ARROW_RIGHT_UP)
    elseif arrow == bj_KEYEVENTKEY_DOWN then
        return cutscene_registerKey(t, who, motion, EVENT_PLAYER_ARROW_DOWN_DOWN, EVENT_PLAYER_ARROW_DOWN_UP)
    elseif arrow == bj_KEYEVENTKEY_UP then
        return cutscene_registerKey(t, who, motion, EVENT_PLAYER_ARROW_UP_DOWN, EVENT_PLAYER_ARROW_UP_UP)
    endif
    return null
endfunction

function TriggerRegisterPlayerMouseEventBJ takes trigger t, player who, integer motion returns event
    if motion == bj_MOUSEEVENTTYPE_MOVE then
        return TriggerRegisterPlayerEvent(t, who, EVENT_PLAYER_MOUSE_MOVE)
    elseif motion == bj_MOUSEEVENTTYPE_DOWN then
        return TriggerRegisterPlayerEvent(t, who, EVENT_PLAYER_MOUSE_DOWN)
    elseif motion == bj_MOUSEEVENTTYPE_UP then
        return TriggerRegisterPlayerEvent(t, who, EVENT_PLAYER_MOUSE_UP)
    endif
    return null
endfunction

function TriggerRegisterPlayerEventVictory takes trigger t, player who returns event
    return TriggerRegisterPlayerEvent(t, who, EVENT_PLAYER_VICTORY)
endfunction

function TriggerRegisterPlayerEventDefeat takes trigger t, player who returns event
    return TriggerRegisterPlayerEvent(t, who, EVENT_PLAYER_DEFEAT)
endfunction

function TriggerRegisterPlayerEventLeave takes trigger t, player who returns event
    return TriggerRegisterPlayerEvent(t, who, EVENT_PLAYER_LEAVE)
endfunction

function TriggerRegisterPlayerEventAllianceChanged takes trigger t, player who returns event
    return TriggerRegisterPlayerEvent(t, who, EVENT_PLAYER_ALLIANCE_CHANGED)
endfunction

function TriggerRegisterPlayerEventEndCinematic takes trigger t, player who returns event
    return TriggerRegisterPlayerEvent(t, who, EVENT_PLAYER_END_CINEMATIC)
endfunction

function TriggerRegisterGameStateEventTimeOfDay takes trigger t, limitop test, real hour returns event
    return TriggerRegisterGameStateEvent(t, GAME_STATE_TIME_OF_DAY, test, hour)
endfunction

function TriggerRegisterEnterRegionSimple takes trigger t, region cells returns event
    return TriggerRegisterEnterRegion(t, cells, null)
endfunction

function TriggerRegisterLeaveRegionSimple takes trigger t, region cells returns event
    return TriggerRegisterLeaveRegion(t, cells, null)
endfunction

function cutscene_regionOf takes rect area returns region
    local region cells = CreateRegion()
    call RegionAddRect(cells, area)
    return cells
endfunction

function TriggerRegisterEnterRectSimple takes trigger t, rect area returns event
    return TriggerRegisterEnterRegionSimple(t, cutscene_regionOf(area))
endfunction

function TriggerRegisterLeaveRectSimple takes trigger t, rect area returns event
    return TriggerRegisterLeaveRegionSimple(t, cutscene_regionOf(area))
endfunction

function TriggerRegisterDistanceBetweenUnits takes trigger t, unit u, boolexpr test, real reach returns event
    return TriggerRegisterUnitInRange(t, u, reach, test)
endfunction

function TriggerRegisterUnitInRangeSimple takes trigger t, real reach, unit u returns event
    return TriggerRegisterUnitInRange(t, u, reach, null)
endfunction

function TriggerRegisterUnitLifeEvent takes trigger t, unit u, limitop test, real level returns event
    return TriggerRegisterUnitStateEvent(t, u, UNIT_STATE_LIFE, test, level)
endfunction

function TriggerRegisterUnitManaEvent takes trigger t, unit u, limitop test, real level returns event
    return TriggerRegisterUnitStateEvent(t, u, UNIT_STATE_MANA, test, level)
endfunction

function TriggerRegisterShowSkillEventBJ takes trigger t returns event
    return TriggerRegisterGameEvent(t, EVENT_GAME_SHOW_SKILL)
endfunction

function TriggerRegisterBuildSubmenuEventBJ takes trigger t returns event
    return TriggerRegisterGameEvent(t, EVENT_GAME_BUILD_SUBMENU)
endfunction

function TriggerRegisterGameLoadedEventBJ takes trigger t returns event
    return TriggerRegisterGameEvent(t, EVENT_GAME_LOADED)
endfunction

function TriggerRegisterGameSavedEventBJ takes trigger t returns event
    return TriggerRegisterGameEvent(t, EVENT_GAME_SAVE)
endfunction

function TriggerRegisterCommonCommandEventBJ takes trigger t, string command returns event
    return TriggerRegisterCommandEvent(t, 0, command)
endfunction
