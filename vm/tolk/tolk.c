// Runs the passes, and makes the method that calls the requested function.
#include "tolk/tolk.h"

#include "tolk/check/checker.h"
#include "tolk/constants.h"
#include "tolk/emit/emit.h"
#include "tolk/lower/lower.h"
#include "tolk/names.h"
#include "tolk/sources.h"

enum { EXIT_UNKNOWN_METHOD = 11 };

static Class *program_class(Vm *vm) {
  return class_named(vm, symbol_named(vm, "TolkProgram"));
}

static Value new_receiver(Vm *vm) {
  const Class *class = program_class(vm);
  return heap_new_pinned(&vm->heap, class->index, class->format, 0, 0);
}

static void install(Routine *routine, Buffer *listing) {
  Vm *vm = routine->compiler->vm;
  tolk_emit(routine, program_class(vm), listing);
  class_install_method(vm, program_class(vm), routine->code);
}

static void install_functions(Compiler *compiler, Buffer *listing) {
  compiler->checked = compiler->arena;
  compiler->arena = (Arena){0};
  VECTOR_EACH (function, compiler->functions) {
    if (has_code(*function))
      install(tolk_lower_function(compiler, *function), listing);
    arena_free(&compiler->arena);
  }
}

// NULL if there is none.
static const Function *find_function(Compiler *compiler, const char *wanted) {
  Value id = tolk_parse_integer(compiler, text_of(wanted));
  if (!id && strcmp(wanted, "main") == 0)
    id = small_integer(0);
  VECTOR_EACH (function, compiler->functions)
    if (id ? (*function)->has_id && small_integer((*function)->id) == id
           : !(*function)->is_generic && strcmp((*function)->name, wanted) == 0)
      return *function;
  return NULL;
}

// NULL if it is malformed.
static Value parse_value(Compiler *compiler, const char *word) {
  size_t length = strlen(word);
  if (strcmp(word, "null") == 0)
    return NIL;
  if (strncmp(word, "x{", 2) == 0 && word[length - 1] == '}')
    return tolk_parse_slice(compiler, (Text){word + 2, length - 3}, 16);
  return tolk_parse_integer(compiler, text_of(word));
}

static bool load_values(Routine *routine, const Function *function, const TolkRequest *request,
                        Slots *values) {
  Compiler *compiler = routine->compiler;
  size_t width = 0;
  VECTOR_EACH (parameter, function->parameters)
    width += (*parameter)->type->width;
  if (request->value_count != width) {
    vm_report(compiler->vm, "%s: `%s` takes %zu value%s after --, not %zu\n",
              tolk_place(compiler, function->position), function->name, width,
              width == 1 ? "" : "s", request->value_count);
    return false;
  }
  for (size_t i = 0; i < width; i++) {
    Value value = parse_value(compiler, request->values[i]);
    if (!value) {
      vm_report(compiler->vm,
                "%s: expected an integer of 257 bits, null, or a slice such as x{CAFE}\n",
                request->values[i]);
      return false;
    }
    PUSH(compiler, *values, tolk_literal(routine, value));
  }
  return true;
}

static TolkOutcome install_entry(Compiler *compiler, const TolkRequest *request) {
  const Function *function = find_function(compiler, request->function);
  if (!function) {
    vm_report(compiler->vm, "exit code %d\n  %s has no function `%s`\n", EXIT_UNKNOWN_METHOD,
              request->path, request->function);
    return TOLK_FAILED;
  }
  Routine *routine = tolk_routine(compiler, "entry", function->position);
  Slots values = {0};
  if (!load_values(routine, function, request, &values))
    return TOLK_BAD_VALUES;
  Slot *results = tolk_new_array(routine, tolk_call(routine, function, values));
  tolk_leave(routine, tolk_single(routine, results));
  install(routine, NULL);
  return TOLK_READY;
}

static TolkOutcome run_passes(Compiler *compiler, const TolkRequest *request, Buffer *listing) {
  if (setjmp(compiler->on_error))
    return TOLK_FAILED;
  const File *main = tolk_load(compiler, request->path);
  tolk_resolve_names(compiler, 0);
  tolk_check_program(compiler, main);
  tolk_find_effects(compiler);
  install_functions(compiler, request->wants_listing ? listing : NULL);
  if (!request->wants_listing)
    return install_entry(compiler, request);
  vm_write(compiler->vm, FACET_STDOUT, buffer_text(listing));
  return TOLK_READY;
}

TolkOutcome tolk_compile(FacetVm *vm, const TolkRequest *request) {
  Compiler compiler = {.vm = vm, .receiver = new_receiver(vm)};
  Buffer listing = {0};
  TolkOutcome outcome = run_passes(&compiler, request, &listing);
  free(listing.items);
  tolk_compiler_destroy(&compiler);
  return outcome;
}

FacetResult tolk_run(FacetVm *vm, bool print_result) {
  Value has_succeeded = NIL;
  FacetResult result =
      vm_send(vm, new_receiver(vm), print_result ? "printResult" : "runQuietly", &has_succeeded);
  hooks_flush(vm);
  return result == FACET_OK && has_succeeded != TRUE_VALUE ? FACET_ERROR : result;
}
