#!/usr/bin/env bash
# reproduce and rerun.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

mkdir -p source/parts
touch source/parts/{a,t,z}
echo 'const char *text = TEXT; int main(void) { return 0; }' >source/main.c
cat >c.yaml <<'YAML'
variants:
  clean: {source: source, executable: out, build: cc -DTEXT=__FILE__ main.c -o out}
  date: {source: source, executable: out, build: cc -DTEXT=__DATE__ main.c -o out}
  file: {source: source, executable: out, build: cc -DTEXT=__FILE__ "$PWD/main.c" -o out}
  order: {source: source, executable: out, build: find parts >out}
  several: {source: source, executable: out, build: "{ ls parts; umask; date +%z; echo {jobs}; } >out"}
  random: {source: source, executable: out, build: od -N16 /dev/urandom >out}
  sanitized: {source: source, executable: out, build: cc -fsanitize=address -DTEXT=0 main.c && ./a.out >out}
  given: {executable: sh}
YAML
run 0 reproduce c.yaml clean sanitized given
has "$out" 'clean: reproducible'
run 1 reproduce c.yaml date file order several random
# For part of each day, the other time zone has another date too.
has "${out/the time, time zone/the time}" $'date: NOT reproducible; it depends on the time\n'
has "$out" $'file: NOT reproducible; it depends on the source path\n'
has "$out" $'order: NOT reproducible; it depends on the file order\n'
has "$out" $'several: NOT reproducible; it depends on the time zone, locale, umask, job count\n'
has "$out" 'even when nothing is varied'
has "$out" '+++ second/out'

make_project project
sed -i 's/^  main:/  old: {<<: \&main {build: "cat head.sh costs main.sh >vm; chmod +x vm", executable: vm}, rev: HEAD}\n  new: *main\n&/' campaign.yaml
echo '#!/bin/sh' >head.sh
commit 'Compare with the last commit'
echo sort=150 >>costs
echo 'PASSWORD=hidden' >.env
echo '# a new source file' >extra.sh
run 0 run campaign.yaml --out ../recorded --variant new
report ../recorded '.comparisons[0].ratio | near(1.5)'
has "$(cat ../recorded/*.patch)" 'a new source file'
lacks "$(cat ../recorded/*)" PASSWORD

# Later, in another clone, everything has changed.
git clone --quiet . ../clone && cd ../clone || exit 1
echo sort=1 >>costs
echo scan >sort.job
git rm --quiet campaign.yaml
commit Later
run 0 rerun ../recorded
is "$(grep -c confirmed <<<"$out")" 2
has "$out" '2 of 2 ratios agree'

jq '.variants.new.identity.executable = ["0"] | .toolchain.tools.cc = "cc 1.0"' ../recorded/run.json >edited
mv edited ../recorded/run.json
sed -i 's/0\.15$/0.3/' ../recorded/samples.tsv
run 0 rerun ../recorded
has "$out" 'tools cc: was "cc 1.0"'
has "$out" disagree

# A run knows an input by its content, and keeps no absolute path.
mkdir ../input && echo sort >../input/job
sed 's/{benchmark}.job/{jobs_in}\/job/; $ a inputs: {jobs_in: a folder of jobs}' ../project/campaign.yaml >campaign.yaml
commit 'Take an input'
run 0 run campaign.yaml --set jobs_in=../input --max-rounds 1 --out ../portable
lacks "$(cat ../portable/*)" "$folder"
mv ../input ../moved
run 0 rerun ../portable --set jobs_in=../moved
lacks "$out" differ
lacks "$out" 'could not be restored'
