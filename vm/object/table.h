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

// NULL if absent.
Value table_get(const Table *table, Value key);
void table_put(Table *table, Value key, Value value);
bool table_remove(Table *table, Value key);
void table_visit(Table *table, Visitor *visitor);

#define TABLE_EACH(entry, table)                                                                   \
  for (TableEntry *entry = (table).entries; (size_t)(entry - (table).entries) < (table).capacity;  \
       entry++)                                                                                    \
    if (entry->key)
