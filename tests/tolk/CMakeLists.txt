# Every way of running a Tolk program must give the same results.

set(cases tests/tolk/run tests/tolk/cases ${facet})
facet_test(tolk-cases ${cases})
facet_test(tolk-cases-gc-stress ${cases} --gc-stress)
foreach(name command generated sharing)
  facet_test(tolk-${name} tests/tolk/${name}.sh ${facet})
endforeach()

# The compiler is the same in every variant.
foreach(name errors listing mangled)
  facet_test_once(tolk-${name} tests/tolk/${name}.sh ${facet})
endforeach()

if(FACET_JIT)
  facet_test(tolk-cases-jit-always ${cases} --jit always)
  facet_test(tolk-cases-jit-early ${cases} --jit-threshold 1)
endif()
