# facet-bench on other VMs: Debian's lua5.4 and luajit.
baseline: lua5.4

variants:
  lua5.4: {executable: lua5.4}
  luajit: {executable: luajit}
  luajit-joff: {executable: luajit, arguments: -joff}

benchmarks:
  start-up:
    command: "{vm} -e ''"
    measure: hyperfine
  collatz:
    command: "{vm} lua/collatz.lua {limit} 8"
    parameters: {limit: [1000, 3000, 10000]}
    measure: harness
  collatz-process:
    command: "{vm} lua/collatz.lua 10000 1"
    expect: 6171 takes 261 steps
