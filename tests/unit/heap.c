// The collectors, against a model of the object graph; and the collection of classes.
#include "fixture.h"

enum { ROOT_COUNT = 64, LINK_COUNT = 3, NODE_LIMIT = 20000 };

// Node n is an Array of n and then its links. The model has the same links as numbers; 0 is nil.
typedef struct {
  int links[NODE_LIMIT][LINK_COUNT];
  int roots[ROOT_COUNT];
  Value seen[NODE_LIMIT];
} Model;

static Value *roots(void) {
  return fixture.vm->handles.items;
}

static void assert_matches(Model *model, Value node, int number) {
  if (number == 0 || model->seen[number]) {
    assert_ptr_equal(node, number ? model->seen[number] : NIL);
    return;
  }
  model->seen[number] = node;
  assert_ptr_equal(object_slots(node)[0], small_integer(number));
  for (int i = 0; i < LINK_COUNT; i++)
    assert_matches(model, object_slots(node)[1 + i], model->links[number][i]);
}

static size_t random_size(void) {
  if (random() % 500 == 0)
    return LARGE_OBJECT_SLOTS;
  return random() % 20 == 0 ? 250 + (size_t)random() % 10 : 1 + LINK_COUNT;
}

static void random_graphs_survive_collections(void **state) {
  Heap *heap = &fixture.vm->heap;
  Model *model = allocate_zeroed(1, sizeof(Model));
  for (int i = 0; i < ROOT_COUNT; i++)
    VECTOR_PUSH(fixture.vm->handles, NIL);
  srandom(231);
  for (int number = 1; number < NODE_LIMIT; number++) {
    long from = random() % ROOT_COUNT, to = random() % ROOT_COUNT, link = random() % LINK_COUNT;
    roots()[to] = number % 16
                      ? heap_new(heap, CLASS_ARRAY, FORMAT_INDEXABLE, random_size())
                      : heap_new_pinned(heap, CLASS_ARRAY, FORMAT_INDEXABLE, 1 + LINK_COUNT, 0);
    object_slots(roots()[to])[0] = small_integer(number);
    model->roots[to] = number;
    to = random() % ROOT_COUNT;
    if (model->roots[from]) {
      heap_store(heap, roots()[from], 1 + (size_t)link, roots()[to]);
      model->links[model->roots[from]][link] = model->roots[to];
    }
    if (random() % 25 != 0)
      continue;
    vm_collect(fixture.vm, random() % 8 ? COLLECTION_LOCAL : COLLECTION_GLOBAL);
    memset(model->seen, 0, sizeof model->seen);
    for (int i = 0; i < ROOT_COUNT; i++)
      assert_matches(model, roots()[i], model->roots[i]);
  }
  free(model);
}

static void garbage_is_reclaimed(void **state) {
  Heap *heap = &fixture.vm->heap;
  vm_collect(fixture.vm, COLLECTION_GLOBAL);
  size_t before = heap_tenured_bytes(heap);
  heap_new(heap, CLASS_ARRAY, FORMAT_INDEXABLE, LARGE_OBJECT_SLOTS);
  symbol_named(fixture.vm, "nothingRefersToThis");
  assert_true(heap_tenured_bytes(heap) > before + LARGE_OBJECT_SLOTS * WORD_SIZE);
  vm_collect(fixture.vm, COLLECTION_GLOBAL);
  assert_int_equal(heap_tenured_bytes(heap), before);
}

static void a_large_object_past_the_limit_is_refused(void **state) {
  fixture_restart((FacetOptions){.max_heap = 8 * MIB});
  assert_non_null(heap_new(&fixture.vm->heap, CLASS_BYTE_ARRAY, FORMAT_BYTES, 5 * MIB));
  assert_null(heap_new(&fixture.vm->heap, CLASS_BYTE_ARRAY, FORMAT_BYTES, 5 * MIB));
}

static bool survives(const char *keeper) {
  evaluate("(Object subclass: #Doomed) compile: 'block ^ [ 1 ]'. "
           "100 timesRepeat: [ Doomed new block value; yourself. Doomed new perform: #block ]");
  ClassIndex index = class_for("Doomed")->index;
  evaluate(keeper);
  evaluate("Smalltalk removeKey: #Doomed. nil");
  vm_collect(fixture.vm, COLLECTION_GLOBAL);
  if (!fixture.vm->classes.items[index])
    return false;
  evaluate("Smalltalk removeKey: #Heir ifAbsent: [ ]. kept := nil");
  vm_collect(fixture.vm, COLLECTION_GLOBAL);
  assert_null(fixture.vm->classes.items[index]);
  return true;
}

static void a_class_lives_while_something_reaches_it(void **state) {
  assert_false(survives("kept := 1"));
  assert_true(survives("kept := Doomed"));
  assert_true(survives("kept := Doomed class"));
  assert_true(survives("kept := Doomed new"));
  assert_true(survives("kept := Doomed new block"));
  assert_true(survives("Doomed subclass: #Heir"));
  assert_true(survives("kept := Doomed newAnonymousSubclass new"));
}

static void class_indexes_are_used_again(void **state) {
  assert_evaluates_to("(1 to: 40000) count: [ :each | | class |"
                      "  class := Object newAnonymousSubclass."
                      "  class compile: 'hash ^ ' , each printString."
                      "  class new hash = each ]",
                      "40000");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      VM_TEST(random_graphs_survive_collections),
      VM_TEST(garbage_is_reclaimed),
      VM_TEST(a_large_object_past_the_limit_is_refused),
      VM_TEST(a_class_lives_while_something_reaches_it),
      VM_TEST(class_indexes_are_used_again),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
