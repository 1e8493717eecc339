const EverydayProgram = require("./EverydayProgram.js");
const Sale = require("./Sale.js");

module.exports = class Ledger extends EverydayProgram {
  expected = 788742489;
  sales = Array.from({ length: 20000 }, () => new Sale(this));

  run() {
    const minimums = Array.from({ length: 10 }, (_, index) => index + 1);
    return this.digest(
      minimums.flatMap((least) =>
        ["north", "south", "east", "west"].flatMap((region) => this.figures(region, least)),
      ),
    );
  }

  figures(region, least) {
    const local = this.sales
      .filter((each) => each.region === region)
      .filter((each) => each.quantity >= least);
    const totals = local.map((each) => each.total);
    const average = Math.floor(totals.reduce((sum, each) => sum + each, 0) / totals.length);
    return [
      average,
      totals.filter((each) => each > average).length,
      local.map((each) => each.price * 1.2).filter((each) => each > 3000).length,
      (local.find((each) => each.total > average * 2) ?? local[0]).price,
      Number(local.every((each) => each.price > 100)),
    ];
  }
};
