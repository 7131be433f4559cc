// Notes of what a getter or a global holds. Only one that differs from the prepared world's is said.

globals
    hashtable names = InitHashtable()
    boolean sayAll = true
    integer place = 0
    integer array oldIntegers
    real array oldReals
    string array oldStrings
    handle array oldHandles
    boolean remembering = false
endglobals

function Say takes string text returns nothing
    call DisplayTimedTextToPlayer(GetLocalPlayer(), 0, 0, 0.1, text)
endfunction

function StartNotes takes boolean all returns nothing
    set sayAll = all
    set place = 0
endfunction

function Christen takes string name, handle it returns nothing
    call SaveStr(names, 0, GetHandleId(it), name)
endfunction

// The libraries make different numbers of objects, so only a constant's id can be compared.
function Name takes handle it returns string
    if it == null then
        return "null"
    elseif HaveSavedString(names, 0, GetHandleId(it)) then
        return LoadStr(names, 0, GetHandleId(it))
    elseif GetHandleId(it) < 0x100000 or GetHandleId(it) > 0x1000000 then
        return I2S(GetHandleId(it))
    endif
    return "another"
endfunction

function Note_integer takes string subject, string label, integer value returns nothing
    set place = place + 1
    if sayAll or oldIntegers[place] != value then
        call Say(subject + " " + label + " = " + I2S(value))
    endif
    if remembering then
        set oldIntegers[place] = value
    endif
endfunction

function Note_boolean takes string subject, string label, boolean value returns nothing
    if value then
        call Note_integer(subject, label, 1)
    else
        call Note_integer(subject, label, 0)
    endif
endfunction

function Note_real takes string subject, string label, real value returns nothing
    set place = place + 1
    if sayAll or not (oldReals[place] == value) then
        call Say(subject + " " + label + " = " + R2SW(value, 1, 4))
    endif
    if remembering then
        set oldReals[place] = value
    endif
endfunction

function Note_string takes string subject, string label, string value returns nothing
    set place = place + 1
    if value == null then
        set value = "(null)"
    endif
    if sayAll or oldStrings[place] != value then
        call Say(subject + " " + label + " = " + value)
    endif
    if remembering then
        set oldStrings[place] = value
    endif
endfunction

function Note_handle takes string subject, string label, handle value returns nothing
    set place = place + 1
    if sayAll or oldHandles[place] != value then
        call Say(subject + " " + label + " = " + Name(value))
    endif
    if remembering then
        set oldHandles[place] = value
    endif
endfunction

// Gives each part of the world places of its own, so that a longer list does not move the next part's notes.
function NextPart takes nothing returns nothing
    set place = (place / 2000 + 1) * 2000
endfunction
