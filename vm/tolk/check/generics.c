// Deduces type arguments, and makes one instance of a generic function for each list of them.
#include "tolk/check/checker.h"
#include "tolk/names.h"
#include "tolk/parse/parser.h"

// A generic function can call itself with ever larger types.
enum { MAX_INSTANCES = 500 };

typedef struct {
  Compiler *compiler;
  Position position;
  const Function *generic;
  TypeList found;
} Deduction;

static void match(Deduction *deduction, const Type *pattern, const Type *type) {
  if (pattern->kind == type->kind && pattern->items.count == type->items.count)
    for (size_t i = 0; i < pattern->items.count; i++)
      match(deduction, pattern->items.items[i], type->items.items[i]);
  if (pattern->kind != TYPE_PARAMETER || type->kind == TYPE_NULL || type->has_unknown)
    return;
  Compiler *compiler = deduction->compiler;
  const Type **found = &deduction->found.items[pattern->index];
  if (*found && !tolk_types_equal(*found, type))
    tolk_fail(compiler, deduction->position, "`%s` of `%s` would be both `%s` and `%s`",
              pattern->name, deduction->generic->name, tolk_type_name(compiler, *found),
              tolk_type_name(compiler, type));
  *found = type;
}

// NULL if none is left.
static const Type *open_parameter(const Deduction *deduction) {
  for (size_t i = 0; i < deduction->found.count; i++)
    if (!deduction->found.items[i])
      return deduction->generic->type_arguments.items[i];
  return NULL;
}

static TypeList deduce(Compiler *compiler, const Function *generic, const Node *call,
                       const Type *hint) {
  Deduction deduction = {.compiler = compiler, .position = call->position, .generic = generic};
  while (deduction.found.count < generic->type_arguments.count)
    PUSH(compiler, deduction.found, NULL);
  for (size_t i = 0; i < call->children.count; i++)
    match(&deduction, generic->parameters.items[i]->type, child(call, i)->type);
  if (open_parameter(&deduction) && hint && generic->result)
    match(&deduction, generic->result, hint);
  if (open_parameter(&deduction))
    tolk_fail(compiler, call->position, "cannot deduce `%s` of `%s`; name it, as in `%s<int>`",
              open_parameter(&deduction)->name, generic->name, generic->name);
  return deduction.found;
}

static bool lists_equal(TypeList left, TypeList right) {
  for (size_t i = 0; i < left.count; i++)
    if (!tolk_types_equal(left.items[i], right.items[i]))
      return false;
  return true;
}

static Function *instantiate(Compiler *compiler, Position position, Function *generic,
                             TypeList arguments) {
  VECTOR_EACH (instance, generic->instances)
    if (lists_equal((*instance)->type_arguments, arguments))
      return *instance;
  if (generic->instances.count == MAX_INSTANCES)
    tolk_fail(compiler, position, "`%s` has more than %d instances", generic->name, MAX_INSTANCES);
  const char *names = NULL;
  VECTOR_EACH (argument, arguments) {
    if (!generic->body)
      tolk_require_one_slot(compiler, position, *argument, "be a type argument of an asm function");
    const char *name = tolk_type_name(compiler, *argument);
    names = names ? tolk_format(compiler, "%s, %s", names, name) : name;
  }
  Function *instance = tolk_parse_instance(compiler, generic, arguments);
  tolk_resolve_names(compiler, 0);
  instance->name = tolk_format(compiler, "%s<%s>", generic->name, names);
  instance->generic = generic;
  instance->instantiated_at = position;
  instance->instantiated_by = compiler->checking;
  PUSH(compiler, generic->instances, instance);
  return instance;
}

Function *tolk_specialize(Compiler *compiler, Position position, Function *function,
                          TypeList explicit, const Node *call, const Type *hint) {
  if (!function->is_generic) {
    if (explicit.count > 0)
      tolk_fail(compiler, position, "`%s` is not generic, and takes no type arguments",
                function->name);
    return function;
  }
  if (explicit.count == 0 && !call)
    tolk_fail(compiler, position, "as a value, the generic `%s` needs its type arguments",
              function->name);
  if (explicit.count > 0 && explicit.count != function->type_arguments.count)
    tolk_fail(compiler, position, "`%s` takes %zu type argument%s, not %zu", function->name,
              function->type_arguments.count, function->type_arguments.count == 1 ? "" : "s",
              explicit.count);
  return instantiate(compiler, position, function,
                     explicit.count > 0 ? explicit : deduce(compiler, function, call, hint));
}
