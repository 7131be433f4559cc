// Spoken lines: their portrait, their length, and skipping them.

globals
    constant real bj_TRANSMISSION_PING_TIME = 1.00
    constant integer bj_TRANSMISSION_IND_RED = 255
    constant integer bj_TRANSMISSION_IND_BLUE = 255
    constant integer bj_TRANSMISSION_IND_GREEN = 255
    constant integer bj_TRANSMISSION_IND_ALPHA = 255
    constant real bj_TRANSMISSION_PORT_HANGTIME = 1.50
    constant integer bj_TIMETYPE_ADD = 0
    constant integer bj_TIMETYPE_SET = 1
    constant integer bj_TIMETYPE_SUB = 2

    timer bj_cineSceneEndingTimer = null
    sound bj_cineSceneLastSound = null
    trigger bj_cineSceneBeingSkipped = null
    real bj_lastTransmissionDuration = 0
endglobals

function CancelCineSceneBJ takes nothing returns nothing
    if bj_cineSceneLastSound != null then
        call StopSoundBJ(bj_cineSceneLastSound, true)
    endif
    call EndCinematicScene()
endfunction

function TryInitCinematicBehaviorBJ takes nothing returns nothing
    local integer slot = 0
    if bj_cineSceneBeingSkipped != null then
        return
    endif
    set bj_cineSceneBeingSkipped = cutscene_triggerFor(function CancelCineSceneBJ)
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        call TriggerRegisterPlayerEventEndCinematic(bj_cineSceneBeingSkipped, Player(slot))
        set slot = slot + 1
    endloop
endfunction

function GetTransmissionDuration takes sound voice, integer timing, real seconds returns real
    local real span = GetSoundDurationBJ(voice)
    if timing == bj_TIMETYPE_SET then
        set span = seconds
    elseif timing == bj_TIMETYPE_ADD then
        set span = span + seconds
    elseif timing == bj_TIMETYPE_SUB then
        set span = span - seconds
    endif
    return RMaxBJ(span, 0.0)
endfunction

function WaitTransmissionDuration takes sound voice, integer timing, real seconds returns nothing
    if voice == null and timing != bj_TIMETYPE_SET then
        // As in the game, the adjustment is ignored here although the line's length includes it.
        call TriggerSleepAction(bj_NOTHING_SOUND_DURATION)
        return
    endif
    if timing == bj_TIMETYPE_SUB then
        call TriggerWaitForSound(voice, seconds)
    elseif timing == bj_TIMETYPE_ADD then
        call TriggerWaitForSound(voice, 0.0)
    endif
    if timing == bj_TIMETYPE_ADD or timing == bj_TIMETYPE_SET then
        call TriggerSleepAction(seconds)
    endif
endfunction

function SetCinematicSceneBJ takes sound voice, integer portrait, playercolor paint, string speaker, string line, real shown, real spoken returns nothing
    set bj_cineSceneLastSound = voice
    call SetCinematicScene(portrait, paint, speaker, line, shown, spoken)
    call PlaySoundBJ(voice)
endfunction

function DoTransmissionBasicsXYBJ takes integer portrait, playercolor paint, real x, real y, sound voice, string speaker, string line, real spoken returns nothing
    call SetCinematicSceneBJ(voice, portrait, paint, speaker, line, spoken + bj_TRANSMISSION_PORT_HANGTIME, spoken)
    if portrait != 0 then
        call PingMinimap(x, y, bj_TRANSMISSION_PING_TIME)
    endif
endfunction

// The part of a transmission that happens for every player, addressed or not.
function cutscene_beginLine takes sound voice, integer timing, real seconds returns nothing
    call TryInitCinematicBehaviorBJ()
    set bj_lastTransmissionDuration = GetTransmissionDuration(voice, timing, RMaxBJ(seconds, 0.0))
    set bj_lastPlayedSound = voice
endfunction

function cutscene_awaitLine takes sound voice, integer timing, real seconds, boolean blocking returns nothing
    if blocking and bj_lastTransmissionDuration > 0.0 then
        call WaitTransmissionDuration(voice, timing, RMaxBJ(seconds, 0.0))
    endif
endfunction

function cutscene_showUnitLine takes unit u, sound voice, string speaker, string line returns nothing
    if u == null then
        call DoTransmissionBasicsXYBJ(0, PLAYER_COLOR_RED, 0.0, 0.0, voice, speaker, line, bj_lastTransmissionDuration)
        return
    endif
    call DoTransmissionBasicsXYBJ(GetUnitTypeId(u), GetPlayerColor(GetOwningPlayer(u)), GetUnitX(u), GetUnitY(u), voice, speaker, line, bj_lastTransmissionDuration)
    if not IsUnitHidden(u) then
        call UnitAddIndicator(u, bj_TRANSMISSION_IND_RED, bj_TRANSMISSION_IND_GREEN, bj_TRANSMISSION_IND_BLUE, bj_TRANSMISSION_IND_ALPHA)
    endif
endfunction

function cutscene_beginUnitLine takes unit u, sound voice, integer timing, real seconds returns nothing
    call cutscene_beginLine(voice, timing, seconds)
    if voice != null and u != null then
        call AttachSoundToUnit(voice, u)
    endif
endfunction

function TransmissionFromUnitWithNameBJ takes force audience, unit u, string speaker, sound voice, string line, integer timing, real seconds, boolean blocking returns nothing
    call cutscene_beginUnitLine(u, voice, timing, seconds)
    if IsPlayerInForce(GetLocalPlayer(), audience) then
        call cutscene_showUnitLine(u, voice, speaker, line)
    endif
    call cutscene_awaitLine(voice, timing, seconds, blocking)
endfunction

function TransmissionFromUnitTypeWithNameBJ takes force audience, player owner, integer portrait, string speaker, location spot, sound voice, string line, integer timing, real seconds, boolean blocking returns nothing
    call cutscene_beginLine(voice, timing, seconds)
    if IsPlayerInForce(GetLocalPlayer(), audience) then
        call DoTransmissionBasicsXYBJ(portrait, GetPlayerColor(owner), GetLocationX(spot), GetLocationY(spot), voice, speaker, line, bj_lastTransmissionDuration)
    endif
    call cutscene_awaitLine(voice, timing, seconds, blocking)
endfunction

function cutscene_speakerOf takes sound voice returns string
    return GetLocalizedString(GetDialogueSpeakerNameKey(voice))
endfunction

function cutscene_lineOf takes sound voice returns string
    return GetLocalizedString(GetDialogueTextKey(voice))
endfunction

// Unlike a transmission, it neither pings the minimap nor flashes the unit.
function PlayDialogueFromSpeakerEx takes force audience, unit u, integer portrait, sound voice, integer timing, real seconds, boolean blocking returns boolean
    call cutscene_beginUnitLine(u, voice, timing, seconds)
    if IsPlayerInForce(GetLocalPlayer(), audience) then
        call SetCinematicSceneBJ(voice, portrait, GetPlayerColor(GetOwningPlayer(u)), cutscene_speakerOf(voice), cutscene_lineOf(voice), bj_lastTransmissionDuration + bj_TRANSMISSION_PORT_HANGTIME, bj_lastTransmissionDuration)
    endif
    call cutscene_awaitLine(voice, timing, seconds, blocking)
    return true
endfunction

function PlayDialogueFromSpeakerTypeEx takes force audience, player owner, integer portrait, location spot, sound voice, integer timing, real seconds, boolean blocking returns boolean
    call TransmissionFromUnitTypeWithNameBJ(audience, owner, portrait, cutscene_speakerOf(voice), spot, voice, cutscene_lineOf(voice), timing, seconds, blocking)
    return true
endfunction

function GetLastTransmissionDurationBJ takes nothing returns real
    return bj_lastTransmissionDuration
endfunction

function ForceCinematicSubtitlesBJ takes boolean flag returns nothing
    call ForceCinematicSubtitles(flag)
endfunction
