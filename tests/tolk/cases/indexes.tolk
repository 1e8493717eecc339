// `t.0` on every kind of value, in every role.
global tensor: (int, (int, [int, [int, int]]));
global typed: [int, [int, int]];
global untyped: tuple;

fun increment(mutate self: int) { self += 1; }
fun exchange<T>(mutate a: T, mutate b: T) { (a, b) = (b, a); }

fun localTensor() {
    var t = (1, (2, (), 3), 4);
    t.0 = 10;
    t.1.2 += 5;
    t.2.increment();
    increment(mutate t.1.0);
    exchange(mutate t.0, mutate t.2);
    return (t, t.1);
}
// localTensor => 5 3 8 10 3 8

fun localTuple() {
    var t = [1, [2, [3, 4]]];
    t.1.1.0 = 30;
    t.1.0 *= 7;
    t.1.1.1.increment();
    exchange(mutate t.0, mutate t.1.1.0);
    return t;
}
// localTuple => [ 30 [ 14 [ 1 5 ] ] ]

fun globals() {
    tensor = (1, (2, [3, [4, 5]]));
    typed = [6, [7, 8]];
    (tensor.0, tensor.1.1.1.0, typed.1.1) = (10, 40, 80);
    tensor.1.1.0 -= 4;
    exchange(mutate tensor.1.1.1, mutate typed.1);
    return (tensor, typed);
}
// globals => 10 2 [ -1 [ 7 80 ] ] [ 6 [ 40 5 ] ]

fun untypedTuple() {
    untyped = createEmptyTuple();
    untyped.tuplePush(1);
    untyped.tuplePush([2, 3]);
    untyped.0 = 5;
    (untyped.1 as [int, int]).1 += untyped.0;
    (untyped.0 as int).increment();
    return untyped;
}
// untypedTuple => [ 6 [ 2 8 ] ]

fun pastTheEnd(write: bool): int {
    var t = createEmptyTuple();
    t.tuplePush(1);
    if (write) { t.1 = 2; }
    return write ? t.tupleSize() : t.1;
}
// pastTheEnd 0 => exit code 5
// pastTheEnd -1 => exit code 5

fun unset() { return (typed, untyped == null); }
// unset => (null) -1
fun partOfUnset() { tensor.0 = 1; return tensor; }
// partOfUnset => exit code 7

fun patterns() {
    var ((a, _), b) = ((1, 2), [3, 4]);
    var [c, d] = b;
    [b.1, a] = [a, d];
    var (a redef, e) = (a + 1, c);
    return (a, b, e);
}
// patterns => 5 [ 3 1 ] 3

fun order(x: int) {
    var t = (x, [x]);
    return (x, x += 1, x, t, t.1.0 = 7, t.0 += (t.0 = 5), t);
}
// order 1 => 1 2 2 1 [ 1 ] 7 6 6 [ 7 ]

fun valueOfSwap(a: int, b: int) { return ((a, b) = (b, a), a, b); }
// valueOfSwap 1 2 => 1 2 2 1

fun emptyPartOfItem() {
    var t = [(1, ())];
    t.0.1 = ();
    return (t.0.1, 5, t.0.0, t);
}
// emptyPartOfItem => 5 1 [ 1 ]

fun main(cell: int) {
    var slice = cell + 1;
    var int: int = slice * 2;
    __expect_type((int, [slice]).1, "[int]");
    return int;
}
// main 2 => 6
