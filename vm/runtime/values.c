// The public functions of facet/values.h that make and take apart values.
#include "facet/values.h"

#include <inttypes.h>

#include "object/array.h"
#include "object/binding.h"
#include "object/number.h"
#include "runtime/raw_fields.h"
#include "runtime/vm.h"

FacetValue facet_nil(void) {
  return NIL;
}

FacetValue facet_boolean(bool truth) {
  return boolean(truth);
}

FacetValue facet_integer(FacetVm *vm, int64_t number) {
  if (fits_small_integer(number))
    return small_integer(number);
  mp_limb_t magnitude = number < 0 ? -(uint64_t)number : (uint64_t)number;
  mpz_t view;
  return integer_from_gmp(&vm->heap, mpz_roinit_n(view, &magnitude, number < 0 ? -1 : 1));
}

FacetValue facet_float(FacetVm *vm, double number) {
  return float_new(&vm->heap, number);
}

FacetValue facet_string(FacetVm *vm, const char *utf8, size_t length) {
  return string_from_utf8(&vm->heap, (Text){utf8, length});
}

FacetValue facet_array(FacetVm *vm, const FacetValue *elements, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!elements[i])
      return NULL;
  return array_from_values(&vm->heap, elements, count);
}

bool facet_to_integer(FacetValue value, int64_t *number) {
  IntegerView view;
  mpz_srcptr integer = is_integer(value) ? integer_view(&view, value) : NULL;
  if (!integer || !mpz_fits_slong_p(integer))
    return false;
  *number = mpz_get_si(integer);
  return true;
}

bool facet_to_float(FacetValue value, double *number) {
  if (is_float(value))
    *number = float_value(value);
  return is_float(value);
}

size_t facet_slot_count(FacetValue object) {
  return is_pointer(object) && !is_instance(object, CLASS_CLOSURE) ? object_pointer_count(object)
                                                                   : 0;
}

FacetValue facet_slot(FacetVm *vm, FacetValue object, size_t index) {
  return index < facet_slot_count(object) ? field_load(vm, object, index) : NULL;
}

bool facet_set_slot(FacetVm *vm, FacetValue object, size_t index, FacetValue value) {
  if (!value || index >= facet_slot_count(object) || object_has(object, HEADER_IMMUTABLE))
    return false;
  // Compiled code that is collecting cannot deoptimize at once.
  if (vm->keeps_classes && field_is_raw(class_of(vm, object), index) && !fits_raw_field(value))
    return false;
  field_store(vm, object, index, value);
  return true;
}

static const char *finish_text(Vm *vm, size_t *length) {
  if (length)
    *length = vm->host_text.count;
  VECTOR_PUSH(vm->host_text, '\0');
  vm->host_text.count = 0;
  return vm->host_text.items;
}

const char *facet_to_string(FacetVm *vm, FacetValue value, size_t *length) {
  if (!is_string(value))
    return NULL;
  string_append_utf8(value, &vm->host_text);
  return finish_text(vm, length);
}

const char *facet_class_name_of(FacetVm *vm, FacetValue value) {
  class_append_name(class_of(vm, value), &vm->host_text);
  return finish_text(vm, NULL);
}

static void describe_string(Value string, Buffer *text) {
  enum { MOST_CHARACTERS = 60 };
  buffer_printf(text, is_symbol(string) ? "#" : "'");
  for (size_t i = 0; i < size_min(object_length(string), MOST_CHARACTERS); i++)
    code_point_append_utf8(string_at(string, i) ?: ' ', text);
  buffer_printf(text, "%s%s", object_length(string) > MOST_CHARACTERS ? "..." : "",
                is_symbol(string) ? "" : "'");
}

static void describe_float(double number, Buffer *text) {
  size_t start = text->count;
  buffer_printf(text, "%.15g", number);
  VECTOR_PUSH(*text, '\0');
  text->count--;
  if (!strpbrk(text->items + start, ".en"))
    buffer_printf(text, ".0");
}

static void describe_instance(const Class *class, Buffer *text) {
  uint32_t initial = object_length(class->name) ? string_at(class->name, 0) : 0;
  buffer_printf(text, initial && initial <= 'Z' && strchr("AEIOU", (int)initial) ? "an " : "a ");
  class_append_name(class, text);
}

const char *facet_describe(FacetVm *vm, FacetValue value) {
  Buffer *text = &vm->host_text;
  if (is_small_integer(value)) {
    buffer_printf(text, "%" PRId64, small_integer_value(value));
  } else if (is_float(value)) {
    describe_float(float_value(value), text);
  } else if (is_character(value)) {
    VECTOR_PUSH(*text, '$');
    code_point_append_utf8(character_value(value) ?: ' ', text);
  } else if (value == NIL || is_boolean(value)) {
    buffer_printf(text, "%s", value == NIL ? "nil" : value == TRUE_VALUE ? "true" : "false");
  } else if (is_string(value)) {
    describe_string(value, text);
  } else if (is_code(value)) {
    code_append_name(as_code(value), text);
  } else if (class_from_object(vm, value)) {
    class_append_name(class_from_object(vm, value), text);
  } else {
    describe_instance(class_of(vm, value), text);
  }
  return finish_text(vm, NULL);
}

FacetValue facet_global(FacetVm *vm, const char *name) {
  Value binding = global_find(vm, symbol_named(vm, name));
  return binding ? binding_value(binding) : NULL;
}
