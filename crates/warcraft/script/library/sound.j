// Sounds and music.

globals
    constant real bj_NOTHING_SOUND_DURATION = 5.00

    sound bj_lastPlayedSound = null
    string bj_lastPlayedMusic = ""
endglobals

function cutscene_volume takes real percent returns integer
    return PercentToInt(percent, 127)
endfunction

function cutscene_labelledSound takes string label returns sound
    return CreateSoundFromLabel(label, false, false, false, 10000, 10000)
endfunction

function PlaySoundBJ takes sound s returns nothing
    set bj_lastPlayedSound = s
    if s != null then
        call StartSound(s)
    endif
endfunction

function PlaySound takes string path returns nothing
    local sound s = CreateSound(path, false, false, true, 10000, 10000, "")
    call StartSound(s)
    call KillSoundWhenDone(s)
endfunction

function StartSoundForPlayerBJ takes player who, sound s returns nothing
    if GetLocalPlayer() == who then
        call StartSound(s)
    endif
endfunction

function StopSoundBJ takes sound s, boolean fade returns nothing
    call StopSound(s, false, fade)
endfunction

function SetSoundVolumeBJ takes sound s, real percent returns nothing
    call SetSoundVolume(s, cutscene_volume(percent))
endfunction

function SetSoundOffsetBJ takes real seconds, sound s returns nothing
    call SetSoundPlayPosition(s, cutscene_milliseconds(seconds))
endfunction

function SetSoundPositionLocBJ takes sound s, location spot, real height returns nothing
    call SetSoundPosition(s, GetLocationX(spot), GetLocationY(spot), height)
endfunction

function SetSoundConeAnglesBJ takes sound s, real inner, real outer, real outerPercent returns nothing
    call SetSoundConeAngles(s, inner, outer, cutscene_volume(outerPercent))
endfunction

function SetSoundDistanceCutoffBJ takes sound s, real cutoff returns nothing
    call SetSoundDistanceCutoff(s, cutoff)
endfunction

function SetSoundPitchBJ takes sound s, real pitch returns nothing
    call SetSoundPitch(s, pitch)
endfunction

function AttachSoundToUnitBJ takes sound s, unit u returns nothing
    call AttachSoundToUnit(s, u)
endfunction

function KillSoundWhenDoneBJ takes sound s returns nothing
    call KillSoundWhenDone(s)
endfunction

function WaitForSoundBJ takes sound s, real offset returns nothing
    call TriggerWaitForSound(s, offset)
endfunction

function PlaySoundAtPointBJ takes sound s, real percent, location spot, real height returns nothing
    call SetSoundVolumeBJ(s, percent)
    call SetSoundPositionLocBJ(s, spot, height)
    call PlaySoundBJ(s)
endfunction

function PlaySoundOnUnitBJ takes sound s, real percent, unit u returns nothing
    call SetSoundVolumeBJ(s, percent)
    call AttachSoundToUnit(s, u)
    call PlaySoundBJ(s)
endfunction

function PlaySoundFromOffsetBJ takes sound s, real percent, real seconds returns nothing
    call SetSoundVolumeBJ(s, percent)
    call PlaySoundBJ(s)
    call SetSoundOffsetBJ(seconds, s)
endfunction

function GetSoundDurationBJ takes sound s returns real
    if s != null then
        return GetSoundDuration(s) * 0.001
    endif
    return bj_NOTHING_SOUND_DURATION
endfunction

function GetSoundFileDurationBJ takes string path returns real
    return GetSoundFileDuration(path) * 0.001
endfunction

function GetSoundIsPlayingBJ takes sound s returns boolean
    return GetSoundIsPlaying(s) or GetSoundIsLoading(s)
endfunction

function SetStackedSoundBJ takes boolean on, sound s, rect area returns nothing
    call SetSoundPosition(s, GetRectCenterX(area), GetRectCenterY(area), 0.0)
    if on then
        call RegisterStackedSound(s, true, GetRectWidthBJ(area), GetRectHeightBJ(area))
    else
        call UnregisterStackedSound(s, true, GetRectWidthBJ(area), GetRectHeightBJ(area))
    endif
endfunction

function GetLastPlayedSound takes nothing returns sound
    return bj_lastPlayedSound
endfunction

function GetLastPlayedMusic takes nothing returns string
    return bj_lastPlayedMusic
endfunction

function PlayMusicBJ takes string path returns nothing
    call PlayMusic(path)
    set bj_lastPlayedMusic = path
endfunction

function PlayMusicExBJ takes string path, real from, real fade returns nothing
    call PlayMusicEx(path, cutscene_milliseconds(from), cutscene_milliseconds(fade))
    set bj_lastPlayedMusic = path
endfunction

function SetMusicOffsetBJ takes real seconds returns nothing
    call SetMusicPlayPosition(cutscene_milliseconds(seconds))
endfunction

function SetMusicVolumeBJ takes real percent returns nothing
    call SetMusicVolume(cutscene_volume(percent))
endfunction

function SetMapMusicIndexedBJ takes string playlist, integer track returns nothing
    call SetMapMusic(playlist, false, track)
endfunction

function SetMapMusicRandomBJ takes string playlist returns nothing
    call SetMapMusic(playlist, true, 0)
endfunction

function StopMusicBJ takes boolean fadeOut returns nothing
    call StopMusic(fadeOut)
endfunction

function ResumeMusicBJ takes nothing returns nothing
    call ResumeMusic()
endfunction

function ClearMapMusicBJ takes nothing returns nothing
    call ClearMapMusic()
endfunction

function PlayThematicMusicBJ takes string musicFileName returns nothing
    call PlayThematicMusic(musicFileName)
endfunction

function EndThematicMusicBJ takes nothing returns nothing
    call EndThematicMusic()
endfunction

function PlayThematicMusicExBJ takes string path, real from returns nothing
    call PlayThematicMusicEx(path, cutscene_milliseconds(from))
endfunction

function SetThematicMusicOffsetBJ takes real seconds returns nothing
    call SetThematicMusicPlayPosition(cutscene_milliseconds(seconds))
endfunction

function SetThematicMusicVolumeBJ takes real percent returns nothing
    call SetThematicMusicVolume(cutscene_volume(percent))
endfunction

// A sound's fade is a rate: how many of its 128 steps of volume pass in a second.
function GetFadeFromSecondsAsReal takes real seconds returns real
    if seconds == 0.0 then
        return 10000.0
    endif
    return 128.0 / seconds
endfunction

function GetFadeFromSeconds takes real seconds returns integer
    if seconds == 0.0 then
        return 10000
    endif
    return 128 / R2I(seconds)
endfunction
