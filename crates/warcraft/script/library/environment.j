// Weather, fog, water and terrain.

globals
    fogmodifier bj_lastCreatedFogModifier = null
    weathereffect bj_lastCreatedWeatherEffect = null
    terraindeformation bj_lastCreatedTerrainDeformation = null
endglobals

function AddWeatherEffectSaveLast takes rect area, integer effectID returns weathereffect
    set bj_lastCreatedWeatherEffect = AddWeatherEffect(area, effectID)
    return bj_lastCreatedWeatherEffect
endfunction

function RemoveWeatherEffectBJ takes weathereffect weather returns nothing
    call RemoveWeatherEffect(weather)
endfunction

function ResetTerrainFogBJ takes nothing returns nothing
    call ResetTerrainFog()
endfunction

function GetLastCreatedWeatherEffect takes nothing returns weathereffect
    return bj_lastCreatedWeatherEffect
endfunction

function GetLastCreatedFogModifier takes nothing returns fogmodifier
    return bj_lastCreatedFogModifier
endfunction

function GetLastCreatedTerrainDeformation takes nothing returns terraindeformation
    return bj_lastCreatedTerrainDeformation
endfunction

function SetTerrainFogExBJ takes integer falloff, real near, real far, real thickness, real red, real green, real blue returns nothing
    call SetTerrainFogEx(falloff, near, far, thickness, red / 100.0, green / 100.0, blue / 100.0)
endfunction

function SetWaterBaseColorBJ takes real red, real green, real blue, real clear returns nothing
    call SetWaterBaseColor(PercentTo255(red), PercentTo255(green), PercentTo255(blue), cutscene_opacity(clear))
endfunction

function FogEnableOn takes nothing returns nothing
    call FogEnable(true)
endfunction

function FogEnableOff takes nothing returns nothing
    call FogEnable(false)
endfunction

function FogMaskEnableOn takes nothing returns nothing
    call FogMaskEnable(true)
endfunction

function FogMaskEnableOff takes nothing returns nothing
    call FogMaskEnable(false)
endfunction

function CreateFogModifierRectSimple takes player who, fogstate state, rect area, boolean overUnits returns fogmodifier
    set bj_lastCreatedFogModifier = CreateFogModifierRect(who, state, area, true, overUnits)
    return bj_lastCreatedFogModifier
endfunction

function CreateFogModifierRadiusLocSimple takes player who, fogstate state, location middle, real reach, boolean overUnits returns fogmodifier
    set bj_lastCreatedFogModifier = CreateFogModifierRadiusLoc(who, state, middle, reach, true, overUnits)
    return bj_lastCreatedFogModifier
endfunction

function cutscene_startedIf takes boolean on, fogmodifier patch returns fogmodifier
    if on then
        call FogModifierStart(patch)
    endif
    return patch
endfunction

function CreateFogModifierRectBJ takes boolean on, player who, fogstate state, rect area returns fogmodifier
    return cutscene_startedIf(on, CreateFogModifierRectSimple(who, state, area, false))
endfunction

function CreateFogModifierRadiusLocBJ takes boolean on, player who, fogstate state, location middle, real reach returns fogmodifier
    return cutscene_startedIf(on, CreateFogModifierRadiusLocSimple(who, state, middle, reach, false))
endfunction

function TerrainDeformationCraterBJ takes real seconds, boolean lasting, location spot, real reach, real deep returns terraindeformation
    set bj_lastCreatedTerrainDeformation = TerrainDeformCrater(GetLocationX(spot), GetLocationY(spot), reach, deep, cutscene_milliseconds(seconds), lasting)
    return bj_lastCreatedTerrainDeformation
endfunction

function TerrainDeformationRippleBJ takes real seconds, boolean downOnly, location spot, real inner, real outer, real deep, real period, real wide returns terraindeformation
    if outer <= 0.0 or period <= 0.0 or wide <= 0.0 then
        return null
    endif
    set bj_lastCreatedTerrainDeformation = TerrainDeformRipple(GetLocationX(spot), GetLocationY(spot), outer, deep, cutscene_milliseconds(seconds), 1, 2.0 * outer / wide, 2.0 * seconds / period, inner / outer, downOnly)
    return bj_lastCreatedTerrainDeformation
endfunction

function TerrainDeformationWaveBJ takes real seconds, location from, location to, real reach, real deep, real trail returns terraindeformation
    local real span = DistanceBetweenPoints(from, to)
    local real heading = AngleBetweenPoints(from, to)
    if span <= 0.0 or seconds <= 0.0 then
        return null
    endif
    set bj_lastCreatedTerrainDeformation = TerrainDeformWave(GetLocationX(from), GetLocationY(from), CosBJ(heading), SinBJ(heading), span, span / seconds, reach, deep, cutscene_milliseconds(trail), 1)
    return bj_lastCreatedTerrainDeformation
endfunction

function TerrainDeformationRandomBJ takes real seconds, location spot, real reach, real low, real high, real period returns terraindeformation
    set bj_lastCreatedTerrainDeformation = TerrainDeformRandom(GetLocationX(spot), GetLocationY(spot), reach, low, high, cutscene_milliseconds(seconds), cutscene_milliseconds(period))
    return bj_lastCreatedTerrainDeformation
endfunction

function TerrainDeformationStopBJ takes terraindeformation bump, real seconds returns nothing
    call TerrainDeformStop(bump, cutscene_milliseconds(seconds))
endfunction

function GetTerrainCliffLevelBJ takes location spot returns integer
    return GetTerrainCliffLevel(GetLocationX(spot), GetLocationY(spot))
endfunction

function GetTerrainTypeBJ takes location spot returns integer
    return GetTerrainType(GetLocationX(spot), GetLocationY(spot))
endfunction

function GetTerrainVarianceBJ takes location spot returns integer
    return GetTerrainVariance(GetLocationX(spot), GetLocationY(spot))
endfunction

function SetTerrainTypeBJ takes location spot, integer tile, integer look, integer size, integer brush returns nothing
    call SetTerrainType(GetLocationX(spot), GetLocationY(spot), tile, look, size, brush)
endfunction

function IsTerrainPathableBJ takes location spot, pathingtype kind returns boolean
    return IsTerrainPathable(GetLocationX(spot), GetLocationY(spot), kind)
endfunction

function SetTerrainPathableBJ takes location spot, pathingtype kind, boolean on returns nothing
    call SetTerrainPathable(GetLocationX(spot), GetLocationY(spot), kind, on)
endfunction

function IsPointBlightedBJ takes location spot returns boolean
    return IsPointBlighted(GetLocationX(spot), GetLocationY(spot))
endfunction

function SetBlightRectBJ takes boolean addBlight, player who, rect area returns nothing
    call SetBlightRect(who, area, addBlight)
endfunction

function SetBlightRadiusLocBJ takes boolean addBlight, player who, location spot, real radius returns nothing
    call SetBlightLoc(who, spot, radius, addBlight)
endfunction

function SetDoodadAnimationBJ takes string animation, integer kind, real reach, location middle returns nothing
    call SetDoodadAnimation(GetLocationX(middle), GetLocationY(middle), reach, kind, false, animation, false)
endfunction

function SetDoodadAnimationRectBJ takes string animation, integer kind, rect area returns nothing
    call SetDoodadAnimationRect(area, kind, animation, false)
endfunction
