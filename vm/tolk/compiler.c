#include "tolk/compiler.h"

#include <search.h>
#include <stdarg.h>
#include <stdio.h>

#include "tolk/syntax.h"

enum { MAX_INSTANTIATION_NOTES = 8 };

static void keep(void *name) {}

void tolk_compiler_destroy(Compiler *compiler) {
  tdestroy(compiler->names, keep);
  free(compiler->spill_cells.items);
  arena_free(&compiler->arena);
  arena_free(&compiler->checked);
}

static int compare_names(const void *left, const void *right) {
  Text a = ((const Name *)left)->text;
  Text b = ((const Name *)right)->text;
  if (a.length != b.length)
    return a.length < b.length ? -1 : 1;
  return memcmp(a.bytes, b.bytes, a.length);
}

Name *tolk_name(Compiler *compiler, Text text) {
  Name **known = tfind(&(Name){.text = text}, &compiler->names, compare_names);
  if (known)
    return *known;
  Name *name = NEW(compiler, Name);
  name->text = (Text){arena_copy_text(&compiler->arena, text), text.length};
  checked(tsearch(name, &compiler->names, compare_names));
  return name;
}

static const char *format_list(Compiler *compiler, const char *format, va_list arguments) {
  char *text = NULL;
  if (vasprintf(&text, format, arguments) < 0)
    abort();
  const char *copy = arena_copy_text(&compiler->arena, text_of(text));
  free(text);
  return copy;
}

const char *tolk_format(Compiler *compiler, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *text = format_list(compiler, format, arguments);
  va_end(arguments);
  return text;
}

const char *tolk_place(Compiler *compiler, Position position) {
  SourcePlace place = source_place(position.file->source, position.offset);
  return tolk_format(compiler, "%s:%u:%u", position.file->path, place.line, place.column);
}

static void quote_line(Compiler *compiler, Position position) {
  Buffer text = {0};
  source_append_quote(position.file->source, position.offset, &text);
  if (text.count)
    vm_write(compiler->vm, FACET_STDERR, buffer_text(&text));
  free(text.items);
}

void tolk_fail(Compiler *compiler, Position position, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = format_list(compiler, format, arguments);
  va_end(arguments);
  vm_report(compiler->vm, "%s: %s\n", tolk_place(compiler, position), message);
  quote_line(compiler, position);
  const Function *function = compiler->checking;
  for (unsigned i = 0; function && function->generic && i < MAX_INSTANTIATION_NOTES; i++) {
    vm_report(compiler->vm, "%s: note: `%.200s` is instantiated here\n",
              tolk_place(compiler, function->instantiated_at), function->name);
    function = function->instantiated_by;
  }
  longjmp(compiler->on_error, 1);
}

void tolk_fail_nesting(Compiler *compiler, Position position) {
  const Function *function = compiler->checking;
  if (function && function->is_awaited)
    tolk_fail(compiler, position,
              "the calls that wait for the result type of `%s` are nested more than %d levels "
              "deep; declare that type",
              function->name, MAX_NESTING);
  tolk_fail(compiler, position, "the program is nested more than %d levels deep", MAX_NESTING);
}
