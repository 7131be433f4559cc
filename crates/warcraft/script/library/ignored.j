// Library functions with no bearing on a cutscene: a call returns a neutral value and is not reported.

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

    trigger bj_stockItemPurchased = null
    timer bj_stockUpdateTimer = null
    boolean array bj_stockAllowedPermanent
    boolean array bj_stockAllowedCharged
    boolean array bj_stockAllowedArtifact
    integer bj_stockPickedItemLevel = 0
    itemtype bj_stockPickedItemType
    timer array bj_crippledTimer
    timerdialog array bj_crippledTimerWindows
    boolean array bj_playerIsCrippled
    boolean array bj_playerIsExposed
    boolean bj_finishSoonAllExposed = false
    timerdialog bj_finishSoonTimerDialog = null
endglobals

// Melee rules for observers, tournaments, construction, and revealing a player who has no hall.
native MeleeGetAllyKeyStructureCount takes player whichPlayer returns integer
native MeleeRemoveObservers takes nothing returns nothing
native MeleeGetCrippledWarningMessage takes player whichPlayer returns string
native MeleeGetCrippledTimerMessage takes player whichPlayer returns string
native MeleeGetCrippledRevealedMessage takes player whichPlayer returns string
native MeleeExposePlayer takes player whichPlayer, boolean expose returns nothing
native MeleeExposeAllPlayers takes nothing returns nothing
native MeleeCrippledPlayerTimeout takes nothing returns nothing
native MeleePlayerIsCrippled takes player whichPlayer returns boolean
native MeleeCheckForCrippledPlayers takes nothing returns nothing
native MeleeCheckAddedUnit takes unit addedUnit returns nothing
native MeleeTriggerActionConstructCancel takes nothing returns nothing
native MeleeTriggerActionUnitConstructionStart takes nothing returns nothing
native MeleeTriggerTournamentFinishSoon takes nothing returns nothing
native MeleeTournamentFinishNowRuleA takes integer multiplier returns nothing
native MeleeTriggerTournamentFinishNow takes nothing returns nothing

// Computer players' strategy.
native MeleeStartingAI takes nothing returns nothing
native PickMeleeAI takes player num, string s1, string s2, string s3 returns nothing

// What shops sell.
native InitNeutralBuildings takes nothing returns nothing
native StartStockUpdates takes nothing returns nothing
native PerformStockUpdates takes nothing returns nothing
native UpdateEachStockBuilding takes itemtype iType, integer iLevel returns nothing
native UpdateEachStockBuildingEnum takes nothing returns nothing
native UpdateStockAvailability takes item whichItem returns nothing
native RemovePurchasedItem takes nothing returns nothing

// How many summoned units a player may have.
native InitSummonableCaps takes nothing returns nothing
