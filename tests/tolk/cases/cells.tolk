// Builders, cells and slices.

fun roundTrip() {
    var leaf = beginCell().storeUint(7, 3).endCell();
    var b = beginCell().storeInt(-2, 257).storeBool(true).storeCoins(1000).storeSlice("hi");
    var s = b.storeMaybeRef(null).storeMaybeRef(leaf).storeRef(leaf).endCell().beginParse();
    return (b.getBuilderBitsCount(), s.getSliceDepth(), s.loadInt(257), s.loadBool(), s.loadCoins(),
            s.loadBits(16).isSliceBitsEqual("6869"s), s.loadMaybeRef(),
            s.loadMaybeRef().beginParse().preloadInt(3), s.getRemainingBitsAndRefsCount(),
            s.loadRef().getCellDepth(), s.isEndOfSlice());
}
// roundTrip => 296 1 -2 -1 1000 -1 (null) -1 0 1 0 -1

fun cuts(s: slice) {
    return (s.getFirstBits(4), s.getLastBits(6), s.preloadUint(12), s.skipBits(3).removeLastBits(4));
}
// cuts x{CAFE} => x{C} x{FA_} 3247 x{57C_}
// cuts x{CA} => exit code 9

fun store(n: int, width: int) { return beginCell().storeInt(n, width).endCell().beginParse(); }
// store -128 8 => x{80}
// store 128 8 => exit code 5
// store 0 0 => x{}
// store 0 258 => exit code 5
// store null 8 => exit code 7

fun fill(bits: int, cells: int) {
    var b = beginCell();
    repeat (bits) { b.storeUint(1, 1); }
    repeat (cells) { b.storeRef(beginCell().endCell()); }
    return (b.getBuilderBitsCount(), b.getBuilderRefsCount());
}
// fill 1023 4 => 1023 4
// fill 1024 0 => exit code 8
// fill 0 5 => exit code 8

fun leaf() { return beginCell().storeUint(5, 8).endCell(); }
fun sizes(limit: int) {
    var root = beginCell().storeUint(0, 4).storeRef(leaf()).storeRef(leaf()).endCell();
    return (root.calculateCellSize(limit), root.beginParse().calculateSliceSizeStrict(limit));
}
// sizes 2 => 2 12 2 -1 1 12 2
// sizes 1 => (null) (null) (null) 0 1 12 2
// sizes 0 => exit code 8

fun addresses() {
    var s = beginCell().storeSlice("-1:000000000000000000000000000000000000000000000000000000000000002a"a)
        .storeAddressNone().endCell().beginParse();
    var first = s.loadAddress();
    return (parseStandardAddress(first), first.parseAddress().tupleAt<int>(2), s.addressIsNone(),
            parseAddress(createAddressNone()), isMessageBounced(5), isMessageBounced(4));
}
// addresses => -1 42 -1 -1 [ 0 ] -1 0

fun main() { return ("AB"u, "abc"h, "123456789"c, "4_"s, "ok"); }
// main => 16706 3128432319 3421780262 x{4_} x{6F6B}
