// Sorting: quicksort with an insertion sort for short runs, over pseudo-random numbers.
globals
    integer array values
    integer seed = 1
endglobals

function InsertionSort takes integer low, integer high returns nothing
    local integer i = low + 1
    local integer j
    local integer value
    loop
        exitwhen i > high
        set value = values[i]
        set j = i - 1
        loop
            exitwhen j < low or values[j] <= value
            set values[j + 1] = values[j]
            set j = j - 1
        endloop
        set values[j + 1] = value
        set i = i + 1
    endloop
endfunction

function Sort takes integer low, integer high returns nothing
    local integer i = low
    local integer j = high
    local integer pivot
    local integer value
    if high - low < 12 then
        call InsertionSort(low, high)
        return
    endif
    set pivot = values[(low + high) / 2]
    loop
        exitwhen i > j
        loop
            exitwhen values[i] >= pivot
            set i = i + 1
        endloop
        loop
            exitwhen values[j] <= pivot
            set j = j - 1
        endloop
        if i <= j then
            set value = values[i]
            set values[i] = values[j]
            set values[j] = value
            set i = i + 1
            set j = j - 1
        endif
    endloop
    call Sort(low, j)
    call Sort(i, high)
endfunction

function main takes nothing returns nothing
    local integer total = 0
    local integer round = 0
    local integer i
    loop
        exitwhen round == 100
        set i = 1
        loop
            exitwhen i > 8000
            set seed = ModuloInteger(seed * 75 + 74, 65537)
            set values[i] = seed
            set i = i + 1
        endloop
        call Sort(1, 8000)
        set total = total + values[1] + values[4000] + values[8000]
        set round = round + 1
    endloop
    call BJDebugMsg(I2S(total))
endfunction
