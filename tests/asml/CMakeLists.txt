# ASML. No feature affects it, so only the command's own test runs in every variant.

facet_test(asml tests/asml/command.sh ${facet})

if(NOT FACET_JIT OR NOT FACET_TESTS)
  return()
endif()

add_library(asml-trees STATIC generate.c evaluate.c print.c)
target_link_libraries(asml-trees PUBLIC libfacet)
add_executable(asml-program write.c)
target_link_libraries(asml-program PRIVATE asml-trees)

facet_c_test(asml-random random.c)
target_link_libraries(test-asml-random PRIVATE facet-asml asml-trees simulated-cpu)

facet_test(asml-assembly tests/asml/assembly.sh ${facet} $<TARGET_FILE:asml-program>)
