// When to compile, and when to give up on compiled code. Only counters decide, so runs repeat.
#include "jit/builder/builder.h"
#include "jit/compiled.h"
#include "jit/stubs.h"
#include "runtime/vm.h"

enum {
  DEFAULT_THRESHOLD = 600, // calls
  // A hot loop waits so long for its method to be called again, which gives better code.
  ITERATIONS_BEFORE_REPLACEMENT = 100,
  // Past this, failing code is kept: deoptimizing is cheaper than compiling for ever.
  MOST_FAILURES = 32,
};

static void prepare_new_code(Vm *vm, EventKind kind, Value subject) {
  as_code(subject)->entry = jit_stub_interpret;
  as_code(subject)->heat_budget = vm->jit.private->full_budget;
}

static int32_t full_budget(const FacetOptions *options) {
  if (options->jit != FACET_JIT_AUTO)
    return options->jit == FACET_JIT_OFF ? INT32_MAX : 0;
  size_t calls = options->jit_threshold ? options->jit_threshold : DEFAULT_THRESHOLD;
  return (int32_t)size_min(calls * HEAT_OF_CALL, INT32_MAX);
}

void start_counting_heat(Vm *vm) {
  vm->jit.private->full_budget = full_budget(&vm->options);
  events_listen(&vm->events, EVENT_CODE_CREATED, prepare_new_code);
}

bool is_warm(const Vm *vm, const Code *code) {
  enum { WARM_FRACTION = 32 };
  int32_t full = vm->jit.private->full_budget;
  return code->profile || code->heat_budget < full - full / WARM_FRACTION;
}

// Each failure leaves the interpreter more time to gather feedback.
void cool_down(const Vm *vm, Code *code) {
  int64_t budget = (int64_t)vm->jit.private->full_budget * (1 + code->profile->failures) / 2;
  code->heat_budget = budget < INT32_MAX ? (int32_t)budget : INT32_MAX;
  code->profile->hot_iterations = 0;
}

static void log_exit(Vm *vm, const Compiled *compiled, const Recipe *recipe) {
  static const char *const reasons[] = {
      [EXIT_CALL] = "unwound",        [EXIT_UNREACHED] = "new path",    [EXIT_TYPE] = "new type",
      [EXIT_SLOW_CASE] = "slow case", [EXIT_HOISTED] = "hoisted guard", [EXIT_FORCED] = "forced"};
  const RecipeFrame *frame = recipe->innermost;
  Buffer text = {0};
  code_append_name(compiled->root, &text);
  buffer_printf(&text, ": %s at instruction %u of ", reasons[recipe->cause.reason],
                instruction_index(frame->code, frame->pc));
  code_append_name(frame->code, &text);
  vm_report(vm, "deoptimized %.*s\n", TEXT_ARGUMENTS(buffer_text(&text)));
  free(text.items);
}

void note_exit(Vm *vm, Compiled *compiled, const Recipe *recipe) {
  ExitCause cause = recipe->cause;
  if (cause.reason == EXIT_POLL)
    return;
  JitProfile *profile = profile_of(compiled->root);
  vm->jit.private->counters.deoptimizations++;
  events_emit(&vm->events, vm, EVENT_DEOPTIMIZED, code_value(compiled->root));
  if (vm->options.jit_log)
    log_exit(vm, compiled, recipe);
  if (cause.reason == EXIT_TYPE && cause.site)
    cause.site->missed = cause.signature;
  else if (cause.reason == EXIT_SLOW_CASE && cause.site)
    cause.site->seen |= SEEN_FAILURE;

  if (cause.reason == EXIT_FORCED || compiled->is_discarded || profile->failures >= MOST_FAILURES)
    return;
  profile->failures++;
  profile->hoisting_failures += cause.reason == EXIT_HOISTED;
  discard(vm, compiled);
}

// The code that makes a hot block is compiled soon, so that it can inline the block.
static void heat_outer_code(const Code *block) {
  if (block->outer && block->outer->heat_budget > 0 && !block->outer->profile)
    block->outer->heat_budget = 0;
}

static const void *compile_hot(Vm *vm, Code *code, const Instruction *start) {
  bool stays_interpreted = vm->options.jit == FACET_JIT_OFF ||
                           (start == code->instructions && code->kind == CODE_PRIMITIVE &&
                            needs_interpreter(vm, primitive_of(code)));
  const Compiled *compiled = stays_interpreted ? NULL : compile(vm, code, start);
  if (!compiled) {
    code->heat_budget = INT32_MAX;
    return NULL;
  }
  heat_outer_code(code);
  return compiled->range.start;
}

static const void *code_for_loop(Vm *vm, Code *code, const Instruction *loop) {
  JitProfile *profile = profile_of(code);
  VECTOR_EACH (version, profile->versions)
    if ((*version)->start == loop)
      return (*version)->range.start;
  size_t patience = size_min(ITERATIONS_BEFORE_REPLACEMENT, (size_t)vm->jit.private->full_budget);
  if (profile->hot_iterations++ < patience)
    return NULL;
  profile->hot_iterations = 0;
  return compile_hot(vm, code, loop);
}

const void *code_to_run(Vm *vm, Code *code, const Instruction *pc) {
  if (code->heat_budget >= 0)
    return pc == code->instructions && code->entry != jit_stub_interpret ? code->entry : NULL;
  code->heat_budget = -1;
  if (pc != code->instructions)
    return code_for_loop(vm, code, pc);
  return code->entry == jit_stub_interpret ? compile_hot(vm, code, pc) : code->entry;
}
