// Sends each function through the back end, and links the results.
#include "asml/lower.h"

enum { FUNCTION_ALIGNMENT = 16 };

static const char *const built_in_names[FIRST_FUNCTION_SYMBOL] = {
#define X(name) "min_caml_" #name,
    ASML_ROUTINES(X)
#undef X
        "min_caml_start",
    "min_caml_fill"};

// A tail call puts its stack arguments where those of its own function are. So every call leaves
// room for the most that any tail call passes.
static uint32_t slots_for_tail_calls(const AsmlImage *image) {
  size_t in_registers = image->target->platform.arguments.count;
  size_t most = in_registers;
  VECTOR_EACH (function, image->program->functions)
    VECTOR_EACH (step, (*function)->steps)
      if (asml_is_tail_call(step))
        most = size_max(most, step->label ? step->label->function->parameters.count
                                          : step->operand_count);
  return (uint32_t)(most - in_registers);
}

static void append_code(AsmlImage *image, AsmlUnit *unit, const MachineCode *code,
                        AsmlPlace place) {
  while (image->code.count % FUNCTION_ALIGNMENT)
    VECTOR_PUSH(image->code, 0);
  unit->offset = (uint32_t)image->code.count;
  unit->size = (uint32_t)code->instruction_bytes;
  buffer_append(&image->code, code->bytes, code->size);
  VECTOR_EACH (call, code->relocations)
    VECTOR_PUSH(image->calls, (Relocation){unit->offset + call->offset, call->symbol});
  VECTOR_PUSH(image->marks, (SourceMark){unit->offset, place});
  VECTOR_EACH (mark, code->marks)
    VECTOR_PUSH(image->marks, (SourceMark){unit->offset + mark->offset, mark->source});
  if (code->frame_bytes > image->largest_frame)
    image->largest_frame = code->frame_bytes;
}

static void compile_symbol(AsmlImage *image, uint32_t symbol, uint32_t reserved_slots,
                           LirAllocator allocator, Buffer *listing) {
  const Target *target = image->target;
  AsmlUnit *unit = &image->units.items[symbol];
  AsmlFunction *function = symbol < FIRST_FUNCTION_SYMBOL
                               ? NULL
                               : image->program->functions.items[symbol - FIRST_FUNCTION_SYMBOL];
  Arena arena = {0};
  LirFunction lir;
  lir_init(&lir, &arena, &target->platform, ASML_WORD);
  lir.reserved_slots = reserved_slots;
  if (function)
    asml_lower(image, function, &lir);
  else
    asml_lower_built_in(image, symbol, &lir);
  lir_analyze(&lir);
  allocator(&lir, target);
  if (listing && function) {
    buffer_printf(listing, "%s%s:\n", function->number ? "\n" : "", function->label->name);
    lir_append_listing(&lir, target, listing);
  }
  MachineCode code = lir_emit(&lir, target, &arena);
  append_code(image, unit, &code, function ? function->label->place : 0);
  arena_free(&arena);
}

bool asml_compile(AsmlImage *image, AsmlProgram *program, const Target *target,
                  LirAllocator allocator, Buffer *listing) {
  *image = (AsmlImage){.program = program, .target = target};
  for (size_t i = 0; i < COUNT_OF(built_in_names); i++)
    VECTOR_PUSH(image->units, (AsmlUnit){.name = built_in_names[i]});
  VECTOR_EACH (function, program->functions)
    VECTOR_PUSH(image->units,
                (AsmlUnit){.name = *function == program->main ? "min_caml_main"
                                                              : (*function)->label->name});
  uint32_t reserved_slots = slots_for_tail_calls(image);
  for (uint32_t symbol = 0; symbol < image->units.count; symbol++) {
    compile_symbol(image, symbol, reserved_slots, allocator, listing);
    if (image->code.count >= target->reach)
      return asml_error(program->source, 0, "the code passes the %zu MiB that a jump spans on %s",
                        target->reach / MIB, target->name);
  }
  VECTOR_EACH (call, image->calls)
    target->link((uint8_t *)image->code.items + call->offset,
                 (int32_t)(image->units.items[call->symbol].offset - call->offset));
  return true;
}

void asml_image_free(AsmlImage *image) {
  free(image->code.items);
  free(image->units.items);
  free(image->calls.items);
  free(image->marks.items);
}

void asml_prepare_memory(const AsmlImage *image, uint8_t *context, uintptr_t code,
                         const uintptr_t routines[ASML_ROUTINE_COUNT], size_t heap_bytes) {
  const AsmlProgram *program = image->program;
  unsigned pointer_size = image->target->word_size;
  for (AsmlSymbol routine = 0; routine < ASML_ROUTINE_COUNT; routine++)
    memcpy(context + asml_routine_offset(image, routine), &routines[routine], pointer_size);
  VECTOR_EACH (function, program->entries) {
    uintptr_t address =
        code + image->units.items[FIRST_FUNCTION_SYMBOL + (*function)->number].offset;
    memcpy(context + asml_entry_offset(image, (*function)->entry), &address, pointer_size);
  }
  VECTOR_EACH (label, program->floats)
    memcpy(context + asml_float_offset(image, (*label)->float_index), &(*label)->bits, ASML_WORD);
  uint32_t origin = asml_is_confined(image->target) ? 0 : (uint32_t)(uintptr_t)context;
  AsmlHeap heap = {origin + asml_float_offset(image, program->floats.count),
                   (uint32_t)(heap_bytes / ASML_WORD)};
  memcpy(context - sizeof heap, &heap, sizeof heap);
}
