# The C microbenchmarks of benches/micro, which are built into each variant.
baseline: interp
budget: 3m

variants:
  interp: &micro
    preset: interp
    defines: {FACET_MICRO: ON}
    executable: bin/facet-micro
  jit: {<<: *micro, preset: jit}
  memo: {<<: *micro, preset: memo}
  hooks: {<<: *micro, preset: hooks}

defaults:
  command: "{vm} --benchmark_filter=^{benchmark}/ --benchmark_min_time=0.02"
  measure: gbench

benchmarks:
  header:
  allocate:
  collect:
  lookup:
  perform:
  hook:
  compile:
