# The limits of docs/limits.md. They are the same in every variant, so two of them test for all.

if(FACET_JIT AND FACET_MEMO AND FACET_HOOKS AND NOT CMAKE_BUILD_TYPE STREQUAL "Debug"
   OR NOT (FACET_JIT OR FACET_MEMO OR FACET_HOOKS) OR CMAKE_C_FLAGS_DEBUG MATCHES "sanitize")
  facet_test(limits-source tests/limits/source.sh ${facet})
  facet_test(limits-exhaustion tests/limits/exhaustion.sh ${facet})
  facet_test(limits-churn ${facet} --max-heap 16M tests/limits/churn.st 3000)
endif()

if(FACET_JIT)
  facet_c_test(code-space code_space.c ../unit/fixture.c)
endif()
