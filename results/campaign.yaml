# Facet beside Node and LuaJIT on Are We Fast Yet, at the sizes of its rebench.conf:
#   facet-bench run awfy --set awfy=PATH
# For ratios without intervals in a few minutes, add --max-rounds 1.
inputs:
  awfy: a checkout of github.com/smarr/are-we-fast-yet

baseline: node
budget: 40m

# An interpreter has nothing to warm up, and takes long enough in one iteration.
variants:
  node:
    executable: node
    arguments: "{awfy}/benchmarks/JavaScript/harness.js"
    variables: {iterations: 10}
  jit:
    preset: jit
    arguments: &facet --load {awfy}/benchmarks/Smalltalk ../workloads/awfy/run.st
    variables: {iterations: 10}
  full:
    preset: full
    arguments: *facet
    variables: {iterations: 10}
  interp:
    preset: interp
    arguments: *facet
    variables: {iterations: 1}
  luajit:
    executable: luajit
    arguments: "{awfy}/benchmarks/Lua/harness.lua"
    environment: &lua {LUA_PATH: "{awfy}/benchmarks/Lua/?.lua"}
    variables: {iterations: 3}
  luajit-joff:
    executable: luajit
    arguments: -joff {awfy}/benchmarks/Lua/harness.lua
    environment: *lua
    variables: {iterations: 1}

defaults:
  command: "{vm} {benchmark} {iterations} {size}"
  measure: harness
  files: ["{awfy}/benchmarks/Smalltalk", "{awfy}/benchmarks/JavaScript", "{awfy}/benchmarks/Lua"]

benchmarks:
  DeltaBlue: {parameters: {size: 12000}}
  Richards: {parameters: {size: 100}}
  Json: {parameters: {size: 100}}
  CD: {parameters: {size: 250}}
  Havlak: {parameters: {size: 1500}}
  Bounce: {parameters: {size: 1500}}
  List: {parameters: {size: 1500}}
  Mandelbrot: {parameters: {size: 500}}
  NBody: {parameters: {size: 250000}}
  Permute: {parameters: {size: 1000}}
  Queens: {parameters: {size: 1000}}
  Sieve: {parameters: {size: 3000}}
  Storage: {parameters: {size: 1000}}
  Towers: {parameters: {size: 600}}
