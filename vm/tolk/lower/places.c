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
  size_t tensor_width; // of a global that holds a tensor
  bool is_replaced;    // the whole tensor is written, so its old tuple is not needed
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

static Place *open_global(Access *access, Variable *global) {
  VECTOR_EACH (place, access->opened)
    if ((*place)->global == global)
      return *place;
  unsigned width = global->type->width;
  Place *place = new_place(access, &access->opened,
                           (Place){.global = global, .tensor_width = width > 1 ? width : 0});
  for (unsigned i = 0; i < place->tensor_width; i++)
    open_item(access, place, i, tolk_slot_type(global->type, i));
  return place;
}

static Places single(const Access *access, Place *place) {
  Places places = {0};
  PUSH(access->routine->compiler, places, place);
  return places;
}

static Places locate_root(Access *access, const Node *root) {
  Places places = {0};
  if (root->kind == NODE_VARIABLE && root->variable->is_global) {
    if (root->type->width == 0)
      return places;
    Place *global = open_global(access, root->variable);
    return global->tensor_width ? global->items : single(access, global);
  }
  bool is_local = root->kind == NODE_VARIABLE || root->kind == NODE_DECLARATION;
  Slots slots = is_local ? slots_of(root->variable) : tolk_lower(access->routine, root);
  VECTOR_EACH (slot, slots) {
    Place *known = NULL;
    VECTOR_EACH (place, access->tuples)
      known = (*place)->home == *slot ? *place : known;
    if (!known && is_local && (*slot)->may_be_tuple)
      known = new_place(access, &access->tuples, (Place){.slot = *slot, .home = *slot});
    if (known)
      PUSH(access->routine->compiler, places, known);
    else
      new_place(access, &places, (Place){.slot = *slot, .home = is_local ? *slot : NULL});
  }
  return places;
}

Places tolk_locate(Access *access, const Node *path) {
  if (path->kind == NODE_CAST)
    return tolk_locate(access, child(path, 0));
  if (path->kind != NODE_INDEX)
    return locate_root(access, path);
  const Type *object = child(path, 0)->type;
  Places whole = tolk_locate(access, child(path, 0));
  if (object->kind != TYPE_TENSOR)
    return single(access, open_item(access, whole.items[0], path->index, path->type));
  size_t width = path->type->width;
  return (Places){.items = width ? whole.items + tolk_item_offset(object, path->index) : NULL,
                  .count = width};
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
    if (place->tuple && place->tuple->tensor_width == places.count)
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
