// The standard library's modules, as C strings. They are found on the assembler's include path.
        .macro module name, file
        .globl \name
\name:
        .incbin "\file"
        .byte 0
        .endm

        .section .rodata
        module tolk_common_module, common.tolk
        module tolk_lists_module, lisp-lists.tolk
        module tolk_low_level_module, tvm-lowlevel.tolk

        .section .note.GNU-stack, "", %progbits
