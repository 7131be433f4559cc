// The editor's loop counters, logic and string functions.

globals
    integer bj_forLoopAIndex = 0
    integer bj_forLoopBIndex = 0
    integer bj_forLoopAIndexEnd = 0
    integer bj_forLoopBIndexEnd = 0
endglobals

function GetForLoopIndexA takes nothing returns integer
    return bj_forLoopAIndex
endfunction

function GetForLoopIndexB takes nothing returns integer
    return bj_forLoopBIndex
endfunction

function SetForLoopIndexA takes integer i returns nothing
    set bj_forLoopAIndex = i
endfunction

function SetForLoopIndexB takes integer i returns nothing
    set bj_forLoopBIndex = i
endfunction

function DoNothing takes nothing returns nothing
    // The editor's filler for a branch with no action.
endfunction

function CommentString takes string remark returns nothing
    // The editor's comment action, which has no effect.
endfunction

function GetBooleanAnd takes boolean left, boolean right returns boolean
    return left and right
endfunction

function GetBooleanOr takes boolean left, boolean right returns boolean
    return left or right
endfunction

function IntegerTertiaryOp takes boolean test, integer yes, integer no returns integer
    if test then
        return yes
    endif
    return no
endfunction

function StringIdentity takes string text returns string
    return GetLocalizedString(text)
endfunction

// Counts from 1, with both ends included.
function SubStringBJ takes string text, integer first, integer last returns string
    return SubString(text, first - 1, last)
endfunction

function cutscene_orEmpty takes string text returns string
    if text == null then
        return ""
    endif
    return text
endfunction

function GetHandleIdBJ takes handle h returns integer
    return GetHandleId(h)
endfunction

function StringHashBJ takes string s returns integer
    return StringHash(s)
endfunction

function GetAbilityName takes integer id returns string
    return GetObjectName(id)
endfunction
