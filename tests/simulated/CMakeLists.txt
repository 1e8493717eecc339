# Generated code on simulated CPUs.

if(NOT FACET_JIT OR NOT FACET_TESTS)
  return()
endif()

foreach(name format generators)
  facet_c_test(${name} ${name}.c generated.c cpu.c ../unit/fixture.c)
  target_link_libraries(test-${name} PRIVATE unicorn)
endforeach()
