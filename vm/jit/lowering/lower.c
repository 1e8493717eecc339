// Blocks, phis, parameters and calls.
#include "jit/lowering/lowering.h"
#include "runtime/vm.h"

LirValue *value_of(Lowering *lowering, Node *node) {
  node = resolve(node);
  if (node->lowered)
    return node->lowered;
  if (node->operation == NODE_BOX) {
    node->lowered = lower_box(lowering, value_of(lowering, node->inputs[0]), NULL);
    ARENA_PUSH(lowering->graph->arena, lowering->boxes, node);
  } else if (node->operation == NODE_FLOAT_CONSTANT) {
    node->lowered = lir_float(lowering->lir, node->detail.number);
  } else {
    assert(is_constant(node));
    node->lowered = word(lowering, (int64_t)node->detail.bits);
  }
  return node->lowered;
}

static LirValue **values_of(Lowering *lowering, Node *const *nodes, size_t count) {
  LirValue **values = ARENA_NEW(lowering->graph->arena, LirValue *, count);
  for (size_t i = 0; i < count; i++)
    values[i] = value_of(lowering, nodes[i]);
  return values;
}

static LirAddress argument_address(const Lowering *lowering, size_t index) {
  return at_offset(lowering->lir->context, offsetof(Vm, jit.arguments) + index * WORD_SIZE);
}

void store_arguments(const Lowering *lowering, LirValue *const *arguments, size_t first,
                     size_t count) {
  for (size_t i = first; i < count; i++)
    lir_store(lowering->lir, WORD_SIZE, argument_address(lowering, i), arguments[i]);
}

static LirValue *lower_call(Lowering *lowering, Node *call) {
  LirValue **inputs = values_of(lowering, call->inputs, call->input_count);
  size_t in_registers = size_min(call->input_count - 1, lowering->lir->convention->arguments.count);
  store_arguments(lowering, inputs + 1, in_registers, call->input_count - 1);
  bool is_send = call->operation == NODE_SEND;
  return lir_call(lowering->lir, kind_of(call),
                  is_send ? CALL_THROUGH_CONTEXT : CALL_THROUGH_TARGET,
                  is_send ? offsetof(Vm, jit.send) : offsetof(Code, entry), inputs,
                  1 + in_registers, lower_exit(lowering, call->exit));
}

// A primitive that only reads cannot make a collection due, so it is called directly.
static LirValue *lower_primitive(Lowering *lowering, Node *call) {
  LirFunction *lir = lowering->lir;
  const Primitive *primitive = call->detail.primitive;
  store_arguments(lowering, values_of(lowering, call->inputs, call->input_count), 0,
                  call->input_count);
  LirValue *function = word(lowering, (intptr_t)primitive->function);
  if (call->exit)
    return lir_call(lir, kind_of(call), CALL_THROUGH_CONTEXT, offsetof(Vm, jit.event), &function, 1,
                    lower_exit(lowering, call->exit));
  if (primitive->effect != EFFECT_READS)
    return lir_call(lir, kind_of(call), CALL_THROUGH_CONTEXT, offsetof(Vm, jit.primitive),
                    &function, 1, &no_frames);
  LirValue *inputs[] = {function, lir->context,
                        lir_scale(lir, LIR_WORD, argument_address(lowering, 0))};
  return lir_call(lir, kind_of(call), CALL_TARGET, 0, inputs, COUNT_OF(inputs), NULL);
}

static void lower_poll(Lowering *lowering, const Node *poll) {
  LirFunction *lir = lowering->lir;
  LirTest has_stack = relation(LIR_BELOW, lir->context, lir->stack);
  lir_guard(lir, in_memory(has_stack, offsetof(Vm, native_limit), WORD_SIZE),
            lower_exit(lowering, poll->exit));
}

static void lower_jump(Lowering *lowering, const Block *block) {
  const Block *successor = block->successors[0];
  size_t edge = block_predecessor_index(successor, block);
  LirValue **arguments = ARENA_NEW(lowering->graph->arena, LirValue *, successor->phis.count);
  for (size_t i = 0; i < successor->phis.count; i++)
    arguments[i] = value_of(lowering, successor->phis.items[i]->inputs[edge]);
  lir_jump(lowering->lir, successor->lowered, arguments);
}

static LirValue *lower_parameter(const Lowering *lowering, const Node *node) {
  size_t index = node->detail.bits;
  if (node->operation == NODE_FRAME_VALUE)
    return lir_load(lowering->lir, LIR_REFERENCE, WORD_SIZE,
                    at_offset(lowering->arguments[0], index * WORD_SIZE));
  return index < lowering->lir->convention->arguments.count
             ? lowering->arguments[index]
             : lir_load(lowering->lir, LIR_REFERENCE, WORD_SIZE, argument_address(lowering, index));
}

// Where other code may have allocated or collected.
static void forget_heap_state(Lowering *lowering) {
  lowering->has_room = false;
  lowering->remembered = NULL;
}

static LirValue *lower_node(Lowering *lowering, const Block *block, Node *node) {
  if (node_has(node, IS_CONDITION))
    return node->needs_boolean ? lower_boolean(lowering, node) : NULL;
  switch (node->operation) {
  case NODE_PARAMETER:
  case NODE_FRAME_VALUE:
    return lower_parameter(lowering, node);
  case NODE_BOX:
    return NULL;
  case NODE_CALL:
  case NODE_SEND:
    forget_heap_state(lowering);
    return lower_call(lowering, node);
  case NODE_CALL_PRIMITIVE:
    forget_heap_state(lowering);
    return lower_primitive(lowering, node);
  case NODE_GUARD:
    lower_guard(lowering, node);
    return NULL;
  case NODE_POLL:
    lower_poll(lowering, node);
    return NULL;
  case NODE_JUMP:
    lower_jump(lowering, block);
    return NULL;
  case NODE_BRANCH:
    lower_branch(lowering, node->inputs[0], block->successors[0]->lowered,
                 block->successors[1]->lowered);
    return NULL;
  case NODE_RETURN:
    lir_return(lowering->lir, value_of(lowering, node->inputs[0]));
    return NULL;
  case NODE_DEOPTIMIZE:
    lir_exit(lowering->lir, lower_exit(lowering, node->exit));
    return NULL;
  default:
    return (node->operation >= NODE_LOAD_FIELD ? lower_memory : lower_number)(lowering, node);
  }
}

// One test of the tag serves both to check a Float and to unbox it.
static bool is_checked_unbox(const Node *guard, const Node *next) {
  return guard->operation == NODE_GUARD && next->operation == NODE_UNBOX &&
         guard->inputs[0]->operation == NODE_HAS_KIND &&
         guard->inputs[0]->detail.bits == KIND_FLOAT &&
         guard->inputs[0]->inputs[0] == next->inputs[0];
}

// Whether the block just goes on from the one before it.
static bool continues(const Block *block) {
  return block->predecessors.count == 1 && block->phis.count == 0 &&
         !block->predecessors.items[0]->successors[1] &&
         block->predecessors.items[0]->number + 1 == block->number;
}

static void mark_origin(const Lowering *lowering, const Node *node) {
  ValueVector *origins = &lowering->graph->origins;
  if (!lowering->graph->vm->options.perf_map || !node->origin)
    return;
  if (origins->count == 0 || as_code(VECTOR_LAST(*origins)) != node->origin)
    ARENA_PUSH(lowering->graph->arena, *origins, code_value(node->origin));
  lowering->lir->source = (uint32_t)origins->count;
}

static void lower_block(Lowering *lowering, const Block *block) {
  if (block->number > 0 && !continues(block)) {
    lir_begin(lowering->lir, block->lowered);
    EACH_NODE (box, lowering->boxes)
      box->lowered = NULL;
    lowering->boxes.count = 0;
    forget_heap_state(lowering);
  }
  size_t count = block->nodes.count - (block->successors[0] && continues(block->successors[0]));
  for (size_t i = 0; i < count; i++) {
    Node *node = block->nodes.items[i];
    mark_origin(lowering, node);
    bool is_stressed = node->exit && lowering->graph->vm->options.jit_stress;
    if (is_stressed)
      lower_forced_exit(lowering, node);
    if (i + 1 < count && is_checked_unbox(node, block->nodes.items[i + 1])) {
      Node *unbox = block->nodes.items[++i];
      unbox->lowered = lower_unbox(lowering, value_of(lowering, unbox->inputs[0]), node->exit);
    } else {
      node->lowered = lower_node(lowering, block, node);
    }
    if (!node_has(node, IS_CONDITION))
      lowering->just_loaded = node->operation == NODE_LOAD_FIELD ? node : NULL;
    if (is_stressed && (node->operation == NODE_CALL || node->operation == NODE_SEND))
      node->lowered = lower_forced_return(lowering, node, node->lowered);
  }
}

void lower_graph(Graph *graph, LirFunction *function, Arena *kept) {
  Lowering lowering = {.graph = graph, .lir = function, .kept = kept};
  function->reserved_slots = RESERVED_SLOTS;
  function->exit_routine = offsetof(Vm, jit.exit);
  lowering.arguments = ARENA_NEW(graph->arena, LirValue *, function->convention->arguments.count);
  for (size_t i = 0; i < function->convention->arguments.count; i++)
    lowering.arguments[i] = lir_parameter(function, function->current, LIR_REFERENCE);
  EACH_BLOCK (block, graph) {
    block->lowered = lir_new_block(function);
    block->lowered->cold = block->is_cold || block_end(block)->operation == NODE_DEOPTIMIZE;
    EACH_NODE (phi, block->phis)
      phi->lowered = lir_parameter(function, block->lowered, kind_of(phi));
  }
  EACH_BLOCK (block, graph)
    lower_block(&lowering, block);
}
