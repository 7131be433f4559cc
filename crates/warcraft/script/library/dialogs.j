// Dialogs with buttons.

globals
    button bj_lastCreatedButton = null
endglobals

function DialogDisplayBJ takes boolean flag, dialog box, player who returns nothing
    call DialogDisplay(who, box, flag)
endfunction

function DialogSetMessageBJ takes dialog box, string messageText returns nothing
    call DialogSetMessage(box, messageText)
endfunction

function DialogClearBJ takes dialog box returns nothing
    call DialogClear(box)
endfunction

function GetClickedButtonBJ takes nothing returns button
    return GetClickedButton()
endfunction

function GetClickedDialogBJ takes nothing returns dialog
    return GetClickedDialog()
endfunction

function DialogAddButtonWithHotkeyBJ takes dialog box, string buttonText, integer hotkey returns button
    set bj_lastCreatedButton = DialogAddButton(box, buttonText, hotkey)
    return bj_lastCreatedButton
endfunction

function DialogAddButtonBJ takes dialog box, string label returns button
    return DialogAddButtonWithHotkeyBJ(box, label, 0)
endfunction

function GetLastCreatedButtonBJ takes nothing returns button
    return bj_lastCreatedButton
endfunction
