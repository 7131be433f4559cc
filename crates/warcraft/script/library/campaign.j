// Campaign progress and saved games.

globals
    constant integer bj_MAX_CHECKPOINTS = 5
    constant integer bj_CAMPAIGN_INDEX_T = 0
    constant integer bj_CAMPAIGN_INDEX_H = 1
    constant integer bj_CAMPAIGN_INDEX_U = 2
    constant integer bj_CAMPAIGN_INDEX_O = 3
    constant integer bj_CAMPAIGN_INDEX_N = 4
    constant integer bj_CAMPAIGN_INDEX_XN = 5
    constant integer bj_CAMPAIGN_INDEX_XH = 6
    constant integer bj_CAMPAIGN_INDEX_XU = 7
    constant integer bj_CAMPAIGN_INDEX_XO = 8
    constant integer bj_CAMPAIGN_OFFSET_T = 0
    constant integer bj_CAMPAIGN_OFFSET_H = 1
    constant integer bj_CAMPAIGN_OFFSET_U = 2
    constant integer bj_CAMPAIGN_OFFSET_O = 3
    constant integer bj_CAMPAIGN_OFFSET_N = 4
    constant integer bj_CAMPAIGN_OFFSET_XN = 5
    constant integer bj_CAMPAIGN_OFFSET_XH = 6
    constant integer bj_CAMPAIGN_OFFSET_XU = 7
    constant integer bj_CAMPAIGN_OFFSET_XO = 8
    constant integer bj_MISSION_INDEX_T00 = bj_CAMPAIGN_OFFSET_T * 1000 + 0
    constant integer bj_MISSION_INDEX_T01 = bj_CAMPAIGN_OFFSET_T * 1000 + 1
    constant integer bj_MISSION_INDEX_T02 = bj_CAMPAIGN_OFFSET_T * 1000 + 2
    constant integer bj_MISSION_INDEX_T03 = bj_CAMPAIGN_OFFSET_T * 1000 + 3
    constant integer bj_MISSION_INDEX_T04 = bj_CAMPAIGN_OFFSET_T * 1000 + 4
    constant integer bj_MISSION_INDEX_H00 = bj_CAMPAIGN_OFFSET_H * 1000 + 0
    constant integer bj_MISSION_INDEX_H01 = bj_CAMPAIGN_OFFSET_H * 1000 + 1
    constant integer bj_MISSION_INDEX_H02 = bj_CAMPAIGN_OFFSET_H * 1000 + 2
    constant integer bj_MISSION_INDEX_H03 = bj_CAMPAIGN_OFFSET_H * 1000 + 3
    constant integer bj_MISSION_INDEX_H04 = bj_CAMPAIGN_OFFSET_H * 1000 + 4
    constant integer bj_MISSION_INDEX_H05 = bj_CAMPAIGN_OFFSET_H * 1000 + 5
    constant integer bj_MISSION_INDEX_H06 = bj_CAMPAIGN_OFFSET_H * 1000 + 6
    constant integer bj_MISSION_INDEX_H07 = bj_CAMPAIGN_OFFSET_H * 1000 + 7
    constant integer bj_MISSION_INDEX_H08 = bj_CAMPAIGN_OFFSET_H * 1000 + 8
    constant integer bj_MISSION_INDEX_H09 = bj_CAMPAIGN_OFFSET_H * 1000 + 9
    constant integer bj_MISSION_INDEX_H10 = bj_CAMPAIGN_OFFSET_H * 1000 + 10
    constant integer bj_MISSION_INDEX_H11 = bj_CAMPAIGN_OFFSET_H * 1000 + 11
    constant integer bj_MISSION_INDEX_U00 = bj_CAMPAIGN_OFFSET_U * 1000 + 0
    constant integer bj_MISSION_INDEX_U01 = bj_CAMPAIGN_OFFSET_U * 1000 + 1
    constant integer bj_MISSION_INDEX_U02 = bj_CAMPAIGN_OFFSET_U * 1000 + 2
    constant integer bj_MISSION_INDEX_U03 = bj_CAMPAIGN_OFFSET_U * 1000 + 3
    constant integer bj_MISSION_INDEX_U05 = bj_CAMPAIGN_OFFSET_U * 1000 + 4
    constant integer bj_MISSION_INDEX_U07 = bj_CAMPAIGN_OFFSET_U * 1000 + 5
    constant integer bj_MISSION_INDEX_U08 = bj_CAMPAIGN_OFFSET_U * 1000 + 6
    constant integer bj_MISSION_INDEX_U09 = bj_CAMPAIGN_OFFSET_U * 1000 + 7
    constant integer bj_MISSION_INDEX_U10 = bj_CAMPAIGN_OFFSET_U * 1000 + 8
    constant integer bj_MISSION_INDEX_U11 = bj_CAMPAIGN_OFFSET_U * 1000 + 9
    constant integer bj_MISSION_INDEX_O00 = bj_CAMPAIGN_OFFSET_O * 1000 + 0
    constant integer bj_MISSION_INDEX_O01 = bj_CAMPAIGN_OFFSET_O * 1000 + 1
    constant integer bj_MISSION_INDEX_O02 = bj_CAMPAIGN_OFFSET_O * 1000 + 2
    constant integer bj_MISSION_INDEX_O03 = bj_CAMPAIGN_OFFSET_O * 1000 + 3
    constant integer bj_MISSION_INDEX_O04 = bj_CAMPAIGN_OFFSET_O * 1000 + 4
    constant integer bj_MISSION_INDEX_O05 = bj_CAMPAIGN_OFFSET_O * 1000 + 5
    constant integer bj_MISSION_INDEX_O06 = bj_CAMPAIGN_OFFSET_O * 1000 + 6
    constant integer bj_MISSION_INDEX_O07 = bj_CAMPAIGN_OFFSET_O * 1000 + 7
    constant integer bj_MISSION_INDEX_O08 = bj_CAMPAIGN_OFFSET_O * 1000 + 8
    constant integer bj_MISSION_INDEX_O09 = bj_CAMPAIGN_OFFSET_O * 1000 + 9
    constant integer bj_MISSION_INDEX_O10 = bj_CAMPAIGN_OFFSET_O * 1000 + 10
    constant integer bj_MISSION_INDEX_N00 = bj_CAMPAIGN_OFFSET_N * 1000 + 0
    constant integer bj_MISSION_INDEX_N01 = bj_CAMPAIGN_OFFSET_N * 1000 + 1
    constant integer bj_MISSION_INDEX_N02 = bj_CAMPAIGN_OFFSET_N * 1000 + 2
    constant integer bj_MISSION_INDEX_N03 = bj_CAMPAIGN_OFFSET_N * 1000 + 3
    constant integer bj_MISSION_INDEX_N04 = bj_CAMPAIGN_OFFSET_N * 1000 + 4
    constant integer bj_MISSION_INDEX_N05 = bj_CAMPAIGN_OFFSET_N * 1000 + 5
    constant integer bj_MISSION_INDEX_N06 = bj_CAMPAIGN_OFFSET_N * 1000 + 6
    constant integer bj_MISSION_INDEX_N07 = bj_CAMPAIGN_OFFSET_N * 1000 + 7
    constant integer bj_MISSION_INDEX_N08 = bj_CAMPAIGN_OFFSET_N * 1000 + 8
    constant integer bj_MISSION_INDEX_N09 = bj_CAMPAIGN_OFFSET_N * 1000 + 9
    constant integer bj_MISSION_INDEX_XN00 = bj_CAMPAIGN_OFFSET_XN * 1000 + 0
    constant integer bj_MISSION_INDEX_XN01 = bj_CAMPAIGN_OFFSET_XN * 1000 + 1
    constant integer bj_MISSION_INDEX_XN02 = bj_CAMPAIGN_OFFSET_XN * 1000 + 2
    constant integer bj_MISSION_INDEX_XN03 = bj_CAMPAIGN_OFFSET_XN * 1000 + 3
    constant integer bj_MISSION_INDEX_XN04 = bj_CAMPAIGN_OFFSET_XN * 1000 + 4
    constant integer bj_MISSION_INDEX_XN05 = bj_CAMPAIGN_OFFSET_XN * 1000 + 5
    constant integer bj_MISSION_INDEX_XN06 = bj_CAMPAIGN_OFFSET_XN * 1000 + 6
    constant integer bj_MISSION_INDEX_XN07 = bj_CAMPAIGN_OFFSET_XN * 1000 + 7
    constant integer bj_MISSION_INDEX_XN08 = bj_CAMPAIGN_OFFSET_XN * 1000 + 8
    constant integer bj_MISSION_INDEX_XN09 = bj_CAMPAIGN_OFFSET_XN * 1000 + 9
    constant integer bj_MISSION_INDEX_XN10 = bj_CAMPAIGN_OFFSET_XN * 1000 + 10
    constant integer bj_MISSION_INDEX_XH00 = bj_CAMPAIGN_OFFSET_XH * 1000 + 0
    constant integer bj_MISSION_INDEX_XH01 = bj_CAMPAIGN_OFFSET_XH * 1000 + 1
    constant integer bj_MISSION_INDEX_XH02 = bj_CAMPAIGN_OFFSET_XH * 1000 + 2
    constant integer bj_MISSION_INDEX_XH03 = bj_CAMPAIGN_OFFSET_XH * 1000 + 3
    constant integer bj_MISSION_INDEX_XH04 = bj_CAMPAIGN_OFFSET_XH * 1000 + 4
    constant integer bj_MISSION_INDEX_XH05 = bj_CAMPAIGN_OFFSET_XH * 1000 + 5
    constant integer bj_MISSION_INDEX_XH06 = bj_CAMPAIGN_OFFSET_XH * 1000 + 6
    constant integer bj_MISSION_INDEX_XH07 = bj_CAMPAIGN_OFFSET_XH * 1000 + 7
    constant integer bj_MISSION_INDEX_XH08 = bj_CAMPAIGN_OFFSET_XH * 1000 + 8
    constant integer bj_MISSION_INDEX_XH09 = bj_CAMPAIGN_OFFSET_XH * 1000 + 9
    constant integer bj_MISSION_INDEX_XU00 = bj_CAMPAIGN_OFFSET_XU * 1000 + 0
    constant integer bj_MISSION_INDEX_XU01 = bj_CAMPAIGN_OFFSET_XU * 1000 + 1
    constant integer bj_MISSION_INDEX_XU02 = bj_CAMPAIGN_OFFSET_XU * 1000 + 2
    constant integer bj_MISSION_INDEX_XU03 = bj_CAMPAIGN_OFFSET_XU * 1000 + 3
    constant integer bj_MISSION_INDEX_XU04 = bj_CAMPAIGN_OFFSET_XU * 1000 + 4
    constant integer bj_MISSION_INDEX_XU05 = bj_CAMPAIGN_OFFSET_XU * 1000 + 5
    constant integer bj_MISSION_INDEX_XU06 = bj_CAMPAIGN_OFFSET_XU * 1000 + 6
    constant integer bj_MISSION_INDEX_XU07 = bj_CAMPAIGN_OFFSET_XU * 1000 + 7
    constant integer bj_MISSION_INDEX_XU08 = bj_CAMPAIGN_OFFSET_XU * 1000 + 8
    constant integer bj_MISSION_INDEX_XU09 = bj_CAMPAIGN_OFFSET_XU * 1000 + 9
    constant integer bj_MISSION_INDEX_XU10 = bj_CAMPAIGN_OFFSET_XU * 1000 + 10
    constant integer bj_MISSION_INDEX_XU11 = bj_CAMPAIGN_OFFSET_XU * 1000 + 11
    constant integer bj_MISSION_INDEX_XU12 = bj_CAMPAIGN_OFFSET_XU * 1000 + 12
    constant integer bj_MISSION_INDEX_XU13 = bj_CAMPAIGN_OFFSET_XU * 1000 + 13
    constant integer bj_MISSION_INDEX_XO00 = bj_CAMPAIGN_OFFSET_XO * 1000 + 0
    constant integer bj_MISSION_INDEX_XO01 = bj_CAMPAIGN_OFFSET_XO * 1000 + 1
    constant integer bj_MISSION_INDEX_XO02 = bj_CAMPAIGN_OFFSET_XO * 1000 + 2
    constant integer bj_MISSION_INDEX_XO03 = bj_CAMPAIGN_OFFSET_XO * 1000 + 3
    constant integer bj_CINEMATICINDEX_TOP = 0
    constant integer bj_CINEMATICINDEX_HOP = 1
    constant integer bj_CINEMATICINDEX_HED = 2
    constant integer bj_CINEMATICINDEX_OOP = 3
    constant integer bj_CINEMATICINDEX_OED = 4
    constant integer bj_CINEMATICINDEX_UOP = 5
    constant integer bj_CINEMATICINDEX_UED = 6
    constant integer bj_CINEMATICINDEX_NOP = 7
    constant integer bj_CINEMATICINDEX_NED = 8
    constant integer bj_CINEMATICINDEX_XOP = 9
    constant integer bj_CINEMATICINDEX_XED = 10
endglobals

function SetCampaignMenuRaceBJ takes integer campaignIndex returns nothing
    call SetCampaignMenuRaceEx(campaignIndex)
endfunction

function SetCampaignAvailableBJ takes boolean available, integer campaignNumber returns nothing
    call SetCampaignAvailable(campaignNumber, available)
endfunction

// A mission's index is its campaign times 1000, plus its place there.
function SetMissionAvailableBJ takes boolean on, integer mission returns nothing
    call SetMissionAvailable(mission / 1000, ModuloInteger(mission, 1000), on)
endfunction

function SetCinematicAvailableBJ takes boolean on, integer movie returns nothing
    if movie == bj_CINEMATICINDEX_TOP then
        call SetOpCinematicAvailable(bj_CAMPAIGN_OFFSET_T, on)
    elseif movie == bj_CINEMATICINDEX_HOP then
        call SetOpCinematicAvailable(bj_CAMPAIGN_OFFSET_H, on)
    elseif movie == bj_CINEMATICINDEX_HED then
        call SetEdCinematicAvailable(bj_CAMPAIGN_OFFSET_H, on)
    elseif movie == bj_CINEMATICINDEX_OOP then
        call SetOpCinematicAvailable(bj_CAMPAIGN_OFFSET_O, on)
    elseif movie == bj_CINEMATICINDEX_OED then
        call SetEdCinematicAvailable(bj_CAMPAIGN_OFFSET_O, on)
    elseif movie == bj_CINEMATICINDEX_UOP then
        call SetOpCinematicAvailable(bj_CAMPAIGN_OFFSET_U, on)
    elseif movie == bj_CINEMATICINDEX_UED then
        call SetEdCinematicAvailable(bj_CAMPAIGN_OFFSET_U, on)
    elseif movie == bj_CINEMATICINDEX_NOP then
        call SetOpCinematicAvailable(bj_CAMPAIGN_OFFSET_N, on)
    elseif movie == bj_CINEMATICINDEX_NED then
        call SetEdCinematicAvailable(bj_CAMPAIGN_OFFSET_N, on)
    elseif movie == bj_CINEMATICINDEX_XOP then
        call SetOpCinematicAvailable(bj_CAMPAIGN_OFFSET_XN, on)
    elseif movie == bj_CINEMATICINDEX_XED then
        call SetEdCinematicAvailable(bj_CAMPAIGN_OFFSET_XU, on)
    endif
endfunction

function ShowCustomCampaignButton takes boolean on, integer number returns nothing
    call SetCustomCampaignButtonVisible(number - 1, on)
endfunction

function IsCustomCampaignButtonVisibile takes integer number returns boolean
    return GetCustomCampaignButtonVisible(number - 1)
endfunction

function SaveGameCheckPointBJ takes string saveFileName, boolean showWindow returns nothing
    call SaveGameCheckpoint(saveFileName, showWindow)
endfunction

function LoadGameBJ takes string saveFileName, boolean doScoreScreen returns nothing
    call LoadGame(saveFileName, doScoreScreen)
endfunction

function RenameSaveDirectoryBJ takes string sourceDirName, string destDirName returns boolean
    return RenameSaveDirectory(sourceDirName, destDirName)
endfunction

function RemoveSaveDirectoryBJ takes string sourceDirName returns boolean
    return RemoveSaveDirectory(sourceDirName)
endfunction

function CopySaveGameBJ takes string sourceSaveName, string destSaveName returns boolean
    return CopySaveGame(sourceSaveName, destSaveName)
endfunction

function SaveAndChangeLevelBJ takes string saveAs, string next, boolean withScores returns nothing
    call SaveGame(saveAs)
    call ChangeLevel(next, withScores)
endfunction

function SaveAndLoadGameBJ takes string saveAs, string next, boolean withScores returns nothing
    call SaveGame(saveAs)
    call LoadGame(next, withScores)
endfunction
