#include "asml/source.h"

#include <stdarg.h>
#include <stdio.h>

// Of a long line, a message shows so many bytes on each side of the place.
enum { CONTEXT_BYTES = 80 };

static bool ends_line(const char *next) {
  return next[0] == '\n' || (next[0] == '\r' && next[1] != '\n');
}

AsmlSource asml_source(const char *path, Text text) {
  static const char byte_order_mark[] = "\xEF\xBB\xBF";
  size_t skipped = strlen(byte_order_mark);
  if (strncmp(text.bytes, byte_order_mark, skipped) == 0)
    text = (Text){text.bytes + skipped, text.length - skipped};
  AsmlSource source = {.path = path, .text = text};
  VECTOR_PUSH(source.line_starts, 0);
  for (uint32_t i = 0; i < text.length; i++)
    if (ends_line(text.bytes + i))
      VECTOR_PUSH(source.line_starts, i + 1);
  return source;
}

void asml_source_free(AsmlSource *source) {
  free(source->line_starts.items);
  free(source->errors.items);
}

size_t asml_line_number(const AsmlSource *source, AsmlPlace place) {
  return count_below(source->line_starts.items, source->line_starts.count, place);
}

static bool continues_character(char byte) {
  return (byte & 0xC0) == 0x80;
}

Text asml_excerpt(const AsmlSource *source, AsmlPlace place, size_t most) {
  const char *start = source->text.bytes + place - 1;
  size_t length = 0;
  while (((uint8_t)start[length] >= ' ' || start[length] == '\t') &&
         (length < most || continues_character(start[length])))
    length++;
  return (Text){start, length};
}

static size_t count_characters(const char *from, const char *to) {
  size_t count = 0;
  for (; from < to; from++)
    count += !continues_character(*from);
  return count;
}

static void append_place(AsmlSource *source, AsmlPlace place, const char *message) {
  size_t line = asml_line_number(source, place);
  const char *here = source->text.bytes + place - 1;
  const char *start = source->text.bytes + source->line_starts.items[line - 1];
  buffer_printf(&source->errors, "%s:%zu:%zu: %s\n", source->path, line,
                count_characters(start, here) + 1, message);
  while (here - start > CONTEXT_BYTES || (start < here && continues_character(*start)))
    start++;
  buffer_printf(&source->errors, "  %.*s%.*s\n  ", (int)(here - start), start,
                TEXT_ARGUMENTS(asml_excerpt(source, place, CONTEXT_BYTES)));
  for (; start < here; start++)
    if (!continues_character(*start))
      VECTOR_PUSH(source->errors, *start == '\t' ? '\t' : ' ');
  buffer_printf(&source->errors, "^\n");
}

bool asml_error(AsmlSource *source, AsmlPlace place, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char message[512];
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  if (place)
    append_place(source, place, message);
  else
    buffer_printf(&source->errors, "%s: %s\n", source->path, message);
  return false;
}
