// The extended algorithm of Euclid, recursively: real calls that return three values.

const LIMIT = 500;

fun tensorBezout(a: int, b: int): (int, int, int) {
    if (b == 0) { return (a, 1, 0); }
    var inner = tensorBezout(b, a % b);
    return (inner.0, inner.2, inner.1 - a / b * inner.2);
}

fun tupleBezout(a: int, b: int): [int, int, int] {
    if (b == 0) { return [a, 1, 0]; }
    var inner = tupleBezout(b, a % b);
    return [inner.0, inner.2, inner.1 - a / b * inner.2];
}

fun tensors(): int {
    var (sum, a) = (0, 0);
    repeat (LIMIT) {
        var b = LIMIT;
        a += 1;
        repeat (LIMIT) {
            var found = tensorBezout(a, b += 1);
            sum += found.0 + found.1 + found.2;
        }
    }
    return sum;
}

fun tuples(): int {
    var (sum, a) = (0, 0);
    repeat (LIMIT) {
        var b = LIMIT;
        a += 1;
        repeat (LIMIT) {
            var found = tupleBezout(a, b += 1);
            sum += found.0 + found.1 + found.2;
        }
    }
    return sum;
}

fun main() { return (tensors(), tuples()); }
