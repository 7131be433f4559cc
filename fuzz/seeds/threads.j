globals
    string s = "a\n" + I2S(1)
    string array t
    hero h = null
    code k
endglobals
function Cast takes integer i returns string
    return i
    return null
endfunction
function Code takes integer i returns code
    return i
    return null
endfunction
function Nap takes nothing returns boolean
    local string array own
    local unit u = ConvertUnit(2)
    set own[3] = s + Cast(2)
    call Sleep()
    set t[1] = own[3] + t[1]
    return u == h or s != ""
endfunction
function main takes nothing returns nothing
    local integer i = 0
    set k = function Nap
    loop
        call Run(k)
        set s = s + s + I2S(i)
        set i = i + 1
        exitwhen i > 3 and Nap()
    endloop
    call Run(Code(i))
    call Run(function Sleep)
    call BJDebugMsg(s)
endfunction
