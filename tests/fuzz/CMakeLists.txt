# libFuzzer targets for the project's readers, in the preset `fuzz`. tests/fuzz/run runs them.

if(NOT FACET_FUZZ)
  return()
endif()

function(fuzz_target name)
  add_executable(fuzz-${name} ${name}.c)
  target_compile_options(fuzz-${name} PRIVATE -fno-pie -fno-strict-aliasing)
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer -no-pie)
  target_link_libraries(fuzz-${name} PRIVATE ${ARGN})
endfunction()

add_subdirectory(${PROJECT_SOURCE_DIR}/benches/runner runner EXCLUDE_FROM_ALL)

fuzz_target(smalltalk libfacet)
fuzz_target(method_cache libfacet)
fuzz_target(harness runner)
fuzz_target(tolk libfacet)
fuzz_target(asml libfacet facet-asml)
