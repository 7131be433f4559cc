// The time of day and its sounds.

globals
    constant real bj_TOD_DAWN = 6.00
    constant real bj_TOD_DUSK = 18.00

    trigger bj_dncSoundsDay = null
    trigger bj_dncSoundsNight = null
    sound bj_dayAmbientSound = null
    sound bj_nightAmbientSound = null
    trigger bj_dncSoundsDawn = null
    trigger bj_dncSoundsDusk = null
    sound bj_dawnSound = null
    sound bj_duskSound = null
    boolean bj_useDawnDuskSounds = true
    boolean bj_dncIsDaytime = false
endglobals

function GetTimeOfDay takes nothing returns real
    return GetFloatGameState(GAME_STATE_TIME_OF_DAY)
endfunction

function SetTimeOfDay takes real hour returns nothing
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, hour)
endfunction

function SetTimeOfDayScalePercentBJ takes real percent returns nothing
    call SetTimeOfDayScale(percent / 100.0)
endfunction

function GetTimeOfDayScalePercentBJ takes nothing returns real
    return 100.0 * GetTimeOfDayScale()
endfunction

function UseTimeOfDayBJ takes boolean running returns nothing
    call SuspendTimeOfDay(not running)
endfunction

function EnableDawnDusk takes boolean on returns nothing
    set bj_useDawnDuskSounds = on
endfunction

function IsDawnDuskEnabled takes nothing returns boolean
    return bj_useDawnDuskSounds
endfunction

function cutscene_isDay takes nothing returns boolean
    return GetTimeOfDay() >= bj_TOD_DAWN and GetTimeOfDay() < bj_TOD_DUSK
endfunction

function cutscene_replaceAmbience takes sound old, string label, boolean due returns sound
    local sound fresh = CreateMIDISound(label, 20, 20)
    if old != null then
        call StopSound(old, true, true)
    endif
    if due then
        call StartSound(fresh)
    endif
    return fresh
endfunction

function SetAmbientDaySound takes string label returns nothing
    set bj_dayAmbientSound = cutscene_replaceAmbience(bj_dayAmbientSound, label, cutscene_isDay())
endfunction

function SetAmbientNightSound takes string label returns nothing
    set bj_nightAmbientSound = cutscene_replaceAmbience(bj_nightAmbientSound, label, not cutscene_isDay())
endfunction

function SetDNCSoundsDawn takes nothing returns nothing
    if IsDawnDuskEnabled() then
        call StartSound(bj_dawnSound)
    endif
endfunction

function SetDNCSoundsDusk takes nothing returns nothing
    if IsDawnDuskEnabled() then
        call StartSound(bj_duskSound)
    endif
endfunction

function cutscene_switchAmbience takes boolean day returns nothing
    set bj_dncIsDaytime = day
    if day then
        call StopSoundBJ(bj_nightAmbientSound, true)
        call StartSound(bj_dayAmbientSound)
    else
        call StopSoundBJ(bj_dayAmbientSound, true)
        call StartSound(bj_nightAmbientSound)
    endif
endfunction

function SetDNCSoundsDay takes nothing returns nothing
    if cutscene_isDay() and not bj_dncIsDaytime then
        call cutscene_switchAmbience(true)
    endif
endfunction

function SetDNCSoundsNight takes nothing returns nothing
    if bj_dncIsDaytime and not cutscene_isDay() then
        call cutscene_switchAmbience(false)
    endif
endfunction

function cutscene_atHour takes real hour, code action returns trigger
    local trigger t = cutscene_triggerFor(action)
    call TriggerRegisterGameStateEventTimeOfDay(t, EQUAL, hour)
    return t
endfunction

// The script may set the clock, and so jump over the hour itself.
function cutscene_onPassing takes limitop dawn, limitop dusk, code action returns trigger
    local trigger t = cutscene_triggerFor(action)
    call TriggerRegisterGameStateEventTimeOfDay(t, dawn, bj_TOD_DAWN)
    call TriggerRegisterGameStateEventTimeOfDay(t, dusk, bj_TOD_DUSK)
    return t
endfunction

function InitDNCSounds takes nothing returns nothing
    set bj_dawnSound = cutscene_labelledSound("RoosterSound")
    set bj_duskSound = cutscene_labelledSound("WolfSound")
    set bj_dncSoundsDawn = cutscene_atHour(bj_TOD_DAWN, function SetDNCSoundsDawn)
    set bj_dncSoundsDusk = cutscene_atHour(bj_TOD_DUSK, function SetDNCSoundsDusk)
    set bj_dncSoundsDay = cutscene_onPassing(GREATER_THAN_OR_EQUAL, LESS_THAN, function SetDNCSoundsDay)
    set bj_dncSoundsNight = cutscene_onPassing(LESS_THAN, GREATER_THAN_OR_EQUAL, function SetDNCSoundsNight)
endfunction
