// Natives with no bearing on a cutscene: a call returns a neutral value and is not reported.

// Computer players' strategy.
native StartMeleeAI takes player num, string script returns nothing
native StartCampaignAI takes player num, string script returns nothing
native CommandAI takes player num, integer command, integer data returns nothing
native PauseCompAI takes player p, boolean pause returns nothing
native GetAIDifficulty takes player num returns aidifficulty
native RemoveGuardPosition takes unit hUnit returns nothing
native RecycleGuardPosition takes unit hUnit returns nothing
native RemoveAllGuardPositions takes player num returns nothing
native SetUnitCreepGuard takes unit whichUnit, boolean creepGuard returns nothing
native UnitIgnoreAlarm takes unit whichUnit, boolean flag returns boolean
native UnitIgnoreAlarmToggled takes unit whichUnit returns boolean
native CachePlayerHeroData takes player whichPlayer returns nothing
native CripplePlayer takes player whichPlayer, force toWhichPlayers, boolean flag returns nothing

// Preloading.
native Preload takes string filename returns nothing
native PreloadEnd takes real timeout returns nothing
native PreloadStart takes nothing returns nothing
native PreloadRefresh takes nothing returns nothing
native PreloadEndEx takes nothing returns nothing
native PreloadGenClear takes nothing returns nothing
native PreloadGenStart takes nothing returns nothing
native PreloadGenEnd takes string filename returns nothing
native Preloader takes string filename returns nothing

// The lobby and the score screen.
native SetMapName takes string name returns nothing
native SetMapDescription takes string description returns nothing
native SetStartLocPrioCount takes integer whichStartLoc, integer prioSlotCount returns nothing
native SetStartLocPrio takes integer whichStartLoc, integer prioSlotIndex, integer otherStartLocIndex, startlocprio priority returns nothing
native GetStartLocPrioSlot takes integer whichStartLoc, integer prioSlotIndex returns integer
native GetStartLocPrio takes integer whichStartLoc, integer prioSlotIndex returns startlocprio
native SetEnemyStartLocPrioCount takes integer whichStartLoc, integer prioSlotCount returns nothing
native SetEnemyStartLocPrio takes integer whichStartLoc, integer prioSlotIndex, integer otherStartLocIndex, startlocprio priority returns nothing
native SetGameTypeSupported takes gametype whichGameType, boolean value returns nothing
native IsGameTypeSupported takes gametype whichGameType returns boolean
native SetGamePlacement takes placement whichPlacementType returns nothing
native GetGamePlacement takes nothing returns placement
native SetResourceDensity takes mapdensity whichdensity returns nothing
native GetResourceDensity takes nothing returns mapdensity
native SetCreatureDensity takes mapdensity whichdensity returns nothing
native GetCreatureDensity takes nothing returns mapdensity
native SetPlayerRaceSelectable takes player whichPlayer, boolean value returns nothing
native GetPlayerSelectable takes player whichPlayer returns boolean
native SetPlayerOnScoreScreen takes player whichPlayer, boolean flag returns nothing

// The campaign's menu.
native SetCampaignMenuRace takes race r returns nothing
native SetCampaignMenuRaceEx takes integer campaignIndex returns nothing
native SetMissionAvailable takes integer campaignNumber, integer missionNumber, boolean available returns nothing
native SetCampaignAvailable takes integer campaignNumber, boolean available returns nothing
native SetTutorialCleared takes boolean cleared returns nothing
native SetOpCinematicAvailable takes integer campaignNumber, boolean available returns nothing
native SetEdCinematicAvailable takes integer campaignNumber, boolean available returns nothing
native ForceCampaignSelectScreen takes nothing returns nothing
native SetCustomCampaignButtonVisible takes integer whichButton, boolean visible returns nothing
native GetCustomCampaignButtonVisible takes integer whichButton returns boolean

// What shops sell and players may build.
native AddItemToStock takes unit whichUnit, integer itemId, integer currentStock, integer stockMax returns nothing
native AddUnitToStock takes unit whichUnit, integer unitId, integer currentStock, integer stockMax returns nothing
native RemoveItemFromStock takes unit whichUnit, integer itemId returns nothing
native RemoveUnitFromStock takes unit whichUnit, integer unitId returns nothing
native AddItemToAllStock takes integer itemId, integer currentStock, integer stockMax returns nothing
native AddUnitToAllStock takes integer unitId, integer currentStock, integer stockMax returns nothing
native RemoveItemFromAllStock takes integer itemId returns nothing
native RemoveUnitFromAllStock takes integer unitId returns nothing
native SetAllItemTypeSlots takes integer slots returns nothing
native SetAllUnitTypeSlots takes integer slots returns nothing
native SetItemTypeSlots takes unit whichUnit, integer slots returns nothing
native SetUnitTypeSlots takes unit whichUnit, integer slots returns nothing

// Saved games and replays.
native SaveGame takes string saveFileName returns nothing
native SaveGameCheckpoint takes string saveFileName, boolean showWindow returns nothing
native SetMaxCheckpointSaves takes integer maxCheckpointSaves returns nothing
native SaveGameExists takes string saveName returns boolean
native RenameSaveDirectory takes string sourceDirName, string destDirName returns boolean
native RemoveSaveDirectory takes string sourceDirName returns boolean
native CopySaveGame takes string sourceSaveName, string destSaveName returns boolean
native GetSaveBasicFilename takes nothing returns string
native DoNotSaveReplay takes nothing returns nothing
native BlzStartRecording takes integer fps returns nothing
native BlzEndRecording takes nothing returns nothing

// Tournaments and the publisher's own tests.
native GetTournamentFinishSoonTimeRemaining takes nothing returns real
native GetTournamentFinishNowRule takes nothing returns integer
native GetTournamentFinishNowPlayer takes nothing returns player
native GetTournamentScore takes player whichPlayer returns integer
native AutomationSetTestType takes string testType returns nothing
native AutomationTestStart takes string testName returns nothing
native AutomationTestEnd takes nothing returns nothing
native AutomationTestingFinished takes nothing returns nothing

// Aids to play: hotkeys, hero buttons, selection circles and the minimap's filters.
native GetLocalizedHotkey takes string source returns integer
native SetReservedLocalHeroButtons takes integer reserved returns nothing
native EnablePreSelect takes boolean state, boolean ui returns nothing
native EnableMinimapFilterButtons takes boolean enableAlly, boolean enableCreep returns nothing
native SetCreepCampFilterState takes boolean state returns nothing
native GetCreepCampFilterState takes nothing returns boolean
native SetAltMinimapIcon takes string iconPath returns nothing
native UnitSetUsesAltIcon takes unit whichUnit, boolean flag returns nothing
native BlzEnableTargetIndicator takes boolean enable returns nothing
native BlzIsTargetIndicatorEnabled takes nothing returns boolean

// Cheats, which nobody has typed.
native IsNoVictoryCheat takes nothing returns boolean
native IsNoDefeatCheat takes nothing returns boolean

// Taxes, and which creep an item counts as dropped by, for the stock of shops.
native SetPlayerTaxRate takes player sourcePlayer, player otherPlayer, playerstate whichResource, integer rate returns nothing
native GetPlayerTaxRate takes player sourcePlayer, player otherPlayer, playerstate whichResource returns integer
native SetItemDropID takes item whichItem, integer unitId returns nothing

// Those that do nothing in the game either, or nothing that is not done here anyway.
native SetTerrainFog takes real a, real b, real c, real d, real e returns nothing
native SetUnitFog takes real a, real b, real c, real d, real e returns nothing
native TriggerSyncStart takes nothing returns nothing
native ForceQuestDialogUpdate takes nothing returns nothing

// The pointer, the keyboard's focus and the glow of command buttons.
native BlzFrameSetFocus takes framehandle frame, boolean flag returns nothing
native BlzFrameCageMouse takes framehandle frame, boolean enable returns nothing
native BlzSetMousePos takes integer x, integer y returns nothing
native CreateCommandButtonEffect takes integer abilityId, string order returns commandbuttoneffect
native CreateUpgradeCommandButtonEffect takes integer whichUprgade returns commandbuttoneffect
native CreateLearnCommandButtonEffect takes integer abilityId returns commandbuttoneffect
native DestroyCommandButtonEffect takes commandbuttoneffect whichEffect returns nothing
