// Orders to units and groups, and their ids.

globals
    boolexpr filterIssueHauntOrderAtLocBJ = null
endglobals

// The order to build or train a unit has the unit type's id.
function UnitId2OrderIdBJ takes integer kind returns integer
    return kind
endfunction

function String2UnitIdBJ takes string unitIdString returns integer
    return UnitId(unitIdString)
endfunction

function GetIssuedOrderIdBJ takes nothing returns integer
    return GetIssuedOrderId()
endfunction

function UnitId2StringBJ takes integer kind returns string
    return cutscene_orEmpty(UnitId2String(kind))
endfunction

function String2OrderIdBJ takes string name returns integer
    local integer id = OrderId(name)
    if id == 0 then
        return UnitId(name)
    endif
    return id
endfunction

function OrderId2StringBJ takes integer id returns string
    local string name = cutscene_orEmpty(OrderId2String(id))
    if name == "" then
        return UnitId2StringBJ(id)
    endif
    return name
endfunction

function IssueImmediateOrderBJ takes unit u, string order returns boolean
    return IssueImmediateOrder(u, order)
endfunction

function IssuePointOrderLocBJ takes unit u, string order, location spot returns boolean
    return IssuePointOrderLoc(u, order, spot)
endfunction

function IssueTargetOrderBJ takes unit u, string order, widget target returns boolean
    return IssueTargetOrder(u, order, target)
endfunction

function IssueTargetDestructableOrder takes unit u, string order, widget target returns boolean
    return IssueTargetOrder(u, order, target)
endfunction

function IssueTargetItemOrder takes unit u, string order, widget target returns boolean
    return IssueTargetOrder(u, order, target)
endfunction

function IssueTrainOrderByIdBJ takes unit u, integer order returns boolean
    return IssueImmediateOrderById(u, order)
endfunction

function IssueUpgradeOrderByIdBJ takes unit u, integer order returns boolean
    return IssueImmediateOrderById(u, order)
endfunction

function GroupImmediateOrderBJ takes group g, string order returns boolean
    return GroupImmediateOrder(g, order)
endfunction

function GroupPointOrderLocBJ takes group g, string order, location spot returns boolean
    return GroupPointOrderLoc(g, order, spot)
endfunction

function GroupTargetOrderBJ takes group g, string order, widget target returns boolean
    return GroupTargetOrder(g, order, target)
endfunction

function GroupTargetDestructableOrder takes group g, string order, widget target returns boolean
    return GroupTargetOrder(g, order, target)
endfunction

function GroupTargetItemOrder takes group g, string order, widget target returns boolean
    return GroupTargetOrder(g, order, target)
endfunction

function GroupTrainOrderByIdBJ takes group g, integer order returns boolean
    return GroupImmediateOrderById(g, order)
endfunction

function IssueHauntOrderAtLocBJFilter takes nothing returns boolean
    return GetUnitTypeId(GetFilterUnit()) == cutscene_goldMine
endfunction

function IssueHauntOrderAtLocBJ takes unit worker, location spot returns boolean
    local group mines = GetUnitsInRangeOfLocMatching(2.0 * bj_CELLWIDTH, spot, Filter(function IssueHauntOrderAtLocBJFilter))
    local unit mine = FirstOfGroup(mines)
    call DestroyGroup(mines)
    return mine != null and IssueTargetOrderById(worker, cutscene_hauntedMine, mine)
endfunction

function IssueBuildOrderByIdLocBJ takes unit worker, integer kind, location spot returns boolean
    if kind != cutscene_hauntedMine then
        return IssueBuildOrderById(worker, kind, GetLocationX(spot), GetLocationY(spot))
    endif
    return IssueHauntOrderAtLocBJ(worker, spot)
endfunction

function SetUnitRallyPoint takes unit u, location spot returns nothing
    call IssuePointOrderLoc(u, "setrally", spot)
endfunction

function SetUnitRallyUnit takes unit u, unit goal returns nothing
    call IssueTargetOrder(u, "setrally", goal)
endfunction

function SetUnitRallyDestructable takes unit u, destructable goal returns nothing
    call IssueTargetOrder(u, "setrally", goal)
endfunction
