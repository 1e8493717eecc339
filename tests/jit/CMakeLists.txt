# What only compiled code can show. Results alone are compared across tiers in tests/language.

if(FACET_JIT)
  facet_test(jit ${facet} test --load tests/jit)
  facet_test_once(jit-perf-map tests/jit/perf_map.sh ${facet})
  facet_test(jit-generators ${facet} --jit-threshold 2 --max-heap 64M tests/jit/generators.st
             vm/primitives/table.def 10)
endif()
