// Hooked events in compiled code. Each is a call like that of a primitive, but with a frame state,
// so that a callback can inspect the frames. If it makes them deoptimize, the interpreter goes on
// after the instruction if the call answers a value, and otherwise at it.
#include "interpreter/handlers.h"
#include "jit/builder/builder.h"
#include "jit/compiled.h"
#include "jit/stubs.h"
#include "runtime/vm.h"

static bool will_deoptimize(const Vm *vm) {
  return *vm->running.native_exit == jit_stub_discarded;
}

static void begin_report(Vm *vm) {
  frames_start_in_compiled_code(&vm->running);
  if (UNLIKELY(vm->jit.private->has_unpatched_frame))
    find_frames(vm);
}

static Value report_entry(Vm *vm, Value *arguments) {
  begin_report(vm);
  hooks_method_entered(vm, &vm->hooks, as_code(arguments[0]), arguments[1]);
  return NIL;
}

// The interpreter would report the return again, so this leaves the frame itself.
static Value report_return(Vm *vm, Value *arguments) {
  begin_report(vm);
  hooks_method_returning(vm, &vm->hooks, as_code(arguments[0]), arguments[1]);
  Frame frame;
  if (will_deoptimize(vm) && frame_first(vm, &frame))
    jit_return_from(vm, &frame, arguments[1]);
  return NIL;
}

static Value report_allocation(Vm *vm, Value *arguments) {
  begin_report(vm);
  hooks_allocated(vm, &vm->hooks, arguments[1]);
  return arguments[1];
}

static Value report_instruction(Vm *vm, Value *arguments) {
  begin_report(vm);
  hooks_observe_instruction(vm);
  if (!will_deoptimize(vm))
    hooks_hand_over(vm, NULL);
  return NULL;
}

// Without a state, it gets the one before the current instruction.
static void emit_event(Builder *builder, const Primitive *report, Node *value, FrameState *state) {
  if (!builder->block)
    return;
  Node *arguments[] = {emit_constant(builder, code_value(builder->scope->code)), value};
  Node *call = emit_node(builder, NODE_CALL_PRIMITIVE, (Detail){.primitive = report}, arguments, 2);
  call->exit = exit_before(builder, EXIT_CALL);
  call->exit->state = state ?: call->exit->state;
}

void emit_method_entered(Builder *builder) {
  static const Primitive report = {"method-enter", report_entry, 1, EFFECT_WRITES};
  if (builder->scope->code->observed && !hooks_rule_out(builder->vm, FACET_EVENT_METHOD_ENTER))
    emit_event(builder, &report, builder->scope->registers[0], NULL);
}

void emit_method_returning(Builder *builder, Node *result) {
  static const Primitive report = {"method-return", report_return, 1, EFFECT_WRITES};
  if (builder->scope->code->observed && !hooks_rule_out(builder->vm, FACET_EVENT_METHOD_RETURN))
    emit_event(builder, &report, result, NULL);
}

void emit_allocated(Builder *builder, Node *object) {
  static const Primitive report = {"object-allocate", report_allocation, 1, EFFECT_WRITES};
  if (!hooks_rule_out(builder->vm, FACET_EVENT_OBJECT_ALLOCATE))
    emit_event(builder, &report, object, state_during(builder));
}

void emit_observation(Builder *builder) {
  static const Primitive report = {"observe", report_instruction, 1, EFFECT_WRITES};
  if (instruction_is_observed(builder->scope->pc))
    emit_event(builder, &report, emit_constant(builder, NIL), NULL);
}

// An accessor is inlined without a frame, and so without asking about its events.
void settle_events(Graph *graph) {
  hooks_rule_out(graph->vm, FACET_EVENT_METHOD_ENTER);
  hooks_rule_out(graph->vm, FACET_EVENT_METHOD_RETURN);
  graph->is_for_debugging = !hooks_rule_out_debugging(graph->vm);
}

bool reports_unwinding(const Builder *builder, const Code *code) {
  for (uint32_t i = 0; builder->graph->is_for_debugging && i < code->instruction_count; i++)
    if (code->instructions[i].opcode == OP_RETURN &&
        instruction_is_observed(&code->instructions[i]))
      return true;
  return !hooks_rule_out(builder->vm, FACET_EVENT_METHOD_RETURN);
}

// A primitive that compiled code calls has no frame state for the allocations that it may report.
bool needs_interpreter(Vm *vm, const Primitive *primitive) {
  return primitive->effect == EFFECT_CONTROLS || (primitive->effect == EFFECT_ALLOCATES &&
                                                  !hooks_rule_out(vm, FACET_EVENT_OBJECT_ALLOCATE));
}
