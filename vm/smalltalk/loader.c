#include "smalltalk/loader.h"

#include <errno.h>
#include <fts.h>
#include <stdio.h>
#include <sys/stat.h>
#include <utf8proc.h>

#include "runtime/vm.h"
#include "smalltalk/chunks.h"
#include "smalltalk/compiler.h"
#include "smalltalk/package.h"

#define MAX_SOURCE_BYTES (512 * MIB)

typedef enum { FILE_BAD, FILE_CLASSES, FILE_CHUNKS, FILE_PLAYGROUND } FileKind;

static bool has_suffix(const char *path, const char *suffix) {
  return strlen(path) >= strlen(suffix) &&
         strcmp(path + strlen(path) - strlen(suffix), suffix) == 0;
}

// Drops a byte-order mark and makes every line end in LF, in place.
static bool clean_text(Vm *vm, const char *name, Buffer *text) {
  static const char byte_order_mark[] = "\xEF\xBB\xBF";
  size_t from = text->count >= 3 && memcmp(text->items, byte_order_mark, 3) == 0 ? 3 : 0;
  size_t to = 0;
  while (from < text->count) {
    char c = text->items[from];
    utf8proc_int32_t code_point;
    utf8proc_ssize_t length =
        c & 0x80 ? utf8proc_iterate((uint8_t *)text->items + from,
                                    (utf8proc_ssize_t)(text->count - from), &code_point)
                 : 1;
    if (length <= 0) {
      SourcePlace place =
          place_after((SourcePlace){.line = 1, .column = 1}, (Text){text->items, to});
      vm_report(vm, "%s:%u:%u: the byte 0x%02X is not valid UTF-8; save the file as UTF-8\n", name,
                place.line, place.column, (uint8_t)c);
      return false;
    }
    while (length-- > 0)
      text->items[to++] = text->items[from++];
    if (c != '\r')
      continue;
    text->items[to - 1] = '\n';
    from += from < text->count && text->items[from] == '\n';
  }
  text->count = to;
  return true;
}

static bool read_file(Vm *vm, const char *path, Buffer *text) {
  FILE *file = fopen(path, "rbe");
  char block[16 * 1024];
  while (file && !feof(file) && !ferror(file) && text->count <= MAX_SOURCE_BYTES)
    buffer_append(text, block, fread(block, 1, sizeof block, file));
  const char *problem = !file || ferror(file)            ? strerror(errno)
                        : text->count > MAX_SOURCE_BYTES ? "it is larger than 512 MiB"
                                                         : NULL;
  if (file)
    fclose(file);
  if (problem)
    vm_report(vm, "%s: cannot read this file: %s\n", path, problem);
  return !problem && clean_text(vm, path, text);
}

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

// `name` stands for the file in messages.
static FileKind add_file(Package *package, const char *path, const char *name, Buffer *text) {
  Vm *vm = package->vm;
  text->count = 0;
  if (!read_file(vm, path, text))
    return FILE_BAD;
  CompileError error;
  Scanner scanner;
  scanner_init(&scanner, vm, &package->arena,
               source_new(vm, symbol_named(vm, name), buffer_text(text), 1, 1), &error);
  package->place = (SourcePlace){.line = 1, .column = 1};
  package->placed_offset = 0;
  FileKind kind = scan_file(package, &scanner, has_suffix(path, ".som"));
  if (kind == FILE_BAD)
    report_compile_error(vm, &error);
  return kind;
}

static int compare_names(const FTSENT **left, const FTSENT **right) {
  return strcmp((*left)->fts_name, (*right)->fts_name);
}

// In sorted order, so that the result does not depend on the file system.
static bool add_folder(Package *package, const char *path, Buffer *text) {
  FTS *tree =
      checked(fts_open((char *[]){(char *)path, NULL}, FTS_LOGICAL | FTS_NOCHDIR, compare_names));
  bool added = true;
  for (FTSENT *entry; added && (entry = fts_read(tree));) {
    if (entry->fts_level > 0 && entry->fts_name[0] == '.') {
      fts_set(tree, entry, FTS_SKIP);
    } else if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR) {
      vm_report(package->vm, "%s: cannot read this folder: %s\n", entry->fts_path,
                strerror(entry->fts_errno));
      added = false;
    } else if (entry->fts_info == FTS_F &&
               (has_suffix(entry->fts_name, ".st") || has_suffix(entry->fts_name, ".som"))) {
      added = add_file(package, entry->fts_path, entry->fts_path, text) != FILE_BAD;
    }
  }
  fts_close(tree);
  return added;
}

static FacetResult run_playground(Vm *vm, const char *name, Text text, Value *value) {
  CompileError error;
  Code *code = compile_playground(vm, class_of(vm, NIL),
                                  source_new(vm, symbol_named(vm, name), text, 1, 1), &error);
  return code ? vm_run(vm, code, NIL, value) : report_compile_error(vm, &error);
}

FacetResult load_playground(Vm *vm, const char *name, Text text, Value *value) {
  Buffer clean = {0};
  buffer_append(&clean, text.bytes, text.length);
  FacetResult result = clean_text(vm, name, &clean)
                           ? run_playground(vm, name, buffer_text(&clean), value)
                           : FACET_ERROR;
  free(clean.items);
  return result;
}

FacetResult load_path(Vm *vm, const char *path) {
  Package package = {.vm = vm};
  Buffer text = {0};
  struct stat status;
  FileKind kind;
  if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
    kind = add_folder(&package, path, &text) ? FILE_CLASSES : FILE_BAD;
  else
    kind = add_file(&package, path, path, &text);
  FacetResult result = FACET_ERROR;
  if (kind == FILE_CLASSES)
    result = package_install(&package);
  if (kind == FILE_CHUNKS)
    result = run_chunks(vm, path, buffer_text(&text));
  if (kind == FILE_PLAYGROUND)
    result = run_playground(vm, path, buffer_text(&text), NULL);
  arena_free(&package.arena);
  free(text.items);
  return result;
}
