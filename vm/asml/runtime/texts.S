// The runtimes that `facet asml --emit` copies into its output, as C strings.
        .section .rodata

        .macro text name, file
        .globl \name
        .type \name, %object
\name:
        .incbin "\file"
        .byte 0
        .endm

        text asml_runtime_x86_64, "asml/runtime/x86_64.s"
        text asml_runtime_aarch64, "asml/runtime/aarch64.s"
        text asml_runtime_arm32, "asml/runtime/arm32.s"

        .section .note.GNU-stack, "", %progbits
