local values, seed, floor = {}, 1, math.floor
local function insertion_sort(low, high)
  for i = low + 1, high do
    local value, j = values[i], i - 1
    while j >= low and values[j] > value do
      values[j + 1] = values[j]
      j = j - 1
    end
    values[j + 1] = value
  end
end
local function sort(low, high)
  if high - low < 12 then return insertion_sort(low, high) end
  local i, j, pivot = low, high, values[floor((low + high) / 2)]
  while i <= j do
    while values[i] < pivot do i = i + 1 end
    while values[j] > pivot do j = j - 1 end
    if i <= j then
      values[i], values[j] = values[j], values[i]
      i, j = i + 1, j - 1
    end
  end
  sort(low, j)
  sort(i, high)
end
local total = 0
for _ = 1, 100 do
  for i = 1, 8000 do
    seed = (seed * 75 + 74) % 65537
    values[i] = seed
  end
  sort(1, 8000)
  total = total + values[1] + values[4000] + values[8000]
end
print(total)
