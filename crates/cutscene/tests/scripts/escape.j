// The human is map player 1. Esc hands the game back from behind local-player tests.
globals
    boolean skipped = false
    camerasetup shot = null
endglobals

function HandBack takes nothing returns nothing
    set skipped = true
    call CinematicModeBJ(false, bj_FORCE_PLAYER[1])
    call ResetToGameCameraForPlayer(Player(1), 0.0)
    call PanCameraToTimedForPlayer(Player(1), -256.0, 128.0, 0.0)
endfunction

function Intro takes nothing returns nothing
    local unit guard = CreateUnit(Player(0), 'hfoo', 900.0, 700.0, 180.0)
    call CinematicModeBJ(true, bj_FORCE_PLAYER[1])
    call CameraSetupApplyForPlayer(true, shot, Player(1), 0.0)
    call TransmissionFromUnitWithNameBJ(GetPlayersAll(), guard, "Guard", null, "Halt!", bj_TIMETYPE_SET, 8.0, true)
    if not skipped then
        call TransmissionFromUnitWithNameBJ(GetPlayersAll(), guard, "Guard", null, "Pass.", bj_TIMETYPE_SET, 2.0, true)
        call HandBack()
    endif
endfunction

function main takes nothing returns nothing
    local trigger skip = CreateTrigger()
    call InitBlizzard()
    set shot = CreateCameraSetup()
    call CameraSetupSetField(shot, CAMERA_FIELD_TARGET_DISTANCE, 800.0, 0.0)
    call CameraSetupSetField(shot, CAMERA_FIELD_FIELD_OF_VIEW, 45.0, 0.0)
    call CameraSetupSetField(shot, CAMERA_FIELD_ROTATION, 20.0, 0.0)
    call CameraSetupSetField(shot, CAMERA_FIELD_ANGLE_OF_ATTACK, 345.0, 0.0)
    call CameraSetupSetDestPosition(shot, 900.0, 700.0, 0.0)
    call TriggerRegisterPlayerEventEndCinematic(skip, Player(1))
    call TriggerAddAction(skip, function HandBack)
    call ExecuteFunc("Intro")
endfunction

function config takes nothing returns nothing
    call SetPlayerController(Player(0), MAP_CONTROL_COMPUTER)
    call SetPlayerController(Player(1), MAP_CONTROL_USER)
    call SetPlayerController(Player(2), MAP_CONTROL_USER)
endfunction
