// A list is null, or a tuple of its head and its tail.

@pure fun createEmptyList(): tuple asm "NULL";
@pure fun listPrepend<T>(head: T, tail: tuple): tuple asm "2 TUPLE";
@pure fun listGetHead<T>(list: tuple): T asm "0 INDEX";
@pure fun listGetTail(list: tuple): tuple asm "1 INDEX";
@pure fun listSplit<T>(list: tuple): (T, tuple) asm "2 UNTUPLE";
@pure fun listNext<T>(mutate self: tuple): T asm "2 UNTUPLE SWAP";
