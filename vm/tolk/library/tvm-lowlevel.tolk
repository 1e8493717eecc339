// Slots are registers here, so this has nothing to move.

@pure fun stackMoveToTop<T>(mutate self: T): void asm "NOP";
