#include "object/table.h"

static void grow(Table *table) {
  Table old = *table;
  table->capacity = old.capacity ? old.capacity * 2 : 8;
  table->entries = allocate_zeroed(table->capacity, sizeof(TableEntry));
  TABLE_EACH (entry, old)
    *table_entry(table, entry->key) = *entry;
  free(old.entries);
}

void table_put(Table *table, Value key, Value value) {
  if ((table->count + 1) * 3 > table->capacity * 2)
    grow(table);
  TableEntry *entry = table_entry(table, key);
  table->count += !entry->key;
  *entry = (TableEntry){key, value};
}

bool table_remove(Table *table, Value key) {
  if (!table_get(table, key))
    return false;
  TableEntry *entry = table_entry(table, key);
  *entry = (TableEntry){0};
  table->count--;
  // The entries that follow may have probed past this one.
  uint32_t mask = table->capacity - 1;
  for (uint32_t i = (uint32_t)(entry - table->entries + 1) & mask; table->entries[i].key;
       i = (i + 1) & mask) {
    TableEntry moved = table->entries[i];
    table->entries[i] = (TableEntry){0};
    *table_entry(table, moved.key) = moved;
  }
  return true;
}

void table_visit(Table *table, Visitor *visitor) {
  TABLE_EACH (entry, *table) {
    visit(visitor, &entry->key);
    visit(visitor, &entry->value);
  }
}
