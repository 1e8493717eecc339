// How the readers of class files add to a package; package.c installs it.
#include "smalltalk/package.h"

// A copy of a part of the file. The parts must come in order.
static Source excerpt(Package *package, const Scanner *scanner, uint32_t start, size_t end) {
  package->place = place_after(package->place, (Text){scanner->text.bytes + package->placed_offset,
                                                      start - package->placed_offset});
  package->placed_offset = start;
  return source_new(package->vm, scanner->error->source.file,
                    (Text){scanner->text.bytes + start, end - start}, package->place.line,
                    package->place.column);
}

DeclaredClass *package_add_class(Package *package, const Scanner *scanner) {
  enum { LONGEST_LINE = 200 };
  Token token = scanner->token;
  const char *line_end = memchr(scanner->text.bytes + token.start, '\n',
                                size_min(scanner->text.length - token.start, LONGEST_LINE));
  DeclaredClass class = {
      .definition = class_definition(package->vm, NIL, NULL),
      .source = excerpt(package, scanner, token.start,
                        line_end ? (size_t)(line_end - scanner->text.bytes) : token.end),
      .traits = NIL,
      .class_traits = NIL,
      .position = token.start};
  ARENA_PUSH(&package->arena, package->classes, class);
  return &VECTOR_LAST(package->classes);
}

void package_add_method(Package *package, Scanner *scanner, DeclaredMethod method, uint32_t start,
                        uint32_t pattern_end) {
  uint32_t opening = scanner->token.start;
  method.source = excerpt(package, scanner, start, scanner_skip_brackets(scanner));
  for (uint8_t *c = object_bytes(method.source.text) + (pattern_end - start);
       c <= object_bytes(method.source.text) + (opening - start); c++)
    if (*c != '\n')
      *c = ' ';
  ARENA_PUSH(&package->arena, package->methods, method);
}

static void mark_line_ends(Scanner *scanner, uint8_t *bytes) {
  // The compiler will report the error.
  if (setjmp(scanner->on_error))
    return;
  for (scanner_advance(scanner); scanner->token.kind != TOKEN_END; scanner_advance(scanner))
    for (uint32_t i = scanner->token.start; i < scanner->token.end; i++)
      if (bytes[i] == '\n')
        bytes[i] = '\r';
}

void package_use_pharo_line_ends(Package *package) {
  Source source = VECTOR_LAST(package->methods).source;
  if (!memchr(object_bytes(source.text), '\'', object_length(source.text)))
    return;
  Scanner scanner;
  scanner_init(&scanner, package->vm, &package->arena, source, &(CompileError){0});
  mark_line_ends(&scanner, object_bytes(source.text));
}
