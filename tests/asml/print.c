// Trees as ASML text.
#include "tree.h"

// Each # is the next atom, * the rest of them, and @ the label's number.
static const char *const patterns[] = {
    [COPY] = "#",
    [NEG] = "neg #",
    [ADD] = "add # #",
    [SUB] = "sub # #",
    [LAND] = "land # #",
    [FNEG] = "fneg #",
    [FADD] = "fadd # #",
    [FSUB] = "fsub # #",
    [FMUL] = "fmul # #",
    [FDIV] = "fdiv # #",
    [NEW] = "new #",
    [SQRT] = "call _min_caml_sqrt #",
    [ABS_FLOAT] = "call _min_caml_abs_float #",
    [SIN] = "call _min_caml_sin #",
    [COS] = "call _min_caml_cos #",
    [INT_OF_FLOAT] = "call _min_caml_int_of_float #",
    [FLOAT_OF_INT] = "call _min_caml_float_of_int #",
    [ABS] = "call _min_caml_abs #",
    [CREATE_ARRAY] = "call _min_caml_create_array # #",
    [PRINT_INT] = "call _min_caml_print_int #",
    [PRINT_FLOAT] = "call _min_caml_print_float #",
    [LOAD] = "mem(# + #)",
    [STORE] = "mem(# + #) <- #",
    [FLOAT_LABEL] = "_float@",
    [FUNCTION_LABEL] = "_function@",
    [CALL] = "call _function@*",
    [CALL_CLOSURE] = "call_closure*",
    [IF_EQUAL] = "if # = #",
    [IF_LESS_EQUAL] = "if # <= #",
    [IF_GREATER_EQUAL] = "if # >= #",
    [IF_FLOAT_EQUAL] = "if # =. #",
    [IF_FLOAT_LESS_EQUAL] = "if # <=. #",
};

static void print_atom(Buffer *text, Atom atom) {
  if (atom.is_immediate || atom.number)
    buffer_printf(text, atom.is_immediate ? "%d" : "v%d", atom.number);
  else
    buffer_printf(text, "%%self");
}

static void print_head(Buffer *text, const Expression *expression) {
  size_t next = 0;
  for (const char *letter = patterns[expression->form]; *letter; letter++) {
    if (*letter == '#')
      print_atom(text, expression->atoms[next++]);
    else if (*letter == '@')
      buffer_printf(text, "%zu", expression->label);
    else if (*letter != '*')
      VECTOR_PUSH(*text, *letter);
    while (*letter == '*' && next < expression->atom_count) {
      VECTOR_PUSH(*text, ' ');
      print_atom(text, expression->atoms[next++]);
    }
  }
}

static void print_body(Buffer *text, const Expression *body, int indent) {
  for (; body; body = body->next) {
    buffer_printf(text, "%*s", indent, "");
    if (body->next)
      buffer_printf(text, "let v%d = ", body->variable);
    print_head(text, body);
    if (body->form >= IF_EQUAL) {
      buffer_printf(text, " then (\n");
      print_body(text, body->branches[0], indent + 2);
      buffer_printf(text, "%*s) else (\n", indent, "");
      print_body(text, body->branches[1], indent + 2);
      buffer_printf(text, "%*s)", indent, "");
    }
    buffer_printf(text, body->next ? " in\n" : "\n");
  }
}

static void print_tree(Buffer *text, const Tree *tree) {
  for (size_t i = 0; i < FLOAT_COUNT; i++)
    buffer_printf(text, "let _float%zu = %.8e\n", i, tree->floats[i]);
  for (size_t i = 0; i < tree->functions.count; i++) {
    const Function *function = &tree->functions.items[i];
    buffer_printf(text, "\nlet _");
    if (i + 1 < tree->functions.count)
      buffer_printf(text, "function%zu", i);
    for (size_t j = 1; j <= function->parameter_count; j++)
      buffer_printf(text, " v%zu", j);
    buffer_printf(text, " =\n");
    print_body(text, function->body, 2);
  }
}

void random_program(unsigned number, Buffer *text, Buffer *output) {
  unsigned seed = number * 2654435761U;
  text->count = 0;
  while (text->count == 0) {
    Arena arena = {0};
    Tree tree = tree_generate(&arena, &seed);
    output->count = 0;
    if (tree_evaluate(&tree, output))
      print_tree(text, &tree);
    arena_free(&arena);
  }
  VECTOR_PUSH(*text, '\0');
  VECTOR_PUSH(*output, '\0');
  text->count--;
  output->count--;
}
