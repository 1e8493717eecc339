// The life of compiled code: installed, discarded or invalidated, and freed.
#include "jit/compiled.h"

#include "jit/stubs.h"
#include "runtime/vm.h"

static const uint8_t *address_of(const Safepoint *safepoint) {
  return safepoint->compiled->range.start + safepoint->stop.offset;
}

static const Safepoint **probe(const Jit *jit, const void *address) {
  for (size_t index = scatter((uintptr_t)address);; index++) {
    const Safepoint **entry = &jit->safepoints[index & (jit->safepoint_capacity - 1)];
    if (!*entry || address_of(*entry) == address)
      return entry;
  }
}

const Safepoint *find_safepoint(const Jit *jit, const void *return_address) {
  return *probe(jit, return_address);
}

static void index_safepoints(Jit *jit, const Compiled *compiled) {
  VECTOR_EACH (safepoint, compiled->safepoints)
    *probe(jit, address_of(safepoint)) = safepoint;
}

static void rebuild_index(Jit *jit) {
  for (jit->safepoint_capacity = KIB; jit->safepoint_capacity < 3 * jit->safepoint_count;)
    jit->safepoint_capacity *= 2;
  free((void *)jit->safepoints);
  jit->safepoints = allocate_zeroed(jit->safepoint_capacity, sizeof(Safepoint *));
  VECTOR_EACH (compiled, jit->all)
    index_safepoints(jit, *compiled);
}

void release_compiled(Compiled *compiled) {
  Arena arena = compiled->arena;
  arena_free(&arena);
}

static void free_discarded(Vm *vm) {
  Jit *jit = vm->jit.private;
  VECTOR_EACH (compiled, jit->all)
    (*compiled)->has_frames = false;
  find_frames(vm);
  size_t kept = 0;
  VECTOR_EACH (entry, jit->all) {
    Compiled *compiled = *entry;
    if (!compiled->is_discarded || compiled->has_frames) {
      jit->all.items[kept++] = compiled;
      continue;
    }
    jit->safepoint_count -= compiled->safepoints.count;
    code_space_remove(&jit->space, compiled->range);
    release_compiled(compiled);
  }
  jit->all.count = kept;
  jit->discarded_count = 0;
  rebuild_index(jit);
}

static void reclaim_code(Vm *vm, EventKind kind, Value subject) {
  if (vm->jit.private->discarded_count > 0)
    free_discarded(vm);
}

static void let_go_of_classes(Vm *vm, EventKind kind, Value subject) {
  jit_invalidate(vm, NULL);
}

void listen_for_housekeeping(Vm *vm) {
  events_listen(&vm->events, EVENT_GLOBAL_GC_END, reclaim_code);
  events_listen(&vm->events, EVENT_CLASS_UNLOADING_START, let_go_of_classes);
}

bool install(Vm *vm, Compiled *compiled, const MachineCode *code) {
  enum { DISCARDED_BEFORE_FREEING = 32 };
  Jit *jit = vm->jit.private;
  if (jit->discarded_count > DISCARDED_BEFORE_FREEING + jit->all.count / 4)
    free_discarded(vm);
  compiled->range = code_space_add(&jit->space, code->bytes, code->size);
  if (!compiled->range.start && jit->discarded_count > 0) {
    free_discarded(vm);
    compiled->range = code_space_add(&jit->space, code->bytes, code->size);
  }
  if (!compiled->range.start)
    return false;
  compiled->frame_words = code->frame_bytes / WORD_SIZE;
  compiled->safepoints.items = ARENA_NEW(&compiled->arena, Safepoint, code->stops.count);
  VECTOR_EACH (stop, code->stops)
    compiled->safepoints.items[compiled->safepoints.count++] = (Safepoint){compiled, *stop};
  VECTOR_PUSH(jit->all, compiled);
  VECTOR_EACH (assumption, compiled->assumptions)
    as_object(*assumption)->header |= HEADER_ASSUMED;
  jit->safepoint_count += code->stops.count;
  if (2 * jit->safepoint_count >= jit->safepoint_capacity)
    rebuild_index(jit);
  else
    index_safepoints(jit, compiled);
  VECTOR_PUSH(profile_of(compiled->root)->versions, compiled);
  if (compiled->start == compiled->root->instructions)
    compiled->root->entry = compiled->range.start;
  return true;
}

void discard(Vm *vm, Compiled *compiled) {
  if (compiled->is_discarded)
    return;
  compiled->is_discarded = true;
  vm->jit.private->discarded_count++;
  Code *root = compiled->root;
  if (root->entry == compiled->range.start)
    root->entry = jit_stub_interpret;
  size_t index = 0;
  while (root->profile->versions.items[index] != compiled)
    index++;
  root->profile->versions.items[index] = VECTOR_LAST(root->profile->versions);
  root->profile->versions.count--;
  cool_down(vm, root);
}

static bool assumes(const Compiled *compiled, Value assumption) {
  VECTOR_EACH (assumed, compiled->assumptions)
    if (*assumed == assumption)
      return true;
  return !assumption;
}

void jit_invalidate(Vm *vm, Value assumption) {
  if (assumption && !object_has(assumption, HEADER_ASSUMED))
    return;
  if (assumption)
    as_object(assumption)->header &= ~HEADER_ASSUMED;
  Jit *jit = vm->jit.private;
  uint64_t before = jit->counters.invalidations;
  VECTOR_EACH (compiled, jit->all) {
    if ((*compiled)->is_invalid || !assumes(*compiled, assumption))
      continue;
    (*compiled)->is_invalid = true;
    jit->counters.invalidations++;
    discard(vm, *compiled);
  }
  if (jit->counters.invalidations > before)
    find_frames(vm);
}

void jit_visit_code(Code *code, Visitor *visitor) {
  for (size_t i = 0; code->profile && i < code->profile->versions.count; i++)
    VECTOR_EACH (object, code->profile->versions.items[i]->referenced)
      visit(visitor, object);
}

void jit_release_code(Vm *vm, Code *code) {
  if (!code->profile)
    return;
  while (code->profile->versions.count)
    discard(vm, code->profile->versions.items[0]);
  free(code->profile->versions.items);
  free(code->profile);
}
