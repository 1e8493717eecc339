#include "smalltalk/properties.h"

#include "object/array.h"
#include "runtime/vm.h"
#include "smalltalk/literals.h"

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
  return array_literal(&scanner->vm->heap, names.items, names.count);
}

Properties read_properties(Scanner *scanner) {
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

Value property(Scanner *scanner, const Properties *properties, const char *key, Value otherwise) {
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

// A slot may be written with its kind, as in `#count => InstanceVariableSlot`. Only the name
// counts.
static Value read_variables(Scanner *scanner, const Properties *properties, const char *key,
                            Value none) {
  Value names = property(scanner, properties, key, none);
  for (size_t i = 0; i < object_slot_count(names); i++) {
    const char *name = is_symbol(object_slots(names)[i])
                           ? string_to_utf8(object_slots(names)[i], scanner->arena).bytes
                           : "";
    name += name[0] == '#';
    if (strcspn(name, " =") == 0)
      scanner_fail(scanner, scanner->previous_end - 1, "#%s must be a list of names", key);
    object_slots(names)[i] = symbol_from_utf8(scanner->vm, (Text){name, strcspn(name, " =")});
  }
  return names;
}

void read_class_properties(Scanner *scanner, DeclaredClass *class, const PropertyKeys *keys,
                           bool is_trait) {
  ClassDefinition *definition = &class->definition;
  Value none = definition->variable_names;
  Properties properties = read_properties(scanner);
  definition->name = property(scanner, &properties, "name", NULL);
  class->superclass_name = is_trait ? symbol_named(scanner->vm, "Trait")
                                    : property(scanner, &properties, keys->superclass, NULL);
  if (text_is(object_text(class->superclass_name), "nil"))
    class->superclass_name = NIL;
  class->initializes = !is_trait;
  class->traits = property(scanner, &properties, keys->traits, NIL);
  class->class_traits = property(scanner, &properties, keys->class_traits, NIL);
  definition->format = read_layout(scanner, &properties);
  definition->variable_names = read_variables(scanner, &properties, keys->variables, none);
  definition->class_side_variable_names =
      read_variables(scanner, &properties, keys->class_side_variables, none);
  definition->class_variable_names =
      read_variables(scanner, &properties, keys->class_variables, none);
  definition->pool_names = read_variables(scanner, &properties, "pools", none);
  definition->category = property(scanner, &properties, "package",
                                  property(scanner, &properties, "category", definition->category));
}
