# What makes a build independent of where it runs, and what makes its code layout a matter of choice.

# The later map wins, and the build folder usually lies inside the source. GCC 12 hands only the
# debug map on to the assembler.
foreach(kind file debug)
  add_compile_options("-f${kind}-prefix-map=${PROJECT_SOURCE_DIR}=."
                      "-f${kind}-prefix-map=${PROJECT_BINARY_DIR}=build")
endforeach()
add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:-Wdate-time;-ffunction-sections>")
set(CMAKE_SKIP_RPATH ON)

set(FACET_LAYOUT_SEED 0 CACHE STRING "Link the functions in an order made from this; 0 for the usual")

# Sorts a program's functions into groups by the last letter of their names, and gives the groups a
# random order, with random gaps between them. Another seed only links again.
function(facet_layout target)
  if(FACET_LAYOUT_SEED EQUAL 0)
    return()
  endif()
  set(groups "")
  foreach(letter a b c d e f g h i j k l m n o p q r s t u v w x y z)
    string(SHA256 hash "${FACET_LAYOUT_SEED} ${letter}")
    string(SUBSTRING ${hash} 62 2 gap)
    list(APPEND groups "/* ${hash} */ . += 0x${gap}0<END> *(.text.*${letter})")
  endforeach()
  list(SORT groups)
  list(JOIN groups "\n" script)
  string(REPLACE "<END>" ";" script "${script}")
  set(path ${PROJECT_BINARY_DIR}/layouts/${FACET_LAYOUT_SEED}.ld)
  file(CONFIGURE OUTPUT ${path} CONTENT
       "SECTIONS { .text.shuffled : {\n*(.text.unlikely.*)\n${script}\n} } INSERT AFTER .text;\n")
  target_link_options(${target} PRIVATE "-T${path}")
endfunction()
