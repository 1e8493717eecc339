// Tonel: a comment, a definition in STON, and methods as `Class >> pattern [ body ]`.
#include "runtime/vm.h"
#include "smalltalk/literals.h"
#include "smalltalk/properties.h"
#include "smalltalk/syntax.h"

static bool at_header(const Scanner *scanner) {
  return scanner_at(scanner, "Class") || scanner_at(scanner, "Extension") ||
         scanner_at(scanner, "Trait") || scanner_at(scanner, "Package");
}

bool looks_like_tonel(Scanner *scanner) {
  return at_header(scanner) && text_is(token_text(scanner, scanner_peek(scanner)), "{");
}

// The quotes usually stand on lines of their own. Those line breaks are no part of the comment.
static Value read_comment(Scanner *scanner) {
  Text quoted = scanner->comment;
  char *copy = arena_copy_text(scanner->arena, quoted);
  size_t first = quoted.length > 2 && copy[1] == '\n';
  size_t last = quoted.length - 1;
  last -= last > first + 1 && copy[last - 1] == '\n';
  copy[first] = copy[last] = '"';
  return string_from_quoted(scanner, (Text){copy + first, last + 1 - first});
}

static void read_class(Package *package, Scanner *scanner) {
  static const PropertyKeys keys = {"superclass", "instVars", "classInstVars",
                                    "classVars",  "traits",   "classTraits"};
  DeclaredClass *class = package_add_class(package, scanner);
  if (scanner->comment.length)
    class->definition.comment = read_comment(scanner);
  bool is_trait = scanner_at(scanner, "Trait");
  scanner_advance(scanner);
  read_class_properties(scanner, class, &keys, is_trait);
}

static void read_method(Package *package, Scanner *scanner) {
  Properties properties = scanner_at(scanner, "{") ? read_properties(scanner) : (Properties){0};
  DeclaredMethod method = {.protocol = property(scanner, &properties, "category", NIL)};
  method.class_name = scanner_expect_identifier(scanner, "a method, as in Point >> x [ ^ x ]");
  method.class_side = scanner_accept(scanner, "class") || scanner_accept(scanner, "classSide");
  scanner_expect(scanner, ">>");
  uint32_t start = scanner->token.start;
  parse_pattern(scanner, NULL);
  if (!scanner_at(scanner, "["))
    scanner_fail_expected(scanner, "'['");
  package_add_method(package, scanner, method, start, scanner->token.start);
  package_use_pharo_line_ends(package);
}

void read_tonel(Package *package, Scanner *scanner) {
  while (scanner->token.kind != TOKEN_END) {
    if (!looks_like_tonel(scanner)) {
      read_method(package, scanner);
    } else if (scanner_at(scanner, "Class") || scanner_at(scanner, "Trait")) {
      read_class(package, scanner);
    } else {
      scanner_advance(scanner);
      read_properties(scanner);
    }
  }
}
