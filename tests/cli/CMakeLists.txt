foreach(name options errors repl bench method_cache)
  facet_test(cli-${name} tests/cli/${name}.sh ${facet})
endforeach()
facet_test(cli-natives tests/cli/natives.sh ${facet} $<TARGET_FILE:natives> $<TARGET_FILE:embedding>)
facet_test(cli-hooks tests/cli/hooks.sh ${facet} $<TARGET_FILE_DIR:counter>)

if(FACET_JIT AND FACET_HOOKS)
  facet_test(cli-trace_tiers tests/cli/trace_tiers.sh ${facet})
endif()
