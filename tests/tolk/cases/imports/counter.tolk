global counter: int;

fun next(): int { return counter += 1; }
