// What every Tolk file can use without an import.

// Tuples

@pure fun createEmptyTuple(): tuple asm "0 TUPLE";
@pure fun tupleSize(self: tuple): int asm "TLEN";
@pure fun tupleAt<T>(self: tuple, index: int): T asm "INDEXVAR";
@pure fun tupleFirst<T>(self: tuple): T asm "0 INDEX";
@pure fun tupleLast<T>(self: tuple): T asm "LAST";
@pure fun tupleSetAt<T>(mutate self: tuple, item: T, index: int): void asm "SETINDEXVAR";
@pure fun tuplePush<T>(mutate self: tuple, item: T): void asm "TPUSH";

// Integers

@pure fun abs(n: int): int asm "ABS";
@pure fun sign(n: int): int asm "SGN";
@pure fun min(a: int, b: int): int asm "MIN";
@pure fun max(a: int, b: int): int asm "MAX";
@pure fun minMax(a: int, b: int): (int, int) asm "MINMAX";
@pure fun divMod(a: int, b: int): (int, int) asm "DIVMOD";
@pure fun modDiv(a: int, b: int): (int, int) asm "DIVMOD SWAP";
@pure fun mulDivFloor(a: int, b: int, divisor: int): int asm "MULDIV";
@pure fun mulDivRound(a: int, b: int, divisor: int): int asm "MULDIVR";
@pure fun mulDivCeil(a: int, b: int, divisor: int): int asm "MULDIVC";
@pure fun mulDivMod(a: int, b: int, divisor: int): (int, int) asm "MULDIVMOD";

// The operators as functions

@pure fun `_+_`(a: int, b: int): int asm "ADD";
@pure fun `_-_`(a: int, b: int): int asm "SUB";
@pure fun `_*_`(a: int, b: int): int asm "MUL";
@pure fun `_/_`(a: int, b: int): int asm "DIV";
@pure fun `_~/_`(a: int, b: int): int asm "DIVR";
@pure fun `_^/_`(a: int, b: int): int asm "DIVC";
@pure fun `_%_`(a: int, b: int): int asm "MOD";
@pure fun `_<<_`(a: int, b: int): int asm "LSHIFT";
@pure fun `_>>_`(a: int, b: int): int asm "RSHIFT";
@pure fun `_~>>_`(a: int, b: int): int asm "RSHIFTR";
@pure fun `_^>>_`(a: int, b: int): int asm "RSHIFTC";
@pure fun `_&_`(a: int, b: int): int asm "AND";
@pure fun `_|_`(a: int, b: int): int asm "OR";
@pure fun `_^_`(a: int, b: int): int asm "XOR";
@pure fun `_==_`(a: int, b: int): int asm "EQUAL";
@pure fun `_!=_`(a: int, b: int): int asm "NEQ";
@pure fun `_<_`(a: int, b: int): int asm "LESS";
@pure fun `_>_`(a: int, b: int): int asm "GREATER";
@pure fun `_<=_`(a: int, b: int): int asm "LEQ";
@pure fun `_>=_`(a: int, b: int): int asm "GEQ";
@pure fun `_<=>_`(a: int, b: int): int asm "CMP";
@pure fun `+_`(n: int): int asm "NOP";
@pure fun `-_`(n: int): int asm "NEGATE";
@pure fun `~_`(n: int): int asm "NOT";
@pure fun `!_`(n: int): bool asm "ISZERO";

// Builders

@pure fun beginCell(): builder asm "NEWC";
@pure fun endCell(self: builder): cell asm "ENDC";
@pure fun storeInt(mutate self: builder, n: int, width: int): self asm "STIXR";
@pure fun storeUint(mutate self: builder, n: int, width: int): self asm "STUXR";
@pure fun storeBool(mutate self: builder, flag: bool): self asm "1 STIR";
@pure fun storeCoins(mutate self: builder, amount: int): self asm "STGRAMS";
@pure fun storeSlice(mutate self: builder, data: slice): self asm "STSLICER";
@pure fun storeBuilder(mutate self: builder, other: builder): self asm "STBR";
@pure fun storeRef(mutate self: builder, child: cell): self asm "STREFR";
@pure fun storeMaybeRef(mutate self: builder, child: cell): self asm "SWAP STOPTREF";
@pure fun storeDict(mutate self: builder, root: cell): self asm "SWAP STOPTREF";
@pure fun getBuilderBitsCount(self: builder): int asm "BBITS";
@pure fun getBuilderRefsCount(self: builder): int asm "BREFS";
@pure fun getBuilderDepth(subject: builder): int asm "BDEPTH";
@pure fun getCellDepth(subject: cell): int asm "CDEPTH";

// Slices

@pure fun beginParse(source: cell): slice asm "CTOS";
@pure fun loadInt(mutate self: slice, width: int): int asm "LDIX SWAP";
@pure fun loadUint(mutate self: slice, width: int): int asm "LDUX SWAP";
@pure fun loadBits(mutate self: slice, count: int): slice asm "LDSLICEX SWAP";
@pure fun loadBool(mutate self: slice): bool asm "1 LDI SWAP";
@pure fun loadCoins(mutate self: slice): int asm "LDGRAMS SWAP";
@pure fun loadRef(mutate self: slice): cell asm "LDREF SWAP";
@pure fun loadMaybeRef(mutate self: slice): cell asm "LDOPTREF SWAP";
@pure fun loadDict(mutate self: slice): cell asm "LDOPTREF SWAP";
@pure fun preloadInt(self: slice, width: int): int asm "PLDIX";
@pure fun preloadUint(self: slice, width: int): int asm "PLDUX";
@pure fun preloadBits(self: slice, count: int): slice asm "SDCUTFIRST";
@pure fun preloadRef(self: slice): cell asm "PLDREF";
@pure fun preloadMaybeRef(self: slice): cell asm "PLDOPTREF";
@pure fun preloadDict(self: slice): cell asm "PLDOPTREF";
@pure fun skipBits(mutate self: slice, count: int): self asm "SDSKIPFIRST";
@pure fun skipMaybeRef(mutate self: slice): self asm "SKIPOPTREF";
@pure fun skipDict(mutate self: slice): self asm "SKIPOPTREF";
@pure fun removeLastBits(mutate self: slice, count: int): self asm "SDSKIPLAST";
@pure fun getFirstBits(self: slice, count: int): slice asm "SDCUTFIRST";
@pure fun getLastBits(self: slice, count: int): slice asm "SDCUTLAST";
@pure fun getRemainingBitsCount(self: slice): int asm "SBITS";
@pure fun getRemainingRefsCount(self: slice): int asm "SREFS";
@pure fun getRemainingBitsAndRefsCount(self: slice): (int, int) asm "SBITREFS";
@pure fun getSliceDepth(subject: slice): int asm "SDEPTH";
@pure fun isEndOfSlice(self: slice): bool asm "SEMPTY";
@pure fun isEndOfSliceBits(self: slice): bool asm "SDEMPTY";
@pure fun isEndOfSliceRefs(self: slice): bool asm "SREMPTY";
@pure fun isSliceBitsEqual(self: slice, other: slice): bool asm "SDEQ";
fun assertEndOfSlice(self: slice): void asm "ENDS";

// The distinct cells of a tree, with their bits and references. Past the limit, the strict forms
// throw, and the others answer nulls and false.

@pure fun calculateCellSize(root: cell, limit: int): (int, int, int, bool) asm ".CSIZES 4 UNTUPLE";
@pure fun calculateSliceSize(root: slice, limit: int): (int, int, int, bool) asm ".SSIZES 4 UNTUPLE";
fun calculateCellSizeStrict(root: cell, limit: int): (int, int, int) asm "CDATASIZE";
fun calculateSliceSizeStrict(root: slice, limit: int): (int, int, int) asm "SDATASIZE";

// The layout of addresses and messages

const MASTERCHAIN = -1;
const BASECHAIN = 0;
const NON_BOUNCEABLE = 16;
const BOUNCEABLE = 24;

@pure fun createAddressNone(): slice asm "b{00} PUSHSLICE";
@pure fun addressIsNone(address: slice): bool asm "2 PLDU ISZERO";
@pure fun storeAddressNone(mutate self: builder): self asm "ZERO 2 STUR";
@pure fun loadAddress(mutate self: slice): slice asm "LDMSGADDR SWAP";
@pure fun parseAddress(address: slice): tuple asm "PARSEMSGADDR";
@pure fun parseStandardAddress(address: slice): (int, int) asm "REWRITESTDADDR";
@pure fun loadMessageFlags(mutate self: slice): int asm "4 LDU SWAP";
@pure fun isMessageBounced(flags: int): bool asm "ONE AND NEGATE";
@pure fun skipBouncedPrefix(mutate self: slice): self asm "32 INT SDSKIPFIRST";
@pure fun loadMessageOp(mutate self: slice): int asm "32 LDU SWAP";
@pure fun skipMessageOp(mutate self: slice): self asm "32 INT SDSKIPFIRST";
@pure fun storeMessageOp(mutate self: builder, operation: int): self asm "32 STUR";
@pure fun loadMessageQueryId(mutate self: slice): int asm "64 LDU SWAP";
@pure fun skipMessageQueryId(mutate self: slice): self asm "64 INT SDSKIPFIRST";
@pure fun storeMessageQueryId(mutate self: builder, id: int): self asm "64 STUR";

// These write a line to standard error.

fun debugPrint<T>(value: T): void asm "s0 DUMP DROP";
fun debugPrintString<T>(text: T): void asm "STRDUMP DROP";
