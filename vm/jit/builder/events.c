// Hooked events in compiled code. Each is a call like that of a primitive.
#include "jit/builder/builder.h"
#include "runtime/vm.h"

static Value report_entry(Vm *vm, Value *arguments) {
  hooks_method_entered(vm, &vm->hooks, as_code(arguments[0]), arguments[1]);
  return NIL;
}

static Value report_return(Vm *vm, Value *arguments) {
  hooks_method_returning(vm, &vm->hooks, as_code(arguments[0]), arguments[1]);
  return NIL;
}

static Value report_allocation(Vm *vm, Value *arguments) {
  hooks_allocated(vm, &vm->hooks, arguments[1]);
  return NIL;
}

static void emit_event(Builder *builder, FacetEventKind kind, const Primitive *report,
                       Node *value) {
  if (hooks_rule_out(builder->vm, kind))
    return;
  Node *arguments[] = {emit_constant(builder, code_value(builder->scope->code)), value};
  emit_node(builder, NODE_CALL_PRIMITIVE, (Detail){.primitive = report}, arguments, 2);
}

void emit_method_entered(Builder *builder) {
  static const Primitive report = {"method-enter", report_entry, 1, EFFECT_WRITES};
  if (!code_is_block(builder->scope->code))
    emit_event(builder, FACET_EVENT_METHOD_ENTER, &report, builder->scope->registers[0]);
}

void emit_method_returning(Builder *builder, Node *result) {
  static const Primitive report = {"method-return", report_return, 1, EFFECT_WRITES};
  if (!code_is_block(builder->scope->code))
    emit_event(builder, FACET_EVENT_METHOD_RETURN, &report, result);
}

void emit_allocated(Builder *builder, Node *object) {
  static const Primitive report = {"object-allocate", report_allocation, 1, EFFECT_WRITES};
  emit_event(builder, FACET_EVENT_OBJECT_ALLOCATE, &report, object);
}
