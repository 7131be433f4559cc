// Sets of units.

globals
    integer bj_groupCountUnits = 0
    integer bj_groupEnumTypeId = 0
    player bj_groupEnumOwningPlayer = null
    group bj_groupAddGroupDest = null
    group bj_groupRemoveGroupDest = null
    integer bj_groupRandomConsidered = 0
    unit bj_groupRandomCurrentPick = null
    group bj_groupLastCreatedDest = null
    group bj_randomSubGroupGroup = null
    integer bj_randomSubGroupWant = 0
    integer bj_randomSubGroupTotal = 0
    real bj_randomSubGroupChance = 0
    boolean bj_isUnitGroupDeadResult = true
    boolean bj_isUnitGroupEmptyResult = true
    boolean bj_isUnitGroupInRectResult = true
    rect bj_isUnitGroupInRectRect = null
    integer bj_livingPlayerUnitsTypeId = 0
    group bj_lastCreatedGroup = CreateGroup()
    boolexpr filterGetUnitsInRectOfPlayer = null
    boolexpr filterGetUnitsOfTypeIdAll = null
    boolexpr filterGetUnitsOfPlayerAndTypeId = null
    boolexpr filterLivingPlayerUnitsOfTypeId = null
    boolean bj_wantDestroyGroup = false
endglobals

function IsUnitAliveBJ takes unit u returns boolean
    return GetUnitState(u, UNIT_STATE_LIFE) > 0.0
endfunction

function IsUnitDeadBJ takes unit u returns boolean
    return not IsUnitAliveBJ(u)
endfunction

function GroupAddUnitSimple takes unit u, group g returns nothing
    call GroupAddUnit(g, u)
endfunction

function GroupRemoveUnitSimple takes unit u, group g returns nothing
    call GroupRemoveUnit(g, u)
endfunction

// For the library's own short-lived groups, which must leave bj_wantDestroyGroup alone.
function cutscene_visitAndDestroy takes group g, code visit returns nothing
    call ForGroup(g, visit)
    call DestroyGroup(g)
endfunction

// The functions that honour bj_wantDestroyGroup walk their group through here.
function ForGroupBJ takes group g, code visit returns nothing
    if bj_wantDestroyGroup then
        // Cleared first, because the callback may walk groups of its own.
        set bj_wantDestroyGroup = false
        call cutscene_visitAndDestroy(g, visit)
    else
        call ForGroup(g, visit)
    endif
endfunction

function GroupAddGroupEnum takes nothing returns nothing
    call GroupAddUnit(bj_groupAddGroupDest, GetEnumUnit())
endfunction

function GroupAddGroup takes group extra, group into returns nothing
    set bj_groupAddGroupDest = into
    call ForGroupBJ(extra, function GroupAddGroupEnum)
endfunction

function GroupRemoveGroupEnum takes nothing returns nothing
    call GroupRemoveUnit(bj_groupRemoveGroupDest, GetEnumUnit())
endfunction

function GroupRemoveGroup takes group unwanted, group from returns nothing
    set bj_groupRemoveGroupDest = from
    call ForGroupBJ(unwanted, function GroupRemoveGroupEnum)
endfunction

function CountUnitsInGroupEnum takes nothing returns nothing
    set bj_groupCountUnits = bj_groupCountUnits + 1
endfunction

function CountUnitsInGroup takes group g returns integer
    set bj_groupCountUnits = 0
    call ForGroupBJ(g, function CountUnitsInGroupEnum)
    return bj_groupCountUnits
endfunction

function IsUnitGroupEmptyBJEnum takes nothing returns nothing
    set bj_isUnitGroupEmptyResult = false
endfunction

function IsUnitGroupEmptyBJ takes group g returns boolean
    set bj_isUnitGroupEmptyResult = true
    call ForGroupBJ(g, function IsUnitGroupEmptyBJEnum)
    return bj_isUnitGroupEmptyResult
endfunction

function IsUnitGroupDeadBJEnum takes nothing returns nothing
    set bj_isUnitGroupDeadResult = bj_isUnitGroupDeadResult and IsUnitDeadBJ(GetEnumUnit())
endfunction

function IsUnitGroupDeadBJ takes group g returns boolean
    set bj_isUnitGroupDeadResult = true
    call ForGroupBJ(g, function IsUnitGroupDeadBJEnum)
    return bj_isUnitGroupDeadResult
endfunction

function IsUnitGroupInRectBJEnum takes nothing returns nothing
    set bj_isUnitGroupInRectResult = bj_isUnitGroupInRectResult and RectContainsUnit(bj_isUnitGroupInRectRect, GetEnumUnit())
endfunction

function IsUnitGroupInRectBJ takes group g, rect area returns boolean
    set bj_isUnitGroupInRectRect = area
    set bj_isUnitGroupInRectResult = true
    call ForGroup(g, function IsUnitGroupInRectBJEnum)
    return bj_isUnitGroupInRectResult
endfunction

function GroupPickRandomUnitEnum takes nothing returns nothing
    set bj_groupRandomConsidered = bj_groupRandomConsidered + 1
    if cutscene_oneIn(bj_groupRandomConsidered) then
        set bj_groupRandomCurrentPick = GetEnumUnit()
    endif
endfunction

function GroupPickRandomUnit takes group g returns unit
    set bj_groupRandomCurrentPick = null
    set bj_groupRandomConsidered = 0
    call ForGroupBJ(g, function GroupPickRandomUnitEnum)
    return bj_groupRandomCurrentPick
endfunction

// Each unit has the same chance until enough are taken, or until all that remain are needed.
function GetRandomSubGroupEnum takes nothing returns nothing
    if bj_randomSubGroupWant > 0 and (bj_randomSubGroupWant >= bj_randomSubGroupTotal or GetRandomReal(0.0, 1.0) < bj_randomSubGroupChance) then
        call GroupAddUnit(bj_randomSubGroupGroup, GetEnumUnit())
        set bj_randomSubGroupWant = bj_randomSubGroupWant - 1
    endif
    set bj_randomSubGroupTotal = bj_randomSubGroupTotal - 1
endfunction

function GetRandomSubGroup takes integer wanted, group g returns group
    set bj_randomSubGroupGroup = CreateGroup()
    set bj_randomSubGroupWant = wanted
    set bj_randomSubGroupTotal = CountUnitsInGroup(g)
    if wanted > 0 and bj_randomSubGroupTotal > 0 then
        set bj_randomSubGroupChance = I2R(wanted) / bj_randomSubGroupTotal
        call ForGroup(g, function GetRandomSubGroupEnum)
    endif
    return bj_randomSubGroupGroup
endfunction

function GetLastCreatedGroupEnum takes nothing returns nothing
    call GroupAddUnit(bj_groupLastCreatedDest, GetEnumUnit())
endfunction

// A copy, since the next creation reuses bj_lastCreatedGroup.
function GetLastCreatedGroup takes nothing returns group
    set bj_groupLastCreatedDest = CreateGroup()
    call ForGroup(bj_lastCreatedGroup, function GetLastCreatedGroupEnum)
    return bj_groupLastCreatedDest
endfunction

function GetUnitsInRectMatching takes rect area, boolexpr test returns group
    local group found = CreateGroup()
    call GroupEnumUnitsInRect(found, area, test)
    return found
endfunction

function GetUnitsInRectAll takes rect area returns group
    return GetUnitsInRectMatching(area, null)
endfunction

function GetUnitsInRectOfPlayerFilter takes nothing returns boolean
    return bj_groupEnumOwningPlayer == GetOwningPlayer(GetFilterUnit())
endfunction

function GetUnitsInRectOfPlayer takes rect area, player owner returns group
    set bj_groupEnumOwningPlayer = owner
    return GetUnitsInRectMatching(area, Filter(function GetUnitsInRectOfPlayerFilter))
endfunction

function GetUnitsInRangeOfLocMatching takes real reach, location middle, boolexpr test returns group
    local group found = CreateGroup()
    call GroupEnumUnitsInRange(found, GetLocationX(middle), GetLocationY(middle), reach, test)
    return found
endfunction

function GetUnitsInRangeOfLocAll takes real reach, location middle returns group
    return GetUnitsInRangeOfLocMatching(reach, middle, null)
endfunction

function GetUnitsOfPlayerMatching takes player owner, boolexpr test returns group
    local group found = CreateGroup()
    call GroupEnumUnitsOfPlayer(found, owner, test)
    return found
endfunction

function GetUnitsOfPlayerAll takes player owner returns group
    return GetUnitsOfPlayerMatching(owner, null)
endfunction

function cutscene_forUnitsOf takes player owner, code visit returns nothing
    call cutscene_visitAndDestroy(GetUnitsOfPlayerAll(owner), visit)
endfunction

function GetUnitsOfTypeIdAllFilter takes nothing returns boolean
    return bj_groupEnumTypeId == GetUnitTypeId(GetFilterUnit())
endfunction

function GetUnitsOfPlayerAndTypeIdFilter takes nothing returns boolean
    return GetUnitsOfTypeIdAllFilter()
endfunction

function GetUnitsOfPlayerAndTypeId takes player owner, integer kind returns group
    set bj_groupEnumTypeId = kind
    return GetUnitsOfPlayerMatching(owner, Filter(function GetUnitsOfPlayerAndTypeIdFilter))
endfunction

// As in the game, a pending bj_wantDestroyGroup is used up, and leaves only the first player's units.
function GetUnitsOfTypeIdAll takes integer kind returns group
    local group found = CreateGroup()
    local integer slots = IntegerTertiaryOp(bj_wantDestroyGroup, 1, bj_MAX_PLAYER_SLOTS)
    local integer slot = 0
    set bj_wantDestroyGroup = false
    set bj_groupAddGroupDest = found
    loop
        exitwhen slot >= slots
        call cutscene_visitAndDestroy(GetUnitsOfPlayerAndTypeId(Player(slot), kind), function GroupAddGroupEnum)
        set slot = slot + 1
    endloop
    return found
endfunction

function LivingPlayerUnitsOfTypeIdFilter takes nothing returns boolean
    return bj_livingPlayerUnitsTypeId == GetUnitTypeId(GetFilterUnit()) and IsUnitAliveBJ(GetFilterUnit())
endfunction

function CountLivingPlayerUnitsOfTypeId takes integer kind, player owner returns integer
    local group living
    set bj_livingPlayerUnitsTypeId = kind
    set living = GetUnitsOfPlayerMatching(owner, Filter(function LivingPlayerUnitsOfTypeIdFilter))
    set bj_wantDestroyGroup = true
    return CountUnitsInGroup(living)
endfunction
