local log, t = "", { 1, 2, 3, name = "a", [10] = 2.5, inner = { deep = true } }
local function say(word, ...)
    log = log .. word .. ";"
    return word, ...
end
function t.inner:twice(n) return self.deep and n * 2 or nil end
local function upto(last)
    local at = 0
    return function() if at < last then at = at + 1 return at, { at } end end
end
local makers = {}
for i = 1, 3 do
    local own = i << 2
    makers[i] = function(...) own = own + 1 return say(own, ...) end
    if i == 2 then goto continue end
    say(-i // 2 % 3)
    ::continue::
end
for at, box in upto(4) do
    if at > 3 or not box then break elseif at ~= 2 then say(box[1]) else say(#log) end
end
local n = 0
repeat local done = n >= 2; n = n + 1 until done
while n > 0 do n, total = n - 1, (total or 0) + (n & 3 | 1 ~ 2) end
local list = { makers[1](1, nil), makers[2](2, "b") }
return log, total, t.inner:twice(4), n <= 0, list[2], list[4], makers[3]()
