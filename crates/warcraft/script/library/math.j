// Numbers, angles, percentages and weighted random choice.

globals
    constant real bj_PI = 3.14159
    constant real bj_E = 2.71828
    constant real bj_RADTODEG = 180.0/bj_PI
    constant real bj_DEGTORAD = bj_PI/180.0
    constant integer bj_MODIFYMETHOD_ADD = 0
    constant integer bj_MODIFYMETHOD_SUB = 1
    constant integer bj_MODIFYMETHOD_SET = 2

    integer bj_randDistCount = 0
    integer array bj_randDistID
    integer array bj_randDistChance
endglobals

function RMinBJ takes real x, real y returns real
    if y < x then
        return y
    endif
    return x
endfunction

function RMaxBJ takes real x, real y returns real
    if y > x then
        return y
    endif
    return x
endfunction

function RAbsBJ takes real x returns real
    return RMaxBJ(x, -x)
endfunction

function RSignBJ takes real x returns real
    if x < 0.0 then
        return -1.0
    endif
    return 1.0
endfunction

function IMinBJ takes integer x, integer y returns integer
    if y < x then
        return y
    endif
    return x
endfunction

function IMaxBJ takes integer x, integer y returns integer
    if y > x then
        return y
    endif
    return x
endfunction

function IAbsBJ takes integer x returns integer
    return IMaxBJ(x, -x)
endfunction

function ISignBJ takes integer x returns integer
    if x < 0 then
        return -1
    endif
    return 1
endfunction

function cutscene_clamp takes real x, real low, real high returns real
    return RMaxBJ(low, RMinBJ(x, high))
endfunction

function ModuloInteger takes integer x, integer base returns integer
    local integer rest = x - base * (x / base)
    if rest < 0 then
        return rest + base
    endif
    return rest
endfunction

function ModuloReal takes real x, real base returns real
    local real rest = x - base * R2I(x / base)
    if rest < 0.0 then
        return rest + base
    endif
    return rest
endfunction

function SinBJ takes real angle returns real
    return Sin(bj_DEGTORAD * angle)
endfunction

function CosBJ takes real angle returns real
    return Cos(bj_DEGTORAD * angle)
endfunction

function TanBJ takes real angle returns real
    return Tan(bj_DEGTORAD * angle)
endfunction

function AsinBJ takes real ratio returns real
    return bj_RADTODEG * Asin(ratio)
endfunction

function AcosBJ takes real ratio returns real
    return bj_RADTODEG * Acos(ratio)
endfunction

function AtanBJ takes real ratio returns real
    return bj_RADTODEG * Atan(ratio)
endfunction

function Atan2BJ takes real rise, real run returns real
    return bj_RADTODEG * Atan2(rise, run)
endfunction

function cutscene_length takes real dx, real dy returns real
    return SquareRoot(dx * dx + dy * dy)
endfunction

function PercentToInt takes real percent, integer full returns integer
    local integer share = R2I(percent * full / 100.0 + 0.5)
    if share < 0 then
        return 0
    endif
    return IMinBJ(share, full)
endfunction

function PercentTo255 takes real percent returns integer
    return PercentToInt(percent, 255)
endfunction

// The editor asks for transparency in percent; natives take alpha.
function cutscene_opacity takes real clear returns integer
    return PercentTo255(100.0 - clear)
endfunction

function cutscene_milliseconds takes real seconds returns integer
    return R2I(seconds * 1000.0 + 0.5)
endfunction

function cutscene_modified takes integer old, integer method, integer amount returns integer
    if method == bj_MODIFYMETHOD_SET then
        return amount
    elseif method == bj_MODIFYMETHOD_ADD then
        return old + amount
    elseif method == bj_MODIFYMETHOD_SUB then
        return old - amount
    endif
    return old
endfunction

function GetRandomDirectionDeg takes nothing returns real
    return GetRandomReal(0.0, 360.0)
endfunction

function GetRandomPercentageBJ takes nothing returns real
    return GetRandomReal(0.0, 100.0)
endfunction

// Keeping the nth candidate with chance 1/n picks evenly from a list of unknown length.
function cutscene_oneIn takes integer n returns boolean
    return GetRandomInt(1, n) == 1
endfunction

function RandomDistReset takes nothing returns nothing
    set bj_randDistCount = 0
endfunction

function RandomDistAddItem takes integer id, integer weight returns nothing
    set bj_randDistChance[bj_randDistCount] = weight
    set bj_randDistID[bj_randDistCount] = id
    set bj_randDistCount = bj_randDistCount + 1
endfunction

// Gives -1, the editor's id for "nothing", when no entry has any weight.
function RandomDistChoose takes nothing returns integer
    local integer ticket = 0
    local integer i = 0
    loop
        exitwhen i >= bj_randDistCount
        set ticket = ticket + bj_randDistChance[i]
        set i = i + 1
    endloop
    if ticket > 0 then
        set ticket = GetRandomInt(1, ticket)
        set i = 0
        loop
            exitwhen i >= bj_randDistCount
            set ticket = ticket - bj_randDistChance[i]
            if ticket <= 0 then
                return bj_randDistID[i]
            endif
            set i = i + 1
        endloop
    endif
    return -1
endfunction
