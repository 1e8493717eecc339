// Calls, and little else.

fun fibonacci(n: int): int {
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

fun main(): int { return fibonacci(32); }
