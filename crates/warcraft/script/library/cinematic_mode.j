// Entering and leaving cinematic mode.

globals
    constant real bj_CINEMODE_INTERFACEFADE = 0.50
    constant gamespeed bj_CINEMODE_GAMESPEED = MAP_SPEED_NORMAL

    gamespeed bj_cineModePriorSpeed = MAP_SPEED_NORMAL
    boolean bj_cineModePriorFogSetting = false
    boolean bj_cineModePriorMaskSetting = false
    boolean bj_cineModeAlreadyIn = false
    boolean bj_cineModePriorDawnDusk = false
    integer bj_cineModeSavedSeed = 0
endglobals

function cutscene_saveGameplayState takes nothing returns nothing
    set bj_cineModePriorSpeed = GetGameSpeed()
    set bj_cineModePriorFogSetting = IsFogEnabled()
    set bj_cineModePriorMaskSetting = IsFogMaskEnabled()
endfunction

function cutscene_showGameplay takes boolean on, real fade returns nothing
    call ShowInterface(on, fade)
    call EnableUserControl(on)
    call EnableOcclusion(on)
endfunction

function cutscene_enterCinematic takes boolean member, real fade returns nothing
    if not bj_cineModeAlreadyIn then
        set bj_cineModeAlreadyIn = true
        call cutscene_saveGameplayState()
        set bj_cineModePriorDawnDusk = IsDawnDuskEnabled()
        set bj_cineModeSavedSeed = GetRandomInt(0, 1000000)
    endif
    if member then
        call ClearTextMessages()
        call cutscene_showGameplay(false, fade)
    endif
    call cutscene_requestMix(cutscene_mixCinematic, member)
    call SetGameSpeed(bj_CINEMODE_GAMESPEED)
    call LockGameSpeedBJ()
    call FogMaskEnableOff()
    call FogEnableOff()
    call EnableWorldFogBoundary(false)
    call EnableDawnDusk(false)
    // A fixed seed makes the scene play alike every time.
    call SetRandomSeed(0)
endfunction

function cutscene_leaveCinematic takes boolean member, real fade returns nothing
    set bj_cineModeAlreadyIn = false
    if member then
        call cutscene_showGameplay(true, fade)
        call EndThematicMusic()
        call CameraResetSmoothingFactorBJ()
    endif
    call cutscene_requestMix(cutscene_mixNormal, member)
    call UnlockGameSpeedBJ()
    call SetGameSpeed(bj_cineModePriorSpeed)
    call FogMaskEnable(bj_cineModePriorMaskSetting)
    call FogEnable(bj_cineModePriorFogSetting)
    call EnableWorldFogBoundary(true)
    call EnableDawnDusk(bj_cineModePriorDawnDusk)
    call SetRandomSeed(bj_cineModeSavedSeed)
endfunction

function CinematicModeExBJ takes boolean on, force audience, real fade returns nothing
    local boolean member = IsPlayerInForce(GetLocalPlayer(), audience)
    if not bj_gameStarted then
        set fade = 0.0
    endif
    call SetCinematicAudio(on)
    if on then
        call cutscene_enterCinematic(member, fade)
    else
        call cutscene_leaveCinematic(member, fade)
    endif
endfunction

function CinematicModeBJ takes boolean on, force audience returns nothing
    call CinematicModeExBJ(on, audience, bj_CINEMODE_INTERFACEFADE)
endfunction
