foreach(name options errors repl bench method_cache)
  facet_test(cli-${name} tests/cli/${name}.sh ${facet})
endforeach()
facet_test(cli-natives tests/cli/natives.sh ${facet} $<TARGET_FILE:natives> $<TARGET_FILE:embedding>)
