// Special effects, lightning, images and ground splats.

globals
    effect bj_lastCreatedEffect = null
    lightning bj_lastCreatedLightning = null
    image bj_lastCreatedImage = null
    ubersplat bj_lastCreatedUbersplat = null
endglobals

function AddSpecialEffectLocBJ takes location spot, string modelName returns effect
    set bj_lastCreatedEffect = AddSpecialEffectLoc(modelName, spot)
    return bj_lastCreatedEffect
endfunction

function AddSpecialEffectTargetUnitBJ takes string attachPointName, widget target, string modelName returns effect
    set bj_lastCreatedEffect = AddSpecialEffectTarget(modelName, target, attachPointName)
    return bj_lastCreatedEffect
endfunction

function DestroyEffectBJ takes effect fx returns nothing
    call DestroyEffect(fx)
endfunction

function GetAbilityEffectBJ takes integer abilityId, effecttype t, integer index returns string
    return GetAbilityEffectById(abilityId, t, index)
endfunction

function GetAbilitySoundBJ takes integer abilityId, soundtype t returns string
    return GetAbilitySoundById(abilityId, t)
endfunction

function GetLastCreatedEffectBJ takes nothing returns effect
    return bj_lastCreatedEffect
endfunction

function GetLastCreatedLightningBJ takes nothing returns lightning
    return bj_lastCreatedLightning
endfunction

function GetLastCreatedImage takes nothing returns image
    return bj_lastCreatedImage
endfunction

function GetLastCreatedUbersplat takes nothing returns ubersplat
    return bj_lastCreatedUbersplat
endfunction

function AddLightningLoc takes string kind, location from, location to returns lightning
    set bj_lastCreatedLightning = AddLightningEx(kind, true, GetLocationX(from), GetLocationY(from), GetLocationZ(from), GetLocationX(to), GetLocationY(to), GetLocationZ(to))
    return bj_lastCreatedLightning
endfunction

function MoveLightningLoc takes lightning bolt, location from, location to returns boolean
    return MoveLightningEx(bolt, true, GetLocationX(from), GetLocationY(from), GetLocationZ(from), GetLocationX(to), GetLocationY(to), GetLocationZ(to))
endfunction

function DestroyLightningBJ takes lightning bolt returns boolean
    return DestroyLightning(bolt)
endfunction

function GetLightningColorABJ takes lightning bolt returns real
    return GetLightningColorA(bolt)
endfunction

function GetLightningColorRBJ takes lightning bolt returns real
    return GetLightningColorR(bolt)
endfunction

function GetLightningColorGBJ takes lightning bolt returns real
    return GetLightningColorG(bolt)
endfunction

function GetLightningColorBBJ takes lightning bolt returns real
    return GetLightningColorB(bolt)
endfunction

function SetLightningColorBJ takes lightning bolt, real r, real g, real b, real a returns boolean
    return SetLightningColor(bolt, r, g, b, a)
endfunction

function CreateImageBJ takes string path, real side, location spot, real height, integer layer returns image
    set bj_lastCreatedImage = CreateImage(path, side, side, side, GetLocationX(spot), GetLocationY(spot), height, 0.0, 0.0, 0.0, layer)
    return bj_lastCreatedImage
endfunction

function SetImagePositionBJ takes image picture, location spot, real height returns nothing
    call SetImagePosition(picture, GetLocationX(spot), GetLocationY(spot), height)
endfunction

function SetImageColorBJ takes image picture, real red, real green, real blue, real clear returns nothing
    call SetImageColor(picture, PercentTo255(red), PercentTo255(green), PercentTo255(blue), cutscene_opacity(clear))
endfunction

function CreateUbersplatBJ takes location spot, string kind, real red, real green, real blue, real clear, boolean frozen, boolean instant returns ubersplat
    set bj_lastCreatedUbersplat = CreateUbersplat(GetLocationX(spot), GetLocationY(spot), kind, PercentTo255(red), PercentTo255(green), PercentTo255(blue), cutscene_opacity(clear), frozen, instant)
    return bj_lastCreatedUbersplat
endfunction

function ShowImageBJ takes boolean flag, image picture returns nothing
    call ShowImage(picture, flag)
endfunction

function ShowUbersplatBJ takes boolean flag, ubersplat splat returns nothing
    call ShowUbersplat(splat, flag)
endfunction
