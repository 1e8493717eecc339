// SOM class files: Name = Super ( |variables| pattern = ( body ) ---- the class side ).
// Class-side variables become class variables.
#include "object/array.h"
#include "runtime/vm.h"
#include "smalltalk/package.h"
#include "smalltalk/syntax.h"

static bool at_separator(const Scanner *scanner) {
  Text text = token_text(scanner, scanner->token);
  return text.length >= 4 && memcmp(text.bytes, "----", 4) == 0;
}

// A bar may also start the pattern of a method named |, which its argument and = then follow.
static Value read_variables(Scanner *scanner) {
  ValueVector names = {0};
  Token bar = scanner->token;
  if (scanner_accept_bar(scanner)) {
    if (scanner->token.kind == TOKEN_IDENTIFIER &&
        text_is(token_text(scanner, scanner_peek(scanner)), "="))
      scanner->token = bar;
    else
      while (!scanner_accept_bar(scanner))
        ARENA_PUSH(scanner->arena, names,
                   scanner_expect_identifier(scanner, "the name of a variable"));
  }
  return array_literal(&scanner->vm->heap, names.items, names.count);
}

static void read_methods(Package *package, Scanner *scanner, Value class_name, bool class_side) {
  while (!scanner_at(scanner, ")") && !at_separator(scanner)) {
    uint32_t start = scanner->token.start;
    parse_pattern(scanner, NULL);
    uint32_t pattern_end = scanner->previous_end;
    scanner_expect(scanner, "=");
    if (!scanner_at(scanner, "("))
      scanner_fail_expected(scanner, "'('");
    package_add_method(
        package, scanner,
        (DeclaredMethod){.class_name = class_name, .class_side = class_side, .protocol = NIL},
        start, pattern_end);
  }
}

void read_som(Package *package, Scanner *scanner) {
  DeclaredClass *class = package_add_class(package, scanner);
  Value name = class->definition.name = scanner_expect_identifier(scanner, "the name of a class");
  scanner_expect(scanner, "=");
  if (scanner_at(scanner, "("))
    class->superclass_name = symbol_named(scanner->vm, "Object");
  else
    class->superclass_name = scanner_accept(scanner, "nil")
                                 ? NIL
                                 : scanner_expect_identifier(scanner, "a superclass or '('");
  scanner_expect(scanner, "(");
  class->definition.variable_names = read_variables(scanner);
  read_methods(package, scanner, name, false);
  if (at_separator(scanner)) {
    scanner_advance(scanner);
    class->definition.class_variable_names = read_variables(scanner);
    read_methods(package, scanner, name, true);
  }
  scanner_expect(scanner, ")");
  if (scanner->token.kind != TOKEN_END)
    scanner_fail_expected(scanner, "the end of the file");
}
