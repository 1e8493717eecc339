// Checks calls, and functions that are used as values. Any function can be called as a method of
// its first argument.
#include "tolk/check/checker.h"
#include "tolk/names.h"

static Function *method_named(Compiler *compiler, const Node *member) {
  const Type *object = tolk_check(compiler, child(member, 0), NULL);
  const Name *name = member->name;
  if (!name->global)
    tolk_refuse_if_out_of_scope(compiler, member->position, name->text.bytes, LIBRARY_NAME);
  if (!name->global || !name->global->function)
    tolk_fail(compiler, member->position, "`%s` has no method `%s`",
              tolk_type_name(compiler, object), name->text.bytes);
  if (name->global->function->parameters.count == 0)
    tolk_fail(compiler, member->position, "`%s` has no parameters, so it is not a method",
              name->text.bytes);
  return name->global->function;
}

static void check_object(Compiler *compiler, Position position, const Function *function,
                         const Type *object) {
  const Type *wanted = function->parameters.items[0]->type;
  if (!tolk_type_accepts(wanted, object))
    tolk_fail(compiler, position, "`%s` is a method of `%s`, not of `%s`", function->name,
              tolk_type_name(compiler, wanted), tolk_type_name(compiler, object));
}

// `object.method` without a call is the function alone. The object is not even evaluated.
const Type *tolk_check_function_value(Compiler *compiler, Node *node) {
  bool is_member = node->kind == NODE_MEMBER;
  Function *function = tolk_specialize(compiler, node->position,
                                       is_member ? method_named(compiler, node) : node->function,
                                       node->type_arguments, NULL, NULL);
  if (is_member)
    check_object(compiler, node->position, function, child(node, 0)->type);
  if (function->has_mutate)
    tolk_fail(compiler, node->position,
              "`%s` has `mutate` parameters, so it can be called but not used as a value",
              function->name);
  tolk_require_result(compiler, function);
  node->kind = NODE_FUNCTION;
  node->function = function;
  node->children.count = 0;
  TypeList items = {0};
  VECTOR_EACH (parameter, function->parameters)
    PUSH(compiler, items, (*parameter)->type);
  PUSH(compiler, items, function->result);
  return tolk_compound_type(compiler, node->position, TYPE_FUNCTION, items);
}

static void check_count(Compiler *compiler, const Node *call, const char *name, size_t wanted,
                        size_t given) {
  if (wanted != given)
    tolk_fail(compiler, call->position, "%s takes %zu argument%s, not %zu", name, wanted,
              wanted == 1 ? "" : "s", given);
}

static void check_argument(Compiler *compiler, const Node *argument, const Type *wanted) {
  if (!tolk_type_accepts(wanted, argument->type))
    tolk_fail(compiler, argument->position, "cannot pass `%s` for a parameter of type `%s`",
              tolk_type_name(compiler, argument->type), tolk_type_name(compiler, wanted));
}

static const Type *check_indirect_call(Compiler *compiler, const Node *call) {
  const Type *type = tolk_check(compiler, VECTOR_LAST(call->children), NULL);
  if (type->kind != TYPE_FUNCTION)
    tolk_fail(compiler, call->position, "only functions can be called, not `%s`",
              tolk_type_name(compiler, type));
  tolk_note_impurity(compiler, call->position, "call a function value");
  check_count(compiler, call, "this function", type->items.count - 1, call->children.count - 1);
  for (size_t i = 0; i + 1 < call->children.count; i++) {
    Node *argument = child(call, i);
    tolk_check(compiler, argument, type->items.items[i]);
    check_argument(compiler, argument, type->items.items[i]);
    if (argument->is_mutate_argument)
      tolk_fail(compiler, argument->position, "a function value has no `mutate` parameters");
  }
  return VECTOR_LAST(type->items);
}

static void check_mutate_keyword(Compiler *compiler, const Node *call, size_t index) {
  const Function *function = call->function;
  const Node *argument = child(call, index);
  bool is_mutated = function->parameters.items[index]->is_mutate;
  bool is_self = index == 0 && function->has_self;
  if (index == 0 && call->is_method_call) {
    if (is_mutated && !is_self)
      tolk_fail(compiler, call->position,
                "`%s` mutates its first parameter, which is not `self`; call it as `%s(mutate x)`",
                function->name, function->name);
  } else if (is_mutated && !argument->is_mutate_argument) {
    tolk_fail(compiler, argument->position, "`%s` mutates this argument; %s", function->name,
              is_self ? "call it as a method, or write `mutate` here" : "write `mutate` before it");
  } else if (!is_mutated && argument->is_mutate_argument) {
    tolk_fail(compiler, argument->position, "`%s` does not mutate this argument", function->name);
  }
}

static void check_mutation(Compiler *compiler, const Node *call) {
  NodeList targets = {0};
  for (size_t i = 0; i < call->children.count; i++) {
    check_mutate_keyword(compiler, call, i);
    if (mutated_target(call, i))
      PUSH(compiler, targets, mutated_target(call, i));
  }
  tolk_check_writes(compiler, targets);
}

// Leaves only the arguments as children, the object first.
static void make_direct(Node *call, Function *function) {
  const Node *callee = VECTOR_LAST(call->children);
  call->kind = NODE_CALL;
  call->function = function;
  call->type_arguments = callee->type_arguments;
  call->is_method_call = callee->kind == NODE_MEMBER;
  call->children.count--;
  if (call->is_method_call) {
    memmove(call->children.items + 1, call->children.items,
            call->children.count++ * sizeof(Node *));
    call->children.items[0] = child(callee, 0);
  }
}

const Type *tolk_check_call(Compiler *compiler, Node *call, const Type *hint) {
  const Node *callee = VECTOR_LAST(call->children);
  if (callee->in_parentheses || (callee->kind != NODE_FUNCTION && callee->kind != NODE_MEMBER))
    return check_indirect_call(compiler, call);
  Function *function =
      callee->kind == NODE_MEMBER ? method_named(compiler, callee) : callee->function;
  make_direct(call, function);
  size_t first = call->is_method_call;
  check_count(compiler, call, tolk_format(compiler, "`%s`", function->name),
              function->parameters.count - first, call->children.count - first);
  for (size_t i = first; i < call->children.count; i++) {
    const Type *wanted = function->parameters.items[i]->type;
    tolk_check(compiler, child(call, i), wanted->has_parameter ? NULL : wanted);
  }
  function = tolk_specialize(compiler, call->position, function, call->type_arguments, call, hint);
  call->function = function;
  if (call->is_method_call)
    check_object(compiler, call->position, function, child(call, 0)->type);
  for (size_t i = first; i < call->children.count; i++)
    check_argument(compiler, child(call, i), function->parameters.items[i]->type);
  check_mutation(compiler, call);
  if (!function->is_pure)
    tolk_note_impurity(compiler, call->position, "call a function that is not pure");
  tolk_require_result(compiler, function);
  return call->is_method_call && function->returns_self ? child(call, 0)->type : function->result;
}
