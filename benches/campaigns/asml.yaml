# The two register allocators, and gcc on the same programs in C. Times include compiling the ASML.
# For executed instructions on ARM32, see ../workloads/asml/count-arm32.
baseline: gcc
precision: 3%
budget: 100s
layouts: 1

variants:
  gcc:
    source: ../workloads/asml
    build: gcc -O2 -fno-inline twins.c -o twins
    executable: twins
    arguments: "{benchmark} {size}"
  linear:
    preset: jit
    arguments: asml ../workloads/asml/{benchmark}.asml --allocator linear
  basic:
    preset: jit
    arguments: asml ../workloads/asml/{benchmark}.asml --allocator basic

defaults:
  command: "{vm}"

# Each size is the one in the ASML file.
benchmarks:
  fibonacci: {parameters: {size: 39}, expect: "63245986"}
  ackermann: {parameters: {size: 10}, expect: "8189"}
  sieve: {parameters: {size: 6000}, expect: "6168000"}
  inner-product: {parameters: {size: 200000}, expect: "83.3333"}
  closures: {parameters: {size: 100000000}, expect: "300000000"}
