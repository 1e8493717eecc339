// Generators that make objects, or read their headers.
#include "jit/generators/generator.h"
#include "runtime/vm.h"

// Objects of up to so many slots are filled without a loop, and may stay virtual.
enum { MOST_NAMED_SLOTS = 64, MOST_UNROLLED_ELEMENTS = 16 };

bool generate_format(Builder *builder, const Call *call) {
  BitField format = {HEADER_FORMAT_MASK, HEADER_FORMAT_SHIFT / 8, 1};
  require_kind(builder, call->arguments[0], KIND_POINTER);
  return answer(builder, call, emit_bits(builder, call->arguments[0], format));
}

// The C function gives an object its hash, so the first use of each is a slow one.
bool generate_identity_hash(Builder *builder, const Call *call) {
  BitField field = {HEADER_HASH_MASK, HEADER_HASH_SHIFT / 8, 4};
  Paths unhashed = {0};
  require_kind(builder, call->arguments[0], KIND_POINTER);
  Node *hash = emit_bits(builder, call->arguments[0], field);
  branch_off(builder, emit_2(builder, NODE_IDENTICAL, hash, emit_integer(builder, 0)), &unhashed,
             NULL);
  answer(builder, call, hash);
  join_cold(builder, &unhashed);
  return answer_by_calling(builder, call, type_of_kinds(KIND_INTEGER));
}

bool generate_identical(Builder *builder, const Call *call) {
  build_identity_test(builder, call->arguments[0], call->arguments[1], true, call->results);
  return true;
}

bool generate_class(Builder *builder, const Call *call) {
  const Class *class = receiver_class(builder, call);
  return class && answer(builder, call, emit_constant(builder, class->object));
}

static const Class *constant_class(const Builder *builder, const Node *node) {
  return is_constant(node) ? class_from_object(builder->vm, node->detail.value) : NULL;
}

static bool answer_inherits(Builder *builder, const Call *call, const Class *class) {
  const Class *ancestor = constant_class(builder, call->arguments[1]);
  return class && ancestor &&
         answer(builder, call,
                emit_constant(builder, boolean(class_inherits_from(class, ancestor))));
}

bool generate_includes_behavior(Builder *builder, const Call *call) {
  return answer_inherits(builder, call, constant_class(builder, call->arguments[0]));
}

bool generate_is_kind_of(Builder *builder, const Call *call) {
  return answer_inherits(builder, call, receiver_class(builder, call));
}

static bool answer_new(Builder *builder, const Call *call, Node *object) {
  emit_allocated(builder, object);
  return answer(builder, call, object);
}

bool generate_new(Builder *builder, const Call *call) {
  const Class *class = constant_class(builder, call->arguments[0]);
  if (!class || !class->instantiable || class->format > FORMAT_FIXED ||
      class->fixed_count > MOST_NAMED_SLOTS)
    return false;
  return answer_new(
      builder, call,
      emit_allocation(builder, class->index, class->format, NULL, class->fixed_count));
}

bool generate_new_with_size(Builder *builder, const Call *call) {
  const Class *class = constant_class(builder, call->arguments[0]);
  Node *size = call->arguments[1];
  if (!class || !class->instantiable || class->format <= FORMAT_FIXED ||
      needs_interpreter(builder->vm, primitive_of(call->target)))
    return false;
  Type type = type_of_class(class->index);
  if (class->format != FORMAT_INDEXABLE && !format_is_raw(class->format))
    return answer_by_calling(builder, call, type);
  if (class->format == FORMAT_INDEXABLE && is_constant(size) &&
      is_integer_between(size->detail.value, 0, MOST_UNROLLED_ELEMENTS))
    return answer_new(builder, call,
                      emit_allocation(builder, class->index, class->format, NULL,
                                      (size_t)small_integer_value(size->detail.value)));
  Paths large = {0};
  require_kind(builder, size, KIND_INTEGER);
  Node *is_small = emit_2(builder, NODE_BELOW, size, emit_integer(builder, HEADER_SLOTS_OVERFLOW));
  branch_off(builder, emit_1(builder, NODE_NOT, is_small), &large, NULL);
  Detail header = {header_make(class->index, class->format, 0) | HEADER_REMEMBERED};
  Node *array = emit_node(builder, NODE_NEW_ARRAY, header, &size, 1);
  array->type = type;
  answer_new(builder, call, array);
  join_cold(builder, &large);
  return answer_by_calling(builder, call, type);
}
