// Text messages and floating text.

globals
    texttag bj_lastCreatedTextTag = null
endglobals

function BJDebugMsg takes string text returns nothing
    call DisplayTimedTextToPlayer(GetLocalPlayer(), 0.0, 0.0, 60.0, text)
endfunction

function DisplayTextToForce takes force audience, string text returns nothing
    if IsPlayerInForce(GetLocalPlayer(), audience) then
        call DisplayTextToPlayer(GetLocalPlayer(), 0.0, 0.0, text)
    endif
endfunction

function DisplayTimedTextToForce takes force audience, real seconds, string text returns nothing
    if IsPlayerInForce(GetLocalPlayer(), audience) then
        call DisplayTimedTextToPlayer(GetLocalPlayer(), 0.0, 0.0, seconds, text)
    endif
endfunction

function ClearTextMessagesBJ takes force audience returns nothing
    if IsPlayerInForce(GetLocalPlayer(), audience) then
        call ClearTextMessages()
    endif
endfunction

// Font size 10 is 0.023 screen units high.
function TextTagSize2Height takes real points returns real
    return 0.0023 * points
endfunction

// A tile a second is 0.071 screen units a second.
function TextTagSpeed2Velocity takes real pace returns real
    return 0.071 * pace / bj_CELLWIDTH
endfunction

function SetTextTagTextBJ takes texttag tag, string text, real points returns nothing
    call SetTextTagText(tag, text, TextTagSize2Height(points))
endfunction

function SetTextTagColorBJ takes texttag tag, real red, real green, real blue, real clear returns nothing
    call SetTextTagColor(tag, PercentTo255(red), PercentTo255(green), PercentTo255(blue), cutscene_opacity(clear))
endfunction

function SetTextTagVelocityBJ takes texttag tag, real pace, real heading returns nothing
    call SetTextTagVelocity(tag, TextTagSpeed2Velocity(pace) * CosBJ(heading), TextTagSpeed2Velocity(pace) * SinBJ(heading))
endfunction

function SetTextTagPosBJ takes texttag tag, location spot, real height returns nothing
    call SetTextTagPos(tag, GetLocationX(spot), GetLocationY(spot), height)
endfunction

function SetTextTagPosUnitBJ takes texttag tag, unit u, real heightOffset returns nothing
    call SetTextTagPosUnit(tag, u, heightOffset)
endfunction

function SetTextTagSuspendedBJ takes texttag tag, boolean flag returns nothing
    call SetTextTagSuspended(tag, flag)
endfunction

function SetTextTagPermanentBJ takes texttag tag, boolean flag returns nothing
    call SetTextTagPermanent(tag, flag)
endfunction

function SetTextTagAgeBJ takes texttag tag, real age returns nothing
    call SetTextTagAge(tag, age)
endfunction

function SetTextTagLifespanBJ takes texttag tag, real lifespan returns nothing
    call SetTextTagLifespan(tag, lifespan)
endfunction

function SetTextTagFadepointBJ takes texttag tag, real fadepoint returns nothing
    call SetTextTagFadepoint(tag, fadepoint)
endfunction

function DestroyTextTagBJ takes texttag tag returns nothing
    call DestroyTextTag(tag)
endfunction

function cutscene_newTextTag takes string text, real points, real red, real green, real blue, real clear returns texttag
    local texttag tag = CreateTextTag()
    call SetTextTagTextBJ(tag, text, points)
    call SetTextTagColorBJ(tag, red, green, blue, clear)
    set bj_lastCreatedTextTag = tag
    return tag
endfunction

function CreateTextTagLocBJ takes string text, location spot, real height, real points, real red, real green, real blue, real clear returns texttag
    local texttag tag = cutscene_newTextTag(text, points, red, green, blue, clear)
    call SetTextTagPosBJ(tag, spot, height)
    return tag
endfunction

function CreateTextTagUnitBJ takes string text, unit u, real height, real points, real red, real green, real blue, real clear returns texttag
    local texttag tag = cutscene_newTextTag(text, points, red, green, blue, clear)
    call SetTextTagPosUnit(tag, u, height)
    return tag
endfunction

function ShowTextTagForceBJ takes boolean visible, texttag tag, force audience returns nothing
    if IsPlayerInForce(GetLocalPlayer(), audience) then
        call SetTextTagVisibility(tag, visible)
    endif
endfunction

function GetLastCreatedTextTag takes nothing returns texttag
    return bj_lastCreatedTextTag
endfunction
