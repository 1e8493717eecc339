// Checks expressions other than calls and assignments, and folds operators on literals.
#include "tolk/check/checker.h"
#include "tolk/constants.h"

void tolk_require_one_slot(Compiler *compiler, Position position, const Type *type,
                           const char *be) {
  if (type->width != 1)
    tolk_fail(compiler, position, "`%s` takes %u slots rather than one, so it cannot %s",
              tolk_type_name(compiler, type), type->width, be);
}

void tolk_note_impurity(Compiler *compiler, Position position, const char *action) {
  if (compiler->checking->is_pure)
    tolk_fail(compiler, position, "a pure function cannot %s", action);
}

static bool is_truth_value(const Type *type) {
  return type->kind == TYPE_INT || type->kind == TYPE_BOOL;
}

void tolk_check_condition(Compiler *compiler, Node *node) {
  if (!is_truth_value(tolk_check(compiler, node, NULL)))
    tolk_fail(compiler, node->position, "a condition must be a `bool` or an `int`, not `%s`",
              tolk_type_name(compiler, node->type));
}

// An operation that would throw is left for the program to run into.
static void fold(Compiler *compiler, Node *node) {
  Value operands[2] = {NULL, NULL};
  for (size_t i = 0; i < node->children.count; i++) {
    if (child(node, i)->kind != NODE_LITERAL)
      return;
    operands[i] = child(node, i)->value;
  }
  Value value = tolk_fold(compiler, node->operation, operands[0], operands[1]);
  if (value) {
    node->kind = NODE_LITERAL;
    node->value = value;
    node->children.count = 0;
  }
}

static const Type *check_unary(Compiler *compiler, Node *node) {
  const Type *type = tolk_check(compiler, child(node, 0), NULL);
  bool is_not = node->operation == TOKEN_NOT;
  if (is_not ? !is_truth_value(type) : type->kind != TYPE_INT)
    tolk_fail(compiler, node->position, "`%s` cannot be applied to `%s`",
              tolk_spellings[node->operation], tolk_type_name(compiler, type));
  fold(compiler, node);
  return is_not ? simple_type(TYPE_BOOL) : type;
}

static const Type *check_binary(Compiler *compiler, Node *node) {
  TokenKind operation = node->operation;
  const Type *left = tolk_check(compiler, child(node, 0), NULL);
  const Type *right =
      tolk_check(compiler, child(node, 1), node->kind == NODE_COMPOUND_ASSIGN ? left : NULL);
  bool takes_bools =
      is_bitwise(operation) || operation == TOKEN_EQUAL || operation == TOKEN_NOT_EQUAL;
  if (is_logical(operation)
          ? !is_truth_value(left) || !is_truth_value(right)
          : left != right || (takes_bools ? !is_truth_value(left) : left->kind != TYPE_INT))
    tolk_fail(compiler, node->position, "`%s` cannot be applied to `%s` and `%s`",
              tolk_spellings[operation], tolk_type_name(compiler, left),
              tolk_type_name(compiler, right));
  if (node->kind == NODE_COMPOUND_ASSIGN)
    tolk_check_writes(compiler, (NodeList){.items = node->children.items, .count = 1});
  else
    fold(compiler, node);
  bool is_test = is_logical(operation) || is_comparison(operation) || operation == TOKEN_COMPARE;
  return is_test ? simple_type(TYPE_BOOL) : left;
}

static const Type *check_conditional(Compiler *compiler, Node *node, const Type *hint) {
  tolk_check_condition(compiler, child(node, 0));
  const Type *first = tolk_check(compiler, child(node, 1), hint);
  const Type *second = tolk_check(compiler, child(node, 2), hint);
  const Type *type = tolk_common_type(compiler, node->position, first, second);
  if (!type)
    tolk_fail(compiler, node->position, "the branches have no common type: `%s` and `%s`",
              tolk_type_name(compiler, first), tolk_type_name(compiler, second));
  return type;
}

static const Type *check_group(Compiler *compiler, Node *node, TypeKind kind, const Type *hint) {
  TypeList items = {0};
  for (size_t i = 0; i < node->children.count; i++) {
    bool has_hint = hint && hint->kind == kind && i < hint->items.count;
    const Type *type = tolk_check(compiler, child(node, i), has_hint ? hint->items.items[i] : NULL);
    if (kind == TYPE_TYPED_TUPLE)
      tolk_require_one_slot(compiler, child(node, i)->position, type, "be an item of a tuple");
    PUSH(compiler, items, type);
  }
  return tolk_compound_type(compiler, node->position, kind, items);
}

static const Type *check_index(Compiler *compiler, Node *node, const Type *hint) {
  const Type *object = tolk_check(compiler, child(node, 0), NULL);
  const Type *type = hint;
  if (object->kind == TYPE_TENSOR || object->kind == TYPE_TYPED_TUPLE) {
    if (node->index >= object->items.count)
      tolk_fail(compiler, node->position, "index %u is out of range: `%s` has %zu items",
                node->index, tolk_type_name(compiler, object), object->items.count);
    type = object->items.items[node->index];
  } else if (object->kind != TYPE_TUPLE) {
    tolk_fail(compiler, node->position, "only tensors and tuples can be indexed, not `%s`",
              tolk_type_name(compiler, object));
  } else if (!hint) {
    tolk_fail(compiler, node->position,
              "the type of this item is not known; cast it, as in `t.%u as int`", node->index);
  }
  if (object->kind != TYPE_TENSOR)
    tolk_require_one_slot(compiler, node->position, type, "be an item of a tuple");
  return type;
}

static const Type *check_cast(Compiler *compiler, Node *node) {
  const Type *type = tolk_check(compiler, child(node, 0), node->written_type);
  if (!tolk_type_casts_to(type, node->written_type))
    tolk_fail(compiler, node->position, "`%s` cannot be cast to `%s`",
              tolk_type_name(compiler, type), tolk_type_name(compiler, node->written_type));
  return node->written_type;
}

static const Type *check_expectation(Compiler *compiler, Node *node) {
  const Type *type = tolk_check(compiler, child(node, 0), simple_type(TYPE_UNKNOWN));
  if (!tolk_types_equal(type, node->written_type))
    tolk_fail(compiler, node->position, "the type is `%s`, not the expected `%s`",
              tolk_type_name(compiler, type), tolk_type_name(compiler, node->written_type));
  return simple_type(TYPE_VOID);
}

static const Type *infer(Compiler *compiler, Node *node, const Type *hint) {
  switch (node->kind) {
  case NODE_LITERAL:
  case NODE_VARIABLE:
    if (node->type_arguments.count > 0)
      tolk_fail(compiler, node->position, "only a generic function takes type arguments");
    return node->kind == NODE_LITERAL ? node->type : node->variable->type;
  case NODE_FUNCTION:
  case NODE_MEMBER:
    return tolk_check_function_value(compiler, node);
  case NODE_TENSOR:
    return check_group(compiler, node, TYPE_TENSOR, hint);
  case NODE_TUPLE:
    return check_group(compiler, node, TYPE_TYPED_TUPLE, hint);
  case NODE_INDEX:
    return check_index(compiler, node, hint);
  case NODE_UNARY:
    return check_unary(compiler, node);
  case NODE_BINARY:
  case NODE_COMPOUND_ASSIGN:
    return check_binary(compiler, node);
  case NODE_IS_NULL:
    tolk_require_one_slot(compiler, node->position, tolk_check(compiler, child(node, 0), NULL),
                          "be compared with null");
    return simple_type(TYPE_BOOL);
  case NODE_CONDITIONAL:
    return check_conditional(compiler, node, hint);
  case NODE_CAST:
    return check_cast(compiler, node);
  case NODE_EXPECT_TYPE:
    return check_expectation(compiler, node);
  case NODE_ASSIGN:
    return tolk_check_assignment(compiler, node);
  case NODE_CALL_VALUE:
    return tolk_check_call(compiler, node, hint);
  default:
    assert(node->kind == NODE_UNDERSCORE);
    tolk_fail(compiler, node->position, "`_` has no value; it can only be assigned to");
  }
}

const Type *tolk_check(Compiler *compiler, Node *node, const Type *hint) {
  tolk_descend(compiler, node->position);
  node->type = infer(compiler, node, hint);
  tolk_ascend(compiler);
  return node->type;
}
