// Timers, their windows, waiting in game time, and the game's speed.

globals
    constant real bj_GAME_STARTED_THRESHOLD = 0.01
    constant real bj_WAIT_FOR_COND_MIN_INTERVAL = 0.10
    constant real bj_POLLED_WAIT_INTERVAL = 0.10
    constant real bj_POLLED_WAIT_SKIP_THRESHOLD = 2.00

    timer bj_gameStartedTimer = null
    boolean bj_gameStarted = false
    timer bj_lastStartedTimer = CreateTimer()
    timerdialog bj_lastCreatedTimerDialog = null
endglobals

function cutscene_after takes real delay, code action returns timer
    local timer clock = CreateTimer()
    call TimerStart(clock, delay, false, action)
    return clock
endfunction

// Sleeps count real time, so a timer is polled to follow game time.
function PolledWait takes real seconds returns nothing
    local timer clock
    local real left
    if seconds <= 0.0 then
        return
    endif
    set clock = cutscene_after(seconds, null)
    set left = TimerGetRemaining(clock)
    loop
        exitwhen left <= bj_POLLED_WAIT_SKIP_THRESHOLD
        call TriggerSleepAction(left / 10.0)
        set left = TimerGetRemaining(clock)
    endloop
    loop
        exitwhen left <= 0.0
        call TriggerSleepAction(bj_POLLED_WAIT_INTERVAL)
        set left = TimerGetRemaining(clock)
    endloop
    call DestroyTimer(clock)
endfunction

function StartTimerBJ takes timer clock, boolean repeats, real seconds returns timer
    call TimerStart(clock, seconds, repeats, null)
    set bj_lastStartedTimer = clock
    return clock
endfunction

function CreateTimerBJ takes boolean repeats, real seconds returns timer
    return StartTimerBJ(CreateTimer(), repeats, seconds)
endfunction

function PauseTimerBJ takes boolean halt, timer clock returns nothing
    if halt then
        call PauseTimer(clock)
    else
        call ResumeTimer(clock)
    endif
endfunction

function DestroyTimerBJ takes timer clock returns nothing
    call DestroyTimer(clock)
endfunction

function GetLastCreatedTimerBJ takes nothing returns timer
    return bj_lastStartedTimer
endfunction

function GetLastCreatedTimerDialogBJ takes nothing returns timerdialog
    return bj_lastCreatedTimerDialog
endfunction

function CreateTimerDialogBJ takes timer clock, string heading returns timerdialog
    local timerdialog window = CreateTimerDialog(clock)
    call TimerDialogSetTitle(window, heading)
    call TimerDialogDisplay(window, true)
    set bj_lastCreatedTimerDialog = window
    return window
endfunction

function DestroyTimerDialogBJ takes timerdialog window returns nothing
    call DestroyTimerDialog(window)
endfunction

function TimerDialogSetTitleBJ takes timerdialog window, string title returns nothing
    call TimerDialogSetTitle(window, title)
endfunction

function TimerDialogSetSpeedBJ takes timerdialog window, real speedMultFactor returns nothing
    call TimerDialogSetSpeed(window, speedMultFactor)
endfunction

function TimerDialogDisplayBJ takes boolean display, timerdialog window returns nothing
    call TimerDialogDisplay(window, display)
endfunction

function TimerDialogDisplayForPlayerBJ takes boolean visible, timerdialog window, player who returns nothing
    if GetLocalPlayer() == who then
        call TimerDialogDisplay(window, visible)
    endif
endfunction

function TimerDialogSetTitleColorBJ takes timerdialog window, real red, real green, real blue, real clear returns nothing
    call TimerDialogSetTitleColor(window, PercentTo255(red), PercentTo255(green), PercentTo255(blue), cutscene_opacity(clear))
endfunction

function TimerDialogSetTimeColorBJ takes timerdialog window, real red, real green, real blue, real clear returns nothing
    call TimerDialogSetTimeColor(window, PercentTo255(red), PercentTo255(green), PercentTo255(blue), cutscene_opacity(clear))
endfunction

function PauseGameOn takes nothing returns nothing
    call PauseGame(true)
endfunction

function PauseGameOff takes nothing returns nothing
    call PauseGame(false)
endfunction

function LockGameSpeedBJ takes nothing returns nothing
    call SetMapFlag(MAP_LOCK_SPEED, true)
endfunction

function UnlockGameSpeedBJ takes nothing returns nothing
    call SetMapFlag(MAP_LOCK_SPEED, false)
endfunction
