// Calls, methods, generics and function values.
import "imports/counter"
import "@stdlib/lisp-lists"

fun add(mutate self: int, n: int): self { self += n; return self; }
fun unchanged(self: int): self { return self; }
fun flip<A, B>(pair: (A, B)): (B, A) { return (pair.1, pair.0); }
fun apply<A, B>(f: (A) -> B, value: A): B { return f(value); }

fun chains() {
    var (n, t) = (1, [[1]]);
    var last = n.add(2).unchanged().add(n);
    t.0.0.add(10).add(100);
    counter = 0;
    counter.add(next()).add(next());
    return (n, last, t, counter, next().add(1).add(1));
}
// chains => 6 6 [ [ 111 ] ] 3 6

fun generics() { return (flip((1, (2, [3]))), apply(flip<int, bool>, (4, true))); }
// generics => 2 [ 3 ] 1 -1 4

fun sum(a: int, b: int, c: int, d: int, e: [int]) { return a + b + c + d + e.0; }
fun functionValues(useMin: bool) {
    var (pick, all) = (useMin ? min : max, [sum]);
    return (pick(3, 4), all.0(1, 2, 3, 4, [5]));
}
// functionValues -1 => 3 15
// functionValues 0 => 4 15

fun double<T>(value: T) { return (value, value); }
fun changeLast<T>(mutate value: (T, (int, [int]))) { value.1.1.0 += value.1.0; }
fun manySlots() {
    var t = (double(double(double((1, [2])))), (3, [4]));
    var before = t.1.1;
    repeat (3) { changeLast(mutate t); }
    return (flip(t).0, t.0.1.1.1, before);
}
// manySlots => 3 [ 13 ] 1 [ 2 ] [ 4 ]

fun lists() {
    var list = listPrepend(1, listPrepend(2, createEmptyList()));
    var head: int = list.listNext();
    return (head, list, listGetTail(list));
}
// lists => 1 [ 2 (null) ] (null)

fun loops(n: int) {
    var (sum, i) = (0, 0);
    do { var done = (i += 1) >= n; sum += i; } while (!done);
    while (true) { if ((i -= 1) < 0) { return sum; } sum += 100; }
    return -1;
}
// loops 3 => 306
fun count(n: int) { var sum = 0; repeat (n) { sum += 1; } return sum; }
// count -5 => 0
// count 0x80000000 => exit code 5

@method_id(77)
fun numbered() { return 77; }
// 77 => 77
// 78 => exit code 11
get seqno(): int { return 5; }
// 85143 => 5

fun onInternalMessage() {}
// 0 =>
