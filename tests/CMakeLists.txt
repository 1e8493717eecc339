# The tests of one VM variant. Scripts test the facet command in every preset; the tests that are
# written in C need FACET_TESTS, which the preset `debug` sets.

set(facet $<TARGET_FILE:facet>)

# In a cross build, the tests get a script that starts the emulator. The emulator's command names
# folders of this machine, so it stays out of bin/, which is the same from build to build.
if(CMAKE_CROSSCOMPILING)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  set(facet ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/facet-emulated)
  file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/emulate.sh
       CONTENT "exec ${emulator} '$<TARGET_FILE:facet>' \"$@\"\n")
  file(GENERATE OUTPUT ${facet} CONTENT "#!/bin/sh\n. \"\${0%/*}/../emulate.sh\"\n"
       FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endif()

# A test that runs from the project's root.
function(facet_test name)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

# Likewise for a test that is slow, or that no feature can affect: it runs only with the C tests.
function(facet_test_once name)
  if(FACET_TESTS)
    facet_test(${name} ${ARGN})
  endif()
endfunction()

# A cmocka program, made of some C files.
function(facet_c_test name)
  if(FACET_TESTS)
    add_executable(test-${name} ${ARGN})
    target_compile_options(test-${name} PRIVATE -fno-pie -fno-strict-aliasing)
    target_link_libraries(test-${name} PRIVATE libfacet cmocka)
    facet_test(${name} test-${name})
  endif()
endfunction()

# Every folder with a list of its own, but for the tests of facet-bench.
file(GLOB lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(REMOVE_ITEM lists bench/CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
