// Everything that keeps time, at periods that fit no frame rate: timers, sleeps, walks, fades, pauses.
globals
    unit walker = null
    dialog menu = null
    string log = ""
endglobals

function Wander takes nothing returns nothing
    call IssuePointOrder(walker, "move", GetRandomReal(-300.0, 300.0), GetRandomReal(-300.0, 300.0))
    set log = SubString(I2S(GetRandomInt(0, 9)) + log, 0, 8)
endfunction

function Entered takes nothing returns nothing
    call DisplayTimedTextToForce(GetPlayersAll(), 0.7, log + " " + R2S(GetCameraTargetPositionX()))
endfunction

function Skipped takes nothing returns nothing
    call CinematicFadeBJ(bj_CINEFADETYPE_FADEOUTIN, 0.9, "White_mask.blp", 0, 0, 0, 0)
    call SetCameraTargetController(walker, 0.0, 0.0, true)
    call PolledWait(0.45)
    call CreateUnit(Player(0), 'hpea', GetUnitX(walker), GetUnitY(walker), 0.0)
endfunction

function Chosen takes nothing returns nothing
    call PauseGame(false)
endfunction

function Film takes nothing returns nothing
    loop
        call CinematicModeBJ(true, GetPlayersAll())
        call PanCameraToTimed(GetRandomReal(-900.0, 900.0), 0.0, 1.13)
        call TransmissionFromUnitWithNameBJ(GetPlayersAll(), walker, "Walker", null, log, bj_TIMETYPE_SET, 1.377, true)
        call CinematicModeBJ(false, GetPlayersAll())
        call DialogDisplay(Player(0), menu, true)
        call PauseGame(true)
        call TriggerSleepAction(0.31)
        call DisplayTextToForce(GetPlayersAll(), "awake")
    endloop
endfunction

function On takes code action returns trigger
    local trigger made = CreateTrigger()
    call TriggerAddAction(made, action)
    return made
endfunction

function main takes nothing returns nothing
    call InitBlizzard()
    set walker = CreateUnit(Player(0), 'hfoo', 0.0, 0.0, 0.0)
    set menu = DialogCreate()
    call DialogAddButton(menu, "One", 0)
    call DialogAddButton(menu, "Two", 0)
    call TriggerRegisterDialogEvent(On(function Chosen), menu)
    call TimerStart(CreateTimer(), 0.7331, true, function Wander)
    call TriggerRegisterEnterRectSimple(On(function Entered), Rect(0.0, -400.0, 400.0, 400.0))
    call TriggerRegisterPlayerEventEndCinematic(On(function Skipped), Player(0))
    call TriggerExecute(On(function Film))
endfunction
