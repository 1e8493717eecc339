// 257-bit arithmetic.
const LARGEST = (1 << 255) - 1 + (1 << 255);
const LEAST = -LARGEST - 1;

fun divide(a: int, b: int) { return (a / b, a % b, a ~/ b, a ^/ b); }
// divide 7 2 => 3 1 4 4
// divide -7 2 => -4 1 -3 -3
// divide 7 -2 => -4 -1 -3 -3
// divide -8 -3 => 2 -2 3 3
// divide -1152921504606846976 -1 => 1152921504606846976 0 1152921504606846976 1152921504606846976
// divide 1 0 => exit code 4

fun shift(a: int, n: int) { return (a >> n, a ~>> n, a ^>> n); }
// shift -5 1 => -3 -2 -2
// shift 5 256 => 0 0 1
// shift 5 257 => exit code 5
// shift 5 -1 => exit code 5
fun shiftConstant() { return 5 ~>> 257; }
// shiftConstant => exit code 5

fun shiftLeft(a: int, n: int) { return (a << n) == LEAST; }
// shiftLeft -1 256 => -1
// shiftLeft 1 256 => exit code 4
// shiftLeft 1 1024 => exit code 5

fun above(n: int) { return LARGEST + n - LARGEST; }
// above -1 => -1
// above 1 => exit code 4
fun below(n: int) { return (LEAST - n) >> 255; }
// below 0 => -2
// below 1 => exit code 4
fun negated(n: int) { return LEAST / n; }
// negated -1 => exit code 4

fun wide(n: int) { return (mulDivFloor(LARGEST, n, LARGEST), mulDivMod(n, 10, 4), mulDivRound(n, 10, 4), mulDivCeil(n, 1, 4)); }
// wide 5 => 5 12 2 13 2

fun compare(a: int, b: int) { return (a < b, a <= b, a == b, a != b, a >= b, a > b, a <=> b); }
// compare 1 0x10000000000000000 => -1 -1 0 -1 0 0 -1
// compare 0x10000000000000000 0x10000000000000000 => 0 -1 -1 0 -1 0 0
// compare null 1 => exit code 7
// compare 1 null => exit code 7

fun logic(a: int, b: int) { return (a & b, a | b, a ^ b, ~a, !a, a && b, a || b, -a); }
// logic 6 -3 => 4 -1 -5 -7 0 -1 -1 -6
// logic 0 0 => 0 0 0 -1 -1 0 0 0

fun library(a: int, b: int) { return (minMax(a, b), abs(a), sign(a), divMod(a, b), modDiv(a, b), `_*_`(a, b)); }
// library -7 2 => -7 2 7 -1 -4 1 1 -4 -14

// Compiled code meets large integers, and then their limit.
fun main(rounds: int) {
    var n = 0;
    repeat (2000) { n = n % 7 + 1; }
    repeat (rounds) { n *= 2; }
    return n;
}
// main 70 => 5902958103587056517120
// main 254 => exit code 4
