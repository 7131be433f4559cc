-- Lua counts no steps inside its own library, so each function whose work can be large is charged for it here.
local host = ...
local charge, charge_string, charge_match = host.charge, host.charge_string, host.charge_match
local error, type, tonumber, select, tointeger = error, type, tonumber, select, math.tointeger
local string, table, utf8 = string, table, utf8
local SMALL, ALL = 256, math.huge

local function measured(result, ...)
    if type(result) == "string" and #result > SMALL then charge_string(#result) end
    return result, ...
end

local function charge_items(count)
    if count > SMALL then charge(count / 4) end
end

local function counted(...)
    charge_items(select("#", ...))
    return ...
end

local raw_pack, raw_unpack = table.pack, table.unpack

local function wrap(library, names, after)
    for name in names:gmatch("%w+") do
        local raw = library[name]
        library[name] = function(...) return after(raw(...)) end
    end
end

wrap(string, "char lower pack reverse sub unpack upper", measured)
wrap(utf8, "char", measured)
wrap(string, "byte", counted)
wrap(utf8, "codepoint", counted)
wrap(table, "unpack", counted)
wrap(table, "pack", function(packed) return host.number(nil, packed) end)

local raw_rep, raw_format, raw_find, raw_match, raw_gmatch, raw_gsub =
    string.rep, string.format, string.find, string.match, string.gmatch, string.gsub
local raw_length, raw_offset, raw_move, raw_concat = utf8.len, utf8.offset, table.move, table.concat
local has_address, tostring = host.has_address, host.tostring

local function as_text(value)
    return type(value) == "string" and value or type(value) == "number" and value .. "" or ""
end

local function as_number(value, default)
    return tonumber(value or default) or 0
end

function string.rep(text, count, separator)
    local each = #as_text(text) + #as_text(separator)
    if each == 0 and as_number(count, 0) > 1 then
        count = 1
    end
    charge_string(each * 1.0 * as_number(count, 0) - #as_text(separator))
    return raw_rep(text, count, separator)
end

function string.format(form, ...)
    for index = 1, select("#", ...) do
        if has_address[type((select(index, ...)))] then
            local values = raw_pack(...)
            for later = index, values.n do
                local value = values[later]
                if has_address[type(value)] then values[later] = tostring(value) end
            end
            return measured(raw_format(form, raw_unpack(values, 1, values.n)))
        end
    end
    return measured(raw_format(form, ...))
end

-- Counted from 0.
local function offset_of(text, start)
    start = tointeger(as_number(start, 1)) or 1
    if start < 0 then start = #text + start + 1 end
    return start > 1 and start - 1 or 0
end

function string.find(text, pattern, start, plain)
    local subject, sought = as_text(text), as_text(pattern)
    local offset = offset_of(subject, start)
    if not plain and raw_find(sought, "[%^$*+?.([%%-]") then
        charge_match(subject, sought, offset, 1)
        return raw_find(text, pattern, start)
    end
    charge_items((#subject - offset) * (#sought // 256))
    local first, last = raw_find(text, pattern, start, true)
    charge_items(((last or #subject) - offset) // 4)
    if first then return first, last end
    return nil
end

function string.match(text, pattern, start)
    charge_match(as_text(text), as_text(pattern), offset_of(as_text(text), start), 1)
    return raw_match(text, pattern, start)
end

function string.gmatch(text, pattern)
    -- Here alone, a leading caret is an ordinary character.
    charge_match(as_text(text), (raw_gsub(as_text(pattern), "^^", "%%^")), 0, ALL)
    local step, is_done = raw_gmatch(text, pattern), false
    local function watched(first, ...)
        is_done = first == nil
        return first, ...
    end
    -- After the last match, each call would search the rest of the text again.
    return function()
        if not is_done then return watched(step()) end
    end
end

function string.gsub(text, pattern, replacement, most)
    charge_match(as_text(text), as_text(pattern), 0, as_number(most, ALL))
    charge_items(#as_text(text) * (#as_text(replacement) // 256))
    return measured(raw_gsub(text, pattern, replacement, most))
end

function utf8.len(text, ...)
    charge_items(#as_text(text) // 4)
    return raw_length(text, ...)
end

function utf8.offset(text, count, ...)
    local size, distance = #as_text(text), as_number(count, 0)
    charge_items(distance < size and distance > -size and (distance < 0 and -distance or distance) or size)
    return raw_offset(text, count, ...)
end

local function move(from, first, last, ...)
    charge_items(as_number(last, 0) * 1.0 - as_number(first, 0))
    return raw_move(from, first, last, ...)
end
table.move = move

-- These three ask for the length only once, since a metamethod could give another each time.
local function length(list, name)
    if type(list) ~= "table" then
        error("bad argument #1 to '" .. name .. "' (table expected, got " .. type(list) .. ")", 3)
    end
    return #list
end

function table.concat(list, separator, first, last)
    last = last or length(list, "concat")
    charge_items(as_number(last, 0) * 1.0 - as_number(first, 1))
    return measured(raw_concat(list, separator, first, last))
end

function table.insert(list, ...)
    local size, count, place, value = length(list, "insert"), select("#", ...), ...
    if count == 1 then
        list[size + 1] = place
        return
    elseif count ~= 2 then
        error("wrong number of arguments to 'insert'", 2)
    end
    place = tointeger(as_number(place, 0)) or 0
    if place < 1 or place > size + 1 then
        error("bad argument #2 to 'insert' (position out of bounds)", 2)
    end
    move(list, place, size, place + 1)
    list[place] = value
end

function table.remove(list, place)
    local size = length(list, "remove")
    place = place == nil and size or tointeger(as_number(place, 0)) or -1
    if place ~= size and (place < 1 or place > size + 1) then
        error("bad argument #2 to 'remove' (position out of bounds)", 2)
    end
    local removed = list[place]
    if place < size then
        move(list, place + 1, size, place)
        place = size
    end
    list[place] = nil
    return removed
end
