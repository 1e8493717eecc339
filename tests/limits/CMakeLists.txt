# The limits of docs/limits.md. They are the same in every variant, so a few presets test for all.

if(FACET_VARIANT MATCHES "^(interp|full|sanitize.*)$")
  facet_test(limits-source tests/limits/source.sh ${facet})
  facet_test(limits-damage tests/limits/damage.sh ${facet})
  facet_test(limits-exhaustion tests/limits/exhaustion.sh ${facet})
endif()

if(FACET_VARIANT STREQUAL "full")
  facet_test(limits-churn ${facet} --max-heap 16M tests/limits/churn.st 3000)
endif()

if(FACET_JIT)
  facet_c_test(code-space code_space.c ../unit/fixture.c)
endif()
