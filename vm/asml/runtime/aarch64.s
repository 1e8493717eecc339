// Link with: aarch64-linux-gnu-gcc -static FILE.s -lm
// Functions follow the AAPCS64, with floats passed as words. x28 points at min_caml_context, and
// an address in the program is an offset from there.
        .text

        .p2align 2
        .globl  main
        .type   main, %function
main:
        stp     x29, x30, [sp, #-16]!
        adrp    x0, min_caml_context
        add     x0, x0, :lo12:min_caml_context
        adrp    x1, min_caml_heap
        add     x1, x1, :lo12:min_caml_heap
        sub     x1, x1, x0
        stur    w1, [x0, #-8]
        bl      min_caml_start
        mov     w0, #0
        ldp     x29, x30, [sp], #16
        ret

min_caml_print_int:
        mov     w1, w0
        adr     x0, .Linteger_format
        b       printf

min_caml_print_char:
        b       putchar

min_caml_print_float:
        fcvt    d0, s0
        adr     x0, .Lfloat_format
        b       printf

min_caml_sin:
        b       sinf

min_caml_cos:
        b       cosf

min_caml_out_of_memory:
        mov     w0, #1
        adr     x1, .Lout_of_memory
        b       errx

min_caml_bad_call:
        mov     w0, #1
        adr     x1, .Lbad_call
        b       errx

.Linteger_format:
        .asciz  "%d"
.Lfloat_format:
        .asciz  "%g"
.Lout_of_memory:
        .asciz  "the heap is exhausted"
.Lbad_call:
        .asciz  "called what is not a closure of that many arguments"
