// Runs a known method or block: by its generator, by inlining it, or by a real call.
#include "jit/compiled.h"
#include "jit/generators/generator.h"
#include "runtime/vm.h"

// In instructions: the largest callee, and how much the whole graph may have inlined by then.
typedef struct {
  size_t size, total;
} Allowance;

static const Allowance for_tiny = {12, 4000};
static const Allowance for_blocks = {200, 2500};
static const Allowance in_loops = {120, 1000};
static const Allowance for_others = {70, 500};
static const Allowance for_recursion = {50, 150};

enum { MOST_INLINED_DEPTH = 20, MOST_NESTED_WITH_BLOCKS = 3 };

void emit_call(Builder *builder, const Call *call, Operation operation, Node *code) {
  if (!builder->block)
    return;
  Node *inputs[MAX_ARGUMENTS + 2] = {code};
  memcpy(inputs + 1, call->arguments, call->count * sizeof(Node *));
  Node *result = emit_node(builder, operation, (Detail){0}, inputs, call->count + 1);
  result->exit = ARENA_NEW(builder->graph->arena, Exit, 1);
  result->exit->state = state_during(builder);
  suspend_with_result(builder, call->results, result);
}

static void call_target(Builder *builder, const Call *call) {
  emit_call(builder, call, NODE_CALL, emit_constant(builder, code_value(call->target)));
}

Node *emit_primitive(Builder *builder, const Primitive *primitive, Node *const *arguments,
                     size_t count, Type type) {
  Node *result =
      emit_node(builder, NODE_CALL_PRIMITIVE, (Detail){.primitive = primitive}, arguments, count);
  result->type = type;
  require(builder, emit_1(builder, NODE_NOT, emit_1(builder, NODE_FAILED, result)), EXIT_SLOW_CASE);
  return result;
}

static void call_function(Builder *builder, const Call *call) {
  suspend_with_result(builder, call->results,
                      emit_primitive(builder, primitive_of(call->target), call->arguments,
                                     call->count, type_of_kinds(KIND_ANY)));
}

static bool generate(Builder *builder, const Call *call) {
  Generator generator = generator_of(call->target);
  return generator && generator(builder, call);
}

// Where the fast case has never failed, it is all that is compiled.
static void build_primitive(Builder *builder, const Call *call) {
  Paths slow = {0};
  Paths *outer = builder->slow;
  bool has_failed = call->site->seen & SEEN_FAILURE || site_has_missed(builder, call->site);
  builder->slow = has_failed ? &slow : NULL;
  if (!generate(builder, call))
    (needs_interpreter(builder->vm, primitive_of(call->target)) ? call_target
                                                                : call_function)(builder, call);
  builder->slow = outer;
  join_cold(builder, &slow);
  call_target(builder, call);
}

// Leaves the builder on the path where the primitive has failed.
void build_root_primitive(Builder *builder, const Call *call) {
  Paths slow = {0};
  builder->slow = &slow;
  if (generate(builder, call))
    join_cold(builder, &slow);
  call_function(builder, call);
  builder->slow = NULL;
  join(builder, &slow, 0, NULL);
}

static bool passes_literal_block(const Call *call) {
  for (size_t i = 0; i < call->count; i++)
    if (is_allocation_of(call->arguments[i], CLASS_CLOSURE))
      return true;
  return false;
}

static bool fits(const Builder *builder, const Code *code, Allowance allowance) {
  return code->instruction_count <= allowance.size &&
         builder->inlined_instructions + code->instruction_count <= allowance.total;
}

static bool should_inline(const Builder *builder, const Call *call) {
  const Code *code = call->target;
  if (call->site->seen & SEEN_UNWINDING || builder->scope->depth >= MOST_INLINED_DEPTH ||
      builder->vm->jit.private->passes_off & PASS_INLINING)
    return false;
  unsigned nesting = 0;
  for (const Scope *scope = builder->scope; scope; scope = scope->caller)
    nesting += scope->code == code;
  if (passes_literal_block(call))
    return nesting < MOST_NESTED_WITH_BLOCKS && fits(builder, code, for_blocks);
  if (nesting == 0 && fits(builder, code, for_tiny))
    return true;
  if (builder->block->is_cold || !is_warm(builder->vm, code))
    return false;
  if (nesting > 0)
    return nesting == 1 && fits(builder, code, for_recursion);
  return fits(builder, code, builder->loop_depth ? in_loops : for_others);
}

static void inline_call(Builder *builder, const Call *call) {
  Scope *scope = scope_new(builder, call->target, call->results);
  Paths *slow = builder->slow;
  memcpy(scope->registers, call->arguments, call->count * sizeof(Node *));
  builder->inlined_instructions += call->target->instruction_count;
  builder->scope = scope;
  builder->slow = NULL;
  load_captures(builder);
  build_bytecode(builder, call->target->instructions);
  builder->scope = scope->caller;
  builder->slow = slow;
}

void build_call(Builder *builder, const Call *call) {
  const Code *target = call->target;
  if (!builder->block)
    return;
  if (target->kind == CODE_PRIMITIVE)
    build_primitive(builder, call);
  else if (target->kind == CODE_GETTER)
    suspend_with_result(builder, call->results,
                        emit_get_field(builder, target->holder, call->arguments[0], target->field));
  else if (should_inline(builder, call))
    inline_call(builder, call);
  else
    call_target(builder, call);
}
