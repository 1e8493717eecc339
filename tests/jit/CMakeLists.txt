# What only compiled code can show. Results alone are compared across tiers in tests/language.

if(FACET_JIT)
  facet_test(jit ${facet} test --load tests/jit)
endif()
