// Creating, placing and changing units.

globals
    constant real bj_UNIT_FACING = 270.0
    constant integer bj_UNIT_STATE_METHOD_ABSOLUTE = 0
    constant integer bj_UNIT_STATE_METHOD_RELATIVE = 1
    constant integer bj_UNIT_STATE_METHOD_DEFAULTS = 2
    constant integer bj_UNIT_STATE_METHOD_MAXIMUM = 3

    boolean bj_pauseAllUnitsFlag = true
    unit bj_lastCreatedUnit = null
    unit bj_lastHauntedGoldMine = null
    unit bj_lastReplacedUnit = null

    constant integer cutscene_goldMine = 'ngol'
    constant integer cutscene_hauntedMine = 'ugol'
endglobals

function GetLastCreatedUnit takes nothing returns unit
    return bj_lastCreatedUnit
endfunction

function GetLastReplacedUnitBJ takes nothing returns unit
    return bj_lastReplacedUnit
endfunction

function GetLastHauntedGoldMine takes nothing returns unit
    return bj_lastHauntedGoldMine
endfunction

// A haunted mine needs its own native, which puts a gold mine under it.
function cutscene_createUnit takes player owner, integer kind, real x, real y, real heading returns unit
    if kind == cutscene_hauntedMine then
        return CreateBlightedGoldmine(owner, x, y, heading)
    endif
    return CreateUnit(owner, kind, x, y, heading)
endfunction

function CreateUnitAtLocSaveLast takes player owner, integer kind, location spot, real heading returns unit
    set bj_lastCreatedUnit = cutscene_createUnit(owner, kind, GetLocationX(spot), GetLocationY(spot), heading)
    return bj_lastCreatedUnit
endfunction

function CreateNUnitsAtLoc takes integer wanted, integer kind, player owner, location spot, real heading returns group
    local integer made = 0
    call GroupClear(bj_lastCreatedGroup)
    loop
        exitwhen made >= wanted
        call GroupAddUnit(bj_lastCreatedGroup, CreateUnitAtLocSaveLast(owner, kind, spot, heading))
        set made = made + 1
    endloop
    return bj_lastCreatedGroup
endfunction

function CreateNUnitsAtLocFacingLocBJ takes integer wanted, integer kind, player owner, location spot, location toward returns group
    return CreateNUnitsAtLoc(wanted, kind, owner, spot, AngleBetweenPoints(spot, toward))
endfunction

function GetUnitStateSwap takes unitstate state, unit u returns real
    return GetUnitState(u, state)
endfunction

function GetUnitStatePercent takes unit u, unitstate part, unitstate whole returns real
    local real most = GetUnitState(u, whole)
    if most > 0.0 then
        return 100.0 * GetUnitState(u, part) / most
    endif
    return 0.0
endfunction

function GetUnitLifePercent takes unit u returns real
    return GetUnitStatePercent(u, UNIT_STATE_LIFE, UNIT_STATE_MAX_LIFE)
endfunction

function GetUnitManaPercent takes unit u returns real
    return GetUnitStatePercent(u, UNIT_STATE_MANA, UNIT_STATE_MAX_MANA)
endfunction

function SetUnitLifeBJ takes unit u, real points returns nothing
    call SetUnitState(u, UNIT_STATE_LIFE, RMaxBJ(points, 0.0))
endfunction

function SetUnitManaBJ takes unit u, real points returns nothing
    call SetUnitState(u, UNIT_STATE_MANA, RMaxBJ(points, 0.0))
endfunction

function SetUnitLifePercentBJ takes unit u, real share returns nothing
    call SetUnitLifeBJ(u, GetUnitState(u, UNIT_STATE_MAX_LIFE) * share / 100.0)
endfunction

function SetUnitManaPercentBJ takes unit u, real share returns nothing
    call SetUnitManaBJ(u, GetUnitState(u, UNIT_STATE_MAX_MANA) * share / 100.0)
endfunction

function ShowUnitHide takes unit u returns nothing
    call ShowUnit(u, false)
endfunction

// A dead hero stays hidden.
function ShowUnitShow takes unit u returns nothing
    if IsUnitAliveBJ(u) or not IsUnitType(u, UNIT_TYPE_HERO) then
        call ShowUnit(u, true)
    endif
endfunction

function ExplodeUnitBJ takes unit u returns nothing
    call SetUnitExploded(u, true)
    call KillUnit(u)
endfunction

function IsUnitHiddenBJ takes unit u returns boolean
    return IsUnitHidden(u)
endfunction

function PauseUnitBJ takes boolean flag, unit u returns nothing
    call PauseUnit(u, flag)
endfunction

function IsUnitPausedBJ takes unit u returns boolean
    return IsUnitPaused(u)
endfunction

function SetUnitExplodedBJ takes unit u, boolean exploded returns nothing
    call SetUnitExploded(u, exploded)
endfunction

function IsUnitInTransportBJ takes unit u, unit transport returns boolean
    return IsUnitInTransport(u, transport)
endfunction

function IsUnitLoadedBJ takes unit u returns boolean
    return IsUnitLoaded(u)
endfunction

function IsUnitIllusionBJ takes unit u returns boolean
    return IsUnitIllusion(u)
endfunction

function UnitShareVisionBJ takes boolean share, unit u, player who returns nothing
    call UnitShareVision(u, who, share)
endfunction

function SetUnitUseFoodBJ takes boolean useFood, unit u returns nothing
    call SetUnitUseFood(u, useFood)
endfunction

function UnitSetUsesAltIconBJ takes boolean flag, unit u returns nothing
    call UnitSetUsesAltIcon(u, flag)
endfunction

function SetUnitFlyHeightBJ takes unit u, real newHeight, real rate returns nothing
    call SetUnitFlyHeight(u, newHeight, rate)
endfunction

function SetUnitTurnSpeedBJ takes unit u, real newTurnSpeed returns nothing
    call SetUnitTurnSpeed(u, newTurnSpeed)
endfunction

function SetUnitAcquireRangeBJ takes unit u, real newAcquireRange returns nothing
    call SetUnitAcquireRange(u, newAcquireRange)
endfunction

function AddResourceAmountBJ takes integer amount, unit u returns nothing
    call AddResourceAmount(u, amount)
endfunction

function GetKillingUnitBJ takes nothing returns unit
    return GetKillingUnit()
endfunction

function GetAttackedUnitBJ takes nothing returns unit
    return GetTriggerUnit()
endfunction

function GetTransportUnitBJ takes nothing returns unit
    return GetTransportUnit()
endfunction

function GetLoadedUnitBJ takes nothing returns unit
    return GetLoadedUnit()
endfunction

function PauseAllUnitsBJEnum takes nothing returns nothing
    call PauseUnit(GetEnumUnit(), bj_pauseAllUnitsFlag)
endfunction

function PauseAllUnitsBJ takes boolean halt returns nothing
    local integer slot = 0
    set bj_pauseAllUnitsFlag = halt
    loop
        exitwhen slot >= bj_MAX_PLAYER_SLOTS
        if GetPlayerController(Player(slot)) == MAP_CONTROL_COMPUTER then
            call PauseCompAI(Player(slot), halt)
        endif
        call cutscene_forUnitsOf(Player(slot), function PauseAllUnitsBJEnum)
        set slot = slot + 1
    endloop
endfunction

function SetUnitPropWindowBJ takes unit u, real angle returns nothing
    if angle <= 0.0 then
        set angle = 1.0
    elseif angle >= 360.0 then
        set angle = 359.0
    endif
    call SetUnitPropWindow(u, bj_DEGTORAD * angle)
endfunction

function GetUnitPropWindowBJ takes unit u returns real
    return bj_RADTODEG * GetUnitPropWindow(u)
endfunction

// This native already answers in degrees.
function GetUnitDefaultPropWindowBJ takes unit u returns real
    return GetUnitDefaultPropWindow(u)
endfunction

function SetUnitPositionLocFacingBJ takes unit u, location spot, real heading returns nothing
    call SetUnitPositionLoc(u, spot)
    call SetUnitFacing(u, heading)
endfunction

function SetUnitPositionLocFacingLocBJ takes unit u, location spot, location toward returns nothing
    call SetUnitPositionLocFacingBJ(u, spot, AngleBetweenPoints(spot, toward))
endfunction

function cutscene_turnToward takes unit u, real x, real y, real seconds returns nothing
    call SetUnitFacingTimed(u, Atan2BJ(y - GetUnitY(u), x - GetUnitX(u)), seconds)
endfunction

function SetUnitFacingToFaceLocTimed takes unit u, location toward, real seconds returns nothing
    call cutscene_turnToward(u, GetLocationX(toward), GetLocationY(toward), seconds)
endfunction

function SetUnitFacingToFaceUnitTimed takes unit u, unit toward, real seconds returns nothing
    call cutscene_turnToward(u, GetUnitX(toward), GetUnitY(toward), seconds)
endfunction

function UnitSetCanSleepBJ takes unit u, boolean add returns nothing
    call UnitAddSleep(u, add)
endfunction

function UnitCanSleepBJ takes unit u returns boolean
    return UnitCanSleep(u)
endfunction

function UnitWakeUpBJ takes unit u returns nothing
    call UnitWakeUp(u)
endfunction

function UnitIsSleepingBJ takes unit u returns boolean
    return UnitIsSleeping(u)
endfunction

function WakePlayerUnitsEnum takes nothing returns nothing
    call UnitWakeUp(GetEnumUnit())
endfunction

function WakePlayerUnits takes player owner returns nothing
    call cutscene_forUnitsOf(owner, function WakePlayerUnitsEnum)
endfunction

function EnableCreepSleepBJ takes boolean on returns nothing
    local player creeps = Player(PLAYER_NEUTRAL_AGGRESSIVE)
    call SetPlayerFlagBJ(PLAYER_STATE_NO_CREEP_SLEEP, not on, creeps)
    if not on then
        call WakePlayerUnits(creeps)
    endif
endfunction

function UnitGenerateAlarms takes unit u, boolean on returns boolean
    return UnitIgnoreAlarm(u, not on)
endfunction

function DoesUnitGenerateAlarms takes unit u returns boolean
    return not UnitIgnoreAlarmToggled(u)
endfunction

function LockGuardPosition takes unit u returns nothing
    call SetUnitCreepGuard(u, true)
endfunction

function WaygateActivateBJ takes boolean activate, unit u returns nothing
    call WaygateActivate(u, activate)
endfunction

function WaygateIsActiveBJ takes unit u returns boolean
    return WaygateIsActive(u)
endfunction

function WaygateSetDestinationLocBJ takes unit gate, location spot returns nothing
    call WaygateSetDestination(gate, GetLocationX(spot), GetLocationY(spot))
endfunction

function WaygateGetDestinationLocBJ takes unit gate returns location
    return Location(WaygateGetDestinationX(gate), WaygateGetDestinationY(gate))
endfunction

function cutscene_carryState takes unit old, unit fresh, integer method, unitstate part, unitstate whole returns nothing
    if method == bj_UNIT_STATE_METHOD_MAXIMUM then
        call SetUnitState(fresh, part, GetUnitState(fresh, whole))
    elseif method == bj_UNIT_STATE_METHOD_ABSOLUTE then
        call SetUnitState(fresh, part, GetUnitState(old, part))
    elseif method == bj_UNIT_STATE_METHOD_RELATIVE and GetUnitState(old, whole) > 0.0 then
        call SetUnitState(fresh, part, GetUnitState(fresh, whole) * GetUnitState(old, part) / GetUnitState(old, whole))
    endif
endfunction

function cutscene_carryHero takes unit old, unit fresh returns nothing
    local item held
    local integer slot = 0
    call SetHeroXP(fresh, GetHeroXP(old), false)
    loop
        exitwhen slot >= bj_MAX_INVENTORY
        set held = UnitRemoveItemFromSlot(old, slot)
        if held != null then
            call UnitAddItem(fresh, held)
        endif
        set slot = slot + 1
    endloop
endfunction

function ReplaceUnitBJ takes unit old, integer kind, integer method returns unit
    local boolean hidden = IsUnitHidden(old)
    local unit fresh
    if old == null then
        set bj_lastReplacedUnit = null
        return null
    endif
    // Hidden, the old unit does not push the new one aside.
    call ShowUnitHide(old)
    set fresh = cutscene_createUnit(GetOwningPlayer(old), kind, GetUnitX(old), GetUnitY(old), GetUnitFacing(old))
    call cutscene_carryState(old, fresh, method, UNIT_STATE_LIFE, UNIT_STATE_MAX_LIFE)
    call cutscene_carryState(old, fresh, method, UNIT_STATE_MANA, UNIT_STATE_MAX_MANA)
    if IsUnitType(old, UNIT_TYPE_HERO) and IsUnitType(fresh, UNIT_TYPE_HERO) then
        call cutscene_carryHero(old, fresh)
    endif
    if kind == cutscene_goldMine or kind == cutscene_hauntedMine then
        call SetResourceAmount(fresh, GetResourceAmount(old))
    endif
    if hidden then
        call KillUnit(old)
    endif
    call RemoveUnit(old)
    set bj_lastReplacedUnit = fresh
    return fresh
endfunction

function BlightGoldMineForPlayerBJ takes unit mine, player owner returns unit
    local real x = GetUnitX(mine)
    local real y = GetUnitY(mine)
    local integer gold = GetResourceAmount(mine)
    local unit haunted
    if GetUnitTypeId(mine) != cutscene_goldMine then
        return null
    endif
    call RemoveUnit(mine)
    set haunted = CreateBlightedGoldmine(owner, x, y, bj_UNIT_FACING)
    call SetResourceAmount(haunted, gold)
    return haunted
endfunction

function BlightGoldMineForPlayer takes unit mine, player owner returns unit
    set bj_lastHauntedGoldMine = BlightGoldMineForPlayerBJ(mine, owner)
    return bj_lastHauntedGoldMine
endfunction
