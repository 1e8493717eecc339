# Programs and libraries that use the public API. The tests run them.

add_executable(embedding embedding.c)
target_link_libraries(embedding PRIVATE libfacet)

# A library for --native or --agent. It links to nothing: the facet command provides the API.
function(facet_library name)
  add_library(${name} MODULE ${ARGN})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/vm/include)
  set_target_properties(${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endfunction()

facet_library(natives natives.c)
facet_library(counter counter.c)
facet_library(debugger debugger.c)
facet_library(watcher watcher.c)
