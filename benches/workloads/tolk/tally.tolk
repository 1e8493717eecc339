// Counts and sums the low and the high draws of a random walk, in a nested value.

const STEPS = 8000000;

fun tensors(): int {
    var tally = (1, ((0, 0), (0, 0)));
    repeat (STEPS) {
        tally.0 = (tally.0 * 1021 + 24631) & 0xFFFFF;
        if (tally.0 < 0x8000) {
            (tally.1.0.0, tally.1.0.1) = (tally.1.0.0 + 1, tally.1.0.1 + (tally.0 & 63));
        } else {
            (tally.1.1.0, tally.1.1.1) = (tally.1.1.0 + 1, tally.1.1.1 + (tally.0 & 63));
        }
    }
    return tally.1.0.0 - tally.1.0.1 + tally.1.1.0 * 3 + tally.1.1.1;
}

fun tuples(): int {
    var tally = [1, [[0, 0], [0, 0]]];
    repeat (STEPS) {
        tally.0 = (tally.0 * 1021 + 24631) & 0xFFFFF;
        if (tally.0 < 0x8000) {
            (tally.1.0.0, tally.1.0.1) = (tally.1.0.0 + 1, tally.1.0.1 + (tally.0 & 63));
        } else {
            (tally.1.1.0, tally.1.1.1) = (tally.1.1.0 + 1, tally.1.1.1 + (tally.0 & 63));
        }
    }
    return tally.1.0.0 - tally.1.0.1 + tally.1.1.0 * 3 + tally.1.1.1;
}

fun main() { return (tensors(), tuples()); }
