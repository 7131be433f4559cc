// A walk, a timer and a sleep, each of which leaves a mark in the frame. Chat pauses and resumes.
globals
    unit walker = null
endglobals

function Recruit takes nothing returns nothing
    call CreateUnit(Player(0), 'hpea', -500.0, GetRandomReal(-900.0, 900.0), 0.0)
endfunction

function Sleeper takes nothing returns nothing
    call TriggerSleepAction(1.5)
    call DisplayTimedTextToForce(GetPlayersAll(), 60.0, "awake")
endfunction

function Said takes nothing returns nothing
    if GetEventPlayerChatString() == "rest" then
        call PauseUnit(walker, true)
    else
        call PauseGame(GetEventPlayerChatString() == "pause")
    endif
endfunction

function main takes nothing returns nothing
    local trigger chat = CreateTrigger()
    call InitBlizzard()
    set walker = CreateUnit(Player(0), 'hfoo', 0.0, 0.0, 0.0)
    call IssuePointOrder(walker, "move", 6000.0, 0.0)
    call TimerStart(CreateTimer(), 0.4, true, function Recruit)
    call TriggerRegisterPlayerChatEvent(chat, Player(0), "", false)
    call TriggerAddAction(chat, function Said)
    call ExecuteFunc("Sleeper")
endfunction
