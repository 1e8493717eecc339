#include "bytecode/source.h"

#include "runtime/vm.h"

Source source_new(Vm *vm, Value file, Text text, uint32_t line, uint32_t column) {
  Value bytes = heap_new_pinned(&vm->heap, CLASS_BYTE_ARRAY, FORMAT_BYTES, text.length, 0);
  as_object(bytes)->header |= HEADER_IMMUTABLE;
  if (text.length)
    memcpy(object_bytes(bytes), text.bytes, text.length);
  return (Source){file, bytes, line, column};
}

static bool starts_character(char byte) {
  enum { UTF8_TAIL_MASK = 0xC0, UTF8_TAIL = 0x80 };
  return (byte & UTF8_TAIL_MASK) != UTF8_TAIL;
}

SourcePlace place_after(SourcePlace place, Text text) {
  for (size_t i = 0; i < text.length; i++) {
    if (is_line_end(text.bytes[i]))
      place = (SourcePlace){place.line + 1, 1, {text.bytes + i + 1, 0}};
    else if (starts_character(text.bytes[i]))
      place.column++;
  }
  return place;
}

SourcePlace source_place(Source source, size_t offset) {
  Text text = object_text(source.text);
  SourcePlace place = place_after((SourcePlace){source.line, source.column, {text.bytes, 0}},
                                  (Text){text.bytes, size_min(offset, text.length)});
  const char *end = place.line_text.bytes;
  while (end < text.bytes + text.length && !is_line_end(*end))
    end++;
  place.line_text.length = (size_t)(end - place.line_text.bytes);
  return place;
}

void source_append_quote(Source source, size_t offset, Buffer *buffer) {
  enum { LONGEST_LINE = 400 };
  Text line = source_place(source, offset).line_text;
  if (line.length > LONGEST_LINE)
    return;
  buffer_printf(buffer, "  %.*s\n  ", TEXT_ARGUMENTS(line));
  for (const char *next = line.bytes; next < object_text(source.text).bytes + offset; next++)
    if (starts_character(*next))
      VECTOR_PUSH(*buffer, *next == '\t' ? '\t' : ' ');
  buffer_printf(buffer, "^\n");
}
