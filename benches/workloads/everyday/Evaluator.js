const EverydayProgram = require("./EverydayProgram.js");

class Scope {
  variables = new Map();
  constructor(parent) {
    this.parent = parent;
  }
  get(name) {
    return this.variables.get(name) ?? this.parent.get(name);
  }
  set(name, value) {
    this.variables.set(name, value);
    return value;
  }
}

class LiteralNode {
  constructor(value) {
    this.value = value;
  }
  evaluate() {
    return this.value;
  }
}

class VariableNode {
  constructor(name) {
    this.name = name;
  }
  evaluate(scope) {
    return scope.get(this.name);
  }
}

class AssignmentNode {
  constructor(name, term) {
    this.name = name;
    this.term = term;
  }
  evaluate(scope) {
    return scope.set(this.name, this.term.evaluate(scope));
  }
}

class OperatorNode {
  constructor(operation, left, right) {
    this.operation = operation;
    this.left = left;
    this.right = right;
  }
  evaluate(scope) {
    return this.operation(this.left.evaluate(scope), this.right.evaluate(scope));
  }
}

class ConditionNode {
  constructor(test, yes, no) {
    this.test = test;
    this.yes = yes;
    this.no = no;
  }
  evaluate(scope) {
    return (this.test.evaluate(scope) ? this.yes : this.no).evaluate(scope);
  }
}

class LoopNode {
  constructor(test, body) {
    this.test = test;
    this.body = body;
  }
  evaluate(scope) {
    while (this.test.evaluate(scope)) this.body.evaluate(scope);
    return 0;
  }
}

class SequenceNode {
  constructor(terms) {
    this.terms = terms;
  }
  evaluate(scope) {
    return this.terms.reduce((last, each) => each.evaluate(scope), 0);
  }
}

class FunctionNode {
  constructor(parameters, body) {
    this.parameters = parameters;
    this.body = body;
  }
  evaluate(scope) {
    return (values) => {
      const inner = new Scope(scope);
      this.parameters.forEach((name, index) => inner.set(name, values[index]));
      return this.body.evaluate(inner);
    };
  }
}

class CallNode {
  constructor(callee, operands) {
    this.callee = callee;
    this.operands = operands;
  }
  evaluate(scope) {
    return this.callee.evaluate(scope)(this.operands.map((each) => each.evaluate(scope)));
  }
}

const operations = new Map([
  ["plus", (a, b) => a + b],
  ["minus", (a, b) => a - b],
  ["times", (a, b) => a * b],
  ["mod", (a, b) => a % b],
  ["less", (a, b) => a < b],
  ["same", (a, b) => a === b],
]);

function treeFor(form) {
  if (typeof form === "number") return new LiteralNode(form);
  if (typeof form === "string") return new VariableNode(form);
  const [head, ...rest] = form;
  if (head === "set") return new AssignmentNode(rest[0], treeFor(rest[1]));
  if (head === "fn") return new FunctionNode(rest[0], treeFor(rest[1]));
  const parts = rest.map(treeFor);
  if (head === "do") return new SequenceNode(parts);
  if (head === "while") return new LoopNode(...parts);
  if (head === "if") return new ConditionNode(...parts);
  if (operations.has(head)) return new OperatorNode(operations.get(head), ...parts);
  return new CallNode(treeFor(head), parts);
}

module.exports = class Evaluator extends EverydayProgram {
  expected = 462999;
  program = treeFor(["do",
    ["set", "fib", ["fn", ["n"], ["if", ["less", "n", 2], "n",
      ["plus", ["fib", ["minus", "n", 1]], ["fib", ["minus", "n", 2]]]]]],
    ["set", "gcd", ["fn", ["a", "b"], ["if", ["same", "b", 0], "a", ["gcd", "b", ["mod", "a", "b"]]]]],
    ["set", "adder", ["fn", ["k"], ["fn", ["x"], ["plus", "x", "k"]]]],
    ["set", "sum", ["fib", 21]],
    ["set", "i", 1],
    ["while", ["less", "i", 8000], ["do",
      ["set", "sum", ["mod", [["adder", ["gcd", ["times", "i", 7], 360]], ["times", "sum", 3]], 1000003]],
      ["set", "i", ["plus", "i", 1]]]],
    "sum"]);

  run() {
    return this.program.evaluate(new Scope(null));
  }
};
