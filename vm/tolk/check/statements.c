// Checks functions and their statements.
#include "tolk/check/checker.h"

static bool is_self(const Compiler *compiler, const Node *node) {
  if (node->kind == NODE_CONDITIONAL)
    return is_self(compiler, child(node, 1)) && is_self(compiler, child(node, 2));
  if (node->kind == NODE_CALL)
    return node->is_method_call && node->function->returns_self &&
           is_self(compiler, child(node, 0));
  return node->kind == NODE_VARIABLE && node->variable == compiler->checking->parameters.items[0];
}

static void check_return(Compiler *compiler, Function *function, const Node *node) {
  Node *value = node->children.count > 0 ? child(node, 0) : NULL;
  const Type *declared = function->is_inferred ? NULL : function->result;
  const Type *type = value ? tolk_check(compiler, value, declared) : simple_type(TYPE_VOID);
  if (function->returns_self) {
    if (!value || !is_self(compiler, value))
      tolk_fail(compiler, node->position, "a method whose result is `self` must return `self`");
  } else if (declared) {
    if (!tolk_type_accepts(declared, type))
      tolk_fail(compiler, node->position, "cannot return `%s` from a function that returns `%s`",
                tolk_type_name(compiler, type), tolk_type_name(compiler, declared));
  } else {
    const Type *earlier = function->result ?: type;
    function->result = tolk_common_type(compiler, node->position, earlier, type);
    if (!function->result)
      tolk_fail(compiler, node->position, "this returns `%s`, but an earlier `return` gives `%s`",
                tolk_type_name(compiler, type), tolk_type_name(compiler, earlier));
  }
}

static void check_integer(Compiler *compiler, Node *node, const char *what) {
  const Type *type = tolk_check(compiler, node, NULL);
  if (type->kind != TYPE_INT)
    tolk_fail(compiler, node->position, "%s must be an `int`, not `%s`", what,
              tolk_type_name(compiler, type));
}

static void check_throw(Compiler *compiler, const Node *node) {
  tolk_note_impurity(compiler, node->position, "throw");
  check_integer(compiler, child(node, 0), "an exit code");
  if (node->children.count > 1)
    tolk_require_one_slot(compiler, child(node, 1)->position,
                          tolk_check(compiler, child(node, 1), NULL), "be thrown");
}

// Answers whether the statement always returns. As in the reference compiler, `throw` does not
// count, and a loop counts if its body does.
static bool check_statement(Compiler *compiler, Function *function, Node *node) {
  bool returns = false;
  tolk_descend(compiler, node->position);
  switch (node->kind) {
  case NODE_BLOCK:
    VECTOR_EACH (statement, node->children)
      returns |= check_statement(compiler, function, *statement);
    break;
  case NODE_RETURN:
    check_return(compiler, function, node);
    returns = true;
    break;
  case NODE_IF:
    tolk_check_condition(compiler, child(node, 0));
    returns = check_statement(compiler, function, child(node, 1));
    returns &= node->children.count > 2 && check_statement(compiler, function, child(node, 2));
    break;
  case NODE_WHILE:
    tolk_check_condition(compiler, child(node, 0));
    returns = check_statement(compiler, function, child(node, 1));
    break;
  case NODE_DO_WHILE:
    returns = check_statement(compiler, function, child(node, 0));
    tolk_check_condition(compiler, child(node, 1));
    break;
  case NODE_REPEAT:
    check_integer(compiler, child(node, 0), "the count of `repeat`");
    returns = check_statement(compiler, function, child(node, 1));
    break;
  case NODE_THROW:
    check_throw(compiler, node);
    break;
  case NODE_ASSERT:
    tolk_note_impurity(compiler, node->position, "assert");
    tolk_check_condition(compiler, child(node, 0));
    check_integer(compiler, child(node, 1), "an exit code");
    break;
  case NODE_TRY:
    returns = check_statement(compiler, function, child(node, 0));
    tolk_check_target(compiler, child(child(node, 1), 0), simple_type(TYPE_INT), node->position);
    tolk_check_target(compiler, child(child(node, 1), 1), simple_type(TYPE_UNKNOWN),
                      node->position);
    returns &= check_statement(compiler, function, child(node, 2));
    break;
  default:
    tolk_check(compiler, node, NULL);
  }
  tolk_ascend(compiler);
  return returns;
}

static void check_function(Compiler *compiler, Function *function) {
  const Function *outer = compiler->checking;
  compiler->checking = function;
  function->state = BEING_CHECKED;
  if (function->body && !check_statement(compiler, function, function->body)) {
    function->result = function->result ?: simple_type(TYPE_VOID);
    if (function->result->kind != TYPE_VOID || function->returns_self)
      tolk_fail(compiler, function->end, "`%s` can reach its end without a `return`",
                function->name);
  }
  function->state = CHECKED;
  compiler->checking = outer;
}

void tolk_require_result(Compiler *compiler, Function *function) {
  if (!function->is_inferred || function->state == CHECKED)
    return;
  if (function->state == BEING_CHECKED)
    tolk_fail(compiler, function->position,
              "`%s` is recursive, so its result type cannot be inferred; declare it",
              function->name);
  function->is_awaited = true;
  check_function(compiler, function);
}

static int compare_ids(const void *left, const void *right) {
  const Function *a = *(Function *const *)left;
  const Function *b = *(Function *const *)right;
  if (a->id != b->id)
    return a->id < b->id ? -1 : 1;
  return (a->position.offset > b->position.offset) - (a->position.offset < b->position.offset);
}

static void check_ids(Compiler *compiler, const File *main) {
  FunctionList numbered = {0};
  bool has_entry = false;
  VECTOR_EACH (function, compiler->functions) {
    if ((*function)->has_id)
      PUSH(compiler, numbered, *function);
    has_entry |= (*function)->has_id && (*function)->id == 0;
  }
  if (numbered.count > 0)
    qsort(numbered.items, numbered.count, sizeof(Function *), compare_ids);
  for (size_t i = 1; i < numbered.count; i++)
    if (numbered.items[i]->id == numbered.items[i - 1]->id)
      tolk_fail(compiler, numbered.items[i]->position, "`%s` and `%s` have the same method id, %d",
                numbered.items[i - 1]->name, numbered.items[i]->name, numbered.items[i]->id);
  if (!has_entry)
    tolk_fail(compiler, (Position){main, 0},
              "the program has no entry point; define `main` or `onInternalMessage`");
}

void tolk_check_program(Compiler *compiler, const File *main) {
  // Instances join the list as it is walked.
  for (size_t i = 0; i < compiler->functions.count; i++) {
    Function *function = compiler->functions.items[i];
    if (!function->is_generic && function->state == UNCHECKED)
      check_function(compiler, function);
  }
  check_ids(compiler, main);
}
