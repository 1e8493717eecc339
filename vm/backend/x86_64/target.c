// The registers, frames and calls of x86-64. The internal convention has its first three arguments
// where the System V ABI has them, so it can call C functions of up to three.
#include "backend/x86_64/encoder.h"

enum { NEAR_LENGTH = 5 }; // of CALL_NEAR and JMP_NEAR

static void append_register_name(Buffer *buffer, MachineRegister machine) {
  static const char *const first_eight[] = {"rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi"};
  if (machine < R8)
    buffer_printf(buffer, "%s", first_eight[machine]);
  else
    buffer_printf(buffer, is_float_register(machine) ? "xmm%d" : "r%d", machine % XMM0);
}

// An odd number of words and the return address keep the stack aligned for calls.
static void lay_out_frame(FrameLayout *frame) {
  frame->bytes =
      ((frame->slot_count + register_count(frame->saved)) | frame->makes_calls) * POINTER;
}

static void push_or_pop(Assembler *assembler, unsigned opcode, MachineRegister machine) {
  if (machine >= R8)
    assembler_put(assembler, REX | REX_B, 1);
  assembler_put(assembler, opcode | (unsigned)machine % R8, 1);
}

static void skip_slots(Assembler *assembler, int direction) {
  uint32_t bytes = assembler->frame.bytes - register_count(assembler->frame.saved) * POINTER;
  bool is_short = bytes <= INT8_MAX;
  if (bytes == 0)
    return;
  x86_encode(assembler, is_short ? GROUP_1_SHORT_IMMEDIATE : GROUP_1_IMMEDIATE, POINTER, direction,
             place_register(RSP));
  assembler_put(assembler, bytes, is_short ? 1 : 4);
}

static void make_frame(Assembler *assembler) {
  EACH_REGISTER (machine, assembler->frame.saved)
    push_or_pop(assembler, PUSH, machine);
  skip_slots(assembler, SUB);
}

static void leave_frame(Assembler *assembler) {
  if (!assembler->has_frame)
    return;
  skip_slots(assembler, ADD);
  for (MachineRegister machine = R15; machine >= RAX && assembler->frame.saved; machine--)
    if (assembler->frame.saved & register_bit(machine))
      push_or_pop(assembler, POP, machine);
}

static Place callee_of(const LirInstruction *call) {
  MachineRegister target = call->inputs[0].machine;
  if (call->callee == CALL_TARGET)
    return place_register(target);
  Place place = place_memory(call->callee == CALL_THROUGH_TARGET ? target : CONTEXT, call->offset);
  if (call->callee == CALL_THROUGH_TABLE) {
    place.index = target;
    place.scale = (uint8_t)__builtin_ctz(POINTER);
  }
  return place;
}

static void encode_call(Assembler *assembler, const LirInstruction *call) {
  bool is_tail = call->operation == LIR_TAIL_CALL;
  if (is_tail)
    leave_frame(assembler);
  if (call->callee != CALL_SYMBOL) {
    x86_encode(assembler, GROUP_5, 4, is_tail ? JMP : CALL, callee_of(call));
    return;
  }
  assembler_relocate(assembler, call);
  assembler_put(assembler, is_tail ? JMP_NEAR : CALL_NEAR, NEAR_LENGTH);
}

static void encode_return(Assembler *assembler) {
  leave_frame(assembler);
  assembler_put(assembler, RET, 1);
}

static void call_routine(Assembler *assembler, const LirInstruction *instruction, int32_t routine) {
  x86_prepare_routine(assembler, instruction);
  x86_encode(assembler, GROUP_5, 4, CALL, place_memory(CONTEXT, routine));
}

static void jump(Assembler *assembler, CodeLabel label) {
  x86_jump(assembler, ALWAYS, label);
}

static void link_call(uint8_t *instruction, int32_t distance) {
  distance -= NEAR_LENGTH;
  memcpy(instruction + 1, &distance, sizeof distance);
}

static const MachineRegister internal_arguments[] = {RDI, RSI, RDX, R8, R9};
static const MachineRegister platform_arguments[] = {RDI, RSI, RDX, RCX, R8, R9};
static const MachineRegister float_arguments[] = {XMM0, XMM0 + 1, XMM0 + 2, XMM0 + 3};

const Target x86_64_target = {
    .name = "x86-64",
    .word_size = POINTER,
    .allocatable =
        (REGISTER_RANGE(RAX, R15) & ~(RegisterSet)(1 << SCRATCH | 1 << RSP | 1 << CONTEXT)) |
        REGISTER_RANGE(XMM0, TRANSFER - 1),
    .internal = {REGISTER_LIST(internal_arguments), REGISTER_LIST(float_arguments), 0, POINTER,
                 true},
    .platform = {REGISTER_LIST(platform_arguments), REGISTER_LIST(float_arguments),
                 1 << RBX | 1 << RBP | 1 << R12 | 1 << R13 | 1 << R15, POINTER, false},
    .context = CONTEXT,
    .stack = RSP,
    .call_target = RAX,
    .result = RAX,
    .float_result = XMM0,
    .scratch = SCRATCH,
    .float_scratch = FLOAT_SCRATCH,
    .pushed_by_call = POINTER,
    .reach = 2 * GIB,
    .append_register_name = append_register_name,
    .lay_out_frame = lay_out_frame,
    .make_frame = make_frame,
    .move = x86_move,
    .instruction = x86_instruction,
    .branch = x86_branch,
    .jump = jump,
    .call = encode_call,
    .return_to_caller = encode_return,
    .call_routine = call_routine,
    .align_loop = x86_align_loop,
    .finish = x86_finish,
    .link = link_call,
};
