// The reader of bytecode: variables, jumps and returns. Sends and loops have files of their own.
#include "jit/builder/builder.h"
#include "object/binding.h"
#include "runtime/vm.h"
#include "support/bitset.h"

static const Liveness *cached_liveness(Builder *builder, Code *code) {
  VECTOR_EACH (known, builder->livenesses)
    if ((*known)->code == code)
      return *known;
  graph_refer_to(builder->graph, code_value(code));
  ARENA_PUSH(builder->graph->arena, builder->livenesses,
             liveness_of(builder->graph->arena, code, builder->graph->is_for_debugging));
  return VECTOR_LAST(builder->livenesses);
}

Scope *scope_new(Builder *builder, Code *code, Paths *results) {
  Arena *arena = builder->graph->arena;
  Scope *scope = ARENA_NEW(arena, Scope, 1);
  if (builder->scope) {
    scope->caller = builder->scope;
    scope->caller_state = state_during(builder);
    scope->depth = builder->scope->depth + 1;
  }
  scope->code = code;
  scope->liveness = cached_liveness(builder, code);
  scope->pc = code->instructions;
  scope->registers = ARENA_NEW(arena, Node *, code->frame_size);
  scope->incoming = ARENA_NEW(arena, Paths, code->instruction_count + 1);
  scope->results = results;
  Node *nil = emit_constant(builder, NIL);
  for (size_t i = 0; i < code->frame_size; i++)
    scope->registers[i] = nil;
  return scope;
}

void load_captures(Builder *builder) {
  const Scope *scope = builder->scope;
  for (size_t i = 0; i < scope->code->capture_count; i++)
    scope->registers[1 + scope->code->argument_count + i] =
        emit_load(builder, scope->registers[0], CLOSURE_CAPTURES + i, ALIAS_IMMUTABLE);
}

static Node **copy_registers(const Builder *builder) {
  size_t count = builder->scope->code->frame_size;
  return memcpy(ARENA_NEW(builder->graph->arena, Node *, count), builder->scope->registers,
                count * sizeof(Node *));
}

static Paths *paths_to(const Scope *scope, const Instruction *pc) {
  return &scope->incoming[instruction_index(scope->code, pc)];
}

void go_to(Builder *builder, const Instruction *pc) {
  if (builder->block)
    suspend(builder, paths_to(builder->scope, pc), copy_registers(builder));
}

static void jump_if(Builder *builder, Node *condition) {
  branch_off(builder, condition, paths_to(builder->scope, jump_target(builder->scope->pc)),
             copy_registers(builder));
}

static void jump_on_boolean(Builder *builder, Node *value, bool when) {
  Node *is_true = emit_has_kind(builder, value, KIND_TRUE);
  jump_if(builder, when ? is_true : emit_has_kind(builder, value, KIND_FALSE));
  emit_guard(builder, emit_has_kind(builder, value, when ? KIND_FALSE : KIND_TRUE), EXIT_UNREACHED);
}

static void build_conditional_jump(Builder *builder, Node *value, bool when) {
  if (!type_is(value->type, KIND_BOOLEAN)) {
    jump_on_boolean(builder, value, when);
    return;
  }
  Node *is_true = emit_has_kind(builder, value, KIND_TRUE);
  jump_if(builder, when ? is_true : emit_1(builder, NODE_NOT, is_true));
}

static Node *get_global(Builder *builder, Value binding) {
  Value value = binding_value(binding);
  BindingState state = binding_state(binding);
  graph_assume(builder->graph, binding);
  if (state == BINDING_UNDECLARED)
    emit_deoptimization(builder, EXIT_UNREACHED);
  if (state == BINDING_CONSTANT && (!is_pointer(value) || object_has(value, HEADER_PINNED)))
    return emit_constant(builder, value);
  Alias alias = state == BINDING_CONSTANT ? ALIAS_IMMUTABLE
                                          : graph_alias(builder->graph, value_bits(binding));
  Node *load = emit_load(builder, emit_constant(builder, binding), BINDING_VALUE, alias);
  if (state == BINDING_CONSTANT)
    load->type = type_of_class(class_index_of(value));
  return load;
}

// The interpreter makes the first two assignments, which change the binding's state.
static void set_global(Builder *builder, Value binding, Node *value) {
  graph_assume(builder->graph, binding);
  if (binding_state(binding) != BINDING_VARIABLE)
    emit_deoptimization(builder, EXIT_UNREACHED);
  emit_store(builder, emit_constant(builder, binding), BINDING_VALUE,
             graph_alias(builder->graph, value_bits(binding)), value);
}

static Node *new_closure(Builder *builder, const Code *block) {
  size_t count = CLOSURE_CAPTURES + (size_t)block->capture_count;
  Node **slots = ARENA_NEW(builder->graph->arena, Node *, count);
  slots[CLOSURE_CODE] = emit_constant(builder, code_value(block));
  for (size_t i = 0; i < block->capture_count; i++)
    slots[CLOSURE_CAPTURES + i] = builder->scope->registers[block->capture_sources[i]];
  return emit_allocation(builder, CLASS_CLOSURE, FORMAT_FIXED, slots, count);
}

static Node *new_array(Builder *builder, Node *const *elements, size_t count) {
  Node *array = emit_allocation(builder, CLASS_ARRAY, FORMAT_INDEXABLE, elements, count);
  emit_allocated(builder, array);
  return array;
}

Node *build_value(Builder *builder, const Instruction *pc) {
  Scope *scope = builder->scope;
  Node **operand = &scope->registers[pc->b];
  switch (pc->opcode) {
  case OP_MOVE:
    return *operand;
  case OP_LOAD_LITERAL:
    return emit_constant(builder, pc->literal);
  case OP_GET_GLOBAL:
    return get_global(builder, pc->literal);
  case OP_GET_FIELD:
    return emit_get_field(builder, scope->code->holder, *operand, pc->field);
  case OP_GET_BOX:
    return emit_load(builder, *operand, 0, ALIAS_BOX);
  case OP_NEW_BOX:
    return emit_allocation(builder, CLASS_BOX, FORMAT_FIXED, operand, 1);
  case OP_NEW_HOME:
    return scope->home = emit_allocation(builder, CLASS_HOME, FORMAT_EMPTY, NULL, 0);
  case OP_NEW_CLOSURE:
    return new_closure(builder, as_code(pc->literal));
  case OP_NEW_ARRAY:
    return new_array(builder, operand, pc->c);
  default:
    abort();
  }
}

static void build_statement(Builder *builder, const Instruction *pc) {
  const Scope *scope = builder->scope;
  Node *operand = scope->registers[pc->b];
  switch (pc->opcode) {
  case OP_ENTER:
    emit_method_entered(builder);
    break;
  case OP_LOOP:
    begin_loop(builder);
    break;
  case OP_SET_GLOBAL:
    set_global(builder, pc->literal, operand);
    break;
  case OP_SET_FIELD:
    emit_set_field(builder, scope->code->holder, operand, pc->field, scope->registers[pc->c]);
    break;
  case OP_SET_BOX:
    emit_store(builder, operand, 0, ALIAS_BOX, scope->registers[pc->c]);
    break;
  case OP_JUMP:
    go_to(builder, jump_target(pc));
    break;
  case OP_JUMP_BACK:
    jump_back(builder);
    break;
  case OP_JUMP_IF_TRUE:
  case OP_JUMP_IF_FALSE:
    build_conditional_jump(builder, operand, pc->opcode == OP_JUMP_IF_TRUE);
    break;
  case OP_JUMP_IF_NIL:
    jump_if(builder, emit_has_kind(builder, operand, KIND_NIL));
    break;
  case OP_JUMP_IF_NOT_NIL:
    jump_if(builder, emit_1(builder, NODE_NOT, emit_has_kind(builder, operand, KIND_NIL)));
    break;
  case OP_RETURN:
    emit_method_returning(builder, operand);
    suspend_with_result(builder, scope->results, operand);
    break;
  case OP_COUNT_UP:
  case OP_COUNT_DOWN:
    break;
  default:
    abort();
  }
}

static void build_instruction(Builder *builder) {
  Scope *scope = builder->scope;
  const Instruction *pc = scope->pc;
  scope->state_before = NULL;
  emit_observation(builder);
  bool tests_identity = pc->opcode == OP_IDENTICAL || pc->opcode == OP_NOT_IDENTICAL;
  if (!opcode_has(pc->opcode, HAS_SITE) && !tests_identity) {
    if (opcode_has(pc->opcode, WRITES_A))
      scope->registers[pc->a] = build_value(builder, pc);
    else
      build_statement(builder, pc);
    return;
  }
  const Instruction *after_mask = build_masked_product(builder);
  if (after_mask) {
    go_to(builder, after_mask);
    return;
  }
  Paths results = {0};
  if (tests_identity)
    build_identity_test(builder, scope->registers[pc->b], scope->registers[pc->c],
                        pc->opcode == OP_IDENTICAL, &results);
  else
    build_send(builder, &results);
  VECTOR_EACH (result, results) {
    resume(builder, result);
    scope->registers[pc->a] = result->values[0];
    if (results.count > 1)
      go_to(builder, pc + 1);
  }
}

// Whether to build the instruction once for each path, because it only passes the flow on.
static bool is_worth_copying(const Instruction *pc, const Paths *paths) {
  enum { MOST_COPIES = 16 };
  if (paths->count > MOST_COPIES)
    return false;
  if (pc->opcode == OP_JUMP || pc->opcode == OP_RETURN)
    return true;
  if (!opcode_has(pc->opcode, HAS_JUMP) || !opcode_has(pc->opcode, READS_B))
    return false;
  VECTOR_EACH (path, *paths)
    if (is_constant(path->values[pc->b]) || node_has(path->values[pc->b], IS_CONDITION))
      return true;
  return false;
}

static void build_meeting_point(Builder *builder, Paths *incoming) {
  Scope *scope = builder->scope;
  go_to(builder, scope->pc);
  if (!is_worth_copying(scope->pc, incoming)) {
    scope->registers =
        join(builder, incoming, scope->code->frame_size, live_before(scope->liveness, scope->pc));
    build_instruction(builder);
    return;
  }
  VECTOR_EACH (path, *incoming) {
    resume(builder, path);
    scope->registers = path->values;
    build_instruction(builder);
    go_to(builder, scope->pc + 1);
  }
  *incoming = (Paths){0};
}

void build_bytecode(Builder *builder, const Instruction *start) {
  Scope *scope = builder->scope;
  const Instruction *end = scope->code->instructions + scope->code->instruction_count;
  unsigned outer_loop_depth = builder->loop_depth;
  for (scope->pc = start; scope->pc < end;) {
    const Instruction *pc = scope->pc;
    builder->loop_depth += pc->opcode == OP_LOOP;
    if (paths_to(scope, pc)->count)
      build_meeting_point(builder, paths_to(scope, pc));
    else if (builder->block)
      build_instruction(builder);
    scope->pc = pc + 1;
    if (pc->opcode != OP_JUMP_BACK ||
        scope->liveness->loop_ends[instruction_index(scope->code, jump_target(pc))] !=
            instruction_index(scope->code, pc))
      continue;
    builder->loop_depth -= builder->loop_depth > outer_loop_depth;
    if (paths_to(scope, jump_target(pc))->count)
      scope->pc = jump_target(pc);
  }
}

static void enter_root(Builder *builder) {
  Scope *scope = builder->scope;
  for (size_t i = 0; i <= scope->code->argument_count; i++)
    scope->registers[i] = emit_node(builder, NODE_PARAMETER, (Detail){i}, NULL, 0);
  if (scope->code->kind == CODE_PRIMITIVE)
    build_root_primitive(builder, &(Call){NULL, scope->code, scope->registers,
                                          scope->code->argument_count + 1U, scope->results});
  emit_poll(builder, NODE_POLL);
  load_captures(builder);
}

static void take_over_frame(Builder *builder, const Instruction *pc) {
  Scope *scope = builder->scope;
  BITSET_EACH (index, live_before(scope->liveness, pc), scope->liveness->words)
    scope->registers[index] = emit_node(builder, NODE_FRAME_VALUE, (Detail){index}, NULL, 0);
  if (scope->code->home_register)
    scope->home = scope->registers[scope->code->home_register];
}

void build_graph(Graph *graph, Code *code, const Instruction *pc, bool is_wary) {
  Builder builder = {
      .graph = graph, .vm = graph->vm, .facts = {.arena = graph->arena}, .is_wary = is_wary};
  Paths results = {0};
  settle_events(graph);
  builder.scope = scope_new(&builder, code, &results);
  begin_block(&builder, NULL);
  if (pc == code->instructions)
    enter_root(&builder);
  else
    take_over_frame(&builder, pc);
  build_bytecode(&builder, pc);
  VECTOR_EACH (result, results) {
    resume(&builder, result);
    end_block(&builder, NODE_RETURN, result->values[0]);
  }
  facts_switch(&builder.facts, NULL);
}
