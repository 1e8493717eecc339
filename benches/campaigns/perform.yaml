# What memoizing perform: is worth, on a small sample that runs many times. perform-big has the
# experiments on a large program.
baseline: interp
precision: 3%
budget: 100s

variables: {options: ""}

variants:
  interp: {preset: interp}
  memo: {preset: memo}
  jit: {preset: jit}
  jit-memo: {preset: jit-memo}
  jit-memo-no-inlining: {preset: jit-memo, variables: {options: --jit-passes-off inlining}}

benchmarks:
  perform:
    command: "{vm} bench {options} --load ../workloads/perform.st --time 50 {case}"
    parameters: {case: [send, stableShallow, stableDeep, varyingShallow, varyingDeep, missing]}
    measure: harness
