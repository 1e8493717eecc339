# What a callback that counts calls costs, beside a C hook in Lua 5.4 (lua5.4, liblua5.4-dev).
# An evaluation makes 8,361 calls: divide the difference between two variants by that.
baseline: hooks
precision: 3%
budget: 60s

variants:
  hooks: {preset: hooks, arguments: &plain bench --load ../workloads/sends.st recursive}
  hooks-counting:
    preset: hooks
    arguments: &counting bench --agent {folder}/lib/counter.so=calls --load ../workloads/sends.st recursive
    artifacts: lib/counter.so
  jit-hooks: {preset: jit-hooks, arguments: *plain}
  jit-hooks-counting: {preset: jit-hooks, arguments: *counting, artifacts: lib/counter.so}
  lua: {executable: lua5.4, arguments: ../workloads/calls/recursive.lua}
  lua-counting:
    source: ../workloads/calls
    build: cc -O2 -shared -fPIC -o count_calls.so count_calls.c && cp -L "$(command -v lua5.4)" lua
    executable: lua
    artifacts: count_calls.so
    arguments: ../workloads/calls/recursive.lua {folder}/count_calls.so

benchmarks:
  recursive: {command: "{vm}", measure: harness}
