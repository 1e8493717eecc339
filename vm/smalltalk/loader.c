#include "smalltalk/loader.h"

#include "runtime/vm.h"
#include "smalltalk/chunks.h"
#include "smalltalk/compiler.h"
#include "smalltalk/filetree.h"

typedef enum { FILE_BAD, FILE_CLASSES, FILE_CHUNKS, FILE_PLAYGROUND } FileKind;

typedef struct {
  Consumer *consumer;
  Package package;
  Buffer text;   // of the last file
  Source source; // likewise
  FileKind kind;
} Reading;

// Reads a class file into the package. Of any other file it only finds the kind.
static FileKind scan_file(Package *package, Scanner *scanner, bool is_som) {
  volatile bool is_class_file = is_som;
  if (setjmp(scanner->on_error))
    return is_class_file ? FILE_BAD : FILE_PLAYGROUND;
  scanner_advance(scanner);
  is_class_file = is_som || looks_like_tonel(scanner);
  if (!is_class_file)
    return looks_like_chunks(scanner) ? FILE_CHUNKS : FILE_PLAYGROUND;
  (is_som ? read_som : read_tonel)(package, scanner);
  return FILE_CLASSES;
}

static bool add_file(void *context, SourceFile file) {
  Reading *reading = context;
  Package *package = &reading->package;
  Vm *vm = package->vm;
  if (!source_file_read(vm, file.path, &reading->text))
    return false;
  if (reading->consumer->note_file)
    reading->consumer->note_file(reading->consumer, file, buffer_text(&reading->text));
  package->place = (SourcePlace){.line = 1, .column = 1};
  package->placed_offset = 0;
  if (is_filetree_file(file.path))
    return read_filetree_file(package, file.path, buffer_text(&reading->text));
  reading->source = source_new(vm, symbol_named(vm, file.path), buffer_text(&reading->text), 1, 1);
  CompileError error;
  Scanner scanner;
  scanner_init(&scanner, vm, &package->arena, reading->source, &error);
  FileKind kind = scan_file(package, &scanner, path_has_suffix(file.path, ".som"));
  if (kind == FILE_BAD)
    report_compile_error(vm, &error);
  if (!file.in_folder)
    reading->kind = kind;
  return kind != FILE_BAD;
}

FacetResult read_path(Consumer *consumer, const char *path) {
  Reading reading = {consumer, {.vm = consumer->vm}, .kind = FILE_CLASSES};
  FacetResult result;
  if (!each_source_file(consumer->vm, path, add_file, &reading))
    result = FACET_ERROR;
  else if (reading.kind == FILE_CLASSES)
    result = consumer->take_package(consumer, &reading.package);
  else if (reading.kind == FILE_CHUNKS)
    result = read_chunks(consumer, path, buffer_text(&reading.text));
  else
    result = consumer->take_script(consumer, (Script){reading.source, NIL});
  arena_free(&reading.package.arena);
  free(reading.text.items);
  return result;
}

static FacetResult run_playground(Vm *vm, Source source, Value *value) {
  CompileError error;
  Code *code = compile_playground(vm, class_of(vm, NIL), source, &error);
  return code ? vm_run(vm, code, NIL, value) : report_compile_error(vm, &error);
}

FacetResult script_run(Vm *vm, Script script) {
  if (script.commented_class == NIL)
    return run_playground(vm, script.source, NULL);
  Class *class = class_named(vm, script.commented_class);
  if (!class)
    return report_missing_class(vm, script.source, script.commented_class);
  class->comment = heap_make_literal(
      &vm->heap, string_from_utf8(&vm->heap, object_text(script.source.text)) ?: NIL);
  return FACET_OK;
}

static FacetResult install_package(Consumer *consumer, Package *package) {
  return package_define(package) && package_compile(package) ? package_initialize(package)
                                                             : FACET_ERROR;
}

static FacetResult run_script(Consumer *consumer, Script script) {
  return script_run(consumer->vm, script);
}

FacetResult load_path(Vm *vm, const char *path) {
  return read_path(&(Consumer){vm, install_package, run_script, NULL}, path);
}

FacetResult load_playground(Vm *vm, const char *name, Text text, Value *value) {
  Buffer clean = {0};
  buffer_append(&clean, text.bytes, text.length);
  FacetResult result = FACET_ERROR;
  if (source_text_clean(vm, name, &clean))
    result = run_playground(vm, source_new(vm, symbol_named(vm, name), buffer_text(&clean), 1, 1),
                            value);
  free(clean.items);
  return result;
}
