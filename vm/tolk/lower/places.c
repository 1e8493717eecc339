// Paths such as `g.0.1`. A part of a local tensor is just some of its slots. A global and an item
// of a tuple are loaded into temporaries, and stored back innermost first if they have changed.
// A global tensor is one tuple of all its slots.
#include "object/binding.h"
#include "tolk/lower/lower.h"

struct Place {
  Slot *home; // at most one of these three; none for a temporary value
  Variable *global;
  Place *tuple;
  unsigned index;
  bool may_be_tuple, is_changed;
  Slot *slot; // NULL until it is read or written
  Places items;
  bool is_replaced; // all of a global tensor is written, so its old tuple is not needed
};

static Value binding_of(Compiler *compiler, Variable *global) {
  if (!global->binding)
    global->binding = binding_new(
        compiler->vm, symbol_named(compiler->vm, global->name->text.bytes), BINDING_VARIABLE);
  return global->binding;
}

static bool holds_tuple(const Variable *global) {
  return global->type->width != 1 || type_may_be_tuple(tolk_slot_type(global->type, 0));
}

Slot *tolk_get_global(Routine *routine, Variable *global) {
  Slot *slot = tolk_slot(routine, holds_tuple(global));
  slot->is_borrowed = slot->may_be_tuple;
  slot->variable = slot->may_be_tuple ? global : NULL;
  tolk_step(routine, OP_GET_GLOBAL, slot, NULL, 0)->literal = binding_of(routine->compiler, global);
  return slot;
}

void tolk_set_global(Routine *routine, Variable *global, Slot *value) {
  tolk_step(routine, OP_SET_GLOBAL, NULL, OPERANDS(keeping(value)))->literal =
      binding_of(routine->compiler, global);
}

static Place *new_place(const Access *access, Places *list, Place place) {
  Compiler *compiler = access->routine->compiler;
  PUSH(compiler, *list, NEW(compiler, Place));
  *VECTOR_LAST(*list) = place;
  return VECTOR_LAST(*list);
}

static Place *open_item(Access *access, Place *tuple, unsigned index, const Type *type) {
  VECTOR_EACH (item, tuple->items)
    if ((*item)->index == index)
      return *item;
  Place item = {.tuple = tuple, .index = index, .may_be_tuple = type_may_be_tuple(type)};
  PUSH(access->routine->compiler, tuple->items, new_place(access, &access->opened, item));
  return VECTOR_LAST(tuple->items);
}

static Place *open_global(Access *access, Variable *global, unsigned part) {
  Place *place = NULL;
  VECTOR_EACH (known, access->opened)
    place = (*known)->global == global ? *known : place;
  place = place ?: new_place(access, &access->opened, (Place){.global = global});
  if (global->type->width == 1)
    return place;
  return open_item(access, place, part, tolk_slot_type(global->type, part));
}

static Place *open_local(Access *access, Slot *slot) {
  VECTOR_EACH (known, access->locals)
    if ((*known)->home == slot)
      return *known;
  return new_place(access, &access->locals, (Place){.slot = slot, .home = slot});
}

// So many of the path's slots, from the `first` on.
static Places locate(Access *access, const Node *path, unsigned first, unsigned count) {
  Compiler *compiler = access->routine->compiler;
  const Type *object = path->kind == NODE_INDEX ? child(path, 0)->type : NULL;
  if (path->kind == NODE_CAST)
    return locate(access, child(path, 0), first, count);
  if (object && object->kind == TYPE_TENSOR)
    return locate(access, child(path, 0), first + tolk_item_offset(object, path->index), count);
  Places places = {0};
  if (object) {
    Place *tuple = locate(access, child(path, 0), 0, 1).items[0];
    if (count > 0) // the item may be a tensor with an empty part
      PUSH(compiler, places, open_item(access, tuple, path->index, path->type));
  } else if (path->kind == NODE_VARIABLE || path->kind == NODE_DECLARATION) {
    for (unsigned i = first; i < first + count; i++)
      PUSH(compiler, places,
           path->variable->is_global ? open_global(access, path->variable, i)
                                     : open_local(access, path->variable->slots[i]));
  } else {
    Slots slots = tolk_lower(access->routine, path);
    for (unsigned i = first; i < first + count; i++)
      new_place(access, &places, (Place){.slot = slots.items[i]});
  }
  return places;
}

Places tolk_locate(Access *access, const Node *path) {
  return locate(access, path, 0, path->type->width);
}

static Slot *index_of(Routine *routine, const Place *item) {
  return tolk_literal(routine, small_integer(item->index));
}

static Slot *load(Routine *routine, Place *place) {
  if (!place->slot && place->global) {
    place->slot = tolk_get_global(routine, place->global);
  } else if (!place->slot) {
    Slot *tuple = load(routine, place->tuple);
    place->slot = tolk_get_item(routine, tuple, index_of(routine, place), place->may_be_tuple);
  }
  return place->slot;
}

Slots tolk_read(Access *access, Places places) {
  Slots slots = {0};
  VECTOR_EACH (place, places)
    PUSH(access->routine->compiler, slots, load(access->routine, *place));
  return slots;
}

static Slot *take(Routine *routine, Place *place) {
  Slot *slot = load(routine, place);
  if (place->is_changed)
    return slot;
  place->is_changed = true;
  if (place->tuple)
    tolk_release_item(routine, take(routine, place->tuple), slot);
  else if (place->global)
    slot->is_borrowed = false;
  else if (!place->home)
    place->slot = tolk_move(routine, tolk_slot(routine, slot->may_be_tuple), slot);
  return place->slot;
}

Slots tolk_take(Access *access, Places places) {
  Slots slots = {0};
  VECTOR_EACH (place, places)
    PUSH(access->routine->compiler, slots, take(access->routine, *place));
  return slots;
}

void tolk_write(Access *access, Places places, Slots values) {
  for (size_t i = 0; i < places.count; i++) {
    Place *place = places.items[i];
    if (place->home) {
      tolk_move(access->routine, place->home, values.items[i]);
      continue;
    }
    place->slot = values.items[i];
    place->is_changed = true;
    if (places.count > 1 && place->tuple && places.count == place->tuple->global->type->width)
      place->tuple->is_replaced = !place->tuple->slot;
  }
}

static Slot *pack(Access *access, const Place *global) {
  return tolk_new_tuple(access->routine, tolk_read(access, global->items));
}

// A place is opened after its tuple, so the reverse order is innermost first.
void tolk_write_back(Access *access) {
  Routine *routine = access->routine;
  VECTOR_EACH (place, access->opened)
    if ((*place)->is_changed && (*place)->tuple && !(*place)->tuple->is_replaced)
      take(routine, (*place)->tuple);
  for (size_t i = access->opened.count; i-- > 0;) {
    Place *place = access->opened.items[i];
    if (place->is_replaced)
      tolk_set_global(routine, place->global, pack(access, place));
    else if (place->is_changed && place->global)
      tolk_set_global(routine, place->global, place->slot);
    else if (place->is_changed && !place->tuple->is_replaced)
      tolk_set_item(routine, place->tuple->slot, place->tuple->slot, index_of(routine, place),
                    place->slot);
  }
}
