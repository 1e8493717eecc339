// Tonel: a comment, a definition in STON, and methods as `Class >> pattern [ body ]`.
#include "runtime/vm.h"
#include "smalltalk/literals.h"
#include "smalltalk/package.h"
#include "smalltalk/syntax.h"

static const struct {
  const char *name;
  Format format;
} layouts[] = {
    {"normal", FORMAT_FIXED},
    {"variable", FORMAT_INDEXABLE},
    {"weak", FORMAT_WEAK},
    {"bytes", FORMAT_BYTES},
    {"doubleBytes", FORMAT_16_BIT},
    {"words", FORMAT_32_BIT},
    {"doubleWords", FORMAT_64_BIT},
    {"immediate", FORMAT_FORWARDER},
    {"compiledMethod", FORMAT_METHOD},
};

static bool at_header(const Scanner *scanner) {
  return scanner_at(scanner, "Class") || scanner_at(scanner, "Extension") ||
         scanner_at(scanner, "Trait") || scanner_at(scanner, "Package");
}

bool looks_like_tonel(Scanner *scanner) {
  return at_header(scanner) && text_is(token_text(scanner, scanner_peek(scanner)), "{");
}

// A Symbol, however it is spelled.
static Value read_name(Scanner *scanner) {
  Value name = scanner->token.kind == TOKEN_SYMBOL || scanner->token.kind == TOKEN_STRING ||
                       scanner_at(scanner, "nil")
                   ? parse_literal(scanner)
                   : NULL;
  if (!name)
    scanner_fail_expected(scanner, "a string or a symbol");
  return name == NIL ? symbol_named(scanner->vm, "nil") : symbol_from_string(scanner->vm, name);
}

// A name, or an Array of them.
static Value read_value(Scanner *scanner) {
  if (!scanner_accept(scanner, "["))
    return read_name(scanner);
  ValueVector names = {0};
  while (!scanner_accept(scanner, "]")) {
    ARENA_PUSH(scanner->arena, names, read_name(scanner));
    if (!scanner_at(scanner, "]"))
      scanner_expect(scanner, ",");
  }
  return checked(array_from_values(&scanner->vm->heap, names.items, names.count));
}

typedef struct {
  Text key;
  Value value;
  uint32_t position;
} Property;

typedef VECTOR(Property) Properties;

static Properties read_properties(Scanner *scanner) {
  Properties properties = {0};
  scanner_expect(scanner, "{");
  while (!scanner_accept(scanner, "}")) {
    Text key = object_text(read_name(scanner));
    // Without a space before it, the colon reads as part of the symbol.
    if (key.length && key.bytes[key.length - 1] == ':')
      key.length--;
    else
      scanner_expect(scanner, ":");
    uint32_t position = scanner->token.start;
    ARENA_PUSH(scanner->arena, properties, (Property){key, read_value(scanner), position});
    if (!scanner_at(scanner, "}"))
      scanner_expect(scanner, ",");
  }
  return properties;
}

// The property must be of the same kind as `otherwise`: a list, or not. NULL makes it required.
static Value property(Scanner *scanner, const Properties *properties, const char *key,
                      Value otherwise) {
  bool wants_list = otherwise && is_instance(otherwise, CLASS_ARRAY);
  VECTOR_EACH (entry, *properties) {
    if (!text_is(entry->key, key))
      continue;
    if (is_instance(entry->value, CLASS_ARRAY) != wants_list)
      scanner_fail(scanner, entry->position, "#%s must be %s", key,
                   wants_list ? "a list" : "a name");
    return entry->value;
  }
  if (!otherwise)
    scanner_fail(scanner, scanner->previous_end - 1, "this definition needs a #%s", key);
  return otherwise;
}

static Format read_layout(Scanner *scanner, const Properties *properties) {
  Text type =
      object_text(property(scanner, properties, "type", symbol_named(scanner->vm, "normal")));
  for (size_t i = 0; i < COUNT_OF(layouts); i++)
    if (text_is(type, layouts[i].name))
      return layouts[i].format;
  scanner_fail(scanner, scanner->previous_end - 1, "this definition has an unknown #type");
}

static void read_class(Package *package, Scanner *scanner) {
  DeclaredClass *class = package_add_class(package, scanner);
  ClassDefinition *definition = &class->definition;
  if (scanner->comment.length)
    definition->comment = string_from_quoted(scanner, scanner->comment);
  scanner_advance(scanner);
  Properties properties = read_properties(scanner);
  if (property(scanner, &properties, "traits", NIL) != NIL)
    scanner_fail(scanner, class->position, "traits are not supported");
  definition->name = property(scanner, &properties, "name", NULL);
  class->superclass_name = property(scanner, &properties, "superclass", NULL);
  if (text_is(object_text(class->superclass_name), "nil"))
    class->superclass_name = NIL;
  class->initializes = true;
  definition->format = read_layout(scanner, &properties);
  definition->variable_names =
      property(scanner, &properties, "instVars", definition->variable_names);
  definition->class_side_variable_names =
      property(scanner, &properties, "classInstVars", definition->class_side_variable_names);
  definition->class_variable_names =
      property(scanner, &properties, "classVars", definition->class_variable_names);
  definition->pool_names = property(scanner, &properties, "pools", definition->pool_names);
  definition->category = property(scanner, &properties, "category",
                                  property(scanner, &properties, "package", definition->category));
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
}

void read_tonel(Package *package, Scanner *scanner) {
  while (scanner->token.kind != TOKEN_END) {
    if (!looks_like_tonel(scanner)) {
      read_method(package, scanner);
    } else if (scanner_at(scanner, "Trait")) {
      scanner_fail(scanner, scanner->token.start, "traits are not supported");
    } else if (scanner_at(scanner, "Class")) {
      read_class(package, scanner);
    } else {
      scanner_advance(scanner);
      read_properties(scanner);
    }
  }
}
