// The counters of --stats, gathered from the modules that keep them.
#include "runtime/vm.h"

void facet_each_counter(const FacetVm *vm,
                        void (*report)(void *context, const char *name, uint64_t count),
                        void *context) {
  JitCounters jit = jit_counters(vm);
  const uint64_t *collections = vm->heap.collections;
  report(context, "compilations", jit.compilations);
  report(context, "compile_microseconds", jit.compile_nanoseconds / 1000);
  report(context, "machine_code_bytes", jit.code_bytes);
  report(context, "deoptimizations", jit.deoptimizations);
  report(context, "invalidations", jit.invalidations);
  report(context, "collections", collections[COLLECTION_LOCAL] + collections[COLLECTION_GLOBAL]);
  report(context, "global_collections", collections[COLLECTION_GLOBAL]);
  report(context, "allocated_bytes", heap_allocated_bytes(&vm->heap));
  report(context, "full_lookups", vm->lookup.full_lookups);
  report(context, "global_cache_hits", vm->lookup.global_cache_hits);
  report(context, "memo_hits", memo_hits(&vm->memo));
  report(context, "memo_bytes", memo_bytes(&vm->memo));
  report(context, "methods_compiled", vm->counts.compiled_methods);
  report(context, "methods_from_cache", vm->counts.cached_methods);
  report(context, "lookups_from_cache", vm->counts.saved_lookups);
}
