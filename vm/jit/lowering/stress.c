// --jit-stress N: compiled code leaves once at each point where it can, on one of its first N
// arrivals there. The points are added after the passes, so the code is optimized as ever.
#include "jit/compiled.h"
#include "jit/lowering/lowering.h"
#include "runtime/vm.h"

// The number of arrivals that are still to come. Past zero it wraps, and so never gets there again.
static uint64_t *new_countdown(const Lowering *lowering, const Node *node) {
  uint64_t *countdown = ARENA_NEW(lowering->kept, uint64_t, 1);
  *countdown = 1 + scatter(node->number) % lowering->graph->vm->options.jit_stress;
  return countdown;
}

static bool tests_primitive(const Node *node) {
  if (node->operation == NODE_GUARD || node->operation == NODE_NOT)
    return tests_primitive(node->inputs[0]);
  return node->operation == NODE_FAILED;
}

// The interpreter would take the wrong branch, or run a primitive twice that has not failed.
static bool must_not_be_forced(const Node *node) {
  return node->exit->follows_branch || tests_primitive(node) ||
         node->exit->cause.reason == EXIT_CALL;
}

void lower_forced_exit(Lowering *lowering, const Node *node) {
  if (must_not_be_forced(node))
    return;
  LirFunction *lir = lowering->lir;
  LirAddress countdown = at_offset(word(lowering, (intptr_t)new_countdown(lowering, node)), 0);
  LirValue *left =
      lir_binary(lir, LIR_ADD, lir_load(lir, LIR_WORD, WORD_SIZE, countdown), word(lowering, -1));
  lir_store(lir, WORD_SIZE, countdown, left);
  const Exit *exit = exit_copy(lowering->graph, node->exit, (ExitCause){.reason = EXIT_FORCED});
  lir_guard(lir, lir_not(relation(LIR_EQUAL, left, word(lowering, 0))), lower_exit(lowering, exit));
}

// Takes the result of a call, and a countdown.
static Value count_return(Vm *vm, Value *arguments) {
  if (--*(uint64_t *)reveal(arguments[1]) == 0)
    deoptimize_on_return(vm, vm->running.native_exit);
  return arguments[0];
}

// A second call with the same frame state stands for a callee that discards the code.
LirValue *lower_forced_return(Lowering *lowering, const Node *call, LirValue *result) {
  LirValue *arguments[] = {result,
                           word(lowering, (intptr_t)disguise(new_countdown(lowering, call)))};
  store_arguments(lowering, arguments, 0, COUNT_OF(arguments));
  LirValue *function = word(lowering, (intptr_t)count_return);
  return lir_call(lowering->lir, kind_of(call), CALL_THROUGH_CONTEXT, offsetof(Vm, jit.event),
                  &function, 1, lower_exit(lowering, call->exit));
}
