# Generated programs give the same output in every mode, and misuse crashes nothing. scripts/test
# also compares the variants with each other.

set(support ${PROJECT_SOURCE_DIR}/vm/support)
add_executable(facet-agree grammar.c main.c program.c shrink.c trial.c ${support}/arena.c
                           ${support}/vector.c)
target_include_directories(facet-agree PRIVATE ${PROJECT_SOURCE_DIR}/vm)

facet_test_once(agreement facet-agree --programs 100 ${facet})
facet_test_once(agreement-misuse facet-agree --misuse --programs 300 ${facet})
