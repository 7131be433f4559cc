// Leaderboards and multiboards.

globals
    constant integer bj_SORTTYPE_SORTBYVALUE = 0
    constant integer bj_SORTTYPE_SORTBYPLAYER = 1
    constant integer bj_SORTTYPE_SORTBYLABEL = 2

    leaderboard bj_lastCreatedLeaderboard = null
    multiboard bj_lastCreatedMultiboard = null
endglobals

function GetLastCreatedLeaderboard takes nothing returns leaderboard
    return bj_lastCreatedLeaderboard
endfunction

function GetLastCreatedMultiboard takes nothing returns multiboard
    return bj_lastCreatedMultiboard
endfunction

// A board with no title is a row shorter.
function LeaderboardResizeBJ takes leaderboard board returns nothing
    call LeaderboardSetSizeByItemCount(board, LeaderboardGetItemCount(board) - IntegerTertiaryOp(LeaderboardGetLabelText(board) == "", 1, 0))
endfunction

function ForceSetLeaderboardBJ takes leaderboard board, force audience returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if IsPlayerInForce(Player(slot), audience) then
            call PlayerSetLeaderboard(Player(slot), board)
        endif
        set slot = slot + 1
    endloop
endfunction

function CreateLeaderboardBJ takes force audience, string heading returns leaderboard
    local leaderboard board = CreateLeaderboard()
    call LeaderboardSetLabel(board, heading)
    call ForceSetLeaderboardBJ(board, audience)
    call LeaderboardDisplay(board, true)
    set bj_lastCreatedLeaderboard = board
    return board
endfunction

function DestroyLeaderboardBJ takes leaderboard board returns nothing
    call DestroyLeaderboard(board)
endfunction

function LeaderboardDisplayBJ takes boolean show, leaderboard board returns nothing
    call LeaderboardDisplay(board, show)
endfunction

function LeaderboardSetStyleBJ takes leaderboard board, boolean showLabel, boolean showNames, boolean showValues, boolean showIcons returns nothing
    call LeaderboardSetStyle(board, showLabel, showNames, showValues, showIcons)
endfunction

function LeaderboardGetItemCountBJ takes leaderboard board returns integer
    return LeaderboardGetItemCount(board)
endfunction

function LeaderboardHasPlayerItemBJ takes leaderboard board, player who returns boolean
    return LeaderboardHasPlayerItem(board, who)
endfunction

function PlayerGetLeaderboardBJ takes player who returns leaderboard
    return PlayerGetLeaderboard(who)
endfunction

function LeaderboardSortItemsByPlayerBJ takes leaderboard board, boolean ascending returns nothing
    call LeaderboardSortItemsByPlayer(board, ascending)
endfunction

function LeaderboardSortItemsByLabelBJ takes leaderboard board, boolean ascending returns nothing
    call LeaderboardSortItemsByLabel(board, ascending)
endfunction

function LeaderboardSetLabelBJ takes leaderboard board, string heading returns nothing
    call LeaderboardSetLabel(board, heading)
    call LeaderboardResizeBJ(board)
endfunction

function LeaderboardSetLabelColorBJ takes leaderboard board, real red, real green, real blue, real clear returns nothing
    call LeaderboardSetLabelColor(board, PercentTo255(red), PercentTo255(green), PercentTo255(blue), cutscene_opacity(clear))
endfunction

function LeaderboardSetValueColorBJ takes leaderboard board, real red, real green, real blue, real clear returns nothing
    call LeaderboardSetValueColor(board, PercentTo255(red), PercentTo255(green), PercentTo255(blue), cutscene_opacity(clear))
endfunction

function LeaderboardRemovePlayerItemBJ takes player who, leaderboard board returns nothing
    call LeaderboardRemovePlayerItem(board, who)
    call LeaderboardResizeBJ(board)
endfunction

function LeaderboardAddItemBJ takes player who, leaderboard board, string text, integer score returns nothing
    if LeaderboardHasPlayerItem(board, who) then
        call LeaderboardRemovePlayerItem(board, who)
    endif
    call LeaderboardAddItem(board, text, score, who)
    call LeaderboardResizeBJ(board)
endfunction

function LeaderboardSetPlayerItemValueBJ takes player who, leaderboard board, integer score returns nothing
    call LeaderboardSetItemValue(board, LeaderboardGetPlayerIndex(board, who), score)
endfunction

function LeaderboardSetPlayerItemLabelBJ takes player who, leaderboard board, string text returns nothing
    call LeaderboardSetItemLabel(board, LeaderboardGetPlayerIndex(board, who), text)
endfunction

function LeaderboardSetPlayerItemStyleBJ takes player who, leaderboard board, boolean label, boolean score, boolean icon returns nothing
    call LeaderboardSetItemStyle(board, LeaderboardGetPlayerIndex(board, who), label, score, icon)
endfunction

function LeaderboardSetPlayerItemLabelColorBJ takes player who, leaderboard board, real red, real green, real blue, real clear returns nothing
    local integer row = LeaderboardGetPlayerIndex(board, who)
    call LeaderboardSetItemLabelColor(board, row, PercentTo255(red), PercentTo255(green), PercentTo255(blue), cutscene_opacity(clear))
endfunction

function LeaderboardSetPlayerItemValueColorBJ takes player who, leaderboard board, real red, real green, real blue, real clear returns nothing
    local integer row = LeaderboardGetPlayerIndex(board, who)
    call LeaderboardSetItemValueColor(board, row, PercentTo255(red), PercentTo255(green), PercentTo255(blue), cutscene_opacity(clear))
endfunction

function LeaderboardSortItemsBJ takes leaderboard board, integer by, boolean rising returns nothing
    if by == bj_SORTTYPE_SORTBYVALUE then
        call LeaderboardSortItemsByValue(board, rising)
    elseif by == bj_SORTTYPE_SORTBYPLAYER then
        call LeaderboardSortItemsByPlayer(board, rising)
    elseif by == bj_SORTTYPE_SORTBYLABEL then
        call LeaderboardSortItemsByLabel(board, rising)
    endif
endfunction

function LeaderboardGetPlayerIndexBJ takes player who, leaderboard board returns integer
    return 1 + LeaderboardGetPlayerIndex(board, who)
endfunction

function LeaderboardGetIndexedPlayerBJ takes integer rank, leaderboard board returns player
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if LeaderboardGetPlayerIndexBJ(Player(slot), board) == rank then
            return Player(slot)
        endif
        set slot = slot + 1
    endloop
    return Player(PLAYER_NEUTRAL_PASSIVE)
endfunction

function CreateMultiboardBJ takes integer wide, integer high, string heading returns multiboard
    local multiboard board = CreateMultiboard()
    call MultiboardSetTitleText(board, heading)
    call MultiboardSetColumnCount(board, wide)
    call MultiboardSetRowCount(board, high)
    call MultiboardDisplay(board, true)
    set bj_lastCreatedMultiboard = board
    return board
endfunction

function DestroyMultiboardBJ takes multiboard board returns nothing
    call DestroyMultiboard(board)
endfunction

function MultiboardDisplayBJ takes boolean show, multiboard board returns nothing
    call MultiboardDisplay(board, show)
endfunction

function MultiboardMinimizeBJ takes boolean minimize, multiboard board returns nothing
    call MultiboardMinimize(board, minimize)
endfunction

function MultiboardAllowDisplayBJ takes boolean on returns nothing
    call MultiboardSuppressDisplay(not on)
endfunction

function MultiboardSetTitleTextColorBJ takes multiboard board, real red, real green, real blue, real clear returns nothing
    call MultiboardSetTitleTextColor(board, PercentTo255(red), PercentTo255(green), PercentTo255(blue), cutscene_opacity(clear))
endfunction

// Rows and columns count from 1, and 0 chooses them all.
function cutscene_chosenCount takes integer choice, integer total returns integer
    if choice == 0 then
        return total
    endif
    return IntegerTertiaryOp(choice > 0 and choice <= total, 1, 0)
endfunction

function cutscene_cellCount takes multiboard board, integer column, integer row returns integer
    return cutscene_chosenCount(column, MultiboardGetColumnCount(board)) * cutscene_chosenCount(row, MultiboardGetRowCount(board))
endfunction

function cutscene_nthCell takes multiboard board, integer column, integer row, integer n returns multiboarditem
    local integer wide = cutscene_chosenCount(column, MultiboardGetColumnCount(board))
    return MultiboardGetItem(board, IMaxBJ(row - 1, 0) + n / wide, IMaxBJ(column - 1, 0) + ModuloInteger(n, wide))
endfunction

function MultiboardSetItemStyleBJ takes multiboard board, integer column, integer row, boolean text, boolean icon returns nothing
    local multiboarditem cell
    local integer n = 0
    loop
        exitwhen n >= cutscene_cellCount(board, column, row)
        set cell = cutscene_nthCell(board, column, row, n)
        call MultiboardSetItemStyle(cell, text, icon)
        call MultiboardReleaseItem(cell)
        set n = n + 1
    endloop
endfunction

function MultiboardSetItemValueBJ takes multiboard board, integer column, integer row, string text returns nothing
    local multiboarditem cell
    local integer n = 0
    loop
        exitwhen n >= cutscene_cellCount(board, column, row)
        set cell = cutscene_nthCell(board, column, row, n)
        call MultiboardSetItemValue(cell, text)
        call MultiboardReleaseItem(cell)
        set n = n + 1
    endloop
endfunction

function MultiboardSetItemColorBJ takes multiboard board, integer column, integer row, real red, real green, real blue, real clear returns nothing
    local multiboarditem cell
    local integer n = 0
    loop
        exitwhen n >= cutscene_cellCount(board, column, row)
        set cell = cutscene_nthCell(board, column, row, n)
        call MultiboardSetItemValueColor(cell, PercentTo255(red), PercentTo255(green), PercentTo255(blue), cutscene_opacity(clear))
        call MultiboardReleaseItem(cell)
        set n = n + 1
    endloop
endfunction

function MultiboardSetItemWidthBJ takes multiboard board, integer column, integer row, real percent returns nothing
    local multiboarditem cell
    local integer n = 0
    loop
        exitwhen n >= cutscene_cellCount(board, column, row)
        set cell = cutscene_nthCell(board, column, row, n)
        call MultiboardSetItemWidth(cell, percent / 100.0)
        call MultiboardReleaseItem(cell)
        set n = n + 1
    endloop
endfunction

function MultiboardSetItemIconBJ takes multiboard board, integer column, integer row, string path returns nothing
    local multiboarditem cell
    local integer n = 0
    loop
        exitwhen n >= cutscene_cellCount(board, column, row)
        set cell = cutscene_nthCell(board, column, row, n)
        call MultiboardSetItemIcon(cell, path)
        call MultiboardReleaseItem(cell)
        set n = n + 1
    endloop
endfunction
