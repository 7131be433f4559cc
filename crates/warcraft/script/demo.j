// The Lantern Ford: a relief column reaches a keep at dusk. Esc skips it.
globals
    constant integer SOLDIERS = 8
    constant real MARCH = 2950.0
    constant string FADE_MASK = "ReplaceableTextures\\CameraMasks\\White_mask.blp"

    boolean skipped = false
    unit captain = null
    unit lookout = null
    unit array soldier
    questitem crossing = null

    trigger gg_trg_Lantern_Ford = null
    trigger gg_trg_Skip = null

    camerasetup gg_cam_Valley = null
    camerasetup gg_cam_Valley_Low = null
    camerasetup gg_cam_Column = null
    camerasetup gg_cam_Ford = null
    camerasetup gg_cam_Ford_Passed = null
    camerasetup gg_cam_Lookout = null
    camerasetup gg_cam_Lookout_Close = null
    camerasetup gg_cam_Ramp = null
    camerasetup gg_cam_Keep = null
endglobals

function Shot takes real x, real y, real height, real rotation, real angle, real distance returns camerasetup
    local camerasetup shot = CreateCameraSetup()
    call CameraSetupSetDestPosition(shot, x, y, 0.0)
    call CameraSetupSetField(shot, CAMERA_FIELD_ZOFFSET, height, 0.0)
    call CameraSetupSetField(shot, CAMERA_FIELD_ROTATION, rotation, 0.0)
    call CameraSetupSetField(shot, CAMERA_FIELD_ANGLE_OF_ATTACK, angle, 0.0)
    call CameraSetupSetField(shot, CAMERA_FIELD_TARGET_DISTANCE, distance, 0.0)
    call CameraSetupSetField(shot, CAMERA_FIELD_FARZ, 10000.0, 0.0)
    return shot
endfunction

function CreateShots takes nothing returns nothing
    set gg_cam_Valley = Shot(300.0, 100.0, 150.0, 38.0, 338.0, 3600.0)
    set gg_cam_Valley_Low = Shot(-700.0, 50.0, 90.0, 48.0, 344.0, 1500.0)
    set gg_cam_Column = Shot(-800.0, 0.0, 50.0, 140.0, 350.0, 620.0)
    set gg_cam_Ford = Shot(-80.0, 0.0, 70.0, 75.0, 350.0, 760.0)
    set gg_cam_Ford_Passed = Shot(620.0, 0.0, 60.0, 40.0, 348.0, 860.0)
    set gg_cam_Lookout = Shot(1900.0, -60.0, 130.0, 16.0, 358.0, 620.0)
    set gg_cam_Lookout_Close = Shot(1900.0, -60.0, 130.0, 24.0, 357.0, 420.0)
    set gg_cam_Ramp = Shot(1300.0, 0.0, 50.0, 148.0, 346.0, 620.0)
    set gg_cam_Keep = Shot(1750.0, 0.0, 110.0, 62.0, 336.0, 2100.0)
endfunction

// The column stands in pairs behind its captain.
function RankX takes integer i returns real
    return -1660.0 - 115.0 * (i / 2)
endfunction

function FileY takes integer i returns real
    return -55.0 + 110.0 * (i - i / 2 * 2)
endfunction

function CreateCast takes nothing returns nothing
    local integer i = 0
    set captain = CreateUnit(Player(0), 'Hpal', -1500.0, 0.0, 0.0)
    call SetUnitMoveSpeed(captain, 150.0)
    loop
        exitwhen i == SOLDIERS
        set soldier[i] = CreateUnit(Player(0), 'hfoo', RankX(i), FileY(i), 0.0)
        call SetUnitMoveSpeed(soldier[i], 150.0)
        set i = i + 1
    endloop
    set lookout = CreateUnit(Player(1), 'hrif', 1900.0, -60.0, 190.0)
    call CreateUnit(Player(1), 'hkee', 2750.0, 120.0, 180.0)
    call CreateUnit(Player(1), 'hgtw', 2150.0, 480.0, 180.0)
    call CreateUnit(Player(1), 'hgtw', 2200.0, -480.0, 180.0)
    call CreateUnit(Player(1), 'hhou', 2650.0, -560.0, 120.0)
    call CreateUnit(Player(1), 'hhou', 2700.0, 760.0, 230.0)
endfunction

function CreateQuests takes nothing returns nothing
    local quest relief = CreateQuestBJ(bj_QUESTTYPE_REQ_DISCOVERED, "Relieve the Keep", "The garrison has held the ford since spring. Bring the column up the ramp before nightfall.", "")
    set crossing = CreateQuestItemBJ(relief, "Cross the ford")
    call CreateQuestItemBJ(relief, "Report to the lookout")
endfunction

function March takes nothing returns nothing
    local integer i = 0
    call IssuePointOrder(captain, "move", -1500.0 + MARCH, 0.0)
    loop
        exitwhen i == SOLDIERS
        call IssuePointOrder(soldier[i], "move", RankX(i) + MARCH, FileY(i))
        set i = i + 1
    endloop
endfunction

// Watched or skipped, the scene ends here.
function HandBack takes nothing returns nothing
    local integer i = 0
    call QuestItemSetCompletedBJ(crossing, true)
    call DisableTrigger(gg_trg_Skip)
    call SetUnitPosition(captain, -1500.0 + MARCH, 0.0)
    loop
        exitwhen i == SOLDIERS
        call SetUnitPosition(soldier[i], RankX(i) + MARCH, FileY(i))
        call ResetUnitAnimation(soldier[i])
        set i = i + 1
    endloop
    call ResetToGameCameraForPlayer(Player(0), 0.0)
    call PanCameraToTimedForPlayer(Player(0), 1500.0, 0.0, 0.0)
    call ClearTextMessages()
    call CinematicModeBJ(false, GetPlayersAll())
    call CinematicFadeBJ(bj_CINEFADETYPE_FADEIN, 1.0, FADE_MASK, 0, 0, 0, 0)
    call DisplayTimedTextToForce(GetPlayersAll(), 6.0, "|cffffcc00The column has crossed.|r Press F9 for its orders.")
endfunction

function Move takes camerasetup from, camerasetup to, real seconds returns nothing
    call CameraSetupApplyForPlayer(true, from, Player(0), 0.0)
    call CameraSetupApplyForPlayer(true, to, Player(0), seconds)
endfunction

function Say takes unit speaker, string name, string line, real seconds returns nothing
    call TransmissionFromUnitWithNameBJ(GetPlayersAll(), speaker, name, null, line, bj_TIMETYPE_SET, seconds, false)
endfunction

function SkippedWithin takes real seconds returns boolean
    call TriggerSleepAction(seconds)
    return skipped
endfunction

function LanternFord takes nothing returns nothing
    local integer i = 0
    call CinematicModeBJ(true, GetPlayersAll())
    call CinematicFadeBJ(bj_CINEFADETYPE_FADEIN, 2.0, FADE_MASK, 0, 0, 0, 0)
    call Move(gg_cam_Valley, gg_cam_Valley_Low, 6.0)
    call DisplayTimedTextToForce(GetPlayersAll(), 5.0, "|cffffcc00The Lantern Ford|r\nPress Esc to skip")
    call March()
    if SkippedWithin(5.5) then
        return
    endif

    call CameraSetupApplyForPlayer(true, gg_cam_Column, Player(0), 0.0)
    call SetCameraTargetControllerNoZForPlayer(Player(0), captain, -150.0, 0.0, false)
    call Say(captain, "Captain", "Close up, and mind the stones. We cross before the light goes.", 4.0)
    if SkippedWithin(5.0) then
        return
    endif

    call Move(gg_cam_Ford, gg_cam_Ford_Passed, 6.0)
    call Say(soldier[1], "Soldier", "They have lit the lanterns, sir. Somebody up there still expects us.", 4.0)
    if SkippedWithin(6.0) then
        return
    endif

    call Move(gg_cam_Lookout, gg_cam_Lookout_Close, 5.0)
    call Say(lookout, "Lookout", "Eight shields on the road! We asked for |cffffcc00eighty|r.", 3.5)
    if SkippedWithin(4.5) then
        return
    endif

    call CameraSetupApplyForPlayer(true, gg_cam_Ramp, Player(0), 0.0)
    call Say(captain, "Captain", "Then count us ten times, and open the gate.", 3.5)
    if SkippedWithin(3.5) then
        return
    endif

    loop
        exitwhen i == SOLDIERS
        call SetUnitAnimation(soldier[i], "stand victory")
        set i = i + 1
    endloop
    call CameraSetupApplyForPlayer(true, gg_cam_Keep, Player(0), 5.5)
    if SkippedWithin(4.0) then
        return
    endif

    call CinematicFadeBJ(bj_CINEFADETYPE_FADEOUT, 1.5, FADE_MASK, 0, 0, 0, 0)
    if not SkippedWithin(1.5) then
        call HandBack()
    endif
endfunction

function Skip takes nothing returns nothing
    set skipped = true
    call HandBack()
endfunction

function main takes nothing returns nothing
    call InitBlizzard()
    call SetTimeOfDay(16.3)
    call UseTimeOfDayBJ(false)
    call SetTerrainFogEx(0, 2200.0, 9500.0, 0.0, 0.86, 0.76, 0.66)
    call CreateShots()
    call CreateCast()
    call CreateQuests()

    set gg_trg_Skip = CreateTrigger()
    call TriggerRegisterPlayerEventEndCinematic(gg_trg_Skip, Player(0))
    call TriggerAddAction(gg_trg_Skip, function Skip)
    set gg_trg_Lantern_Ford = CreateTrigger()
    call TriggerAddAction(gg_trg_Lantern_Ford, function LanternFord)
    call TriggerExecute(gg_trg_Lantern_Ford)
endfunction

function config takes nothing returns nothing
    call SetPlayerController(Player(0), MAP_CONTROL_USER)
    call SetPlayerColor(Player(0), PLAYER_COLOR_BLUE)
    call SetPlayerController(Player(1), MAP_CONTROL_COMPUTER)
    call SetPlayerColor(Player(1), PLAYER_COLOR_RED)
endfunction
