// Game caches. The editor names the key before the mission, and natives the reverse.

globals
    constant integer bj_GAMECACHE_BOOLEAN = 0
    constant integer bj_GAMECACHE_INTEGER = 1
    constant integer bj_GAMECACHE_REAL = 2
    constant integer bj_GAMECACHE_UNIT = 3
    constant integer bj_GAMECACHE_STRING = 4

    gamecache bj_lastCreatedGameCache = null
    unit bj_lastLoadedUnit = null
endglobals

function InitGameCacheBJ takes string campaignFile returns gamecache
    set bj_lastCreatedGameCache = InitGameCache(campaignFile)
    return bj_lastCreatedGameCache
endfunction

function SaveGameCacheBJ takes gamecache cache returns boolean
    return SaveGameCache(cache)
endfunction

function FlushGameCacheBJ takes gamecache cache returns nothing
    call FlushGameCache(cache)
endfunction

function FlushStoredMissionBJ takes string missionKey, gamecache cache returns nothing
    call FlushStoredMission(cache, missionKey)
endfunction

function StoreRealBJ takes real value, string key, string missionKey, gamecache cache returns nothing
    call StoreReal(cache, missionKey, key, value)
endfunction

function StoreIntegerBJ takes integer value, string key, string missionKey, gamecache cache returns nothing
    call StoreInteger(cache, missionKey, key, value)
endfunction

function StoreBooleanBJ takes boolean value, string key, string missionKey, gamecache cache returns nothing
    call StoreBoolean(cache, missionKey, key, value)
endfunction

function StoreStringBJ takes string value, string key, string missionKey, gamecache cache returns boolean
    return StoreString(cache, missionKey, key, value)
endfunction

function StoreUnitBJ takes unit u, string key, string missionKey, gamecache cache returns boolean
    return StoreUnit(cache, missionKey, key, u)
endfunction

function GetStoredRealBJ takes string key, string missionKey, gamecache cache returns real
    return GetStoredReal(cache, missionKey, key)
endfunction

function GetStoredIntegerBJ takes string key, string missionKey, gamecache cache returns integer
    return GetStoredInteger(cache, missionKey, key)
endfunction

function GetStoredBooleanBJ takes string key, string missionKey, gamecache cache returns boolean
    return GetStoredBoolean(cache, missionKey, key)
endfunction

function GetStoredStringBJ takes string key, string mission, gamecache cache returns string
    return cutscene_orEmpty(GetStoredString(cache, mission, key))
endfunction

function HaveStoredValue takes string key, integer kind, string mission, gamecache cache returns boolean
    if kind == bj_GAMECACHE_BOOLEAN then
        return HaveStoredBoolean(cache, mission, key)
    elseif kind == bj_GAMECACHE_INTEGER then
        return HaveStoredInteger(cache, mission, key)
    elseif kind == bj_GAMECACHE_REAL then
        return HaveStoredReal(cache, mission, key)
    elseif kind == bj_GAMECACHE_UNIT then
        return HaveStoredUnit(cache, mission, key)
    endif
    return kind == bj_GAMECACHE_STRING and HaveStoredString(cache, mission, key)
endfunction

function RestoreUnitLocFacingAngleBJ takes string key, string mission, gamecache cache, player owner, location spot, real heading returns unit
    set bj_lastLoadedUnit = RestoreUnit(cache, mission, key, owner, GetLocationX(spot), GetLocationY(spot), heading)
    return bj_lastLoadedUnit
endfunction

function RestoreUnitLocFacingPointBJ takes string key, string mission, gamecache cache, player owner, location spot, location toward returns unit
    return RestoreUnitLocFacingAngleBJ(key, mission, cache, owner, spot, AngleBetweenPoints(spot, toward))
endfunction

function GetLastCreatedGameCacheBJ takes nothing returns gamecache
    return bj_lastCreatedGameCache
endfunction

function GetLastRestoredUnitBJ takes nothing returns unit
    return bj_lastLoadedUnit
endfunction
