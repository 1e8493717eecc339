// Binds names, in the order in which the code runs. On the way it decides which sends are
// open-coded, what each closure captures, and which variables need a box or an initial nil.
#include "object/binding.h"
#include "runtime/vm.h"
#include "smalltalk/syntax.h"

enum { MAX_VARIABLES = 10000 }; // since they are searched one by one

static const Control controls[] = {
    {"ifTrue:", CONTROL_IF, true},
    {"ifFalse:", CONTROL_IF, false},
    {"ifTrue:ifFalse:", CONTROL_IF, true},
    {"ifFalse:ifTrue:", CONTROL_IF, false},
    {"and:", CONTROL_AND_OR, true},
    {"or:", CONTROL_AND_OR, false},
    {"ifNil:", CONTROL_IF_NIL, true},
    {"ifNotNil:", CONTROL_IF_NIL, false},
    {"ifNil:ifNotNil:", CONTROL_IF_NIL, true},
    {"ifNotNil:ifNil:", CONTROL_IF_NIL, false},
    {"whileTrue:", CONTROL_WHILE, true},
    {"whileFalse:", CONTROL_WHILE, false},
    {"whileTrue", CONTROL_WHILE, true},
    {"whileFalse", CONTROL_WHILE, false},
    {"repeat", CONTROL_REPEAT, true},
    {"to:do:", CONTROL_COUNT, true},
    {"to:by:do:", CONTROL_COUNT, true},
};

typedef struct {
  Scanner *scanner;
  Method *method;
  Function *function;
  VariableList visible;  // innermost last
  unsigned branch_depth; // how many open-coded blocks are around the code
} Resolver;

static bool is_block_of(const Syntax *syntax, size_t least, size_t most) {
  return syntax->kind == SYNTAX_BLOCK && syntax->parameters.count >= least &&
         syntax->parameters.count <= most;
}

static bool is_usable_step(const Syntax *step) {
  enum { MAX_STEP = 1 << 24 };
  return step->kind == SYNTAX_LITERAL && is_small_integer(step->value) &&
         step->value != small_integer(0) && llabs(small_integer_value(step->value)) < MAX_STEP;
}

static bool can_open_code(const Syntax *send, const Control *control) {
  const SyntaxList *arguments = &send->children;
  if (control->kind == CONTROL_COUNT)
    return is_block_of(VECTOR_LAST(*arguments), 1, 1) &&
           (arguments->count == 2 || is_usable_step(arguments->items[1]));
  if ((control->kind == CONTROL_WHILE || control->kind == CONTROL_REPEAT) &&
      !is_block_of(send->receiver, 0, 0))
    return false;
  for (size_t i = 0; i < arguments->count; i++) {
    bool takes_value = control->kind == CONTROL_IF_NIL && (i == 0) != control->sense;
    if (!is_block_of(arguments->items[i], 0, takes_value))
      return false;
  }
  return true;
}

static bool is_named(const Syntax *syntax, const char *name) {
  return syntax->kind == SYNTAX_NAME && text_is(object_text(syntax->value), name);
}

static const Control *choose_control(const Syntax *send) {
  if (!send->receiver || is_named(send->receiver, "super"))
    return NULL;
  for (const Control *control = controls; control < controls + COUNT_OF(controls); control++)
    if (text_is(object_text(send->value), control->selector))
      return can_open_code(send, control) ? control : NULL;
  return NULL;
}

static const Syntax *loop_inside_scope(const Variable *variable) {
  const SyntaxList *loops = &variable->owner->loops;
  return loops->count > variable->loop_depth ? loops->items[variable->loop_depth] : NULL;
}

static bool has_captured(const Function *function, const Variable *variable) {
  VECTOR_EACH (capture, function->captures)
    if (*capture == variable)
      return true;
  return false;
}

static Variable *use(Resolver *resolver, Variable *variable, bool assigning) {
  bool from_closure = resolver->function != variable->owner;
  if (!variable->mentioned)
    variable->needs_nil =
        !assigning || from_closure || resolver->branch_depth != variable->branch_depth;
  variable->mentioned = true;
  for (Function *function = resolver->function; function != variable->owner;
       function = function->outer)
    if (!has_captured(function, variable))
      ARENA_PUSH(resolver->scanner->arena, function->captures, variable);
  variable->captured |= from_closure;
  if (assigning)
    variable->assigning_loop = loop_inside_scope(variable);
  bool assigned_on_next_iteration = from_closure && variable->assigning_loop &&
                                    variable->assigning_loop == loop_inside_scope(variable);
  variable->boxed |= (assigning && variable->captured) || assigned_on_next_iteration;
  return variable;
}

static _Noreturn void fail_about(Resolver *resolver, uint32_t position, Value name,
                                 const char *problem) {
  scanner_fail(resolver->scanner, position, "%s %s",
               string_to_utf8(name, resolver->scanner->arena).bytes, problem);
}

static bool is_lowercase(Value name) {
  return string_at(name, 0) < 'A' || string_at(name, 0) > 'Z';
}

static Value resolve_binding(Resolver *resolver, const Syntax *syntax) {
  Vm *vm = resolver->scanner->vm;
  Value name = syntax->value;
  if (is_lowercase(name) && resolver->method->is_playground && !global_find(vm, name)) {
    if (!table_get(&vm->script_variables, name))
      table_put(&vm->script_variables, name, binding_new(vm, name, BINDING_UNDECLARED));
    return table_get(&vm->script_variables, name);
  }
  return binding_resolve(vm, resolver->method->holder, name);
}

static Variable *find_variable(Resolver *resolver, Syntax *syntax) {
  syntax->is_super = is_named(syntax, "super");
  if (syntax->is_super || is_named(syntax, "self"))
    return &resolver->method->self;
  for (size_t i = resolver->visible.count; i-- > 0;)
    if (resolver->visible.items[i]->name == syntax->value)
      return resolver->visible.items[i];
  return NULL;
}

static void resolve_name(Resolver *resolver, Syntax *syntax, bool assigning) {
  Variable *variable = find_variable(resolver, syntax);
  int field = variable ? -1 : class_variable_index(resolver->method->holder, syntax->value);
  if (assigning && ((variable && !variable->assignable) || is_named(syntax, "thisContext")))
    fail_about(resolver, syntax->position, syntax->value, "cannot be assigned");
  if (variable) {
    syntax->kind = SYNTAX_VARIABLE;
    syntax->variable = use(resolver, variable, assigning);
  } else if (field >= 0) {
    syntax->kind = SYNTAX_FIELD;
    syntax->field = (uint32_t)field;
    syntax->variable = use(resolver, &resolver->method->self, false);
  } else if (is_named(syntax, "thisContext")) {
    syntax->kind = SYNTAX_SEND;
    syntax->value = symbol_named(resolver->scanner->vm, "contextOfSender");
    syntax->receiver = ARENA_NEW(resolver->scanner->arena, Syntax, 1);
    *syntax->receiver =
        (Syntax){.kind = SYNTAX_LITERAL, .position = syntax->position, .value = NIL};
  } else {
    syntax->value = resolve_binding(resolver, syntax);
    syntax->kind = SYNTAX_GLOBAL;
  }
}

static void declare_all(Resolver *resolver, const VariableList *variables, size_t scope_start) {
  VECTOR_EACH (entry, *variables) {
    Variable *variable = *entry;
    if (resolver->visible.count == MAX_VARIABLES)
      scanner_fail(resolver->scanner, variable->position, "more than %d variables are in scope",
                   MAX_VARIABLES);
    for (size_t i = scope_start; i < resolver->visible.count; i++)
      if (resolver->visible.items[i]->name == variable->name)
        fail_about(resolver, variable->position, variable->name, "is declared twice");
    variable->owner = resolver->function;
    variable->branch_depth = resolver->branch_depth;
    variable->loop_depth = (unsigned)resolver->function->loops.count;
    ARENA_PUSH(resolver->scanner->arena, resolver->visible, variable);
  }
}

static void resolve(Resolver *resolver, Syntax *syntax);

static void resolve_scope(Resolver *resolver, Syntax *block) {
  size_t scope_start = resolver->visible.count;
  resolver->branch_depth++;
  declare_all(resolver, &block->parameters, scope_start);
  declare_all(resolver, &block->temporaries, scope_start);
  VECTOR_EACH (statement, block->children)
    resolve(resolver, *statement);
  resolver->branch_depth--;
  resolver->visible.count = scope_start;
}

static void resolve_control(Resolver *resolver, Syntax *send) {
  ControlKind kind = send->control->kind;
  bool receiver_is_block = kind == CONTROL_WHILE || kind == CONTROL_REPEAT;
  bool loops = receiver_is_block || kind == CONTROL_COUNT;
  size_t first_block = kind == CONTROL_COUNT ? send->children.count - 1 : 0;
  if (!receiver_is_block)
    resolve(resolver, send->receiver);
  for (size_t i = 0; i < first_block; i++)
    resolve(resolver, send->children.items[i]);
  if (loops)
    ARENA_PUSH(resolver->scanner->arena, resolver->function->loops, send);
  if (receiver_is_block)
    resolve_scope(resolver, send->receiver);
  for (size_t i = first_block; i < send->children.count; i++)
    resolve_scope(resolver, send->children.items[i]);
  resolver->function->loops.count -= loops;
}

static void resolve_closure(Resolver *resolver, Syntax *block) {
  block->function = ARENA_NEW(resolver->scanner->arena, Function, 1);
  block->function->outer = resolver->function;
  resolver->function = block->function;
  resolve_scope(resolver, block);
  resolver->function = block->function->outer;
}

// Pharo loads such a method too. Here the assignment becomes a read, which fails when it runs.
static void disarm_if_undeclared(Resolver *resolver, Syntax *assignment) {
  const Syntax *target = assignment->receiver;
  if (target->kind != SYNTAX_GLOBAL || resolver->method->is_playground ||
      binding_state(target->value) != BINDING_UNDECLARED ||
      !is_lowercase(binding_name(target->value)))
    return;
  *assignment = *target;
  if (class_lacks_superclass(resolver->method->holder))
    return;
  Scanner *scanner = resolver->scanner;
  SourcePlace place = source_place(scanner->error->source, target->position);
  vm_report(scanner->vm, "%s:%u:%u: warning: %s is assigned but not declared\n",
            string_to_utf8(scanner->error->source.file, scanner->arena).bytes, place.line,
            place.column, string_to_utf8(binding_name(target->value), scanner->arena).bytes);
}

static void resolve(Resolver *resolver, Syntax *syntax) {
  if (syntax->kind == SYNTAX_SEND)
    syntax->control = choose_control(syntax);
  if (syntax->control) {
    resolve_control(resolver, syntax);
  } else if (syntax->kind == SYNTAX_NAME) {
    resolve_name(resolver, syntax, false);
  } else if (syntax->kind == SYNTAX_BLOCK) {
    resolve_closure(resolver, syntax);
  } else if (syntax->kind == SYNTAX_ASSIGNMENT) {
    if (syntax->receiver->kind != SYNTAX_NAME)
      scanner_fail(resolver->scanner, syntax->position, "nil, true and false cannot be assigned");
    resolve(resolver, syntax->operand);
    resolve_name(resolver, syntax->receiver, true);
    disarm_if_undeclared(resolver, syntax);
  } else if (syntax->kind == SYNTAX_RETURN) {
    resolve(resolver, syntax->operand);
    if (resolver->function->outer)
      syntax->variable = use(resolver, &resolver->method->home, false);
  } else {
    if (syntax->receiver)
      resolve(resolver, syntax->receiver);
    VECTOR_EACH (child, syntax->children)
      resolve(resolver, *child);
  }
}

void resolve_method(Scanner *scanner, Method *method) {
  Function *function = ARENA_NEW(scanner->arena, Function, 1);
  method->body->function = method->self.owner = method->home.owner = function;
  resolve_scope(&(Resolver){.scanner = scanner, .method = method, .function = function},
                method->body);
}
