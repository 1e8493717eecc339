#include "smalltalk/literals.h"

#include "object/array.h"
#include "runtime/vm.h"
#include "smalltalk/numbers.h"

enum { MAX_ARRAY_NESTING = 500 };

static Value check_room(Scanner *scanner, Value literal) {
  if (!literal)
    scanner_fail(scanner, scanner->token.start, "this literal does not fit in the heap");
  return literal;
}

Value string_from_quoted(Scanner *scanner, Text quoted) {
  char *bytes = arena_allocate(scanner->arena, quoted.length);
  size_t length = 0;
  for (size_t i = 1; i + 1 < quoted.length; i += quoted.bytes[i] == quoted.bytes[0] ? 2 : 1)
    bytes[length++] = quoted.bytes[i];
  return check_room(scanner, string_from_utf8(&scanner->vm->heap, (Text){bytes, length}));
}

static Value parse_number(Scanner *scanner) {
  bool negative = scanner_accept(scanner, "-");
  const char *error = NULL;
  Value number =
      number_from_text(&scanner->vm->heap, token_text(scanner, scanner->token), negative, &error);
  if (!number)
    scanner_fail(scanner, scanner->token.start, "syntax error: %s", error);
  // A few bytes of text can make a long number. Once it is pinned, it counts against the limit.
  Heap *heap = &scanner->vm->heap;
  if (is_pointer(number))
    number = heap_has_room(heap, 0) ? heap_make_literal(heap, number) : NULL;
  return check_room(scanner, number);
}

static Value parse_bytes(Scanner *scanner) {
  VECTOR(uint8_t) bytes = {0};
  for (scanner_advance(scanner); !scanner_at(scanner, "]"); scanner_advance(scanner)) {
    Value byte = scanner->token.kind == TOKEN_NUMBER ? parse_number(scanner) : NIL;
    if (!is_small_integer(byte) || small_integer_value(byte) > UINT8_MAX ||
        small_integer_value(byte) < 0)
      scanner_fail_expected(scanner, "a byte from 0 to 255, or ']'");
    ARENA_PUSH(scanner->arena, bytes, (uint8_t)small_integer_value(byte));
  }
  Value array = check_room(
      scanner, heap_new(&scanner->vm->heap, CLASS_BYTE_ARRAY, FORMAT_BYTES, bytes.count));
  if (bytes.count)
    memcpy(object_bytes(array), bytes.items, bytes.count);
  return array;
}

static Value literal_at_token(Scanner *scanner, unsigned depth);

// Anything else in a literal array is a Symbol; at:put: is one, not two.
static Value bare_symbol(Scanner *scanner) {
  Token whole = scanner->token;
  while (scanner->token.kind == TOKEN_KEYWORD && scanner_peek(scanner).kind == TOKEN_KEYWORD &&
         scanner_peek(scanner).start == whole.end) {
    scanner_advance(scanner);
    whole.end = scanner->token.end;
  }
  return symbol_from_utf8(scanner->vm, token_text(scanner, whole));
}

// `closing` is "" for the end of the text.
static Value parse_array(Scanner *scanner, unsigned depth, const char *closing) {
  if (depth > MAX_ARRAY_NESTING)
    scanner_fail(scanner, scanner->token.start, "literal arrays nest more than %d deep",
                 MAX_ARRAY_NESTING);
  ValueVector elements = {0};
  for (scanner_advance(scanner); !scanner_at(scanner, closing); scanner_advance(scanner)) {
    if (scanner->token.kind == TOKEN_END)
      scanner_fail_expected(scanner, "')'");
    Value element = scanner_at(scanner, "(") ? parse_array(scanner, depth + 1, ")")
                                             : literal_at_token(scanner, depth + 1);
    ARENA_PUSH(scanner->arena, elements, element ? element : bare_symbol(scanner));
  }
  return check_room(scanner, array_from_values(&scanner->vm->heap, elements.items, elements.count));
}

static Value parse_symbol(Scanner *scanner, Text text) {
  while (text.bytes[0] == '#')
    text = (Text){text.bytes + 1, text.length - 1};
  return text.bytes[0] == '\'' ? symbol_from_string(scanner->vm, string_from_quoted(scanner, text))
                               : symbol_from_utf8(scanner->vm, text);
}

// Leaves the scanner at the literal's last token.
static Value literal_at_token(Scanner *scanner, unsigned depth) {
  Text text = token_text(scanner, scanner->token);
  switch (scanner->token.kind) {
  case TOKEN_NUMBER:
    return parse_number(scanner);
  case TOKEN_STRING:
    return string_from_quoted(scanner, text);
  case TOKEN_SYMBOL:
    return parse_symbol(scanner, text);
  case TOKEN_CHARACTER:
    return character(string_at(string_from_utf8(&scanner->vm->heap, text), 1));
  case TOKEN_ARRAY_START:
    return parse_array(scanner, depth, ")");
  case TOKEN_BYTES_START:
    return parse_bytes(scanner);
  case TOKEN_BINARY:
    return text_is(text, "-") && scanner_peek(scanner).kind == TOKEN_NUMBER &&
                   scanner_peek(scanner).start == scanner->token.end
               ? parse_number(scanner)
               : NULL;
  case TOKEN_IDENTIFIER:
    if (text_is(text, "true") || text_is(text, "false"))
      return boolean(text.bytes[0] == 't');
    return text_is(text, "nil") ? NIL : NULL;
  default:
    return NULL;
  }
}

Value parse_literal(Scanner *scanner) {
  Value literal = literal_at_token(scanner, 0);
  if (literal)
    scanner_advance(scanner);
  return literal;
}

Value parse_bare_literals(Scanner *scanner) {
  return parse_array(scanner, 0, "");
}
