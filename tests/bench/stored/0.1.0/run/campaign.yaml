variants:
  plain: &plain
    build: "{ echo '#!/bin/sh'; cat costs main.sh; } >vm; chmod +x vm"
    executable: vm
    variables: {scale: 1}
    features: []
  traced: {<<: *plain, variables: {scale: 2}, features: [tracing]}
defaults: {command: "{vm} {benchmark} {scale}", measure: harness}
benchmarks:
  größe: {parameters: {size: [10]}}
  fail:
