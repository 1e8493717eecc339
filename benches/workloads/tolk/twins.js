// node benches/workloads/tolk/twins.js NAME SAMPLES
// The same algorithms as the Tolk files beside this one. A tensor is plain variables wherever
// JavaScript allows, and every number stays a small integer.

function particle() {
  const side = 10000;
  let x = 17, y = 4000, dx = 37, dy = -91, sum = 0;
  for (let i = 0; i < 10000000; i++) {
    x += dx;
    y += dy;
    if (x < 0 || x > side) dx = -dx;
    if (y < 0 || y > side) dy = -dy;
    sum = (sum + x + y) & 0xffffff;
  }
  return sum;
}

function matrix() {
  const modulus = 10007;
  let a = 1, b = 0, c = 0, d = 1;
  for (let i = 0; i < 3000000; i++) {
    const first = (a * 3 + b * 7) % modulus;
    const third = (c * 3 + d * 7) % modulus;
    b = (a * 5 + b * 11) % modulus;
    d = (c * 5 + d * 11) % modulus;
    a = first;
    c = third;
  }
  return a + b + c + d;
}

function bezout(a, b) {
  if (b === 0) return {divisor: a, x: 1, y: 0};
  const inner = bezout(b, a % b);
  return {divisor: inner.divisor, x: inner.y, y: (inner.x - ((a / b) | 0) * inner.y) | 0};
}

function euclid() {
  let sum = 0;
  for (let a = 1; a <= 500; a++) {
    for (let b = 501; b <= 1000; b++) {
      const found = bezout(a, b);
      sum += found.divisor + found.x + found.y;
    }
  }
  return sum;
}

function tally() {
  let seed = 1, lowCount = 0, lowSum = 0, highCount = 0, highSum = 0;
  for (let i = 0; i < 8000000; i++) {
    seed = (seed * 1021 + 24631) & 0xfffff;
    if (seed < 0x8000) {
      lowCount += 1;
      lowSum += seed & 63;
    } else {
      highCount += 1;
      highSum += seed & 63;
    }
  }
  return lowCount - lowSum + highCount * 3 + highSum;
}

function collatz() {
  let steps = 0;
  for (let start = 1; start < 50000; start++)
    for (let n = start; n !== 1; steps++) n = n & 1 ? 3 * n + 1 : n >> 1;
  return steps;
}

function isPrime(n) {
  for (let divisor = 2; divisor * divisor <= n; divisor++) if (n % divisor === 0) return false;
  return true;
}

function primes() {
  let count = 0;
  for (let n = 2; n < 200000; n++) if (isPrime(n)) count++;
  return count;
}

function fibonacciOf(n) {
  return n < 2 ? n : fibonacciOf(n - 1) + fibonacciOf(n - 2);
}

function fibonacci() {
  return fibonacciOf(32);
}

function sortInPlace(items) {
  for (let next = 1; next < items.length; next++) {
    const item = items[next];
    let gap = next;
    for (; gap > 0 && items[gap - 1] > item; gap--) items[gap] = items[gap - 1];
    items[gap] = item;
  }
}

function sort() {
  let seed = 1, sum = 0;
  for (let round = 0; round < 500; round++) {
    const items = [];
    for (let i = 0; i < 255; i++) items.push((seed = (seed * 1021 + 24631) & 0xfffff));
    sortInPlace(items);
    sum += items[127];
  }
  return sum;
}

const [name, samples] = process.argv.slice(2);
const run = {particle, matrix, euclid, tally, collatz, primes, fibonacci, sort}[name];
let result;
for (let i = 0; i < Number(samples); i++) {
  const start = process.hrtime.bigint();
  result = run();
  console.log(`${name}: iterations=1 runtime: ${(process.hrtime.bigint() - start) / 1000n}us`);
}
console.log(String(result));
