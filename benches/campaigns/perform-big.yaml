# 5,000 classes of 100 methods: from source with and without the memo, saving the method cache,
# and each way of loading it. Each method is performed as many times as there are passes.
#   benches/workloads/big/generate FOLDER && facet-bench run perform-big --set big=FOLDER
inputs:
  big: the folder that benches/workloads/big/generate has written

baseline: source
precision: 10%
budget: 5m

# `drop` is a file to remove before each run. A cache that is kept is written in the first round.
# With = before them, the caches do not count as workload files, which must not change in a run.
variables: {drop: none}

variants:
  source: {preset: memo, arguments: "--load {big}/classes ../workloads/big/perform.st"}
  unmemoized: {preset: interp, arguments: "--load {big}/classes ../workloads/big/perform.st"}
  saving:
    preset: memo
    arguments: &cached
      --method-cache={big}/{cache} --method-cache-mode {mode} --method-cache-save {save}
      --load {big}/classes ../workloads/big/perform.st
    variables: {cache: new.cache, mode: indexed, save: all, drop: new.cache}
  eager: {preset: memo, arguments: *cached, variables: {cache: all.cache, mode: eager, save: all}}
  lazy: {preset: memo, arguments: *cached, variables: {cache: all.cache, mode: lazy, save: all}}
  indexed: {preset: memo, arguments: *cached, variables: {cache: all.cache, mode: indexed, save: all}}
  indexed-used:
    preset: memo
    arguments: --method-cache={big}/used{passes}.cache --method-cache-save used
      --load {big}/classes ../workloads/big/perform.st
  luajit: {executable: luajit, arguments: "{big}/classes.lua"}

benchmarks:
  big:
    command: sh -c 'test ! -e "${0#=}" || rm "${0#=}"; exec "$@"' ={big}/{drop} {vm} 5000 100 {passes}
    parameters: {passes: [0, 1, 2]}
