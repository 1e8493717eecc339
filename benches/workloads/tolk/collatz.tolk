// The total length of the Collatz sequences that start below a limit.

fun main(): int {
    var (steps, start) = (0, 1);
    while (start < 50000) {
        var n = start;
        while (n != 1) {
            n = n & 1 ? 3 * n + 1 : n >> 1;
            steps += 1;
        }
        start += 1;
    }
    return steps;
}
