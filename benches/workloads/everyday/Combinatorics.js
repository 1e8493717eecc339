const EverydayProgram = require("./EverydayProgram.js");

function factorial(n) {
  let product = 1n;
  for (let each = 1n; each <= n; each++) product *= each;
  return product;
}

function catalan(n) {
  let last = 1n;
  for (let k = 0n; k < n; k++) last = (last * (4n * k + 2n)) / (k + 2n);
  return last;
}

function bell(n) {
  let row = [1n];
  for (let i = 0; i < n; i++) {
    const next = [row.at(-1)];
    for (const each of row) next.push(next.at(-1) + each);
    row = next;
  }
  return row[0];
}

function rootOfTwo(digits) {
  const square = 2n * 100n ** digits;
  let guess = 2n * 10n ** digits;
  for (let better; (better = (guess + square / guess) / 2n) < guess; ) guess = better;
  return guess;
}

function power(base, exponent, modulus) {
  if (exponent === 0n) return 1n;
  const half = power(base, exponent / 2n, modulus);
  return (half * half * (exponent % 2n ? base : 1n)) % modulus;
}

module.exports = class Combinatorics extends EverydayProgram {
  expected = 969591305;

  run() {
    const numbers = [
      factorial(3000n),
      catalan(3000n),
      bell(250),
      rootOfTwo(2000n),
      power(7n, 10n ** 300n, 2n ** 607n - 1n),
    ];
    return this.digest(
      numbers.map((each) => [...each.toString()].reduce((sum, digit) => sum + Number(digit), 0)),
    );
  }
};
