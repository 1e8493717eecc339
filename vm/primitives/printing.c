// Numbers to text and back.
#include <math.h>

#include "object/decimal.h"
#include "object/number.h"
#include "primitives/primitive.h"
#include "runtime/vm.h"
#include "smalltalk/numbers.h"

enum { NUMBER_TEXT_SIZE = 40 };

// Writes backwards, and answers the start.
static char *put_decimal(char *end, uint64_t number) {
  do
    *--end = (char)('0' + number % 10);
  while (number /= 10);
  return end;
}

static Value finish_text(Vm *vm, char *start, const char *end, bool negative) {
  if (negative)
    *--start = '-';
  return bytes_new(&vm->heap, CLASS_BYTE_STRING, (Text){start, (size_t)(end - start)});
}

Value primitive_print_integer(Vm *vm, Value *arguments) {
  if (is_small_integer(arguments[0]) && arguments[1] == small_integer(10)) {
    char text[NUMBER_TEXT_SIZE];
    char *end = text + sizeof text;
    int64_t number = small_integer_value(arguments[0]);
    return finish_text(vm, put_decimal(end, (uint64_t)llabs(number)), end, number < 0);
  }
  if (!is_integer(arguments[0]) || !is_integer_between(arguments[1], 2, 36))
    return PRIMITIVE_FAILED;
  IntegerView view;
  // A negative base asks for capital letters.
  char *digits =
      mpz_get_str(NULL, -(int)small_integer_value(arguments[1]), integer_view(&view, arguments[0]));
  Value string = bytes_new(&vm->heap, CLASS_BYTE_STRING, text_of(digits));
  free(digits);
  return string;
}

// Puts a point before the last so many digits, with zeros as needed.
static char *put_with_point(char *end, uint64_t digits, int places) {
  for (; places < 0; places++)
    digits *= 10;
  if (places == 0)
    *--end = '0';
  for (; places > 0; places--, digits /= 10)
    *--end = (char)('0' + digits % 10);
  *--end = '.';
  return put_decimal(end, digits);
}

Value primitive_print_float(Vm *vm, Value *arguments) {
  enum { LEAST_PLAIN_EXPONENT = -4, GREATEST_PLAIN_EXPONENT = 15 };
  if (!is_float(arguments[0]) || !isfinite(float_value(arguments[0])))
    return PRIMITIVE_FAILED;
  double number = float_value(arguments[0]);
  Decimal decimal = shortest_decimal(fabs(number));
  int places = 0;
  for (uint64_t power = 10; power <= decimal.digits; power *= 10)
    places++;
  int exponent = decimal.exponent + places;
  char text[NUMBER_TEXT_SIZE];
  char *end = text + sizeof text;
  char *start = end;
  if (exponent < LEAST_PLAIN_EXPONENT || exponent > GREATEST_PLAIN_EXPONENT) {
    start = put_decimal(start, (uint64_t)abs(exponent));
    if (exponent < 0)
      *--start = '-';
    *--start = 'e';
  } else {
    places = -decimal.exponent;
  }
  return finish_text(vm, put_with_point(start, decimal.digits, places), end, signbit(number));
}

// The whole receiver must be a number literal.
Value primitive_parse_number(Vm *vm, Value *arguments) {
  if (!is_string(arguments[0]) || object_format(arguments[0]) < FORMAT_BYTES)
    return PRIMITIVE_FAILED;
  Text text = object_text(arguments[0]);
  bool negative = text.length > 0 && text.bytes[0] == '-';
  const char *error = NULL;
  return number_from_text(&vm->heap, (Text){text.bytes + negative, text.length - negative},
                          negative, &error);
}
