# A gate on instruction counts. They repeat exactly, so it suits a runner too noisy for times, and
# needs only one link order.
margin: 1%
layouts: 1

variants:
  interp: {preset: interp}
  full: {preset: full}

defaults:
  command: "{vm} bench --load ../workloads/{benchmark}.st --samples 1 --iterations 3"
  measure: instructions

benchmarks:
  calculator:
  compression:
  routes:
