// Trees, gates and other destructables.

globals
    constant integer bj_MAX_DEST_IN_REGION_EVENTS = 64
    constant integer bj_GATEOPERATION_CLOSE = 0
    constant integer bj_GATEOPERATION_OPEN = 1
    constant integer bj_GATEOPERATION_DESTROY = 2

    integer bj_destInRegionDiesCount = 0
    trigger bj_destInRegionDiesTrig = null
    integer bj_destRandomConsidered = 0
    destructable bj_destRandomCurrentPick = null
    location bj_enumDestructableCenter = null
    real bj_enumDestructableRadius = 0
    widget bj_lastDyingWidget = null
    destructable bj_lastCreatedDestructable = null
    boolexpr filterEnumDestructablesInCircleBJ = null
endglobals

function CreateDestructableLoc takes integer kind, location spot, real heading, real size, integer look returns destructable
    set bj_lastCreatedDestructable = CreateDestructable(kind, GetLocationX(spot), GetLocationY(spot), heading, size, look)
    return bj_lastCreatedDestructable
endfunction

function CreateDeadDestructableLocBJ takes integer kind, location spot, real heading, real size, integer look returns destructable
    set bj_lastCreatedDestructable = CreateDeadDestructable(kind, GetLocationX(spot), GetLocationY(spot), heading, size, look)
    return bj_lastCreatedDestructable
endfunction

function GetLastCreatedDestructable takes nothing returns destructable
    return bj_lastCreatedDestructable
endfunction

function ShowDestructableBJ takes boolean flag, destructable d returns nothing
    call ShowDestructable(d, flag)
endfunction

function SetDestructableInvulnerableBJ takes destructable d, boolean flag returns nothing
    call SetDestructableInvulnerable(d, flag)
endfunction

function IsDestructableInvulnerableBJ takes destructable d returns boolean
    return IsDestructableInvulnerable(d)
endfunction

function SetDestructableMaxLifeBJ takes destructable d, real max returns nothing
    call SetDestructableMaxLife(d, max)
endfunction

function SetDestructableAnimationBJ takes destructable d, string animation returns nothing
    call SetDestructableAnimation(d, animation)
endfunction

function QueueDestructableAnimationBJ takes destructable d, string animation returns nothing
    call QueueDestructableAnimation(d, animation)
endfunction

function GetDyingDestructable takes nothing returns destructable
    return GetTriggerDestructable()
endfunction

function SetDestAnimationSpeedPercent takes destructable d, real percent returns nothing
    call SetDestructableAnimationSpeed(d, percent / 100.0)
endfunction

function SetDestructableLifePercentBJ takes destructable d, real share returns nothing
    call SetDestructableLife(d, GetDestructableMaxLife(d) * share / 100.0)
endfunction

function GetDestructableLoc takes destructable d returns location
    return Location(GetDestructableX(d), GetDestructableY(d))
endfunction

function IsDestructableAliveBJ takes destructable d returns boolean
    return GetDestructableLife(d) > 0.0
endfunction

function IsDestructableDeadBJ takes destructable d returns boolean
    return not IsDestructableAliveBJ(d)
endfunction

function EnumDestructablesInRectAll takes rect area, code visit returns nothing
    call EnumDestructablesInRect(area, null, visit)
endfunction

function EnumDestructablesInCircleBJFilter takes nothing returns boolean
    local real dx = GetDestructableX(GetFilterDestructable()) - GetLocationX(bj_enumDestructableCenter)
    local real dy = GetDestructableY(GetFilterDestructable()) - GetLocationY(bj_enumDestructableCenter)
    return cutscene_length(dx, dy) <= bj_enumDestructableRadius
endfunction

function EnumDestructablesInCircleBJ takes real reach, location middle, code visit returns nothing
    local rect box
    if reach < 0.0 then
        return
    endif
    set box = GetRectFromCircleBJ(middle, reach)
    set bj_enumDestructableRadius = reach
    set bj_enumDestructableCenter = middle
    call EnumDestructablesInRect(box, Filter(function EnumDestructablesInCircleBJFilter), visit)
    call RemoveRect(box)
endfunction

function RandomDestructableInRectBJEnum takes nothing returns nothing
    set bj_destRandomConsidered = bj_destRandomConsidered + 1
    if cutscene_oneIn(bj_destRandomConsidered) then
        set bj_destRandomCurrentPick = GetEnumDestructable()
    endif
endfunction

function RandomDestructableInRectBJ takes rect area, boolexpr test returns destructable
    set bj_destRandomCurrentPick = null
    set bj_destRandomConsidered = 0
    call EnumDestructablesInRect(area, test, function RandomDestructableInRectBJEnum)
    return bj_destRandomCurrentPick
endfunction

function RandomDestructableInRectSimpleBJ takes rect area returns destructable
    return RandomDestructableInRectBJ(area, null)
endfunction

function RegisterDestDeathInRegionEnum takes nothing returns nothing
    if bj_destInRegionDiesCount < bj_MAX_DEST_IN_REGION_EVENTS then
        call TriggerRegisterDeathEvent(bj_destInRegionDiesTrig, GetEnumDestructable())
    endif
    set bj_destInRegionDiesCount = bj_destInRegionDiesCount + 1
endfunction

function TriggerRegisterDestDeathInRegionEvent takes trigger t, rect area returns nothing
    set bj_destInRegionDiesCount = 0
    set bj_destInRegionDiesTrig = t
    call EnumDestructablesInRectAll(area, function RegisterDestDeathInRegionEnum)
endfunction

function SaveDyingWidget takes nothing returns nothing
    set bj_lastDyingWidget = GetTriggerWidget()
endfunction

// A gate blocks the way only while it lives, so opening one kills it.
function cutscene_setBarrier takes destructable d, boolean shut, string animation returns nothing
    if shut and IsDestructableDeadBJ(d) then
        call DestructableRestoreLife(d, GetDestructableMaxLife(d), true)
    elseif (not shut) and IsDestructableAliveBJ(d) then
        call KillDestructable(d)
    endif
    call SetDestructableAnimation(d, animation)
endfunction

function ModifyGateBJ takes integer operation, destructable gate returns nothing
    if operation == bj_GATEOPERATION_OPEN then
        call cutscene_setBarrier(gate, false, "death alternate")
    elseif operation == bj_GATEOPERATION_DESTROY then
        call cutscene_setBarrier(gate, false, "death")
    elseif operation == bj_GATEOPERATION_CLOSE then
        call cutscene_setBarrier(gate, true, "stand")
    endif
endfunction
