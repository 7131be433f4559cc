// Elevators: platforms with three levels, walled by invisible blockers.

globals
    constant integer bj_ELEVATOR_BLOCKER_CODE = 'DTep'
    constant integer bj_ELEVATOR_CODE01 = 'DTrf'
    constant integer bj_ELEVATOR_CODE02 = 'DTrx'
    constant integer bj_ELEVATOR_WALL_TYPE_ALL = 0
    constant integer bj_ELEVATOR_WALL_TYPE_EAST = 1
    constant integer bj_ELEVATOR_WALL_TYPE_NORTH = 2
    constant integer bj_ELEVATOR_WALL_TYPE_SOUTH = 3
    constant integer bj_ELEVATOR_WALL_TYPE_WEST = 4

    destructable bj_elevatorWallBlocker = null
    destructable bj_elevatorNeighbor = null

    // From a platform's centre to each of its walls.
    constant real cutscene_elevatorReach = 192.0
endglobals

// The level is kept in the occluder height, a cliff for each level above the first.
function GetElevatorHeight takes destructable lift returns integer
    return R2I(cutscene_clamp(1.0 + GetDestructableOccluderHeight(lift) / bj_CLIFFHEIGHT, 1.0, 3.0))
endfunction

function ChangeElevatorHeight takes destructable lift, integer level returns nothing
    local string animation = "stand"
    set level = IMaxBJ(1, IMinBJ(level, 3))
    if level == 2 then
        set animation = "stand second"
    elseif level == 3 then
        set animation = "stand third"
    endif
    call SetDestructableOccluderHeight(lift, (level - 1) * bj_CLIFFHEIGHT)
    call SetDestructableAnimation(lift, animation)
endfunction

// Placing a thing where it already is moves it off any blocked ground.
function NudgeUnitsInRectEnum takes nothing returns nothing
    local unit u = GetEnumUnit()
    call SetUnitPosition(u, GetUnitX(u), GetUnitY(u))
endfunction

function NudgeItemsInRectEnum takes nothing returns nothing
    local item it = GetEnumItem()
    call SetItemPosition(it, GetItemX(it), GetItemY(it))
endfunction

function NudgeObjectsInRect takes rect area returns nothing
    call cutscene_visitAndDestroy(GetUnitsInRectAll(area), function NudgeUnitsInRectEnum)
    call EnumItemsInRectBJ(area, function NudgeItemsInRectEnum)
endfunction

function cutscene_forDestructablesAt takes real x, real y, code visit returns nothing
    local rect box = cutscene_rectAround(x, y, 32.0, 32.0)
    call EnumDestructablesInRectAll(box, visit)
    call RemoveRect(box)
endfunction

function NearbyElevatorExistsEnum takes nothing returns nothing
    local integer kind = GetDestructableTypeId(GetEnumDestructable())
    if kind == bj_ELEVATOR_CODE01 or kind == bj_ELEVATOR_CODE02 then
        set bj_elevatorNeighbor = GetEnumDestructable()
    endif
endfunction

function NearbyElevatorExists takes real x, real y returns boolean
    set bj_elevatorNeighbor = null
    call cutscene_forDestructablesAt(x, y, function NearbyElevatorExistsEnum)
    return bj_elevatorNeighbor != null
endfunction

function FindElevatorWallBlockerEnum takes nothing returns nothing
    set bj_elevatorWallBlocker = GetEnumDestructable()
endfunction

// Where something else stands in the wall's place, nothing changes.
function ChangeElevatorWallBlocker takes real x, real y, real heading, boolean passable returns nothing
    local destructable wall
    local rect around
    set bj_elevatorWallBlocker = null
    call cutscene_forDestructablesAt(x, y, function FindElevatorWallBlockerEnum)
    set wall = bj_elevatorWallBlocker
    if wall == null then
        set wall = CreateDeadDestructable(bj_ELEVATOR_BLOCKER_CODE, x, y, heading, 1.0, 0)
    elseif GetDestructableTypeId(wall) != bj_ELEVATOR_BLOCKER_CODE then
        return
    endif
    if passable then
        if IsDestructableAliveBJ(wall) then
            call KillDestructable(wall)
        endif
        return
    endif
    if IsDestructableDeadBJ(wall) then
        call DestructableRestoreLife(wall, GetDestructableMaxLife(wall), false)
    endif
    set around = cutscene_rectAround(x, y, bj_CELLWIDTH, bj_CELLWIDTH)
    call NudgeObjectsInRect(around)
    call RemoveRect(around)
endfunction

function cutscene_changeWall takes destructable lift, integer chosen, integer side, integer east, integer north, boolean passable returns nothing
    local real x = GetDestructableX(lift)
    local real y = GetDestructableY(lift)
    // Platforms that touch form one floor, with no wall between them.
    if (chosen == side or chosen == bj_ELEVATOR_WALL_TYPE_ALL) and not NearbyElevatorExists(x + 2.0 * bj_CELLWIDTH * east, y + 2.0 * bj_CELLWIDTH * north) then
        call ChangeElevatorWallBlocker(x + cutscene_elevatorReach * east, y + cutscene_elevatorReach * north, 90.0 * IAbsBJ(north), passable)
    endif
endfunction

function ChangeElevatorWalls takes boolean passable, integer chosen, destructable lift returns nothing
    call cutscene_changeWall(lift, chosen, bj_ELEVATOR_WALL_TYPE_EAST, 1, 0, passable)
    call cutscene_changeWall(lift, chosen, bj_ELEVATOR_WALL_TYPE_NORTH, 0, 1, passable)
    call cutscene_changeWall(lift, chosen, bj_ELEVATOR_WALL_TYPE_SOUTH, 0, -1, passable)
    call cutscene_changeWall(lift, chosen, bj_ELEVATOR_WALL_TYPE_WEST, -1, 0, passable)
endfunction
