function Night takes nothing returns nothing
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 22)
    call SetTerrainType(256, 0, 'Lgrs', 0, 1, 0)
    call SetBlight(Player(0), -640, -256, 140, true)
    call SetCineFilterTexture("Art\\Ring.blp")
    call SetCineFilterBlendMode(BLEND_MODE_ADDITIVE)
    call SetCineFilterTexMapFlags(TEXMAP_FLAG_WRAP_U)
    call SetCineFilterStartUV(0, 0, 4, 4)
    call SetCineFilterEndUV(1, 0, 5, 4)
    call SetCineFilterStartColor(255, 160, 0, 0)
    call SetCineFilterEndColor(255, 160, 0, 255)
    call SetCineFilterDuration(2)
    call DisplayCineFilter(true)
    call SetCinematicScene('hfoo', PLAYER_COLOR_BLUE, "Страж", "Who goes |cffff4040there|r? |cff40ff40Стой!|r", 5, 5)
endfunction

function main takes nothing returns nothing
    local image ring = CreateImage("art/ring.tga", 256, 256, 0, -128, -128, 0, 0, 0, 0, 2)
    call SetImageColor(ring, 60, 120, 255, 255)
    call SetImageRenderAlways(ring, true)
    call SetUbersplatRenderAlways(CreateUbersplat(-384, 128, "BURN", 30, 20, 10, 220, false, true), true)
    call CreateUnit(Player(0), 'hfoo', 0, 0, 270)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 12)
    call ShowInterface(false, 0)
    call SetCameraPosition(0, 128)
    call SetCameraField(CAMERA_FIELD_ANGLE_OF_ATTACK, 322, 0)
    call TimerStart(CreateTimer(), 2, false, function Night)
endfunction
