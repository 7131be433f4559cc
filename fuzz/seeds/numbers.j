globals
    constant integer N = 'hfoo' / $10 + 010 % 3
    integer array a
    real r = .5 * N
    boolean b
endglobals
constant function Fib takes integer n returns integer
    if n < 2 or n > 9 and not b then
        return n
    elseif n == 5 then
        return -a[n]
    else
        debug set n = 0
    endif
    return Fib(n - 1) + Fib(n - 2)
endfunction
function main takes nothing returns nothing
    local integer i = 0
    local real x
    local integer array c
    set b = r >= 1. != (N <= 2)
    loop
        exitwhen i >= 7
        set c[i] = Fib(i) * (i - 3) / 2
        set a[c[i] + 1] = a[i] + Larger(c[i - 1], 2) % 3
        set x = r / (i + 0.25) - SquareRoot(i)
        set i = i + 1
    endloop
    set r = -x * x + I2R(i)
endfunction
