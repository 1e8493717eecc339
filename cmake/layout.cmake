# Links a program's functions in an order made from a seed, so that a comparison can sample code
# layouts. Another seed only links again.
#
# Functions are grouped by the last two letters of their names. A group's place in its page and in
# its cache line follows from the seed, and hardly from the other groups. So under one seed two
# revisions have nearly the same layout, and the noise of layout cancels within their pairs.

set(FACET_LAYOUT_SEED 0 CACHE STRING "Link the functions in an order made from this; 0 for the usual")

set(layout_letters a b c d e f g h i j k l m n o p q r s t u v w x y z)

function(shuffled_letters result salt)
  set(keyed "")
  foreach(letter IN LISTS layout_letters)
    string(MD5 hash "${FACET_LAYOUT_SEED} ${salt} ${letter}")
    list(APPEND keyed ${hash}${letter})
  endforeach()
  list(SORT keyed)
  list(TRANSFORM keyed REPLACE "^.*(.)$" "\\1")
  set(${result} ${keyed} PARENT_SCOPE)
endfunction()

function(facet_layout target)
  if(FACET_LAYOUT_SEED EQUAL 0)
    return()
  endif()
  set(script "*(.text.unlikely.*)\n")
  shuffled_letters(last_letters "")
  foreach(last IN LISTS last_letters)
    string(MD5 hash "${FACET_LAYOUT_SEED} ${last}")
    string(SUBSTRING ${hash} 0 2 gap)
    string(APPEND script ". = ALIGN(4096) + 0x${gap}0;\n")
    shuffled_letters(letters ${last})
    foreach(letter IN LISTS letters)
      # Any four seeds in a row put a group at each of the four places in a cache line.
      string(MD5 hash ${letter}${last})
      string(SUBSTRING ${hash} 0 1 phase)
      math(EXPR offset "(0x${phase} + ${FACET_LAYOUT_SEED}) % 4 * 16")
      string(APPEND script ". = ALIGN(64) + ${offset}; *(.text.*${letter}${last})\n")
    endforeach()
    # The compiler's copies, such as NAME.part.0.
    string(APPEND script ". = ALIGN(64) + ${offset}; *(.text.*${last}.*)\n")
  endforeach()
  set(path ${PROJECT_BINARY_DIR}/layouts/${FACET_LAYOUT_SEED}.ld)
  file(CONFIGURE OUTPUT ${path} CONTENT "SECTIONS { .text.shuffled : {\n${script}} } INSERT AFTER .text;\n")
  target_link_options(${target} PRIVATE "-T${path}")
endfunction()
