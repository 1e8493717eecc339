# All eight variants, for the effect of each feature with and without the others.
baseline: interp
min_rounds: 30
budget: 5m

variants:
  interp: {preset: interp, features: []}
  jit: {preset: jit, features: [jit]}
  memo: {preset: memo, features: [memo]}
  hooks: {preset: hooks, features: [hooks]}
  jit-memo: {preset: jit-memo, features: [jit, memo]}
  jit-hooks: {preset: jit-hooks, features: [jit, hooks]}
  memo-hooks: {preset: memo-hooks, features: [memo, hooks]}
  full: {preset: full, features: [jit, memo, hooks]}

defaults:
  command: "{vm} bench --load ../workloads/{benchmark}.st --time 50"
  measure: harness

benchmarks:
  calculator:
  compression:
  routes:
  perform:
    command: "{vm} bench --load ../workloads/perform.st --time 50 varyingDeep"
