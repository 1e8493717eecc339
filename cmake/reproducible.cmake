# What makes a build independent of where it runs.

# The later map wins, and the build folder usually lies inside the source. GCC 12 hands only the
# debug map on to the assembler.
foreach(kind file debug)
  add_compile_options("-f${kind}-prefix-map=${PROJECT_SOURCE_DIR}=."
                      "-f${kind}-prefix-map=${PROJECT_BINARY_DIR}=build")
endforeach()
add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:-Wdate-time;-ffunction-sections>")
set(CMAKE_SKIP_RPATH ON)

# The sanitizers ignore those maps, and keep each file's name as the compiler was given it. CMake
# gives absolute names, so a launcher makes them relative to the build folder, where Ninja compiles.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
if("${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}}" MATCHES -fsanitize AND CMAKE_GENERATOR STREQUAL Ninja)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/source SYMBOLIC)
  foreach(language C CXX)
    list(PREPEND CMAKE_${language}_COMPILER_LAUNCHER ${CMAKE_CURRENT_LIST_DIR}/relative-paths ${PROJECT_SOURCE_DIR})
  endforeach()
  add_compile_options(-ffile-prefix-map=source/=./)
endif()

# Clang 14's assembler leaves some paths of its debugging information unmapped.
add_compile_options($<$<COMPILE_LANG_AND_ID:ASM,Clang>:-g0>)
