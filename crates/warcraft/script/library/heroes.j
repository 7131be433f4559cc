// Experience, levels and attributes.

globals
    constant integer bj_HEROSTAT_STR = 0
    constant integer bj_HEROSTAT_AGI = 1
    constant integer bj_HEROSTAT_INT = 2
endglobals

function AddHeroXPSwapped takes integer xpToAdd, unit u, boolean showEyeCandy returns nothing
    call AddHeroXP(u, xpToAdd, showEyeCandy)
endfunction

function GetLearnedSkillBJ takes nothing returns integer
    return GetLearnedSkill()
endfunction

// The editor's flag says whether experience is gained.
function SuspendHeroXPBJ takes boolean gains, unit hero returns nothing
    call SuspendHeroXP(hero, not gains)
endfunction

// The native only raises a level.
function SetHeroLevelBJ takes unit hero, integer level, boolean flashy returns nothing
    local integer surplus = GetHeroLevel(hero) - level
    if surplus < 0 then
        call SetHeroLevel(hero, level, flashy)
    elseif surplus > 0 then
        call UnitStripHeroLevel(hero, surplus)
    endif
endfunction

function GetHeroStatBJ takes integer stat, unit hero, boolean boosted returns integer
    if stat == bj_HEROSTAT_STR then
        return GetHeroStr(hero, boosted)
    elseif stat == bj_HEROSTAT_AGI then
        return GetHeroAgi(hero, boosted)
    elseif stat == bj_HEROSTAT_INT then
        return GetHeroInt(hero, boosted)
    endif
    return 0
endfunction

function SetHeroStat takes unit hero, integer stat, integer points returns nothing
    if points < 1 then
        return
    endif
    if stat == bj_HEROSTAT_STR then
        call SetHeroStr(hero, points, true)
    elseif stat == bj_HEROSTAT_AGI then
        call SetHeroAgi(hero, points, true)
    elseif stat == bj_HEROSTAT_INT then
        call SetHeroInt(hero, points, true)
    endif
endfunction

function ModifyHeroStat takes integer stat, unit hero, integer method, integer points returns nothing
    call SetHeroStat(hero, stat, cutscene_modified(GetHeroStatBJ(stat, hero, false), method, points))
endfunction

function ModifyHeroSkillPoints takes unit hero, integer method, integer points returns boolean
    local integer old = GetHeroSkillPoints(hero)
    return UnitModifySkillPoints(hero, cutscene_modified(old, method, points) - old)
endfunction
