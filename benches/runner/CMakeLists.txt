# facet-bench. Includes point down this list of folders:
#   commands  gate  history  report  measure  build  campaign  store  statistics  support

find_package(PkgConfig REQUIRED)
pkg_check_modules(RUNNER REQUIRED IMPORTED_TARGET glib-2.0>=2.74 yaml-0.1 jansson sqlite3)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS */*.c)
list(FILTER sources EXCLUDE REGEX "/preload/[^/]*$")
add_library(runner OBJECT ${sources})
target_include_directories(runner PUBLIC .)
target_compile_definitions(runner PUBLIC FACET_VERSION="${PROJECT_VERSION}")
target_link_libraries(runner PUBLIC PkgConfig::RUNNER m)

add_executable(facet-bench main.c)
target_link_libraries(facet-bench PRIVATE runner)

add_library(reverse-readdir MODULE preload/reverse_readdir.c)
set_target_properties(reverse-readdir PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY
                                                           ${PROJECT_BINARY_DIR}/lib/facet)
add_dependencies(facet-bench reverse-readdir)
