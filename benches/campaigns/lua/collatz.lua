-- usage: collatz.lua LIMIT ITERATIONS
-- Finds the longest Collatz chain that starts at or below the limit, and logs each iteration's time.

local function steps_from(number)
  local steps = 0
  while number > 1 do
    number = number % 2 == 0 and number / 2 or 3 * number + 1
    steps = steps + 1
  end
  return steps
end

local function longest_chain(limit)
  local best, most = 1, 0
  for start = 1, limit do
    local steps = steps_from(start)
    if steps > most then
      best, most = start, steps
    end
  end
  return best, most
end

local best, most
for _ = 1, tonumber(arg[2]) do
  local start = os.clock()
  best, most = longest_chain(tonumber(arg[1]))
  print(("collatz: iterations=1 runtime: %.0fus"):format((os.clock() - start) * 1e6))
end
print(("%d takes %d steps"):format(best, most))
