facet_test(cli-options tests/cli/options.sh ${facet})
