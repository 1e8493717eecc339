#include "memo/memo.h"

void memo_remember(Memo *memo, ClassIndex class_index, Value selector, Code *target) {
  while (memo->tables.count <= class_index)
    VECTOR_PUSH(memo->tables, (Table){0});
  table_put(&memo->tables.items[class_index], selector, code_value(target));
}

size_t memo_bytes(const Memo *memo) {
  size_t bytes = memo->tables.capacity * sizeof(Table);
  VECTOR_EACH (table, memo->tables)
    bytes += table->capacity * sizeof(TableEntry);
  return bytes;
}

void memo_forget(Memo *memo, Value selector) {
  VECTOR_EACH (table, memo->tables) {
    if (selector)
      table_remove(table, selector);
    else
      free(table->entries);
  }
  if (selector)
    return;
  free(memo->tables.items);
  *memo = (Memo){.hits = memo->hits};
}

// A live target keeps its selector alive. Stand-ins for missing methods are what usually dies.
void memo_forget_unmarked(Memo *memo) {
  ValueVector dead = {0};
  VECTOR_EACH (table, memo->tables) {
    TABLE_EACH (entry, *table)
      if (!object_has(entry->value, HEADER_MARKED))
        VECTOR_PUSH(dead, entry->key);
    while (dead.count > 0)
      table_remove(table, dead.items[--dead.count]);
  }
  free(dead.items);
}
