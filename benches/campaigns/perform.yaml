# What memoizing perform: is worth, on a small sample that runs many times. perform-big has the
# experiments on a large program.
baseline: interp
precision: 3%
budget: 100s

variants:
  interp: {preset: interp}
  memo: {preset: memo}
  jit: {preset: jit}
  jit-memo: {preset: jit-memo}

benchmarks:
  perform:
    command: "{vm} bench --load ../workloads/perform.st --time 50 {case}"
    parameters: {case: [send, stableShallow, stableDeep, varyingShallow, varyingDeep, missing]}
    measure: harness
