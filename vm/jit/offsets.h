// What the machine-code stubs know of C structs. jit.c checks each number.
#pragma once

#define VM_GLOBAL_CACHE 56
#define VM_ARGUMENTS 64
#define VM_REGISTERS 192
#define VM_FLOAT_REGISTERS (VM_REGISTERS + 32 * 8)
#define VM_NATIVE_EXIT (VM_REGISTERS + 64 * 8)
#define CODE_ENTRY 8
#define CACHE_ENTRY_SHIFT 5
#define CACHE_INDEX_MASK 2047
#define CACHE_ENTRY_CLASS 8
#define CACHE_ENTRY_TARGET 16
