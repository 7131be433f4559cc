// Items on the ground and in inventories.

globals
    constant integer bj_MAX_INVENTORY = 6
    constant real bj_CREEP_ITEM_DELAY = 0.50
    constant integer bj_ITEM_STATUS_HIDDEN = 0
    constant integer bj_ITEM_STATUS_OWNED = 1
    constant integer bj_ITEM_STATUS_INVULNERABLE = 2
    constant integer bj_ITEM_STATUS_POWERUP = 3
    constant integer bj_ITEM_STATUS_SELLABLE = 4
    constant integer bj_ITEM_STATUS_PAWNABLE = 5
    constant integer bj_ITEMCODE_STATUS_POWERUP = 0
    constant integer bj_ITEMCODE_STATUS_SELLABLE = 1
    constant integer bj_ITEMCODE_STATUS_PAWNABLE = 2

    integer bj_itemRandomConsidered = 0
    item bj_itemRandomCurrentPick = null
    item bj_lastCreatedItem = null
    item bj_lastRemovedItem = null
endglobals

function CreateItemLoc takes integer kind, location spot returns item
    set bj_lastCreatedItem = CreateItem(kind, GetLocationX(spot), GetLocationY(spot))
    return bj_lastCreatedItem
endfunction

function GetLastCreatedItem takes nothing returns item
    return bj_lastCreatedItem
endfunction

function GetLastRemovedItem takes nothing returns item
    return bj_lastRemovedItem
endfunction

function GetItemLoc takes item it returns location
    return Location(GetItemX(it), GetItemY(it))
endfunction

function SetItemPositionLoc takes item it, location spot returns nothing
    call SetItemPosition(it, GetLocationX(spot), GetLocationY(spot))
endfunction

function GetItemLifeBJ takes widget target returns real
    return GetWidgetLife(target)
endfunction

function SetItemLifeBJ takes widget target, real newLife returns nothing
    call SetWidgetLife(target, newLife)
endfunction

function SetItemInvulnerableBJ takes item it, boolean flag returns nothing
    call SetItemInvulnerable(it, flag)
endfunction

function SetItemDropOnDeathBJ takes item it, boolean flag returns nothing
    call SetItemDropOnDeath(it, flag)
endfunction

function SetItemDroppableBJ takes item it, boolean flag returns nothing
    call SetItemDroppable(it, flag)
endfunction

function SetItemPlayerBJ takes item it, player who, boolean changeColor returns nothing
    call SetItemPlayer(it, who, changeColor)
endfunction

function SetItemVisibleBJ takes boolean show, item it returns nothing
    call SetItemVisible(it, show)
endfunction

function ChooseRandomItemBJ takes integer level returns integer
    return ChooseRandomItem(level)
endfunction

function ChooseRandomItemExBJ takes integer level, itemtype kind returns integer
    return ChooseRandomItemEx(kind, level)
endfunction

function ChooseRandomNPBuildingBJ takes nothing returns integer
    return ChooseRandomNPBuilding()
endfunction

function ChooseRandomCreepBJ takes integer level returns integer
    return ChooseRandomCreep(level)
endfunction

function IsItemHiddenBJ takes item it returns boolean
    return not IsItemVisible(it)
endfunction

function CheckItemStatus takes item it, integer status returns boolean
    if status == bj_ITEM_STATUS_HIDDEN then
        return IsItemHiddenBJ(it)
    elseif status == bj_ITEM_STATUS_OWNED then
        return IsItemOwned(it)
    elseif status == bj_ITEM_STATUS_INVULNERABLE then
        return IsItemInvulnerable(it)
    elseif status == bj_ITEM_STATUS_POWERUP then
        return IsItemPowerup(it)
    elseif status == bj_ITEM_STATUS_SELLABLE then
        return IsItemSellable(it)
    endif
    return status == bj_ITEM_STATUS_PAWNABLE and IsItemPawnable(it)
endfunction

function CheckItemcodeStatus takes integer kind, integer status returns boolean
    if status == bj_ITEMCODE_STATUS_POWERUP then
        return IsItemIdPowerup(kind)
    elseif status == bj_ITEMCODE_STATUS_SELLABLE then
        return IsItemIdSellable(kind)
    endif
    return status == bj_ITEMCODE_STATUS_PAWNABLE and IsItemIdPawnable(kind)
endfunction

function EnumItemsInRectBJ takes rect area, code visit returns nothing
    call EnumItemsInRect(area, null, visit)
endfunction

function RandomItemInRectBJEnum takes nothing returns nothing
    set bj_itemRandomConsidered = bj_itemRandomConsidered + 1
    if cutscene_oneIn(bj_itemRandomConsidered) then
        set bj_itemRandomCurrentPick = GetEnumItem()
    endif
endfunction

function RandomItemInRectBJ takes rect area, boolexpr test returns item
    set bj_itemRandomCurrentPick = null
    set bj_itemRandomConsidered = 0
    call EnumItemsInRect(area, test, function RandomItemInRectBJEnum)
    return bj_itemRandomCurrentPick
endfunction

function RandomItemInRectSimpleBJ takes rect area returns item
    return RandomItemInRectBJ(area, null)
endfunction

function UnitAddItemSwapped takes item it, unit u returns boolean
    return UnitAddItem(u, it)
endfunction

function UnitInventorySizeBJ takes unit u returns integer
    return UnitInventorySize(u)
endfunction

function UnitDropItemPointBJ takes unit u, item it, real x, real y returns boolean
    return UnitDropItemPoint(u, it, x, y)
endfunction

function UnitDropItemTargetBJ takes unit u, item it, widget target returns boolean
    return UnitDropItemTarget(u, it, target)
endfunction

function UnitUseItemDestructable takes unit u, item it, widget target returns boolean
    return UnitUseItemTarget(u, it, target)
endfunction

// Made on the ground first, so that it stays there when the inventory is full.
function UnitAddItemByIdSwapped takes integer kind, unit u returns item
    local item it = CreateItem(kind, GetUnitX(u), GetUnitY(u))
    set bj_lastCreatedItem = it
    call UnitAddItem(u, it)
    return it
endfunction

function UnitRemoveItemSwapped takes item it, unit u returns nothing
    set bj_lastRemovedItem = it
    call UnitRemoveItem(u, it)
endfunction

// The editor numbers inventory slots from 1.
function UnitItemInSlotBJ takes unit u, integer number returns item
    return UnitItemInSlot(u, number - 1)
endfunction

function UnitRemoveItemFromSlotSwapped takes integer number, unit u returns item
    set bj_lastRemovedItem = UnitRemoveItemFromSlot(u, number - 1)
    return bj_lastRemovedItem
endfunction

function UnitDropItemSlotBJ takes unit u, item it, integer number returns boolean
    return UnitDropItemSlot(u, it, number - 1)
endfunction

function UnitDropItemPointLoc takes unit u, item it, location spot returns boolean
    return UnitDropItemPoint(u, it, GetLocationX(spot), GetLocationY(spot))
endfunction

function UnitUseItemPointLoc takes unit u, item it, location spot returns boolean
    return UnitUseItemPoint(u, it, GetLocationX(spot), GetLocationY(spot))
endfunction

function GetInventoryIndexOfItemTypeBJ takes unit u, integer kind returns integer
    local item held
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_INVENTORY
        set held = UnitItemInSlot(u, slot)
        if held != null and GetItemTypeId(held) == kind then
            return slot + 1
        endif
        set slot = slot + 1
    endloop
    return 0
endfunction

function UnitHasItemOfTypeBJ takes unit u, integer kind returns boolean
    return GetInventoryIndexOfItemTypeBJ(u, kind) != 0
endfunction

function GetItemOfTypeFromUnitBJ takes unit u, integer kind returns item
    local integer number = GetInventoryIndexOfItemTypeBJ(u, kind)
    if number != 0 then
        return UnitItemInSlotBJ(u, number)
    endif
    return null
endfunction

function UnitInventoryCount takes unit u returns integer
    local integer held = 0
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_INVENTORY
        if UnitItemInSlot(u, slot) != null then
            set held = held + 1
        endif
        set slot = slot + 1
    endloop
    return held
endfunction

// Drop tables use -1 for "nothing". Items scatter a little so that they do not pile up.
function cutscene_dropNear takes integer kind, real x, real y returns item
    if kind == -1 then
        return null
    endif
    return CreateItem(kind, x + GetRandomReal(-32.0, 32.0), y + GetRandomReal(-32.0, 32.0))
endfunction

function UnitDropItem takes unit u, integer kind returns item
    local item loot = cutscene_dropNear(kind, GetUnitX(u), GetUnitY(u))
    if loot != null then
        call SetItemDropID(loot, GetUnitTypeId(u))
    endif
    return loot
endfunction

function WidgetDropItem takes widget source, integer kind returns item
    return cutscene_dropNear(kind, GetWidgetX(source), GetWidgetY(source))
endfunction

function AddItemToStockBJ takes integer itemId, unit u, integer currentStock, integer stockMax returns nothing
    call AddItemToStock(u, itemId, currentStock, stockMax)
endfunction

function AddUnitToStockBJ takes integer unitId, unit u, integer currentStock, integer stockMax returns nothing
    call AddUnitToStock(u, unitId, currentStock, stockMax)
endfunction

function RemoveItemFromStockBJ takes integer itemId, unit u returns nothing
    call RemoveItemFromStock(u, itemId)
endfunction

function RemoveUnitFromStockBJ takes integer unitId, unit u returns nothing
    call RemoveUnitFromStock(u, unitId)
endfunction
