// A cinematic for the World Editor, written by cutscene.
//
// 1. Make a trigger called @NAME@, choose Edit > Convert to Custom Text, and put this in place of its text.
// 2. Tick "Run on Map Initialization", or have another trigger run this one.
//
// It needs no variables. Any player's Esc ends it.

// Where on the map the scene's origin lies. Change these two to move the whole scene.
constant function @X takes nothing returns real
    return 0.0
endfunction

constant function @Y takes nothing returns real
    return 0.0
endfunction

function @Escape takes nothing returns nothing
    call DisableTrigger(GetTriggeringTrigger())
endfunction

// A run's hashtable holds its clock and its Esc trigger under 0, its units under 1, and its sounds under 2.
// Sleeps are coarse, so each wait goes by the clock, and no lateness adds up. It answers whether Esc was pressed.
function @Wait takes hashtable run, real moment returns boolean
    local real left
    loop
        if not IsTriggerEnabled(LoadTriggerHandle(run, 0, 1)) then
            return true
        endif
        set left = moment - TimerGetElapsed(LoadTimerHandle(run, 0, 0))
        exitwhen left < 0.0009
        call TriggerSleepAction(RMinBJ(left, 0.1))
    endloop
    return false
endfunction

function @Cut takes real x, real y, real height, real distance, real attack, real rotation, real roll, real lens, real far returns nothing
    local camerasetup shot = CreateCameraSetup()
    call CameraSetupSetDestPosition(shot, @X() + x, @Y() + y, 0.0)
    call CameraSetupSetField(shot, CAMERA_FIELD_ZOFFSET, height, 0.0)
    call CameraSetupSetField(shot, CAMERA_FIELD_TARGET_DISTANCE, distance, 0.0)
    call CameraSetupSetField(shot, CAMERA_FIELD_ANGLE_OF_ATTACK, attack, 0.0)
    call CameraSetupSetField(shot, CAMERA_FIELD_ROTATION, rotation, 0.0)
    call CameraSetupSetField(shot, CAMERA_FIELD_ROLL, roll, 0.0)
    call CameraSetupSetField(shot, CAMERA_FIELD_FIELD_OF_VIEW, lens, 0.0)
    call CameraSetupSetField(shot, CAMERA_FIELD_FARZ, far, 0.0)
    call CameraSetupApplyForceDuration(shot, true, 0.0)
    set shot = null
endfunction

function @Move takes real x, real y, real height, real distance, real attack, real rotation, real roll, real lens, real far, real seconds returns nothing
    call PanCameraToTimed(@X() + x, @Y() + y, seconds)
    call SetCameraField(CAMERA_FIELD_ZOFFSET, height, seconds)
    call SetCameraField(CAMERA_FIELD_TARGET_DISTANCE, distance, seconds)
    call SetCameraField(CAMERA_FIELD_ANGLE_OF_ATTACK, attack, seconds)
    call SetCameraField(CAMERA_FIELD_ROTATION, rotation, seconds)
    call SetCameraField(CAMERA_FIELD_ROLL, roll, seconds)
    call SetCameraField(CAMERA_FIELD_FIELD_OF_VIEW, lens, seconds)
    call SetCameraField(CAMERA_FIELD_FARZ, far, seconds)
endfunction

function @Fade takes string texture, blendmode blend, integer r0, integer g0, integer b0, integer a0, integer r1, integer g1, integer b1, integer a1, real seconds returns nothing
    call SetCineFilterTexture(texture)
    call SetCineFilterBlendMode(blend)
    call SetCineFilterTexMapFlags(TEXMAP_FLAG_NONE)
    call SetCineFilterStartUV(0.0, 0.0, 1.0, 1.0)
    call SetCineFilterEndUV(0.0, 0.0, 1.0, 1.0)
    call SetCineFilterStartColor(r0, g0, b0, a0)
    call SetCineFilterEndColor(r1, g1, b1, a1)
    call SetCineFilterDuration(seconds)
    call DisplayCineFilter(true)
endfunction

function @Unit takes hashtable run, integer actor returns unit
    return LoadUnitHandle(run, 1, actor)
endfunction

function @Put takes hashtable run, integer actor, real x, real y returns nothing
    call IssueImmediateOrder(@Unit(run, actor), "stop")
    call SetUnitX(@Unit(run, actor), @X() + x)
    call SetUnitY(@Unit(run, actor), @Y() + y)
endfunction

// Actors are neutral, cannot be hurt, and walk through everything.
function @Enter takes hashtable run, integer actor, integer kind, real x, real y, real facing returns nothing
    call SaveUnitHandle(run, 1, actor, CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), kind, @X() + x, @Y() + y, facing))
    call SetUnitInvulnerable(@Unit(run, actor), true)
    call SetUnitPathing(@Unit(run, actor), false)
    call @Put(run, actor, x, y)
endfunction

function @Leave takes hashtable run, integer actor returns nothing
    if HaveSavedHandle(run, 1, actor) then
        call RemoveUnit(@Unit(run, actor))
        call RemoveSavedHandle(run, 1, actor)
    endif
endfunction

function @Walk takes hashtable run, integer actor, real x, real y, real seconds returns nothing
    local real east = @X() + x - GetUnitX(@Unit(run, actor))
    local real north = @Y() + y - GetUnitY(@Unit(run, actor))
    call SetUnitMoveSpeed(@Unit(run, actor), SquareRoot(east * east + north * north) / seconds)
    call IssuePointOrder(@Unit(run, actor), "move", @X() + x, @Y() + y)
endfunction

function @Sound takes hashtable run, integer number returns sound
    return LoadSoundHandle(run, 2, number)
endfunction

// A length of 0 is one that is not known.
function @Load takes hashtable run, integer number, sound made, integer volume, integer milliseconds returns nothing
    call SaveSoundHandle(run, 2, number, made)
    call SetSoundVolume(made, volume)
    if milliseconds > 0 then
        call SetSoundDuration(made, milliseconds)
    endif
endfunction

@BODY@
function @Actions takes nothing returns nothing
    local hashtable run = InitHashtable()
    local timer clock = CreateTimer()
    local timer reel = CreateTimer()
    local trigger escape = CreateTrigger()
    local real x = GetCameraTargetPositionX()
    local real y = GetCameraTargetPositionY()
    local integer index = 0
    call DisableTrigger(gg_trg_@NAME@)
    loop
        exitwhen index >= bj_MAX_PLAYERS
        call TriggerRegisterPlayerEventEndCinematic(escape, Player(index))
        set index = index + 1
    endloop
    call TriggerAddAction(escape, function @Escape)
    call SaveTimerHandle(run, 0, 0, clock)
    call SaveTriggerHandle(run, 0, 1, escape)

    call CinematicModeBJ(true, GetPlayersAll())
    call ForceCinematicSubtitles(true)
    call TimerStart(clock, 100000.0, false, null)
    call @Reel1(reel)
    call @Story(run)

    // Watched or skipped, it ends here.
    call PauseTimer(reel)
    call EndCinematicScene()
    call ForceCinematicSubtitles(false)
    call DisplayCineFilter(false)
    set index = 0
    loop
        exitwhen index >= @ACTORS@
        set index = index + 1
        call @Leave(run, index)
    endloop
    set index = 0
    loop
        exitwhen index >= @SOUNDS@
        set index = index + 1
        call StopSound(@Sound(run, index), true, false)
    endloop
    call ResetToGameCamera(0.0)
    call SetCameraPosition(x, y)
    call CinematicModeBJ(false, GetPlayersAll())

    call DestroyTrigger(escape)
    call DestroyTimer(reel)
    call DestroyTimer(clock)
    call FlushParentHashtable(run)
    set escape = null
    set reel = null
    set clock = null
    set run = null
    call EnableTrigger(gg_trg_@NAME@)
endfunction

// It does not start again while it is running.
function @Conditions takes nothing returns boolean
    return IsTriggerEnabled(gg_trg_@NAME@)
endfunction

function InitTrig_@NAME@ takes nothing returns nothing
    set gg_trg_@NAME@ = CreateTrigger()
    call TriggerAddCondition(gg_trg_@NAME@, Condition(function @Conditions))
    call TriggerAddAction(gg_trg_@NAME@, function @Actions)
endfunction
