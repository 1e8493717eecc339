// Lookup, its caches, the memo, and the names of native methods.
#include "fixture.h"
#include "smalltalk/compiler.h"

enum { CLASS_COUNT = 12, SELECTOR_COUNT = 6 };

static Value selector_for(long number) {
  return symbol_from_utf8(fixture.vm, (Text){&"abcdef"[number], 1});
}

// The stand-in for a missing method has no class.
static void assert_finds(const Code *found, const Code *expected) {
  assert_ptr_equal(found->holder ? found : NULL, expected);
}

static void caches_agree_with_a_full_lookup(void **state) {
  Vm *vm = fixture.vm;
  Class *classes[CLASS_COUNT];
  srandom(83);
  for (int i = 0; i < CLASS_COUNT; i++) {
    ClassDefinition definition = class_definition(vm, symbol_named(vm, "Node"),
                                                  i ? classes[random() % i] : class_for("Object"));
    classes[i] = class_create(vm, &definition, &(const char *){NULL});
    VECTOR_PUSH(vm->handles, classes[i]->object);
  }
  for (int step = 0; step < 5000; step++) {
    Class *class = classes[random() % CLASS_COUNT];
    Value selector = selector_for(random() % SELECTOR_COUNT);
    long action = random() % 40;
    if (action < 2)
      class_install_method(vm, class, compile_method_with_body(vm, class, selector, "test", "^ 1"));
    else if (action < 6)
      class_remove_method(vm, class, selector);
    const Code *expected = lookup_method(vm, class, selector);
    assert_finds(lookup_cached(vm, class->index, selector), expected);
    assert_finds(lookup_for_perform(vm, class->index, selector), expected);
    if (action == 6)
      vm_collect(vm, COLLECTION_GLOBAL);
  }
}

static uint64_t lookups_for_performs(const char *name) {
  Value selector = symbol_named(fixture.vm, name);
  ClassIndex index = class_for("Array")->index;
  uint64_t before = fixture.vm->lookup.full_lookups;
  for (int i = 0; i < 10; i++)
    lookup_for_perform(fixture.vm, index, selector);
  return fixture.vm->lookup.full_lookups - before;
}

static void only_the_memo_saves_lookups_of_perform(void **state) {
  uint64_t expected = FACET_MEMO ? 1 : 10;
  assert_int_equal(lookups_for_performs("yourself"), expected);
  assert_int_equal(lookups_for_performs("missing"), expected);
  evaluate("Object compile: 'missing ^ 1'");
  assert_int_equal(lookups_for_performs("missing"), expected);
  assert_int_equal(lookups_for_performs("yourself"), FACET_MEMO ? 0 : 10);
}

static void assert_mangles(const char *class_name, const char *selector, const char *expected) {
  char *name = facet_native_name(class_name, selector);
  assert_string_equal(name, expected);
  free(name);
}

static void native_names_are_as_documented(void **state) {
  assert_mangles("Point", "x", "Facet_Point_x");
  assert_mangles("Matrix", "at:put:", "Facet_Matrix_at_put_");
  assert_mangles("Vector3", "+", "Facet_Vector3__02B");
  assert_mangles("Stream", "<<", "Facet_Stream__03C_03C");
  assert_mangles("My_Class class", "größe", "FacetClass_My_1Class_gr_0C3_0B6_0C3_09Fe");
}

// As docs/native-methods.md describes it. The result is CLASS>>SELECTOR.
static void unmangle(const char *name, Buffer *text) {
  bool in_selector = false;
  for (name += strlen("Facet_"); *name; name++) {
    if (*name != '_') {
      VECTOR_PUSH(*text, *name);
    } else if (name[1] == '1') {
      VECTOR_PUSH(*text, *name++);
    } else if (name[1] == '0') {
      VECTOR_PUSH(*text, (char)strtol((char[]){name[2], name[3], '\0'}, NULL, 16));
      name += 3;
    } else {
      buffer_printf(text, in_selector ? ":" : ">>");
      in_selector = true;
    }
  }
}

static void native_names_are_reversible(void **state) {
  srandom(900);
  for (int trial = 0; trial < 20000; trial++) {
    char parts[2][8] = {0};
    for (int part = 0; part < 2; part++)
      for (long i = 1 + random() % 6; i-- > 0;)
        parts[part][i] = "aZ_:01+<\xC3"[random() % 9];
    char *name = facet_native_name(parts[0], parts[1]);
    Buffer original = {0}, restored = {0};
    buffer_printf(&original, "%s>>%s", parts[0], parts[1]);
    unmangle(name, &restored);
    assert_true(text_equals(buffer_text(&original), buffer_text(&restored)));
    free(name);
    free(original.items);
    free(restored.items);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      VM_TEST(caches_agree_with_a_full_lookup),
      VM_TEST(only_the_memo_saves_lookups_of_perform),
      cmocka_unit_test(native_names_are_as_documented),
      cmocka_unit_test(native_names_are_reversible),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
