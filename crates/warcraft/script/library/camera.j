// The camera, mostly for one player at a time.

globals
    constant integer bj_CAMERA_MIN_FARZ = 100
    constant integer bj_CAMERA_DEFAULT_DISTANCE = 1650
    constant integer bj_CAMERA_DEFAULT_FARZ = 5000
    constant integer bj_CAMERA_DEFAULT_AOA = 304
    constant integer bj_CAMERA_DEFAULT_FOV = 70
    constant integer bj_CAMERA_DEFAULT_ROLL = 0
    constant integer bj_CAMERA_DEFAULT_ROTATION = 90
    constant real bj_SMARTPAN_TRESHOLD_PAN = 500
    constant real bj_SMARTPAN_TRESHOLD_SNAP = 3500
    constant integer bj_CAMERABOUNDS_ADJUST_ADD = 0
    constant integer bj_CAMERABOUNDS_ADJUST_SUB = 1
endglobals

function cutscene_captureField takes camerasetup setup, camerafield field, real scale returns nothing
    call CameraSetupSetField(setup, field, scale * GetCameraField(field), 0.0)
endfunction

function GetCurrentCameraSetup takes nothing returns camerasetup
    local camerasetup setup = CreateCameraSetup()
    call CameraSetupSetDestPosition(setup, GetCameraTargetPositionX(), GetCameraTargetPositionY(), 0.0)
    call cutscene_captureField(setup, CAMERA_FIELD_TARGET_DISTANCE, 1.0)
    call cutscene_captureField(setup, CAMERA_FIELD_ZOFFSET, 1.0)
    call cutscene_captureField(setup, CAMERA_FIELD_FARZ, 1.0)
    // The camera reports angles in radians, and a setup holds degrees.
    call cutscene_captureField(setup, CAMERA_FIELD_ROTATION, bj_RADTODEG)
    call cutscene_captureField(setup, CAMERA_FIELD_ANGLE_OF_ATTACK, bj_RADTODEG)
    call cutscene_captureField(setup, CAMERA_FIELD_ROLL, bj_RADTODEG)
    call cutscene_captureField(setup, CAMERA_FIELD_FIELD_OF_VIEW, bj_RADTODEG)
    call cutscene_captureField(setup, CAMERA_FIELD_LOCAL_PITCH, bj_RADTODEG)
    call cutscene_captureField(setup, CAMERA_FIELD_LOCAL_YAW, bj_RADTODEG)
    call cutscene_captureField(setup, CAMERA_FIELD_LOCAL_ROLL, bj_RADTODEG)
    return setup
endfunction

function CameraSetupGetFieldSwap takes camerafield field, camerasetup setup returns real
    return CameraSetupGetField(setup, field)
endfunction

function CameraSetupApplyForPlayer takes boolean pan, camerasetup setup, player who, real seconds returns nothing
    if GetLocalPlayer() == who then
        call CameraSetupApplyForceDuration(setup, pan, seconds)
    endif
endfunction

function CameraSetupApplyForPlayerSmooth takes boolean pan, camerasetup setup, player who, real seconds, real easeIn, real easeOut, real smoothing returns nothing
    if GetLocalPlayer() == who then
        call BlzCameraSetupApplyForceDurationSmooth(setup, pan, seconds, easeIn, easeOut, smoothing)
    endif
endfunction

function SetCameraFieldForPlayer takes player who, camerafield field, real goal, real seconds returns nothing
    if GetLocalPlayer() == who then
        call SetCameraField(field, goal, seconds)
    endif
endfunction

function SetCameraTargetControllerNoZForPlayer takes player who, unit u, real dx, real dy, boolean turnWithUnit returns nothing
    if GetLocalPlayer() == who then
        call SetCameraTargetController(u, dx, dy, turnWithUnit)
    endif
endfunction

function SetCameraOrientControllerForPlayerBJ takes player who, unit u, real dx, real dy returns nothing
    if GetLocalPlayer() == who then
        call SetCameraOrientController(u, dx, dy)
    endif
endfunction

function SetCameraPositionForPlayer takes player who, real x, real y returns nothing
    if GetLocalPlayer() == who then
        call SetCameraPosition(x, y)
    endif
endfunction

function SetCameraPositionLocForPlayer takes player who, location spot returns nothing
    call SetCameraPositionForPlayer(who, GetLocationX(spot), GetLocationY(spot))
endfunction

function RotateCameraAroundLocBJ takes real sweep, location pivot, player who, real seconds returns nothing
    if GetLocalPlayer() == who then
        call SetCameraRotateMode(GetLocationX(pivot), GetLocationY(pivot), sweep * bj_DEGTORAD, seconds)
    endif
endfunction

function PanCameraToForPlayer takes player who, real x, real y returns nothing
    if GetLocalPlayer() == who then
        call PanCameraTo(x, y)
    endif
endfunction

function PanCameraToLocForPlayer takes player who, location spot returns nothing
    call PanCameraToForPlayer(who, GetLocationX(spot), GetLocationY(spot))
endfunction

function PanCameraToTimedForPlayer takes player who, real x, real y, real seconds returns nothing
    if GetLocalPlayer() == who then
        call PanCameraToTimed(x, y, seconds)
    endif
endfunction

function PanCameraToTimedLocForPlayer takes player who, location spot, real seconds returns nothing
    call PanCameraToTimedForPlayer(who, GetLocationX(spot), GetLocationY(spot), seconds)
endfunction

function PanCameraToTimedLocWithZForPlayer takes player who, location spot, real height, real seconds returns nothing
    if GetLocalPlayer() == who then
        call PanCameraToTimedWithZ(GetLocationX(spot), GetLocationY(spot), height, seconds)
    endif
endfunction

function SmartCameraPanBJ takes player who, location spot, real seconds returns nothing
    local real gap = cutscene_length(GetLocationX(spot) - GetCameraTargetPositionX(), GetLocationY(spot) - GetCameraTargetPositionY())
    if gap >= bj_SMARTPAN_TRESHOLD_SNAP then
        call PanCameraToTimedLocForPlayer(who, spot, 0.0)
    elseif gap >= bj_SMARTPAN_TRESHOLD_PAN then
        call PanCameraToTimedLocForPlayer(who, spot, seconds)
    endif
endfunction

function SetCinematicCameraForPlayer takes player who, string model returns nothing
    if GetLocalPlayer() == who then
        call SetCinematicCamera(model)
    endif
endfunction

function ResetToGameCameraForPlayer takes player who, real seconds returns nothing
    if GetLocalPlayer() == who then
        call ResetToGameCamera(seconds)
    endif
endfunction

function StopCameraForPlayerBJ takes player who returns nothing
    if GetLocalPlayer() == who then
        call StopCamera()
    endif
endfunction

function CameraSetSourceNoiseForPlayer takes player who, real reach, real rate returns nothing
    if GetLocalPlayer() == who then
        call CameraSetSourceNoise(reach, rate)
    endif
endfunction

function CameraSetTargetNoiseForPlayer takes player who, real reach, real rate returns nothing
    if GetLocalPlayer() == who then
        call CameraSetTargetNoise(reach, rate)
    endif
endfunction

function CameraSetEQNoiseForPlayer takes player who, real strength returns nothing
    local real rate = strength * Pow(10.0, cutscene_clamp(strength, 2.0, 5.0))
    if GetLocalPlayer() == who then
        call CameraSetTargetNoiseEx(2.0 * strength, rate, true)
        call CameraSetSourceNoiseEx(2.0 * strength, rate, true)
    endif
endfunction

function CameraClearNoiseForPlayer takes player who returns nothing
    call CameraSetSourceNoiseForPlayer(who, 0.0, 0.0)
    call CameraSetTargetNoiseForPlayer(who, 0.0, 0.0)
endfunction

function CameraSetSmoothingFactorBJ takes real factor returns nothing
    call CameraSetSmoothingFactor(factor)
endfunction

function CameraResetSmoothingFactorBJ takes nothing returns nothing
    call CameraSetSmoothingFactor(0.0)
endfunction

function SetCameraQuickPositionLoc takes location spot returns nothing
    call SetCameraQuickPosition(GetLocationX(spot), GetLocationY(spot))
endfunction

function SetCameraQuickPositionForPlayer takes player who, real x, real y returns nothing
    if GetLocalPlayer() == who then
        call SetCameraQuickPosition(x, y)
    endif
endfunction

function SetCameraQuickPositionLocForPlayer takes player who, location spot returns nothing
    call SetCameraQuickPositionForPlayer(who, GetLocationX(spot), GetLocationY(spot))
endfunction

function GetCurrentCameraBoundsMapRectBJ takes nothing returns rect
    return Rect(GetCameraBoundMinX(), GetCameraBoundMinY(), GetCameraBoundMaxX(), GetCameraBoundMaxY())
endfunction

function cutscene_boundCamera takes real west, real south, real east, real north returns nothing
    call SetCameraBounds(west, south, west, north, east, north, east, south)
endfunction

function SetCameraBoundsToRect takes rect area returns nothing
    call cutscene_boundCamera(GetRectMinX(area), GetRectMinY(area), GetRectMaxX(area), GetRectMaxY(area))
endfunction

function SetCameraBoundsToRectForPlayerBJ takes player who, rect area returns nothing
    if GetLocalPlayer() == who then
        call SetCameraBoundsToRect(area)
    endif
endfunction

function cutscene_growCameraBounds takes real byWest, real byEast, real byNorth, real bySouth returns nothing
    local real west = GetCameraBoundMinX() - byWest
    local real east = GetCameraBoundMaxX() + byEast
    local real south = GetCameraBoundMinY() - bySouth
    local real north = GetCameraBoundMaxY() + byNorth
    local real x = (west + east) / 2.0
    local real y = (south + north) / 2.0
    // Edges that would cross meet in the middle.
    call cutscene_boundCamera(RMinBJ(west, x), RMinBJ(south, y), RMaxBJ(east, x), RMaxBJ(north, y))
endfunction

function AdjustCameraBoundsBJ takes integer method, real west, real east, real north, real south returns nothing
    if method == bj_CAMERABOUNDS_ADJUST_ADD then
        call cutscene_growCameraBounds(west, east, north, south)
    elseif method == bj_CAMERABOUNDS_ADJUST_SUB then
        call cutscene_growCameraBounds(-west, -east, -north, -south)
    endif
endfunction

function AdjustCameraBoundsForPlayerBJ takes integer method, player who, real west, real east, real north, real south returns nothing
    if GetLocalPlayer() == who then
        call AdjustCameraBoundsBJ(method, west, east, north, south)
    endif
endfunction
