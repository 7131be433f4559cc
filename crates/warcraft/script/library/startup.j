// What a map's main function sets up through InitBlizzard.

function cutscene_initForces takes nothing returns nothing
    local integer humans = 0
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYER_SLOTS
        set bj_FORCE_PLAYER[slot] = GetForceOfPlayer(Player(slot))
        if slot < bj_MAX_PLAYERS and cutscene_isHuman(Player(slot)) and cutscene_isPlaying(Player(slot)) then
            set humans = humans + 1
        endif
        set slot = slot + 1
    endloop
    set bj_FORCE_ALL_PLAYERS = GetPlayersMatching(null)
    set bj_isSinglePlayer = humans == 1
endfunction

// Only maps read these: the library makes its filters where it needs them.
function cutscene_initFilters takes nothing returns nothing
    set filterEnumDestructablesInCircleBJ = Filter(function EnumDestructablesInCircleBJFilter)
    set filterGetUnitsInRectOfPlayer = Filter(function GetUnitsInRectOfPlayerFilter)
    set filterGetUnitsOfPlayerAndTypeId = Filter(function GetUnitsOfPlayerAndTypeIdFilter)
    set filterGetUnitsOfTypeIdAll = Filter(function GetUnitsOfTypeIdAllFilter)
    set filterIssueHauntOrderAtLocBJ = Filter(function IssueHauntOrderAtLocBJFilter)
    set filterLivingPlayerUnitsOfTypeId = Filter(function LivingPlayerUnitsOfTypeIdFilter)
    set filterMeleeTrainedUnitIsHeroBJ = Filter(function MeleeTrainedUnitIsHeroBJFilter)
endfunction

function cutscene_initSounds takes nothing returns nothing
    set bj_questDiscoveredSound = cutscene_labelledSound("QuestNew")
    set bj_questUpdatedSound = cutscene_labelledSound("QuestUpdate")
    set bj_questCompletedSound = cutscene_labelledSound("QuestCompleted")
    set bj_questFailedSound = cutscene_labelledSound("QuestFailed")
    set bj_questHintSound = cutscene_labelledSound("Hint")
    set bj_questSecretSound = cutscene_labelledSound("SecretFound")
    set bj_questItemAcquiredSound = cutscene_labelledSound("ItemReward")
    set bj_questWarningSound = cutscene_labelledSound("Warning")
    set bj_rescueSound = cutscene_labelledSound("Rescue")
    set bj_victoryDialogSound = cutscene_labelledSound("QuestCompleted")
    set bj_defeatDialogSound = cutscene_labelledSound("QuestFailed")
endfunction

function InitBlizzardGlobals takes nothing returns nothing
    call cutscene_initForces()
    call cutscene_initFilters()
    call cutscene_initSounds()
    call cutscene_saveGameplayState()
    call DelayedSuspendDecayCreate()
    set bj_MELEE_MAX_TWINKED_HEROES = cutscene_byEdition(bj_MELEE_MAX_TWINKED_HEROES_V0, bj_MELEE_MAX_TWINKED_HEROES_V1)
endfunction

function InitMapRects takes nothing returns nothing
    local real west = GetCameraBoundMinX() - GetCameraMargin(CAMERA_MARGIN_LEFT)
    local real east = GetCameraBoundMaxX() + GetCameraMargin(CAMERA_MARGIN_RIGHT)
    local real south = GetCameraBoundMinY() - GetCameraMargin(CAMERA_MARGIN_BOTTOM)
    local real north = GetCameraBoundMaxY() + GetCameraMargin(CAMERA_MARGIN_TOP)
    set bj_mapInitialCameraBounds = GetCurrentCameraBoundsMapRectBJ()
    set bj_mapInitialPlayableArea = Rect(west, south, east, north)
endfunction

function MarkGameStarted takes nothing returns nothing
    call DestroyTimer(bj_gameStartedTimer)
    set bj_gameStarted = true
endfunction

function DetectGameStarted takes nothing returns nothing
    set bj_gameStartedTimer = cutscene_after(bj_GAME_STARTED_THRESHOLD, function MarkGameStarted)
endfunction

function InitBlizzard takes nothing returns nothing
    call InitBlizzardGlobals()
    call InitMapRects()
    call ConfigureNeutralVictim()
    call InitQueuedTriggers()
    call InitRescuableBehaviorBJ()
    call InitDNCSounds()
    call DetectGameStarted()
endfunction
