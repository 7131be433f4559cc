// Hashtables. The editor names the child key before the parent, and natives the reverse.

globals
    constant integer bj_HASHTABLE_BOOLEAN = 0
    constant integer bj_HASHTABLE_INTEGER = 1
    constant integer bj_HASHTABLE_REAL = 2
    constant integer bj_HASHTABLE_STRING = 3
    constant integer bj_HASHTABLE_HANDLE = 4

    hashtable bj_lastCreatedHashtable = null
endglobals

function InitHashtableBJ takes nothing returns hashtable
    set bj_lastCreatedHashtable = InitHashtable()
    return bj_lastCreatedHashtable
endfunction

function FlushParentHashtableBJ takes hashtable table returns nothing
    call FlushParentHashtable(table)
endfunction

function FlushChildHashtableBJ takes integer parentKey, hashtable table returns nothing
    call FlushChildHashtable(table, parentKey)
endfunction

function GetLastCreatedHashtableBJ takes nothing returns hashtable
    return bj_lastCreatedHashtable
endfunction

function HaveSavedValue takes integer childKey, integer kind, integer parentKey, hashtable table returns boolean
    if kind == bj_HASHTABLE_BOOLEAN then
        return HaveSavedBoolean(table, parentKey, childKey)
    elseif kind == bj_HASHTABLE_INTEGER then
        return HaveSavedInteger(table, parentKey, childKey)
    elseif kind == bj_HASHTABLE_REAL then
        return HaveSavedReal(table, parentKey, childKey)
    elseif kind == bj_HASHTABLE_STRING then
        return HaveSavedString(table, parentKey, childKey)
    endif
    return kind == bj_HASHTABLE_HANDLE and HaveSavedHandle(table, parentKey, childKey)
endfunction

function LoadStringBJ takes integer childKey, integer parentKey, hashtable table returns string
    return cutscene_orEmpty(LoadStr(table, parentKey, childKey))
endfunction

function SaveStringBJ takes string value, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveStr(table, parentKey, childKey, value)
endfunction

function SaveRealBJ takes real value, integer childKey, integer parentKey, hashtable table returns nothing
    call SaveReal(table, parentKey, childKey, value)
endfunction

function SaveIntegerBJ takes integer value, integer childKey, integer parentKey, hashtable table returns nothing
    call SaveInteger(table, parentKey, childKey, value)
endfunction

function SaveBooleanBJ takes boolean value, integer childKey, integer parentKey, hashtable table returns nothing
    call SaveBoolean(table, parentKey, childKey, value)
endfunction

function SavePlayerHandleBJ takes player who, integer childKey, integer parentKey, hashtable table returns boolean
    return SavePlayerHandle(table, parentKey, childKey, who)
endfunction

function SaveWidgetHandleBJ takes widget target, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveWidgetHandle(table, parentKey, childKey, target)
endfunction

function SaveDestructableHandleBJ takes destructable d, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveDestructableHandle(table, parentKey, childKey, d)
endfunction

function SaveItemHandleBJ takes item it, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveItemHandle(table, parentKey, childKey, it)
endfunction

function SaveUnitHandleBJ takes unit u, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveUnitHandle(table, parentKey, childKey, u)
endfunction

function SaveAbilityHandleBJ takes ability skill, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveAbilityHandle(table, parentKey, childKey, skill)
endfunction

function SaveTimerHandleBJ takes timer clock, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveTimerHandle(table, parentKey, childKey, clock)
endfunction

function SaveTriggerHandleBJ takes trigger t, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveTriggerHandle(table, parentKey, childKey, t)
endfunction

function SaveTriggerConditionHandleBJ takes triggercondition value, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveTriggerConditionHandle(table, parentKey, childKey, value)
endfunction

function SaveTriggerActionHandleBJ takes triggeraction value, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveTriggerActionHandle(table, parentKey, childKey, value)
endfunction

function SaveTriggerEventHandleBJ takes event value, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveTriggerEventHandle(table, parentKey, childKey, value)
endfunction

function SaveForceHandleBJ takes force f, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveForceHandle(table, parentKey, childKey, f)
endfunction

function SaveGroupHandleBJ takes group g, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveGroupHandle(table, parentKey, childKey, g)
endfunction

function SaveLocationHandleBJ takes location spot, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveLocationHandle(table, parentKey, childKey, spot)
endfunction

function SaveRectHandleBJ takes rect area, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveRectHandle(table, parentKey, childKey, area)
endfunction

function SaveBooleanExprHandleBJ takes boolexpr value, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveBooleanExprHandle(table, parentKey, childKey, value)
endfunction

function SaveSoundHandleBJ takes sound s, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveSoundHandle(table, parentKey, childKey, s)
endfunction

function SaveEffectHandleBJ takes effect fx, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveEffectHandle(table, parentKey, childKey, fx)
endfunction

function SaveUnitPoolHandleBJ takes unitpool value, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveUnitPoolHandle(table, parentKey, childKey, value)
endfunction

function SaveItemPoolHandleBJ takes itempool value, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveItemPoolHandle(table, parentKey, childKey, value)
endfunction

function SaveQuestHandleBJ takes quest q, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveQuestHandle(table, parentKey, childKey, q)
endfunction

function SaveQuestItemHandleBJ takes questitem goal, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveQuestItemHandle(table, parentKey, childKey, goal)
endfunction

function SaveDefeatConditionHandleBJ takes defeatcondition rule, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveDefeatConditionHandle(table, parentKey, childKey, rule)
endfunction

function SaveTimerDialogHandleBJ takes timerdialog window, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveTimerDialogHandle(table, parentKey, childKey, window)
endfunction

function SaveLeaderboardHandleBJ takes leaderboard board, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveLeaderboardHandle(table, parentKey, childKey, board)
endfunction

function SaveMultiboardHandleBJ takes multiboard board, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveMultiboardHandle(table, parentKey, childKey, board)
endfunction

function SaveMultiboardItemHandleBJ takes multiboarditem value, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveMultiboardItemHandle(table, parentKey, childKey, value)
endfunction

function SaveTrackableHandleBJ takes trackable value, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveTrackableHandle(table, parentKey, childKey, value)
endfunction

function SaveDialogHandleBJ takes dialog box, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveDialogHandle(table, parentKey, childKey, box)
endfunction

function SaveButtonHandleBJ takes button value, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveButtonHandle(table, parentKey, childKey, value)
endfunction

function SaveTextTagHandleBJ takes texttag tag, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveTextTagHandle(table, parentKey, childKey, tag)
endfunction

function SaveLightningHandleBJ takes lightning bolt, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveLightningHandle(table, parentKey, childKey, bolt)
endfunction

function SaveImageHandleBJ takes image picture, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveImageHandle(table, parentKey, childKey, picture)
endfunction

function SaveUbersplatHandleBJ takes ubersplat splat, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveUbersplatHandle(table, parentKey, childKey, splat)
endfunction

function SaveRegionHandleBJ takes region value, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveRegionHandle(table, parentKey, childKey, value)
endfunction

function SaveFogStateHandleBJ takes fogstate value, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveFogStateHandle(table, parentKey, childKey, value)
endfunction

function SaveFogModifierHandleBJ takes fogmodifier value, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveFogModifierHandle(table, parentKey, childKey, value)
endfunction

function SaveAgentHandleBJ takes agent value, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveAgentHandle(table, parentKey, childKey, value)
endfunction

function SaveHashtableHandleBJ takes hashtable value, integer childKey, integer parentKey, hashtable table returns boolean
    return SaveHashtableHandle(table, parentKey, childKey, value)
endfunction

function LoadRealBJ takes integer childKey, integer parentKey, hashtable table returns real
    return LoadReal(table, parentKey, childKey)
endfunction

function LoadIntegerBJ takes integer childKey, integer parentKey, hashtable table returns integer
    return LoadInteger(table, parentKey, childKey)
endfunction

function LoadBooleanBJ takes integer childKey, integer parentKey, hashtable table returns boolean
    return LoadBoolean(table, parentKey, childKey)
endfunction

function LoadPlayerHandleBJ takes integer childKey, integer parentKey, hashtable table returns player
    return LoadPlayerHandle(table, parentKey, childKey)
endfunction

function LoadWidgetHandleBJ takes integer childKey, integer parentKey, hashtable table returns widget
    return LoadWidgetHandle(table, parentKey, childKey)
endfunction

function LoadDestructableHandleBJ takes integer childKey, integer parentKey, hashtable table returns destructable
    return LoadDestructableHandle(table, parentKey, childKey)
endfunction

function LoadItemHandleBJ takes integer childKey, integer parentKey, hashtable table returns item
    return LoadItemHandle(table, parentKey, childKey)
endfunction

function LoadUnitHandleBJ takes integer childKey, integer parentKey, hashtable table returns unit
    return LoadUnitHandle(table, parentKey, childKey)
endfunction

function LoadAbilityHandleBJ takes integer childKey, integer parentKey, hashtable table returns ability
    return LoadAbilityHandle(table, parentKey, childKey)
endfunction

function LoadTimerHandleBJ takes integer childKey, integer parentKey, hashtable table returns timer
    return LoadTimerHandle(table, parentKey, childKey)
endfunction

function LoadTriggerHandleBJ takes integer childKey, integer parentKey, hashtable table returns trigger
    return LoadTriggerHandle(table, parentKey, childKey)
endfunction

function LoadTriggerConditionHandleBJ takes integer childKey, integer parentKey, hashtable table returns triggercondition
    return LoadTriggerConditionHandle(table, parentKey, childKey)
endfunction

function LoadTriggerActionHandleBJ takes integer childKey, integer parentKey, hashtable table returns triggeraction
    return LoadTriggerActionHandle(table, parentKey, childKey)
endfunction

function LoadTriggerEventHandleBJ takes integer childKey, integer parentKey, hashtable table returns event
    return LoadTriggerEventHandle(table, parentKey, childKey)
endfunction

function LoadForceHandleBJ takes integer childKey, integer parentKey, hashtable table returns force
    return LoadForceHandle(table, parentKey, childKey)
endfunction

function LoadGroupHandleBJ takes integer childKey, integer parentKey, hashtable table returns group
    return LoadGroupHandle(table, parentKey, childKey)
endfunction

function LoadLocationHandleBJ takes integer childKey, integer parentKey, hashtable table returns location
    return LoadLocationHandle(table, parentKey, childKey)
endfunction

function LoadRectHandleBJ takes integer childKey, integer parentKey, hashtable table returns rect
    return LoadRectHandle(table, parentKey, childKey)
endfunction

function LoadBooleanExprHandleBJ takes integer childKey, integer parentKey, hashtable table returns boolexpr
    return LoadBooleanExprHandle(table, parentKey, childKey)
endfunction

function LoadSoundHandleBJ takes integer childKey, integer parentKey, hashtable table returns sound
    return LoadSoundHandle(table, parentKey, childKey)
endfunction

function LoadEffectHandleBJ takes integer childKey, integer parentKey, hashtable table returns effect
    return LoadEffectHandle(table, parentKey, childKey)
endfunction

function LoadUnitPoolHandleBJ takes integer childKey, integer parentKey, hashtable table returns unitpool
    return LoadUnitPoolHandle(table, parentKey, childKey)
endfunction

function LoadItemPoolHandleBJ takes integer childKey, integer parentKey, hashtable table returns itempool
    return LoadItemPoolHandle(table, parentKey, childKey)
endfunction

function LoadQuestHandleBJ takes integer childKey, integer parentKey, hashtable table returns quest
    return LoadQuestHandle(table, parentKey, childKey)
endfunction

function LoadQuestItemHandleBJ takes integer childKey, integer parentKey, hashtable table returns questitem
    return LoadQuestItemHandle(table, parentKey, childKey)
endfunction

function LoadDefeatConditionHandleBJ takes integer childKey, integer parentKey, hashtable table returns defeatcondition
    return LoadDefeatConditionHandle(table, parentKey, childKey)
endfunction

function LoadTimerDialogHandleBJ takes integer childKey, integer parentKey, hashtable table returns timerdialog
    return LoadTimerDialogHandle(table, parentKey, childKey)
endfunction

function LoadLeaderboardHandleBJ takes integer childKey, integer parentKey, hashtable table returns leaderboard
    return LoadLeaderboardHandle(table, parentKey, childKey)
endfunction

function LoadMultiboardHandleBJ takes integer childKey, integer parentKey, hashtable table returns multiboard
    return LoadMultiboardHandle(table, parentKey, childKey)
endfunction

function LoadMultiboardItemHandleBJ takes integer childKey, integer parentKey, hashtable table returns multiboarditem
    return LoadMultiboardItemHandle(table, parentKey, childKey)
endfunction

function LoadTrackableHandleBJ takes integer childKey, integer parentKey, hashtable table returns trackable
    return LoadTrackableHandle(table, parentKey, childKey)
endfunction

function LoadDialogHandleBJ takes integer childKey, integer parentKey, hashtable table returns dialog
    return LoadDialogHandle(table, parentKey, childKey)
endfunction

function LoadButtonHandleBJ takes integer childKey, integer parentKey, hashtable table returns button
    return LoadButtonHandle(table, parentKey, childKey)
endfunction

function LoadTextTagHandleBJ takes integer childKey, integer parentKey, hashtable table returns texttag
    return LoadTextTagHandle(table, parentKey, childKey)
endfunction

function LoadLightningHandleBJ takes integer childKey, integer parentKey, hashtable table returns lightning
    return LoadLightningHandle(table, parentKey, childKey)
endfunction

function LoadImageHandleBJ takes integer childKey, integer parentKey, hashtable table returns image
    return LoadImageHandle(table, parentKey, childKey)
endfunction

function LoadUbersplatHandleBJ takes integer childKey, integer parentKey, hashtable table returns ubersplat
    return LoadUbersplatHandle(table, parentKey, childKey)
endfunction

function LoadRegionHandleBJ takes integer childKey, integer parentKey, hashtable table returns region
    return LoadRegionHandle(table, parentKey, childKey)
endfunction

function LoadFogStateHandleBJ takes integer childKey, integer parentKey, hashtable table returns fogstate
    return LoadFogStateHandle(table, parentKey, childKey)
endfunction

function LoadFogModifierHandleBJ takes integer childKey, integer parentKey, hashtable table returns fogmodifier
    return LoadFogModifierHandle(table, parentKey, childKey)
endfunction

function LoadHashtableHandleBJ takes integer childKey, integer parentKey, hashtable table returns hashtable
    return LoadHashtableHandle(table, parentKey, childKey)
endfunction
