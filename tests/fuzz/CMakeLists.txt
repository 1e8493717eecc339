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
fuzz_target(asml libfacet facet-asml)

# Tolk is part of the facet command, not of the library.
set(tolk ${PROJECT_SOURCE_DIR}/vm/tolk)
file(GLOB_RECURSE tolk_sources CONFIGURE_DEPENDS ${tolk}/*.c ${tolk}/*.S)
fuzz_target(tolk libfacet)
target_sources(fuzz-tolk PRIVATE ${tolk_sources})
target_compile_options(fuzz-tolk PRIVATE $<$<COMPILE_LANGUAGE:ASM>:-Wa,-I${tolk}/library>)
