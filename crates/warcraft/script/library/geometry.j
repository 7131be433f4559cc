// Points and rectangles.

globals
    constant real bj_CELLWIDTH = 128.0
    constant real bj_CLIFFHEIGHT = 128.0

    rect bj_mapInitialPlayableArea = null
    rect bj_mapInitialCameraBounds = null
endglobals

function AngleBetweenPoints takes location from, location to returns real
    return Atan2BJ(GetLocationY(to) - GetLocationY(from), GetLocationX(to) - GetLocationX(from))
endfunction

function DistanceBetweenPoints takes location from, location to returns real
    return cutscene_length(GetLocationX(to) - GetLocationX(from), GetLocationY(to) - GetLocationY(from))
endfunction

function OffsetLocation takes location spot, real east, real north returns location
    return Location(GetLocationX(spot) + east, GetLocationY(spot) + north)
endfunction

function PolarProjectionBJ takes location spot, real reach, real heading returns location
    return OffsetLocation(spot, reach * CosBJ(heading), reach * SinBJ(heading))
endfunction

function CompareLocationsBJ takes location one, location other returns boolean
    return GetLocationX(one) == GetLocationX(other) and GetLocationY(one) == GetLocationY(other)
endfunction

function GetRectWidthBJ takes rect area returns real
    return GetRectMaxX(area) - GetRectMinX(area)
endfunction

function GetRectHeightBJ takes rect area returns real
    return GetRectMaxY(area) - GetRectMinY(area)
endfunction

function GetRectCenter takes rect area returns location
    return Location(GetRectCenterX(area), GetRectCenterY(area))
endfunction

function GetRandomLocInRect takes rect area returns location
    local real x = GetRandomReal(GetRectMinX(area), GetRectMaxX(area))
    local real y = GetRandomReal(GetRectMinY(area), GetRectMaxY(area))
    return Location(x, y)
endfunction

function OffsetRectBJ takes rect area, real east, real north returns rect
    return Rect(GetRectMinX(area) + east, GetRectMinY(area) + north, GetRectMaxX(area) + east, GetRectMaxY(area) + north)
endfunction

function cutscene_rectAround takes real x, real y, real reachX, real reachY returns rect
    return Rect(x - reachX, y - reachY, x + reachX, y + reachY)
endfunction

function RectFromCenterSizeBJ takes location middle, real wide, real high returns rect
    return cutscene_rectAround(GetLocationX(middle), GetLocationY(middle), wide / 2.0, high / 2.0)
endfunction

function GetRectFromCircleBJ takes location middle, real reach returns rect
    return cutscene_rectAround(GetLocationX(middle), GetLocationY(middle), reach, reach)
endfunction

function CompareRectsBJ takes rect one, rect other returns boolean
    local boolean sameX = GetRectMinX(one) == GetRectMinX(other) and GetRectMaxX(one) == GetRectMaxX(other)
    return sameX and GetRectMinY(one) == GetRectMinY(other) and GetRectMaxY(one) == GetRectMaxY(other)
endfunction

function RectContainsCoords takes rect area, real x, real y returns boolean
    return x >= GetRectMinX(area) and x <= GetRectMaxX(area) and y >= GetRectMinY(area) and y <= GetRectMaxY(area)
endfunction

function RectContainsLoc takes rect area, location spot returns boolean
    return RectContainsCoords(area, GetLocationX(spot), GetLocationY(spot))
endfunction

function RectContainsUnit takes rect area, unit u returns boolean
    return RectContainsCoords(area, GetUnitX(u), GetUnitY(u))
endfunction

function RectContainsItem takes item it, rect area returns boolean
    return it != null and (not IsItemOwned(it)) and RectContainsCoords(area, GetItemX(it), GetItemY(it))
endfunction

function GetPlayableMapRect takes nothing returns rect
    return bj_mapInitialPlayableArea
endfunction

function GetCameraBoundsMapRect takes nothing returns rect
    return bj_mapInitialCameraBounds
endfunction

function GetEntireMapRect takes nothing returns rect
    return GetWorldBounds()
endfunction
