# Integer loops, calls and a sort in Tolk, beside their twins in JavaScript.
baseline: node
budget: 5m

variants:
  node:
    executable: node
    arguments: ../workloads/tolk/twins.js {benchmark} 6
  jit:
    preset: jit
    arguments: tolk ../workloads/tolk/{benchmark}.tolk --samples 6
  interp:
    preset: interp
    arguments: tolk ../workloads/tolk/{benchmark}.tolk --samples 1

defaults:
  command: "{vm}"
  measure: harness

benchmarks:
  collatz: {expect: "5024987"}
  primes: {expect: "17984"}
  fibonacci: {expect: "2178309"}
  sort: {expect: "261556500"}
