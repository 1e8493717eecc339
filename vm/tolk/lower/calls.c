// Calls. A `mutate` argument is passed by value, and assigned from the callee's extra results.
// Where nothing else can see its variable meanwhile, the callee gets the only reference to a tuple
// and so changes it in place.
#include "tolk/lower/lower.h"

typedef struct {
  const Node *node;
  const Node *target; // NULL unless it is written back
  Places places;      // if it is passed in place
  Slots slots;
} Argument;

static const Variable *root_variable(const Node *path) {
  const Node *root = path_root(path);
  return root->kind == NODE_VARIABLE ? root->variable : NULL;
}

// The path at the start of a chain, if calls of the chain write to it.
static const Node *chained_path(const Node *call) {
  if (!call->is_method_call)
    return NULL;
  const Node *start = chain_start(child(call, 0));
  return root_variable(start) && path_root(start)->is_written ? start : NULL;
}

static bool can_pass_in_place(const Node *call, const Argument *argument, Effects others) {
  const Variable *variable = root_variable(argument->node);
  return variable && !may_write(others, variable) &&
         !(variable->is_global && call->function->effects.globals_used & variable_set(variable));
}

static Argument *list_arguments(Routine *routine, const Node *call) {
  Argument *arguments = ARENA_NEW(&routine->compiler->arena, Argument, call->children.count);
  for (size_t i = 0; i < call->children.count; i++)
    arguments[i] = (Argument){.node = child(call, i), .target = mutated_target(call, i)};
  const Node *start = chained_path(call);
  if (start && path_root(arguments->node)->kind == NODE_CALL) {
    tolk_lower_for_effect(routine, arguments->node);
    arguments->node = start;
  }
  return arguments;
}

static bool passes_in_place(const Node *call, const Argument *arguments, const Effects *later) {
  for (size_t i = 0; i < call->children.count; i++)
    if (arguments[i].target && !can_pass_in_place(call, &arguments[i], later[i]))
      return false;
  return true;
}

// What may change a tuple while the callee borrows it.
static Effects effects_during(const Node *call, const Argument *arguments) {
  Effects effects = call->function->effects;
  for (size_t i = 0; i < call->children.count; i++)
    if (arguments[i].target)
      effects = effects_union(effects, tolk_target_effects(arguments[i].target));
  return effects;
}

static Slots capture_tuples(Routine *routine, Slots slots, Effects effects) {
  Slots captured = {0};
  VECTOR_EACH (slot, slots)
    tolk_append(routine, &captured,
                tolk_capture(routine, tolk_single(routine, *slot),
                             (*slot)->may_be_tuple ? effects : (Effects){0}));
  return captured;
}

static Slots evaluate_arguments(Access *access, const Node *call, Argument *arguments) {
  Routine *routine = access->routine;
  const Effects *later = tolk_later_effects(routine->compiler, call->children);
  bool in_place = passes_in_place(call, arguments, later);
  Effects during = effects_during(call, arguments);
  for (size_t i = 0; i < call->children.count; i++) {
    Argument *argument = &arguments[i];
    if (argument->target && in_place) {
      argument->places = tolk_locate(access, argument->node);
      tolk_read(access, argument->places);
    } else {
      Slots slots = tolk_capture(routine, tolk_lower(routine, argument->node), later[i]);
      argument->slots = capture_tuples(routine, slots, during);
    }
  }
  routine->position = call->position;
  Slots slots = {0};
  for (size_t i = 0; i < call->children.count; i++) {
    if (arguments[i].places.count > 0)
      arguments[i].slots =
          tolk_retype(routine, tolk_take(access, arguments[i].places), arguments[i].node->type);
    tolk_append(routine, &slots, arguments[i].slots);
  }
  return slots;
}

// Answers the results that are left.
static Slots assign_mutated(Access *access, const Node *call, Argument *arguments, Slots results) {
  // An asm function may answer its arguments' own slots.
  if (!call->function->body && results.count > 1)
    results = tolk_capture(access->routine, results, effects_during(call, arguments));
  for (size_t i = 0; i < call->children.count; i++) {
    Argument *argument = &arguments[i];
    if (!call->function->parameters.items[i]->is_mutate)
      continue;
    size_t width = argument->slots.count;
    argument->slots = slots_from(results, 0, width);
    results = slots_from(results, width, results.count - width);
    if (argument->places.count > 0)
      tolk_write(access, argument->places, argument->slots);
    else if (argument->target)
      tolk_store(access, argument->target, argument->slots);
  }
  tolk_write_back(access);
  return results;
}

Slots tolk_lower_call(Routine *routine, const Node *call, bool wants_result) {
  Argument *arguments = list_arguments(routine, call);
  Access access = {.routine = routine};
  Slots results = tolk_call(routine, call->function, evaluate_arguments(&access, call, arguments));
  results = assign_mutated(&access, call, arguments, results);
  if (!wants_result || !call->is_method_call || !call->function->returns_self)
    return results;
  return chained_path(call) ? tolk_lower(routine, chained_path(call)) : arguments->slots;
}

Slots tolk_lower_indirect_call(Routine *routine, const Node *call) {
  Slots slots = tolk_lower_each(routine, call->children);
  Slots arguments = capture_tuples(routine, slots_from(slots, 0, slots.count - 1),
                                   (Effects){.globals_written = UINT64_MAX});
  routine->position = call->position;
  return tolk_call_closure(routine, VECTOR_LAST(slots), arguments, call->type);
}

Slot *tolk_lower_function_value(Routine *routine, const Function *function) {
  Routine *block = tolk_block(routine);
  tolk_leave(block, tolk_call(block, function, tolk_enter_closure(block, function)));
  return tolk_new_closure(routine, block, NULL, 0);
}
