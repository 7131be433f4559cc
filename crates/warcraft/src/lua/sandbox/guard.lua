-- Takes away what reaches outside, and keeps a thread that the host has stopped from going on.
local host = ...
local charge, charge_string, is_fatal, number = host.charge, host.charge_string, host.is_fatal, host.number
local error, type, rawget, rawset, concat = error, type, rawget, rawset, table.concat
local raw_pcall, raw_xpcall, raw_load, raw_setmetatable = pcall, xpcall, load, setmetatable
local raw_create, raw_resume, yield, globals = coroutine.create, coroutine.resume, coroutine.yield, _G
local sub = string.sub

dofile, loadfile, string.dump = nil, nil, nil

local function checked(succeeded, ...)
    if not succeeded and is_fatal((...)) then
        error("the thread was stopped", 0)
    end
    return succeeded, ...
end

function pcall(...)
    return checked(raw_pcall(...))
end

-- No steps are counted in the handler of the error that stops a thread, so the script's must not run.
function xpcall(body, handler, ...)
    return checked(raw_xpcall(body, function(problem)
        if is_fatal(problem) then
            return problem
        end
        return handler(problem)
    end, ...))
end

function host.record_death(problem)
    if not is_fatal(problem) then
        local described, text = raw_pcall(host.tostring, problem)
        host.record(described and text or "an error that cannot be shown")
    end
    return "the thread died"
end

function host.look_up(name)
    return globals[name]
end

-- What a thread yields to go to sleep. The script's own coroutines pass it on, and so sleep with their thread.
local function SLEEP() end

local function relay(thread, succeeded, ...)
    if ... == SLEEP then
        yield(SLEEP)
        return relay(thread, raw_resume(thread))
    end
    return checked(succeeded, ...)
end

local function resume(thread, ...)
    return relay(thread, raw_resume(thread, ...))
end

local function create(body)
    charge(host.coroutine_steps)
    return number(nil, raw_create(body))
end

local function unwrap(succeeded, ...)
    if not succeeded then
        error((...), 0)
    end
    return ...
end

coroutine.create, coroutine.resume = create, resume

function coroutine.wrap(body)
    local thread = create(body)
    return number(nil, function(...) return unwrap(resume(thread, ...)) end)
end

local function stoppable(native)
    return function(...)
        local result, stop = native(...)
        if stop == true then
            yield(SLEEP)
        elseif stop then
            error(stop, 0)
        end
        return result
    end
end

local natives = host.natives
host.natives = nil
for index = 1, #natives, 3 do
    local name, native, may_stop = natives[index], natives[index + 1], natives[index + 2]
    globals[name] = globals[name] or number(nil, may_stop and stoppable(native) or native)
end

-- When the collector runs differs from run to run, and no steps are counted in a finaliser. So none is ever called.
function setmetatable(t, metatable)
    if type(metatable) ~= "table" or type(t) ~= "table" then
        return (raw_setmetatable(t, metatable))
    end
    if rawget(metatable, "__mode") ~= nil then
        rawset(metatable, "__mode", nil)
    end
    local finaliser = rawget(metatable, "__gc")
    if finaliser == nil then
        return (raw_setmetatable(t, metatable))
    end
    rawset(metatable, "__gc", nil)
    raw_setmetatable(t, metatable)
    rawset(metatable, "__gc", finaliser)
    return t
end

function collectgarbage(option)
    if option == "step" or option == "isrunning" then
        return true
    end
    return option == "count" and 0.0 or 0
end

-- Only text is compiled, so the only binary chunks that reach Lua are the host's.
function load(text, name, _, ...)
    if type(text) == "function" then
        local parts = {}
        for part in text do
            if part == "" then break end
            parts[#parts + 1] = part
        end
        text, name = concat(parts), name or "=(load)"
    end
    if type(text) ~= "string" then
        error("bad argument #1 to 'load' (function expected, got " .. type(text) .. ")", 2)
    end
    local code, problem = host.compile(text, type(name) == "string" and name or sub(text, 1, 60))
    if not code then
        return nil, problem
    end
    local loaded = raw_load(code, "", "b", ...)
    return number(nil, loaded or error("not enough memory", 0))
end

debug = {}

function debug.traceback(message, after_thread)
    if type(message) == "thread" then
        message = after_thread
    end
    if message ~= nil and type(message) ~= "string" then
        return message
    end
    return (message and message .. "\n" or "") .. host.traceback()
end

function debug.getinfo() end

-- The instructions that the host adds to compiled code call these.
host.boolean_metatable = {
    __metatable = false,
    __shl = number,
    __shr = function(_, joined)
        if type(joined) == "string" and #joined > 256 then charge_string(#joined) end
    end,
    __band = host.enter_cinematic,
    __bor = host.remember_cinematic,
}
host.handle_metatable = { __name = "handle", __tostring = host.handle_text }
