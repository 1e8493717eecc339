// Powers of a 2 by 2 matrix. Each product is a new value.

const MODULUS = 10007;
const STEPS = 3000000;

fun tensorProduct(a: (int, int, int, int), b: (int, int, int, int)) {
    return ((a.0 * b.0 + a.1 * b.2) % MODULUS, (a.0 * b.1 + a.1 * b.3) % MODULUS,
            (a.2 * b.0 + a.3 * b.2) % MODULUS, (a.2 * b.1 + a.3 * b.3) % MODULUS);
}

fun tupleProduct(a: [int, int, int, int], b: [int, int, int, int]) {
    return [(a.0 * b.0 + a.1 * b.2) % MODULUS, (a.0 * b.1 + a.1 * b.3) % MODULUS,
            (a.2 * b.0 + a.3 * b.2) % MODULUS, (a.2 * b.1 + a.3 * b.3) % MODULUS];
}

fun tensors(): int {
    var power = (1, 0, 0, 1);
    repeat (STEPS) { power = tensorProduct(power, (3, 5, 7, 11)); }
    return power.0 + power.1 + power.2 + power.3;
}

fun tuples(): int {
    var power = [1, 0, 0, 1];
    repeat (STEPS) { power = tupleProduct(power, [3, 5, 7, 11]); }
    return power.0 + power.1 + power.2 + power.3;
}

fun main() { return (tensors(), tuples()); }
