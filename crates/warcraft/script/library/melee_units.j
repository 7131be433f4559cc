// What each race starts a melee game with: a hall, workers by the nearest gold mine, and a hero or a token for one.

globals
    unit array bj_ghoul

    constant real cutscene_workerSpacing = 64.0
    // With no mine near, the workers stand in a row this far south of the hall.
    constant real cutscene_rowOffset = 224.0
    constant real cutscene_blightReach = 768.0
endglobals

function cutscene_place takes player owner, integer kind, location spot, real east, real north returns unit
    return CreateUnit(owner, kind, GetLocationX(spot) + east, GetLocationY(spot) + north, bj_UNIT_FACING)
endfunction

// In a row, a pair and a ring, distances are counted in spacings between workers.
function cutscene_placeRow takes player owner, integer kind, location middle, integer count, real first, real stride returns nothing
    local integer i = 0
    loop
        exitwhen i >= count
        call cutscene_place(owner, kind, middle, (first + i * stride) * cutscene_workerSpacing, 0.0)
        set i = i + 1
    endloop
endfunction

function cutscene_placePair takes player owner, integer kind, location middle, real east, real north returns nothing
    call cutscene_place(owner, kind, middle, east * cutscene_workerSpacing, north * cutscene_workerSpacing)
    call cutscene_place(owner, kind, middle, -east * cutscene_workerSpacing, north * cutscene_workerSpacing)
endfunction

function cutscene_placeRing takes player owner, integer kind, location middle, real footWidth returns nothing
    call cutscene_place(owner, kind, middle, 0.0, cutscene_workerSpacing)
    call cutscene_placePair(owner, kind, middle, 1.0, 0.15)
    call cutscene_placePair(owner, kind, middle, footWidth, -1.0)
endfunction

function cutscene_workSite takes unit mine, location start returns location
    if mine == null then
        return OffsetLocation(start, 0.0, -cutscene_rowOffset)
    endif
    return MeleeGetProjectedLoc(GetUnitLoc(mine), start, 320.0, 0.0)
endfunction

function cutscene_heroSite takes unit mine, location start returns location
    if mine == null then
        return OffsetLocation(start, 0.0, -cutscene_rowOffset - 2.0 * cutscene_workerSpacing)
    endif
    return MeleeGetProjectedLoc(GetUnitLoc(mine), start, 384.0, 45.0)
endfunction

// The fourth hero came with the expansion.
function MeleeRandomHeroLoc takes player owner, integer first, integer second, integer third, integer fourth, location spot returns unit
    local integer pick = GetRandomInt(1, cutscene_byEdition(3, 4))
    local integer kind = IntegerTertiaryOp(pick <= 2, IntegerTertiaryOp(pick == 1, first, second), IntegerTertiaryOp(pick == 3, third, fourth))
    local unit hero = cutscene_place(owner, kind, spot, 0.0, 0.0)
    if bj_meleeGrantHeroItems then
        call MeleeGrantItemsToHero(hero)
    endif
    return hero
endfunction

function cutscene_grantHeroToken takes player owner returns nothing
    call SetPlayerState(owner, PLAYER_STATE_RESOURCE_HERO_TOKENS, bj_MELEE_STARTING_HERO_TOKENS)
endfunction

function cutscene_grantHero takes player owner, location spot, integer first, integer second, integer third, integer fourth returns nothing
    if IsMapFlagSet(MAP_RANDOM_HERO) then
        call MeleeRandomHeroLoc(owner, first, second, third, fourth, spot)
    else
        call cutscene_grantHeroToken(owner)
    endif
endfunction

function cutscene_startViewAt takes player owner, location spot returns nothing
    call SetCameraPositionLocForPlayer(owner, spot)
    call SetCameraQuickPositionLocForPlayer(owner, spot)
endfunction

// Humans and orcs settle alike. Gives the mine, if there is one.
function cutscene_settle takes player owner, location start, integer hall, integer worker, boolean moveCamera returns unit
    local unit mine = MeleeFindNearestMine(start, bj_MELEE_MINE_SEARCH_RADIUS)
    local location site = cutscene_workSite(mine, start)
    call cutscene_place(owner, hall, start, 0.0, 0.0)
    if mine == null then
        call cutscene_placeRow(owner, worker, site, 5, 2.0, -1.0)
    else
        call cutscene_placeRing(owner, worker, site, 0.6)
    endif
    if moveCamera then
        call cutscene_startViewAt(owner, site)
    endif
    return mine
endfunction

function MeleeStartingUnitsHuman takes player owner, location start, boolean heroes, boolean moveCamera, boolean preload returns nothing
    local unit mine = cutscene_settle(owner, start, 'htow', 'hpea', moveCamera)
    if heroes then
        call cutscene_grantHero(owner, cutscene_heroSite(mine, start), 'Hamg', 'Hmkg', 'Hpal', 'Hblm')
    endif
endfunction

function MeleeStartingUnitsOrc takes player owner, location start, boolean heroes, boolean moveCamera, boolean preload returns nothing
    local unit mine = cutscene_settle(owner, start, 'ogre', 'opeo', moveCamera)
    if heroes then
        call cutscene_grantHero(owner, cutscene_heroSite(mine, start), 'Obla', 'Ofar', 'Otch', 'Oshd')
    endif
endfunction

function MeleeStartingUnitsUndead takes player owner, location start, boolean heroes, boolean moveCamera, boolean preload returns nothing
    local unit mine = MeleeFindNearestMine(start, bj_MELEE_MINE_SEARCH_RADIUS)
    local location site = cutscene_workSite(mine, start)
    call cutscene_place(owner, 'unpl', start, 0.0, 0.0)
    if mine == null then
        call cutscene_placeRow(owner, 'uaco', site, 3, -1.5, 1.0)
        call cutscene_placeRow(owner, 'ugho', site, 1, 1.5, 1.0)
        call SetBlightLoc(owner, start, cutscene_blightReach, true)
    else
        set mine = BlightGoldMineForPlayerBJ(mine, owner)
        set bj_ghoul[GetPlayerId(owner)] = cutscene_place(owner, 'ugho', MeleeGetProjectedLoc(start, GetUnitLoc(mine), 288.0, 0.0), 0.0, 0.0)
        call cutscene_place(owner, 'uaco', site, 0.0, 0.5 * cutscene_workerSpacing)
        call cutscene_placePair(owner, 'uaco', site, 0.65, -0.5)
        call SetBlightLoc(owner, site, cutscene_blightReach, true)
    endif
    if heroes then
        call cutscene_grantHero(owner, cutscene_heroSite(mine, start), 'Udea', 'Udre', 'Ulic', 'Ucrl')
    endif
    if moveCamera then
        call cutscene_startViewAt(owner, site)
    endif
endfunction

// From the mine toward the start, but within a square about the mine.
function cutscene_besideMine takes unit mine, location start, real reach, real halfSide returns location
    local location middle = GetUnitLoc(mine)
    return MeleeGetLocWithinRect(MeleeGetProjectedLoc(middle, start, reach, 0.0), GetRectFromCircleBJ(middle, halfSide))
endfunction

// The tree stands close enough to the mine to entangle it.
function MeleeStartingUnitsNightElf takes player owner, location start, boolean heroes, boolean moveCamera, boolean preload returns nothing
    local unit mine = MeleeFindNearestMine(start, bj_MELEE_MINE_SEARCH_RADIUS)
    local location site = cutscene_workSite(null, start)
    if mine == null then
        call cutscene_place(owner, 'etol', start, 0.0, 0.0)
        call cutscene_placeRow(owner, 'ewsp', site, 5, -2.0, 1.0)
    else
        call IssueTargetOrder(cutscene_place(owner, 'etol', cutscene_besideMine(mine, start, 650.0, 448.0), 0.0, 0.0), "entangleinstant", mine)
        set site = cutscene_besideMine(mine, start, 320.0, 224.0)
        call cutscene_placeRing(owner, 'ewsp', site, 0.58)
    endif
    if heroes then
        call cutscene_grantHero(owner, cutscene_heroSite(mine, start), 'Edem', 'Ekee', 'Emoo', 'Ewar')
    endif
    if moveCamera then
        call cutscene_startViewAt(owner, site)
    endif
endfunction

// A race that cannot be played gets a flock of sheep.
function MeleeStartingUnitsUnknownRace takes player owner, location start, boolean heroes, boolean moveCamera, boolean preload returns nothing
    local integer left = 12
    loop
        exitwhen left == 0
        call CreateUnit(owner, 'nshe', GetLocationX(start) + GetRandomReal(-256.0, 256.0), GetLocationY(start) + GetRandomReal(-256.0, 256.0), GetRandomDirectionDeg())
        set left = left - 1
    endloop
    if heroes then
        call cutscene_grantHeroToken(owner)
    endif
    if moveCamera then
        call cutscene_startViewAt(owner, start)
    endif
endfunction

// Says whether the race is one of the four that can be played.
function cutscene_startAs takes race people, player owner, location start, boolean heroes, boolean moveCamera returns boolean
    if people == RACE_HUMAN then
        call MeleeStartingUnitsHuman(owner, start, heroes, moveCamera, false)
    elseif people == RACE_ORC then
        call MeleeStartingUnitsOrc(owner, start, heroes, moveCamera, false)
    elseif people == RACE_UNDEAD then
        call MeleeStartingUnitsUndead(owner, start, heroes, moveCamera, false)
    elseif people == RACE_NIGHTELF then
        call MeleeStartingUnitsNightElf(owner, start, heroes, moveCamera, false)
    else
        return false
    endif
    return true
endfunction

function MeleeStartingUnitsForPlayer takes race people, player owner, location start, boolean heroes returns nothing
    call cutscene_startAs(people, owner, start, heroes, false)
endfunction

function MeleeStartingUnits takes nothing returns nothing
    local player owner
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        set owner = Player(slot)
        if cutscene_isPlaying(owner) and not cutscene_startAs(GetPlayerRace(owner), owner, GetPlayerStartLocationLoc(owner), true, true) then
            call MeleeStartingUnitsUnknownRace(owner, GetPlayerStartLocationLoc(owner), true, true, false)
        endif
        set slot = slot + 1
    endloop
endfunction
