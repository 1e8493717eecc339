# What each feature costs or gains, on the project's own workloads, in under two minutes.
baseline: interp
budget: 85s
layouts: 8

variants:
  interp: {preset: interp}
  jit: {preset: jit}
  memo: {preset: memo}
  hooks: {preset: hooks}

gate:
  budget: 100s

variables: {milliseconds: 20}

defaults:
  command: "{vm} bench --load ../workloads/{benchmark}.st --time {milliseconds} {case}"
  measure: harness
  timeout: 60s

benchmarks:
  sends: {parameters: {case: [monomorphic, polymorphic, megamorphic, recursive]}}
  blocks: {parameters: {case: [inject, pipeline, nonLocalReturn, exceptions]}}
  # A median would miss the samples in which a collection falls.
  allocation: {parameters: {case: [temporaries, trees, survivors]}, reduce: mean}
  floats: {parameters: {case: [orbit, matrix]}}
  collections: {parameters: {case: [dictionary, sort]}}
  strings: {parameters: {case: [build, words]}}
  perform: {parameters: {case: [stableDeep, varyingDeep]}}
  calculator: &whole-file
    command: "{vm} bench --load ../workloads/{benchmark}.st --time {milliseconds}"
  compression: *whole-file
  routes: *whole-file
