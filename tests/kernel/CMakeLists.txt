# The SUnit tests of the class library, the loading of class files, and the primitives' checks.

set(kernel_tests ${facet} test --load tests/kernel)
facet_test(kernel ${kernel_tests})
facet_test(kernel-loading tests/kernel/loading.sh ${facet})
facet_test(kernel-primitives tests/kernel/primitives.sh ${facet})

if(FACET_JIT)
  facet_test(kernel-jit-always ${kernel_tests} --jit always)
  facet_test(kernel-jit-warm ${kernel_tests} --jit-threshold 20)
endif()

# The workloads that exercise the library check their own results.
set(everyday benches/workloads/everyday)
foreach(program Concordance Export Ledger Ranking Evaluator Transfers Combinatorics)
  facet_test(everyday-${program} ${facet} --load ${everyday} ${everyday}/run.st ${program} 2)
endforeach()
