// See stubs.h. The VM is in x28, the target in x9, and arguments in x0 to x7. A stub first stores
// its return address just below the caller's frame, where the frame walker looks for it and where
// invalidation may replace it.
#include "jit/offsets.h"

        .text

        .macro stub name
        .p2align 4
        .globl \name
        .type \name, %function
\name:
        .endm

// `action` is ldp or stp.
        .macro each_argument action
        \action x0, x1, [x28, VM_ARGUMENTS]
        \action x2, x3, [x28, VM_ARGUMENTS + 16]
        \action x4, x5, [x28, VM_ARGUMENTS + 32]
        \action x6, x7, [x28, VM_ARGUMENTS + 48]
        .endm

// `action` is ldr or str.
        .macro each_register action
        .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,19,20,21,22,23,24,25,26,27
        \action x\n, [x28, VM_REGISTERS + 8 * \n]
        .endr
        .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30
        \action d\n, [x28, VM_FLOAT_REGISTERS + 8 * \n]
        .endr
        .endm

        .macro leave_compiled_code
        stp x29, x30, [sp, -16]!
        add x17, sp, 8
        str x17, [x28, VM_NATIVE_EXIT]
        mov x0, x28
        .endm

        .macro return
        ldp x29, x30, [sp], 16
        ret
        .endm

// Calls a C function of the VM and the target, and returns its result to the compiled code.
        .macro leave_for function
        leave_compiled_code
        mov x1, x9
        bl \function
        return
        .endm

// Calls a C function of the VM and x16, with all registers in `vm->jit.registers` meanwhile.
        .macro preserving function
        each_register str
        leave_compiled_code
        mov x1, x16
        bl \function
        each_register ldr
        return
        .endm

// What C expects a function to preserve, above an EntryRecord.
        .set ENTRY_BYTES, 176
        .macro each_preserved action
        \action x19, x20, [sp, 16]
        \action x21, x22, [sp, 32]
        \action x23, x24, [sp, 48]
        \action x25, x26, [sp, 64]
        \action x27, x28, [sp, 80]
        \action d8, d9, [sp, 96]
        \action d10, d11, [sp, 112]
        \action d12, d13, [sp, 128]
        \action d14, d15, [sp, 144]
        \action x29, x30, [sp, 160]
        .endm

stub jit_enter
        ldr x17, [x0, VM_NATIVE_EXIT]
        stp x17, x2, [sp, -ENTRY_BYTES]!
        each_preserved stp
        mov x28, x0
        mov x9, x1
        each_argument ldp
        blr x9
        .globl jit_enter_return
jit_enter_return:
        ldr x17, [sp]
        str x17, [x28, VM_NATIVE_EXIT]
        each_preserved ldp
        add sp, sp, ENTRY_BYTES
        ret

stub jit_return_to
        mov x28, x0
        mov x0, x2
        sub sp, x1, 8
        return

stub jit_continue_at
        mov x28, x0
        sub sp, x1, 8
        blr x2
        return

// The entry of all code that is not compiled.
stub jit_stub_interpret
        each_argument stp
        leave_for jit_call_interpreter

// A send through the global cache. The target is the selector.
stub jit_stub_send
        ands w10, w0, 7
        b.ne 1f
        ldrh w10, [x0]
1:      ldr w11, [x9, 4]
        eor w11, w11, w10
        and w11, w11, CACHE_INDEX_MASK
        ldr x12, [x28, VM_GLOBAL_CACHE]
        add x12, x12, x11, lsl CACHE_ENTRY_SHIFT
        ldr x13, [x12]
        ldr w14, [x12, CACHE_ENTRY_CLASS]
        cmp x13, x9
        ccmp w14, w10, 0, eq
        b.ne 2f
        ldr x9, [x12, CACHE_ENTRY_TARGET]
        ldr x17, [x9, CODE_ENTRY]
        br x17
2:      each_argument stp
        leave_for jit_send_slowly

// The target is the primitive's function, and all arguments are in the VM.
stub jit_stub_primitive
        leave_for jit_run_primitive

// Likewise for a hooked event, which never collects.
stub jit_stub_event
        leave_compiled_code
        add x1, x28, VM_ARGUMENTS
        blr x9
        return

stub jit_stub_collect
        preserving jit_collect

stub jit_stub_remember
        preserving jit_remember

stub jit_stub_exit
        preserving jit_take_exit

// Stands in for the return address of a frame whose code was discarded.
stub jit_stub_discarded
        mov x2, x0
        mov x0, x28
        sub x1, sp, 8
        bl jit_return_to_discarded

        .section .note.GNU-stack, "", %progbits
