// The registers, frames and calls of AArch64. Both conventions pass arguments as the AAPCS64 does.
// The return address is a frame's top word, where a call would have pushed it on x86-64.
#include "backend/aarch64/encoder.h"

// The pairs move the stack pointer by 16: down before a store, and up after a load.
enum {
  STP = 0xA9BF0000,
  LDP = 0xA8C10000,
  STP_FLOATS = 0x6DBF0000,
  LDP_FLOATS = 0x6CC10000,
  B = 0x14000000,
  BL = 0x94000000,
  BR = 0xD61F0000,
  BLR = 0xD63F0000,
  RET = 0xD65F0000,
};

enum { STACK_ALIGNMENT = 16 };

static void append_register_name(Buffer *buffer, MachineRegister machine) {
  if (machine == SP)
    buffer_printf(buffer, "sp");
  else
    buffer_printf(buffer, is_float_register(machine) ? "v%d" : "x%d", machine % D0);
}

// From the top of the frame down. An odd register pairs with one that does not matter.
static size_t list_saved(RegisterSet saved, MachineRegister list[MACHINE_REGISTER_LIMIT]) {
  size_t count = 0;
  list[count++] = X29;
  list[count++] = LR;
  EACH_REGISTER (machine, saved & GENERAL_REGISTERS)
    list[count++] = machine;
  if (count % 2)
    list[count++] = ZR;
  EACH_REGISTER (machine, saved & ~GENERAL_REGISTERS)
    list[count++] = machine;
  if (count % 2)
    list[count++] = FLOAT_SCRATCH;
  return count;
}

static size_t slot_bytes(const FrameLayout *frame) {
  return round_up((size_t)frame->slot_count * POINTER, STACK_ALIGNMENT);
}

static void lay_out_frame(FrameLayout *frame) {
  MachineRegister list[MACHINE_REGISTER_LIMIT];
  frame->bytes = (uint32_t)((list_saved(frame->saved, list) - 1) * POINTER + slot_bytes(frame));
}

static void transfer_pair(Assembler *assembler, uint32_t opcode, const MachineRegister *pair) {
  a64_put(assembler, opcode | (uint32_t)pair[1] % D0 << 10, 0, pair[0], SP, 0);
}

static void skip_slots(Assembler *assembler, uint32_t opcode) {
  if (assembler->frame.slot_count)
    a64_with_constant(assembler, opcode, POINTER, SP, SP, (int64_t)slot_bytes(&assembler->frame),
                      SPARE);
}

static void make_frame(Assembler *assembler) {
  MachineRegister list[MACHINE_REGISTER_LIMIT];
  size_t count = list_saved(assembler->frame.saved, list);
  for (size_t i = 0; i < count; i += 2)
    transfer_pair(assembler, is_float_register(list[i]) ? STP_FLOATS : STP, list + i);
  skip_slots(assembler, SUB);
}

static void leave_frame(Assembler *assembler) {
  if (!assembler->has_frame)
    return;
  MachineRegister list[MACHINE_REGISTER_LIMIT];
  skip_slots(assembler, ADD);
  for (size_t i = list_saved(assembler->frame.saved, list); i > 0; i -= 2)
    transfer_pair(assembler, is_float_register(list[i - 1]) ? LDP_FLOATS : LDP, list + i - 2);
}

static MachineRegister load_pointer(Assembler *assembler, MachineRegister base,
                                    MachineRegister index, int32_t offset) {
  ArmAddress address = {base, index, (unsigned)__builtin_ctz(POINTER), offset};
  a64_access(assembler, true, POINTER, SPARE, address, SPARE);
  return SPARE;
}

static void encode_call(Assembler *assembler, const LirInstruction *call) {
  bool is_tail = call->operation == LIR_TAIL_CALL;
  MachineRegister target = call->inputs[0].machine;
  if (is_tail)
    leave_frame(assembler);
  if (call->callee == CALL_SYMBOL) {
    assembler_relocate(assembler, call);
    arm_put(assembler, is_tail ? B : BL);
    return;
  }
  if (call->callee != CALL_TARGET)
    target = load_pointer(assembler, call->callee == CALL_THROUGH_TARGET ? target : CONTEXT,
                          call->callee == CALL_THROUGH_TABLE ? target : NO_REGISTER, call->offset);
  a64_put(assembler, is_tail ? BR : BLR, 0, 0, target, 0);
}

static void encode_return(Assembler *assembler) {
  leave_frame(assembler);
  a64_put(assembler, RET, 0, 0, LR, 0);
}

static void call_routine(Assembler *assembler, const LirInstruction *instruction, int32_t routine) {
  if (instruction->operation == LIR_CALL_IF)
    a64_copy(assembler, POINTER, SCRATCH, instruction->inputs[0].machine);
  a64_put(assembler, BLR, 0, 0, load_pointer(assembler, CONTEXT, NO_REGISTER, routine), 0);
}

static const MachineRegister arguments[] = {X0,     X0 + 1, X0 + 2, X0 + 3,
                                            X0 + 4, X0 + 5, X0 + 6, X0 + 7};
static const MachineRegister float_arguments[] = {D0, D0 + 1, D0 + 2, D0 + 3};

const Target aarch64_target = {
    .name = "aarch64",
    .word_size = POINTER,
    .allocatable = REGISTER_RANGE(X0, X15) | REGISTER_RANGE(X19, X27) | REGISTER_RANGE(D0, D30),
    .internal = {REGISTER_LIST(arguments), REGISTER_LIST(float_arguments), 0, POINTER, true},
    .platform = {REGISTER_LIST(arguments), REGISTER_LIST(float_arguments),
                 REGISTER_RANGE(X19, X27) | REGISTER_RANGE(D8, D15), POINTER, false},
    .context = CONTEXT,
    .stack = SP,
    .call_target = X9,
    .result = X0,
    .float_result = D0,
    .scratch = SCRATCH,
    .float_scratch = FLOAT_SCRATCH,
    .reach = 128 * MIB,
    .append_register_name = append_register_name,
    .lay_out_frame = lay_out_frame,
    .make_frame = make_frame,
    .move = a64_move,
    .instruction = a64_instruction,
    .branch = a64_branch,
    .jump = a64_jump,
    .call = encode_call,
    .return_to_caller = encode_return,
    .call_routine = call_routine,
    .finish = a64_finish,
    .link = a64_link,
};
