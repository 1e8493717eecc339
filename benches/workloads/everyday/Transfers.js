const EverydayProgram = require("./EverydayProgram.js");

class BadRequest extends Error {}

class Overdraft extends Error {
  constructor(message, shortfall) {
    super(message);
    this.shortfall = shortfall;
  }
}

module.exports = class Transfers extends EverydayProgram {
  expected = 287698061;
  requests = Array.from({ length: 40000 }, () => [
    this.random(52),
    this.random(50),
    this.random(400) - 20,
  ]);

  run() {
    this.balances = new Map();
    for (let account = 0; account < 50; account++) this.balances.set(account, 1000);
    this.finished = 0;
    let rejected = 0;
    let missing = 0;
    for (const request of this.requests) {
      try {
        this.process(request);
      } catch (error) {
        if (error instanceof Overdraft) missing += error.shortfall;
        else if (error instanceof BadRequest) rejected += error.message.length;
        else throw error;
      }
    }
    return this.digest([this.finished, rejected, missing, this.balances.get(7)]);
  }

  process([from, to, amount]) {
    try {
      if (amount <= 0) throw new BadRequest("the amount is not positive");
      this.withdraw(amount, from);
      this.balances.set(to, this.balanceOf(to) + amount);
    } finally {
      this.finished++;
    }
  }

  withdraw(amount, account) {
    const balance = this.balanceOf(account);
    if (amount > balance) throw new Overdraft("not enough money", amount - balance);
    this.balances.set(account, balance - amount);
  }

  balanceOf(account) {
    const balance = this.balances.get(account);
    if (balance === undefined) throw new BadRequest(`no account ${account}`);
    return balance;
  }
};
