// asm functions.

fun rotate(a: int, b: int, c: int): (int, int, int) asm "ROT";
fun reorder(a: int, b: (int, int)): (int, int, int) asm(b a -> 2 0 1) "NOP";
fun shuffle(a: int, b: int, c: int): (int, int, int, int)
    asm "s2 PUSH s1 s3 XCHG 1 3 BLKSWAP" "OVER s3 POP";
fun swap(mutate a: int, mutate b: int): void asm "SWAP";
fun polynomial(x: int): int asm """
    DUP DUP MUL // the square
    SWAP 3 MULCONST ADD -4 ADDCONST
""";
fun pack(a: int, b: int): [int, int, int] asm "TUCK TRIPLE";
fun pop<T>(mutate self: tuple): T asm "TPOP";
fun unpair(t: tuple): (int, int) asm "UNPAIR";
fun byte(mutate self: builder, n: int): self asm(n self) "8 STU";
fun check(n: int): void asm "300 THROWIFNOT";

fun stack(a: int, b: int) {
    swap(mutate a, mutate b);
    return (rotate(a, b, 3), reorder(a, (b, 3)), shuffle(a, b, 3));
}
// stack 1 2 => 1 3 2 3 2 1 1 2 2 3

fun tuples(count: int) {
    var t = createEmptyTuple();
    repeat (count) { t.tuplePush(t.tupleSize()); }
    var before = t;
    return (t.pop<int>(), unpair(t), before, pack(4, 5));
}
// tuples 3 => 2 0 1 [ 0 1 2 ] [ 5 4 5 ]
// tuples 2 => exit code 7

fun main(x: int) {
    check(x);
    return beginCell().byte(polynomial(x)).endCell().beginParse();
}
// main 5 => x{24}
// main 0 => exit code 300
