# The tests of facet-bench. Most give it scripted VMs that report made-up times, so that no
# assertion depends on the clock.

add_executable(test-statistics statistics.c)
target_link_libraries(test-statistics PRIVATE runner cmocka)
add_test(NAME bench-statistics COMMAND test-statistics)

add_executable(test-micro micro.c)
target_link_libraries(test-micro PRIVATE micro)

foreach(name campaign run faults tools reports import gate history reproduce stored)
  add_test(NAME bench-${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh $<TARGET_FILE:facet-bench>
                                      $<TARGET_FILE:test-micro>)
endforeach()
