#include "tolk/lower/assembly.h"

#include <ctype.h>

#include "tolk/constants.h"
#include "tolk/names.h"

enum { EXIT_STACK_UNDERFLOW = 2 };

// The caller's slots are out of reach. That is no compile error, since the code may never run.
static void underflow(Assembler *assembler, size_t count) {
  Routine *routine = assembler->routine;
  Slot *code = tolk_literal(routine, small_integer(EXIT_STACK_UNDERFLOW));
  tolk_throw(routine, code, NULL);
  assembler->has_underflowed = true;
  while (assembler->stack.count < count)
    tolk_push(assembler, code);
}

Slots tolk_pop(Assembler *assembler, size_t count) {
  if (assembler->stack.count < count)
    underflow(assembler, count);
  assembler->stack.count -= count;
  return slots_from(assembler->stack, assembler->stack.count, count);
}

void tolk_push(Assembler *assembler, Slot *slot) {
  PUSH(assembler->routine->compiler, assembler->stack, slot);
}

Value tolk_take_immediate(Assembler *assembler) {
  if (assembler->immediates.count == 0)
    tolk_fail(assembler->routine->compiler, assembler->position,
              "`%s` needs an operand written before it", assembler->name);
  return assembler->immediates.items[--assembler->immediates.count];
}

unsigned tolk_take_count(Assembler *assembler) {
  Value count = tolk_take_immediate(assembler);
  if (!is_small_integer(count) || (uint64_t)small_integer_value(count) > MAX_TUPLE_ITEMS)
    tolk_fail(assembler->routine->compiler, assembler->position, "`%s` needs a number from 0 to %d",
              assembler->name, MAX_TUPLE_ITEMS);
  return (unsigned)small_integer_value(count);
}

// A number, a stack register such as `s2`, or bits such as `x{CA}` and `b{01}`. Otherwise NULL.
static Value parse_immediate(Compiler *compiler, Text word) {
  const char *bytes = word.bytes;
  if (word.length > 2 && strchr("xb", bytes[0]) && bytes[1] == '{' && bytes[word.length - 1] == '}')
    return tolk_parse_slice(compiler, (Text){bytes + 2, word.length - 3}, *bytes == 'x' ? 16 : 2);
  size_t prefix = bytes[0] == 's';
  return tolk_parse_integer(compiler, (Text){bytes + prefix, word.length - prefix});
}

// Empty at the end of the text. Comments run from `//` to the end of the line.
static Text next_word(Text *text) {
  const char *next = text->bytes;
  const char *end = next + text->length;
  for (bool in_comment = false; next < end; next++) {
    in_comment = *next != '\n' && (in_comment || (next + 1 < end && memcmp(next, "//", 2) == 0));
    if (!in_comment && !isspace((unsigned char)*next))
      break;
  }
  const char *start = next;
  while (next < end && !isspace((unsigned char)*next))
    next++;
  *text = (Text){next, (size_t)(end - next)};
  return (Text){start, (size_t)(next - start)};
}

static void run_word(Assembler *assembler, Text word, bool is_internal) {
  Compiler *compiler = assembler->routine->compiler;
  const AsmInstruction *instruction = tolk_find_instruction(word);
  if (instruction && (is_internal || word.bytes[0] != '.')) {
    instruction->run(assembler, instruction);
    return;
  }
  Value immediate = parse_immediate(compiler, word);
  if (!immediate) {
    tolk_refuse_if_out_of_scope(compiler, assembler->position, assembler->name, INSTRUCTION_NAME);
    tolk_fail(compiler, assembler->position,
              "`%.80s` is not among the instructions that Facet's Tolk supports", assembler->name);
  }
  PUSH(compiler, assembler->immediates, immediate);
}

void tolk_run_macro(Assembler *assembler, const AsmInstruction *instruction) {
  Text text = text_of(instruction->text);
  for (Text word; (word = next_word(&text)).length > 0;)
    run_word(assembler, word, true);
}

static void run_text(Assembler *assembler, const File *file, Text text) {
  for (Text word; (word = next_word(&text)).length > 0;) {
    assembler->name = arena_copy_text(&assembler->routine->compiler->arena, word);
    assembler->position =
        (Position){file, (uint32_t)(word.bytes - object_text(file->source.text).bytes)};
    run_word(assembler, word, file->is_library);
  }
}

static void push_arguments(Assembler *assembler, const Function *function, Slots arguments) {
  size_t count = function->parameters.count;
  size_t *starts = ARENA_NEW(&assembler->routine->compiler->arena, size_t, count + 1);
  for (size_t i = 0; i < count; i++)
    starts[i + 1] = starts[i] + function->parameters.items[i]->type->width;
  for (size_t i = 0; i < count; i++) {
    size_t index =
        function->assembly.argument_order.count ? function->assembly.argument_order.items[i] : i;
    tolk_append(assembler->routine, &assembler->stack,
                slots_from(arguments, starts[index], starts[index + 1] - starts[index]));
  }
}

static TypeList result_types(Compiler *compiler, const Function *function) {
  TypeList types = {0};
  VECTOR_EACH (parameter, function->parameters)
    for (unsigned i = 0; (*parameter)->is_mutate && i < (*parameter)->type->width; i++)
      PUSH(compiler, types, tolk_slot_type((*parameter)->type, i));
  for (unsigned i = 0; i < function->result->width; i++)
    PUSH(compiler, types, tolk_slot_type(function->result, i));
  return types;
}

Slots tolk_expand_assembly(Routine *routine, const Function *function, Slots arguments) {
  Compiler *compiler = routine->compiler;
  const Assembly *assembly = &function->assembly;
  TypeList types = result_types(compiler, function);
  Assembler assembler = {.routine = routine};
  VECTOR_EACH (type, types)
    assembler.yields_tuples |= type_may_be_tuple(*type);
  push_arguments(&assembler, function, arguments);
  VECTOR_EACH (token, assembly->texts)
    run_text(&assembler, function->position.file, (*token)->text);
  if (assembler.immediates.count > 0)
    tolk_fail(compiler, function->position, "`%s` has an operand that no instruction takes",
              function->name);
  if (assembler.has_underflowed)
    return tolk_result_slots(routine, function);
  if (assembler.stack.count != types.count)
    tolk_fail(compiler, function->position, "`%s` leaves %zu values on the stack, but declares %zu",
              function->name, assembler.stack.count, types.count);
  Slots results = {0};
  tolk_append(routine, &results, assembler.stack);
  for (size_t i = 0; i < types.count; i++) {
    size_t place = assembly->result_order.count ? assembly->result_order.items[i] : i;
    results.items[place] =
        tolk_retype(routine, slots_from(assembler.stack, i, 1), types.items[place]).items[0];
  }
  return results;
}
