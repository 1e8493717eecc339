# Programs in everyday Pharo style, beside their twins on Node.
baseline: node

variants:
  node: {executable: node, arguments: ../workloads/everyday/run.js}
  full: {preset: full, arguments: --load ../workloads/everyday ../workloads/everyday/run.st}

defaults:
  command: "{vm} {benchmark} 10"
  measure: harness
  files: [../workloads/everyday]

benchmarks:
  Concordance: {}
  Export: {}
  Ledger: {}
  Ranking: {}
  Evaluator: {}
  Transfers: {}
  Combinatorics: {}
  Network: {}
