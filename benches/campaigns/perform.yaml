# What memoizing perform: is worth, on a small sample that runs many times. perform-big has the
# experiments on a large program.
baseline: interp
precision: 3%
budget: 100s

variants:
  interp: {preset: interp, arguments: bench}
  memo: {preset: memo, arguments: bench}
  jit: {preset: jit, arguments: bench}
  jit-memo: {preset: jit-memo, arguments: bench}
  jit-memo-no-inlining: {preset: jit-memo, arguments: bench --jit-passes-off inlining}

benchmarks:
  perform:
    command: "{vm} --load ../workloads/perform.st --time 50 {case}"
    parameters: {case: [send, stableShallow, stableDeep, varyingShallow, varyingDeep, missing]}
    measure: harness
