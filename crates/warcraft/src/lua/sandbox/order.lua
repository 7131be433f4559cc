-- Replaces what depends on addresses or on the seed of string hashes, both of which differ from run to run.
-- Even the number of instructions that these functions take must not depend on them.
local host = ...
local charge, handle_number = host.charge, host.handle_number
local error, type, rawget, rawequal, getmetatable = error, type, rawget, rawequal, getmetatable
local raw_next, raw_pairs, raw_sort, raw_tostring, format = next, pairs, table.sort, tostring, string.format
local setmetatable, move = setmetatable, table.move

-- Tables and functions are numbered as they are made.
local serials, count = setmetatable({}, { __mode = "k" }), 0

function host.number(_, object)
    count = count + 1
    serials[object] = count
    return object
end

local function serial(object)
    return serials[object] or serials[host.number(nil, object)]
end

local function append(keys, more, by_rank)
    raw_sort(more)
    for index = 1, #more do
        keys[#keys + 1] = by_rank and by_rank[more[index]] or more[index]
    end
end

-- Numbers, strings, booleans, handles, and then objects as they were made. `extra` is a key that may be gone.
local function order_of(t, extra)
    local keys, strings, ranks, by_rank = {}, {}, {}, {}
    local is_gone = extra ~= nil and rawget(t, extra) == nil
    local key = extra
    if not is_gone then key = raw_next(t) end
    while key ~= nil do
        local kind = type(key)
        if kind == "number" then
            keys[#keys + 1] = key
        elseif kind == "string" then
            strings[#strings + 1] = key
        elseif kind ~= "boolean" then
            local rank = kind == "userdata" and handle_number(key) or serial(key) + (1 << 48)
            ranks[#ranks + 1], by_rank[rank] = rank, key
        end
        if is_gone then
            key, is_gone = raw_next(t), false
        else
            key = raw_next(t, key)
        end
    end
    raw_sort(keys)
    if strings[1] then append(keys, strings) end
    if rawget(t, false) ~= nil or extra == false then keys[#keys + 1] = false end
    if rawget(t, true) ~= nil or extra == true then keys[#keys + 1] = true end
    if ranks[1] then append(keys, ranks, by_rank) end
    if #keys > 16 then charge(#keys * 16) end
    return keys
end

-- For each table that `next` is going through, its keys, with the place of the latest under 0.
local walks = setmetatable({}, { __mode = "k" })

local function ordered_next(t, key)
    if type(t) ~= "table" then
        error("bad argument #1 to 'next' (table expected, got " .. type(t) .. ")", 2)
    elseif raw_next(t) == nil then
        return nil
    end
    local keys = key ~= nil and walks[t]
    if not (keys and rawequal(keys[keys[0]], key)) then
        local at = 0
        keys = order_of(t, key)
        while key ~= nil and at <= #keys and not rawequal(keys[at], key) do
            at = at + 1
        end
        walks[t], keys[0] = keys, at
    end
    for at = keys[0] + 1, #keys do
        local value = rawget(t, keys[at])
        if value ~= nil then
            keys[0] = at
            return keys[at], value
        end
    end
    walks[t] = nil
    return nil
end
next = ordered_next

function pairs(subject)
    if type(subject) ~= "table" and getmetatable(subject) == nil then
        error("bad argument #1 to 'for iterator' (table expected, got " .. type(subject) .. ")", 2)
    end
    local iterator, t, first = raw_pairs(subject)
    if iterator ~= raw_next then
        return iterator, t, first
    end
    local keys, at = nil, 0
    return function(other, key)
        keys = keys or type(t) == "table" and order_of(t)
        if not (keys and rawequal(other, t) and rawequal(key, keys[at])) then
            return ordered_next(other, key)
        end
        for index = at + 1, #keys do
            local value = rawget(t, keys[index])
            if value ~= nil then
                at = index
                return keys[index], value
            end
        end
        return nil
    end, t, nil
end

local function is_less(a, b)
    return a < b
end

-- A merge sort, since Lua's own chooses some pivots by the clock.
function table.sort(list, before)
    local size, width = #list, 1
    if size > 16 then charge(size) end
    local from, to = move(list, 1, size, 1, {}), {}
    before = before or is_less
    while width < size do
        for start = 1, size, 2 * width do
            local left, right = start, start + width
            local middle, last = right, right + width - 1
            if last > size then last = size end
            for index = start, last do
                if right > last or left < middle and not before(from[right], from[left]) then
                    to[index], left = from[left], left + 1
                else
                    to[index], right = from[right], right + 1
                end
            end
        end
        from, to, width = to, from, 2 * width
    end
    move(from, 1, size, 1, list)
end

local HAS_ADDRESS = { table = true, ["function"] = true, thread = true }

function host.tostring(...)
    local value = ...
    if not HAS_ADDRESS[type(value)] then
        return (raw_tostring(...))
    end
    local metatable = host.metatable_of(value)
    if metatable and rawget(metatable, "__tostring") ~= nil then
        return (raw_tostring(value))
    end
    local name = metatable and rawget(metatable, "__name")
    return format("%s: %08X", type(name) == "string" and name or type(value), serial(value))
end
tostring, host.has_address = host.tostring, HAS_ADDRESS
