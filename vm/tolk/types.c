#include "tolk/types.h"

#define SIMPLE(type_kind, type_name, slots)                                                        \
  [type_kind] = {.kind = type_kind,                                                                \
                 .name = type_name,                                                                \
                 .width = slots,                                                                   \
                 .size = 1,                                                                        \
                 .has_unknown = type_kind == TYPE_UNKNOWN}

const Type tolk_simple_types[SIMPLE_TYPE_COUNT] = {
    SIMPLE(TYPE_INT, "int", 1),         SIMPLE(TYPE_BOOL, "bool", 1),
    SIMPLE(TYPE_CELL, "cell", 1),       SIMPLE(TYPE_SLICE, "slice", 1),
    SIMPLE(TYPE_BUILDER, "builder", 1), SIMPLE(TYPE_CONTINUATION, "continuation", 1),
    SIMPLE(TYPE_TUPLE, "tuple", 1),     SIMPLE(TYPE_VOID, "void", 0),
    SIMPLE(TYPE_NULL, "null", 1),       SIMPLE(TYPE_UNKNOWN, "unknown", 1),
};

const Type *tolk_compound_type(Compiler *compiler, Position position, TypeKind kind,
                               TypeList items) {
  Type *type = NEW(compiler, Type);
  *type = (Type){.kind = kind, .width = kind != TYPE_TENSOR, .size = 1, .items = items};
  VECTOR_EACH (item, items) {
    type->width += kind == TYPE_TENSOR ? (*item)->width : 0;
    type->size += (*item)->size;
    type->has_parameter |= (*item)->has_parameter;
    type->has_unknown |= (*item)->has_unknown;
    if (type->size > MAX_TYPE_SIZE)
      tolk_fail(compiler, position, "this type has more than %d parts", MAX_TYPE_SIZE);
  }
  if (kind == TYPE_TYPED_TUPLE && items.count > MAX_TUPLE_ITEMS)
    tolk_fail(compiler, position, "a tuple holds at most %d items", MAX_TUPLE_ITEMS);
  return type;
}

static bool same_shape(const Type *left, const Type *right) {
  return left->kind == right->kind && left->items.count == right->items.count &&
         left->index == right->index;
}

static bool items_satisfy(const Type *left, const Type *right,
                          bool (*relation)(const Type *, const Type *)) {
  if (!same_shape(left, right))
    return false;
  for (size_t i = 0; i < left->items.count; i++)
    if (!relation(left->items.items[i], right->items.items[i]))
      return false;
  return true;
}

bool tolk_types_equal(const Type *left, const Type *right) {
  return left == right || items_satisfy(left, right, tolk_types_equal);
}

static bool is_nullable(const Type *type) {
  return type->kind <= TYPE_TUPLE || type->kind == TYPE_TYPED_TUPLE;
}

bool tolk_type_accepts(const Type *target, const Type *source) {
  if (target->kind == TYPE_UNKNOWN)
    return source->width == 1;
  if (source->kind == TYPE_NULL && is_nullable(target))
    return true;
  return items_satisfy(target, source,
                       target->kind == TYPE_FUNCTION ? tolk_types_equal : tolk_type_accepts);
}

bool tolk_type_casts_to(const Type *source, const Type *target) {
  if (source->kind == TYPE_UNKNOWN)
    return target->width == 1;
  if ((source->kind == TYPE_NULL && is_nullable(target)) ||
      (source->kind == TYPE_BOOL && target->kind == TYPE_INT))
    return true;
  return items_satisfy(source, target,
                       source->kind == TYPE_FUNCTION ? tolk_types_equal : tolk_type_casts_to);
}

const Type *tolk_common_type(Compiler *compiler, Position position, const Type *left,
                             const Type *right) {
  if (tolk_type_accepts(left, right))
    return left;
  if (tolk_type_accepts(right, left))
    return right;
  if (!same_shape(left, right) || left->kind == TYPE_FUNCTION)
    return NULL;
  TypeList items = {0};
  for (size_t i = 0; i < left->items.count; i++) {
    PUSH(compiler, items,
         tolk_common_type(compiler, position, left->items.items[i], right->items.items[i]));
    if (!VECTOR_LAST(items))
      return NULL;
  }
  return tolk_compound_type(compiler, position, left->kind, items);
}

unsigned tolk_item_offset(const Type *tensor, unsigned index) {
  unsigned offset = 0;
  for (unsigned i = 0; i < index; i++)
    offset += tensor->items.items[i]->width;
  return offset;
}

const Type *tolk_slot_type(const Type *type, unsigned slot) {
  if (type->kind != TYPE_TENSOR)
    return type;
  const Type **item = type->items.items;
  for (; slot >= (*item)->width; item++)
    slot -= (*item)->width;
  return tolk_slot_type(*item, slot);
}

static void append_name(const Type *type, Buffer *text) {
  if (type->name) {
    buffer_printf(text, "%s", type->name);
    return;
  }
  const char *brackets = type->kind == TYPE_TYPED_TUPLE ? "[]" : "()";
  buffer_printf(text, "%c", brackets[0]);
  for (size_t i = 0; i < type->items.count - (type->kind == TYPE_FUNCTION); i++) {
    buffer_printf(text, "%s", i > 0 ? ", " : "");
    append_name(type->items.items[i], text);
  }
  buffer_printf(text, "%c", brackets[1]);
  if (type->kind == TYPE_FUNCTION) {
    buffer_printf(text, " -> ");
    append_name(VECTOR_LAST(type->items), text);
  }
}

const char *tolk_type_name(Compiler *compiler, const Type *type) {
  Buffer text = {0};
  append_name(type, &text);
  const char *name = arena_copy_text(&compiler->arena, buffer_text(&text));
  free(text.items);
  return name;
}
