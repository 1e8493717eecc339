const EverydayProgram = require("./EverydayProgram.js");
const Sale = require("./Sale.js");

const isAlphanumeric = (c) =>
  (c >= "a" && c <= "z") || (c >= "A" && c <= "Z") || (c >= "0" && c <= "9");

class Reader {
  position = 0;

  constructor(text) {
    this.text = text;
  }

  rows() {
    const rows = [];
    let row = [];
    while (this.position < this.text.length) {
      row.push(this.field());
      if (this.text[this.position++] === "\n") {
        rows.push(row);
        row = [];
      }
    }
    return rows;
  }

  field() {
    if (this.text[this.position] === '"') {
      const start = this.position + 1;
      this.position = this.text.indexOf('"', start) + 1;
      return this.text.slice(start, this.position - 1);
    }
    let field = "";
    while (isAlphanumeric(this.text[this.position])) field += this.text[this.position++];
    return field;
  }
}

module.exports = class Export extends EverydayProgram {
  expected = 281564872;
  sales = Array.from({ length: 20000 }, () => new Sale(this));

  run() {
    let text = "";
    for (const sale of this.sales)
      text += `${sale.region},"${sale.product}, boxed",${sale.quantity},${sale.price}\n`;
    const rows = new Reader(text).rows();
    return this.digest([
      text.length,
      rows.length,
      rows.reduce((sum, row) => sum + row[1].length, 0),
      rows.reduce((sum, row) => sum + Number(row[2]) * Number(row[3]), 0),
    ]);
  }
};
