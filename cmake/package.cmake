# Builds the presets that FACET_PACKAGE lists, to install or pack them together.

foreach(preset IN LISTS FACET_PACKAGE)
  set(folder ${PROJECT_SOURCE_DIR}/build/${preset})
  # --fresh, since a value left in the cache would make this some other variant.
  # The terminal's pool runs one at a time, and each uses all processors by itself.
  add_custom_target(
    build-${preset} ALL
    COMMAND ${CMAKE_COMMAND} --preset ${preset} --fresh -DFACET_WERROR=${FACET_WERROR} --log-level=WARNING
    COMMAND ${CMAKE_COMMAND} --build ${folder}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    USES_TERMINAL VERBATIM)
  install(SCRIPT ${folder}/cmake_install.cmake)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Facet project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Smalltalk VM in variants, and a tool that compares VMs")
set(CPACK_PACKAGE_DESCRIPTION "facet runs Smalltalk source files. facet-bench builds and measures
variants of any VM, and gates regressions.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "git, hyperfine, libedit2, libcapstone4")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "linux-perf, valgrind, faketime, locales, diffoscope-minimal, libgmp-dev, libutf8proc-dev, libpcre2-dev")
include(CPack)
