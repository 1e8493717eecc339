#!/usr/bin/env bash
# usage: tests/asml/assembly.sh FACET ASML-PROGRAM [COUNT]
# The assembly of each CPU links and runs, and so do the same random programs in-process.
generator=$(realpath "$2")
# shellcheck source=../cli/common.sh
source "$(dirname "$0")/../cli/common.sh"

declare -A compilers=([x86-64]=gcc [aarch64]="aarch64-linux-gnu-gcc -static"
  [arm32]="arm-linux-gnueabihf-gcc -static")
declare -A runners=([x86-64]=env [aarch64]=qemu-aarch64 [arm32]=qemu-arm)

# check FILE EXPECTED [OPTION...]: what each linked program prints, on both streams.
check() {
  for cpu in "${!compilers[@]}"; do
    run 0 asml "$1" --emit "$cpu" -o program.s "${@:3}"
    is "$(${compilers[$cpu]} program.s -lm -o program 2>&1)" ""
    is "$("${runners[$cpu]}" ./program 2>&1)" "$2"
  done
}

for program in "$root"/tests/asml/programs/*.asml; do
  check "$program" "$(sed -n 's/.*(\* => \(.*\) \*)$/\1/p' "$program")"
done

for number in $(seq "${3:-4}"); do
  "$generator" "$number" text >"$number.asml"
  expected=$("$generator" "$number" output)
  allocators=(linear basic)
  check "$number.asml" "$expected" --allocator "${allocators[number % 2]}"
  for allocator in "${allocators[@]}"; do
    run 0 asml "$number.asml" --allocator "$allocator"
    is "$out" "$expected"
  done
done

echo "let _ = new 300000" >large.asml
check large.asml "program: the heap is exhausted" --max-heap 1M
