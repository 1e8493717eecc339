#include "bytecode/code.h"

const OpcodeInfo opcode_table[OPCODE_COUNT] = {
#define X(name, function, operands, selector) {#name, operands, selector},
    OPCODES(X)
#undef X
};

Opcode opcode_for_selector(Value selector) {
  Text text = object_text(selector);
  for (Opcode opcode = OP_IDENTICAL; text.length > 0 && opcode <= OP_VALUE_2; opcode++)
    if (opcode_table[opcode].selector[0] == text.bytes[0] &&
        text_is(text, opcode_table[opcode].selector))
      return opcode;
  return OPCODE_COUNT;
}

Code *code_new(Heap *heap, bool is_block, uint32_t instruction_count, uint32_t site_count,
               uint16_t capture_count) {
  size_t size = sizeof(Code) + instruction_count * (sizeof(Instruction) + sizeof(uint32_t)) +
                site_count * sizeof(Site) + capture_count * sizeof(Register);
  Code *code = as_code(heap_new_pinned(
      heap, is_block ? CLASS_COMPILED_BLOCK : CLASS_COMPILED_METHOD, FORMAT_METHOD, 0, size));
  code->header |= HEADER_IMMUTABLE;
  code->instruction_count = instruction_count;
  code->site_count = site_count;
  code->capture_count = capture_count;
  code->sites = (Site *)(code->instructions + instruction_count);
  code->positions = (uint32_t *)(code->sites + site_count);
  code->capture_sources = (Register *)(code->positions + instruction_count);
  code->selector = code->pragmas = code->protocol = code->source.file = code->source.text = NIL;
  return code;
}

static void visit_pinned(Visitor *visitor, Value value) {
  visit(visitor, &value);
}

void code_visit(Code *code, Visitor *visitor) {
  const Value fields[] = {code->selector, code_value(code->outer), code->pragmas,
                          code->protocol, code->source.file,       code->source.text};
  for (size_t i = 0; i < COUNT_OF(fields); i++)
    visit_pinned(visitor, fields[i]);
  if (code->holder)
    visit_pinned(visitor, code->holder->object);
  for (uint32_t i = 0; i < code->instruction_count; i++)
    if (opcode_has(code->instructions[i].opcode, HAS_LITERAL))
      visit_pinned(visitor, code->instructions[i].literal);
  for (uint32_t i = 0; i < code->site_count; i++) {
    visit_pinned(visitor, code->sites[i].selector);
    CacheEntry entries[MAX_POLYMORPHISM];
    for (unsigned j = site_entries(&code->sites[i], entries); j-- > 0;)
      visit_pinned(visitor, code_value(entries[j].target));
  }
}

void code_release(Code *code) {
  for (uint32_t i = 0; i < code->site_count; i++)
    free(code->sites[i].more);
}

unsigned instruction_operands(const Instruction *instruction, Register *registers) {
  if (opcode_has(instruction->opcode, READS_RANGE)) {
    for (unsigned i = 0; i < instruction->c && i <= MAX_ARGUMENTS; i++)
      registers[i] = (Register)(instruction->b + i);
    return instruction->c;
  }
  const Register fields[] = {instruction->b, instruction->c, instruction->d, instruction->e};
  unsigned count = 0;
  for (; count < COUNT_OF(fields) && opcode_has(instruction->opcode, (unsigned)READS_B << count);
       count++)
    registers[count] = fields[count];
  return count;
}

unsigned site_entries(const Site *site, CacheEntry entries[MAX_POLYMORPHISM]) {
  if (site->class_index == CLASS_NONE)
    return 0;
  unsigned count = 0;
  entries[count++] = (CacheEntry){site->class_index, site->target};
  for (const CacheEntry *entry = site->more; entry && entry->class_index != CLASS_NONE; entry++)
    entries[count++] = *entry;
  return count;
}

void site_add_entry(Site *site, CacheEntry entry) {
  CacheEntry entries[MAX_POLYMORPHISM];
  unsigned count = site_entries(site, entries);
  for (unsigned i = 0; i < count; i++)
    if (entries[i].class_index == entry.class_index && entries[i].target == entry.target)
      return;
  if (count == 0) {
    site->class_index = entry.class_index;
    site->target = entry.target;
  } else if (count == MAX_POLYMORPHISM) {
    free(site->more);
    site->more = NULL;
    site->seen |= SEEN_MANY_CLASSES;
  } else if (!(site->seen & SEEN_MANY_CLASSES)) {
    if (!site->more)
      site->more = allocate_zeroed(MAX_POLYMORPHISM, sizeof(CacheEntry));
    site->more[count - 1] = entry;
  }
}

void site_clear(Site *site) {
  free(site->more);
  site->more = NULL;
  site->class_index = CLASS_NONE;
  site->target = NULL;
}
