# The C wrapper of Google Benchmark and, in a VM's build, the microbenchmarks of that variant.

find_package(benchmark REQUIRED)

add_library(micro STATIC micro.cc)
target_include_directories(micro PUBLIC .)
target_compile_options(micro PRIVATE -O2)
target_link_libraries(micro PUBLIC benchmark::benchmark)

if(TARGET libfacet)
  add_executable(facet-micro main.c memory.c execution.c)
  target_compile_options(facet-micro PRIVATE -fno-pie -fno-strict-aliasing)
  target_link_libraries(facet-micro PRIVATE libfacet micro)
  facet_layout(facet-micro)
  add_test(NAME micro COMMAND facet-micro --benchmark_min_time=0.001)
  set_tests_properties(micro PROPERTIES FAIL_REGULAR_EXPRESSION "ERROR OCCURRED")
endif()
