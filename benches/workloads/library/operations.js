// The twins of LibraryOperations: node benches/workloads/library/operations.js NAME SIZE ITERATIONS
const name = process.argv[2];
const [size, iterations] = process.argv.slice(3).map(Number);

function numbers() {
  let seed = 1;
  return Array.from({ length: size }, () => ((seed = (seed * 16807) % 2147483647) - 2 ** 30) | 0);
}

const text = () =>
  numbers()
    .map((each) => ((each % 1000) + 1000) % 1000)
    .join(" ");

const mapOf =
  (keys, keyOf = (key) => key) =>
  () => {
    const table = new Map();
    for (const key of keys) table.set(keyOf(key), 1);
    const found = keys.reduce((sum, key) => sum + table.get(keyOf(key)), 0);
    for (const key of keys) table.delete(keyOf(key));
    return found === size && table.size === 0;
  };

const operations = {
  // unshift and shift take quadratic time on long arrays, so each end has an array of its own.
  bothEnds: () => () => {
    const [front, back] = [[], []];
    for (let i = 1; i <= size / 2; i++) {
      front.push(i);
      back.push(i);
    }
    let sum = 0;
    while (front.length > 0) sum += front.pop() - back.pop();
    return sum === 0;
  },
  integerKeys: () => mapOf(numbers()),
  stringKeys: () => mapOf(numbers().map((each) => `key${each}`)),
  floatKeys: () => mapOf(numbers().map((each) => each / 1024 + 0.0001)),
  // A Map compares objects by identity, so a point's key is its text.
  pointKeys: () =>
    mapOf(
      Array.from({ length: size }, (_, i) => ({ x: Math.floor(i / 1000), y: i % 1000 })),
      (point) => `${point.x},${point.y}`,
    ),
  set(keys = numbers()) {
    return () => {
      const set = new Set();
      for (const key of keys) set.add(key);
      const found = keys.reduce((count, key) => count + set.has(key), 0);
      for (const key of keys) set.delete(key);
      return found === size && set.size === 0;
    };
  },
  sort(input = numbers()) {
    return () => [...input].sort((a, b) => a - b).every((each, i, all) => !i || all[i - 1] <= each);
  },
  collect(input = numbers()) {
    return () => input.map((each) => each >> 1).at(-1) === input.at(-1) >> 1;
  },
  // Reading a character makes V8 build the string that += has only promised.
  streamWriting: () => () => {
    let written = "";
    for (let i = 0; i < size; i++) {
      written += "word";
      written += " ";
    }
    return written.length === size * 5 && written[size * 5 - 1] === " ";
  },
  substringSearch(input = `${text()}needle`) {
    return () => input.indexOf("needle") === input.length - 6 && input.indexOf("12 x") === -1;
  },
  splitting(input = text()) {
    return () => input.split(" ").length === size;
  },
  integerText(input = numbers()) {
    return () => input.every((each) => Number(String(each)) === each);
  },
  floatText(input = numbers().map((each) => each / 7)) {
    return () => input.every((each) => Number(String(each)) === each);
  },
  largeMultiplication(nines = 10n ** BigInt(size) - 1n) {
    const square = 10n ** BigInt(2 * size) - 2n * nines - 1n;
    return () => nines * (nines + 0n) === square;
  },
  largePrinting(nines = 10n ** BigInt(size) - 1n) {
    return () => nines.toString().length === size;
  },
  // Without a stack trace, which a Smalltalk exception does not record either.
  exceptions: () => () => {
    Error.stackTraceLimit = 0;
    let handled = 0;
    for (let i = 0; i < size; i++) {
      try {
        throw new Error("failed");
      } catch {
        handled++;
      }
    }
    return handled === size;
  },
};

const operation = operations[name]();
for (let i = 0; i < iterations; i++) {
  const start = process.hrtime.bigint();
  for (let j = 0; j < Math.max(Math.floor(1e6 / size), 1); j++)
    if (!operation()) throw new Error("wrong result");
  console.log(`${name}: iterations=1 runtime: ${(process.hrtime.bigint() - start) / 1000n}us`);
}
