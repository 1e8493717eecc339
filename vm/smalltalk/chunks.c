#include "smalltalk/chunks.h"

#include "runtime/vm.h"
#include "smalltalk/compiler.h"
#include "smalltalk/literals.h"

typedef struct {
  Vm *vm;
  const char *file;
  Text rest;
  SourcePlace place; // of `rest`
  Buffer chunk;
  Package package; // the methods since the last script
} ChunkReader;

// What the chunks after a header are.
typedef struct {
  enum { SECTION_NONE, SECTION_METHODS, SECTION_COMMENT } kind;
  DeclaredMethod method; // without its source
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

// A chunk that does not scan is no header; compiling it will report the error.
static void read_header(Scanner *scanner, Section *section) {
  if (setjmp(scanner->on_error))
    return;
  scanner_advance(scanner);
  if (scanner->token.kind != TOKEN_IDENTIFIER)
    return;
  DeclaredMethod *method = &section->method;
  method->class_name = scanner_expect_identifier(scanner, "a class");
  method->class_side = scanner_accept(scanner, "class");
  if (scanner_accept(scanner, "methodsFor:")) {
    Value protocol = parse_literal(scanner);
    method->protocol =
        protocol && is_string(protocol) ? symbol_from_string(scanner->vm, protocol) : NIL;
    section->kind = SECTION_METHODS;
  } else if (scanner_accept(scanner, "commentStamp:")) {
    section->kind = SECTION_COMMENT;
  }
}

static Section section_after(Vm *vm, Source chunk) {
  CompileError ignored;
  Section section = {.kind = SECTION_NONE};
  Arena arena = {0};
  Scanner scanner;
  scanner_init(&scanner, vm, &arena, chunk, &ignored);
  read_header(&scanner, &section);
  arena_free(&arena);
  return section;
}

static void add_methods(ChunkReader *reader, DeclaredMethod method) {
  while (method.source = next_chunk(reader), object_length(method.source.text) > 0)
    ARENA_PUSH(&reader->package.arena, reader->package.methods, method);
}

static FacetResult flush_methods(ChunkReader *reader, Consumer *consumer) {
  FacetResult result =
      reader->package.methods.count ? consumer->take_package(consumer, &reader->package) : FACET_OK;
  arena_free(&reader->package.arena);
  reader->package = (Package){.vm = reader->vm, .needs_its_classes = true};
  return result;
}

// A file-out's package has no initializers, so nothing collects the script before it is taken.
static FacetResult read_chunk(ChunkReader *reader, Consumer *consumer, Source chunk) {
  Section section = section_after(reader->vm, chunk);
  if (section.kind == SECTION_METHODS) {
    add_methods(reader, section.method);
    return FACET_OK;
  }
  Script script = section.kind == SECTION_COMMENT
                      ? (Script){next_chunk(reader), section.method.class_name}
                      : (Script){chunk, NIL};
  FacetResult result = flush_methods(reader, consumer);
  return result == FACET_OK ? consumer->take_script(consumer, script) : result;
}

FacetResult read_chunks(Consumer *consumer, const char *file, Text text) {
  ChunkReader reader = {
      .vm = consumer->vm, .file = file, .rest = text, .place = {.line = 1, .column = 1}};
  FacetResult result = flush_methods(&reader, consumer);
  while (result == FACET_OK && reader.rest.length > 0) {
    Source chunk = next_chunk(&reader);
    if (object_length(chunk.text) > 0)
      result = read_chunk(&reader, consumer, chunk);
  }
  if (result == FACET_OK)
    result = flush_methods(&reader, consumer);
  free(reader.chunk.items);
  return result;
}
