// Changing one object's data fields, and remembering whether it worked.

globals
    boolean bj_lastInstObjFuncSuccessful = true
endglobals

function BlzIsLastInstanceObjectFunctionSuccessful takes nothing returns boolean
    return bj_lastInstObjFuncSuccessful
endfunction

function BlzSetAbilityBooleanFieldBJ takes ability skill, abilitybooleanfield field, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityBooleanField(skill, field, value)
endfunction

function BlzSetAbilityIntegerFieldBJ takes ability skill, abilityintegerfield field, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityIntegerField(skill, field, value)
endfunction

function BlzSetAbilityRealFieldBJ takes ability skill, abilityrealfield field, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityRealField(skill, field, value)
endfunction

function BlzSetAbilityStringFieldBJ takes ability skill, abilitystringfield field, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityStringField(skill, field, value)
endfunction

function BlzSetAbilityBooleanLevelFieldBJ takes ability skill, abilitybooleanlevelfield field, integer level, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityBooleanLevelField(skill, field, level, value)
endfunction

function BlzSetAbilityIntegerLevelFieldBJ takes ability skill, abilityintegerlevelfield field, integer level, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityIntegerLevelField(skill, field, level, value)
endfunction

function BlzSetAbilityRealLevelFieldBJ takes ability skill, abilityreallevelfield field, integer level, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityRealLevelField(skill, field, level, value)
endfunction

function BlzSetAbilityStringLevelFieldBJ takes ability skill, abilitystringlevelfield field, integer level, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityStringLevelField(skill, field, level, value)
endfunction

function BlzSetAbilityBooleanLevelArrayFieldBJ takes ability skill, abilitybooleanlevelarrayfield field, integer level, integer index, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityBooleanLevelArrayField(skill, field, level, index, value)
endfunction

function BlzSetAbilityIntegerLevelArrayFieldBJ takes ability skill, abilityintegerlevelarrayfield field, integer level, integer index, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityIntegerLevelArrayField(skill, field, level, index, value)
endfunction

function BlzSetAbilityRealLevelArrayFieldBJ takes ability skill, abilityreallevelarrayfield field, integer level, integer index, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityRealLevelArrayField(skill, field, level, index, value)
endfunction

function BlzSetAbilityStringLevelArrayFieldBJ takes ability skill, abilitystringlevelarrayfield field, integer level, integer index, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityStringLevelArrayField(skill, field, level, index, value)
endfunction

function BlzAddAbilityBooleanLevelArrayFieldBJ takes ability skill, abilitybooleanlevelarrayfield field, integer level, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzAddAbilityBooleanLevelArrayField(skill, field, level, value)
endfunction

function BlzAddAbilityIntegerLevelArrayFieldBJ takes ability skill, abilityintegerlevelarrayfield field, integer level, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzAddAbilityIntegerLevelArrayField(skill, field, level, value)
endfunction

function BlzAddAbilityRealLevelArrayFieldBJ takes ability skill, abilityreallevelarrayfield field, integer level, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzAddAbilityRealLevelArrayField(skill, field, level, value)
endfunction

function BlzAddAbilityStringLevelArrayFieldBJ takes ability skill, abilitystringlevelarrayfield field, integer level, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzAddAbilityStringLevelArrayField(skill, field, level, value)
endfunction

function BlzRemoveAbilityBooleanLevelArrayFieldBJ takes ability skill, abilitybooleanlevelarrayfield field, integer level, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzRemoveAbilityBooleanLevelArrayField(skill, field, level, value)
endfunction

function BlzRemoveAbilityIntegerLevelArrayFieldBJ takes ability skill, abilityintegerlevelarrayfield field, integer level, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzRemoveAbilityIntegerLevelArrayField(skill, field, level, value)
endfunction

function BlzRemoveAbilityRealLevelArrayFieldBJ takes ability skill, abilityreallevelarrayfield field, integer level, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzRemoveAbilityRealLevelArrayField(skill, field, level, value)
endfunction

function BlzRemoveAbilityStringLevelArrayFieldBJ takes ability skill, abilitystringlevelarrayfield field, integer level, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzRemoveAbilityStringLevelArrayField(skill, field, level, value)
endfunction

function BlzItemAddAbilityBJ takes item it, integer abilCode returns nothing
    set bj_lastInstObjFuncSuccessful = BlzItemAddAbility(it, abilCode)
endfunction

function BlzItemRemoveAbilityBJ takes item it, integer abilCode returns nothing
    set bj_lastInstObjFuncSuccessful = BlzItemRemoveAbility(it, abilCode)
endfunction

function BlzSetItemBooleanFieldBJ takes item it, itembooleanfield field, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetItemBooleanField(it, field, value)
endfunction

function BlzSetItemIntegerFieldBJ takes item it, itemintegerfield field, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetItemIntegerField(it, field, value)
endfunction

function BlzSetItemRealFieldBJ takes item it, itemrealfield field, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetItemRealField(it, field, value)
endfunction

function BlzSetItemStringFieldBJ takes item it, itemstringfield field, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetItemStringField(it, field, value)
endfunction

function BlzSetUnitBooleanFieldBJ takes unit u, unitbooleanfield field, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitBooleanField(u, field, value)
endfunction

function BlzSetUnitIntegerFieldBJ takes unit u, unitintegerfield field, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitIntegerField(u, field, value)
endfunction

function BlzSetUnitRealFieldBJ takes unit u, unitrealfield field, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitRealField(u, field, value)
endfunction

function BlzSetUnitStringFieldBJ takes unit u, unitstringfield field, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitStringField(u, field, value)
endfunction

function BlzSetUnitWeaponBooleanFieldBJ takes unit u, unitweaponbooleanfield field, integer index, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitWeaponBooleanField(u, field, index, value)
endfunction

function BlzSetUnitWeaponIntegerFieldBJ takes unit u, unitweaponintegerfield field, integer index, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitWeaponIntegerField(u, field, index, value)
endfunction

function BlzSetUnitWeaponRealFieldBJ takes unit u, unitweaponrealfield field, integer index, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitWeaponRealField(u, field, index, value)
endfunction

function BlzSetUnitWeaponStringFieldBJ takes unit u, unitweaponstringfield field, integer index, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitWeaponStringField(u, field, index, value)
endfunction
