#include "generated.h"

#include <stdio.h>

#include "jit/generators/generator.h"
#include "jit/lowering/lowering.h"
#include "jit/stubs.h"
#include "object/array.h"
#include "object/number.h"

const Target *const jit_targets[] = {&x86_64_target, &aarch64_target, NULL};

Code *method_with_primitive(int number, size_t argument_count) {
  static const char *const patterns[] = {"probe", "probe: a", "probe: a and: b",
                                         "probe: a and: b and: c", "probe: a and: b and: c and: d"};
  char source[128];
  assert_in_range(argument_count, 0, COUNT_OF(patterns) - 1);
  snprintf(source, sizeof source, "Object >> (Object compile: '%s <primitive: %d>')",
           patterns[argument_count], number);
  Code *method = as_code(evaluate(source));
  assert_non_null(primitive_of(method));
  if (!generator_of(method))
    skip();
  return method;
}

static Node *emit_argument(Builder *builder, Situation situation, size_t index, Value value) {
  bool is_known_class = index == 0 && situation != AS_OWN_METHOD;
  bool is_fixed = !is_pointer(value) || object_has(value, HEADER_PINNED);
  if ((is_known_class && class_from_object(builder->vm, value)) ||
      (situation == WITH_CONSTANTS && index > 0 && is_fixed))
    return emit_constant(builder, value);
  Node *parameter = emit_node(builder, NODE_PARAMETER, (Detail){index}, NULL, 0);
  if (is_known_class)
    parameter->type = type_of_class(class_index_of(value));
  return parameter;
}

// As build_graph, without the C function and the bytecode that would follow the generator.
static void build(Graph *graph, Code *method, Situation situation, const Value *arguments) {
  Builder builder = {.graph = graph, .vm = graph->vm, .facts = {.arena = graph->arena}};
  Paths results = {0};
  Paths slow = {0};
  Site *site = ARENA_NEW(graph->arena, Site, 1);
  site->seen = SEEN_INTEGERS | SEEN_FLOATS | SEEN_INTEGER_AND_FLOAT | SEEN_FLOAT_AND_INTEGER;
  settle_events(graph);
  builder.scope = scope_new(&builder, method, &results);
  builder.slow = situation == WITH_GUARDS ? NULL : &slow;
  begin_block(&builder, NULL);
  // A primitive that needs the interpreter is only ever generated at a send.
  bool has_site = situation != AS_OWN_METHOD || primitive_of(method)->effect == EFFECT_CONTROLS;
  Call call = {has_site ? site : NULL, method, builder.scope->registers,
               method->argument_count + 1U, &results};
  for (size_t i = 0; i < call.count; i++)
    call.arguments[i] = emit_argument(&builder, situation, i, arguments[i]);
  if (!generator_of(method)(&builder, &call))
    suspend(&builder, &slow, NULL);
  join_cold(&builder, &slow);
  emit_deoptimization(&builder, EXIT_SLOW_CASE);
  VECTOR_EACH (result, results) {
    resume(&builder, result);
    end_block(&builder, NODE_RETURN, result->values[0]);
  }
  facts_switch(&builder.facts, NULL);
}

static uint64_t load(Cpu *cpu, Code *method, Situation situation, const Value *arguments) {
  Arena arena = {0};
  Graph graph = {.arena = &arena, .vm = fixture.vm};
  build(&graph, method, situation, arguments);
  run_passes(&graph, fixture.vm->jit.private->passes_off);
  LirFunction function;
  lir_init(&function, &arena, &cpu->target->internal, WORD_SIZE);
  lower_graph(&graph, &function, &arena);
  lir_analyze(&function);
  lir_allocate_linear(&function, cpu->target);
  MachineCode code = lir_emit(&function, cpu->target, &arena);
  uint64_t address = cpu_load(cpu, &code);
  arena_free(&arena);
  return address;
}

// `call` is the code, and then its receiver and arguments.
static Value describe_call(Value *call) {
  return array_from_values(&fixture.vm->heap, call, as_code(call[0])->argument_count + 2U);
}

Value run_c_function(Code *method, const Value *arguments) {
  Value memory[FRAME_HEADER_SIZE + MAX_ARGUMENTS + 1];
  Value *frame = memory + FRAME_HEADER_SIZE;
  frame[FRAME_CODE] = code_value(method);
  memcpy(frame, arguments, (method->argument_count + 1U) * sizeof(Value));
  Value answer = primitive_of(method)->function(fixture.vm, frame);
  if (answer != PRIMITIVE_FORWARDED)
    return answer;
  frame[-1] = code_value(fixture.vm->forwarded);
  return describe_call(frame - 1);
}

// Does on the host what the code has called. Nothing collects, so the nursery just fills up.
static void serve_call(Cpu *cpu, const Primitive *primitive, uintptr_t callee) {
  const Target *target = cpu->target;
  Vm *vm = fixture.vm;
  if (callee == (uintptr_t)jit_stub_remember) {
    jit_remember(vm, value_from_bits(cpu_get(cpu, target->scratch)));
  } else if (callee == (uintptr_t)jit_stub_primitive || callee == (uintptr_t)primitive->function) {
    PrimitiveFunction function = (PrimitiveFunction)cpu_get(cpu, target->call_target);
    cpu_set(cpu, target->result, value_bits(function(vm, vm->jit.arguments)));
  } else if (callee == (uintptr_t)jit_stub_interpret) {
    Value call[MAX_ARGUMENTS + 2] = {value_from_bits(cpu_get(cpu, target->call_target))};
    for (size_t i = 0; i < target->internal.arguments.count; i++)
      call[i + 1] = value_from_bits(cpu_get(cpu, target->internal.arguments.registers[i]));
    cpu_set(cpu, target->result, value_bits(describe_call(call)));
  } else if (callee != (uintptr_t)jit_stub_collect) {
    double argument = double_from_bits(cpu_get(cpu, target->internal.float_arguments.registers[0]));
    cpu_set(cpu, target->float_result, double_bits(((double (*)(double))callee)(argument)));
  }
}

Value run_generated(const Target *target, Code *method, Situation situation, Value *arguments) {
  Cpu *cpu = cpu_for(target);
  uint64_t code = load(cpu, method, situation, arguments);
  cpu_set(cpu, target->context, (uintptr_t)fixture.vm);
  for (size_t i = 0; i <= method->argument_count; i++)
    cpu_set(cpu, target->internal.arguments.registers[i], value_bits(arguments[i]));
  for (uint64_t place = cpu_call(cpu, code); place != CPU_RETURNED; place = cpu_return(cpu)) {
    if (place == (uintptr_t)jit_stub_exit)
      return PRIMITIVE_FAILED;
    serve_call(cpu, primitive_of(method), place);
  }
  return value_from_bits(cpu_get(cpu, target->result));
}
