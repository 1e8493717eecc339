// Loads a path from source while recording it. Methods are encoded as soon as they are compiled,
// since running a program can change them.
#include "memo/recording.h"
#include "runtime/vm.h"

uint64_t layout_fingerprint(const Class *class) {
  enum { ODD_FACTOR = 1000003 };
  uint64_t fingerprint = class->fixed_count;
  for (; class; class = class->superclass)
    for (size_t i = object_slot_count(class->variable_names); i-- > 0;)
      fingerprint = fingerprint * ODD_FACTOR + string_hash(object_slots(class->variable_names)[i]);
  return fingerprint;
}

// `numbers` has the package's groups by class object.
static Group *group_find(Recording *recording, const Table *numbers, const Class *class) {
  Value number = class ? table_get(numbers, class->object) : NULL;
  return number ? recording->groups.items[small_integer_value(number)] : NULL;
}

static Group *group_for(Recording *recording, Table *numbers, Class *class, bool declared) {
  Group *group = group_find(recording, numbers, class);
  if (group)
    return group;
  group = ARENA_NEW(&recording->arena, Group, 1);
  *group =
      (Group){.class = class,
              .class_name = string_to_utf8(class_instance_side(class)->name, &recording->arena),
              .class_side = class->sole_instance != NULL,
              .declared = declared};
  if (declared)
    group->superclass = group_find(recording, numbers, class->superclass);
  table_put(numbers, class->object, small_integer((int64_t)recording->groups.count));
  VECTOR_PUSH(recording->groups, group);
  return group;
}

static void record_method(Recording *recording, Group *group, const Code *method) {
  Buffer *records = &recording->records;
  RecordedMethod recorded = {.hash = object_hash(method->selector), .start = records->count};
  write_method_head(records, method);
  recorded.body = records->count;
  write_method_body(records, method);
  recorded.end = records->count;
  VECTOR_PUSH(group->methods, recorded);
  group->defines_nil_test |= selector_is_nil_test(method->selector);
}

static void write_classes(Buffer *steps, const Package *package) {
  write_number(steps, package->classes.count);
  VECTOR_EACH (class, package->classes) {
    write_symbol(steps, class->definition.name);
    write_literal(steps, class->superclass_name);
    write_literal(steps, class->traits);
    write_literal(steps, class->class_traits);
    write_definition(steps, &class->definition);
    write_number(steps, class->initializes);
    write_source(steps, class->source);
  }
}

static void write_groups(Recording *recording, size_t first) {
  write_number(&recording->steps, recording->groups.count - first);
  for (size_t i = first; i < recording->groups.count; i++) {
    const Group *group = recording->groups.items[i];
    write_text(&recording->steps, group->class_name);
    const uint64_t fields[] = {group->class_side, group->declared, group->defines_nil_test,
                               layout_fingerprint(group->class)};
    for (size_t j = 0; j < COUNT_OF(fields); j++)
      write_number(&recording->steps, fields[j]);
  }
}

// A method whose class is missing, or goes by another name, is kept as source.
static void write_loose_method(Buffer *steps, const DeclaredMethod *method) {
  write_symbol(steps, method->class_name);
  write_number(steps, method->class_side);
  write_literal(steps, method->protocol);
  write_source(steps, method->source);
}

static void write_package(Recording *recording, const Package *package) {
  size_t first_group = recording->groups.count;
  Table numbers = {0};
  VECTOR_EACH (declared, package->defined) {
    group_for(recording, &numbers, (*declared)->class, true);
    group_for(recording, &numbers, (*declared)->class->metaclass, true);
  }
  Buffer loose = {0};
  VECTOR_EACH (method, package->methods) {
    Code *code = method->code;
    if (code && table_get(&code->holder->methods, code->selector) != code_value(code))
      continue; // a later one has replaced it
    if (code && class_instance_side(code->holder)->name == method->class_name)
      record_method(recording, group_for(recording, &numbers, code->holder, false), code);
    else
      write_loose_method(&loose, method);
  }
  write_number(&recording->steps, STEP_PACKAGE);
  write_number(&recording->steps, package->needs_its_classes);
  write_classes(&recording->steps, package);
  write_text(&recording->steps, buffer_text(&loose));
  write_groups(recording, first_group);
  free(loose.items);
  free(numbers.entries);
}

// Once the program has stopped, a package cannot be compiled, and so the path cannot be cached.
static FacetResult record_package(Consumer *consumer, Package *package) {
  Recording *recording = (Recording *)consumer;
  if (recording->result != FACET_OK || !package_define(package) || !package_compile(package))
    return FACET_ERROR;
  recording->has_package = true;
  write_package(recording, package);
  recording->result = package_initialize(package);
  return FACET_OK;
}

// Scripts are recorded even after the program has stopped, since the next run may go further.
static FacetResult record_script(Consumer *consumer, Script script) {
  Recording *recording = (Recording *)consumer;
  write_number(&recording->steps, STEP_SCRIPT);
  write_literal(&recording->steps, script.commented_class);
  write_source(&recording->steps, script.source);
  if (recording->result == FACET_OK)
    recording->result = script_run(consumer->vm, script);
  return FACET_OK;
}

static void record_file(Consumer *consumer, SourceFile file, Text text) {
  stamps_add(((Recording *)consumer)->stamps, file, text);
}

FacetResult record_path(Vm *vm, const char *path, Stamps *stamps, Recording **kept) {
  Recording *recording = allocate_zeroed(1, sizeof(Recording));
  recording->consumer = (Consumer){vm, record_package, record_script, record_file};
  recording->stamps = stamps;
  FacetResult reading = read_path(&recording->consumer, path);
  FacetResult result = recording->result == FACET_OK ? reading : recording->result;
  *kept = reading == FACET_OK && recording->has_package ? recording : NULL;
  if (!*kept)
    recording_free(recording);
  return result;
}

void recording_free(Recording *recording) {
  if (!recording)
    return;
  VECTOR_EACH (group, recording->groups) {
    free((*group)->methods.items);
    free((*group)->entries.items);
    free((*group)->lookups.items);
  }
  free(recording->groups.items);
  free(recording->records.items);
  free(recording->steps.items);
  free(recording->content.items);
  arena_free(&recording->arena);
  free(recording);
}
