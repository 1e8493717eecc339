#!/usr/bin/env bash
# The history.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
make_project project

show() {
  run 0 history show --format json "${@:2}"
  holds "$out" "def near(x): (. / x - 1 | fabs) < 0.001; .[0].trends | $1"
}

run 2 history show
for number in {1..10}; do
  ((number != 4)) || echo sort=110 >>costs
  ((number != 8)) || echo sort=132 >>costs
  commit "Change $number"
done
few=(--max-rounds 1 --layouts 1)
run 0 history backfill campaign.yaml HEAD~10..HEAD~4 "${few[@]}"
show "map(.benchmark) == [\"scan\", \"sort\"] and .[0].changes == [] and
  .[1].changes[0].commit == \"$(git rev-parse HEAD~6)\" and (.[1].drift | near(1.1))"

# The baseline moves to a commit that is itself slower, and the curve goes on.
run 0 history backfill campaign.yaml HEAD~10..HEAD --base HEAD~1 "${few[@]}"
is "$(grep -c added <<<"$err")" 4
show '.[1] | .guessed_joins == 0 and (.changes | length == 2) and (.points[-1].ratio | near(1.32))'
run 0 history show --format html
has "$out" '<svg'

# A later backfill measures what the history lacks, and only that.
sed -i 's/^  scan:/  scan: {parameters: {size: [1, 2]}}/' campaign.yaml
run 0 history backfill campaign.yaml HEAD~2..HEAD "${few[@]}"
show 'map([.benchmark, (.points | length)]) == [["scan", 10], ["scan[size=1]", 2], ["scan[size=2]", 2]]' --filter scan
show '.[0].points | length == 10' --filter sort
run 2 history show --filter srot
has "$err" "did you mean 'sort'?"
git checkout --quiet campaign.yaml

echo 'exit 1' >>costs
commit $'Break it \e[2J'
run 3 history backfill campaign.yaml HEAD~1..HEAD "${few[@]}"
has "$err" 'Break it ␛[2J: skipped'
git reset --quiet --hard HEAD~1
run 0 run campaign.yaml --out ../alone "${few[@]}"
run 0 history add ../alone
has "$err" 'Nothing to add'

# Writers at the same time, one of them twice, from two kinds of machine.
run 0 run campaign.yaml --base HEAD~10 --out ../first "${few[@]}"
for number in {1..8}; do
  mkdir "../run$number" && cp ../first/samples.tsv "../run$number"
  jq ".settings.seed = $number | .machines[0].kind = \"kind $((number % 2))\"" ../first/run.json >"../run$number/run.json"
done
for number in {1..8} 1; do "$facet" history add "../run$number" --db ../shared.db 2>/dev/null & done
wait
show 'map([.machine, (.points | length)]) == [["kind 0", 4], ["kind 1", 4]]' --db ../shared.db --filter sort

# The format's version is a big-endian word at this place of an SQLite file.
printf '\x63' | dd of=../shared.db bs=1 seek=63 conv=notrunc status=none
run 2 history show --db ../shared.db
has "$err" 'has format 99'
run 2 history add ../first --db costs
has "$(<costs)" sort=100
