// The prepared world. A line of chat runs the function of that name.

globals
    unit hero
    unit footman
    unit foe
    unit corpse
    unit fallen
    unit lurker
    unit mine
    item carried
    item loose
    destructable tree
    destructable gate
    destructable lift
    location near
    location far
    location base
    rect yard
    rect field
    region zone
    group squad
    group nobody
    force team
    force rivals
    sound voice
    sound hum
    trigger listener
    trigger refuser
    timer clock
    timerdialog countdown
    quest errand
    questitem step
    defeatcondition peril
    dialog question
    button answer
    leaderboard scores
    multiboard sheet
    texttag tag
    effect glow
    lightning bolt
    image decal
    ubersplat splat
    weathereffect rain
    fogmodifier sight
    camerasetup shot
    gamecache store
    hashtable memory

    group scratch = CreateGroup()
    integer listed = 0
    string list = ""
endglobals

function Visit takes nothing returns nothing
    call Say("visited " + Name(GetEnumUnit()) + " " + Name(GetEnumItem()) + " " + Name(GetEnumDestructable()))
endfunction

function Fired takes nothing returns nothing
    call Say("fired " + Name(GetTriggerEventId()) + " " + Name(GetTriggerUnit()) + " " + Name(GetTriggerPlayer()))
endfunction

function Never takes nothing returns boolean
    return false
endfunction

function Picky takes nothing returns boolean
    return GetFilterUnit() != footman and GetFilterPlayer() != Player(2) and GetFilterDestructable() != tree and GetFilterItem() != carried
endfunction

function ListUnit takes nothing returns nothing
    set list = list + Name(GetEnumUnit()) + " "
endfunction

function Inspect_group takes string subject, group it returns nothing
    set list = ""
    call ForGroup(it, function ListUnit)
    call Note_string(subject, "members", list)
endfunction

function ListPlayer takes nothing returns nothing
    set list = list + Name(GetEnumPlayer()) + " "
endfunction

function Inspect_force takes string subject, force it returns nothing
    set list = ""
    call ForForce(it, function ListPlayer)
    call Note_string(subject, "members", list)
endfunction

function Inspect_camerasetup takes string subject, camerasetup it returns nothing
    local integer i = 0
    call Describe_camerasetup(subject, it)
    loop
        exitwhen i > 10
        call Note_real(subject, "field " + I2S(i), CameraSetupGetField(it, ConvertCameraField(i)))
        set i = i + 1
    endloop
endfunction

function Inspect_unit takes string subject, unit it returns nothing
    call Describe_unit(subject, it)
    call Note_real(subject, "life", GetUnitState(it, UNIT_STATE_LIFE))
    call Note_real(subject, "mana", GetUnitState(it, UNIT_STATE_MANA))
    call Note_integer(subject, "strength", GetHeroStr(it, false))
    call Note_integer(subject, "agility", GetHeroAgi(it, false))
    call Note_integer(subject, "intelligence", GetHeroInt(it, false))
    call Note_integer(subject, "holy light", GetUnitAbilityLevel(it, 'AHhb'))
    call Note_integer(subject, "timed life", GetUnitAbilityLevel(it, 'BTLF'))
    call Note_handle(subject, "slot 0", UnitItemInSlot(it, 0))
    call Note_handle(subject, "slot 1", UnitItemInSlot(it, 1))
    call Note_boolean(subject, "selected", IsUnitSelected(it, Player(0)))
    call Note_boolean(subject, "structure", IsUnitType(it, UNIT_TYPE_STRUCTURE))
endfunction

function Stance takes player who, player toward returns integer
    local integer bits = 0
    local integer i = 9
    loop
        exitwhen i < 0
        set bits = 10 * bits
        if GetPlayerAlliance(who, toward, ConvertAllianceType(i)) then
            set bits = bits + 1
        endif
        set i = i - 1
    endloop
    return bits
endfunction

function InspectPlayer takes player it returns nothing
    local string subject = Name(it)
    call Describe_player(subject, it)
    call Note_integer(subject, "toward p0", Stance(it, Player(0)))
    call Note_integer(subject, "toward p2", Stance(it, Player(2)))
    call Note_integer(subject, "gold", GetPlayerState(it, PLAYER_STATE_RESOURCE_GOLD))
    call Note_integer(subject, "lumber", GetPlayerState(it, PLAYER_STATE_RESOURCE_LUMBER))
    call Note_integer(subject, "tokens", GetPlayerState(it, PLAYER_STATE_RESOURCE_HERO_TOKENS))
    call Note_integer(subject, "gold gathered", GetPlayerState(it, PLAYER_STATE_GOLD_GATHERED))
    call Note_integer(subject, "lumber gathered", GetPlayerState(it, PLAYER_STATE_LUMBER_GATHERED))
    call Note_integer(subject, "bounty", GetPlayerState(it, PLAYER_STATE_GIVES_BOUNTY))
    call Note_integer(subject, "sleepless", GetPlayerState(it, PLAYER_STATE_NO_CREEP_SLEEP))
    call Note_integer(subject, "most footmen", GetPlayerTechMaxAllowed(it, 'hfoo'))
    call Note_integer(subject, "most paladins", GetPlayerTechMaxAllowed(it, 'Hpal'))
    call Note_integer(subject, "most heroes", GetPlayerTechMaxAllowed(it, 'HERO'))
    call Note_integer(subject, "swords", GetPlayerTechCount(it, 'Rhme', true))
    call Note_boolean(subject, "sees far", IsVisibleToPlayer(GetLocationX(far), GetLocationY(far), it))
endfunction

function InspectEachUnit takes nothing returns nothing
    set listed = listed + 1
    if Name(GetEnumUnit()) == "another" then
        call Inspect_unit("unit " + I2S(listed), GetEnumUnit())
    endif
endfunction

function InspectEachItem takes nothing returns nothing
    call Describe_item(Name(GetEnumItem()) + " item", GetEnumItem())
endfunction

function InspectEachDestructable takes nothing returns nothing
    call Describe_destructable(Name(GetEnumDestructable()) + " destructable", GetEnumDestructable())
endfunction

function InspectStores takes nothing returns nothing
    call Note_integer("memory", "1, 2 integer", LoadInteger(memory, 1, 2))
    call Note_real("memory", "1, 2 real", LoadReal(memory, 1, 2))
    call Note_boolean("memory", "1, 2 boolean", LoadBoolean(memory, 1, 2))
    call Note_string("memory", "1, 2 string", LoadStr(memory, 1, 2))
    call Note_handle("memory", "1, 2 unit", LoadUnitHandle(memory, 1, 2))
    call Note_boolean("memory", "2, 1 handle", HaveSavedHandle(memory, 2, 1))
    call Note_integer("store", "integer", GetStoredInteger(store, "a", "b"))
    call Note_real("store", "real", GetStoredReal(store, "a", "b"))
    call Note_boolean("store", "boolean", GetStoredBoolean(store, "a", "b"))
    call Note_string("store", "string", GetStoredString(store, "a", "b"))
    call Note_boolean("store", "unit", HaveStoredUnit(store, "b", "a"))
endfunction

function InspectGame takes nothing returns nothing
    call Note_integer("game", "next random number", GetRandomInt(0, 1000000000))
    call Note_real("game", "hour", GetFloatGameState(GAME_STATE_TIME_OF_DAY))
    call Note_handle("game", "speed", GetGameSpeed())
    call Note_handle("game", "difficulty", GetGameDifficulty())
    call Note_boolean("game", "speed locked", IsMapFlagSet(MAP_LOCK_SPEED))
    call Note_boolean("game", "fog", IsFogEnabled())
    call Note_boolean("game", "mask", IsFogMaskEnabled())
    call Note_integer("game", "teams", GetTeams())
    call Note_integer("game", "players", GetPlayers())
    call Note_real("camera", "west", GetCameraBoundMinX())
    call Note_real("camera", "east", GetCameraBoundMaxX())
    call Note_real("camera", "south", GetCameraBoundMinY())
    call Note_real("camera", "north", GetCameraBoundMaxY())
endfunction

function InspectFixtures takes nothing returns nothing
    call Inspect_unit("hero", hero)
    call Inspect_unit("footman", footman)
    call Inspect_unit("foe", foe)
    call Inspect_unit("corpse", corpse)
    call Describe_unit("fallen", fallen)
    call Describe_unit("lurker", lurker)
    call Note_integer("mine", "gold", GetResourceAmount(mine))
    call Describe_item("carried", carried)
    call Describe_location("near", near)
    call Describe_rect("yard", yard)
    call Inspect_group("squad", squad)
    call Inspect_group("nobody", nobody)
    call Inspect_force("team", team)
    call Inspect_force("rivals", rivals)
    call Describe_sound("voice", voice)
    call Describe_trigger("listener", listener)
    call Describe_trigger("refuser", refuser)
    call Describe_timer("clock", clock)
    call Describe_timerdialog("countdown", countdown)
    call Describe_quest("errand", errand)
    call Describe_questitem("step", step)
    call Describe_leaderboard("scores", scores)
    call Describe_multiboard("sheet", sheet)
    call Describe_lightning("bolt", bolt)
    call Inspect_group("last created", bj_lastCreatedGroup)
    call Inspect_force("all players", bj_FORCE_ALL_PLAYERS)
    call Describe_timer("last started", bj_lastStartedTimer)
    call Describe_timer("queue's timer", bj_queuedExecTimeoutTimer)
    call Describe_quest("last quest", bj_lastCreatedQuest)
    call Describe_rect("playable", bj_mapInitialPlayableArea)
    call Describe_rect("first bounds", bj_mapInitialCameraBounds)
endfunction

function InspectWorld takes nothing returns nothing
    local integer i = 0
    if GetLocalPlayer() != Player(0) then
        return
    endif
    call InspectGame()
    call InspectFixtures()
    call InspectStores()
    call InspectPlayer(Player(0))
    call InspectPlayer(Player(1))
    call InspectPlayer(Player(2))
    call InspectPlayer(Player(PLAYER_NEUTRAL_AGGRESSIVE))
    call ReadVariables()
    call NextPart()
    call EnumItemsInRect(GetWorldBounds(), null, function InspectEachItem)
    call NextPart()
    call EnumDestructablesInRect(GetWorldBounds(), null, function InspectEachDestructable)
    call NextPart()
    set listed = 0
    loop
        exitwhen i >= bj_MAX_PLAYER_SLOTS
        call GroupEnumUnitsOfPlayer(scratch, Player(i), null)
        call ForGroup(scratch, function InspectEachUnit)
        set i = i + 1
    endloop
    call NextPart()
    call Note_integer("game", "units", listed)
endfunction

function Remember takes nothing returns nothing
    set remembering = true
    call StartNotes(true)
    call InspectWorld()
    set remembering = false
    call ClearTextMessages()
endfunction

function Observe takes nothing returns nothing
    call StartNotes(false)
    call InspectWorld()
endfunction

function Constants takes nothing returns nothing
    call StartNotes(true)
    call ReadConstants()
endfunction

// Raises the events that a case may have registered for.
function Provoke takes nothing returns nothing
    call SetUnitPosition(footman, 1500, -900)
    call SetUnitState(hero, UNIT_STATE_LIFE, 20)
    call SetUnitState(hero, UNIT_STATE_MANA, 2)
    call SelectUnit(foe, true)
    call SelectUnit(hero, false)
    call KillUnit(foe)
    call KillDestructable(tree)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 17.9)
endfunction

function MakeUnits takes nothing returns nothing
    set hero = CreateUnit(Player(0), 'Hpal', 100, 200, 30)
    set footman = CreateUnit(Player(0), 'hfoo', -200, 50, 200)
    set foe = CreateUnit(Player(2), 'ogru', 1400, -1100, 90)
    set corpse = CreateUnit(Player(1), 'hpea', 300, -300, 0)
    set mine = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', -3456, 3584, 270)
    set fallen = CreateUnit(Player(0), 'Hmkg', -300, 500, 0)
    set lurker = CreateUnit(Player(1), 'hsor', 400, 100, 0)
    call KillUnit(fallen)
    call ShowUnit(fallen, false)
    call ShowUnit(lurker, false)
    call Christen("fallen", fallen)
    call Christen("lurker", lurker)
    call Christen("hero", hero)
    call Christen("footman", footman)
    call Christen("foe", foe)
    call Christen("corpse", corpse)
    call Christen("mine", mine)
    call Christen("creep", CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'ngno', -4800, 2200, 0))
    call SetResourceAmount(mine, 900)
    call SetHeroLevel(hero, 3, false)
    call SelectHeroSkill(hero, 'AHhb')
    call SetUnitState(hero, UNIT_STATE_LIFE, 300)
    call SetUnitState(hero, UNIT_STATE_MANA, 60)
    call KillUnit(corpse)
    call SelectUnit(hero, true)
    set squad = CreateGroup()
    set nobody = CreateGroup()
    call Christen("squad", squad)
    call Christen("nobody", nobody)
    call GroupAddUnit(squad, hero)
    call GroupAddUnit(squad, footman)
    call GroupAddUnit(squad, foe)
    call GroupAddUnit(squad, corpse)
    set carried = UnitAddItemById(hero, 'ratc')
    set loose = CreateItem('phea', 50, -80)
    call Christen("carried", carried)
    call Christen("loose", loose)
endfunction

function MakePlaces takes nothing returns nothing
    set near = Location(-150, 320)
    set far = Location(1500, -900)
    set base = Location(-4096, 3072)
    set yard = Rect(-400, -400, 500, 600)
    set field = Rect(1000, -1500, 2200, -700)
    set zone = CreateRegion()
    call RegionAddRect(zone, yard)
    set tree = CreateDestructable('LTlt', 320, 448, 270, 1, 0)
    set gate = CreateDeadDestructable('LTg1', -320, -320, 270, 1, 0)
    set lift = CreateDestructable('DTrx', 2048, 2048, 270, 1, 0)
    call Christen("tree", tree)
    call Christen("gate", gate)
    call Christen("lift", lift)
    call Christen("next lift", CreateDestructable('DTrf', 2304, 2048, 270, 1, 0))
    set shot = CreateCameraSetup()
    call CameraSetupSetField(shot, CAMERA_FIELD_ROTATION, 200, 0)
    call CameraSetupSetField(shot, CAMERA_FIELD_TARGET_DISTANCE, 900, 0)
    call CameraSetupSetDestPosition(shot, 700, 300, 0)
    set glow = AddSpecialEffect("glow.mdl", 0, 0)
    set bolt = AddLightning("CLPB", false, 0, 0, 100, 100)
    set decal = CreateImage("decal.blp", 64, 64, 0, 0, 0, 0, 0, 0, 0, 2)
    call SetImageRenderAlways(decal, true)
    set splat = CreateUbersplat(0, 0, "HMED", 255, 255, 255, 255, false, false)
    call SetUbersplatRenderAlways(splat, true)
    set rain = AddWeatherEffect(yard, 'RAlr')
    call EnableWeatherEffect(rain, true)
    set sight = CreateFogModifierRect(Player(0), FOG_OF_WAR_VISIBLE, yard, false, false)
    set tag = CreateTextTag()
    call SetTextTagText(tag, "tag", 0.02)
    call SetTextTagPos(tag, 0, 0, 50)
endfunction

function MakeInterface takes nothing returns nothing
    set voice = CreateSound("voice.mp3", false, true, false, 10, 10, "")
    call Christen("voice", voice)
    call SetSoundDuration(voice, 3200)
    set hum = CreateSound("hum.wav", true, true, false, 10, 10, "")
    call Christen("hum", hum)
    call StartSound(hum)
    call PlayMusic("music.mp3")
    call SetDialogueSpeakerNameKey(voice, "Speaker")
    call SetDialogueTextKey(voice, "Line")
    set clock = CreateTimer()
    call Christen("clock", clock)
    call TimerStart(clock, 6, false, null)
    set countdown = CreateTimerDialog(clock)
    call TimerDialogDisplay(countdown, true)
    set errand = CreateQuest()
    set step = QuestCreateItem(errand)
    set peril = CreateDefeatCondition()
    set question = DialogCreate()
    set answer = DialogAddButton(question, "Yes", 0)
    set scores = CreateLeaderboard()
    call Christen("scores", scores)
    call LeaderboardSetLabel(scores, "Scores")
    call LeaderboardAddItem(scores, "Zed", 5, Player(2))
    call LeaderboardAddItem(scores, "Amy", 9, Player(0))
    call LeaderboardSetSizeByItemCount(scores, 2)
    call PlayerSetLeaderboard(Player(0), scores)
    call LeaderboardDisplay(scores, true)
    set sheet = CreateMultiboard()
    call MultiboardSetColumnCount(sheet, 2)
    call MultiboardSetRowCount(sheet, 3)
    call MultiboardSetItemsValue(sheet, "cell")
    call MultiboardSetItemsIcon(sheet, "icon.blp")
    call MultiboardDisplay(sheet, true)
endfunction

function MakeStores takes nothing returns nothing
    set store = InitGameCache("store.w3v")
    call StoreInteger(store, "a", "b", 7)
    call StoreReal(store, "a", "b", 1.5)
    call StoreBoolean(store, "a", "b", true)
    call StoreString(store, "a", "b", "kept")
    call StoreUnit(store, "a", "b", hero)
    set memory = InitHashtable()
    call SaveInteger(memory, 1, 2, 7)
    call SaveReal(memory, 1, 2, 1.5)
    call SaveBoolean(memory, 1, 2, true)
    call SaveStr(memory, 1, 2, "kept")
    call SaveUnitHandle(memory, 1, 2, hero)
endfunction

function MakePlayers takes nothing returns nothing
    local integer i = 0
    loop
        exitwhen i >= bj_MAX_PLAYER_SLOTS
        call Christen("p" + I2S(i), Player(i))
        set i = i + 1
    endloop
    set team = CreateForce()
    set rivals = CreateForce()
    call ForceAddPlayer(team, Player(0))
    call ForceAddPlayer(team, Player(2))
    call ForceAddPlayer(rivals, Player(1))
    call ForceAddPlayer(rivals, Player(PLAYER_NEUTRAL_AGGRESSIVE))
    call SetPlayerAlliance(Player(0), Player(2), ALLIANCE_PASSIVE, true)
    call SetPlayerAlliance(Player(2), Player(0), ALLIANCE_PASSIVE, true)
    call SetPlayerAlliance(Player(1), Player(0), ALLIANCE_SHARED_VISION, true)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 40)
endfunction

function Obey takes nothing returns nothing
    call ExecuteFunc(GetEventPlayerChatString())
endfunction

// Frames with the same handles in them are much quicker to compare.
function SkipHandlesTo takes integer count returns nothing
    local location spent
    loop
        set spent = Location(0, 0)
        call RemoveLocation(spent)
        exitwhen GetHandleId(spent) >= 0x100000 + count
    endloop
endfunction

function main takes nothing returns nothing
    local trigger chat = CreateTrigger()
    call TriggerRegisterPlayerChatEvent(chat, Player(0), "", false)
    call TriggerAddAction(chat, function Obey)
    call SkipHandlesTo(1000)
    set listener = CreateTrigger()
    set refuser = CreateTrigger()
    call Christen("listener", listener)
    call Christen("refuser", refuser)
    call TriggerAddAction(listener, function Fired)
    call TriggerAddAction(refuser, function Fired)
    call TriggerAddCondition(refuser, Condition(function Never))
    call SetAmbientDaySound("Day")
    call SetAmbientNightSound("Night")
    call MakePlayers()
    call MakeUnits()
    call MakePlaces()
    call MakeInterface()
    call MakeStores()
    call InitBlizzard()
    call SkipHandlesTo(2000)
endfunction

function Seat takes integer i, mapcontrol control, racepreference kind, real x, real y returns nothing
    call DefineStartLocation(i, x, y)
    call SetPlayerStartLocation(Player(i), i)
    call SetPlayerController(Player(i), control)
    call SetPlayerRacePreference(Player(i), kind)
    call SetPlayerSlotAvailable(Player(i), control)
endfunction

function config takes nothing returns nothing
    call SetPlayers(4)
    call SetTeams(4)
    call Seat(0, MAP_CONTROL_USER, RACE_PREF_HUMAN, 0, 0)
    call Seat(1, MAP_CONTROL_USER, RACE_PREF_ORC, 4096, 4096)
    call Seat(2, MAP_CONTROL_COMPUTER, RACE_PREF_UNDEAD, -4096, 3072)
    call Seat(3, MAP_CONTROL_COMPUTER, RACE_PREF_NIGHTELF, 4096, -4096)
endfunction
