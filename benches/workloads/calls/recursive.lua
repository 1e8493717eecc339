-- Sends.recursive in Lua: 8,361 calls an evaluation. usage: lua5.4 recursive.lua [count_calls.so]
local read_count = arg[1] and assert(package.loadlib(arg[1], "luaopen_count_calls"))()

local function fibonacci(n)
  if n < 2 then return n end
  return fibonacci(n - 1) + fibonacci(n - 2)
end

local samples, evaluations = 10, 50
for _ = 1, samples do
  local start = os.clock()
  for _ = 1, evaluations do assert(fibonacci(18) == 2584) end
  print(("Sends.recursive: iterations=1 runtime: %fus"):format((os.clock() - start) * 1e6 / evaluations))
end
assert(not read_count or read_count() >= samples * evaluations * 8361)
