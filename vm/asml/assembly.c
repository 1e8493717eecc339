// An image as GNU assembly. The instructions are the encoder's own bytes, disassembled and given
// labels, so the text cannot differ from what runs in-process and in the tests.
#include "asml/image.h"
#include "backend/disassembly.h"
#include "support/bitset.h"

// In runtime/texts.S. Each also has the directives that the rest of the file needs.
extern const char asml_runtime_x86_64[], asml_runtime_aarch64[], asml_runtime_arm32[];

typedef struct {
  const Target *target;
  const char *runtime, *comment, *function_alignment;
} Syntax;

static const Syntax syntaxes[] = {
    {&x86_64_target, asml_runtime_x86_64, "#", ".p2align 4"},
    {&aarch64_target, asml_runtime_aarch64, "//", ".p2align 2"},
    {&arm32_target, asml_runtime_arm32, "@", ".p2align 2"},
};

enum { COMMENT_COLUMN = 48, EXCERPT_BYTES = 48 };

typedef struct {
  const AsmlImage *image;
  const Syntax *syntax;
  Buffer *text;
  uint64_t *is_destination; // by offset
  size_t next_call, next_mark;
  AsmlPlace commented;
} Writer;

// The assembler has no use for ASML's primes, nor ASML for dollars.
static void write_name(Writer *writer, const char *name) {
  for (; *name; name++)
    VECTOR_PUSH(*writer->text, *name == '\'' ? '$' : *name);
}

static void write_comment(Writer *writer, uint32_t offset, size_t column) {
  const AsmlImage *image = writer->image;
  AsmlPlace place = writer->commented;
  for (; writer->next_mark < image->marks.count &&
         image->marks.items[writer->next_mark].offset <= offset;
       writer->next_mark++)
    place = image->marks.items[writer->next_mark].source;
  if (place && place != writer->commented)
    buffer_printf(writer->text, "%*s%s %zu: %.*s",
                  (int)(COMMENT_COLUMN - size_min(column, COMMENT_COLUMN - 1)), "",
                  writer->syntax->comment, asml_line_number(image->program->source, place),
                  TEXT_ARGUMENTS(asml_excerpt(image->program->source, place, EXCERPT_BYTES)));
  writer->commented = place;
}

static void write_instruction(Writer *writer, const Decoded *decoded) {
  const AsmlImage *image = writer->image;
  Buffer *text = writer->text;
  if (bitset_has(writer->is_destination, decoded->offset))
    buffer_printf(text, ".L%x:\n", decoded->offset);
  if (strcmp(decoded->mnemonic, "nop") == 0) {
    buffer_printf(text, "        %s\n", writer->syntax->function_alignment);
    return;
  }
  size_t line_start = text->count;
  buffer_printf(text,
                *decoded->operands || decoded->has_destination ? "        %-7s %s" : "        %s%s",
                decoded->mnemonic, decoded->operands);
  const Relocation *call = image->calls.items + writer->next_call;
  if (writer->next_call < image->calls.count && call->offset == decoded->offset) {
    write_name(writer, image->units.items[call->symbol].name);
    writer->next_call++;
  } else if (decoded->has_destination) {
    buffer_printf(text, ".L%x", decoded->destination);
  }
  write_comment(writer, decoded->offset, text->count - line_start);
  buffer_printf(text, "\n");
}

static void write_function(Writer *writer, const AsmlUnit *unit, const Decoded **next,
                           const Decoded *end) {
  buffer_printf(writer->text, "\n        %s\n        .type   ", writer->syntax->function_alignment);
  write_name(writer, unit->name);
  buffer_printf(writer->text, ", %%function\n");
  write_name(writer, unit->name);
  buffer_printf(writer->text, ":\n");
  for (; *next < end && (*next)->offset < unit->offset + unit->size; ++*next)
    write_instruction(writer, *next);
}

static void write_data(Writer *writer, size_t heap_bytes) {
  const AsmlImage *image = writer->image;
  const char *comment = writer->syntax->comment;
  Buffer *text = writer->text;
  buffer_printf(text, "\n        .data\n        .p2align 3\n");
  VECTOR_EACH (function, image->program->entries) {
    buffer_printf(text, "        .%ubyte  ", image->target->word_size);
    write_name(writer, (*function)->label->name);
    buffer_printf(text, "\n");
  }
  buffer_printf(text, "        .4byte  0 %s the heap's top\n", comment);
  buffer_printf(text, "        .4byte  %zu %s words left\n", heap_bytes / ASML_WORD, comment);
  buffer_printf(text, "min_caml_context:\n");
  if (asml_float_offset(image, 0))
    buffer_printf(text, "        .skip   %u\n", asml_float_offset(image, 0));
  VECTOR_EACH (label, image->program->floats) {
    float number;
    memcpy(&number, &(*label)->bits, sizeof number);
    buffer_printf(text, "        .4byte  0x%08X %s %s = %g\n", (uint32_t)(*label)->bits, comment,
                  (*label)->name, number);
  }
  buffer_printf(text, "\n        .bss\n        .p2align 3\nmin_caml_heap:\n        .skip   %zu\n",
                heap_bytes);
  buffer_printf(text, "\n        .section .note.GNU-stack, \"\", %%progbits\n");
}

bool asml_append_assembly(const AsmlImage *image, size_t heap_bytes, Buffer *text) {
  Arena arena = {0};
  Writer writer = {.image = image, .syntax = syntaxes, .text = text};
  while (writer.syntax->target != image->target)
    writer.syntax++;
  Disassembly instructions = {0};
  const char *failure = NULL;
  for (size_t i = ASML_ROUTINE_COUNT; i < image->units.count && !failure; i++) {
    const AsmlUnit *unit = &image->units.items[i];
    failure = disassemble(image->target, (const uint8_t *)image->code.items, unit->offset,
                          unit->offset + unit->size, &arena, &instructions);
  }
  writer.is_destination = ARENA_NEW(&arena, uint64_t, bitset_words(image->code.count));
  const Relocation *call = image->calls.items;
  VECTOR_EACH (decoded, instructions) {
    if (call < image->calls.items + image->calls.count && call->offset == decoded->offset)
      call++;
    else if (decoded->has_destination)
      bitset_add(writer.is_destination, decoded->destination);
  }
  buffer_printf(text, "%s", writer.syntax->runtime);
  const Decoded *next = instructions.items;
  for (size_t i = ASML_ROUTINE_COUNT; i < image->units.count; i++)
    write_function(&writer, &image->units.items[i], &next, instructions.items + instructions.count);
  write_data(&writer, heap_bytes);
  arena_free(&arena);
  return !failure || asml_error(image->program->source, 0, "cannot write assembly: %s", failure);
}
