// Emitting nodes, frame states and guards.
#include "jit/builder/builder.h"
#include "memory/heap.h"
#include "support/bitset.h"

Node *emit_node(Builder *builder, Operation operation, Detail detail, Node *const *inputs,
                size_t count) {
  Node *node = node_new(builder->graph, operation, detail, inputs, count);
  node->origin = builder->scope->code;
  Node *simpler = fold(builder->graph, node);
  if (simpler == node && builder->block)
    block_append(builder->graph, builder->block, node);
  return simpler;
}

Node *emit_1(Builder *builder, Operation operation, Node *input) {
  return emit_node(builder, operation, (Detail){0}, &input, 1);
}

Node *emit_2(Builder *builder, Operation operation, Node *left, Node *right) {
  return emit_node(builder, operation, (Detail){0}, (Node *[]){left, right}, 2);
}

Node *emit_constant(Builder *builder, Value value) {
  return graph_constant(builder->graph, value);
}

Node *emit_integer(Builder *builder, int64_t number) {
  return emit_constant(builder, small_integer(number));
}

Node *emit_has_kind(Builder *builder, Node *value, unsigned kinds) {
  if (type_is(value->type, kinds))
    return emit_constant(builder, TRUE_VALUE);
  return emit_node(builder, NODE_HAS_KIND, (Detail){kinds}, &value, 1);
}

Node *emit_has_class(Builder *builder, Node *pointer, ClassIndex class_index) {
  return emit_node(builder, NODE_HAS_CLASS, (Detail){class_index}, &pointer, 1);
}

static Detail field_access(size_t slot, Alias alias) {
  Detail detail = {0};
  detail.access.slot = (uint32_t)slot;
  detail.access.alias = alias;
  return detail;
}

Node *emit_load(Builder *builder, Node *object, size_t slot, Alias alias) {
  return emit_node(builder, NODE_LOAD_FIELD, field_access(slot, alias), &object, 1);
}

void emit_store(Builder *builder, Node *object, size_t slot, Alias alias, Node *value) {
  emit_node(builder, NODE_STORE_FIELD, field_access(slot, alias), (Node *[]){object, value}, 2);
}

Node *emit_allocation(Builder *builder, ClassIndex class_index, unsigned format, Node *const *slots,
                      size_t count) {
  Detail header = {header_make(class_index, format, count) | HEADER_REMEMBERED};
  Node *object = emit_node(builder, NODE_ALLOCATE, header, slots, count);
  for (size_t i = 0; !slots && i < count; i++)
    object->inputs[i] = emit_unset_field(builder, class_at(builder->vm, class_index), i);
  object->type = type_of_class(class_index);
  return object;
}

static FrameState *capture_state(Builder *builder, const uint64_t *live, size_t except) {
  const Scope *scope = builder->scope;
  size_t count = 0;
  for (size_t i = 0; i < scope->liveness->words; i++)
    count += (size_t)__builtin_popcountll(live[i]);
  FrameState *state = ARENA_NEW(builder->graph->arena, FrameState, 1);
  state->caller = scope->caller_state;
  state->code = scope->code;
  state->pc = scope->pc;
  state->values = ARENA_NEW(builder->graph->arena, StateValue, count);
  BITSET_EACH (index, live, scope->liveness->words)
    if (index != except)
      state->values[state->count++] = (StateValue){(Register)index, scope->registers[index]};
  return state;
}

// At ENTER a frame is just its arguments; a block's captures are still in the closure.
static const uint64_t *needed_before(Builder *builder) {
  const Scope *scope = builder->scope;
  if (scope->pc != scope->code->instructions)
    return live_before(scope->liveness, scope->pc);
  uint64_t *arguments = ARENA_NEW(builder->graph->arena, uint64_t, scope->liveness->words);
  arguments[0] = ((uint64_t)2 << scope->code->argument_count) - 1;
  return arguments;
}

Exit *exit_before(Builder *builder, ExitReason reason) {
  Scope *scope = builder->scope;
  if (!scope->state_before)
    scope->state_before = capture_state(builder, needed_before(builder), SIZE_MAX);
  Exit *exit = ARENA_NEW(builder->graph->arena, Exit, 1);
  exit->state = scope->state_before;
  exit->cause.reason = reason;
  if (opcode_has(scope->pc->opcode, HAS_SITE)) {
    exit->cause.site = instruction_site(scope->pc);
    exit->cause.signature = feedback_signature(exit->cause.site);
  }
  return exit;
}

FrameState *state_during(Builder *builder) {
  const Scope *scope = builder->scope;
  const uint64_t *live = live_before(scope->liveness, scope->pc + 1);
  if (!builder->graph->is_for_debugging)
    return capture_state(builder, live, scope->pc->a);
  // A debugger also sees the variables that end with the send, or that it is about to assign.
  size_t words = scope->liveness->words;
  uint64_t *both = ARENA_NEW(builder->graph->arena, uint64_t, words);
  bitset_add_all(both, live, words);
  bitset_remove(both, scope->pc->a);
  bitset_add_all(both, live_before(scope->liveness, scope->pc), words);
  return capture_state(builder, both, SIZE_MAX);
}

void emit_poll(Builder *builder, Operation operation) {
  emit_node(builder, operation, (Detail){0}, NULL, 0)->exit = exit_before(builder, EXIT_POLL);
}

void emit_deoptimization(Builder *builder, ExitReason reason) {
  Block *block = builder->block;
  if (!block)
    return;
  end_block(builder, NODE_DEOPTIMIZE, NULL);
  block_end(block)->exit = exit_before(builder, reason);
}

void emit_guard(Builder *builder, Node *condition, ExitReason reason) {
  Truth truth = builder->block ? decide(condition) : IS_TRUE;
  if (truth == IS_FALSE) {
    emit_deoptimization(builder, reason);
  } else if (truth == IS_UNKNOWN) {
    emit_1(builder, NODE_GUARD, condition)->exit = exit_before(builder, reason);
    facts_assume(&builder->facts, condition, true);
  }
}

void require(Builder *builder, Node *condition, ExitReason reason) {
  if (builder->slow)
    branch_off(builder, emit_1(builder, NODE_NOT, condition), builder->slow, NULL);
  else
    emit_guard(builder, condition, reason);
}
