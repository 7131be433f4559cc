// The opening of a melee game: clock, resources, hero rules and cleared start locations.

globals
    constant real bj_MELEE_STARTING_TOD = 8.00
    constant integer bj_MELEE_STARTING_GOLD_V0 = 750
    constant integer bj_MELEE_STARTING_GOLD_V1 = 500
    constant integer bj_MELEE_STARTING_LUMBER_V0 = 200
    constant integer bj_MELEE_STARTING_LUMBER_V1 = 150
    constant integer bj_MELEE_STARTING_HERO_TOKENS = 1
    constant integer bj_MELEE_HERO_LIMIT = 3
    constant integer bj_MELEE_HERO_TYPE_LIMIT = 1
    constant real bj_MELEE_MINE_SEARCH_RADIUS = 2000
    constant real bj_MELEE_CLEAR_UNITS_RADIUS = 1500
    constant integer bj_MELEE_MAX_TWINKED_HEROES_V0 = 3
    constant integer bj_MELEE_MAX_TWINKED_HEROES_V1 = 1

    integer bj_MELEE_MAX_TWINKED_HEROES = 0
    trigger bj_meleeVisibilityTrained = null
    boolean bj_meleeVisibilityIsDay = true
    boolean bj_meleeGrantHeroItems = false
    location bj_meleeNearestMineToLoc = null
    unit bj_meleeNearestMine = null
    real bj_meleeNearestMineDist = 0.00
    integer array bj_meleeTwinkedHeroes
    boolexpr filterMeleeTrainedUnitIsHeroBJ = null
endglobals

function MeleeStartingVisibility takes nothing returns nothing
    call SetTimeOfDay(bj_MELEE_STARTING_TOD)
endfunction

// Melee rules differ between the original game and its expansion.
function cutscene_byEdition takes integer original, integer expansion returns integer
    return IntegerTertiaryOp(VersionGet() == VERSION_REIGN_OF_CHAOS, original, expansion)
endfunction

function MeleeStartingResources takes nothing returns nothing
    local integer gold = cutscene_byEdition(bj_MELEE_STARTING_GOLD_V0, bj_MELEE_STARTING_GOLD_V1)
    local integer lumber = cutscene_byEdition(bj_MELEE_STARTING_LUMBER_V0, bj_MELEE_STARTING_LUMBER_V1)
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if cutscene_isPlaying(Player(slot)) then
            call SetPlayerState(Player(slot), PLAYER_STATE_RESOURCE_GOLD, gold)
            call SetPlayerState(Player(slot), PLAYER_STATE_RESOURCE_LUMBER, lumber)
        endif
        set slot = slot + 1
    endloop
endfunction

function cutscene_limitHeroTypes takes player who, integer a, integer b, integer c, integer d returns nothing
    call ReducePlayerTechMaxAllowed(who, a, bj_MELEE_HERO_TYPE_LIMIT)
    call ReducePlayerTechMaxAllowed(who, b, bj_MELEE_HERO_TYPE_LIMIT)
    call ReducePlayerTechMaxAllowed(who, c, bj_MELEE_HERO_TYPE_LIMIT)
    call ReducePlayerTechMaxAllowed(who, d, bj_MELEE_HERO_TYPE_LIMIT)
endfunction

function MeleeStartingHeroLimit takes nothing returns nothing
    local player who
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        set who = Player(slot)
        call SetPlayerMaxHeroesAllowed(bj_MELEE_HERO_LIMIT, who)
        call cutscene_limitHeroTypes(who, 'Hamg', 'Hblm', 'Hmkg', 'Hpal')
        call cutscene_limitHeroTypes(who, 'Obla', 'Ofar', 'Oshd', 'Otch')
        call cutscene_limitHeroTypes(who, 'Ucrl', 'Udea', 'Udre', 'Ulic')
        call cutscene_limitHeroTypes(who, 'Edem', 'Ekee', 'Emoo', 'Ewar')
        call cutscene_limitHeroTypes(who, 'Nalc', 'Nbrn', 'Nbst', 'Nfir')
        call cutscene_limitHeroTypes(who, 'Nngs', 'Npbm', 'Nplh', 'Ntin')
        set slot = slot + 1
    endloop
endfunction

function MeleeTrainedUnitIsHeroBJFilter takes nothing returns boolean
    return IsUnitType(GetFilterUnit(), UNIT_TYPE_HERO)
endfunction

// A player's first heroes each get a scroll of town portal.
function MeleeGrantItemsToHero takes unit hero returns nothing
    local integer slot = GetPlayerId(GetOwningPlayer(hero))
    if bj_meleeTwinkedHeroes[slot] < bj_MELEE_MAX_TWINKED_HEROES then
        set bj_meleeTwinkedHeroes[slot] = bj_meleeTwinkedHeroes[slot] + 1
        call UnitAddItemById(hero, 'stwp')
    endif
endfunction

function MeleeGrantItemsToTrainedHero takes nothing returns nothing
    call MeleeGrantItemsToHero(GetTrainedUnit())
endfunction

function MeleeGrantItemsToHiredHero takes nothing returns nothing
    call MeleeGrantItemsToHero(GetSoldUnit())
endfunction

function MeleeGrantHeroItems takes nothing returns nothing
    local trigger trained = cutscene_triggerFor(function MeleeGrantItemsToTrainedHero)
    local boolexpr heroes = Filter(function MeleeTrainedUnitIsHeroBJFilter)
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        call TriggerRegisterPlayerUnitEvent(trained, Player(slot), EVENT_PLAYER_UNIT_TRAIN_FINISH, heroes)
        set slot = slot + 1
    endloop
    call TriggerRegisterPlayerUnitEvent(cutscene_triggerFor(function MeleeGrantItemsToHiredHero), Player(PLAYER_NEUTRAL_PASSIVE), EVENT_PLAYER_UNIT_SELL, heroes)
    set bj_meleeGrantHeroItems = true
endfunction

// Creeps and critters go; neutral buildings stay.
function MeleeClearExcessUnit takes nothing returns nothing
    local unit u = GetEnumUnit()
    local integer slot = GetPlayerId(GetOwningPlayer(u))
    if slot == PLAYER_NEUTRAL_AGGRESSIVE or (slot == PLAYER_NEUTRAL_PASSIVE and not IsUnitType(u, UNIT_TYPE_STRUCTURE)) then
        call RemoveUnit(u)
    endif
endfunction

function MeleeClearNearbyUnits takes real x, real y, real reach returns nothing
    local group near = CreateGroup()
    call GroupEnumUnitsInRange(near, x, y, reach, null)
    call cutscene_visitAndDestroy(near, function MeleeClearExcessUnit)
endfunction

function MeleeClearExcessUnits takes nothing returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if cutscene_isPlaying(Player(slot)) then
            call MeleeClearNearbyUnits(GetPlayerStartLocationX(Player(slot)), GetPlayerStartLocationY(Player(slot)), bj_MELEE_CLEAR_UNITS_RADIUS)
        endif
        set slot = slot + 1
    endloop
endfunction

function MeleeEnumFindNearestMine takes nothing returns nothing
    local unit u = GetEnumUnit()
    local real gap = cutscene_length(GetUnitX(u) - GetLocationX(bj_meleeNearestMineToLoc), GetUnitY(u) - GetLocationY(bj_meleeNearestMineToLoc))
    if GetUnitTypeId(u) == cutscene_goldMine and (bj_meleeNearestMine == null or gap < bj_meleeNearestMineDist) then
        set bj_meleeNearestMine = u
        set bj_meleeNearestMineDist = gap
    endif
endfunction

function MeleeFindNearestMine takes location spot, real reach returns unit
    set bj_meleeNearestMineToLoc = spot
    set bj_meleeNearestMine = null
    set bj_meleeNearestMineDist = -1.0
    call cutscene_visitAndDestroy(GetUnitsInRangeOfLocAll(reach, spot), function MeleeEnumFindNearestMine)
    return bj_meleeNearestMine
endfunction

// The turn is in radians.
function MeleeGetProjectedLoc takes location from, location toward, real reach, real turn returns location
    local real heading = Atan2(GetLocationY(toward) - GetLocationY(from), GetLocationX(toward) - GetLocationX(from)) + turn
    return OffsetLocation(from, reach * Cos(heading), reach * Sin(heading))
endfunction

function MeleeGetNearestValueWithin takes real x, real low, real high returns real
    if x < low then
        return low
    endif
    return RMinBJ(x, high)
endfunction

function MeleeGetLocWithinRect takes location spot, rect area returns location
    local real x = cutscene_clamp(GetLocationX(spot), GetRectMinX(area), GetRectMaxX(area))
    local real y = cutscene_clamp(GetLocationY(spot), GetRectMinY(area), GetRectMaxY(area))
    return Location(x, y)
endfunction

function MeleeWasUserPlayer takes player who returns boolean
    return cutscene_isHuman(who) and not IsPlayerSlotState(who, PLAYER_SLOT_STATE_EMPTY)
endfunction

function MeleeGetAllyStructureCount takes player who returns integer
    local integer total = 0
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if PlayersAreCoAllied(who, Player(slot)) then
            set total = total + GetPlayerStructureCount(Player(slot), true)
        endif
        set slot = slot + 1
    endloop
    return total
endfunction
