// Victory, defeat and their dialogs.

globals
    sound bj_victoryDialogSound = null
    sound bj_defeatDialogSound = null
    boolean bj_changeLevelShowScores = false
    string bj_changeLevelMapName = null
endglobals

function SetNextLevelBJ takes string path returns nothing
    if path == "" then
        set bj_changeLevelMapName = null
    else
        set bj_changeLevelMapName = path
    endif
endfunction

function AllowVictoryDefeat takes playergameresult result returns boolean
    if result == PLAYER_GAME_RESULT_VICTORY then
        return not IsNoVictoryCheat()
    elseif result == PLAYER_GAME_RESULT_DEFEAT then
        return not IsNoDefeatCheat()
    endif
    return not (IsNoVictoryCheat() or IsNoDefeatCheat())
endfunction

function EndGameBJ takes nothing returns nothing
    call EndGame(true)
endfunction

function cutscene_unpauseOutcome takes nothing returns nothing
    if bj_isSinglePlayer then
        call PauseGame(false)
    endif
endfunction

function cutscene_moveOn takes nothing returns nothing
    if bj_changeLevelMapName != null then
        call ChangeLevel(bj_changeLevelMapName, bj_changeLevelShowScores)
    else
        call EndGame(bj_changeLevelShowScores)
    endif
endfunction

function CustomVictoryOkBJ takes nothing returns nothing
    call cutscene_unpauseOutcome()
    call cutscene_moveOn()
endfunction

function CustomVictoryQuitBJ takes nothing returns nothing
    call cutscene_unpauseOutcome()
    call EndGame(bj_changeLevelShowScores)
endfunction

function CustomVictorySkipBJ takes player who returns nothing
    if GetLocalPlayer() == who then
        call cutscene_moveOn()
    endif
endfunction

function CustomDefeatRestartBJ takes nothing returns nothing
    call cutscene_unpauseOutcome()
    call RestartGame(true)
endfunction

function CustomDefeatReduceDifficultyBJ takes nothing returns nothing
    local gamedifficulty level = GetGameDifficulty()
    if level == MAP_DIFFICULTY_INSANE then
        call SetGameDifficulty(MAP_DIFFICULTY_HARD)
    elseif level == MAP_DIFFICULTY_HARD then
        call SetGameDifficulty(MAP_DIFFICULTY_NORMAL)
    else
        call SetGameDifficulty(MAP_DIFFICULTY_EASY)
    endif
    call CustomDefeatRestartBJ()
endfunction

function CustomDefeatLoadBJ takes nothing returns nothing
    call cutscene_unpauseOutcome()
    call DisplayLoadDialog()
endfunction

function CustomDefeatQuitBJ takes nothing returns nothing
    call cutscene_unpauseOutcome()
    call EndGameBJ()
endfunction

// A button press reaches every player, and only the one who pressed it leaves.
function cutscene_pressedHere takes nothing returns boolean
    return bj_isSinglePlayer or GetTriggerPlayer() == GetLocalPlayer()
endfunction

function cutscene_onVictoryContinue takes nothing returns nothing
    if cutscene_pressedHere() then
        call CustomVictoryOkBJ()
    endif
endfunction

function cutscene_onVictoryQuit takes nothing returns nothing
    if cutscene_pressedHere() then
        call CustomVictoryQuitBJ()
    endif
endfunction

function cutscene_onDefeatQuit takes nothing returns nothing
    if cutscene_pressedHere() then
        call CustomDefeatQuitBJ()
    endif
endfunction

function cutscene_offer takes dialog box, string label, code action returns nothing
    call TriggerRegisterDialogButtonEvent(cutscene_triggerFor(action), DialogAddButton(box, GetLocalizedString(label), 0))
endfunction

function cutscene_showVerdict takes player who, dialog box, sound jingle returns nothing
    call DialogDisplay(who, box, true)
    call StartSoundForPlayerBJ(who, jingle)
endfunction

function cutscene_showOutcome takes player who, dialog box, sound jingle returns nothing
    if GetLocalPlayer() == who then
        call EnableUserControl(true)
        call EnableUserUI(false)
        if bj_isSinglePlayer then
            call PauseGame(true)
        endif
    endif
    // Cinematic mode mutes the group that the jingle is in.
    call VolumeGroupSetVolumeForPlayerBJ(who, SOUND_VOLUMEGROUP_UI, 1.0)
    call cutscene_showVerdict(who, box, jingle)
endfunction

function CustomVictoryDialogBJ takes player who returns nothing
    local dialog box = DialogCreate()
    call DialogSetMessage(box, GetLocalizedString("GAMEOVER_VICTORY_MSG"))
    call cutscene_offer(box, "GAMEOVER_CONTINUE", function cutscene_onVictoryContinue)
    call cutscene_offer(box, "GAMEOVER_QUIT_MISSION", function cutscene_onVictoryQuit)
    call cutscene_showOutcome(who, box, bj_victoryDialogSound)
endfunction

function CustomDefeatDialogBJ takes player who, string reason returns nothing
    local dialog box = DialogCreate()
    call DialogSetMessage(box, reason)
    if bj_isSinglePlayer then
        call cutscene_offer(box, "GAMEOVER_RESTART", function CustomDefeatRestartBJ)
        if GetGameDifficulty() != MAP_DIFFICULTY_EASY then
            call cutscene_offer(box, "GAMEOVER_REDUCE_DIFFICULTY", function CustomDefeatReduceDifficultyBJ)
        endif
        call cutscene_offer(box, "GAMEOVER_LOAD", function CustomDefeatLoadBJ)
    endif
    call cutscene_offer(box, "GAMEOVER_QUIT_MISSION", function cutscene_onDefeatQuit)
    call cutscene_showOutcome(who, box, bj_defeatDialogSound)
endfunction

function cutscene_retire takes player who, playergameresult result, string news returns nothing
    call RemovePlayer(who, result)
    if not bj_isSinglePlayer then
        call DisplayTimedTextFromPlayer(who, 0.0, 0.0, 60.0, GetLocalizedString(news))
    endif
endfunction

function CustomVictoryBJ takes player who, boolean withDialog, boolean withScores returns nothing
    call cutscene_retire(who, PLAYER_GAME_RESULT_VICTORY, "PLAYER_VICTORIOUS")
    if not cutscene_isHuman(who) then
        return
    endif
    set bj_changeLevelShowScores = withScores
    if withDialog then
        call CustomVictoryDialogBJ(who)
    else
        call CustomVictorySkipBJ(who)
    endif
endfunction

function CustomDefeatBJ takes player who, string reason returns nothing
    call cutscene_retire(who, PLAYER_GAME_RESULT_DEFEAT, "PLAYER_DEFEATED")
    if cutscene_isHuman(who) then
        call CustomDefeatDialogBJ(who, reason)
    endif
endfunction

// A melee game's verdict is news for everyone, and stops nothing.
function cutscene_meleeVerdict takes player who, boolean departed, string news, string heading returns dialog
    local dialog box = DialogCreate()
    if departed then
        set news = "PLAYER_LEFT_GAME"
    endif
    call DisplayTimedTextFromPlayer(who, 0.0, 0.0, 60.0, GetLocalizedString(news))
    call DialogSetMessage(box, GetLocalizedString(heading))
    return box
endfunction

function MeleeVictoryDialogBJ takes player who, boolean departed returns nothing
    local dialog box = cutscene_meleeVerdict(who, departed, "PLAYER_VICTORIOUS", "GAMEOVER_VICTORY_MSG")
    call DialogAddButton(box, GetLocalizedString("GAMEOVER_CONTINUE_GAME"), 0)
    call DialogAddQuitButton(box, true, GetLocalizedString("GAMEOVER_QUIT_GAME"), 0)
    call cutscene_showVerdict(who, box, bj_victoryDialogSound)
endfunction

function MeleeDefeatDialogBJ takes player who, boolean departed returns nothing
    local dialog box = cutscene_meleeVerdict(who, departed, "PLAYER_DEFEATED", "GAMEOVER_DEFEAT_MSG")
    call DialogAddQuitButton(box, true, GetLocalizedString("GAMEOVER_QUIT_GAME"), 0)
    call cutscene_showVerdict(who, box, bj_defeatDialogSound)
endfunction

function GameOverDialogBJ takes player who, boolean departed returns nothing
    local dialog box = cutscene_meleeVerdict(who, departed, "PLAYER_LEFT_GAME", "GAMEOVER_GAME_OVER")
    call DialogAddQuitButton(box, true, GetLocalizedString("GAMEOVER_OK"), 0)
    call cutscene_showVerdict(who, box, bj_defeatDialogSound)
endfunction

function RemovePlayerPreserveUnitsBJ takes player who, playergameresult result, boolean departed returns nothing
    call RemovePlayer(who, result)
    if result == PLAYER_GAME_RESULT_VICTORY then
        call MeleeVictoryDialogBJ(who, departed)
    elseif result == PLAYER_GAME_RESULT_DEFEAT then
        call MeleeDefeatDialogBJ(who, departed)
    else
        call GameOverDialogBJ(who, departed)
    endif
endfunction
