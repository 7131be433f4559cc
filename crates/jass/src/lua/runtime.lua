-- What translated JASS calls, where Lua's own operators would give another result.
local error, setmetatable, rawset, pack, unpack = error, setmetatable, rawset, string.pack, string.unpack
local ARRAY_SLOTS = 32768
local OVERFLOWS, SMALLEST_NORMAL, INFINITY = 0x1.ffffffp127, 0x1p-126, math.huge

-- Rounds to a 32-bit float. Multiplying by 2^29 + 1 pushes the 29 spare bits out of a double.
local function real(x)
    local size = x < 0 and -x or x
    if size >= OVERFLOWS then
        return x * INFINITY
    elseif size < SMALLEST_NORMAL and size > 0 then
        return (unpack("f", pack("f", x)))
    end
    local scaled = x * 536870913.0
    return scaled - (scaled - x)
end
__jreal = real

local function divisor(b)
    return b ~= 0 and b or error("it divided by zero", 0)
end

function __jdivide(a, b)
    return real(a / divisor(b))
end

-- Towards zero, where Lua rounds down.
local function quotient(a, b)
    return (a < 0) == (b < 0) and a // divisor(b) or -(-a // divisor(b))
end
__jquotient = quotient

function __jremainder(a, b)
    return a - quotient(a, b) * b
end

function __jnear(a, b)
    local difference = real(a - b)
    return difference < 0x1.0624dep-10 and difference > -0x1.0624dep-10
end

-- Null joins like an empty string, but two nulls stay null.
local function join(a, b, ...)
    local joined = a and b and a .. b or a or b
    if ... == false then
        return joined
    end
    return join(joined, ...)
end
-- The last argument is false, since nil cannot mark the end.
__jjoin = join

-- What a variable holds until it is first set.
__jnothing = {}

function __junset(name)
    error("it read `" .. name .. "` before anything had set it", 0)
end

local function store(array, index, value)
    if index >= 0 and index < ARRAY_SLOTS then
        rawset(array, index, value)
    end
end

function __jslots(default)
    return setmetatable({}, { __index = function() return default end, __newindex = store })
end
