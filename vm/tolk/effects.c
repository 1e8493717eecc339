#include "tolk/effects.h"

Effects tolk_target_effects(const Node *target) {
  Effects effects = {0};
  const Node *root = path_root(target);
  if (root->kind == NODE_VARIABLE && root->variable->is_global)
    effects.globals_written = effects.globals_used = variable_set(root->variable);
  else if (root->kind == NODE_VARIABLE)
    effects.locals_written = variable_set(root->variable);
  else if (root->kind == NODE_TENSOR || root->kind == NODE_TUPLE)
    VECTOR_EACH (item, root->children)
      effects = effects_union(effects, tolk_target_effects(*item));
  return effects;
}

static Effects call_effects(const Node *call) {
  Effects effects = call->function->effects;
  for (size_t i = 0; i < call->children.count; i++)
    if (mutated_target(call, i))
      effects = effects_union(effects, tolk_target_effects(mutated_target(call, i)));
  return effects;
}

static Effects own_effects(const Node *node) {
  switch (node->kind) {
  case NODE_VARIABLE:
    return (Effects){.globals_used = node->variable->is_global ? variable_set(node->variable) : 0};
  case NODE_ASSIGN:
  case NODE_COMPOUND_ASSIGN:
    return tolk_target_effects(child(node, 0));
  case NODE_CALL:
    return call_effects(node);
  case NODE_CALL_VALUE:
    return (Effects){.globals_written = UINT64_MAX, .globals_used = UINT64_MAX};
  default:
    return (Effects){0};
  }
}

// Also notes the calls, if `caller` is not NULL.
static Effects annotate(Compiler *compiler, Node *node, Function *caller) {
  node->effects = own_effects(node);
  VECTOR_EACH (item, node->children)
    node->effects = effects_union(node->effects, annotate(compiler, *item, caller));
  if (caller && node->kind == NODE_CALL)
    PUSH(compiler, node->function->callers, caller);
  return node->effects;
}

// Answers whether the function's effects have grown.
static bool add_effects(Function *function, Effects effects) {
  Effects before = function->effects;
  function->effects = effects_union(before, effects);
  function->effects.locals_written = 0;
  return function->effects.globals_written != before.globals_written ||
         function->effects.globals_used != before.globals_used;
}

void tolk_find_effects(Compiler *compiler) {
  FunctionList changed = {0};
  VECTOR_EACH (function, compiler->functions)
    if (has_code(*function) &&
        add_effects(*function, annotate(compiler, (*function)->body, *function)))
      PUSH(compiler, changed, *function);
  while (changed.count > 0) {
    const Function *callee = changed.items[--changed.count];
    VECTOR_EACH (caller, callee->callers)
      if (add_effects(*caller, callee->effects))
        PUSH(compiler, changed, *caller);
  }
  VECTOR_EACH (function, compiler->functions)
    if (has_code(*function))
      annotate(compiler, (*function)->body, NULL);
}
