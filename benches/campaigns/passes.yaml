# What each of the JIT's optimizations is worth: the time without it over the time with all.
#   facet-bench run passes --set awfy=PATH
inputs:
  awfy: a checkout of github.com/smarr/are-we-fast-yet

baseline: all

variants:
  all: {preset: jit}
  no-inlining: {preset: jit, variables: {options: --jit-passes-off=inlining}}
  no-raw-fields: {preset: jit, variables: {options: --jit-passes-off=raw-fields}}
  no-masking: {preset: jit, variables: {options: --jit-passes-off=masking}}
  no-peeling: {preset: jit, variables: {options: --jit-passes-off=peeling}}
  no-simplify: {preset: jit, variables: {options: --jit-passes-off=simplify}}
  no-escape: {preset: jit, variables: {options: --jit-passes-off=escape}}
  no-hoist: {preset: jit, variables: {options: --jit-passes-off=hoist}}
  no-floats: {preset: jit, variables: {options: --jit-passes-off=floats}}

variables: {options: --jit=auto}

defaults:
  command: "{vm} {options} --load {awfy}/benchmarks/Smalltalk ../workloads/awfy/run.st {benchmark} 4 {size}"
  measure: harness
  files: ["{awfy}/benchmarks/Smalltalk"]

benchmarks:
  DeltaBlue: {parameters: {size: 12000}}
  Richards: {parameters: {size: 30}}
  Json: {parameters: {size: 40}}
  CD: {parameters: {size: 100}}
  Bounce: {parameters: {size: 500}}
  Mandelbrot: {parameters: {size: 500}}
  NBody: {parameters: {size: 250000}}
  Queens: {parameters: {size: 400}}
  numeric:
    command: "{vm} bench {options} --load ../workloads/numeric.st --time 50 {case}"
    parameters: {case: [hash, innerProduct]}
