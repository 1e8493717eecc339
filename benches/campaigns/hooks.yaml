# What hooks cost on Are We Fast Yet when they are built in but unused, in time and in executed
# instructions; and full-speed-debug mode, with a breakpoint in cold code and a busy field watched.
# docs/hooks.md has the commands. hooks-callback has the cost of a callback.
inputs:
  awfy: a checkout of github.com/smarr/are-we-fast-yet

baseline: without
budget: 20m

# For the JIT: --set without=jit --set with=jit-hooks --set iterations=3
variables: {without: interp, with: hooks, iterations: 1}

variants:
  without: {preset: "{without}"}
  with: {preset: "{with}"}
  debugging:
    preset: jit-hooks
    arguments: --agent '{folder}/lib/watcher.so=Vector.lastIdx,Object>>halt'
    artifacts: lib/watcher.so
    variables: {iterations: 3}

defaults:
  command: "{vm} --load {awfy}/benchmarks/Smalltalk ../workloads/awfy/run.st {name} {iterations} {size}"
  files: ["{awfy}/benchmarks/Smalltalk"]

benchmarks:
  time-DeltaBlue: {measure: harness, parameters: {name: DeltaBlue, size: 12000}}
  time-Richards: {measure: harness, parameters: {name: Richards, size: 10}}
  time-Json: {measure: harness, parameters: {name: Json, size: 10}}
  time-CD: {measure: harness, parameters: {name: CD, size: 100}}
  time-Havlak: {measure: harness, parameters: {name: Havlak, size: 15}}
  time-Bounce: {measure: harness, parameters: {name: Bounce, size: 150}}
  time-List: {measure: harness, parameters: {name: List, size: 150}}
  time-Mandelbrot: {measure: harness, parameters: {name: Mandelbrot, size: 500}}
  time-NBody: {measure: harness, parameters: {name: NBody, size: 250000}}
  time-Permute: {measure: harness, parameters: {name: Permute, size: 100}}
  time-Queens: {measure: harness, parameters: {name: Queens, size: 100}}
  time-Sieve: {measure: harness, parameters: {name: Sieve, size: 300}}
  time-Storage: {measure: harness, parameters: {name: Storage, size: 100}}
  time-Towers: {measure: harness, parameters: {name: Towers, size: 60}}
  instructions-DeltaBlue: {measure: instructions, parameters: {name: DeltaBlue, size: 1200}}
  instructions-Richards: {measure: instructions, parameters: {name: Richards, size: 10}}
  instructions-Json: {measure: instructions, parameters: {name: Json, size: 10}}
  instructions-CD: {measure: instructions, parameters: {name: CD, size: 10}}
  instructions-Havlak: {measure: instructions, parameters: {name: Havlak, size: 1}}
  instructions-Bounce: {measure: instructions, parameters: {name: Bounce, size: 150}}
  instructions-List: {measure: instructions, parameters: {name: List, size: 150}}
  instructions-Mandelbrot: {measure: instructions, parameters: {name: Mandelbrot, size: 500}}
  instructions-NBody: {measure: instructions, parameters: {name: NBody, size: 250000}}
  instructions-Permute: {measure: instructions, parameters: {name: Permute, size: 100}}
  instructions-Queens: {measure: instructions, parameters: {name: Queens, size: 100}}
  instructions-Sieve: {measure: instructions, parameters: {name: Sieve, size: 300}}
  instructions-Storage: {measure: instructions, parameters: {name: Storage, size: 100}}
  instructions-Towers: {measure: instructions, parameters: {name: Towers, size: 60}}
