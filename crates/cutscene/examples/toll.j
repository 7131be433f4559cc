// TollFor and Unlock are the host's: see own_native.rs.
function Toll takes nothing returns nothing
    call SetCinematicScene(0, null, "Gatekeeper", "Four riders? That is " + I2S(TollFor(4)) + " silver.", 3.0, 3.0)
    call TriggerSleepAction(3.0)
    call Unlock("north gate")
endfunction

function main takes nothing returns nothing
    call ExecuteFunc("Toll")
endfunction
