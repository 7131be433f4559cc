local LIFE, HARM = 0x6C696665, 0x6861726D
local data, army, wounded = {}, {}, {}
local function load(table, parent, child)
  local row = table[parent]
  return row and row[child] or 0
end
local function save(table, parent, child, value)
  local row = table[parent]
  if row then row[child] = value else table[parent] = {[child] = value} end
end
local function strike(target)
  local id = target.id
  local life = load(data, id, LIFE) - load(data, id, HARM)
  save(data, id, LIFE, life)
  if life < 0 then wounded[target] = true end
end
for i = 0, 199 do
  local target = {id = 0x100000 + i}
  save(data, target.id, HARM, 1 + i % 50)
  army[target] = true
end
local healed = 0
for _ = 1, 5000 do
  for target in pairs(army) do strike(target) end
  for target in pairs(wounded) do
    wounded[target] = nil
    save(data, target.id, LIFE, 100)
    healed = healed + 1
  end
end
print(healed)
