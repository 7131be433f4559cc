// Calls that build on one another. Each function whose name starts as these do is a case.

function Story_cinematic takes nothing returns nothing
    call FogEnableOn()
    call CinematicModeBJ(true, team)
    call CinematicModeBJ(true, GetPlayersAll())
    call Say(I2S(GetRandomInt(0, 1000)))
    call TransmissionFromUnitWithNameBJ(GetPlayersAll(), hero, "A", voice, "One", bj_TIMETYPE_ADD, 0.5, true)
    call TransmissionFromUnitWithNameBJ(team, hero, "A", voice, "Two", bj_TIMETYPE_SUB, 1, true)
    call CinematicModeBJ(false, GetPlayersAll())
endfunction

function Story_fades takes nothing returns nothing
    call CinematicFadeBJ(bj_CINEFADETYPE_FADEOUTIN, 2, "White_mask.blp", 10, 20, 30, 40)
    call TriggerSleepAction(1.5)
    call CinematicFadeBJ(bj_CINEFADETYPE_FADEIN, 2, "White_mask.blp", 0, 0, 0, 0)
    call TriggerSleepAction(1)
    call CinematicFadeBJ(bj_CINEFADETYPE_FADEOUT, 3, "White_mask.blp", 0, 0, 0, 0)
endfunction

function Story_queue takes nothing returns nothing
    call QueuedTriggerAddBJ(listener, true)
    call QueuedTriggerAddBJ(refuser, true)
    call QueuedTriggerAddBJ(refuser, false)
    call QueuedTriggerAddBJ(listener, false)
    call TriggerSleepAction(0.5)
    call QueuedTriggerRemoveBJ(listener)
    call Say(I2S(QueuedTriggerCountBJ()))
    call QueuedTriggerRemoveBJ(listener)
    call QueuedTriggerCheck()
    call QueuedTriggerDoneBJ()
endfunction

function Story_weighted_choice takes nothing returns nothing
    local integer i = 0
    call RandomDistReset()
    call RandomDistAddItem(1, 30)
    call RandomDistAddItem(-1, 0)
    call RandomDistAddItem(3, 50)
    loop
        exitwhen i == 9
        call Say(I2S(RandomDistChoose()))
        set i = i + 1
    endloop
endfunction

function Keep takes string what returns nothing
    call StartNotes(true)
    call Inspect_group(what, squad)
    call Note_boolean(what, "wish", bj_wantDestroyGroup)
    set squad = CreateGroup()
    call GroupAddUnit(squad, hero)
    set bj_wantDestroyGroup = true
endfunction

function Story_destroyed_groups takes nothing returns nothing
    call Keep("first")
    call ForGroupBJ(squad, function Visit)
    call Keep("ForGroupBJ")
    call GroupAddGroup(squad, nobody)
    call Keep("GroupAddGroup")
    call GroupRemoveGroup(squad, nobody)
    call Keep("GroupRemoveGroup")
    call CountUnitsInGroup(squad)
    call Keep("CountUnitsInGroup")
    call GroupPickRandomUnit(squad)
    call Keep("GroupPickRandomUnit")
    call IsUnitGroupDeadBJ(squad)
    call Keep("IsUnitGroupDeadBJ")
    call IsUnitGroupEmptyBJ(squad)
    call Keep("IsUnitGroupEmptyBJ")
    call IsUnitGroupInRectBJ(squad, yard)
    call Keep("IsUnitGroupInRectBJ")
    call Inspect_group("some", GetRandomSubGroup(1, squad))
    call Keep("GetRandomSubGroup")
    call Inspect_group("grunts", GetUnitsOfTypeIdAll('ogru'))
    call Keep("GetUnitsOfTypeIdAll")
    call CountLivingPlayerUnitsOfTypeId('hfoo', Player(0))
    call Keep("CountLivingPlayerUnitsOfTypeId")
    call SelectGroupBJ(squad)
    call Keep("SelectGroupBJ")
endfunction

function Story_last_created takes nothing returns nothing
    call CreateNUnitsAtLoc(2, 'hfoo', Player(0), near, 0)
    call StartNotes(true)
    call Inspect_group("copy", GetLastCreatedGroup())
    call Inspect_unit("last", GetLastCreatedUnit())
    call SetNextLevelBJ("next.w3x")
    call CustomVictoryBJ(Player(0), true, true)
endfunction

function Story_hidden_units takes nothing returns nothing
    call TriggerRegisterDeathEvent(listener, hero)
    call ShowUnitHide(hero)
    call ShowUnitHide(corpse)
    call ShowUnitShow(corpse)
    call TransmissionFromUnitWithNameBJ(team, hero, "A", null, "One", bj_TIMETYPE_SET, 1, false)
    call ReplaceUnitBJ(hero, 'Hamg', bj_UNIT_STATE_METHOD_RELATIVE)
endfunction

function Story_elevator takes nothing returns nothing
    call ChangeElevatorWalls(false, bj_ELEVATOR_WALL_TYPE_ALL, lift)
    call ChangeElevatorHeight(lift, 3)
    call Say(I2S(GetElevatorHeight(lift)))
    call TriggerSleepAction(1)
    call ChangeElevatorWalls(true, bj_ELEVATOR_WALL_TYPE_NORTH, lift)
    call ChangeElevatorHeight(lift, 2)
endfunction

function Story_day_and_night takes nothing returns nothing
    call SetTimeOfDay(5.99)
    call TriggerSleepAction(0.5)
    call SetAmbientDaySound("Another day")
    call SetAmbientNightSound("Another night")
    call TriggerSleepAction(5)
    call SetAmbientDaySound("A third day")
    call SetAmbientNightSound("A third night")
endfunction

function Story_melee takes nothing returns nothing
    call MeleeStartingVisibility()
    call MeleeStartingHeroLimit()
    call MeleeGrantHeroItems()
    call MeleeStartingResources()
    call MeleeClearExcessUnits()
    call MeleeStartingUnits()
endfunction

function Story_melee_by_mines takes nothing returns nothing
    local integer i = 0
    call SetMapFlag(MAP_RANDOM_HERO, true)
    call MeleeGrantHeroItems()
    loop
        exitwhen i == 4
        call CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', GetStartLocationX(i) + 768, GetStartLocationY(i) - 256 * i, 270)
        set i = i + 1
    endloop
    call MeleeStartingUnits()
endfunction

function ListHero takes nothing returns nothing
    if IsUnitType(GetEnumUnit(), UNIT_TYPE_HERO) then
        call Say(GetUnitName(GetEnumUnit()))
    endif
    call RemoveUnit(GetEnumUnit())
endfunction

function Story_random_heroes takes nothing returns nothing
    local integer i = 0
    call SetMapFlag(MAP_RANDOM_HERO, true)
    loop
        exitwhen i == 48
        call MeleeStartingUnitsForPlayer(ConvertRace(1 + ModuloInteger(i, 4)), Player(3), far, true)
        call GroupEnumUnitsOfPlayer(scratch, Player(3), null)
        call ForGroup(scratch, function ListHero)
        set i = i + 1
    endloop
endfunction

function Story_melee_victory takes nothing returns nothing
    local unit orcs = CreateUnit(Player(1), 'ogre', 3000, 3000, 0)
    local unit elves = CreateUnit(Player(3), 'etol', 3000, -3000, 0)
    call CreateUnit(Player(0), 'htow', -3000, -3000, 0)
    call MeleeInitVictoryDefeat()
    call TriggerSleepAction(2.5)
    call KillUnit(elves)
    call KillUnit(orcs)
    call TriggerSleepAction(1)
    call SetPlayerState(Player(0), PLAYER_STATE_ALLIED_VICTORY, 1)
    call SetPlayerState(Player(2), PLAYER_STATE_ALLIED_VICTORY, 1)
endfunction

function Story_melee_departures takes nothing returns nothing
    call MeleeStartingUnits()
    call MeleeInitVictoryDefeat()
    call RemovePlayer(Player(2), PLAYER_GAME_RESULT_DEFEAT)
    call TriggerSleepAction(2.5)
    call MeleeDoLeave(Player(3))
    call MeleeDoDefeat(Player(1))
endfunction

function Story_red_pings takes nothing returns nothing
    call PingMinimapForForceEx(team, 0, 0, 5, bj_MINIMAPPINGSTYLE_SIMPLE, 100, 0, 0)
    call PingMinimapForForceEx(team, 900, 0, 5, bj_MINIMAPPINGSTYLE_FLASHY, 100, 0, 0)
    call PingMinimapForForceEx(team, 0, 900, 5, bj_MINIMAPPINGSTYLE_ATTACK, 0, 100, 0)
endfunction

function Story_boards takes nothing returns nothing
    call MultiboardDisplayBJ(false, sheet)
    call CreateLeaderboardBJ(GetPlayersAll(), "")
    call LeaderboardAddItemBJ(Player(1), GetLastCreatedLeaderboard(), "one", 3)
    call LeaderboardAddItemBJ(Player(0), GetLastCreatedLeaderboard(), "two", 4)
    call LeaderboardAddItemBJ(Player(1), GetLastCreatedLeaderboard(), "three", 5)
    call LeaderboardSetPlayerItemValueBJ(Player(3), GetLastCreatedLeaderboard(), 8)
    call TriggerSleepAction(1)
    call CreateMultiboardBJ(3, 2, "Title")
    call MultiboardSetItemStyleBJ(GetLastCreatedMultiboard(), 0, 0, true, false)
    call MultiboardSetItemValueBJ(GetLastCreatedMultiboard(), 2, 0, "column")
    call MultiboardSetItemWidthBJ(GetLastCreatedMultiboard(), 0, 1, 9)
endfunction

function Story_sounds takes nothing returns nothing
    call PlaySoundOnUnitBJ(voice, 60, footman)
    call PlaySound("chime.wav")
    call PlayMusicExBJ("tune.mp3", 2, 1)
    call SetMusicVolumeBJ(40)
    call SetSpeechVolumeGroupsBJ()
    call TriggerSleepAction(1)
    call SetSoundOffsetBJ(0.5, voice)
    call SetMusicOffsetBJ(7)
    call PlayThematicMusicExBJ("theme.mp3", 3)
    call SetThematicMusicVolumeBJ(70)
endfunction

function Story_dead_hero takes nothing returns nothing
    call KillUnit(hero)
    call ShowUnitHide(hero)
    call ShowUnitShow(hero)
    call TransmissionFromUnitWithNameBJ(team, hero, "A", null, "One", bj_TIMETYPE_SET, 1, true)
    call ReviveHero(hero, 0, 0, false)
endfunction

function Story_percentages takes nothing returns nothing
    local integer percent = 0
    loop
        exitwhen percent > 100
        call Say(I2S(PercentTo255(percent)) + " " + I2S(PercentToInt(percent, 127)))
        set percent = percent + 1
    endloop
endfunction

function Story_replacements takes nothing returns nothing
    call ReplaceUnitBJ(foe, 'Hamg', bj_UNIT_STATE_METHOD_ABSOLUTE)
    call ReplaceUnitBJ(hero, 'hsor', bj_UNIT_STATE_METHOD_RELATIVE)
    call ReplaceUnitBJ(mine, 'ugol', bj_UNIT_STATE_METHOD_DEFAULTS)
    call ReplaceUnitBJ(fallen, 'Hpal', bj_UNIT_STATE_METHOD_MAXIMUM)
endfunction

function Story_gates takes nothing returns nothing
    call ModifyGateBJ(bj_GATEOPERATION_CLOSE, gate)
    call TriggerRegisterDeathEvent(listener, gate)
    call TriggerSleepAction(1)
    call ModifyGateBJ(bj_GATEOPERATION_OPEN, gate)
    call ModifyGateBJ(bj_GATEOPERATION_DESTROY, gate)
endfunction
