// Volume groups, and the mixes for cinematics and speech.

globals
    constant real bj_CINEMODE_VOLUME_UNITMOVEMENT = 0.40
    constant real bj_CINEMODE_VOLUME_UNITSOUNDS = 0.00
    constant real bj_CINEMODE_VOLUME_COMBAT = 0.40
    constant real bj_CINEMODE_VOLUME_SPELLS = 0.40
    constant real bj_CINEMODE_VOLUME_UI = 0.00
    constant real bj_CINEMODE_VOLUME_MUSIC = 0.55
    constant real bj_CINEMODE_VOLUME_AMBIENTSOUNDS = 1.00
    constant real bj_CINEMODE_VOLUME_FIRE = 0.60
    constant real bj_SPEECH_VOLUME_UNITMOVEMENT = 0.25
    constant real bj_SPEECH_VOLUME_UNITSOUNDS = 0.00
    constant real bj_SPEECH_VOLUME_COMBAT = 0.25
    constant real bj_SPEECH_VOLUME_SPELLS = 0.25
    constant real bj_SPEECH_VOLUME_UI = 0.00
    constant real bj_SPEECH_VOLUME_MUSIC = 0.55
    constant real bj_SPEECH_VOLUME_AMBIENTSOUNDS = 1.00
    constant real bj_SPEECH_VOLUME_FIRE = 0.60

    timer bj_volumeGroupsTimer = CreateTimer()

    constant integer cutscene_mixNormal = 1
    constant integer cutscene_mixCinematic = 2
    constant integer cutscene_mixSpeech = 3
    // The mix that the local player last asked for, or 0.
    integer cutscene_mix = 0
endglobals

function VolumeGroupSetVolumeBJ takes volumegroup channel, real percent returns nothing
    call VolumeGroupSetVolume(channel, percent / 100.0)
endfunction

function VolumeGroupSetVolumeForPlayerBJ takes player who, volumegroup channel, real level returns nothing
    if GetLocalPlayer() == who then
        call VolumeGroupSetVolume(channel, level)
    endif
endfunction

function SetCineModeVolumeGroupsImmediateBJ takes nothing returns nothing
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_AMBIENTSOUNDS, bj_CINEMODE_VOLUME_AMBIENTSOUNDS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_COMBAT, bj_CINEMODE_VOLUME_COMBAT)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_FIRE, bj_CINEMODE_VOLUME_FIRE)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_MUSIC, bj_CINEMODE_VOLUME_MUSIC)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_SPELLS, bj_CINEMODE_VOLUME_SPELLS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UI, bj_CINEMODE_VOLUME_UI)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UNITMOVEMENT, bj_CINEMODE_VOLUME_UNITMOVEMENT)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UNITSOUNDS, bj_CINEMODE_VOLUME_UNITSOUNDS)
endfunction

function SetSpeechVolumeGroupsImmediateBJ takes nothing returns nothing
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_AMBIENTSOUNDS, bj_SPEECH_VOLUME_AMBIENTSOUNDS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_COMBAT, bj_SPEECH_VOLUME_COMBAT)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_FIRE, bj_SPEECH_VOLUME_FIRE)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_MUSIC, bj_SPEECH_VOLUME_MUSIC)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_SPELLS, bj_SPEECH_VOLUME_SPELLS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UI, bj_SPEECH_VOLUME_UI)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UNITMOVEMENT, bj_SPEECH_VOLUME_UNITMOVEMENT)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UNITSOUNDS, bj_SPEECH_VOLUME_UNITSOUNDS)
endfunction

function VolumeGroupResetImmediateBJ takes nothing returns nothing
    call VolumeGroupReset()
endfunction

function cutscene_applyMix takes nothing returns nothing
    if cutscene_mix == cutscene_mixCinematic then
        call SetCineModeVolumeGroupsImmediateBJ()
    elseif cutscene_mix == cutscene_mixSpeech then
        call SetSpeechVolumeGroupsImmediateBJ()
    elseif cutscene_mix == cutscene_mixNormal then
        call VolumeGroupResetImmediateBJ()
    endif
endfunction

// Before the game starts the change is put off. Every player's world starts the timer, so that they stay in step.
function cutscene_requestMix takes integer mix, boolean here returns nothing
    if here then
        set cutscene_mix = mix
    endif
    if not bj_gameStarted then
        call TimerStart(bj_volumeGroupsTimer, bj_GAME_STARTED_THRESHOLD, false, function cutscene_applyMix)
    elseif here then
        call cutscene_applyMix()
    endif
endfunction

function SetCineModeVolumeGroupsBJ takes nothing returns nothing
    call cutscene_requestMix(cutscene_mixCinematic, true)
endfunction

function SetSpeechVolumeGroupsBJ takes nothing returns nothing
    call cutscene_requestMix(cutscene_mixSpeech, true)
endfunction

function VolumeGroupResetBJ takes nothing returns nothing
    call cutscene_requestMix(cutscene_mixNormal, true)
endfunction
