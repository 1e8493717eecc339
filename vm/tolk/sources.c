#include "tolk/sources.h"

#include <errno.h>
#include <limits.h>

#include "smalltalk/files.h"
#include "tolk/parse/parser.h"

#define MAX_FILE_BYTES (16 * MIB)

// In library/library.S.
extern const char tolk_common_module[], tolk_lists_module[], tolk_low_level_module[];

// The common module is the first. The empty ones hold only names that are out of scope; see
// names.c.
static const struct {
  const char *path;
  const char *text;
} modules[] = {
    {"@stdlib/common.tolk", tolk_common_module},
    {"@stdlib/lisp-lists.tolk", tolk_lists_module},
    {"@stdlib/tvm-lowlevel.tolk", tolk_low_level_module},
    {"@stdlib/tvm-dicts.tolk", ""},
    {"@stdlib/gas-payments.tolk", ""},
};

// An identity is equal for two paths to one file.
static File *known_file(Compiler *compiler, const char *identity) {
  return tolk_name(compiler, text_of(identity))->file;
}

static File *new_file(Compiler *compiler, const char *path, const char *identity, Text text) {
  File *file = NEW(compiler, File);
  file->path = path;
  file->source = source_new(compiler->vm, symbol_named(compiler->vm, path), text, 1, 1);
  tolk_name(compiler, text_of(identity))->file = file;
  return file;
}

static File *parse(Compiler *compiler, File *file) {
  Text text = object_text(file->source.text);
  if (text.length > MAX_FILE_BYTES)
    tolk_fail(compiler, (Position){file, 0}, "the file is larger than %zu MiB",
              MAX_FILE_BYTES / MIB);
  file->tokens = tolk_scan(compiler, file, text);
  tolk_parse_file(compiler, file);
  return file;
}

static File *load_module(Compiler *compiler, size_t index) {
  const char *path = modules[index].path;
  File *file = known_file(compiler, path);
  if (file)
    return file;
  file = new_file(compiler, path, path, text_of(modules[index].text));
  file->is_library = true;
  return parse(compiler, file);
}

static File *load_file(Compiler *compiler, const char *path, const char *identity) {
  Buffer text = {0};
  File *file = source_file_read(compiler->vm, path, &text)
                   ? new_file(compiler, path, identity, buffer_text(&text))
                   : NULL;
  free(text.items);
  if (!file)
    longjmp(compiler->on_error, 1);
  return parse(compiler, file);
}

// NULL if there is no such file.
static const char *real_path(Compiler *compiler, const char *path) {
  char resolved[PATH_MAX];
  return realpath(path, resolved) ? tolk_format(compiler, "%s", resolved) : NULL;
}

const File *tolk_load(Compiler *compiler, const char *path) {
  compiler->common = load_module(compiler, 0);
  return load_file(compiler, path, real_path(compiler, path) ?: path);
}

const File *tolk_import(Compiler *compiler, Position position, Text name) {
  const char *path = tolk_format(compiler, "%.*s", TEXT_ARGUMENTS(name));
  if (!path_has_suffix(path, ".tolk"))
    path = tolk_format(compiler, "%s.tolk", path);
  for (size_t i = 0; i < COUNT_OF(modules); i++)
    if (strcmp(path, modules[i].path) == 0)
      return load_module(compiler, i);
  if (path[0] == '@')
    tolk_fail(compiler, position, "the standard library has no module `%s`", path);
  const char *importer = position.file->path;
  const char *slash = strrchr(importer, '/');
  if (slash && path[0] != '/')
    path = tolk_format(compiler, "%.*s/%s", (int)(slash - importer), importer, path);
  const char *identity = real_path(compiler, path);
  if (!identity)
    tolk_fail(compiler, position, "cannot import %s: %s", path, strerror(errno));
  tolk_descend(compiler, position);
  const File *file = known_file(compiler, identity) ?: load_file(compiler, path, identity);
  tolk_ascend(compiler);
  return file;
}
