# The same value in Tolk as a tensor, spread over registers, and as a tuple on the heap; in the
# interpreter and with the JIT; beside a twin in JavaScript. tolk-integers has loops without either.
baseline: jit-tensors
budget: 10m

# An interpreter has nothing to warm up, and takes long enough in one sample.
variants:
  jit-tensors:
    preset: jit
    arguments: tolk ../workloads/tolk/{benchmark}.tolk --call tensors --samples 6
  jit-tuples:
    preset: jit
    arguments: tolk ../workloads/tolk/{benchmark}.tolk --call tuples --samples 6
  full-tensors:
    preset: full
    arguments: tolk ../workloads/tolk/{benchmark}.tolk --call tensors --samples 6
  full-tuples:
    preset: full
    arguments: tolk ../workloads/tolk/{benchmark}.tolk --call tuples --samples 6
  interp-tensors:
    preset: interp
    arguments: tolk ../workloads/tolk/{benchmark}.tolk --call tensors --samples 1
  interp-tuples:
    preset: interp
    arguments: tolk ../workloads/tolk/{benchmark}.tolk --call tuples --samples 1
  node:
    executable: node
    arguments: ../workloads/tolk/twins.js {benchmark} 6

defaults:
  command: "{vm}"
  measure: harness

benchmarks:
  particle: {expect: "2565240"}
  matrix: {expect: "19104"}
  euclid: {expect: "873187"}
  tally: {expect: "259753872"}
