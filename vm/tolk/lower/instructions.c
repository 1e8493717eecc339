// The instructions of TVM that asm functions may use. Most are written in terms of others. Names
// that start with a dot are for those definitions and the library alone.
#include "tolk/constants.h"
#include "tolk/lower/assembly.h"

// The text names the slots before and after, deepest first: "ab-ba".
static void shuffle(Assembler *assembler, const AsmInstruction *instruction) {
  Slot *before[8];
  const char *dash = strchr(instruction->text, '-');
  Slots popped = tolk_pop(assembler, (size_t)(dash - instruction->text));
  for (size_t i = 0; i < popped.count; i++)
    before[i] = popped.items[i];
  for (const char *letter = dash + 1; *letter; letter++)
    tolk_push(assembler, before[*letter - 'a']);
}

static Slot **at_depth(Assembler *assembler, unsigned depth) {
  Slots popped = tolk_pop(assembler, depth + 1);
  assembler->stack.count += popped.count;
  return popped.items;
}

static void push_copy(Assembler *assembler, const AsmInstruction *instruction) {
  tolk_push(assembler, *at_depth(assembler, tolk_take_count(assembler)));
}

static void exchange(Assembler *assembler, const AsmInstruction *instruction) {
  Slot **first = at_depth(assembler, tolk_take_count(assembler));
  Slot **second = at_depth(assembler, tolk_take_count(assembler));
  Slot *slot = *first;
  *first = *second;
  *second = slot;
}

static void drop_block(Assembler *assembler, const AsmInstruction *instruction) {
  tolk_pop(assembler, tolk_take_count(assembler));
}

static void swap_blocks(Assembler *assembler, const AsmInstruction *instruction) {
  size_t upper = tolk_take_count(assembler);
  size_t lower = tolk_take_count(assembler);
  Slots both = {0};
  tolk_append(assembler->routine, &both, tolk_pop(assembler, lower + upper));
  for (size_t i = 0; i < both.count; i++)
    tolk_push(assembler, both.items[(lower + i) % both.count]);
}

static void push_immediate(Assembler *assembler, const AsmInstruction *instruction) {
  tolk_push(assembler, tolk_literal(assembler->routine, tolk_take_immediate(assembler)));
}

static void push_null(Assembler *assembler, const AsmInstruction *instruction) {
  tolk_push(assembler, tolk_literal(assembler->routine, NIL));
}

static void push_class(Assembler *assembler, const AsmInstruction *instruction) {
  Vm *vm = assembler->routine->compiler->vm;
  const Class *class = class_named(vm, symbol_named(vm, instruction->text));
  tolk_push(assembler, tolk_literal(assembler->routine, class->object));
}

static void operate(Assembler *assembler, const AsmInstruction *instruction) {
  Slots in = tolk_pop(assembler, 2);
  tolk_push(assembler,
            tolk_operate(assembler->routine, instruction->number, in.items[0], in.items[1]));
}

static void test_null(Assembler *assembler, const AsmInstruction *instruction) {
  Slot *test = tolk_test_identical(assembler->routine, tolk_pop(assembler, 1).items[0], NIL);
  tolk_push(assembler, tolk_truth_value(assembler->routine, test));
}

// The deepest operand is the receiver. The number is nonzero if the result is a tuple, which has
// then taken over all operands.
static void send(Assembler *assembler, const AsmInstruction *instruction) {
  Operand operands[3];
  size_t count = 1;
  for (const char *next = instruction->text; *next; next++)
    count += *next == ':';
  Slots in = tolk_pop(assembler, count);
  for (size_t i = 0; i < count; i++)
    operands[i] = (Operand){in.items[i], instruction->number};
  Slot *result = tolk_slot(assembler->routine, instruction->number);
  tolk_push(assembler,
            tolk_send(assembler->routine, OP_SEND_0, instruction->text, result, operands, count));
}

// From the VM's true or false.
static void to_truth_value(Assembler *assembler, const AsmInstruction *instruction) {
  tolk_push(assembler, tolk_truth_value(assembler->routine, tolk_pop(assembler, 1).items[0]));
}

static void new_tuple(Assembler *assembler, const AsmInstruction *instruction) {
  Slots items = tolk_pop(assembler, tolk_take_count(assembler));
  tolk_push(assembler, tolk_new_tuple(assembler->routine, items));
}

static void unpack_tuple(Assembler *assembler, const AsmInstruction *instruction) {
  Routine *routine = assembler->routine;
  unsigned size = tolk_take_count(assembler);
  Slot *tuple = tolk_pop(assembler, 1).items[0];
  tolk_expect_size(routine, tuple, size);
  for (unsigned i = 0; i < size; i++)
    tolk_push(assembler, tolk_get_item(routine, tuple, tolk_literal(routine, small_integer(i)),
                                       assembler->yields_tuples));
}

static void get_item(Assembler *assembler, const AsmInstruction *instruction) {
  Slots in = tolk_pop(assembler, 2);
  tolk_push(assembler,
            tolk_get_item(assembler->routine, in.items[0], in.items[1], assembler->yields_tuples));
}

// Takes an exit code and a condition, and throws if the condition's truth is the number.
static void throw_if(Assembler *assembler, const AsmInstruction *instruction) {
  Routine *routine = assembler->routine;
  Slots in = tolk_pop(assembler, 2);
  Label skip = tolk_label(routine);
  Slot *holds =
      tolk_compare(routine, TOKEN_NOT_EQUAL, in.items[1], tolk_literal(routine, small_integer(0)));
  tolk_jump(routine, instruction->number ? OP_JUMP_IF_FALSE : OP_JUMP_IF_TRUE, holds, skip);
  tolk_throw(routine, in.items[0], NULL);
  tolk_place_label(routine, skip);
}

// clang-format off
#define MACRO(name, text) {name, tolk_run_macro, text, 0}
#define SHUFFLE(name, pattern) {name, shuffle, pattern, 0}
#define OPERATOR(name, token) {name, operate, NULL, TOKEN_##token}
#define MESSAGE(name, selector) {name, send, selector, false}
#define TO_TUPLE(name, selector) {name, send, selector, true}
#define SPECIAL(name, function) {name, function, NULL, 0}

static const AsmInstruction instructions[] = {
    // The stack
    SHUFFLE("NOP", "-"),                   SHUFFLE("DROP", "a-"),
    SHUFFLE("DUP", "a-aa"),                SHUFFLE("SWAP", "ab-ba"),
    SHUFFLE("OVER", "ab-aba"),             SHUFFLE("NIP", "ab-b"),
    SHUFFLE("TUCK", "ab-bab"),             SHUFFLE("ROT", "abc-bca"),
    SHUFFLE("ROTREV", "abc-cab"),          MACRO("-ROT", "ROTREV"),
    SHUFFLE("2DROP", "ab-"),               MACRO("DROP2", "2DROP"),
    SHUFFLE("2DUP", "ab-abab"),            MACRO("DUP2", "2DUP"),
    SHUFFLE("2SWAP", "abcd-cdab"),         MACRO("SWAP2", "2SWAP"),
    SHUFFLE("2OVER", "abcd-abcdab"),       MACRO("OVER2", "2OVER"),
    SPECIAL("PUSH", push_copy),            MACRO("POP", "XCHG0 DROP"),
    SPECIAL("XCHG", exchange),             MACRO("XCHG0", "s0 XCHG"),
    SPECIAL("BLKDROP", drop_block),        SPECIAL("BLKSWAP", swap_blocks),

    // Constants
    SPECIAL("PUSHINT", push_immediate),    MACRO("INT", "PUSHINT"),
    MACRO("PUSHSLICE", "PUSHINT"),         SPECIAL("PUSHNULL", push_null),
    MACRO("NULL", "PUSHNULL"),             SPECIAL("ISNULL", test_null),
    MACRO("ZERO", "0 INT"),                MACRO("ONE", "1 INT"),
    MACRO("TWO", "2 INT"),                 MACRO("TEN", "10 INT"),
    MACRO("TRUE", "-1 INT"),               MACRO("FALSE", "0 INT"),

    // Integers
    OPERATOR("ADD", PLUS),                 MACRO("ADDCONST", "INT ADD"),
    OPERATOR("SUB", MINUS),                MACRO("SUBR", "SWAP SUB"),
    OPERATOR("MUL", TIMES),                MACRO("MULCONST", "INT MUL"),
    MACRO("INC", "ONE ADD"),               MACRO("DEC", "ONE SUB"),
    MACRO("NEGATE", "ZERO SUBR"),          MACRO("NOT", "TRUE SUBR"),
    OPERATOR("DIV", DIVIDE),               OPERATOR("MOD", MODULO),
    OPERATOR("DIVR", DIVIDE_ROUNDED),      OPERATOR("DIVC", DIVIDE_CEILING),
    MACRO("DIVMOD", "2DUP DIV -ROT MOD"),  MESSAGE(".PRODUCT", "tolkWideProduct:"),
    MACRO("MULDIV", ".WIDEN DIV"),         MACRO(".WIDEN", "-ROT .PRODUCT SWAP"),
    MACRO("MULDIVR", ".WIDEN DIVR"),       MACRO("MULDIVC", ".WIDEN DIVC"),
    MACRO("MULDIVMOD", ".WIDEN DIVMOD"),   MACRO("MULMOD", ".WIDEN MOD"),
    OPERATOR("LSHIFT", SHIFT_LEFT),        MACRO("LSHIFT#", "INT LSHIFT"),
    OPERATOR("RSHIFT", SHIFT_RIGHT),       MACRO("RSHIFT#", "INT RSHIFT"),
    OPERATOR("RSHIFTR", SHIFT_ROUNDED),    OPERATOR("RSHIFTC", SHIFT_CEILING),
    OPERATOR("AND", BIT_AND),              OPERATOR("OR", BIT_OR),
    OPERATOR("XOR", BIT_XOR),              MESSAGE("ABS", "tolkAbs"),
    MESSAGE("MIN", "tolkMin:"),            MESSAGE("MAX", "tolkMax:"),
    MACRO("MINMAX", "2DUP MIN -ROT MAX"),  MACRO("SGN", "ZERO CMP"),
    OPERATOR("EQUAL", EQUAL),              MACRO("EQINT", "INT EQUAL"),
    OPERATOR("NEQ", NOT_EQUAL),            MACRO("NEQINT", "INT NEQ"),
    OPERATOR("LESS", LESS),                MACRO("LESSINT", "INT LESS"),
    OPERATOR("GREATER", GREATER),          MACRO("GTINT", "INT GREATER"),
    OPERATOR("LEQ", LESS_EQUAL),           OPERATOR("GEQ", GREATER_EQUAL),
    OPERATOR("CMP", COMPARE),              MACRO("ISZERO", "0 EQINT"),

    // Tuples
    SPECIAL("TUPLE", new_tuple),           SPECIAL("UNTUPLE", unpack_tuple),
    MACRO("NIL", "0 TUPLE"),               MESSAGE("TLEN", "tolkSize"),
    MACRO("SINGLE", "1 TUPLE"),            MACRO("UNSINGLE", "1 UNTUPLE"),
    MACRO("PAIR", "2 TUPLE"),              MACRO("UNPAIR", "2 UNTUPLE"),
    MACRO("TRIPLE", "3 TUPLE"),            MACRO("UNTRIPLE", "3 UNTUPLE"),
    MACRO("CONS", "PAIR"),                 MACRO("UNCONS", "UNPAIR"),
    SPECIAL("INDEXVAR", get_item),         MACRO("INDEX", "INT INDEXVAR"),
    MACRO("FIRST", "0 INDEX"),             MACRO("CAR", "0 INDEX"),
    MACRO("SECOND", "1 INDEX"),            MACRO("CDR", "1 INDEX"),
    MACRO("THIRD", "2 INDEX"),             MACRO("LAST", "DUP .LAST INDEXVAR"),
    MESSAGE(".LAST", "tolkLastIndex"),     MESSAGE(".ITEM", "tolkScalarAt:"),
    TO_TUPLE(".SET", "tolkAt:put:"),       MACRO("SETINDEXVAR", "SWAP .SET"),
    MACRO("SETINDEX", "INT SETINDEXVAR"),  MACRO("SETFIRST", "0 SETINDEX"),
    MACRO("SETSECOND", "1 SETINDEX"),      MACRO("SETTHIRD", "2 SETINDEX"),
    TO_TUPLE("TPUSH", "tolkPush:"),        MACRO("COMMA", "TPUSH"),
    TO_TUPLE(".POP", "tolkPop"),           MACRO("TPOP", "DUP DUP .LAST .ITEM SWAP .POP SWAP"),

    // Builders
    {".BUILDER", push_class, "TolkBuilder", 0},
    MESSAGE(".EMPTY", "empty"),            MACRO("NEWC", ".BUILDER .EMPTY"),
    MESSAGE("ENDC", "endCell"),            MESSAGE("STGRAMS", "storeCoins:"),
    MESSAGE("STIXR", "storeInt:width:"),   MESSAGE("STUXR", "storeUint:width:"),
    MACRO("STIX", "s1 s2 XCHG STIXR"),     MACRO("STUX", "s1 s2 XCHG STUXR"),
    MACRO("STI", "INT STIX"),              MACRO("STU", "INT STUX"),
    MACRO("STIR", "INT STIXR"),            MACRO("STUR", "INT STUXR"),
    MESSAGE("STREFR", "storeReference:"),  MACRO("STREF", "SWAP STREFR"),
    MESSAGE("STSLICER", "storeSlice:"),    MACRO("STSLICE", "SWAP STSLICER"),
    MESSAGE("STBR", "storeBuilder:"),      MACRO("STB", "SWAP STBR"),
    MACRO("STSLICECONST", "INT STSLICER"), MESSAGE(".STOPT", "storeMaybeReference:"),
    MACRO("STOPTREF", "SWAP .STOPT"),      MACRO("STDICT", "STOPTREF"),
    MESSAGE("BBITS", "builderBits"),       MESSAGE("BREFS", "builderReferences"),
    MESSAGE("BDEPTH", "builderDepth"),     MESSAGE("CDEPTH", "cellDepth"),

    // Slices
    MESSAGE("CTOS", "beginParse"),         MESSAGE(".ENDS", "expectEnd"),
    MACRO("ENDS", ".ENDS DROP"),           MESSAGE("SDEPTH", "sliceDepth"),
    MESSAGE("SBITS", "sliceBits"),         MESSAGE("SREFS", "sliceReferences"),
    MACRO("SDEMPTY", "SBITS ISZERO"),      MACRO("SBITREFS", "DUP SBITS SWAP SREFS"),
    MACRO("SREMPTY", "SREFS ISZERO"),      MACRO("SEMPTY", "SBITREFS OR ISZERO"),
    MESSAGE(".SDEQ", "hasSameBitsAs:"),    SPECIAL(".TRUTH", to_truth_value),
    MACRO("SDEQ", ".SDEQ .TRUTH"),         MACRO(".SKIP", "-ROT SDSKIPFIRST"),
    MESSAGE("SDCUTFIRST", "firstBits:"),   MESSAGE("SDCUTLAST", "lastBits:"),
    MESSAGE("SDSKIPFIRST", "skipBits:"),   MESSAGE("SDSKIPLAST", "skipLastBits:"),
    MESSAGE("PLDIX", "preloadInt:"),       MESSAGE("PLDUX", "preloadUint:"),
    MACRO("LDIX", "2DUP PLDIX .SKIP"),     MACRO("LDUX", "2DUP PLDUX .SKIP"),
    MACRO("PLDI", "INT PLDIX"),            MACRO("PLDU", "INT PLDUX"),
    MACRO("LDI", "INT LDIX"),              MACRO("LDU", "INT LDUX"),
    MACRO("PLDSLICEX", "SDCUTFIRST"),      MACRO("LDSLICEX", "2DUP SDCUTFIRST .SKIP"),
    MACRO("PLDSLICE", "INT PLDSLICEX"),    MACRO("LDSLICE", "INT LDSLICEX"),
    MACRO("LDGRAMS", "4 LDU SWAP 8 MULCONST LDUX"),
    MESSAGE("PLDREF", "preloadReference"), MESSAGE(".SKIPREF", "skipReference"),
    MACRO("LDREF", "DUP PLDREF SWAP .SKIPREF"),
    MESSAGE("PLDOPTREF", "preloadMaybeReference"),
    MESSAGE("SKIPOPTREF", "skipMaybeReference"),
    MACRO("LDOPTREF", "DUP PLDOPTREF SWAP SKIPOPTREF"),
    MACRO("PLDDICT", "PLDOPTREF"),         MACRO("SKIPDICT", "SKIPOPTREF"),
    MACRO("LDDICT", "LDOPTREF"),           TO_TUPLE("PARSEMSGADDR", "parseAddress"),
    MESSAGE(".ADDRESS", "addressLength"),  MACRO("LDMSGADDR", "DUP .ADDRESS LDSLICEX"),
    MESSAGE(".CHAIN", "standardWorkchain"), MESSAGE(".ACCOUNT", "standardAccount"),
    MACRO("REWRITESTDADDR", "DUP .CHAIN SWAP .ACCOUNT"),
    TO_TUPLE(".CSIZES", "cellSizesUpTo:"), MACRO("CDATASIZE", ".CSIZES 4 UNTUPLE 8 THROWIFNOT"),
    TO_TUPLE(".SSIZES", "sliceSizesUpTo:"), MACRO("SDATASIZE", ".SSIZES 4 UNTUPLE 8 THROWIFNOT"),

    // Throwing and debugging
    {"THROWANYIF", throw_if, NULL, true},  MACRO("THROWIF", "INT SWAP THROWANYIF"),
    {"THROWANYIFNOT", throw_if, NULL, false}, MACRO("THROWIFNOT", "INT SWAP THROWANYIFNOT"),
    MACRO("THROWANY", "TRUE THROWANYIF"),  MACRO("THROW", "INT THROWANY"),
    MESSAGE(".PRINT", "tolkDebugPrint"),   MACRO("DUMP", "PUSH .PRINT DROP"),
    MESSAGE(".TEXT", "debugPrintText"),    MACRO("STRDUMP", "DUP .TEXT DROP"),
};
// clang-format on

const AsmInstruction *tolk_find_instruction(Text name) {
  for (size_t i = 0; i < COUNT_OF(instructions); i++)
    if (instructions[i].name[0] == name.bytes[0] && text_is(name, instructions[i].name))
      return &instructions[i];
  return NULL;
}
