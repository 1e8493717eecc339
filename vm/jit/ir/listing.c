// The graph as text, for --jit-dump.
#include <inttypes.h>

#include "jit/ir/graph.h"

static void append_use(Buffer *buffer, Node *node) {
  node = resolve(node);
  Value value = node->detail.value;
  if (node->operation == NODE_FLOAT_CONSTANT) {
    buffer_printf(buffer, " %g", node->detail.number);
  } else if (!is_constant(node)) {
    buffer_printf(buffer, " n%u", node->number);
  } else if (is_small_integer(value)) {
    buffer_printf(buffer, " %" PRId64, small_integer_value(value));
  } else if (value == NIL || is_boolean(value)) {
    buffer_printf(buffer, value == NIL ? " nil" : value == TRUE_VALUE ? " true" : " false");
  } else if (is_code(value)) {
    buffer_printf(buffer, " ");
    code_append_name(as_code(value), buffer);
  } else if (is_instance(value, CLASS_BYTE_SYMBOL)) {
    buffer_printf(buffer, " #%.*s", TEXT_ARGUMENTS(object_text(value)));
  } else {
    buffer_printf(buffer, " <class %u>", class_index_of(value));
  }
}

static void append_node(Buffer *buffer, Node *node) {
  buffer_printf(buffer, "  n%u = %s", node->number, operation_table[node->operation].name);
  for (uint32_t i = 0; i < node->input_count; i++)
    append_use(buffer, node->inputs[i]);
  if (node->operation == NODE_CALL_PRIMITIVE)
    buffer_printf(buffer, " ; %s", node->detail.primitive->name);
  else if (node->detail.bits)
    buffer_printf(buffer, " ; 0x%" PRIx64, node->detail.bits);
  if (node->type.kinds != operation_table[node->operation].kinds || node->type.class_index)
    buffer_printf(buffer, " : kinds 0x%x class %u", node->type.kinds, node->type.class_index);
  if (node->exit) {
    buffer_printf(buffer, "  in ");
    code_append_name(node->exit->state->code, buffer);
  }
  buffer_printf(buffer, "\n");
}

void graph_append_listing(const Graph *graph, Buffer *buffer) {
  EACH_BLOCK (block, graph) {
    buffer_printf(buffer, "B%u%s:", block->number, block->is_cold ? " (cold)" : "");
    VECTOR_EACH (predecessor, block->predecessors)
      buffer_printf(buffer, " <- B%u", (*predecessor)->number);
    buffer_printf(buffer, "\n");
    EACH_NODE (phi, block->phis)
      append_node(buffer, phi);
    EACH_NODE (node, block->nodes)
      append_node(buffer, node);
    for (size_t i = 0; i < 2 && block->successors[i]; i++)
      buffer_printf(buffer, "  -> B%u\n", block->successors[i]->number);
  }
}
