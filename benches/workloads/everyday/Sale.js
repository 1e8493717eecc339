module.exports = class Sale {
  constructor(program) {
    this.region = ["north", "south", "east", "west"][program.random(4)];
    this.product = program.randomWord();
    this.quantity = program.random(20) + 1;
    this.price = program.random(5000) + 100;
  }

  get total() {
    return this.quantity * this.price;
  }
};
