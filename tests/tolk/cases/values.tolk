// A tuple is a value: a change in place must never show through another reference.
global g: [int, [int]];
global list: tuple;

fun changed(t: [int, [int]]) { t.1.0 += 1; return t; }
fun same<T>(value: T): T { return value; }
fun setInner(mutate self: [int], n: int) { self.0 = n; }
fun observe(mutate self: [int], whole: [int, [int]]) { self.0 = 9; return whole.1.0; }
fun observeGlobal(mutate self: [int]) { self.0 = 9; return g.1.0; }
fun clobber(t: [int, [int]]) { g.1.0 = 9; return t.1.0; }
fun ownAndBorrow(owned: [int, [int]], borrowed: [int]) { owned.1.0 = 9; return (owned, borrowed); }
fun twice(t: [int]): ([int], [int]) asm "DUP";
fun disguise(t: [int]): int asm "NOP";
fun reveal(n: int): [int] asm "NOP";

fun copies() {
    var a = [1, [2]];
    var (b, c, inner) = (a, same(a), a.1);
    var d = changed(a);
    a.1.0 = 5;
    b.0 = 6;
    return (a, b, c, d, inner);
}
// copies => [ 1 [ 5 ] ] [ 6 [ 2 ] ] [ 1 [ 2 ] ] [ 1 [ 3 ] ] [ 2 ]

fun itemTwice() {
    var item = [1];
    var pair = [item, item];
    pair.0.setInner(2);
    var (a, b) = twice([3]);
    a.0 = 4;
    return (pair, a, b);
}
// itemTwice => [ [ 2 ] [ 1 ] ] [ 4 ] [ 3 ]

fun duringCalls() {
    var t = [1, [2]];
    var seen = t.1.observe(t);
    g = [1, [3]];
    var seenInGlobal = g.1.observeGlobal();
    g = [1, [4]];
    var kept = clobber(g);
    var last = [1, [5]];
    return (seen, seenInGlobal, kept, ownAndBorrow(last, last.1));
}
// duringCalls => 2 3 4 [ 1 [ 9 ] ] [ 5 ]

fun intoItself() {
    var t = createEmptyTuple();
    t.tuplePush(t);
    t.tuplePush(t);
    ((t.1 as tuple).0 as tuple).tuplePush(t.1 as tuple);
    return t;
}
// intoItself => [ [] [ [ [ [] ] ] ] ]

fun inLoop() {
    var (t, history) = ([0], createEmptyTuple());
    repeat (3) {
        history.tuplePush(t);
        t.0 += 1;
    }
    return history;
}
// inLoop => [ [ 0 ] [ 1 ] [ 2 ] ]

fun underOtherTypes() {
    list = createEmptyTuple();
    list.tuplePush([1]);
    var fromItem: int = list.0;
    (list.0 as [int]).0 = 2;
    var t = [3];
    var fromAsm = disguise(t);
    t.0 = 4;
    return (reveal(fromItem), list, reveal(fromAsm), t);
}
// underOtherTypes => [ 1 ] [ [ 2 ] ] [ 3 ] [ 4 ]

fun main(count: int) {
    var t = createEmptyTuple();
    repeat (count) { t.tuplePush(t.tupleSize()); }
    return (t.tupleSize(), t.tupleLast<int>());
}
// main 255 => 255 254
// main 256 => exit code 7
// main 0 => exit code 7
