# What makes a build independent of where it runs.

# The later map wins, and the build folder usually lies inside the source. GCC 12 hands only the
# debug map on to the assembler.
foreach(kind file debug)
  add_compile_options("-f${kind}-prefix-map=${PROJECT_SOURCE_DIR}=."
                      "-f${kind}-prefix-map=${PROJECT_BINARY_DIR}=build")
endforeach()
add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:-Wdate-time;-ffunction-sections>")
set(CMAKE_SKIP_RPATH ON)
