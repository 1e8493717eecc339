// Generators for primitives that run other code: block evaluation and perform:, and the hooks of
// exceptions.
#include "jit/generators/generator.h"
#include "runtime/vm.h"

static bool is_closure(const Node *node) {
  return type_class(node->type) == CLASS_CLOSURE;
}

// NULL unless the closure is made in this graph.
static Code *literal_block(const Node *closure) {
  return is_allocation_of(closure, CLASS_CLOSURE) ? closure->inputs[CLOSURE_CODE]->detail.code
                                                  : NULL;
}

static Node *emit_code(Builder *builder, Node *closure) {
  return emit_load(builder, closure, CLOSURE_CODE, ALIAS_IMMUTABLE);
}

static Node *emit_argument_count(Builder *builder, Node *closure) {
  const Code *block = literal_block(closure);
  BitField count = {UINT8_MAX, offsetof(Code, argument_count), 1};
  return block ? emit_integer(builder, block->argument_count)
               : emit_bits(builder, emit_code(builder, closure), count);
}

bool generate_block_arguments(Builder *builder, const Call *call) {
  return is_closure(call->arguments[0]) &&
         answer(builder, call, emit_argument_count(builder, call->arguments[0]));
}

bool generate_opaque_value(Builder *builder, const Call *call) {
  Node *closure = call->arguments[0];
  if (!is_closure(closure))
    return false;
  require(builder,
          emit_2(builder, NODE_IDENTICAL, emit_argument_count(builder, closure),
                 emit_integer(builder, call->count - 1)),
          EXIT_SLOW_CASE);
  emit_call(builder, call, NODE_CALL, emit_code(builder, closure));
  return true;
}

// The blocks or performed methods that the site has run with so many arguments.
static size_t forwarded_to(const Call *call, bool blocks, unsigned count,
                           Code *found[MAX_POLYMORPHISM]) {
  CacheEntry entries[MAX_POLYMORPHISM];
  unsigned total = call->site->seen & SEEN_MANY_CLASSES ? 0 : site_entries(call->site, entries);
  size_t kept = 0;
  for (unsigned i = 0; i < total; i++)
    if (entries[i].class_index == CACHE_BLOCK && code_is_block(entries[i].target) == blocks &&
        entries[i].target->argument_count == count)
      found[kept++] = entries[i].target;
  return kept;
}

// Makes the call if the condition holds, and goes on with the path on which it does not.
static void call_if(Builder *builder, const Call *call, Node *condition, bool is_last) {
  Paths others = {0};
  if (is_last && !site_has_missed(builder, call->site))
    emit_guard(builder, condition, EXIT_TYPE);
  else
    branch_off(builder, emit_1(builder, NODE_NOT, condition), &others, NULL);
  build_call(builder, call);
  join(builder, &others, 0, NULL);
}

bool generate_value(Builder *builder, const Call *call) {
  Node *closure = call->arguments[0];
  Call evaluation = *call;
  evaluation.target = literal_block(closure);
  if (evaluation.target && evaluation.target->argument_count == call->count - 1) {
    build_call(builder, &evaluation);
    return true;
  }
  if (!is_closure(closure) || evaluation.target)
    return false;
  Code *blocks[MAX_POLYMORPHISM];
  size_t count = forwarded_to(call, true, call->count - 1, blocks);
  for (size_t i = 0; i < count; i++) {
    evaluation.target = blocks[i];
    graph_refer_to(builder->graph, code_value(blocks[i]));
    call_if(builder, &evaluation,
            emit_node(builder, NODE_IS_BLOCK, (Detail){.code = blocks[i]}, &closure, 1),
            i + 1 == count);
  }
  return generate_opaque_value(builder, call);
}

// Takes the receiver, the selector and the number of arguments.
static Value find_performed(Vm *vm, Value *arguments) {
  const Code *target = perform_target(vm, arguments[0], arguments[1]);
  return target && small_integer(target->argument_count) == arguments[2] ? code_value(target)
                                                                         : PRIMITIVE_FAILED;
}

// With the memo, a lookup may be remembered, so known selectors are compiled like sends.
static void perform_known(Builder *builder, Call *performed, Node *selector) {
  ClassIndex class_index = type_class(performed->arguments[0]->type);
  Code *seen[MAX_POLYMORPHISM];
  bool is_literal = is_constant(selector) && is_symbol(selector->detail.value);
  size_t count = is_literal ? 1 : forwarded_to(performed, false, performed->count - 1, seen);
  for (size_t i = 0; i < count && class_index != CLASS_NONE; i++) {
    Value name = is_literal ? selector->detail.value : seen[i]->selector;
    performed->target = assume_lookup(builder, class_index, name);
    if (performed->target && performed->target->argument_count == performed->count - 1)
      call_if(builder, performed,
              emit_2(builder, NODE_IDENTICAL, selector, emit_constant(builder, name)),
              i + 1 == count);
  }
}

bool generate_perform(Builder *builder, const Call *call) {
  static const Primitive lookup = {"perform-lookup", find_performed, 2, EFFECT_ALLOCATES};
  if (call->count < 2)
    return false;
  Node *arguments[MAX_ARGUMENTS + 1] = {call->arguments[0]};
  memcpy(arguments + 1, call->arguments + 2, (call->count - 2) * sizeof(Node *));
  Call performed = {call->site, NULL, arguments, call->count - 1, call->results};
  if (FACET_MEMO)
    perform_known(builder, &performed, call->arguments[1]);
  Node *key[] = {call->arguments[0], call->arguments[1], emit_integer(builder, call->count - 2)};
  emit_call(builder, &performed, NODE_CALL,
            emit_primitive(builder, &lookup, key, COUNT_OF(key), type_of_kinds(KIND_OBJECT)));
  return true;
}

bool generate_announce_throw(Builder *builder, const Call *call) {
  return hooks_rule_out(builder->vm, FACET_EVENT_EXCEPTION_THROW) &&
         answer(builder, call, call->arguments[0]);
}

bool generate_announce_catch(Builder *builder, const Call *call) {
  return hooks_rule_out(builder->vm, FACET_EVENT_EXCEPTION_CATCH) &&
         answer(builder, call, call->arguments[0]);
}
