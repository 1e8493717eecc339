// Turns a send into tests of the receiver's class, with a call for each method that the site has
// seen. An opcode's built-in cases count as classes seen, so arithmetic is a send like any other.
#include "jit/builder/builder.h"
#include "runtime/vm.h"

enum { MOST_CLASSES = MAX_POLYMORPHISM + 4 };

typedef struct {
  ClassIndex classes[MOST_CLASSES];
  size_t count;
  Type possible;
} Candidates;

typedef struct {
  Code *target;
  Paths paths;
} Arm;

uint8_t feedback_signature(const Site *site) {
  CacheEntry entries[MAX_POLYMORPHISM];
  return (uint8_t)(1 + site_entries(site, entries) + (unsigned)__builtin_popcount(site->seen));
}

static bool has_run(const Site *site) {
  return site->class_index != CLASS_NONE || site->seen;
}

bool site_has_missed(const Builder *builder, const Site *site) {
  return builder->is_wary || site->missed == feedback_signature(site);
}

Code *assume_lookup(Builder *builder, ClassIndex class_index, Value selector) {
  graph_assume(builder->graph, selector);
  // The global cache may have dropped the entry that marked the selector.
  as_object(selector)->header |= HEADER_LOOKED_UP;
  if (class_index != CLASS_FLOAT)
    return lookup_cached(builder->vm, class_index, selector);
  Code *target = lookup_cached(builder->vm, CLASS_SMALL_FLOAT, selector);
  return target == lookup_cached(builder->vm, CLASS_BOXED_FLOAT, selector) ? target : NULL;
}

// Classes that a tag or an address tells apart come first.
static void add_candidate(Candidates *candidates, ClassIndex class_index) {
  Type type = type_of_class(class_index);
  class_index = type_class(type);
  for (size_t i = 0; i < candidates->count; i++)
    if (candidates->classes[i] == class_index)
      return;
  if (!types_overlap(type, candidates->possible))
    return;
  size_t place = candidates->count++;
  for (; place > 0 && type.kinds != KIND_OBJECT &&
         type_of_class(candidates->classes[place - 1]).kinds == KIND_OBJECT;
       place--)
    candidates->classes[place] = candidates->classes[place - 1];
  candidates->classes[place] = class_index;
}

static void add_feedback(Candidates *candidates, const Instruction *pc) {
  const Site *site = instruction_site(pc);
  bool is_arithmetic = pc->opcode >= OP_ADD && pc->opcode <= OP_NOT_EQUAL;
  if (site->seen & (SEEN_INTEGERS | SEEN_INTEGER_AND_FLOAT) || (is_arithmetic && !has_run(site)))
    add_candidate(candidates, CLASS_SMALL_INTEGER);
  if (site->seen & (SEEN_FLOATS | SEEN_FLOAT_AND_INTEGER))
    add_candidate(candidates, CLASS_FLOAT);
  if (site->seen & SEEN_BUILT_IN && pc->opcode != OP_NOT)
    add_candidate(candidates, CLASS_ARRAY);
  if (site->seen & SEEN_BUILT_IN && pc->opcode == OP_NOT) {
    add_candidate(candidates, CLASS_TRUE);
    add_candidate(candidates, CLASS_FALSE);
  }
  CacheEntry entries[MAX_POLYMORPHISM];
  unsigned count = site_entries(site, entries);
  for (unsigned i = 0; i < count; i++) {
    if (entries[i].class_index != CACHE_BLOCK) {
      if (!(site->seen & SEEN_MANY_CLASSES))
        add_candidate(candidates, entries[i].class_index);
    } else if (code_is_block(entries[i].target)) {
      add_candidate(candidates, CLASS_CLOSURE);
    }
  }
  if (pc->opcode >= OP_VALUE_0 && pc->opcode <= OP_VALUE_2 && site->seen & SEEN_MANY_CLASSES)
    add_candidate(candidates, CLASS_CLOSURE);
}

static Candidates find_candidates(const Instruction *pc, Type receiver) {
  Candidates candidates = {.possible = receiver};
  if (type_class(receiver) != CLASS_NONE) {
    add_candidate(&candidates, type_class(receiver));
  } else if (receiver.kinds == KIND_BOOLEAN) {
    add_candidate(&candidates, CLASS_TRUE);
    add_candidate(&candidates, CLASS_FALSE);
  } else {
    add_feedback(&candidates, pc);
  }
  return candidates;
}

// Classes share an arm if they share a method. A generator needs to know the class, though.
static Arm *arm_for(Arm *arms, size_t *count, Code *target) {
  for (size_t i = 0; i < *count && target->kind != CODE_PRIMITIVE; i++)
    if (arms[i].target == target)
      return &arms[i];
  arms[*count] = (Arm){target, {0}};
  return &arms[(*count)++];
}

static Node *test_class(Builder *builder, Node *receiver, ClassIndex class_index) {
  unsigned kinds = type_of_class(class_index).kinds;
  if (kinds != KIND_OBJECT)
    return emit_has_kind(builder, receiver, kinds);
  require(builder, emit_has_kind(builder, receiver, KIND_POINTER), EXIT_TYPE);
  return emit_has_class(builder, receiver, class_index);
}

// The only instance of its class is a constant.
static Node *sharpen(Builder *builder, Node *receiver) {
  ClassIndex class_index = type_class(receiver->type);
  if (class_index == CLASS_TRUE || class_index == CLASS_FALSE)
    return emit_constant(builder, boolean(class_index == CLASS_TRUE));
  const Class *sole = class_index ? class_at(builder->vm, class_index)->sole_instance : NULL;
  return sole ? emit_constant(builder, sole->object) : receiver;
}

static void dispatch(Builder *builder, Call *call) {
  const Instruction *pc = builder->scope->pc;
  Node *receiver = call->arguments[0];
  Candidates candidates = find_candidates(pc, receiver->type);
  bool is_megamorphic =
      call->site->seen & SEEN_MANY_CLASSES && (pc->opcode < OP_VALUE_0 || pc->opcode > OP_VALUE_2);
  bool is_open = is_megamorphic || site_has_missed(builder, call->site);
  Paths others = {0};
  Arm arms[MOST_CLASSES];
  size_t arm_count = 0;
  builder->slow = is_open ? &others : NULL;
  for (size_t i = 0; i < candidates.count; i++) {
    Code *target = assume_lookup(builder, candidates.classes[i], call->site->selector);
    if (!target)
      continue;
    Paths *paths = &arm_for(arms, &arm_count, target)->paths;
    Node *matches = test_class(builder, receiver, candidates.classes[i]);
    if (i + 1 < candidates.count) {
      branch_off(builder, matches, paths, NULL);
    } else {
      require(builder, matches, EXIT_TYPE);
      suspend(builder, paths, NULL);
    }
  }
  require(builder, emit_constant(builder, FALSE_VALUE), EXIT_TYPE);
  builder->slow = NULL;
  for (size_t i = 0; i < arm_count; i++) {
    join(builder, &arms[i].paths, 0, NULL);
    call->target = arms[i].target;
    call->arguments[0] = sharpen(builder, receiver);
    build_call(builder, call);
  }
  if (is_megamorphic)
    join(builder, &others, 0, NULL);
  else
    join_cold(builder, &others);
  call->arguments[0] = receiver;
  emit_call(builder, call, NODE_SEND, emit_constant(builder, call->site->selector));
}

// A return to a method that is being inlined is a jump, unless a guard frame must stop it.
static bool return_by_jumping(Builder *builder, const Node *home, Node *value) {
  for (const Scope *scope = builder->scope; scope; scope = scope->caller) {
    if (code_marker(scope->code) == MARKER_GUARD || reports_unwinding(builder, scope->code))
      return false;
    if (scope->home == home) {
      suspend_with_result(builder, scope->results, value);
      return true;
    }
  }
  return false;
}

// NULL unless the opcode's built-in case needs no dispatch.
static Node *build_test(Builder *builder, const Instruction *pc, Node *receiver) {
  const Site *site = instruction_site(pc);
  if ((pc->opcode == OP_IS_NIL || pc->opcode == OP_NOT_NIL) &&
      !builder->vm->lookup.nil_tests_overridden) {
    Node *is_nil = emit_has_kind(builder, receiver, KIND_NIL);
    return pc->opcode == OP_IS_NIL ? is_nil : emit_1(builder, NODE_NOT, is_nil);
  }
  if (pc->opcode != OP_NOT)
    return NULL;
  if (site->seen == SEEN_BUILT_IN && !site->class_index && !site_has_missed(builder, site))
    emit_guard(builder, emit_has_kind(builder, receiver, KIND_BOOLEAN), EXIT_TYPE);
  return type_is(receiver->type, KIND_BOOLEAN)
             ? emit_1(builder, NODE_NOT, emit_has_kind(builder, receiver, KIND_TRUE))
             : NULL;
}

static bool may_be_boxed_float(const Node *node) {
  return node->type.kinds & KIND_BOXED_FLOAT &&
         !(is_constant(node) && !is_pointer(node->detail.value));
}

static void answer_test(Builder *builder, Node *test, bool sense, Paths *results) {
  suspend_with_result(builder, results, sense ? test : emit_1(builder, NODE_NOT, test));
}

void build_identity_test(Builder *builder, Node *left, Node *right, bool sense, Paths *results) {
  Paths floats = {0};
  if (may_be_boxed_float(left) && may_be_boxed_float(right))
    branch_off(builder, emit_has_kind(builder, right, KIND_FLOAT), &floats, NULL);
  answer_test(builder, emit_2(builder, NODE_IDENTICAL, left, right), sense, results);
  join_cold(builder, &floats);
  branch_off(builder, emit_has_kind(builder, left, KIND_FLOAT), &floats, NULL);
  suspend_with_result(builder, results, emit_constant(builder, boolean(!sense)));
  if (floats.count == 0)
    return;
  join(builder, &floats, 0, NULL);
  Node *number = emit_1(builder, NODE_UNBOX, left);
  answer_test(builder, emit_2(builder, NODE_SAME_BITS, number, emit_1(builder, NODE_UNBOX, right)),
              sense, results);
}

void build_send(Builder *builder, Paths *results) {
  const Scope *scope = builder->scope;
  const Instruction *pc = scope->pc;
  Register operands[MAX_ARGUMENTS + 1];
  Node *arguments[MAX_ARGUMENTS + 1] = {scope->registers[pc->b]};
  Call call = {instruction_site(pc), NULL, arguments, instruction_operands(pc, operands), results};
  for (size_t i = 0; i < call.count; i++)
    arguments[i] = scope->registers[operands[i]];
  Node *test = build_test(builder, pc, arguments[0]);
  if (test) {
    suspend_with_result(builder, results, test);
  } else if (pc->opcode == OP_RETURN_HOME &&
             return_by_jumping(builder, arguments[0], arguments[1])) {
    return;
  } else if (!has_run(call.site) && !builder->is_wary) {
    emit_deoptimization(builder, EXIT_UNREACHED);
  } else if (pc->opcode == OP_SEND_SUPER) {
    const Class *superclass = scope->code->holder->superclass;
    graph_assume(builder->graph, call.site->selector);
    call.target = lookup_target(builder->vm, (Class *)superclass, call.site->selector);
    build_call(builder, &call);
  } else {
    dispatch(builder, &call);
  }
}
