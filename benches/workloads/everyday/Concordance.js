const EverydayProgram = require("./EverydayProgram.js");

module.exports = class Concordance extends EverydayProgram {
  expected = 360737933;
  lines = Array.from({ length: 4000 }, () => {
    const line = Array.from({ length: 10 }, () => this.randomWord()).join(" ");
    return line[0].toUpperCase() + line.slice(1);
  });

  run() {
    const counts = new Map();
    const places = new Map();
    const pairs = new Set();
    this.lines.forEach((line, index) => {
      const words = line.toLowerCase().split(" ");
      for (const word of words) {
        counts.set(word, (counts.get(word) ?? 0) + 1);
        if (!places.has(word)) places.set(word, []);
        places.get(word).push(index + 1);
      }
      for (let i = 1; i < words.length; i++) pairs.add(`${words[i - 1]}-${words[i]}`);
    });
    const anagrams = new Map();
    for (const word of counts.keys()) {
      const letters = [...word].sort().join("");
      if (!anagrams.has(letters)) anagrams.set(letters, []);
      anagrams.get(letters).push(word);
    }
    return this.digest([
      counts.size,
      pairs.size,
      anagrams.size,
      [...counts.values()].reduce((a, b) => Math.max(a, b)),
      places.get("the").at(-1),
      [...counts.keys()].filter((word) => word.startsWith("st") || word.includes("ion")).length,
    ]);
  }
};
