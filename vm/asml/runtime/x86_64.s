# Link with: gcc FILE.s -lm
# Functions follow the System V ABI, with floats passed as words. r14 points at min_caml_context,
# and an address in the program is an offset from there.
        .intel_syntax noprefix
        .text

        .globl  main
        .type   main, %function
main:
        push    rax
        lea     rdi, [rip + min_caml_context]
        lea     rax, [rip + min_caml_heap]
        sub     rax, rdi
        mov     [rdi - 8], eax
        call    min_caml_start
        xor     eax, eax
        pop     rcx
        ret

min_caml_print_int:
        mov     esi, edi
        lea     rdi, [rip + .Linteger_format]
        xor     eax, eax
        jmp     printf@PLT

min_caml_print_char:
        jmp     putchar@PLT

min_caml_print_float:
        cvtss2sd xmm0, xmm0
        lea     rdi, [rip + .Lfloat_format]
        mov     eax, 1
        jmp     printf@PLT

min_caml_sin:
        jmp     sinf@PLT

min_caml_cos:
        jmp     cosf@PLT

min_caml_out_of_memory:
        lea     rsi, [rip + .Lout_of_memory]
        jmp     .Lfail

min_caml_bad_call:
        lea     rsi, [rip + .Lbad_call]
.Lfail:
        mov     edi, 1
        xor     eax, eax
        jmp     errx@PLT

.Linteger_format:
        .asciz  "%d"
.Lfloat_format:
        .asciz  "%g"
.Lout_of_memory:
        .asciz  "the heap is exhausted"
.Lbad_call:
        .asciz  "called what is not a closure of that many arguments"
