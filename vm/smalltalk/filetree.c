#include "smalltalk/filetree.h"

#include "runtime/vm.h"
#include "smalltalk/compiler.h"
#include "smalltalk/properties.h"

typedef struct {
  enum { PART_NONE, PART_DEFINITION, PART_COMMENT, PART_METHOD } kind;
  Text class_name;
  bool is_trait, class_side;
} Part;

// Takes the last name off a path.
static Text take_name(Text *path) {
  const char *slash = memrchr(path->bytes, '/', path->length);
  size_t start = slash ? (size_t)(slash - path->bytes) + 1 : 0;
  Text name = {path->bytes + start, path->length - start};
  path->length = start;
  while (path->length > 0 && path->bytes[path->length - 1] == '/')
    path->length--;
  return name;
}

static bool take_suffix(Text *name, const char *suffix) {
  size_t length = strlen(suffix);
  if (name->length <= length || memcmp(name->bytes + name->length - length, suffix, length) != 0)
    return false;
  name->length -= length;
  return true;
}

static Part part_at(const char *path) {
  Text rest = text_of(path);
  Text file = take_name(&rest);
  Part part = {.class_name = take_name(&rest)};
  part.class_side = text_is(part.class_name, "class");
  if ((part.class_side || text_is(part.class_name, "instance")) && take_suffix(&file, ".st")) {
    part.kind = PART_METHOD;
    part.class_name = take_name(&rest);
    if (take_suffix(&part.class_name, ".extension"))
      return part;
  } else if (text_is(file, "properties.json")) {
    part.kind = PART_DEFINITION;
  } else if (text_is(file, "README.md")) {
    part.kind = PART_COMMENT;
  }
  part.is_trait = take_suffix(&part.class_name, ".trait");
  return part.is_trait || take_suffix(&part.class_name, ".class") ? part
                                                                  : (Part){.kind = PART_NONE};
}

bool is_filetree_file(const char *path) {
  return part_at(path).kind != PART_NONE;
}

// JSON differs from STON only in its quotes, as far as definitions go.
static Source json_as_ston(Package *package, Value file, Text json) {
  Buffer ston = {0};
  for (size_t i = 0; i < json.length; i++) {
    bool escaped = json.bytes[i] == '\\' && i + 1 < json.length;
    char c = json.bytes[i += escaped];
    if (c == '\'')
      VECTOR_PUSH(ston, c);
    VECTOR_PUSH(ston, c == '"' && !escaped ? '\'' : c);
  }
  Source source = source_new(package->vm, file, buffer_text(&ston), 1, 1);
  free(ston.items);
  return source;
}

static bool read_definition_file(Package *package, Source source, bool is_trait) {
  static const PropertyKeys keys = {"super",     "instvars",         "classinstvars",
                                    "classvars", "traitcomposition", "classtraitcomposition"};
  CompileError error;
  Scanner scanner;
  scanner_init(&scanner, package->vm, &package->arena, source, &error);
  if (setjmp(scanner.on_error))
    return report_compile_error(package->vm, &error) == FACET_OK;
  scanner_advance(&scanner);
  DeclaredClass *class = package_add_class(package, &scanner);
  if (package->next_comment)
    class->definition.comment = package->next_comment;
  package->next_comment = NULL;
  read_class_properties(&scanner, class, &keys, is_trait);
  return true;
}

static void read_method_file(Package *package, Part part, Value file, Text text) {
  Vm *vm = package->vm;
  const char *line_end = text.length ? memchr(text.bytes, '\n', text.length) : NULL;
  Text protocol = {text.bytes, line_end ? (size_t)(line_end - text.bytes) : 0};
  size_t start = protocol.length + (line_end != NULL);
  DeclaredMethod method = {.class_name = symbol_from_utf8(vm, part.class_name),
                           .class_side = part.class_side,
                           .protocol = symbol_from_utf8(vm, protocol),
                           .source =
                               source_new(vm, file, (Text){text.bytes + start, text.length - start},
                                          line_end ? 2 : 1, 1)};
  ARENA_PUSH(&package->arena, package->methods, method);
  package_use_pharo_line_ends(package);
}

bool read_filetree_file(Package *package, const char *path, Text text) {
  Part part = part_at(path);
  Value file = symbol_named(package->vm, path);
  if (part.kind == PART_DEFINITION)
    return read_definition_file(package, json_as_ston(package, file, text), part.is_trait);
  if (part.kind == PART_COMMENT)
    package->next_comment = string_from_utf8(&package->vm->heap, text);
  else
    read_method_file(package, part, file, text);
  return true;
}
