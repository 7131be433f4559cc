// The trigger queue: one trigger at a time, until it is removed or times out.

globals
    constant real bj_QUEUE_DELAY_QUEST = 5.00
    constant real bj_QUEUE_DELAY_HINT = 5.00
    constant real bj_QUEUE_DELAY_SECRET = 3.00
    constant integer bj_MAX_QUEUED_TRIGGERS = 100
    constant real bj_QUEUED_TRIGGER_TIMEOUT = 180.00

    integer bj_queuedExecTotal = 0
    trigger array bj_queuedExecTriggers
    boolean array bj_queuedExecUseConds
    timer bj_queuedExecTimeoutTimer = CreateTimer()
    trigger bj_queuedExecTimeout = null
endglobals

function QueuedTriggerGetIndex takes trigger t returns integer
    local integer place = 0
    loop
        exitwhen place >= bj_queuedExecTotal
        if bj_queuedExecTriggers[place] == t then
            return place
        endif
        set place = place + 1
    endloop
    return -1
endfunction

function QueuedTriggerCountBJ takes nothing returns integer
    return bj_queuedExecTotal
endfunction

function IsTriggerQueueEmptyBJ takes nothing returns boolean
    return bj_queuedExecTotal < 1
endfunction

function IsTriggerQueuedBJ takes trigger t returns boolean
    return QueuedTriggerGetIndex(t) >= 0
endfunction

function QueuedTriggerRemoveByIndex takes integer place returns boolean
    local integer later = place + 1
    if place < 0 or place >= bj_queuedExecTotal then
        return false
    endif
    loop
        exitwhen later >= bj_queuedExecTotal
        set bj_queuedExecTriggers[later - 1] = bj_queuedExecTriggers[later]
        set bj_queuedExecUseConds[later - 1] = bj_queuedExecUseConds[later]
        set later = later + 1
    endloop
    set bj_queuedExecTotal = bj_queuedExecTotal - 1
    return true
endfunction

function QueuedTriggerAttemptExec takes nothing returns boolean
    local boolean started = false
    loop
        exitwhen started or IsTriggerQueueEmptyBJ()
        set started = TriggerExecuteBJ(bj_queuedExecTriggers[0], bj_queuedExecUseConds[0])
        if started then
            call TimerStart(bj_queuedExecTimeoutTimer, bj_QUEUED_TRIGGER_TIMEOUT, false, null)
        else
            call QueuedTriggerRemoveByIndex(0)
        endif
    endloop
    return started
endfunction

function QueuedTriggerAddBJ takes trigger t, boolean checked returns boolean
    local integer place = bj_queuedExecTotal
    if place >= bj_MAX_QUEUED_TRIGGERS then
        return false
    endif
    set bj_queuedExecTotal = place + 1
    set bj_queuedExecTriggers[place] = t
    set bj_queuedExecUseConds[place] = checked
    if place == 0 then
        call QueuedTriggerAttemptExec()
    endif
    return true
endfunction

function QueuedTriggerDoneBJ takes nothing returns nothing
    if QueuedTriggerRemoveByIndex(0) then
        call PauseTimer(bj_queuedExecTimeoutTimer)
        call QueuedTriggerAttemptExec()
    endif
endfunction

function QueuedTriggerRemoveBJ takes trigger t returns nothing
    local integer place = QueuedTriggerGetIndex(t)
    if place == 0 then
        call QueuedTriggerDoneBJ()
    else
        call QueuedTriggerRemoveByIndex(place)
    endif
endfunction

function QueuedTriggerClearBJ takes nothing returns nothing
    set bj_queuedExecTotal = 0
    call PauseTimer(bj_queuedExecTimeoutTimer)
endfunction

function QueuedTriggerClearInactiveBJ takes nothing returns nothing
    if bj_queuedExecTotal > 1 then
        set bj_queuedExecTotal = 1
    endif
endfunction

function InitQueuedTriggers takes nothing returns nothing
    set bj_queuedExecTimeout = cutscene_triggerFor(function QueuedTriggerDoneBJ)
    call TriggerRegisterTimerExpireEvent(bj_queuedExecTimeout, bj_queuedExecTimeoutTimer)
endfunction

// Lists the queue, for a map maker who is looking for a fault.
function QueuedTriggerCheck takes nothing returns nothing
    local string report = "TrigQueue Check "
    local integer place = 0
    loop
        exitwhen place >= bj_queuedExecTotal
        if bj_queuedExecTriggers[place] == null then
            set report = report + "q[" + I2S(place) + "]=null "
        else
            set report = report + "q[" + I2S(place) + "]=x "
        endif
        set place = place + 1
    endloop
    call DisplayTimedTextToPlayer(GetLocalPlayer(), 0.0, 0.0, 600.0, report + "(" + I2S(place) + " total)")
endfunction
