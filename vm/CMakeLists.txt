# Builds one variant of libfacet and the facet command.

# Without position independence nil, true, false and the dispatch table are 32-bit constants.
add_compile_options(-fno-pie -fno-stack-protector -fcf-protection=none -fno-strict-aliasing
                    -ffp-contract=off -fno-math-errno)
add_link_options(-no-pie)

# Linked statically, because loading them would triple the start-up time.
find_library(GMP_LIBRARY libgmp.a REQUIRED)
find_library(UTF8PROC_LIBRARY libutf8proc.a REQUIRED)
find_library(PCRE2_LIBRARY libpcre2-32.a REQUIRED)

add_library(facet-dependencies INTERFACE)
target_include_directories(facet-dependencies INTERFACE . include)
target_link_libraries(facet-dependencies INTERFACE ${GMP_LIBRARY} ${UTF8PROC_LIBRARY} ${PCRE2_LIBRARY} m)

# The C files of some folders, and their assembly files for this CPU.
function(facet_sources result)
  set(patterns "")
  foreach(folder IN LISTS ARGN)
    list(APPEND patterns ${folder}/*.c ${folder}/*_${CMAKE_SYSTEM_PROCESSOR}.S)
  endforeach()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

set(axis_folders "")
set(features "")
macro(facet_axis name folders description)
  string(TOUPPER FACET_${name} variable)
  option(${variable} "${description}" OFF)
  if(${variable})
    list(APPEND axis_folders ${folders})
  endif()
  list(APPEND features "X(${name},$<BOOL:${${variable}}>)")
  list(APPEND axis_definitions ${variable}=$<BOOL:${${variable}}>)
endmacro()
include(${PROJECT_SOURCE_DIR}/variants/axes.cmake)

facet_sources(core_sources support object memory bytecode interpreter primitives lookup store runtime
              smalltalk)
list(FILTER core_sources EXCLUDE REGEX "/(compile_kernel|api)\\.c$")
if(axis_folders)
  facet_sources(axis_sources ${axis_folders})
endif()

# No axis affects these two. The back end is part of libfacet only where the JIT needs it.
foreach(folder backend asml)
  facet_sources(sources ${folder})
  add_library(facet-${folder} OBJECT ${sources})
  target_link_libraries(facet-${folder} PUBLIC facet-dependencies)
endforeach()
file(GLOB asml_runtimes asml/runtime/*.s)
target_sources(facet-asml PRIVATE asml/runtime/texts.S)
set_source_files_properties(
  asml/runtime/texts.S PROPERTIES OBJECT_DEPENDS "${asml_runtimes}"
                                  COMPILE_OPTIONS -Wa,-I${CMAKE_CURRENT_SOURCE_DIR})
set(backend_for_jit $<$<BOOL:${FACET_JIT}>:$<TARGET_OBJECTS:facet-backend>>)
target_sources(facet-asml INTERFACE $<$<NOT:$<BOOL:${FACET_JIT}>>:$<TARGET_OBJECTS:facet-backend>>)

add_library(facet-core OBJECT ${core_sources} ${axis_sources})
target_compile_definitions(facet-core PUBLIC ${axis_definitions})
target_link_libraries(facet-core PUBLIC facet-dependencies)

# GCC would otherwise merge the handlers' jumps, and so their branch history.
set_source_files_properties(
  interpreter/interpreter.c
  PROPERTIES COMPILE_OPTIONS "$<$<C_COMPILER_ID:GNU>:-fno-gcse;-fno-crossjumping;-fno-tree-slp-vectorize>")

# Primitives are named as in primitives/table.def, or in camel case: at_put or atPut.
set(FACET_JIT_PRIMITIVES_OFF "" CACHE STRING "Primitives that compiled code calls instead of inlining")
file(READ primitives/table.def primitive_table)
set(generators_off "")
foreach(name IN LISTS FACET_JIT_PRIMITIVES_OFF)
  string(REGEX REPLACE "([A-Z])" "_\\1" row ${name})
  string(TOLOWER ${row} row)
  if(NOT primitive_table MATCHES "PRIMITIVE\\([0-9]+, ${row}, ")
    message(FATAL_ERROR "FACET_JIT_PRIMITIVES_OFF: vm/primitives/table.def has no primitive '${name}'")
  endif()
  string(APPEND generators_off "PRIMITIVE_${row},")
endforeach()
set_source_files_properties(jit/generators/table.c
                            PROPERTIES COMPILE_DEFINITIONS "GENERATORS_OFF=${generators_off}")

add_executable(compile-kernel smalltalk/compile_kernel.c ${backend_for_jit})
target_link_libraries(compile-kernel PRIVATE facet-core)
set_target_properties(compile-kernel PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# The folder's name is relative, since stack traces show it.
file(GLOB_RECURSE kernel_sources CONFIGURE_DEPENDS smalltalk/kernel/*.st)
set(kernel_store ${CMAKE_CURRENT_BINARY_DIR}/kernel.store)
add_custom_command(
  OUTPUT ${kernel_store}
  COMMAND compile-kernel kernel ${kernel_store}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/smalltalk
  DEPENDS compile-kernel ${kernel_sources})
set_source_files_properties(
  store/kernel.S PROPERTIES OBJECT_DEPENDS ${kernel_store} COMPILE_DEFINITIONS KERNEL_FILE="${kernel_store}")

file(GLOB tolk_modules tolk/library/*.tolk)
set_source_files_properties(
  tolk/library/library.S PROPERTIES OBJECT_DEPENDS "${tolk_modules}"
                                    COMPILE_OPTIONS -Wa,-I${CMAKE_CURRENT_SOURCE_DIR}/tolk/library)

add_library(libfacet STATIC runtime/api.c store/kernel.S ${backend_for_jit})
set_target_properties(libfacet PROPERTIES OUTPUT_NAME facet)
target_link_libraries(libfacet PUBLIC facet-core)
target_link_options(libfacet INTERFACE -no-pie)

facet_sources(cli_sources cli tolk)
list(JOIN features "" features)
file(GENERATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/generated/axes.h
     CONTENT "#define FACET_AXES(X) ${features}\n")
add_executable(facet ${cli_sources} tolk/library/library.S)
target_include_directories(facet PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_compile_definitions(facet PRIVATE FACET_VERSION="${PROJECT_VERSION}")
# Libraries of native methods, and agents, call the whole public API.
target_link_libraries(facet PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,libfacet> facet-asml)
target_link_options(facet PRIVATE LINKER:--export-dynamic-symbol=facet_*)
