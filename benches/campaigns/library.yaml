# Single operations of the class library beside Node. An iteration always handles a million
# elements, so equal times at the two sizes mean linear growth.
baseline: node
budget: 20m

variants:
  node: {executable: node, arguments: ../workloads/library/operations.js}
  jit: {preset: jit, arguments: --load ../workloads/library ../workloads/library/run.st}

variables: {iterations: 5}

defaults:
  command: "{vm} {benchmark} {size} {iterations}"
  measure: harness

benchmarks:
  bothEnds: &sizes {parameters: {size: [1000, 1000000]}}
  integerKeys: *sizes
  stringKeys: *sizes
  floatKeys: *sizes
  pointKeys: *sizes
  set: *sizes
  sort: *sizes
  collect: *sizes
  streamWriting: *sizes
  substringSearch: *sizes
  splitting: *sizes
  integerText: *sizes
  floatText: *sizes
  largeMultiplication: *sizes
  largePrinting: *sizes
  exceptions: *sizes
