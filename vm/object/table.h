// A hash table from Symbols to pinned values: methods by selector, bindings by name. A zeroed
// table is empty.
#pragma once

#include "memory/heap.h"

typedef struct {
  Value key, value;
} TableEntry;

typedef struct {
  TableEntry *entries;
  uint32_t count, capacity;
} Table;

// Where the key is, or would go. The table must have entries.
static inline TableEntry *table_entry(const Table *table, Value key) {
  uint32_t mask = table->capacity - 1;
  uint32_t index = object_hash(key) & mask;
  while (table->entries[index].key != key && table->entries[index].key)
    index = (index + 1) & mask;
  return &table->entries[index];
}

// NULL if absent.
static inline Value table_get(const Table *table, Value key) {
  return table->count ? table_entry(table, key)->value : NULL;
}

void table_put(Table *table, Value key, Value value);
bool table_remove(Table *table, Value key);
void table_visit(Table *table, Visitor *visitor);

#define TABLE_EACH(entry, table)                                                                   \
  for (TableEntry *entry = (table).entries; (size_t)(entry - (table).entries) < (table).capacity;  \
       entry++)                                                                                    \
    if (entry->key)
