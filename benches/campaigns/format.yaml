# What the JIT's generator for primitive 231 is worth. Without it, compiled code calls the
# primitive's C function.
baseline: jit-no-format
precision: 3%
budget: 100s

variants:
  interp: {preset: interp}
  jit-no-format: {preset: jit-no-format}
  jit: {preset: jit}

benchmarks:
  format:
    command: "{vm} bench --load ../workloads/format.st {case}"
    parameters: {case: [single, loop]}
    measure: harness
