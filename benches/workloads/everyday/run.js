// node benches/workloads/everyday/run.js NAME ITERATIONS
const [name, iterations] = process.argv.slice(2);
const Program = require(`./${name}.js`);
const program = new Program();

for (let i = 0; i < Number(iterations); i++) {
  const start = process.hrtime.bigint();
  const result = program.run();
  const microseconds = (process.hrtime.bigint() - start) / 1000n;
  if (result !== program.expected) throw new Error(`${name} answered ${result}`);
  console.log(`${name}: iterations=1 runtime: ${microseconds}us`);
}
