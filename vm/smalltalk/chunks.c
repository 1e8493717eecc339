#include "smalltalk/chunks.h"

#include "runtime/vm.h"
#include "smalltalk/compiler.h"
#include "smalltalk/literals.h"
#include "smalltalk/package.h"

typedef struct {
  Vm *vm;
  const char *file;
  Text rest;
  SourcePlace place; // of `rest`
  Buffer chunk;
} ChunkReader;

// What the chunks after a header are.
typedef struct {
  enum { SECTION_NONE, SECTION_METHODS, SECTION_COMMENT } kind;
  Class *class;
  Value protocol;
} Section;

bool looks_like_chunks(Scanner *scanner) {
  for (; scanner->token.kind != TOKEN_END; scanner_advance(scanner))
    if (scanner->token.kind == TOKEN_BINARY && scanner_at(scanner, "!"))
      return true;
  return false;
}

static void skip(ChunkReader *reader, size_t length) {
  reader->place = place_after(reader->place, (Text){reader->rest.bytes, length});
  reader->rest = (Text){reader->rest.bytes + length, reader->rest.length - length};
}

// Without leading blanks. A doubled bang stands for one.
static Source next_chunk(ChunkReader *reader) {
  while (reader->rest.length && (reader->rest.bytes[0] == ' ' ||
                                 (reader->rest.bytes[0] >= '\t' && reader->rest.bytes[0] <= '\r')))
    skip(reader, 1);
  SourcePlace start = reader->place;
  reader->chunk.count = 0;
  size_t length = 0;
  while (length < reader->rest.length) {
    char c = reader->rest.bytes[length++];
    if (c == '!' && (length == reader->rest.length || reader->rest.bytes[length] != '!'))
      break;
    length += c == '!';
    VECTOR_PUSH(reader->chunk, c);
  }
  skip(reader, length);
  return source_new(reader->vm, symbol_named(reader->vm, reader->file), buffer_text(&reader->chunk),
                    start.line, start.column);
}

static bool read_header(Scanner *scanner, Section *section) {
  if (setjmp(scanner->on_error))
    return false;
  scanner_advance(scanner);
  if (scanner->token.kind != TOKEN_IDENTIFIER)
    return true;
  Token name = scanner->token;
  scanner_advance(scanner);
  bool class_side = scanner_accept(scanner, "class");
  if (scanner_accept(scanner, "methodsFor:")) {
    Value protocol = parse_literal(scanner);
    *section = (Section){SECTION_METHODS, NULL,
                         protocol && is_string(protocol) ? symbol_from_string(scanner->vm, protocol)
                                                         : NIL};
  } else if (scanner_accept(scanner, "commentStamp:")) {
    section->kind = SECTION_COMMENT;
  } else {
    return true;
  }
  Class *class = class_named(scanner->vm, symbol_from_utf8(scanner->vm, token_text(scanner, name)));
  if (!class)
    scanner_fail(scanner, name.start, "there is no class named %.*s",
                 TEXT_ARGUMENTS(token_text(scanner, name)));
  section->class = class_side ? class->metaclass : class;
  return true;
}

static FacetResult run_chunk(ChunkReader *reader, Source source) {
  Vm *vm = reader->vm;
  CompileError error;
  Section section = {SECTION_NONE, NULL, NIL};
  Arena arena = {0};
  Scanner scanner;
  scanner_init(&scanner, vm, &arena, source, &error);
  bool understood = read_header(&scanner, &section);
  arena_free(&arena);
  if (!understood)
    return report_compile_error(vm, &error);
  if (section.kind == SECTION_NONE) {
    Code *code = compile_playground(vm, class_of(vm, NIL), source, &error);
    return code ? vm_run(vm, code, NIL, NULL) : report_compile_error(vm, &error);
  }
  source = next_chunk(reader);
  if (section.kind == SECTION_COMMENT) {
    section.class->comment =
        heap_make_literal(&vm->heap, string_from_utf8(&vm->heap, object_text(source.text)) ?: NIL);
    return FACET_OK;
  }
  for (; object_length(source.text) > 0; source = next_chunk(reader))
    if (!compile_and_install(vm, section.class, source, section.protocol, &error))
      return report_compile_error(vm, &error);
  return FACET_OK;
}

FacetResult run_chunks(Vm *vm, const char *file, Text text) {
  ChunkReader reader = {vm, file, text, {.line = 1, .column = 1}, {0}};
  FacetResult result = FACET_OK;
  while (result == FACET_OK && reader.rest.length > 0) {
    Source source = next_chunk(&reader);
    if (object_length(source.text) > 0)
      result = run_chunk(&reader, source);
  }
  free(reader.chunk.items);
  return result;
}
