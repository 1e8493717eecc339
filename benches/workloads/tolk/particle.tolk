// A particle bounces in a box. A method changes its position and velocity through `mutate`.

const SIDE = 10000;
const STEPS = 10000000;

fun moveTensor(mutate self: (int, int, int, int)) {
    self.0 += self.2;
    self.1 += self.3;
    if (self.0 < 0 || self.0 > SIDE) { self.2 = -self.2; }
    if (self.1 < 0 || self.1 > SIDE) { self.3 = -self.3; }
}

fun moveTuple(mutate self: [int, int, int, int]) {
    self.0 += self.2;
    self.1 += self.3;
    if (self.0 < 0 || self.0 > SIDE) { self.2 = -self.2; }
    if (self.1 < 0 || self.1 > SIDE) { self.3 = -self.3; }
}

fun tensors(): int {
    var particle = (17, 4000, 37, -91);
    var sum = 0;
    repeat (STEPS) {
        particle.moveTensor();
        sum = (sum + particle.0 + particle.1) & 0xFFFFFF;
    }
    return sum;
}

fun tuples(): int {
    var particle = [17, 4000, 37, -91];
    var sum = 0;
    repeat (STEPS) {
        particle.moveTuple();
        sum = (sum + particle.0 + particle.1) & 0xFFFFFF;
    }
    return sum;
}

fun main() { return (tensors(), tuples()); }
