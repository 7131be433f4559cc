// Library functions that have no body here: the engine gives a neutral value and reports each call.

globals
    constant integer bj_MAX_SKELETONS = 25
    constant integer bj_MAX_STOCK_ITEM_SLOTS = 11
    constant integer bj_MAX_STOCK_UNIT_SLOTS = 11
    constant integer bj_MAX_ITEM_LEVEL = 10
    constant real bj_MELEE_CRIPPLE_TIMEOUT = 120.00
    constant real bj_MELEE_CRIPPLE_MSG_DURATION = 20.00
    constant real bj_STOCK_RESTOCK_INITIAL_DELAY = 120
    constant real bj_STOCK_RESTOCK_INTERVAL = 30
    constant integer bj_STOCK_MAX_ITERATIONS = 20
    constant integer bj_CAMPPINGSTYLE_PRIMARY = 0
    constant integer bj_CAMPPINGSTYLE_PRIMARY_GREEN = 1
    constant integer bj_CAMPPINGSTYLE_PRIMARY_RED = 2
    constant integer bj_CAMPPINGSTYLE_BONUS = 3
    constant integer bj_CAMPPINGSTYLE_TURNIN = 4
    constant integer bj_CAMPPINGSTYLE_BOSS = 5
    constant integer bj_CAMPPINGSTYLE_CONTROL_ALLY = 6
    constant integer bj_CAMPPINGSTYLE_CONTROL_NEUTRAL = 7
    constant integer bj_CAMPPINGSTYLE_CONTROL_ENEMY = 8

    trigger bj_stockItemPurchased = null
    timer bj_stockUpdateTimer = null
    boolean array bj_stockAllowedPermanent
    boolean array bj_stockAllowedCharged
    boolean array bj_stockAllowedArtifact
    integer bj_stockPickedItemLevel = 0
    itemtype bj_stockPickedItemType
    boolean bj_meleeGameOver = false
    boolean array bj_meleeDefeated
    boolean array bj_meleeVictoried
    unit array bj_ghoul
    timer array bj_crippledTimer
    timerdialog array bj_crippledTimerWindows
    boolean array bj_playerIsCrippled
    boolean array bj_playerIsExposed
    boolean bj_finishSoonAllExposed = false
    timerdialog bj_finishSoonTimerDialog = null
endglobals

// Melee victory and defeat.
native MeleeInitVictoryDefeat takes nothing returns nothing
native MeleeVictoryDialogBJ takes player whichPlayer, boolean leftGame returns nothing
native MeleeDefeatDialogBJ takes player whichPlayer, boolean leftGame returns nothing
native GameOverDialogBJ takes player whichPlayer, boolean leftGame returns nothing
native MeleePlayerIsOpponent takes integer playerIndex, integer opponentIndex returns boolean
native MeleeGetAllyKeyStructureCount takes player whichPlayer returns integer
native MeleeDoDrawEnum takes nothing returns nothing
native MeleeDoVictoryEnum takes nothing returns nothing
native MeleeDoDefeat takes player whichPlayer returns nothing
native MeleeDoDefeatEnum takes nothing returns nothing
native MeleeDoLeave takes player whichPlayer returns nothing
native MeleeRemoveObservers takes nothing returns nothing
native MeleeCheckForVictors takes nothing returns force
native MeleeCheckForLosersAndVictors takes nothing returns nothing
native MeleeGetCrippledWarningMessage takes player whichPlayer returns string
native MeleeGetCrippledTimerMessage takes player whichPlayer returns string
native MeleeGetCrippledRevealedMessage takes player whichPlayer returns string
native MeleeExposePlayer takes player whichPlayer, boolean expose returns nothing
native MeleeExposeAllPlayers takes nothing returns nothing
native MeleeCrippledPlayerTimeout takes nothing returns nothing
native MeleePlayerIsCrippled takes player whichPlayer returns boolean
native MeleeCheckForCrippledPlayers takes nothing returns nothing
native MeleeCheckLostUnit takes unit lostUnit returns nothing
native MeleeCheckAddedUnit takes unit addedUnit returns nothing
native MeleeTriggerActionConstructCancel takes nothing returns nothing
native MeleeTriggerActionUnitDeath takes nothing returns nothing
native MeleeTriggerActionUnitConstructionStart takes nothing returns nothing
native MeleeTriggerActionPlayerDefeated takes nothing returns nothing
native MeleeTriggerActionPlayerLeft takes nothing returns nothing
native MeleeTriggerActionAllianceChange takes nothing returns nothing
native MeleeTriggerTournamentFinishSoon takes nothing returns nothing
native MeleeTournamentFinishNowRuleA takes integer multiplier returns nothing
native MeleeTriggerTournamentFinishNow takes nothing returns nothing

// Melee starting units and AI.
native MeleeStartingUnits takes nothing returns nothing
native MeleeStartingUnitsForPlayer takes race whichRace, player whichPlayer, location loc, boolean doHeroes returns nothing
native MeleeStartingUnitsHuman takes player whichPlayer, location startLoc, boolean doHeroes, boolean doCamera, boolean doPreload returns nothing
native MeleeStartingUnitsOrc takes player whichPlayer, location startLoc, boolean doHeroes, boolean doCamera, boolean doPreload returns nothing
native MeleeStartingUnitsUndead takes player whichPlayer, location startLoc, boolean doHeroes, boolean doCamera, boolean doPreload returns nothing
native MeleeStartingUnitsNightElf takes player whichPlayer, location startLoc, boolean doHeroes, boolean doCamera, boolean doPreload returns nothing
native MeleeStartingUnitsUnknownRace takes player whichPlayer, location startLoc, boolean doHeroes, boolean doCamera, boolean doPreload returns nothing
native MeleeRandomHeroLoc takes player p, integer id1, integer id2, integer id3, integer id4, location loc returns unit
native MeleeStartingAI takes nothing returns nothing
native PickMeleeAI takes player num, string s1, string s2, string s3 returns nothing

// Shop stock and summon limits.
native InitNeutralBuildings takes nothing returns nothing
native StartStockUpdates takes nothing returns nothing
native PerformStockUpdates takes nothing returns nothing
native UpdateEachStockBuilding takes itemtype iType, integer iLevel returns nothing
native UpdateEachStockBuildingEnum takes nothing returns nothing
native UpdateStockAvailability takes item whichItem returns nothing
native RemovePurchasedItem takes nothing returns nothing
native InitSummonableCaps takes nothing returns nothing

// These need ability ids or art names that only the game's data has.
native TriggerRegisterBuildCommandEventBJ takes trigger trig, integer unitId returns event
native TriggerRegisterTrainCommandEventBJ takes trigger trig, integer unitId returns event
native CreateBuildCommandButtonEffectBJ takes integer unitId returns commandbuttoneffect
native CreateTrainCommandButtonEffectBJ takes integer unitId returns commandbuttoneffect
native CampaignMinimapIconUnitBJ takes unit whichUnit, integer style returns nothing
native CampaignMinimapIconLocBJ takes location where, integer style returns nothing

// Behaviour unknown.
native QueuedTriggerCheck takes nothing returns nothing
native GetFadeFromSeconds takes real seconds returns integer
native GetFadeFromSecondsAsReal takes real seconds returns real
