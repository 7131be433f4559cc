// Two humans. The script reports who leaves and whose Esc it hears, and the first player's chat directs it.

function Report takes nothing returns nothing
    local string deed = "esc "
    if GetTriggerEventId() == EVENT_PLAYER_LEAVE then
        set deed = "left "
    endif
    call DisplayTimedTextToForce(GetPlayersAll(), 60.0, deed + I2S(GetPlayerId(GetTriggerPlayer())))
endfunction

function Said takes nothing returns nothing
    local dialog exit
    if GetEventPlayerChatString() == "film" then
        call CinematicModeBJ(true, GetPlayersAll())
    else
        set exit = DialogCreate()
        call DialogAddQuitButton(exit, false, "Quit", 0)
        call DialogDisplay(Player(1), exit, true)
    endif
endfunction

function main takes nothing returns nothing
    local trigger watch = CreateTrigger()
    local trigger chat = CreateTrigger()
    call InitBlizzard()
    call TriggerRegisterPlayerEventLeave(watch, Player(1))
    call TriggerRegisterPlayerEventEndCinematic(watch, Player(1))
    call TriggerAddAction(watch, function Report)
    call TriggerRegisterPlayerChatEvent(chat, Player(0), "", false)
    call TriggerAddAction(chat, function Said)
endfunction

function config takes nothing returns nothing
    call SetPlayerController(Player(0), MAP_CONTROL_USER)
    call SetPlayerController(Player(1), MAP_CONTROL_USER)
endfunction
