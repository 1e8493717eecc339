@ Link with: arm-linux-gnueabihf-gcc -static FILE.s -lm
@ Functions follow the AAPCS, with floats passed as words. r9 points at min_caml_context.
        .syntax unified
        .arch   armv7-a
        .fpu    vfpv3-d16
        .eabi_attribute Tag_ABI_VFP_args, 1
        .arm
        .text

        .macro  address register, symbol
        movw    \register, #:lower16:\symbol - (1f + 8)
        movt    \register, #:upper16:\symbol - (1f + 8)
1:      add     \register, pc, \register
        .endm

        .globl  main
        .type   main, %function
main:
        push    {r4, lr}
        address r0, min_caml_context
        address r1, min_caml_heap
        str     r1, [r0, #-8]
        bl      min_caml_start
        mov     r0, #0
        pop     {r4, pc}

min_caml_print_int:
        mov     r1, r0
        adr     r0, .Linteger_format
        b       printf

min_caml_print_char:
        b       putchar

min_caml_print_float:
        vcvt.f64.f32 d0, s0
        vmov    r2, r3, d0
        adr     r0, .Lfloat_format
        b       printf

min_caml_sin:
        b       sinf

min_caml_cos:
        b       cosf

min_caml_out_of_memory:
        mov     r0, #1
        adr     r1, .Lout_of_memory
        b       errx

.Linteger_format:
        .asciz  "%d"
        .p2align 2
.Lfloat_format:
        .asciz  "%g"
        .p2align 2
.Lout_of_memory:
        .asciz  "the heap is exhausted"
