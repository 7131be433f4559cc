-- What the game adds to Lua, and its clock and chance in place of the system's.
local host = ...
local error, type, select, tonumber, setmetatable = error, type, select, tonumber, setmetatable
local byte, floor, concat, raw_date, tostring = string.byte, math.floor, table.concat, os.date, host.tostring
local GetRandomInt, GetRandomReal, SetRandomSeed = GetRandomInt, GetRandomReal, SetRandomSeed
local DisplayTextToPlayer, GetLocalPlayer = DisplayTextToPlayer, GetLocalPlayer

function FourCC(id)
    if type(id) ~= "string" then
        error("bad argument #1 to 'FourCC' (string expected, got " .. type(id) .. ")", 2)
    end
    local a, b, c, d = byte(id, 1, 4)
    return (a or 0) << 24 | (b or 0) << 16 | (c or 0) << 8 | (d or 0)
end

function __jarray(default)
    return host.number(nil, setmetatable({}, { __index = function() return default end }))
end

function print(...)
    local parts = { ... }
    for index = 1, select("#", ...) do
        parts[index] = tostring(parts[index])
    end
    DisplayTextToPlayer(GetLocalPlayer(), 0, 0, concat(parts, " "))
end

local function within_32_bits(number)
    number = tonumber(number) or error("bad argument to 'random' (number expected)", 3)
    return number > 0x7FFFFFFF and 0x7FFFFFFF or number < -0x80000000 and -0x80000000 or floor(number)
end

function math.random(low, high)
    if low == nil then
        return GetRandomReal(0, 1)
    elseif high == nil then
        low, high = 1, low
    end
    low, high = within_32_bits(low), within_32_bits(high)
    if low > high then
        error("bad argument to 'random' (interval is empty)", 2)
    end
    return GetRandomInt(low, high)
end

math.randomseed = SetRandomSeed

-- Every run begins at the start of 2020, in UTC.
local START, DAY = 1577836800, 86400

local function time(date)
    if date == nil then
        return START + floor(host.clock())
    end
    -- With years that begin in March, the leap day comes last.
    local months = date.year * 12 + date.month - 3
    local year, month = months // 12, months % 12
    local days = year * 365 + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + date.day - 719469
    return floor(days * DAY + (date.hour or 12) * 3600 + (date.min or 0) * 60 + (date.sec or 0))
end

os = { clock = host.clock, time = time, difftime = os.difftime }

function os.date(form, moment)
    form = form or "%c"
    host.charge(#form * 20)
    local result = raw_date(byte(form) == byte("!") and form or "!" .. form, moment or time())
    return type(result) == "table" and host.number(nil, result) or result
end
