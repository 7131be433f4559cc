// Quests and their announcements.

globals
    constant real bj_TEXT_DELAY_QUEST = 20.00
    constant real bj_TEXT_DELAY_QUESTUPDATE = 20.00
    constant real bj_TEXT_DELAY_QUESTDONE = 20.00
    constant real bj_TEXT_DELAY_QUESTFAILED = 20.00
    constant real bj_TEXT_DELAY_QUESTREQUIREMENT = 20.00
    constant real bj_TEXT_DELAY_MISSIONFAILED = 20.00
    constant real bj_TEXT_DELAY_ALWAYSHINT = 12.00
    constant real bj_TEXT_DELAY_HINT = 12.00
    constant real bj_TEXT_DELAY_SECRET = 10.00
    constant real bj_TEXT_DELAY_UNITACQUIRED = 15.00
    constant real bj_TEXT_DELAY_UNITAVAILABLE = 10.00
    constant real bj_TEXT_DELAY_ITEMACQUIRED = 10.00
    constant real bj_TEXT_DELAY_WARNING = 12.00
    constant integer bj_QUESTTYPE_REQ_DISCOVERED = 0
    constant integer bj_QUESTTYPE_REQ_UNDISCOVERED = 1
    constant integer bj_QUESTTYPE_OPT_DISCOVERED = 2
    constant integer bj_QUESTTYPE_OPT_UNDISCOVERED = 3
    constant integer bj_QUESTMESSAGE_DISCOVERED = 0
    constant integer bj_QUESTMESSAGE_UPDATED = 1
    constant integer bj_QUESTMESSAGE_COMPLETED = 2
    constant integer bj_QUESTMESSAGE_FAILED = 3
    constant integer bj_QUESTMESSAGE_REQUIREMENT = 4
    constant integer bj_QUESTMESSAGE_MISSIONFAILED = 5
    constant integer bj_QUESTMESSAGE_ALWAYSHINT = 6
    constant integer bj_QUESTMESSAGE_HINT = 7
    constant integer bj_QUESTMESSAGE_SECRET = 8
    constant integer bj_QUESTMESSAGE_UNITACQUIRED = 9
    constant integer bj_QUESTMESSAGE_UNITAVAILABLE = 10
    constant integer bj_QUESTMESSAGE_ITEMACQUIRED = 11
    constant integer bj_QUESTMESSAGE_WARNING = 12

    sound bj_questDiscoveredSound = null
    sound bj_questUpdatedSound = null
    sound bj_questCompletedSound = null
    sound bj_questFailedSound = null
    sound bj_questHintSound = null
    sound bj_questSecretSound = null
    sound bj_questItemAcquiredSound = null
    sound bj_questWarningSound = null
    quest bj_lastCreatedQuest = null
    questitem bj_lastCreatedQuestItem = null
    defeatcondition bj_lastCreatedDefeatCondition = null
endglobals

function CreateQuestBJ takes integer kind, string heading, string text, string icon returns quest
    local quest q = CreateQuest()
    call QuestSetTitle(q, heading)
    call QuestSetDescription(q, text)
    call QuestSetIconPath(q, icon)
    call QuestSetRequired(q, kind == bj_QUESTTYPE_REQ_DISCOVERED or kind == bj_QUESTTYPE_REQ_UNDISCOVERED)
    call QuestSetDiscovered(q, kind == bj_QUESTTYPE_REQ_DISCOVERED or kind == bj_QUESTTYPE_OPT_DISCOVERED)
    set bj_lastCreatedQuest = q
    return q
endfunction

function CreateQuestItemBJ takes quest q, string text returns questitem
    set bj_lastCreatedQuestItem = QuestCreateItem(q)
    call QuestItemSetDescription(bj_lastCreatedQuestItem, text)
    return bj_lastCreatedQuestItem
endfunction

function CreateDefeatConditionBJ takes string text returns defeatcondition
    set bj_lastCreatedDefeatCondition = CreateDefeatCondition()
    call DefeatConditionSetDescription(bj_lastCreatedDefeatCondition, text)
    return bj_lastCreatedDefeatCondition
endfunction

function DestroyQuestBJ takes quest q returns nothing
    call DestroyQuest(q)
endfunction

function QuestSetEnabledBJ takes boolean enabled, quest q returns nothing
    call QuestSetEnabled(q, enabled)
endfunction

function QuestSetTitleBJ takes quest q, string title returns nothing
    call QuestSetTitle(q, title)
endfunction

function QuestSetDescriptionBJ takes quest q, string description returns nothing
    call QuestSetDescription(q, description)
endfunction

function QuestSetCompletedBJ takes quest q, boolean completed returns nothing
    call QuestSetCompleted(q, completed)
endfunction

function QuestSetFailedBJ takes quest q, boolean failed returns nothing
    call QuestSetFailed(q, failed)
endfunction

function QuestSetDiscoveredBJ takes quest q, boolean discovered returns nothing
    call QuestSetDiscovered(q, discovered)
endfunction

function QuestItemSetDescriptionBJ takes questitem goal, string description returns nothing
    call QuestItemSetDescription(goal, description)
endfunction

function QuestItemSetCompletedBJ takes questitem goal, boolean completed returns nothing
    call QuestItemSetCompleted(goal, completed)
endfunction

function DestroyDefeatConditionBJ takes defeatcondition rule returns nothing
    call DestroyDefeatCondition(rule)
endfunction

function DefeatConditionSetDescriptionBJ takes defeatcondition rule, string description returns nothing
    call DefeatConditionSetDescription(rule, description)
endfunction

function FlashQuestDialogButtonBJ takes nothing returns nothing
    call FlashQuestDialogButton()
endfunction

function GetLastCreatedQuestBJ takes nothing returns quest
    return bj_lastCreatedQuest
endfunction

function GetLastCreatedQuestItemBJ takes nothing returns questitem
    return bj_lastCreatedQuestItem
endfunction

function GetLastCreatedDefeatConditionBJ takes nothing returns defeatcondition
    return bj_lastCreatedDefeatCondition
endfunction

// A blank line sets an announcement off from what came before.
function cutscene_announce takes string text, real seconds, sound chime returns nothing
    call DisplayTimedTextToPlayer(GetLocalPlayer(), 0.0, 0.0, seconds, " ")
    call DisplayTimedTextToPlayer(GetLocalPlayer(), 0.0, 0.0, seconds, text)
    call StartSound(chime)
endfunction

function QuestMessageBJ takes force audience, integer kind, string text returns nothing
    if not IsPlayerInForce(GetLocalPlayer(), audience) then
        return
    endif
    if kind == bj_QUESTMESSAGE_DISCOVERED then
        call cutscene_announce(text, bj_TEXT_DELAY_QUEST, bj_questDiscoveredSound)
    elseif kind == bj_QUESTMESSAGE_UPDATED then
        call cutscene_announce(text, bj_TEXT_DELAY_QUESTUPDATE, bj_questUpdatedSound)
    elseif kind == bj_QUESTMESSAGE_COMPLETED then
        call cutscene_announce(text, bj_TEXT_DELAY_QUESTDONE, bj_questCompletedSound)
    elseif kind == bj_QUESTMESSAGE_FAILED then
        call cutscene_announce(text, bj_TEXT_DELAY_QUESTFAILED, bj_questFailedSound)
    elseif kind == bj_QUESTMESSAGE_REQUIREMENT then
        call DisplayTimedTextToForce(audience, bj_TEXT_DELAY_QUESTREQUIREMENT, text)
    elseif kind == bj_QUESTMESSAGE_MISSIONFAILED then
        call cutscene_announce(text, bj_TEXT_DELAY_MISSIONFAILED, bj_questFailedSound)
    elseif kind == bj_QUESTMESSAGE_ALWAYSHINT then
        call cutscene_announce(text, bj_TEXT_DELAY_ALWAYSHINT, bj_questHintSound)
    elseif kind == bj_QUESTMESSAGE_HINT then
        call cutscene_announce(text, bj_TEXT_DELAY_HINT, bj_questHintSound)
    elseif kind == bj_QUESTMESSAGE_SECRET then
        call cutscene_announce(text, bj_TEXT_DELAY_SECRET, bj_questSecretSound)
    elseif kind == bj_QUESTMESSAGE_UNITACQUIRED then
        call cutscene_announce(text, bj_TEXT_DELAY_UNITACQUIRED, bj_questHintSound)
    elseif kind == bj_QUESTMESSAGE_UNITAVAILABLE then
        call cutscene_announce(text, bj_TEXT_DELAY_UNITAVAILABLE, bj_questHintSound)
    elseif kind == bj_QUESTMESSAGE_ITEMACQUIRED then
        call cutscene_announce(text, bj_TEXT_DELAY_ITEMACQUIRED, bj_questItemAcquiredSound)
    elseif kind == bj_QUESTMESSAGE_WARNING then
        call cutscene_announce(text, bj_TEXT_DELAY_WARNING, bj_questWarningSound)
    endif
    if kind >= bj_QUESTMESSAGE_DISCOVERED and kind <= bj_QUESTMESSAGE_FAILED then
        call FlashQuestDialogButton()
    endif
endfunction
