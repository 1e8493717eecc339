// Counts primes by trial division.

fun isPrime(n: int): bool {
    var divisor = 2;
    while (divisor * divisor <= n) {
        if (n % divisor == 0) { return false; }
        divisor += 1;
    }
    return true;
}

fun main(): int {
    var (count, n) = (0, 2);
    while (n < 200000) {
        if (isPrime(n)) { count += 1; }
        n += 1;
    }
    return count;
}
