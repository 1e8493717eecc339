// Generators for indexed objects, Strings and Characters.
#include "jit/generators/generator.h"

// Whether the class has elements that a SmallInteger can hold, and how to reach them.
static bool find_elements(const Class *class, Detail *detail) {
  if (!class || !format_is_indexable(class->format) || class->format == FORMAT_64_BIT)
    return false;
  *detail = (Detail){0};
  detail->access.slot = class->format == FORMAT_FIXED_AND_INDEXABLE ? class->fixed_count : 0;
  detail->access.alias = format_has_pointers(class->format) ? ALIAS_ELEMENT : ALIAS_RAW;
  detail->access.shift = (uint8_t)format_element_shift(class->format);
  return true;
}

static Node *emit_length(Builder *builder, Node *object, Detail elements) {
  elements.access.alias = ALIAS_IMMUTABLE;
  return emit_node(builder, NODE_LENGTH, elements, &object, 1);
}

static void require_index(Builder *builder, const Call *call, Detail elements) {
  require_kind(builder, call->arguments[1], KIND_INTEGER);
  require(builder,
          emit_2(builder, NODE_IN_BOUNDS, call->arguments[1],
                 emit_length(builder, call->arguments[0], elements)),
          EXIT_SLOW_CASE);
}

bool generate_size(Builder *builder, const Call *call) {
  Detail elements;
  return find_elements(receiver_class(builder, call), &elements) &&
         answer(builder, call, emit_length(builder, call->arguments[0], elements));
}

bool generate_at(Builder *builder, const Call *call) {
  bool is_text = call->target->primitive == PRIMITIVE_string_at;
  const Class *class = receiver_class(builder, call);
  Detail elements;
  // The collector writes weak slots, so a loop must read them anew each time.
  if (!find_elements(class, &elements) || class->format == FORMAT_WEAK ||
      (is_text && elements.access.alias != ALIAS_RAW))
    return false;
  require_index(builder, call, elements);
  Node *element = emit_node(builder, NODE_LOAD_ELEMENT, elements, call->arguments, 2);
  if (elements.access.alias == ALIAS_RAW)
    element->type = type_of_kinds(KIND_INTEGER);
  return answer(builder, call, is_text ? emit_1(builder, NODE_TO_CHARACTER, element) : element);
}

bool generate_at_put(Builder *builder, const Call *call) {
  bool is_text = call->target->primitive == PRIMITIVE_string_at_put;
  const Class *class = receiver_class(builder, call);
  Detail elements;
  if (!find_elements(class, &elements) || !class->instantiable ||
      (is_text && elements.access.alias != ALIAS_RAW))
    return false;
  Node *inputs[] = {call->arguments[0], call->arguments[1], call->arguments[2]};
  require(builder, emit_1(builder, NODE_IS_MUTABLE, inputs[0]), EXIT_SLOW_CASE);
  require_index(builder, call, elements);
  if (is_text) {
    require_kind(builder, inputs[2], KIND_CHARACTER);
    inputs[2] = emit_1(builder, NODE_CODE_POINT, inputs[2]);
  }
  if (elements.access.alias == ALIAS_RAW)
    require_below(builder, inputs[2], (int64_t)1 << (8 << elements.access.shift));
  emit_node(builder, NODE_STORE_ELEMENT, elements, inputs, 3);
  return answer(builder, call, call->arguments[2]);
}

bool generate_as_character(Builder *builder, const Call *call) {
  require_below(builder, call->arguments[0], CHARACTER_MAX + 1);
  return answer(builder, call, emit_1(builder, NODE_TO_CHARACTER, call->arguments[0]));
}

bool generate_code_point(Builder *builder, const Call *call) {
  require_kind(builder, call->arguments[0], KIND_CHARACTER);
  return answer(builder, call, emit_1(builder, NODE_CODE_POINT, call->arguments[0]));
}

static Node *emit_first_word(Builder *builder, Node *string) {
  Node *word = emit_load(builder, string, 0, ALIAS_RAW);
  word->type = type_of_kinds(KIND_INTEGER); // it is only compared; the collector must ignore it
  return word;
}

// Two ByteStrings differ if their lengths do. Padding is zero, so short ones compare as a word.
bool generate_string_equal(Builder *builder, const Call *call) {
  Node *left = call->arguments[0];
  Node *right = call->arguments[1];
  Detail bytes;
  if (type_class(left->type) != CLASS_BYTE_STRING ||
      !find_elements(receiver_class(builder, call), &bytes))
    return false;
  Paths general = {0};
  Paths unequal = {0};
  Paths *slow = builder->slow;
  builder->slow = &general;
  require_kind(builder, right, KIND_POINTER);
  require(builder, emit_has_class(builder, right, CLASS_BYTE_STRING), EXIT_TYPE);
  Node *lengths[] = {emit_length(builder, left, bytes), emit_length(builder, right, bytes)};
  Node *same_length = emit_2(builder, NODE_IDENTICAL, lengths[0], lengths[1]);
  branch_off(builder, emit_1(builder, NODE_NOT, same_length), &unequal, NULL);
  require(builder,
          emit_2(builder, NODE_IN_BOUNDS, lengths[is_constant(lengths[1])],
                 emit_integer(builder, WORD_SIZE)),
          EXIT_TYPE);
  builder->slow = slow;
  Node *word = emit_first_word(builder, left);
  answer(builder, call, emit_2(builder, NODE_IDENTICAL, word, emit_first_word(builder, right)));
  join(builder, &unequal, 0, NULL);
  answer(builder, call, emit_constant(builder, FALSE_VALUE));
  join_cold(builder, &general);
  return answer_by_calling(builder, call, type_of_kinds(KIND_BOOLEAN));
}
