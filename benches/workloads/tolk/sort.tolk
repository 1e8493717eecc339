// Insertion sort of the largest untyped tuple, in place.

fun sort(mutate self: tuple) {
    var next = 1;
    while (next < self.tupleSize()) {
        var (item: int, gap) = (self.tupleAt(next), next);
        while (gap > 0 && self.tupleAt<int>(gap - 1) > item) {
            self.tupleSetAt(self.tupleAt<int>(gap - 1), gap);
            gap -= 1;
        }
        self.tupleSetAt(item, gap);
        next += 1;
    }
}

fun main(): int {
    var (seed, sum) = (1, 0);
    repeat (500) {
        var items = createEmptyTuple();
        repeat (255) { items.tuplePush(seed = (seed * 1021 + 24631) & 0xFFFFF); }
        items.sort();
        sum += items.127 as int;
    }
    return sum;
}
