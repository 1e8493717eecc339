# Generated code on simulated CPUs.

if(NOT FACET_JIT OR NOT FACET_TESTS)
  return()
endif()

add_library(simulated-cpu STATIC cpu.c trial.c generated.c ../unit/fixture.c)
target_compile_options(simulated-cpu PRIVATE -fno-pie -fno-strict-aliasing)
target_link_libraries(simulated-cpu PUBLIC libfacet unicorn cmocka)

foreach(name format generators)
  facet_c_test(${name} ${name}.c)
  target_link_libraries(test-${name} PRIVATE simulated-cpu)
endforeach()

foreach(name operations memory flow)
  facet_c_test(lir-${name} ${name}.c)
  target_link_libraries(test-lir-${name} PRIVATE simulated-cpu)
endforeach()
