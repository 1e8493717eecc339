# Every way of running a script must give the same output.

facet_test(language tests/language/run ${facet})
facet_test(language-gc-stress tests/language/run ${facet} --gc-stress)

if(FACET_JIT)
  facet_test(language-jit-always tests/language/run ${facet} --jit always)
  facet_test(language-jit-early tests/language/run ${facet} --jit-threshold 2)
  facet_test(language-jit-warm tests/language/run ${facet} --jit-threshold 20)
  facet_test(language-jit-stress tests/language/run ${facet} --jit-threshold 5 --jit-stress 3)
  facet_test(language-jit-gc-stress tests/language/run ${facet} --jit-threshold 5 --gc-stress)
endif()
