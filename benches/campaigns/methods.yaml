# The JIT against the interpreter, by every way to measure. All but the harness see the whole
# process, so they must give it a fixed amount of work.
baseline: interp
budget: 3m

variants:
  interp: {preset: interp, defines: {FACET_MICRO: ON}, artifacts: bin/facet-micro}
  jit: {preset: jit, defines: {FACET_MICRO: ON}, artifacts: bin/facet-micro}

defaults:
  command: "{vm} bench --load ../workloads/routes.st --samples 1 --iterations 20"

benchmarks:
  harness:
    command: "{vm} bench --load ../workloads/routes.st --time 50"
    measure: harness
  wall:
    command: "{vm} bench --load ../workloads/routes.st --samples 1 --iterations {iterations}"
    parameters: {iterations: [1, 10, 100]}
  hyperfine: {measure: hyperfine}
  perf: {measure: perf}
  instructions: {measure: instructions}
  gbench:
    command: "{folder}/bin/facet-micro --benchmark_filter=perform --benchmark_min_time=0.02"
    measure: gbench
