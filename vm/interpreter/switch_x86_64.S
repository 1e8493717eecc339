// Switching between native stacks, for fiber.c. A stack at rest holds the registers that the
// System V ABI preserves, and then a return address.
        .intel_syntax noprefix
        .text

// void facet_switch_stack(void **save, void *pointer)
        .globl facet_switch_stack
        .type facet_switch_stack, @function
facet_switch_stack:
        .irp saved, rbp, rbx, r12, r13, r14, r15
        push \saved
        .endr
        mov [rdi], rsp
        mov rsp, rsi
        .irp saved, r15, r14, r13, r12, rbx, rbp
        pop \saved
        .endr
        ret
        .size facet_switch_stack, . - facet_switch_stack

// void *facet_prepare_stack(void *top, void (*start)(Vm *), Vm *vm)
        .globl facet_prepare_stack
        .type facet_prepare_stack, @function
facet_prepare_stack:
        lea rax, [rdi - 72]
        lea rcx, [rip + begin_stack]
        mov [rax + 48], rcx
        mov qword ptr [rax + 40], 0     // rbp
        mov [rax + 32], rsi             // rbx
        mov [rax + 24], rdx             // r12
        ret
        .size facet_prepare_stack, . - facet_prepare_stack

begin_stack:
        .cfi_startproc
        .cfi_undefined rip
        mov rdi, r12
        call rbx
        ud2
        .cfi_endproc

        .section .note.GNU-stack, "", @progbits
