// Corpses, and keeping them from decaying.

globals
    constant real bj_CORPSE_MAX_DEATH_TIME = 8.00
    constant integer bj_CORPSETYPE_FLESH = 0
    constant integer bj_CORPSETYPE_BONE = 1

    group bj_suspendDecayFleshGroup = CreateGroup()
    group bj_suspendDecayBoneGroup = CreateGroup()
    timer bj_delayedSuspendDecayTimer = CreateTimer()
    trigger bj_delayedSuspendDecayTrig = null

    constant real cutscene_corpseBeat = 0.05
    constant real cutscene_stillness = 0.0001
endglobals

function UnitSuspendDecayBJ takes boolean suspend, unit u returns nothing
    call UnitSuspendDecay(u, suspend)
endfunction

function CreateCorpseLocBJ takes integer kind, player owner, location spot returns unit
    set bj_lastCreatedUnit = CreateCorpse(owner, kind, GetLocationX(spot), GetLocationY(spot), GetRandomDirectionDeg())
    return bj_lastCreatedUnit
endfunction

// A corpse may have been raised while it waited.
function DelayedSuspendDecayStopAnimEnum takes nothing returns nothing
    if IsUnitDeadBJ(GetEnumUnit()) then
        call SetUnitTimeScale(GetEnumUnit(), cutscene_stillness)
    endif
endfunction

function DelayedSuspendDecayBoneEnum takes nothing returns nothing
    if IsUnitDeadBJ(GetEnumUnit()) then
        call UnitSuspendDecay(GetEnumUnit(), true)
        call DelayedSuspendDecayStopAnimEnum()
    endif
endfunction

// Flesh is wound on quickly, to be held a little way into its decay.
function DelayedSuspendDecayFleshEnum takes nothing returns nothing
    if IsUnitDeadBJ(GetEnumUnit()) then
        call UnitSuspendDecay(GetEnumUnit(), true)
        call SetUnitTimeScale(GetEnumUnit(), 10.0)
        call SetUnitAnimation(GetEnumUnit(), "decay flesh")
    endif
endfunction

// Holds the new corpses still, and for good once any death is over. Later corpses gather in new groups.
function DelayedSuspendDecay takes nothing returns nothing
    local group flesh = bj_suspendDecayFleshGroup
    local group bone = bj_suspendDecayBoneGroup
    set bj_suspendDecayFleshGroup = CreateGroup()
    set bj_suspendDecayBoneGroup = CreateGroup()
    call ForGroup(flesh, function DelayedSuspendDecayStopAnimEnum)
    call ForGroup(bone, function DelayedSuspendDecayStopAnimEnum)
    call TriggerSleepAction(bj_CORPSE_MAX_DEATH_TIME)
    call cutscene_visitAndDestroy(bone, function DelayedSuspendDecayBoneEnum)
    call ForGroup(flesh, function DelayedSuspendDecayFleshEnum)
    call TriggerSleepAction(cutscene_corpseBeat)
    call cutscene_visitAndDestroy(flesh, function DelayedSuspendDecayStopAnimEnum)
endfunction

function DelayedSuspendDecayCreate takes nothing returns nothing
    set bj_delayedSuspendDecayTrig = cutscene_triggerFor(function DelayedSuspendDecay)
    call TriggerRegisterTimerExpireEvent(bj_delayedSuspendDecayTrig, bj_delayedSuspendDecayTimer)
endfunction

function CreatePermanentCorpseLocBJ takes integer look, integer kind, player owner, location spot, real heading returns unit
    local unit corpse = CreateCorpse(owner, kind, GetLocationX(spot), GetLocationY(spot), heading)
    call SetUnitBlendTime(corpse, 0.0)
    if look == bj_CORPSETYPE_FLESH then
        call SetUnitAnimation(corpse, "decay flesh")
        call GroupAddUnit(bj_suspendDecayFleshGroup, corpse)
    else
        call SetUnitAnimation(corpse, "decay bone")
        call GroupAddUnit(bj_suspendDecayBoneGroup, corpse)
    endif
    call TimerStart(bj_delayedSuspendDecayTimer, cutscene_corpseBeat, false, null)
    set bj_lastCreatedUnit = corpse
    return corpse
endfunction
