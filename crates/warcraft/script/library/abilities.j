// Abilities, buffs and damage.

globals
    constant integer bj_REMOVEBUFFS_POSITIVE = 0
    constant integer bj_REMOVEBUFFS_NEGATIVE = 1
    constant integer bj_REMOVEBUFFS_ALL = 2
    constant integer bj_REMOVEBUFFS_NONTLIFE = 3
    constant integer bj_BUFF_POLARITY_POSITIVE = 0
    constant integer bj_BUFF_POLARITY_NEGATIVE = 1
    constant integer bj_BUFF_POLARITY_EITHER = 2
    constant integer bj_BUFF_RESIST_MAGIC = 0
    constant integer bj_BUFF_RESIST_PHYSICAL = 1
    constant integer bj_BUFF_RESIST_EITHER = 2
    constant integer bj_BUFF_RESIST_BOTH = 3
endglobals

function UnitRemoveAbilityBJ takes integer abilityId, unit u returns boolean
    return UnitRemoveAbility(u, abilityId)
endfunction

function UnitAddAbilityBJ takes integer abilityId, unit u returns boolean
    return UnitAddAbility(u, abilityId)
endfunction

function UnitRemoveTypeBJ takes unittype kind, unit u returns boolean
    return UnitRemoveType(u, kind)
endfunction

function UnitAddTypeBJ takes unittype kind, unit u returns boolean
    return UnitAddType(u, kind)
endfunction

function UnitMakeAbilityPermanentBJ takes boolean permanent, integer abilityId, unit u returns boolean
    return UnitMakeAbilityPermanent(u, permanent, abilityId)
endfunction

function GetUnitAbilityLevelSwapped takes integer abilcode, unit u returns integer
    return GetUnitAbilityLevel(u, abilcode)
endfunction

function SetUnitAbilityLevelSwapped takes integer abilcode, unit u, integer level returns integer
    return SetUnitAbilityLevel(u, abilcode, level)
endfunction

function IncUnitAbilityLevelSwapped takes integer abilcode, unit u returns integer
    return IncUnitAbilityLevel(u, abilcode)
endfunction

function DecUnitAbilityLevelSwapped takes integer abilcode, unit u returns integer
    return DecUnitAbilityLevel(u, abilcode)
endfunction

function UnitRemoveBuffBJ takes integer abilityId, unit u returns boolean
    return UnitRemoveAbility(u, abilityId)
endfunction

function UnitApplyTimedLifeBJ takes real duration, integer buffId, unit u returns nothing
    call UnitApplyTimedLife(u, buffId, duration)
endfunction

function UnitPauseTimedLifeBJ takes boolean flag, unit u returns nothing
    call UnitPauseTimedLife(u, flag)
endfunction

function UnitHasBuffBJ takes unit u, integer kind returns boolean
    return GetUnitAbilityLevel(u, kind) > 0
endfunction

function UnitRemoveBuffsBJ takes integer which, unit u returns nothing
    if which == bj_REMOVEBUFFS_NONTLIFE then
        call UnitRemoveBuffsEx(u, true, true, false, false, false, true, false)
    else
        call UnitRemoveBuffs(u, which != bj_REMOVEBUFFS_NEGATIVE, which != bj_REMOVEBUFFS_POSITIVE)
    endif
endfunction

function cutscene_onlyMagic takes integer resistance returns boolean
    return resistance == bj_BUFF_RESIST_MAGIC or resistance == bj_BUFF_RESIST_BOTH
endfunction

function cutscene_onlyPhysical takes integer resistance returns boolean
    return resistance == bj_BUFF_RESIST_PHYSICAL or resistance == bj_BUFF_RESIST_BOTH
endfunction

function UnitRemoveBuffsExBJ takes integer sign, integer resistance, unit u, boolean timedLife, boolean auras returns nothing
    local boolean good = sign != bj_BUFF_POLARITY_NEGATIVE
    local boolean bad = sign != bj_BUFF_POLARITY_POSITIVE
    call UnitRemoveBuffsEx(u, good, bad, cutscene_onlyMagic(resistance), cutscene_onlyPhysical(resistance), timedLife, auras, false)
endfunction

function UnitCountBuffsExBJ takes integer sign, integer resistance, unit u, boolean timedLife, boolean auras returns integer
    local boolean good = sign != bj_BUFF_POLARITY_NEGATIVE
    local boolean bad = sign != bj_BUFF_POLARITY_POSITIVE
    return UnitCountBuffsEx(u, good, bad, cutscene_onlyMagic(resistance), cutscene_onlyPhysical(resistance), timedLife, auras, false)
endfunction

function UnitDamagePointLoc takes unit source, real wait, real reach, location spot, real harm, attacktype attack, damagetype damage returns boolean
    return UnitDamagePoint(source, wait, reach, GetLocationX(spot), GetLocationY(spot), harm, true, false, attack, damage, WEAPON_TYPE_WHOKNOWS)
endfunction

function UnitDamageTargetBJ takes unit source, unit victim, real harm, attacktype attack, damagetype damage returns boolean
    return UnitDamageTarget(source, victim, harm, true, false, attack, damage, WEAPON_TYPE_WHOKNOWS)
endfunction
