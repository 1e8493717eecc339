// What the twins of the Smalltalk programs share.
module.exports = class EverydayProgram {
  seed = 1;

  random(limit) {
    this.seed = (this.seed * 16807) % 2147483647;
    return this.seed % limit;
  }

  randomWord() {
    return Array.from({ length: this.random(4) + 2 }, () => "etaoinshr"[this.random(9)]).join("");
  }

  digest(numbers) {
    return numbers.reduce((digest, each) => (digest * 31 + each) % 1000000007, 0);
  }
};
