#!/usr/bin/env bash
# check and bisect.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
make_project project

check() { run "$1" check campaign.yaml --base HEAD "${@:2}"; }
restore() { git checkout --quiet . && git clean --quiet --force; }

echo '# harmless' >>main.sh
state=$(git status --porcelain && find .git -type f -exec cksum {} +)
check 0 --out ../harmless
has "$out" 'smallest slowdown'
has "$out" 'ignore the layout seed'
is "$(git status --porcelain && find .git -type f -exec cksum {} +)" "$state"

echo sort=106 >>costs
check 1 --out ../slow --summary ../summary.md
has "$(<../summary.md)" '| sort | main | time | +6.0% |'
report ../slow/confirmation '[.comparisons[].benchmark] == ["sort"]'
check 0 --accept 'sort 6%'
has "$out" accepted
check 1 --accept 'sort 2%'
check 1 --accept 'scan 6%'
check 4 --max-rounds 3 --filter scan
commit Slower 'Accept-Slowdown: sort 6%'
run 0 check campaign.yaml --base HEAD~1
echo sort=115 >>costs
check 1
sed -i 's/^  sort:/& {margin: 10%}/' campaign.yaml
check 0
sed -i 's/margin: 10%/muted: no/' campaign.yaml
check 1 --filter sort
restore

# shellcheck disable=SC2016,SC2028 # for the VM
echo 'ballast=$(head -c 8000000 /dev/zero | tr "\0" x)' >>costs
check 1 --filter sort
has "$(grep regression <<<"$out")" memory
restore

# The base has no cost for `fresh`, and so fails. Both sides read the edited sort.job.
echo fresh=1 >>costs
echo fresh >fresh.job
echo scan >sort.job
sed -i 's/^  scan:/  fresh:\n  noisy: {muted: too noisy}/' campaign.yaml
check 0
for text in 'New: fresh' 'on both revisions: sort' 'Removed: scan' 'noisy (too noisy)' 'failed on the base'; do
  has "$out" "$text"
done
restore
echo 'exit 1' >>costs
check 3
restore

# The first eight link orders make the new code look slower; the others do not.
# shellcheck disable=SC2016 # for the build
echo 'if [ -f unlucky.sh ] && [ "$1" -le 8 ]; then echo sort=200; fi; echo "# $1"' >layout.sh
sed -i 's/cat costs main.sh/cat costs; sh layout.sh {layout}; cat main.sh/' campaign.yaml
commit 'Use the layout seed'
echo : >unlucky.sh
check 0 --filter sort
has "$out" 'not confirmed'
restore
git revert --no-edit HEAD >/dev/null

good=$(git rev-parse HEAD)
for number in {1..16}; do
  case $number in
  7) git mv main.sh broken.sh ;;
  9) git mv broken.sh main.sh ;;
  11) echo scan=220 >>costs ;;
  esac
  commit "Change $number"
done
run 0 bisect campaign.yaml --good "$good" --bad HEAD
has "$err" 'Change 8: skipped'
has "$out" "is:"$'\n'"  $(git rev-parse HEAD~5) Change 11"
run 0 bisect campaign.yaml --good "$good" --bad HEAD --benchmark sort
has "$out" 'No regression'
run 2 bisect campaign.yaml --good HEAD --bad "$good"

git clone --quiet --depth 1 "file://$PWD" ../shallow && cd ../shallow || exit 1
run 2 check campaign.yaml --base HEAD~1
has "$err" 'git fetch --unshallow'
check 0

# A CMake project whose cost is in a shared library. Each revision must load its own.
git init --quiet ../cmake && cd ../cmake || exit 1
cat >CMakeLists.txt <<'CMAKE'
cmake_minimum_required(VERSION 3.25)
project(toy C)
add_library(cost SHARED cost.c)
add_executable(vm vm.c)
target_link_libraries(vm cost)
target_link_options(vm PRIVATE LINKER:--defsym=layout=0${FACET_LAYOUT_SEED})
CMAKE
echo '{"version": 3, "configurePresets": [{"name": "toy", "generator": "Ninja"}]}' >CMakePresets.json
echo 'int cost(void) { return 100; }' >cost.c
cat >vm.c <<'CODE'
#include <stdio.h>
int cost(void);
int main(void) { printf("work: iterations=1 runtime: %dms\n", cost()); }
CODE
cat >campaign.yaml <<'YAML'
layouts: 1
variants: {toy: {preset: toy, executable: vm, artifacts: libcost.so}}
benchmarks: {work: {command: "{vm}", measure: harness}}
YAML
commit Start
echo '// a comment' >>cost.c
check 0
has "$out" 'same bytes as the base, and so not measured: toy'
sed -i s/100/110/ cost.c
check 1
has "$out" +10.0%

# Revisions that build alike in one link order share the others.
sed -i 's/layouts: 1/layouts: 3/; s/preset: toy,/& rev: HEAD,/' campaign.yaml
run 0 build campaign.yaml
mapfile -t before <<<"$out"
git commit --quiet --allow-empty --message Nothing
run 0 build campaign.yaml
mapfile -t after <<<"$out"
is "${#after[@]} ${after[*]:1}" "3 ${before[*]:1}"
commit Slower
run 0 build campaign.yaml
lacks "$out" "${before[2]}"
