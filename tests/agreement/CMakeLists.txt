# Generated programs give the same output in every mode. scripts/test compares the variants.

set(support ${PROJECT_SOURCE_DIR}/vm/support)
add_executable(facet-agree grammar.c main.c program.c shrink.c trial.c ${support}/arena.c
                           ${support}/vector.c)
target_include_directories(facet-agree PRIVATE ${PROJECT_SOURCE_DIR}/vm)

if(FACET_JIT)
  facet_test(agreement facet-agree --programs 100 ${facet})
endif()
