// Control, the console, the selection and the minimap.

globals
    constant integer bj_MINIMAPPINGSTYLE_SIMPLE = 0
    constant integer bj_MINIMAPPINGSTYLE_FLASHY = 1
    constant integer bj_MINIMAPPINGSTYLE_ATTACK = 2

    minimapicon bj_lastCreatedMinimapIcon = null
    commandbuttoneffect bj_lastCreatedCommandButtonEffect = null
endglobals

function SetUserControlForceOn takes force audience returns nothing
    if IsPlayerInForce(GetLocalPlayer(), audience) then
        call EnableUserControl(true)
    endif
endfunction

function SetUserControlForceOff takes force audience returns nothing
    if IsPlayerInForce(GetLocalPlayer(), audience) then
        call EnableUserControl(false)
    endif
endfunction

function ShowInterfaceForceOn takes force audience, real fade returns nothing
    if IsPlayerInForce(GetLocalPlayer(), audience) then
        call ShowInterface(true, fade)
    endif
endfunction

function ShowInterfaceForceOff takes force audience, real fade returns nothing
    if IsPlayerInForce(GetLocalPlayer(), audience) then
        call ShowInterface(false, fade)
    endif
endfunction

function EnableWorldFogBoundaryBJ takes boolean on, force audience returns nothing
    if IsPlayerInForce(GetLocalPlayer(), audience) then
        call EnableWorldFogBoundary(on)
    endif
endfunction

function EnableOcclusionBJ takes boolean on, force audience returns nothing
    if IsPlayerInForce(GetLocalPlayer(), audience) then
        call EnableOcclusion(on)
    endif
endfunction

function ForceUIKeyBJ takes player who, string letter returns nothing
    if GetLocalPlayer() == who then
        call ForceUIKey(letter)
    endif
endfunction

function ForceUICancelBJ takes player who returns nothing
    if GetLocalPlayer() == who then
        call ForceUICancel()
    endif
endfunction

function SelectUnitAdd takes unit u returns nothing
    call SelectUnit(u, true)
endfunction

function SelectUnitRemove takes unit u returns nothing
    call SelectUnit(u, false)
endfunction

function SelectUnitSingle takes unit u returns nothing
    call ClearSelection()
    call SelectUnitAdd(u)
endfunction

function SelectGroupBJEnum takes nothing returns nothing
    call SelectUnitAdd(GetEnumUnit())
endfunction

function SelectGroupBJ takes group g returns nothing
    call ClearSelection()
    call ForGroup(g, function SelectGroupBJEnum)
endfunction

function ClearSelectionForPlayer takes player who returns nothing
    if GetLocalPlayer() == who then
        call ClearSelection()
    endif
endfunction

function SelectUnitForPlayerSingle takes unit u, player who returns nothing
    if GetLocalPlayer() == who then
        call SelectUnitSingle(u)
    endif
endfunction

function SelectGroupForPlayerBJ takes group g, player who returns nothing
    if GetLocalPlayer() == who then
        call SelectGroupBJ(g)
    endif
endfunction

function SelectUnitAddForPlayer takes unit u, player who returns nothing
    if GetLocalPlayer() == who then
        call SelectUnitAdd(u)
    endif
endfunction

function SelectUnitRemoveForPlayer takes unit u, player who returns nothing
    if GetLocalPlayer() == who then
        call SelectUnitRemove(u)
    endif
endfunction

function cutscene_selection takes player who, boolexpr test returns group
    local group found = CreateGroup()
    call SyncSelections()
    call GroupEnumUnitsSelected(found, who, test)
    return found
endfunction

function GetUnitsSelectedAll takes player who returns group
    return cutscene_selection(who, null)
endfunction

function EnumUnitsSelected takes player who, boolexpr test, code visit returns nothing
    call cutscene_visitAndDestroy(cutscene_selection(who, test), visit)
endfunction

function PingMinimapForPlayer takes player who, real x, real y, real seconds returns nothing
    if GetLocalPlayer() == who then
        call PingMinimap(x, y, seconds)
    endif
endfunction

function PingMinimapLocForPlayer takes player who, location spot, real seconds returns nothing
    call PingMinimapForPlayer(who, GetLocationX(spot), GetLocationY(spot), seconds)
endfunction

function PingMinimapForForce takes force audience, real x, real y, real seconds returns nothing
    if IsPlayerInForce(GetLocalPlayer(), audience) then
        call PingMinimap(x, y, seconds)
    endif
endfunction

function PingMinimapLocForForce takes force audience, location spot, real seconds returns nothing
    call PingMinimapForForce(audience, GetLocationX(spot), GetLocationY(spot), seconds)
endfunction

function PingMinimapForForceEx takes force audience, real x, real y, real seconds, integer look, real red, real green, real blue returns nothing
    local integer redByte = PercentTo255(red)
    if not IsPlayerInForce(GetLocalPlayer(), audience) then
        return
    endif
    // Pure red is kept for an attack's ping.
    if redByte == 255 and PercentTo255(green) == 0 and PercentTo255(blue) == 0 then
        set redByte = 254
    endif
    if look == bj_MINIMAPPINGSTYLE_ATTACK then
        call PingMinimapEx(x, y, seconds, 255, 0, 0, false)
    elseif look == bj_MINIMAPPINGSTYLE_SIMPLE or look == bj_MINIMAPPINGSTYLE_FLASHY then
        call PingMinimapEx(x, y, seconds, redByte, PercentTo255(green), PercentTo255(blue), look == bj_MINIMAPPINGSTYLE_FLASHY)
    endif
endfunction

function PingMinimapLocForForceEx takes force audience, location spot, real seconds, integer look, real red, real green, real blue returns nothing
    call PingMinimapForForceEx(audience, GetLocationX(spot), GetLocationY(spot), seconds, look, red, green, blue)
endfunction

function CreateMinimapIconOnUnitBJ takes unit u, integer red, integer green, integer blue, string pingPath, fogstate fogVisibility returns minimapicon
    set bj_lastCreatedMinimapIcon = CreateMinimapIconOnUnit(u, red, green, blue, pingPath, fogVisibility)
    return bj_lastCreatedMinimapIcon
endfunction

function CreateMinimapIconAtLocBJ takes location spot, integer red, integer green, integer blue, string pingPath, fogstate fogVisibility returns minimapicon
    set bj_lastCreatedMinimapIcon = CreateMinimapIconAtLoc(spot, red, green, blue, pingPath, fogVisibility)
    return bj_lastCreatedMinimapIcon
endfunction

function CreateMinimapIconBJ takes real x, real y, integer red, integer green, integer blue, string pingPath, fogstate fogVisibility returns minimapicon
    set bj_lastCreatedMinimapIcon = CreateMinimapIcon(x, y, red, green, blue, pingPath, fogVisibility)
    return bj_lastCreatedMinimapIcon
endfunction

function CreateCommandButtonEffectBJ takes integer abilityId, string order returns commandbuttoneffect
    set bj_lastCreatedCommandButtonEffect = CreateCommandButtonEffect(abilityId, order)
    return bj_lastCreatedCommandButtonEffect
endfunction

function CreateUpgradeCommandButtonEffectBJ takes integer upgrade returns commandbuttoneffect
    set bj_lastCreatedCommandButtonEffect = CreateUpgradeCommandButtonEffect(upgrade)
    return bj_lastCreatedCommandButtonEffect
endfunction

function CreateLearnCommandButtonEffectBJ takes integer abilityId returns commandbuttoneffect
    set bj_lastCreatedCommandButtonEffect = CreateLearnCommandButtonEffect(abilityId)
    return bj_lastCreatedCommandButtonEffect
endfunction

function CreateCommonCommandButtonEffectBJ takes string command returns commandbuttoneffect
    return CreateCommandButtonEffectBJ(0, command)
endfunction

function GetLastCreatedMinimapIcon takes nothing returns minimapicon
    return bj_lastCreatedMinimapIcon
endfunction

function GetLastCreatedCommandButtonEffectBJ takes nothing returns commandbuttoneffect
    return bj_lastCreatedCommandButtonEffect
endfunction
