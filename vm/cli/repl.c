// The read-eval-print loop. Variables persist from one input to the next, and an input goes on for
// as long as a bracket, string or comment is open.
#include <dlfcn.h>
#include <locale.h>
#include <unistd.h>

#include "cli/cli.h"

// libedit is loaded only for a terminal, since linking it would double every start-up.
typedef struct {
  char *(*readline)(const char *prompt);
  int (*add_history)(const char *line);
} Editor;

static bool editor_load(Editor *editor) {
  void *library = dlopen("libedit.so.2", RTLD_NOW);
  if (!library) {
    fprintf(stderr, "facet: the interactive loop needs libedit: %s\n", dlerror());
    return false;
  }
  setlocale(LC_CTYPE, "");
  editor->readline = checked(dlsym(library, "readline"));
  editor->add_history = checked(dlsym(library, "add_history"));
  return true;
}

// Adds a line to the input, with its newline. False at the end.
static bool read_line(const Editor *editor, Buffer *input) {
  fflush(stdout);
  char *line = NULL;
  size_t capacity = 0;
  if (editor->readline)
    line = editor->readline(input->count ? "  ... " : "facet> ");
  bool read = editor->readline ? line != NULL : getline(&line, &capacity, stdin) > 0;
  if (read && editor->add_history && *line)
    editor->add_history(line);
  if (read)
    buffer_printf(input, "%.*s\n", (int)strcspn(line, "\n"), line);
  free(line);
  return read;
}

typedef struct {
  long depth; // of brackets
  char quote; // that is open, or NUL
  bool has_code;
} Nesting;

static void track_nesting(Nesting *nesting, const char *line) {
  for (; *line; line++) {
    nesting->has_code |= !nesting->quote && !strchr("\" \t\r\n", *line);
    if (nesting->quote)
      nesting->quote = *line == nesting->quote ? '\0' : nesting->quote;
    else if (*line == '\'' || *line == '"')
      nesting->quote = *line;
    else if (*line == '$' && line[1])
      line++;
    else
      nesting->depth += (strchr("([{", *line) != NULL) - (strchr(")]}", *line) != NULL);
  }
}

// Reads until there is something to evaluate. False at the end.
static bool read_input(const Editor *editor, Buffer *input) {
  Nesting nesting = {0};
  input->count = 0;
  for (size_t start = 0; read_line(editor, input); start = input->count) {
    VECTOR_PUSH(*input, '\0');
    input->count--;
    track_nesting(&nesting, input->items + start);
    if (nesting.quote || nesting.depth > 0)
      continue;
    if (nesting.has_code)
      return true;
    input->count = 0;
  }
  return input->count > 0;
}

// An error does not end the loop. It does make the result an error, unless a person was there to
// see it.
FacetResult repl_run(FacetVm *vm, const Invocation *invocation) {
  Editor editor = {0};
  bool interactive = isatty(STDIN_FILENO);
  if (interactive && !editor_load(&editor))
    return FACET_ERROR;
  Buffer input = {0};
  FacetResult outcome = FACET_OK;
  while (outcome != FACET_EXITED && read_input(&editor, &input)) {
    FacetResult result = facet_evaluate(vm, "input", input.items, true);
    if (result == FACET_EXITED || (result == FACET_ERROR && !interactive))
      outcome = result;
  }
  if (interactive && outcome == FACET_OK)
    putchar('\n');
  free(input.items);
  return outcome;
}
