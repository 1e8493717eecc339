cmake_minimum_required(VERSION 3.25)
project(facet VERSION 0.1.0 LANGUAGES C ASM)

option(FACET_TOOLS "Build facet-bench instead of a VM" OFF)
option(FACET_TESTS "Build the tests that are written in C" OFF)
option(FACET_MICRO "Build the C microbenchmarks of this variant" OFF)
option(FACET_WERROR "Treat compiler warnings as errors" ON)

set(FACET_PACKAGE "" CACHE STRING "Build these presets instead, to install or pack them together")
set(FACET_VARIANT custom CACHE STRING "This variant is installed as facet-<name>")

if(FACET_PACKAGE)
  include(cmake/package.cmake)
  return()
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${FACET_WERROR})

add_compile_definitions(_GNU_SOURCE)
add_compile_options(
  "$<$<COMPILE_LANGUAGE:C>:-Wall;-Wextra;-Wconversion;-Wshadow;-Wstrict-prototypes>"
  "$<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes;-Wno-unused-parameter>")

include(cmake/reproducible.cmake)
include(cmake/layout.cmake)

enable_testing()

if(FACET_TOOLS)
  add_subdirectory(benches/runner)
else()
  add_subdirectory(vm)
  facet_layout(facet)
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()

if(FACET_MICRO OR FACET_TESTS OR FACET_TOOLS)
  enable_language(CXX)
  add_subdirectory(benches/micro)
endif()
if(FACET_TOOLS)
  add_subdirectory(tests/bench)
endif()
include(cmake/install.cmake)
