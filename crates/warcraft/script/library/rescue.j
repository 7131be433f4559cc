// Units that join whoever reaches them.

globals
    constant real bj_RESCUE_PING_TIME = 2.00

    sound bj_rescueSound = null
    trigger bj_rescueUnitBehavior = null
    boolean bj_rescueChangeColorUnit = true
    boolean bj_rescueChangeColorBldg = true
    unit bj_makeUnitRescuableUnit = null
    boolean bj_makeUnitRescuableFlag = true
endglobals

function RescueUnitBJ takes unit u, player saviour, boolean repaint returns nothing
    if IsUnitAliveBJ(u) and GetOwningPlayer(u) != saviour then
        call SetUnitOwner(u, saviour, repaint)
        call StartSound(bj_rescueSound)
        call UnitAddIndicator(u, 0, 255, 0, 255)
        call PingMinimapForPlayer(saviour, GetUnitX(u), GetUnitY(u), bj_RESCUE_PING_TIME)
    endif
endfunction

function TriggerActionUnitRescuedBJ takes nothing returns nothing
    local boolean repaint = bj_rescueChangeColorUnit
    if IsUnitType(GetTriggerUnit(), UNIT_TYPE_STRUCTURE) then
        set repaint = bj_rescueChangeColorBldg
    endif
    call RescueUnitBJ(GetTriggerUnit(), GetOwningPlayer(GetRescuer()), repaint)
endfunction

function TryInitRescuableTriggersBJ takes nothing returns nothing
    if bj_rescueUnitBehavior == null then
        set bj_rescueUnitBehavior = cutscene_triggerFor(function TriggerActionUnitRescuedBJ)
        call TriggerRegisterAnyUnitEventBJ(bj_rescueUnitBehavior, EVENT_PLAYER_UNIT_RESCUED)
    endif
endfunction

function SetRescueUnitColorChangeBJ takes boolean repaint returns nothing
    set bj_rescueChangeColorUnit = repaint
endfunction

function SetRescueBuildingColorChangeBJ takes boolean repaint returns nothing
    set bj_rescueChangeColorBldg = repaint
endfunction

function MakeUnitRescuableToForceBJEnum takes nothing returns nothing
    call TryInitRescuableTriggersBJ()
    call SetUnitRescuable(bj_makeUnitRescuableUnit, GetEnumPlayer(), bj_makeUnitRescuableFlag)
endfunction

function MakeUnitRescuableToForceBJ takes unit u, boolean on, force saviours returns nothing
    set bj_makeUnitRescuableFlag = on
    set bj_makeUnitRescuableUnit = u
    call ForForce(saviours, function MakeUnitRescuableToForceBJEnum)
endfunction

function InitRescuableBehaviorBJ takes nothing returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if GetPlayerController(Player(slot)) == MAP_CONTROL_RESCUABLE then
            call TryInitRescuableTriggersBJ()
        endif
        set slot = slot + 1
    endloop
endfunction
