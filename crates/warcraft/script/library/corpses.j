// Corpses, and keeping them from decaying.

globals
    constant real bj_CORPSE_MAX_DEATH_TIME = 8.00
    constant integer bj_CORPSETYPE_FLESH = 0
    constant integer bj_CORPSETYPE_BONE = 1

    group bj_suspendDecayFleshGroup = CreateGroup()
    group bj_suspendDecayBoneGroup = CreateGroup()
    timer bj_delayedSuspendDecayTimer = CreateTimer()
    trigger bj_delayedSuspendDecayTrig = null
endglobals

function UnitSuspendDecayBJ takes boolean suspend, unit u returns nothing
    call UnitSuspendDecay(u, suspend)
endfunction

function CreateCorpseLocBJ takes integer kind, player owner, location spot returns unit
    set bj_lastCreatedUnit = CreateCorpse(owner, kind, GetLocationX(spot), GetLocationY(spot), GetRandomDirectionDeg())
    return bj_lastCreatedUnit
endfunction

// A corpse may have been raised while it waited.
function cutscene_holdPose takes unit corpse, string pose returns nothing
    if IsUnitDeadBJ(corpse) then
        call SetUnitAnimation(corpse, pose)
        call UnitSuspendDecay(corpse, true)
    endif
endfunction

function DelayedSuspendDecayStopAnimEnum takes nothing returns nothing
    if IsUnitDeadBJ(GetEnumUnit()) then
        call SetUnitTimeScale(GetEnumUnit(), 0.0)
    endif
endfunction

function DelayedSuspendDecayBoneEnum takes nothing returns nothing
    call cutscene_holdPose(GetEnumUnit(), "decay bone")
    call DelayedSuspendDecayStopAnimEnum()
endfunction

function DelayedSuspendDecayFleshEnum takes nothing returns nothing
    call cutscene_holdPose(GetEnumUnit(), "decay flesh")
    call DelayedSuspendDecayStopAnimEnum()
endfunction

function DelayedSuspendDecay takes nothing returns nothing
    call ForGroup(bj_suspendDecayFleshGroup, function DelayedSuspendDecayFleshEnum)
    call GroupClear(bj_suspendDecayFleshGroup)
    call ForGroup(bj_suspendDecayBoneGroup, function DelayedSuspendDecayBoneEnum)
    call GroupClear(bj_suspendDecayBoneGroup)
endfunction

function DelayedSuspendDecayCreate takes nothing returns nothing
    if bj_delayedSuspendDecayTrig == null then
        set bj_delayedSuspendDecayTrig = cutscene_triggerFor(function DelayedSuspendDecay)
        call TriggerRegisterTimerExpireEvent(bj_delayedSuspendDecayTrig, bj_delayedSuspendDecayTimer)
    endif
endfunction

function CreatePermanentCorpseLocBJ takes integer look, integer kind, player owner, location spot, real heading returns unit
    local unit corpse = CreateCorpse(owner, kind, GetLocationX(spot), GetLocationY(spot), heading)
    if look == bj_CORPSETYPE_FLESH then
        call cutscene_holdPose(corpse, "decay flesh")
        call GroupAddUnit(bj_suspendDecayFleshGroup, corpse)
    else
        call cutscene_holdPose(corpse, "decay bone")
        call GroupAddUnit(bj_suspendDecayBoneGroup, corpse)
    endif
    // The pose is set again, for good, once any death animation is over.
    call DelayedSuspendDecayCreate()
    call TimerStart(bj_delayedSuspendDecayTimer, bj_CORPSE_MAX_DEATH_TIME, false, null)
    set bj_lastCreatedUnit = corpse
    return corpse
endfunction
