// See stubs.h. The VM is in r14, the target in rax, and arguments in rdi, rsi, rdx, r8 and r9.
#include "jit/offsets.h"

        .intel_syntax noprefix
        .text

        .macro stub name
        .p2align 4
        .globl \name
        .type \name, @function
\name:
        .endm

        .macro each_argument action
        \action rdi, 0
        \action rsi, 1
        \action rdx, 2
        \action r8, 3
        \action r9, 4
        .endm

        .macro load_argument register, index
        mov \register, [r14 + VM_ARGUMENTS + 8 * \index]
        .endm

        .macro store_argument register, index
        mov [r14 + VM_ARGUMENTS + 8 * \index], \register
        .endm

// Jumps to a C function of the VM and the target, which returns to the compiled code.
        .macro leave_for function
        mov [r14 + VM_NATIVE_EXIT], rsp
        mov rdi, r14
        mov rsi, rax
        jmp \function
        .endm

        .macro each_register action, float_action
        .set number, 0
        .irp register, rax, rcx, rdx, rbx, rsp, rbp, rsi, rdi, r8, r9, r10, r11, r12, r13, r14, r15
        \action \register, (VM_REGISTERS + 8 * number)
        .set number, number + 1
        .endr
        .irp index, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13
        \float_action xmm\index, (VM_FLOAT_REGISTERS + 8 * \index)
        .endr
        .endm

        .macro save register, offset
        mov [r14 + \offset], \register
        .endm
        .macro save_float register, offset
        movsd [r14 + \offset], \register
        .endm
        .macro restore register, offset
        mov \register, [r14 + \offset]
        .endm
        .macro restore_float register, offset
        movsd \register, [r14 + \offset]
        .endm

// Calls a C function of the VM and rcx, with all registers in `vm->jit.registers` meanwhile.
        .macro preserving function
        each_register save, save_float
        mov [r14 + VM_NATIVE_EXIT], rsp
        and rsp, -16
        mov rdi, r14
        mov rsi, rcx
        call \function
        each_register restore, restore_float
        ret
        .endm

stub jit_enter
        .irp saved, rbp, rbx, r12, r13, r14, r15
        push \saved
        .endr
        push rax // aligns the stack
        push rdx
        push qword ptr [rdi + VM_NATIVE_EXIT]
        mov r14, rdi
        mov rax, rsi
        each_argument load_argument
        call rax
        .globl jit_enter_return
jit_enter_return:
        pop qword ptr [r14 + VM_NATIVE_EXIT]
        add rsp, 16
        .irp saved, r15, r14, r13, r12, rbx, rbp
        pop \saved
        .endr
        ret

stub jit_return_to
        mov r14, rdi
        mov rax, rdx
        mov rsp, rsi
        ret

stub jit_continue_at
        mov r14, rdi
        mov rsp, rsi
        jmp rdx

// The entry of all code that is not compiled.
stub jit_stub_interpret
        each_argument store_argument
        leave_for jit_call_interpreter

// A send through the global cache. The target is the selector.
stub jit_stub_send
        mov ecx, edi
        and ecx, 7
        jnz 1f
        movzx ecx, word ptr [rdi]
1:      mov r10d, [rax + 4]
        xor r10d, ecx
        and r10d, CACHE_INDEX_MASK
        shl r10d, CACHE_ENTRY_SHIFT
        add r10, [r14 + VM_GLOBAL_CACHE]
        cmp rax, [r10]
        jne 2f
        cmp ecx, [r10 + CACHE_ENTRY_CLASS]
        jne 2f
        mov rax, [r10 + CACHE_ENTRY_TARGET]
        jmp [rax + CODE_ENTRY]
2:      each_argument store_argument
        leave_for jit_send_slowly

// The target is the primitive's function, and all arguments are in the VM.
stub jit_stub_primitive
        leave_for jit_run_primitive

// Likewise for a hooked event, which never collects.
stub jit_stub_event
        mov [r14 + VM_NATIVE_EXIT], rsp
        mov rdi, r14
        lea rsi, [r14 + VM_ARGUMENTS]
        jmp rax

stub jit_stub_collect
        preserving jit_collect

stub jit_stub_remember
        preserving jit_remember

stub jit_stub_exit
        preserving jit_take_exit

// Stands in for the return address of a frame whose code was discarded.
stub jit_stub_discarded
        mov rdi, r14
        lea rsi, [rsp - 8]
        mov rdx, rax
        call jit_return_to_discarded

        .section .note.GNU-stack, "", @progbits
