// Local simplification, which the builder and the passes share.
#include "jit/ir/facts.h"
#include "object/number.h"

static bool is_integer_constant(const Node *node) {
  return is_constant(node) && is_small_integer(node->detail.value);
}

static Node *integer(Graph *graph, int64_t number) {
  return graph_constant(graph, small_integer(number));
}

static Node *fold_condition(Graph *graph, Node *node) {
  Truth truth = decide(node);
  if (truth != IS_UNKNOWN)
    return graph_constant(graph, boolean(truth == IS_TRUE));
  Node *first = node->inputs[0];
  if (node->operation == NODE_NOT && first->operation == NODE_NOT)
    return resolve(first->inputs[0]);
  if (node->operation == NODE_IDENTICAL) {
    Node *constant = is_constant(first) ? first : node->inputs[1];
    node->inputs[0] = constant == first ? node->inputs[1] : first;
    node->inputs[1] = constant;
    if (is_constant(constant) && type_is(constant->type, KIND_NIL | KIND_BOOLEAN)) {
      node->operation = NODE_HAS_KIND;
      node->detail.bits = constant->type.kinds;
      node->input_count = 1;
      return fold_condition(graph, node);
    }
  }
  bool asks_truth = node->operation == NODE_HAS_KIND && node->detail.bits == KIND_TRUE;
  return asks_truth && node_has(first, IS_CONDITION) ? first : node;
}

// Floored division by a power of two is a shift or a mask.
static Node *reduce_division(Graph *graph, Node *node, int64_t divisor) {
  if (divisor <= 0 || (divisor & (divisor - 1)) != 0)
    return node;
  bool is_modulo = node->operation == NODE_MODULO;
  node->operation = is_modulo ? NODE_BIT_AND : NODE_SHIFT_RIGHT;
  node->inputs[1] = integer(graph, is_modulo ? divisor - 1 : __builtin_ctzll((uint64_t)divisor));
  return node;
}

static Node *fold_integers(Graph *graph, Node *node, Value (*operation)(Value, Value)) {
  Node *left = node->inputs[0];
  Node *right = node->inputs[1];
  if (!is_integer_constant(right)) {
    bool doubles_one = node->operation == NODE_MULTIPLY && left == integer(graph, 1);
    return doubles_one && type_is(right->type, KIND_INTEGER) ? right : node;
  }
  Value result =
      is_integer_constant(left) ? operation(left->detail.value, right->detail.value) : NULL;
  if (result)
    return graph_constant(graph, result);
  int64_t number = small_integer_value(right->detail.value);
  if (node->operation == NODE_FLOOR_DIVIDE || node->operation == NODE_MODULO)
    return reduce_division(graph, node, number);
  bool is_neutral = node->operation <= NODE_SUBTRACT   ? number == 0
                    : node->operation <= NODE_QUOTIENT ? number == 1
                                                       : false;
  return is_neutral ? left : node;
}

static Node *fold_length(Graph *graph, Node *node) {
  Node *object = node->inputs[0];
  int64_t named = node->detail.access.slot;
  if (object->operation == NODE_ALLOCATE)
    return integer(graph, object->input_count - named);
  if (is_constant(object) && is_pointer(object->detail.value))
    return integer(graph, (int64_t)object_length(object->detail.value) - named);
  return object->operation == NODE_NEW_ARRAY ? resolve(object->inputs[0]) : node;
}

// A known element of a fresh object is a field, which escape analysis can follow.
static Node *fold_element(Node *node) {
  const Node *object = node->inputs[0];
  if (object->operation != NODE_ALLOCATE || !is_integer_constant(node->inputs[1]))
    return node;
  int64_t index = small_integer_value(node->inputs[1]->detail.value);
  int64_t slot = node->detail.access.slot + index - 1;
  if (index < 1 || slot >= object->input_count)
    return node;
  node->operation = node->operation == NODE_LOAD_ELEMENT ? NODE_LOAD_FIELD : NODE_STORE_FIELD;
  node->detail.access.slot = (uint32_t)slot;
  node->inputs[1] = node->inputs[--node->input_count];
  return node;
}

static Node *fold_conversion(Graph *graph, Node *node) {
  Node *input = node->inputs[0];
  Value value = is_constant(input) ? input->detail.value : NIL;
  switch (node->operation) {
  case NODE_UNBOX:
    if (input->operation == NODE_BOX)
      return resolve(input->inputs[0]);
    return is_float(value) ? graph_float(graph, float_value(value)) : node;
  case NODE_TO_FLOAT:
    return is_small_integer(value) ? graph_float(graph, (double)small_integer_value(value)) : node;
  case NODE_CODE_POINT:
    if (input->operation == NODE_TO_CHARACTER)
      return resolve(input->inputs[0]);
    return is_character(value) ? integer(graph, character_value(value)) : node;
  default:
    return is_integer_between(value, 0, 59)
               ? integer(graph, INT64_C(1) << small_integer_value(value))
               : node;
  }
}

Node *fold(Graph *graph, Node *node) {
  static Value (*const on_integers[])(Value, Value) = {
      [NODE_ADD] = small_add,           [NODE_SUBTRACT] = small_subtract,
      [NODE_MULTIPLY] = small_multiply, [NODE_QUOTIENT] = small_quotient,
      [NODE_MODULO] = small_modulo,     [NODE_FLOOR_DIVIDE] = small_floor_divide,
      [NODE_BIT_AND] = small_bit_and,   [NODE_BIT_OR] = small_bit_or,
      [NODE_BIT_XOR] = small_bit_xor,   [NODE_SHIFT_RIGHT] = small_shift_right};
  if (node_has(node, IS_CONDITION))
    return fold_condition(graph, node);
  if (node->operation < COUNT_OF(on_integers) && on_integers[node->operation])
    return fold_integers(graph, node, on_integers[node->operation]);
  switch (node->operation) {
  case NODE_UNBOX:
  case NODE_TO_FLOAT:
  case NODE_CODE_POINT:
  case NODE_POWER_OF_TWO:
    return fold_conversion(graph, node);
  case NODE_LENGTH:
    return fold_length(graph, node);
  case NODE_LOAD_ELEMENT:
  case NODE_STORE_ELEMENT:
    return fold_element(node);
  case NODE_LOAD_FIELD: {
    const Node *object = node->inputs[0];
    bool is_known = node->detail.access.alias == ALIAS_IMMUTABLE &&
                    is_allocation_of(object, CLASS_CLOSURE) &&
                    node->detail.access.slot < object->input_count;
    return is_known ? resolve(object->inputs[node->detail.access.slot]) : node;
  }
  default:
    return node;
  }
}

// NULL if it has several.
static Node *only_value(Node *phi) {
  Node *only = NULL;
  for (uint32_t i = 0; i < phi->input_count; i++) {
    Node *input = phi->inputs[i];
    if (input != phi && only && input != only)
      return NULL;
    only = input == phi ? only : input;
  }
  return only;
}

static bool remove_trivial_phis(Block *block) {
  size_t kept = 0;
  EACH_NODE (phi, block->phis) {
    resolve_inputs(phi);
    phi->replacement = phi->replacement ? phi->replacement : only_value(phi);
    if (!phi->replacement)
      block->phis.items[kept++] = phi;
  }
  bool changed = kept < block->phis.count;
  block->phis.count = kept;
  return changed;
}

void fold_graph(Graph *graph) {
  for (bool changed = true; changed;) {
    changed = false;
    EACH_BLOCK (block, graph)
      changed |= remove_trivial_phis(block);
  }
  EACH_BLOCK (block, graph) {
    size_t kept = 0;
    EACH_NODE (node, block->nodes) {
      resolve_inputs(node);
      Node *simpler = fold(graph, node);
      if (simpler == node)
        block->nodes.items[kept++] = node;
      else
        node->replacement = simpler;
    }
    block->nodes.count = kept;
  }
  EACH_BLOCK (block, graph)
    EACH_NODE (phi, block->phis)
      resolve_inputs(phi);
}
