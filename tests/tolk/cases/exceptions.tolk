// `catch` restores locals and globals.
global g: (int, [int]);

fun failAbove(n: int) { g.1.0 += 1; assert (n <= 0) throw 100 + n; }

fun restores(n: int) {
    var (t, code) = ([1, [2]], 0);
    g = (1, [2]);
    try {
        t.1.0 = g.0 = 9;
        failAbove(n);
    } catch (thrown) {
        code = thrown;
    }
    return (t, g, code);
}
// restores 0 => [ 1 [ 9 ] ] 9 [ 3 ] 0
// restores 5 => [ 1 [ 2 ] ] 1 [ 2 ] 105

fun through(f: (int) -> void) { g = (0, [0]); try { f(1); } catch { } return g; }
fun indirectly() { return through(failAbove); }
// indirectly => 0 [ 0 ]

fun attempt(mutate log: tuple, n: int): (int, int) {
    try {
        log.tuplePush(1);
        try {
            log.tuplePush(2);
            if (n == 0) { return (10, 11); }
            throw (n, [n]);
        } catch (code, argument) {
            log.tuplePush(argument as [int]);
            if (code == 50) { return (20, 21); }
            if (code == 60) { throw 61; }
        }
    } catch (code) {
        log.tuplePush(code);
    }
    return (30, 31);
}
fun nested(n: int) { var log = createEmptyTuple(); return (attempt(mutate log, n), log); }
// nested 0 => 10 11 [ 1 2 ]
// nested 50 => 20 21 [ 1 [ 50 ] ]
// nested 60 => 30 31 [ 61 ]
// nested 70 => 30 31 [ 1 [ 70 ] ]

fun ofTheMachine(n: int) {
    try { return (10 / n, 0); } catch (code, argument) { return (code, argument as int); }
}
// ofTheMachine 0 => 4 0
// ofTheMachine null => 7 0

fun inLoop() {
    var (sum, i) = (0, 0);
    repeat (3000) {
        i += 1;
        try { sum += 1000000 / (i % 1000); } catch { sum += 1; }
    }
    return sum;
}
// inLoop => 22452054

fun main(code: int) { throw code; }
// main 1234 => exit code 1234
// main 65536 => exit code 5
