# What `cmake --install` takes from one preset's build. cmake/package.cmake joins them all.

set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(completions share/bash-completion/completions)

if(FACET_TOOLS)
  install(PROGRAMS $<TARGET_FILE:facet-bench> DESTINATION bin)
  install(FILES $<TARGET_FILE:reverse-readdir> DESTINATION lib/facet)
  install(DIRECTORY benches/workloads benches/campaigns DESTINATION share/facet/benches
          USE_SOURCE_PERMISSIONS PATTERN facet-runs EXCLUDE)
  install(DIRECTORY ci DESTINATION share/facet USE_SOURCE_PERMISSIONS)
  install(DIRECTORY docs/ DESTINATION share/doc/facet)
  install(FILES ${packaging}/facet-bench.1 DESTINATION share/man/man1)
  install(FILES ${packaging}/completion.bash DESTINATION ${completions} RENAME facet-bench)
  return()
endif()

install(PROGRAMS $<TARGET_FILE:facet> DESTINATION bin RENAME facet-${FACET_VARIANT})
if(NOT FACET_VARIANT STREQUAL "full")
  return()
endif()

# The library is static, so its users link what it uses.
get_target_property(dependencies facet-dependencies INTERFACE_LINK_LIBRARIES)
list(TRANSFORM dependencies REPLACE "^.*/lib(.*)\\.(a|so)$" "\\1")
list(TRANSFORM dependencies PREPEND -l OUTPUT_VARIABLE link_flags)
list(JOIN link_flags " " link_flags)
configure_file(${packaging}/facet.pc.in facet.pc @ONLY)
configure_file(${packaging}/facet-config.cmake.in facet-config.cmake @ONLY)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(facet-config-version.cmake COMPATIBILITY SameMinorVersion)

# In one object with only the API global, the VM's own names cannot clash with those of its host.
set(library ${PROJECT_BINARY_DIR}/public/libfacet.a)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/public)
add_custom_command(
  OUTPUT ${library}
  COMMAND ${CMAKE_LINKER} -r -o facet.o --whole-archive $<TARGET_FILE:libfacet>
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=facet_* facet.o
  COMMAND ${CMAKE_AR} rcsD ${library} facet.o
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR}/public
  DEPENDS libfacet
  VERBATIM)
add_custom_target(public-library ALL DEPENDS ${library})

install(PROGRAMS $<TARGET_FILE:facet> DESTINATION bin)
install(FILES ${library} DESTINATION lib)
install(DIRECTORY vm/include/facet DESTINATION include)
install(FILES ${PROJECT_BINARY_DIR}/facet.pc DESTINATION lib/pkgconfig)
install(FILES ${PROJECT_BINARY_DIR}/facet-config.cmake ${PROJECT_BINARY_DIR}/facet-config-version.cmake
        DESTINATION lib/cmake/facet)
install(FILES ${packaging}/facet.1 DESTINATION share/man/man1)
install(FILES ${packaging}/completion.bash DESTINATION ${completions} RENAME facet)
