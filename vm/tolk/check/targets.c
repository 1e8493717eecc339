// Checks what assignments and `mutate` arguments write to.
#include "tolk/check/checker.h"

static TypeKind group_kind(const Node *node) {
  return node->kind == NODE_TENSOR ? TYPE_TENSOR : TYPE_TYPED_TUPLE;
}

static bool is_group(const Node *node) {
  return node->kind == NODE_TENSOR || node->kind == NODE_TUPLE;
}

// What can be said of a target's type before it is checked.
static const Type *target_hint(Compiler *compiler, const Node *target) {
  if (is_group(target)) {
    TypeList items = {0};
    VECTOR_EACH (item, target->children)
      PUSH(compiler, items, target_hint(compiler, *item));
    return tolk_compound_type(compiler, target->position, group_kind(target), items);
  }
  const Type *type = target->kind == NODE_VARIABLE ? target->variable->type : target->written_type;
  if (target->kind == NODE_INDEX) {
    const Type *object = target_hint(compiler, child(target, 0));
    if (object->kind != TYPE_FUNCTION && target->index < object->items.count)
      type = object->items.items[target->index];
  }
  return type ?: simple_type(TYPE_UNKNOWN);
}

static const Type *check_group(Compiler *compiler, Node *target, const Type *type, Position value) {
  if (type->kind != group_kind(target) || type->items.count != target->children.count)
    tolk_fail(compiler, value, "cannot assign `%s` to a %s of %zu items",
              tolk_type_name(compiler, type), target->kind == NODE_TENSOR ? "tensor" : "tuple",
              target->children.count);
  TypeList items = {0};
  for (size_t i = 0; i < target->children.count; i++) {
    tolk_check_target(compiler, child(target, i), type->items.items[i], value);
    if (target->kind == NODE_TUPLE)
      tolk_require_one_slot(compiler, value, child(target, i)->type, "be an item of a tuple");
    PUSH(compiler, items, child(target, i)->type);
  }
  return tolk_compound_type(compiler, target->position, type->kind, items);
}

void tolk_check_target(Compiler *compiler, Node *target, const Type *type, Position value) {
  if (is_group(target)) {
    target->type = check_group(compiler, target, type, value);
    return;
  }
  if (target->kind == NODE_UNDERSCORE) {
    target->type = target->written_type ?: type;
  } else if (target->kind == NODE_DECLARATION) {
    if (!target->written_type && type->kind == TYPE_NULL)
      tolk_fail(compiler, value, "null says nothing of the type of `%s`; declare its type",
                target->variable->name->text.bytes);
    target->type = target->variable->type = target->written_type ?: type;
  } else {
    tolk_check(compiler, target, type);
  }
  if (!tolk_type_accepts(target->type, type))
    tolk_fail(compiler, value, "cannot assign `%s` to `%s`", tolk_type_name(compiler, type),
              tolk_type_name(compiler, target->type));
}

const Type *tolk_check_assignment(Compiler *compiler, Node *node) {
  Node *target = child(node, 0);
  const Type *type = tolk_check(compiler, child(node, 1), target_hint(compiler, target));
  tolk_check_target(compiler, target, type, child(node, 1)->position);
  tolk_check_writes(compiler, (NodeList){.items = node->children.items, .count = 1});
  return target->type;
}

// A part of a variable, by its indexes from the variable on.
typedef struct {
  const Node *root;
  VECTOR(unsigned) steps;
} Path;

typedef VECTOR(Path) Paths;

static void add_steps(Compiler *compiler, Path *path, const Node *node) {
  if (node != path->root)
    add_steps(compiler, path, child(node, 0));
  if (node->kind == NODE_INDEX)
    PUSH(compiler, path->steps, node->index);
}

static void check_variable(Compiler *compiler, const Node *root) {
  const Variable *variable = root->variable;
  if (variable->is_global)
    tolk_note_impurity(compiler, root->position, "change a global");
  if (!variable->is_immutable)
    return;
  if (text_is(variable->name->text, "self"))
    tolk_fail(compiler, root->position, "`self` is immutable; declare it as `mutate self`");
  tolk_fail(compiler, root->position, "`%s` is immutable, so %s", variable->name->text.bytes,
            root->is_redefinition ? "`redef` cannot assign to it" : "it cannot be changed");
}

static const char *describe(const Node *node) {
  switch (node->kind) {
  case NODE_LITERAL:
    return node->is_constant_name ? "a constant" : "a literal";
  case NODE_ASSIGN:
  case NODE_COMPOUND_ASSIGN:
    return "an assignment";
  case NODE_FUNCTION:
    return "a function";
  case NODE_CALL:
  case NODE_CALL_VALUE:
    return "the result of a call";
  default:
    return "the result of an operator";
  }
}

// A part of a temporary value may be written, to no effect. That would mislead where the value only
// stands for variables, as `(a, b)` does, or `t.method()` if the method returns `self`.
static bool stands_for_variables(const Node *root) {
  while (chain_start(root) != root)
    root = path_root(chain_start(root));
  return is_group(root) || root->kind == NODE_VARIABLE;
}

static void collect_paths(Compiler *compiler, Node *target, Paths *paths) {
  while (target->kind == NODE_CAST)
    target = child(target, 0);
  if (is_group(target)) {
    VECTOR_EACH (item, target->children)
      collect_paths(compiler, *item, paths);
    return;
  }
  Node *root = path_root(target);
  if (root->kind == NODE_VARIABLE) {
    check_variable(compiler, root);
    root->is_written = root->variable->is_written = true;
    Path path = {.root = root};
    add_steps(compiler, &path, target);
    PUSH(compiler, *paths, path);
  } else if (target == root && root->kind != NODE_DECLARATION && root->kind != NODE_UNDERSCORE) {
    tolk_fail(compiler, target->position, "%s cannot be modified", describe(target));
  } else if (stands_for_variables(root)) {
    tolk_fail(compiler, target->position,
              "this would change only a copy; start the path at the variable itself");
  }
}

static void check_disjoint(Compiler *compiler, const Path *earlier, const Path *later) {
  if (earlier->root->variable != later->root->variable)
    return;
  for (size_t i = 0; i < earlier->steps.count && i < later->steps.count; i++)
    if (earlier->steps.items[i] != later->steps.items[i])
      return;
  Buffer name = {0};
  buffer_printf(&name, "%s", later->root->variable->name->text.bytes);
  for (size_t i = 0; i < earlier->steps.count && i < later->steps.count; i++)
    buffer_printf(&name, ".%u", later->steps.items[i]);
  const char *part = arena_copy_text(&compiler->arena, buffer_text(&name));
  free(name.items);
  tolk_fail(compiler, later->root->position, "`%s` is %s in one expression", part,
            earlier->steps.count == later->steps.count ? "modified twice"
                                                       : "both modified and read");
}

void tolk_check_writes(Compiler *compiler, NodeList targets) {
  Paths paths = {0};
  VECTOR_EACH (target, targets)
    collect_paths(compiler, *target, &paths);
  VECTOR_EACH (later, paths)
    for (const Path *earlier = paths.items; earlier < later; earlier++)
      check_disjoint(compiler, earlier, later);
}
