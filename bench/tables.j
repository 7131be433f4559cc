// Hashtables and groups, as a spell uses them: data under each unit's handle, a callback for each member, and a group that is drained.
globals
    hashtable data = InitHashtable()
    group army = CreateGroup()
    group wounded = CreateGroup()
endglobals

function Strike takes nothing returns nothing
    local unit target = GetEnumUnit()
    local integer id = GetHandleId(target)
    local integer life = LoadInteger(data, id, 'life') - LoadInteger(data, id, 'harm')
    call SaveInteger(data, id, 'life', life)
    if life < 0 then
        call GroupAddUnit(wounded, target)
    endif
endfunction

function main takes nothing returns nothing
    local integer healed = 0
    local integer i = 0
    local unit target
    loop
        exitwhen i == 200
        set target = CreateUnit(Player(0), 'hfoo', 100 * (i / 20), 100 * ModuloInteger(i, 20), 0)
        call SaveInteger(data, GetHandleId(target), 'harm', 1 + ModuloInteger(i, 50))
        call GroupAddUnit(army, target)
        set i = i + 1
    endloop
    set i = 0
    loop
        exitwhen i == 5000
        call ForGroup(army, function Strike)
        loop
            set target = FirstOfGroup(wounded)
            exitwhen target == null
            call GroupRemoveUnit(wounded, target)
            call SaveInteger(data, GetHandleId(target), 'life', 100)
            set healed = healed + 1
        endloop
        set i = i + 1
    endloop
    call BJDebugMsg(I2S(healed))
endfunction
