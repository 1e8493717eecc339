// The listing. A variable's slots are named by their paths, as `t.1.0`, and a temporary by its
// register, as `'6`.
#include "support/bitset.h"
#include "tolk/emit/emit.h"

enum { COMMENT_COLUMN = 56 };

static void append_path(const Type *type, unsigned part, Buffer *listing) {
  if (type->kind != TYPE_TENSOR)
    return;
  size_t index = 0;
  for (; part >= type->items.items[index]->width; index++)
    part -= type->items.items[index]->width;
  buffer_printf(listing, ".%zu", index);
  append_path(type->items.items[index], part, listing);
}

static void append_slot(const Slot *slot, Buffer *listing) {
  if (!slot->is_named) {
    buffer_printf(listing, " '%u", slot->home);
    return;
  }
  buffer_printf(listing, " %s", slot->variable->name->text.bytes);
  append_path(slot->variable->type, slot->part, listing);
}

static void append_instruction(const Code *code, size_t index, Buffer *listing) {
  size_t start = listing->count;
  instruction_append_listing(code, &code->instructions[index], listing);
  int width = (int)size_min(listing->count - start, COMMENT_COLUMN);
  buffer_printf(listing, "%*s //", COMMENT_COLUMN - width, "");
}

// Registers are reused like a stack, so each holds the slot that the text last wrote to it.
void tolk_append_listing(const Routine *routine, Buffer *listing) {
  const Slot **holders =
      ARENA_NEW(&routine->compiler->arena, const Slot *, routine->most_registers);
  buffer_printf(listing, "%s%s\n", routine->is_block ? "[] in " : "", routine->name);
  append_instruction(routine->code, 0, listing);
  for (size_t i = 1; i < routine->incoming.count; i++)
    append_slot(holders[i] = routine->incoming.items[i], listing);
  size_t index = 1;
  VECTOR_EACH (step, routine->steps) {
    if (step->opcode == STEP_LABEL)
      continue;
    if (step->result)
      holders[step->result->home] = step->result;
    buffer_printf(listing, "\n");
    append_instruction(routine->code, index++, listing);
    BITSET_EACH (home, step->live_after, bitset_words(routine->most_registers))
      append_slot(holders[home], listing);
  }
  buffer_printf(listing, "\n\n");
}
