// Fades and other full-screen filters.

globals
    constant integer bj_CINEFADETYPE_FADEIN = 0
    constant integer bj_CINEFADETYPE_FADEOUT = 1
    constant integer bj_CINEFADETYPE_FADEOUTIN = 2

    timer bj_cineFadeFinishTimer = null
    timer bj_cineFadeContinueTimer = null
    real bj_cineFadeContinueRed = 0
    real bj_cineFadeContinueGreen = 0
    real bj_cineFadeContinueBlue = 0
    real bj_cineFadeContinueTrans = 0
    real bj_cineFadeContinueDuration = 0
    string bj_cineFadeContinueTex = ""
endglobals

function DisplayCineFilterBJ takes boolean flag returns nothing
    call DisplayCineFilter(flag)
endfunction

function cutscene_prepareFilter takes string texture, blendmode blend returns nothing
    call SetCineFilterTexture(texture)
    call SetCineFilterBlendMode(blend)
    call SetCineFilterTexMapFlags(TEXMAP_FLAG_NONE)
    call SetCineFilterStartUV(0.0, 0.0, 1.0, 1.0)
    call SetCineFilterEndUV(0.0, 0.0, 1.0, 1.0)
endfunction

function cutscene_filterFrom takes real red, real green, real blue, real clear returns nothing
    call SetCineFilterStartColor(PercentTo255(red), PercentTo255(green), PercentTo255(blue), cutscene_opacity(clear))
endfunction

function cutscene_filterTo takes real red, real green, real blue, real clear, real seconds returns nothing
    call SetCineFilterEndColor(PercentTo255(red), PercentTo255(green), PercentTo255(blue), cutscene_opacity(clear))
    call SetCineFilterDuration(seconds)
    call DisplayCineFilter(true)
endfunction

function AbortCinematicFadeBJ takes nothing returns nothing
    if bj_cineFadeFinishTimer != null then
        call DestroyTimer(bj_cineFadeFinishTimer)
    endif
    if bj_cineFadeContinueTimer != null then
        call DestroyTimer(bj_cineFadeContinueTimer)
    endif
endfunction

function CinematicFadeCommonBJ takes real red, real green, real blue, real seconds, string texture, real clearBefore, real clearAfter returns nothing
    call EnableUserUI(false)
    call cutscene_prepareFilter(texture, BLEND_MODE_BLEND)
    if seconds == 0.0 then
        call cutscene_filterFrom(red, green, blue, clearAfter)
    else
        call cutscene_filterFrom(red, green, blue, clearBefore)
    endif
    call cutscene_filterTo(red, green, blue, clearAfter, seconds)
endfunction

function FinishCinematicFadeBJ takes nothing returns nothing
    call DisplayCineFilter(false)
    call EnableUserUI(true)
    call DestroyTimer(bj_cineFadeFinishTimer)
    set bj_cineFadeFinishTimer = null
endfunction

function FinishCinematicFadeAfterBJ takes real delay returns nothing
    set bj_cineFadeFinishTimer = cutscene_after(delay, function FinishCinematicFadeBJ)
endfunction

function ContinueCinematicFadeBJ takes nothing returns nothing
    call CinematicFadeCommonBJ(bj_cineFadeContinueRed, bj_cineFadeContinueGreen, bj_cineFadeContinueBlue, bj_cineFadeContinueDuration, bj_cineFadeContinueTex, bj_cineFadeContinueTrans, 100.0)
    call DestroyTimer(bj_cineFadeContinueTimer)
    set bj_cineFadeContinueTimer = null
endfunction

// The way back starts after the delay and lasts as long again.
function ContinueCinematicFadeAfterBJ takes real delay, real red, real green, real blue, real clear, string texture returns nothing
    set bj_cineFadeContinueDuration = delay
    set bj_cineFadeContinueTex = texture
    set bj_cineFadeContinueRed = red
    set bj_cineFadeContinueGreen = green
    set bj_cineFadeContinueBlue = blue
    set bj_cineFadeContinueTrans = clear
    set bj_cineFadeContinueTimer = cutscene_after(delay, function ContinueCinematicFadeBJ)
endfunction

function CinematicFadeBJ takes integer direction, real seconds, string texture, real red, real green, real blue, real clear returns nothing
    if direction == bj_CINEFADETYPE_FADEIN then
        call AbortCinematicFadeBJ()
        call CinematicFadeCommonBJ(red, green, blue, seconds, texture, clear, 100.0)
        call FinishCinematicFadeAfterBJ(seconds)
    elseif direction == bj_CINEFADETYPE_FADEOUT then
        call AbortCinematicFadeBJ()
        call CinematicFadeCommonBJ(red, green, blue, seconds, texture, 100.0, clear)
    elseif direction == bj_CINEFADETYPE_FADEOUTIN and seconds > 0.0 then
        call CinematicFadeBJ(bj_CINEFADETYPE_FADEOUT, seconds / 2.0, texture, red, green, blue, clear)
        call ContinueCinematicFadeAfterBJ(seconds / 2.0, red, green, blue, clear, texture)
        call FinishCinematicFadeAfterBJ(seconds)
    endif
endfunction

function CinematicFilterGenericBJ takes real seconds, blendmode blend, string texture, real redFrom, real greenFrom, real blueFrom, real clearFrom, real redTo, real greenTo, real blueTo, real clearTo returns nothing
    call AbortCinematicFadeBJ()
    call cutscene_prepareFilter(texture, blend)
    call cutscene_filterFrom(redFrom, greenFrom, blueFrom, clearFrom)
    call cutscene_filterTo(redTo, greenTo, blueTo, clearTo, seconds)
endfunction
