// The machine-code stubs in stubs_*.S, and the C functions that they call.
//
// Compiled code keeps the VM in a register and preserves no other. It takes the receiver and the
// first arguments in registers, the rest in `vm->jit.arguments`, and its own Code in the target
// register. Every stub that it calls records its return address in `running.native_exit`.
#pragma once

#include "primitives/primitive.h"

// What jit_enter keeps above the return address of the code that it calls.
typedef struct {
  void **native_exit; // of the compiled code further down, if any
  Value *frame;       // the interpreted frame that the code stands for
} EntryRecord;

Value jit_enter(Vm *vm, const void *code, Value *frame);
extern const char jit_enter_return[];

// These drop the native stack above a return address. The first returns there, and the second
// lets the function do so.
_Noreturn void jit_return_to(Vm *vm, void **return_address, Value value);
_Noreturn void jit_continue_at(Vm *vm, void **return_address, Value (*function)(Vm *));

extern const char jit_stub_interpret[], jit_stub_send[], jit_stub_primitive[], jit_stub_event[],
    jit_stub_collect[], jit_stub_remember[], jit_stub_exit[], jit_stub_discarded[];

Value jit_call_interpreter(Vm *vm, Code *code);
Value jit_send_slowly(Vm *vm, Value selector);
Value jit_run_primitive(Vm *vm, PrimitiveFunction function);
void jit_collect(Vm *vm);
void jit_remember(Vm *vm, Value object);
_Noreturn void jit_take_exit(Vm *vm);
_Noreturn void jit_return_to_discarded(Vm *vm, void **return_address, Value result);
