// The registers, frames and calls of ARM32, after the AAPCS with floats in VFP registers. The
// context is r9, which that standard leaves to the platform.
#include "backend/arm32/encoder.h"

enum {
  PUSH = 0x092D0000,
  POP = 0x08BD0000,
  VPUSH = 0x0D2D8A00, // from s16 on
  VPOP = 0x0CBD8A00,
  B = 0x0A000000,
  BL = 0x0B000000,
  BX = 0x012FFF10,
  BLX = 0x012FFF30,
};

#define PRESERVED_GENERAL (REGISTER_RANGE(R4, R11) & ~(RegisterSet)(1 << CONTEXT))

static void append_register_name(Buffer *buffer, MachineRegister machine) {
  if (machine == SP)
    buffer_printf(buffer, "sp");
  else
    buffer_printf(buffer, is_float_register(machine) ? "s%d" : "r%d", machine % S0);
}

// Float registers are saved as a range. One more register is the cheapest way to align the stack.
static void lay_out_frame(FrameLayout *frame) {
  if (frame->saved & ~GENERAL_REGISTERS)
    frame->saved |= REGISTER_RANGE(S16, MACHINE_REGISTER_LIMIT - 1 - __builtin_clzll(frame->saved));
  uint32_t words = frame->slot_count + register_count(frame->saved);
  RegisterSet unsaved = PRESERVED_GENERAL & ~frame->saved;
  if (words % 2 == 0 && frame->slot_count == 0 && unsaved)
    frame->saved |= register_bit(first_register(unsaved));
  frame->bytes = (words | 1) * WORD;
}

static int32_t slot_bytes(const FrameLayout *frame) {
  return (int32_t)(frame->bytes - register_count(frame->saved) * WORD);
}

static void transfer_floats(Assembler *assembler, uint32_t opcode) {
  unsigned count = register_count(assembler->frame.saved & ~GENERAL_REGISTERS);
  if (count)
    a32_put(assembler, AL, opcode | count);
}

static void make_frame(Assembler *assembler) {
  a32_put(assembler, AL, PUSH | (uint16_t)assembler->frame.saved | 1 << LR);
  transfer_floats(assembler, VPUSH);
  a32_add_immediate(assembler, SP, SP, -slot_bytes(&assembler->frame));
}

// The return address goes to lr or to pc.
static void leave_frame(Assembler *assembler, MachineRegister link) {
  a32_add_immediate(assembler, SP, SP, slot_bytes(&assembler->frame));
  transfer_floats(assembler, VPOP);
  a32_put(assembler, AL, POP | (uint16_t)assembler->frame.saved | 1U << link);
}

static MachineRegister load_callee(Assembler *assembler, const LirInstruction *call) {
  MachineRegister target = call->inputs[0].machine;
  if (call->callee == CALL_TARGET)
    return target;
  ArmAddress address = {call->callee == CALL_THROUGH_TARGET ? target : CONTEXT,
                        call->callee == CALL_THROUGH_TABLE ? target : NO_REGISTER,
                        (unsigned)__builtin_ctz(WORD), call->offset};
  a32_access(assembler, true, WORD, SCRATCH, address, SCRATCH);
  return SCRATCH;
}

static void encode_call(Assembler *assembler, const LirInstruction *call) {
  bool is_tail = call->operation == LIR_TAIL_CALL;
  if (is_tail && assembler->has_frame)
    leave_frame(assembler, LR);
  if (call->callee != CALL_SYMBOL) {
    a32_put(assembler, AL, (is_tail ? BX : BLX) | (uint32_t)load_callee(assembler, call));
    return;
  }
  assembler_relocate(assembler, call);
  a32_put(assembler, AL, is_tail ? B : BL);
}

static void encode_return(Assembler *assembler) {
  if (assembler->has_frame)
    leave_frame(assembler, PC);
  else
    a32_put(assembler, AL, BX | LR);
}

static void call_routine(Assembler *assembler, const LirInstruction *instruction, int32_t routine) {
  if (instruction->operation == LIR_CALL_IF)
    a32_copy(assembler, SCRATCH, instruction->inputs[0].machine);
  a32_access(assembler, true, WORD, LR, (ArmAddress){CONTEXT, NO_REGISTER, 0, routine}, LR);
  a32_put(assembler, AL, BLX | LR);
}

static void jump(Assembler *assembler, CodeLabel label) {
  a32_jump(assembler, AL, label);
}

static const MachineRegister arguments[] = {R0, R1, R2, R3};
static const MachineRegister float_arguments[] = {S0, S0 + 1, S0 + 2, S0 + 3};

const Target arm32_target = {
    .name = "arm32",
    .word_size = WORD,
    .allocatable = REGISTER_RANGE(R0, R3) | PRESERVED_GENERAL | REGISTER_RANGE(S0, SHELTER - 1) |
                   REGISTER_RANGE(S16, S31),
    .internal = {REGISTER_LIST(arguments), REGISTER_LIST(float_arguments), 0, WORD, false},
    .platform = {REGISTER_LIST(arguments), REGISTER_LIST(float_arguments),
                 PRESERVED_GENERAL | REGISTER_RANGE(S16, S31), WORD, false},
    .context = CONTEXT,
    .stack = SP,
    .call_target = SCRATCH,
    .result = R0,
    .float_result = S0,
    .scratch = SCRATCH,
    .float_scratch = FLOAT_SCRATCH,
    .reach = 32 * MIB,
    .append_register_name = append_register_name,
    .lay_out_frame = lay_out_frame,
    .make_frame = make_frame,
    .move = a32_move,
    .instruction = a32_instruction,
    .branch = a32_branch,
    .jump = jump,
    .call = encode_call,
    .return_to_caller = encode_return,
    .call_routine = call_routine,
    .finish = a32_finish,
    .link = a32_link,
};
