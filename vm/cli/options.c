// The options that all commands share. One table feeds the parser and --help. The parser is not
// getopt, because it passes the options that it does not know on to a subcommand.
#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdarg.h>

#include "cli/cli.h"

// Stores the value in the field and answers NULL, or else answers what it expected.
typedef const char *(*Setter)(void *field, const char *value);

typedef struct {
  const char *name;
  const char *value_name; // NULL for a flag
  const char *feature;    // the axis that it needs, or NULL
  Setter set;
  size_t field; // an offset in Invocation
  const char *help;
} Option;

static const char *set_flag(void *field, const char *value) {
  *(bool *)field = true;
  return NULL;
}

static const char *set_text(void *field, const char *value) {
  if (*(const char **)field)
    return "to be given only once";
  *(const char **)field = value;
  return NULL;
}

static const char *add_text(void *field, const char *value) {
  VECTOR_PUSH(*(Strings *)field, value);
  return NULL;
}

// Zero unless the text starts with a positive decimal number.
static size_t leading_number(const char *text, char **rest) {
  errno = 0;
  size_t number = strtoull(text, rest, 10);
  return isdigit((unsigned char)text[0]) && errno == 0 ? number : 0;
}

static const char *set_count(void *field, const char *value) {
  char *rest;
  size_t count = leading_number(value, &rest);
  if (count == 0 || count > INT_MAX || *rest)
    return "a whole number from 1 to 2147483647";
  *(unsigned *)field = (unsigned)count;
  return NULL;
}

static const char *set_size(void *field, const char *value) {
  static const struct {
    const char *name;
    size_t bytes;
  } units[] = {{"", 1},     {"K", KIB},   {"KB", KIB}, {"KiB", KIB}, {"M", MIB},
               {"MB", MIB}, {"MiB", MIB}, {"G", GIB},  {"GB", GIB},  {"GiB", GIB}};
  char *unit;
  size_t count = leading_number(value, &unit);
  for (size_t i = 0; i < COUNT_OF(units); i++) {
    size_t bytes;
    if (strcasecmp(unit, units[i].name) != 0 ||
        __builtin_mul_overflow(count, units[i].bytes, &bytes) || bytes < MIB || bytes > KIB * GIB)
      continue;
    *(size_t *)field = bytes;
    return NULL;
  }
  return "a size from 1M to 1024G, such as 512M";
}

// The field is an enum, and the names are in the order of its values.
static bool choose(void *field, const char *value, const char *const *names, size_t count) {
  for (unsigned i = 0; i < count; i++) {
    if (names[i] && strcmp(value, names[i]) == 0) {
      *(unsigned *)field = i;
      return true;
    }
  }
  return false;
}

static const char *set_jit_mode(void *field, const char *value) {
  static const char *const names[] = {
      [FACET_JIT_AUTO] = "auto", [FACET_JIT_OFF] = "off", [FACET_JIT_ALWAYS] = "always"};
  return choose(field, value, names, COUNT_OF(names)) ? NULL : "off, auto or always";
}

static const char *set_cache_mode(void *field, const char *value) {
  static const char *const names[] = {[FACET_CACHE_INDEXED] = "indexed",
                                      [FACET_CACHE_LAZY] = "lazy",
                                      [FACET_CACHE_EAGER] = "eager"};
  return choose(field, value, names, COUNT_OF(names)) ? NULL : "eager, lazy or indexed";
}

static const char *set_cache_save(void *field, const char *value) {
  static const char *const names[] = {[FACET_SAVE_ALL] = "all", [FACET_SAVE_USED] = "used"};
  return choose(field, value, names, COUNT_OF(names)) ? NULL : "all or used";
}

static const char *set_trace_format(void *field, const char *value) {
  static const char *const names[] = {
      [FACET_TRACE_JSON_LINES] = "jsonl", [FACET_TRACE_CHROME] = "chrome"};
  return choose(field, value, names, COUNT_OF(names)) ? NULL : "jsonl or chrome";
}

#define FIELD(name) offsetof(Invocation, name)

static const Option options[] = {
    {"-e", "EXPRESSION", NULL, set_text, FIELD(expression),
     "print the last statement's printString"},
    {"--load", "PATH", NULL, add_text, FIELD(loads),
     "first load a file, or a folder's class files; repeatable"},
    {"--native", "LIB.so", NULL, add_text, FIELD(natives),
     "look for native methods in a library; repeatable"},
    {"--max-heap", "SIZE", NULL, set_size, FIELD(vm.max_heap), "limit the heap (default 4G)"},
    {"--stats", NULL, NULL, set_flag, FIELD(stats),
     "print JSON counters on standard error at exit"},
    {"--gc-stress", NULL, NULL, set_flag, FIELD(vm.gc_stress), "collect after every allocation"},
    {"--jit", "off|auto|always", "jit", set_jit_mode, FIELD(vm.jit), "when to compile"},
    {"--jit-threshold", "N", "jit", set_count, FIELD(vm.jit_threshold),
     "compile a method after N calls"},
    {"--jit-stress", "N", "jit", set_count, FIELD(vm.jit_stress),
     "deoptimize once at each point, within N arrivals"},
    {"--jit-passes-off", "PASS,...", "jit", set_text, FIELD(vm.jit_passes_off),
     "leave out these optimization passes"},
    {"--jit-log", NULL, "jit", set_flag, FIELD(vm.jit_log),
     "report each compilation and deoptimization"},
    {"--jit-dump", NULL, "jit", set_flag, FIELD(vm.jit_dump), "print each compiler pass's result"},
    {"--perf-map", NULL, "jit", set_flag, FIELD(vm.perf_map), "name compiled code for perf"},
    {"--method-cache", "FILE", "memo", set_text, FIELD(vm.method_cache),
     "keep loaded code, compiled, in this file"},
    {"--method-cache-mode", "eager|lazy|indexed", "memo", set_cache_mode,
     FIELD(vm.method_cache_mode), "how to load it (default indexed)"},
    {"--method-cache-save", "all|used", "memo", set_cache_save, FIELD(vm.method_cache_save),
     "which methods to save (default all)"},
    {"--trace", "EVENT,...|all", "hooks", set_text, FIELD(vm.trace),
     "write these events to standard error"},
    {"--trace-file", "FILE", "hooks", set_text, FIELD(vm.trace_file), "or to this file"},
    {"--trace-format", "jsonl|chrome", "hooks", set_trace_format, FIELD(vm.trace_format),
     "as JSON Lines (default), or for Perfetto"},
    {"--agent", "LIB.so[=OPTIONS]", "hooks", add_text, FIELD(agents), "start an agent; repeatable"},
    {"--features", NULL, NULL, set_flag, FIELD(features), "print this variant's features as JSON"},
    {"--version", NULL, NULL, set_flag, FIELD(version), "print the version"},
    {"--help", NULL, NULL, set_flag, FIELD(help), "print this help"},
};

int usage_error(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fputs("facet: ", stderr);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  va_end(arguments);
  return STATUS_USAGE;
}

// A word is NAME or NAME=VALUE.
static const Option *option_for(const char *word) {
  Text name = strcmp(word, "-h") == 0 ? text_of("--help") : (Text){word, strcspn(word, "=")};
  for (size_t i = 0; i < COUNT_OF(options); i++)
    if (text_is(name, options[i].name))
      return &options[i];
  return NULL;
}

// Answers how many words it took, or zero after a usage error.
static size_t take_option(Invocation *invocation, const Option *option, char **words) {
  if (option->feature && !feature_require(option->feature, option->name))
    return 0;
  const char *equals = strchr(words[0], '=');
  const char *value = equals ? equals + 1 : words[1];
  if (option->value_name && !value) {
    usage_error("%s needs a value: %s %s", option->name, option->name, option->value_name);
    return 0;
  }
  if (!option->value_name && equals) {
    usage_error("%s takes no value", option->name);
    return 0;
  }
  const char *expected = option->set((char *)invocation + option->field, value);
  if (expected) {
    usage_error("%s %s: expected %s", option->name, value, expected);
    return 0;
  }
  return option->value_name && !equals ? 2 : 1;
}

// Takes shared options for as long as there are any. NULL after a usage error.
static char **take_options(Invocation *invocation, char **words) {
  for (const Option *option; *words && (option = option_for(*words));) {
    size_t taken = take_option(invocation, option, words);
    if (taken == 0)
      return NULL;
    words += taken;
  }
  return words;
}

static bool is_separator(const char *word) {
  return strcmp(word, "--") == 0;
}

// Shared options may stand anywhere before "--".
static char **take_subcommand(Invocation *invocation, char **words) {
  while ((words = take_options(invocation, words)) && *words && !is_separator(*words))
    VECTOR_PUSH(invocation->arguments, *words++);
  if (words && invocation->expression) {
    usage_error("-e cannot be used with facet %s", invocation->command->name);
    return NULL;
  }
  return words;
}

bool options_parse(Invocation *invocation, char **words) {
  invocation->vm.perf_map = getenv("FACET_PERF_MAP") != NULL; // as `facet-bench profile` sets it
  words = take_options(invocation, words);
  if (!words || !*words)
    return words != NULL;
  if (command_named(*words) && !invocation->expression) {
    invocation->command = command_named(*words);
    words = take_subcommand(invocation, words + 1);
  } else if (is_separator(*words)) {
    words++;
  } else if (**words == '-') {
    usage_error("unknown option %s; see facet --help", *words);
    return false;
  }
  while (words && *words)
    VECTOR_PUSH(invocation->arguments, *words++);
  return words != NULL;
}

void options_print_help(void) {
  enum { HELP_COLUMN = 28 };
  for (const Option *option = options; option < options + COUNT_OF(options); option++) {
    int width = printf("  %s %s", option->name, option->value_name ?: "");
    if (width >= HELP_COLUMN) {
      putchar('\n');
      width = 0;
    }
    printf("%*s%s", HELP_COLUMN - width, "", option->help);
    if (option->feature)
      printf(" (needs %s)", option->feature);
    putchar('\n');
  }
}
