#!/usr/bin/env bash
# The report formats, with names that mean something in each of them.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

cat >c.yaml <<'YAML'
variants:
  base: {executable: ./vm, variables: {scale: 1}}
  "<img src=x onerror=alert(1)>": {executable: ./vm, variables: {scale: 2}}
defaults: {measure: harness}
benchmarks:
  "=1+1,\"a\" | *b* @c\td\e[31m": {command: "{vm} {scale}"}
  a-benchmark-with-a-name-that-is-far-too-long-for-one-line-of-a-phone:
    command: "{vm} 9{size} {scale}{size} {scale}{size}"
    parameters: {size: [1, 10, 100]}
  failing: {command: "sh -c 'echo \"</pre><script>alert(1)</script>\"; exit 1'"}
YAML
run 3 run c.yaml --out run
lacks "$out" $'\e'

run 0 report run --format markdown
has "$out" '\<img src=x onerror=alert(1)\>'
has "$out" '\| \*b\* @&#8288;c'
has "$out" $'\n    </pre><script>'
run 0 report run --format csv
has "$out" $'\n"\'=1+1,""a"" | '
has "$out" ',base,<img src=x onerror=alert(1)>,2,2,2,10,slower,true,s,0.002,'
run 0 report run --format github-action-benchmark
holds "$out" '.[0] | .[0].value == 1e6 and .[0].unit == "ns" and .[2].value == 2 and all(.[]; .name)'
run 0 report run --format bencher
holds "$out" '[.[0][]][1] | .latency.value == 2e6 and .ratio.lower_value == 2'
run 2 report run --format htm
has "$err" "did you mean 'html'?"
run 2 report .
run 0 report run --format html
is "$out" "$(<run/report.html)"

# The page's frames have the width of a desktop and of a phone.
cat >frames.html <<'HTML'
<iframe src="run/report.html" width="1280"></iframe><iframe src="run/report.html" width="360"></iframe>
<script>
onload = () => document.body.textContent = JSON.stringify([...document.querySelectorAll('iframe')].map(frame => {
  const page = frame.contentDocument, root = page.documentElement;
  return {
    overflow: root.scrollWidth - root.clientWidth,
    foreign: page.querySelectorAll('img, script, link, [src]').length,
    named: page.body.innerText.includes('onerror=alert(1)'),
    headings: [...page.querySelectorAll('h2')].map(heading => heading.textContent),
    narrowest: Math.min(...[...page.querySelectorAll('svg')].map(svg => svg.getBoundingClientRect().width)),
  };
}));
</script>
HTML
browser=(chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
  --disable-component-update --disable-sync "--user-data-dir=$PWD/browser" --allow-file-access-from-files)
((EUID != 0)) || browser+=(--no-sandbox)
out=$("${browser[@]}" --dump-dom "file://$PWD/frames.html" 2>/dev/null | grep -o '\[{.*}\]')
holds "$out" '.[0] | length == 2 and all(.[]; .overflow == 0 and .foreign == 0 and .named and .narrowest > 100)'
holds "$out" '.[0][1].headings == ["Ratios", "Results", "First iteration and memory", "Scaling", "Warm-up",
  "Distributions", "Machine and binaries"]'
