const EverydayProgram = require("./EverydayProgram.js");
const Sale = require("./Sale.js");

module.exports = class Ranking extends EverydayProgram {
  expected = 761824365;
  sales = Array.from({ length: 10000 }, () => new Sale(this));

  run() {
    const byTotal = [...this.sales].sort((a, b) => b.total - a.total);
    const byProduct = [...this.sales].sort((a, b) => {
      if (a.product === b.product) return a.price - b.price;
      return a.product < b.product ? -1 : 1;
    });
    const prices = this.sales.map((each) => each.price).sort((a, b) => a - b);
    const words = this.sales.map((each) => each.product).sort((a, b) => a.length - b.length);
    return this.digest([
      ...byTotal.map((each) => each.price),
      ...byProduct.map((each) => each.quantity),
      ...prices,
      ...words.map((each) => each.charCodeAt(0)),
    ]);
  }
};
