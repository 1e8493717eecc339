// The optimizer is a flat list of passes over the graph; see passes.c. Any but the last can be
// turned off with --jit-passes-off, and the code is still right.
#pragma once

#include "jit/ir/graph.h"

typedef uint32_t PassSet;

// No passes, but parts of graph building that can be turned off like them.
enum {
  PASS_INLINING = 1 << 0,
  PASS_RAW_FIELDS = 1 << 1,
  PASS_MASKING = 1 << 2,
  PASS_PEELING = 1 << 3
};

// Reads names that are separated by commas. On failure it reports the cause.
bool passes_parse(Vm *vm, const char *names, PassSet *passes);

void run_passes(Graph *graph, PassSet passes_off);

// For --jit-dump.
void dump_graph(const Graph *graph, const char *stage);

// Finds dominators and loops, and reorders the blocks so that each loop's are contiguous.
void find_loops(Graph *graph);

static inline bool is_loop_header(const Block *block) {
  return block->loop == block;
}

// Those of its forward predecessors must be known.
void find_dominator(Block *block);
Block *common_dominator(Block *a, Block *b);

// The type of all that may flow into a loop's phi around the loop.
Type back_edge_type(Graph *graph, Node *phi);

// For a graph that has been through the passes. Answers whether it has added any.
bool find_loops_to_peel(Graph *graph, LoopKeys *peeled);

void simplify(Graph *graph);
void remove_allocations(Graph *graph);
void hoist_invariants(Graph *graph);
void unbox_float_phis(Graph *graph);
void remove_dead_code(Graph *graph);
