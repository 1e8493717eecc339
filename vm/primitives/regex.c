#include "primitives/regex.h"

#define PCRE2_CODE_UNIT_WIDTH 32
#include <pcre2.h>

#include "primitives/primitive.h"
#include "runtime/vm.h"

enum { IGNORES_CASE = 1, AT_START = 2, AT_END = 4 };
enum { KEPT_REGEXES = 16 };

typedef struct Regex {
  Buffer pattern;
  bool ignores_case;
  pcre2_code *code; // NULL in an unused entry
  pcre2_match_data *match;
} Regex;

static PCRE2_SPTR units(Value string) {
  return (PCRE2_SPTR)object_slots(string);
}

static void regex_free(Regex *regex) {
  free(regex->pattern.items);
  pcre2_match_data_free(regex->match);
  pcre2_code_free(regex->code);
}

void regexes_destroy(Vm *vm) {
  for (size_t i = 0; vm->regexes && i < KEPT_REGEXES; i++)
    regex_free(&vm->regexes[i]);
  free(vm->regexes);
}

static pcre2_code *compile(Value pattern, bool ignores_case, int *error) {
  pcre2_compile_context *context = checked(pcre2_compile_context_create(NULL));
  pcre2_set_newline(context, PCRE2_NEWLINE_ANYCRLF);
  PCRE2_SIZE error_offset;
  pcre2_code *code = pcre2_compile(units(pattern), object_length(pattern),
                                   PCRE2_UCP | PCRE2_NEVER_UTF | PCRE2_MULTILINE | PCRE2_DOTALL |
                                       (ignores_case ? PCRE2_CASELESS : 0),
                                   error, &error_offset, context);
  pcre2_compile_context_free(context);
  return code;
}

// A new pattern goes first, and pushes out the oldest.
static const Regex *compiled_regex(Vm *vm, Value pattern, bool ignores_case, int *error) {
  if (!vm->regexes)
    vm->regexes = allocate_zeroed(KEPT_REGEXES, sizeof(Regex));
  Text text = object_text(pattern);
  for (const Regex *kept = vm->regexes; kept < vm->regexes + KEPT_REGEXES && kept->code; kept++)
    if (kept->ignores_case == ignores_case && text_equals(buffer_text(&kept->pattern), text))
      return kept;
  Regex regex = {.ignores_case = ignores_case, .code = compile(pattern, ignores_case, error)};
  if (!regex.code)
    return NULL;
  regex.match = checked(pcre2_match_data_create_from_pattern(regex.code, NULL));
  buffer_append(&regex.pattern, text.bytes, text.length);
  regex_free(&vm->regexes[KEPT_REGEXES - 1]);
  memmove(vm->regexes + 1, vm->regexes, (KEPT_REGEXES - 1) * sizeof(Regex));
  vm->regexes[0] = regex;
  return vm->regexes;
}

static Value describe(Vm *vm, int error) {
  PCRE2_UCHAR wide[256] = {0};
  pcre2_get_error_message(error, wide, COUNT_OF(wide));
  Buffer message = {0};
  for (size_t i = 0; wide[i]; i++)
    VECTOR_PUSH(message, (char)wide[i]);
  return string_from_buffer(vm, &message);
}

// The first and last index of the match and of each group; nil twice for a group that took no part.
static Value match_indexes(Vm *vm, pcre2_match_data *match) {
  const PCRE2_SIZE *offsets = pcre2_get_ovector_pointer(match);
  ValueVector indexes = {0};
  for (size_t i = 0; i < 2 * (size_t)pcre2_get_ovector_count(match); i++)
    VECTOR_PUSH(indexes, offsets[i] == PCRE2_UNSET
                             ? NIL
                             : small_integer((int64_t)(offsets[i] + (i % 2 == 0))));
  return array_from_vector(vm, &indexes);
}

static Value find_matches(Vm *vm, const Regex *regex, Value subject, uint32_t options,
                          size_t most) {
  pcre2_match_data *match = regex->match;
  const PCRE2_SIZE *offsets = pcre2_get_ovector_pointer(match);
  ValueVector matches = {0};
  int status = 0;
  bool has_room = true;
  for (size_t start = 0; has_room && matches.count < most && start <= object_length(subject);) {
    status = pcre2_match(regex->code, units(subject), object_length(subject), start, options, match,
                         NULL);
    if (status < 0)
      break;
    VECTOR_PUSH(matches, match_indexes(vm, match));
    has_room = VECTOR_LAST(matches) && heap_has_room(&vm->heap, 0);
    start = size_max(offsets[1] + (offsets[0] == offsets[1]), start + 1);
  }
  if (has_room && status >= PCRE2_ERROR_NOMATCH)
    return array_from_vector(vm, &matches);
  free(matches.items);
  return has_room ? describe(vm, status) : PRIMITIVE_FAILED;
}

// Takes a pattern and a subject, both WideStrings, flags, and the most matches to find. Answers an
// Array of the matches, or a String that says what is wrong.
Value primitive_match_regex(Vm *vm, Value *arguments) {
  if (!is_instance(arguments[1], CLASS_WIDE_STRING) ||
      !is_instance(arguments[2], CLASS_WIDE_STRING) || !is_small_integer(arguments[3]) ||
      !is_integer_between(arguments[4], 0, SMALL_INTEGER_MAX))
    return PRIMITIVE_FAILED;
  int64_t flags = small_integer_value(arguments[3]);
  int error;
  const Regex *regex = compiled_regex(vm, arguments[1], flags & IGNORES_CASE, &error);
  if (!regex)
    return describe(vm, error);
  return find_matches(vm, regex, arguments[2],
                      (flags & AT_START ? PCRE2_ANCHORED : 0) |
                          (flags & AT_END ? PCRE2_ENDANCHORED : 0),
                      (size_t)small_integer_value(arguments[4]));
}
