// The compiled kernel. KERNEL_FILE is found on the assembler's include path.
        .section .rodata
        .globl embedded_kernel
        .type embedded_kernel, @object
embedded_kernel:
        .incbin KERNEL_FILE
        .size embedded_kernel, . - embedded_kernel

        .section .note.GNU-stack, "", @progbits
