// Going back to the source in the middle of a run, when a cached method turns out to be corrupt or
// does not fit its class.
#include "memo/cache.h"
#include "runtime/vm.h"
#include "smalltalk/compiler.h"

const char cache_corrupt_later[] = "are corrupt; the next run rebuilds them";

typedef struct {
  Consumer consumer;
  const Origin *origin;
  bool (*use)(Package *package, const Origin *origin);
  Stamps stamps;
  size_t packages;
  bool found, used;
} Rereading;

static FacetResult take_package(Consumer *consumer, Package *package) {
  Rereading *rereading = (Rereading *)consumer;
  if (rereading->packages++ != rereading->origin->number)
    return FACET_OK;
  rereading->found =
      stamps_have_same_text(buffer_text(&rereading->stamps.bytes), rereading->origin->unit.stamps);
  rereading->used = rereading->found && rereading->use(package, rereading->origin);
  return FACET_EXITED;
}

static FacetResult skip_script(Consumer *consumer, Script script) {
  return FACET_OK;
}

static void note_file(Consumer *consumer, SourceFile file, Text text) {
  stamps_add(&((Rereading *)consumer)->stamps, file, text);
}

bool origin_reread(Vm *vm, const Origin *origin, bool (*use)(Package *, const Origin *)) {
  Rereading rereading = {
      {vm, take_package, skip_script, note_file}, origin, use, .stamps = stamps_begin()};
  const char *path = arena_copy_text(&vm->method_cache->arena, origin->unit.path);
  read_path(&rereading.consumer, path);
  free(rereading.stamps.bytes.items);
  if (!rereading.found)
    vm_report(vm, "%s: this has changed since it was loaded, so its methods are lost\n", path);
  return rereading.used;
}

static bool awaits(const Class *class, const Origin *origin) {
  return class && class->cached_methods && class->cached_methods->origin == origin &&
         !class->cached_methods->complete;
}

// `classes` are those of one side that await their methods, by name. A method that is in a table
// stays: it has been decoded, or the program has redefined it.
static void compile_side(Package *package, const Table *classes, bool class_side) {
  Vm *vm = package->vm;
  for (size_t i = package->methods.count; i-- > 0;) {
    const DeclaredMethod *declared = &package->methods.items[i];
    Value object = table_get(classes, declared->class_name);
    if (!object || declared->class_side != class_side)
      continue;
    Class *class = class_from_object(vm, object);
    CompileError error;
    Code *method = compile_method(vm, class, declared->source, &error);
    if (!method) {
      report_compile_error(vm, &error);
    } else if (!table_get(&class->methods, method->selector)) {
      method->protocol = declared->protocol;
      table_put(&class->methods, method->selector, code_value(method));
    }
  }
}

static bool compile_awaited(Package *package, const Origin *origin) {
  Table sides[2] = {0};
  VECTOR_EACH (class, package->vm->classes) {
    if (!awaits(*class, origin))
      continue;
    table_put(&sides[(*class)->sole_instance != NULL], class_instance_side(*class)->name,
              (*class)->object);
    (*class)->cached_methods->complete = true;
  }
  for (size_t side = 0; side < COUNT_OF(sides); side++) {
    compile_side(package, &sides[side], side == 1);
    free(sides[side].entries);
  }
  return true;
}

bool origin_recover(Vm *vm, Origin *origin) {
  if (origin->lost)
    return false;
  cache_discard(vm, &origin->unit, cache_corrupt_later);
  origin->lost = !origin_reread(vm, origin, compile_awaited);
  return !origin->lost;
}

Code *method_in_place_of_lost(Vm *vm, Class *class, Value selector) {
  return compile_method_with_body(
      vm, class, selector, "<method cache>",
      "^ Error signal: 'this method cannot be restored from the method cache or its source'");
}
