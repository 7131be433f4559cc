// How units look: animation, size, tint and indicators.

function ResetUnitAnimation takes unit u returns nothing
    call SetUnitAnimation(u, "stand")
endfunction

function QueueUnitAnimationBJ takes unit u, string animation returns nothing
    call QueueUnitAnimation(u, animation)
endfunction

function AddUnitAnimationPropertiesBJ takes boolean add, string animProperties, unit u returns nothing
    call AddUnitAnimationProperties(u, animProperties, add)
endfunction

function SetUnitBlendTimeBJ takes unit u, real blendTime returns nothing
    call SetUnitBlendTime(u, blendTime)
endfunction

function SetUnitTimeScalePercent takes unit u, real percent returns nothing
    call SetUnitTimeScale(u, percent / 100.0)
endfunction

function SetUnitScalePercent takes unit u, real x, real y, real z returns nothing
    call SetUnitScale(u, x / 100.0, y / 100.0, z / 100.0)
endfunction

function SetUnitVertexColorBJ takes unit u, real red, real green, real blue, real clear returns nothing
    call SetUnitVertexColor(u, PercentTo255(red), PercentTo255(green), PercentTo255(blue), cutscene_opacity(clear))
endfunction

function UnitAddIndicatorBJ takes unit u, real red, real green, real blue, real clear returns nothing
    call AddIndicator(u, PercentTo255(red), PercentTo255(green), PercentTo255(blue), cutscene_opacity(clear))
endfunction

function DestructableAddIndicatorBJ takes destructable d, real red, real green, real blue, real clear returns nothing
    call AddIndicator(d, PercentTo255(red), PercentTo255(green), PercentTo255(blue), cutscene_opacity(clear))
endfunction

function ItemAddIndicatorBJ takes item it, real red, real green, real blue, real clear returns nothing
    call AddIndicator(it, PercentTo255(red), PercentTo255(green), PercentTo255(blue), cutscene_opacity(clear))
endfunction
