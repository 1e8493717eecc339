#!/bin/bash
# No primitive crashes the VM, whatever it is given. A second argument picks another seed.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/../cli/common.sh"

run 0 --max-heap 256M "$root/tests/kernel/primitives.st" "$root/vm/primitives/table.def" "${2:-1}" </dev/null
has "$(<report)" 'primitives were tried'
