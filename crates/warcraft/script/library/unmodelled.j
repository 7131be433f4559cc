// Library functions that have no body here: the engine gives a neutral value and reports each call.

globals
    constant integer bj_CAMPPINGSTYLE_PRIMARY = 0
    constant integer bj_CAMPPINGSTYLE_PRIMARY_GREEN = 1
    constant integer bj_CAMPPINGSTYLE_PRIMARY_RED = 2
    constant integer bj_CAMPPINGSTYLE_BONUS = 3
    constant integer bj_CAMPPINGSTYLE_TURNIN = 4
    constant integer bj_CAMPPINGSTYLE_BOSS = 5
    constant integer bj_CAMPPINGSTYLE_CONTROL_ALLY = 6
    constant integer bj_CAMPPINGSTYLE_CONTROL_NEUTRAL = 7
    constant integer bj_CAMPPINGSTYLE_CONTROL_ENEMY = 8
endglobals

// These need ability ids or art names that only the game's data has.
native TriggerRegisterBuildCommandEventBJ takes trigger trig, integer unitId returns event
native TriggerRegisterTrainCommandEventBJ takes trigger trig, integer unitId returns event
native CreateBuildCommandButtonEffectBJ takes integer unitId returns commandbuttoneffect
native CreateTrainCommandButtonEffectBJ takes integer unitId returns commandbuttoneffect
native CampaignMinimapIconUnitBJ takes unit whichUnit, integer style returns nothing
native CampaignMinimapIconLocBJ takes location where, integer style returns nothing
