// facet asml: compiles an ASML file, and runs it, lists it, or writes it as assembly.
#include <errno.h>
#include <sys/stat.h>

#include "asml/image.h"
#include "cli/cli.h"

typedef struct {
  const char *path, *output;
  const Target *emit;
  LirAllocator allocator;
  bool wants_listing;
  size_t heap_bytes;
} AsmlOptions;

// Each answers NULL, or what it expected.
static const char *set_emit(AsmlOptions *options, const char *value) {
  static const Target *const targets[] = {&x86_64_target, &aarch64_target, &arm32_target};
  options->emit = NULL;
  for (size_t i = 0; i < COUNT_OF(targets); i++)
    if (strcmp(value, targets[i]->name) == 0)
      options->emit = targets[i];
  return options->emit ? NULL : "x86-64, aarch64 or arm32";
}

static const char *set_allocator(AsmlOptions *options, const char *value) {
  bool is_basic = strcmp(value, "basic") == 0;
  options->allocator = is_basic ? lir_allocate_basic : lir_allocate_linear;
  return is_basic || strcmp(value, "linear") == 0 ? NULL : "basic or linear";
}

static const char *set_output(AsmlOptions *options, const char *value) {
  options->output = value;
  return NULL;
}

// Takes the word at `*index`, and the next one if that is its value. Answers the exit status.
static int take_word(AsmlOptions *options, const Strings *words, size_t *index) {
  static const struct {
    const char *name;
    const char *(*set)(AsmlOptions *options, const char *value);
  } valued[] = {{"--emit", set_emit}, {"--allocator", set_allocator}, {"-o", set_output}};
  const char *word = words->items[*index];
  Text name = {word, strcspn(word, "=")};
  for (size_t i = 0; i < COUNT_OF(valued); i++) {
    if (!text_is(name, valued[i].name))
      continue;
    if (!word[name.length] && ++*index == words->count)
      return usage_error("%s needs a value", word);
    const char *value = word[name.length] ? word + name.length + 1 : words->items[*index];
    const char *expected = valued[i].set(options, value);
    return expected ? usage_error("%s %s: expected %s", valued[i].name, value, expected)
                    : STATUS_SUCCESS;
  }
  if (strcmp(word, "--listing") == 0)
    options->wants_listing = true;
  else if (options->path || word[0] == '-')
    return usage_error("unexpected %s; see facet asml --help", word);
  else
    options->path = word;
  return STATUS_SUCCESS;
}

static bool is_same_file(const char *first, const char *second) {
  struct stat a, b;
  return stat(first, &a) == 0 && stat(second, &b) == 0 && S_ISREG(a.st_mode) &&
         a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

static int parse_options(const Invocation *invocation, AsmlOptions *options) {
  *options = (AsmlOptions){.allocator = lir_allocate_linear,
                           .heap_bytes = invocation->vm.max_heap ?: ASML_DEFAULT_HEAP_BYTES};
  for (size_t i = 0; i < invocation->arguments.count; i++)
    if (take_word(options, &invocation->arguments, &i) != STATUS_SUCCESS)
      return STATUS_USAGE;
  if (!options->path)
    return usage_error("facet asml needs a file");
  if (options->output && !options->emit && !options->wants_listing)
    return usage_error("-o needs --emit or --listing");
  if (options->output && is_same_file(options->path, options->output))
    return usage_error("-o %s would overwrite the program", options->output);
  if (options->heap_bytes > ASML_MOST_HEAP_BYTES)
    return usage_error("--max-heap: an ASML heap has at most %zuM", ASML_MOST_HEAP_BYTES / MIB);
  return STATUS_SUCCESS;
}

static bool report_file_error(const char *verb, const char *path) {
  fprintf(stderr, "facet: cannot %s %s: %s\n", verb, path, strerror(errno));
  return false;
}

// The text ends with a NUL, which is not counted.
static bool read_file(const char *path, Buffer *text) {
  FILE *file = fopen(path, "rbe");
  if (!file)
    return report_file_error("read", path);
  char block[BUFSIZ];
  for (size_t size;
       text->count <= ASML_MOST_SOURCE_BYTES && (size = fread(block, 1, sizeof block, file));)
    buffer_append(text, block, size);
  if (text->count > ASML_MOST_SOURCE_BYTES)
    errno = EFBIG;
  bool is_read =
      (feof(file) && text->count <= ASML_MOST_SOURCE_BYTES) || report_file_error("read", path);
  fclose(file);
  VECTOR_PUSH(*text, '\0');
  text->count--;
  return is_read;
}

static bool write_file(const char *path, const Buffer *text) {
  FILE *file = path ? fopen(path, "we") : stdout;
  if (!file)
    return report_file_error("write", path);
  bool is_written = fwrite(text->items, 1, text->count, file) == text->count;
  return !path || (fclose(file) == 0 && is_written) || report_file_error("write", path);
}

static bool compile_and_act(const AsmlOptions *options, AsmlSource *source) {
  Arena arena = {0};
  AsmlProgram program;
  AsmlImage image = {0};
  Buffer text = {0};
  bool succeeds = asml_parse(&program, &arena, source) &&
                  asml_compile(&image, &program, options->emit ?: host_target(), options->allocator,
                               options->wants_listing ? &text : NULL);
  if (succeeds && options->wants_listing)
    succeeds = write_file(options->output, &text);
  else if (succeeds && options->emit)
    succeeds = asml_append_assembly(&image, options->heap_bytes, &text) &&
               write_file(options->output, &text);
  else if (succeeds)
    succeeds = asml_run(&image, options->heap_bytes);
  free(text.items);
  asml_image_free(&image);
  arena_free(&arena);
  return succeeds;
}

int run_asml(const Invocation *invocation) {
  AsmlOptions options;
  if (parse_options(invocation, &options) != STATUS_SUCCESS)
    return STATUS_USAGE;
  Buffer text = {0};
  bool succeeds = read_file(options.path, &text);
  if (succeeds) {
    AsmlSource source = asml_source(options.path, buffer_text(&text));
    succeeds = compile_and_act(&options, &source);
    fflush(stdout);
    if (source.errors.count)
      fwrite(source.errors.items, 1, source.errors.count, stderr);
    asml_source_free(&source);
  }
  free(text.items);
  return succeeds ? STATUS_SUCCESS : STATUS_FAILURE;
}
