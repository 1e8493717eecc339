#include "memo/memo.h"

enum { INITIAL_CAPACITY = 256 };

// Keeps the entries for which `keep` holds.
static void rebuild(Memo *memo, size_t capacity,
                    bool (*keep)(const MemoEntry *entry, Value selector), Value selector) {
  Memo old = *memo;
  *memo = (Memo){allocate_zeroed(capacity, sizeof(MemoEntry)), 0, capacity, old.hits};
  for (size_t i = 0; i < old.capacity; i++) {
    const MemoEntry *entry = &old.entries[i];
    if (!entry->selector || !keep(entry, selector))
      continue;
    *memo_probe(memo, entry->class_index, entry->selector) = *entry;
    memo->count++;
  }
  free(old.entries);
}

static bool has_other_selector(const MemoEntry *entry, Value selector) {
  return entry->selector != selector;
}
static bool is_marked(const MemoEntry *entry, Value selector) {
  return object_has(code_value(entry->target), HEADER_MARKED);
}

void memo_remember(Memo *memo, ClassIndex class_index, Value selector, Code *target) {
  if (memo->count * 2 >= memo->capacity)
    rebuild(memo, size_max(memo->capacity * 2, INITIAL_CAPACITY), has_other_selector, NULL);
  *memo_probe(memo, class_index, selector) = (MemoEntry){selector, target, class_index};
  memo->count++;
}

void memo_forget(Memo *memo, Value selector) {
  if (selector) {
    rebuild(memo, memo->capacity, has_other_selector, selector);
    return;
  }
  free(memo->entries);
  *memo = (Memo){.hits = memo->hits};
}

void memo_forget_unmarked(Memo *memo) {
  rebuild(memo, memo->capacity, is_marked, NULL);
}
