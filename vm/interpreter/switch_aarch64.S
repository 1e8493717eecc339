// Switching between native stacks, for fiber.c. A stack at rest holds the registers that the
// AAPCS64 preserves, the return address among them.
        .text

        .set SAVED_BYTES, 160
        .macro each_preserved action
        \action x19, x20, [sp]
        \action x29, x30, [sp, 16]
        \action x21, x22, [sp, 32]
        \action x23, x24, [sp, 48]
        \action x25, x26, [sp, 64]
        \action x27, x28, [sp, 80]
        \action d8, d9, [sp, 96]
        \action d10, d11, [sp, 112]
        \action d12, d13, [sp, 128]
        \action d14, d15, [sp, 144]
        .endm

// void facet_switch_stack(void **save, void *pointer)
        .p2align 2
        .globl facet_switch_stack
        .type facet_switch_stack, %function
facet_switch_stack:
        sub sp, sp, SAVED_BYTES
        each_preserved stp
        mov x2, sp
        str x2, [x0]
        mov sp, x1
        each_preserved ldp
        add sp, sp, SAVED_BYTES
        ret
        .size facet_switch_stack, . - facet_switch_stack

// void *facet_prepare_stack(void *top, void (*start)(Vm *), Vm *vm)
        .globl facet_prepare_stack
        .type facet_prepare_stack, %function
facet_prepare_stack:
        adr x3, begin_stack
        stp x1, x2, [x0, -SAVED_BYTES]!   // x19 and x20
        stp xzr, x3, [x0, 16]             // x29 and x30
        ret
        .size facet_prepare_stack, . - facet_prepare_stack

begin_stack:
        .cfi_startproc
        .cfi_undefined x30
        mov x0, x20
        blr x19
        brk 0
        .cfi_endproc

        .section .note.GNU-stack, "", %progbits
