// One compilation from end to end: bytecode, graph, passes, low-level IR, machine code.
#include <inttypes.h>

#include "backend/disassembly.h"
#include "jit/builder/builder.h"
#include "jit/lowering/lowering.h"
#include "runtime/vm.h"

// Beyond these, code stays interpreted. The second bounds the tables of live registers.
enum { MOST_INSTRUCTIONS = 20000, MOST_INSTRUCTIONS_TIMES_REGISTERS = 4 << 20 };

// After so many failed guards, a method is compiled without guesses that it could get wrong.
enum { FAILURES_BEFORE_WARY = 16 };

// A hoisted guard may fail for want of feedback, or because its loop would never have run it.
enum { MOST_HOISTING_FAILURES = 3 };

JitProfile *profile_of(Code *code) {
  if (!code->profile)
    code->profile = allocate_zeroed(1, sizeof(JitProfile));
  return code->profile;
}

static ValueVector keep_values(Arena *arena, ValueVector values) {
  ValueVector kept = {ARENA_NEW(arena, Value, values.count), 0, values.count};
  VECTOR_EACH (value, values)
    kept.items[kept.count++] = *value;
  return kept;
}

static void dump_code(Vm *vm, const LirFunction *function, const MachineCode *code) {
  Buffer listing = {0};
  buffer_printf(&listing, "-- after register allocation\n");
  lir_append_listing(function, host_target(), &listing);
  buffer_printf(&listing, "-- machine code\n");
  append_disassembly(host_target(), code->bytes, code->instruction_bytes, &listing);
  vm_write(vm, FACET_STDERR, buffer_text(&listing));
  free(listing.items);
}

static void announce(Vm *vm, const Compiled *compiled, uint64_t nanoseconds) {
  JitCounters *counters = &vm->jit.private->counters;
  counters->compilations++;
  counters->compile_nanoseconds += nanoseconds;
  counters->code_bytes += compiled->range.size;
  events_emit(&vm->events, vm, EVENT_COMPILED, code_value(compiled->root));
  if (!vm->options.jit_log)
    return;
  Buffer name = {0};
  code_append_name(compiled->root, &name);
  if (compiled->start != compiled->root->instructions)
    buffer_printf(&name, " (loop at %u)", instruction_index(compiled->root, compiled->start));
  vm_report(vm, "compiled %.*s: %zu bytes in %" PRIu64 " us\n", TEXT_ARGUMENTS(buffer_text(&name)),
            compiled->range.size, nanoseconds / 1000);
  free(name.items);
}

static void optimize(Vm *vm, const Compiled *compiled, Arena *arena, LoopKeys peeled,
                     Graph *graph) {
  const JitProfile *profile = profile_of(compiled->root);
  bool is_wary = vm->options.jit == FACET_JIT_ALWAYS || profile->failures >= FAILURES_BEFORE_WARY;
  do {
    *graph = (Graph){.arena = arena,
                     .vm = vm,
                     .may_hoist_guards = profile->hoisting_failures < MOST_HOISTING_FAILURES,
                     .peeled = peeled};
    build_graph(graph, compiled->root, compiled->start, is_wary);
  } while (!(vm->jit.private->passes_off & PASS_RAW_FIELDS) && make_float_fields_raw(graph));
  dump_graph(graph, "building");
  run_passes(graph, vm->jit.private->passes_off);
}

static MachineCode translate(Vm *vm, Compiled *compiled, Arena *arena, ValueVector *origins) {
  Graph graph;
  LoopKeys peeled = {0};
  optimize(vm, compiled, arena, peeled, &graph);
  if (!(vm->jit.private->passes_off & PASS_PEELING) && find_loops_to_peel(&graph, &peeled))
    optimize(vm, compiled, arena, peeled, &graph);
  LirFunction function;
  lir_init(&function, arena, &host_target()->internal, WORD_SIZE);
  lower_graph(&graph, &function, &compiled->arena);
  lir_analyze(&function);
  lir_allocate_linear(&function, host_target());
  compiled->assumptions = keep_values(&compiled->arena, graph.assumptions);
  compiled->referenced = keep_values(&compiled->arena, graph.referenced);
  *origins = graph.origins;
  MachineCode code = lir_emit(&function, host_target(), &compiled->arena);
  if (vm->options.jit_dump)
    dump_code(vm, &function, &code);
  return code;
}

Compiled *compile(Vm *vm, Code *code, const Instruction *start) {
  if (code->instruction_count > MOST_INSTRUCTIONS ||
      (size_t)code->instruction_count * code->frame_size > MOST_INSTRUCTIONS_TIMES_REGISTERS)
    return NULL;
  uint64_t began = clock_nanoseconds(CLOCK_MONOTONIC);
  Arena kept = {0};
  Compiled *compiled = ARENA_NEW(&kept, Compiled, 1);
  *compiled = (Compiled){.arena = kept, .root = code, .start = start};
  compiled->outline = ARENA_NEW(&compiled->arena, RecipeFrame, 1);
  *compiled->outline = (RecipeFrame){.code = code, .pc = start};
  Arena arena = {0};
  ValueVector origins;
  MachineCode machine_code = translate(vm, compiled, &arena, &origins);
  bool is_installed = install(vm, compiled, &machine_code);
  if (is_installed && vm->options.perf_map)
    add_to_perf_map(vm, compiled, &machine_code, origins);
  arena_free(&arena);
  if (!is_installed) {
    release_compiled(compiled);
    return NULL;
  }
  announce(vm, compiled, clock_nanoseconds(CLOCK_MONOTONIC) - began);
  return compiled;
}
