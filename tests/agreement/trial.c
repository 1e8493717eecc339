#include "trial.h"

#include <errno.h>
#include <error.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

// An option is given in so many of a hundred runs, with one of its values.
static const struct {
  const char *feature;
  unsigned percent;
  const char *option, *values[8];
} choices[] = {
    {"jit", 8, "--jit", {"always"}},
    {"jit", 100, "--jit-threshold", {"1", "2", "3", "5", "8", "13", "20", "40"}},
    {"jit", 45, "--jit-stress", {"1", "1", "3", "10", "30"}},
    {"jit", 12, "--jit-passes-off", {"inlining", "simplify", "escape", "hoist", "floats"}},
    {NULL, 20, "--gc-stress", {NULL}},
    {"hooks",
     15,
     "--trace-file=/dev/null",
     {"--trace=method-enter,method-return", "--trace=object-allocate",
      "--trace=exception-throw,exception-catch", "--trace=field-put,static-get"}},
};

static size_t word_count(const Mode *mode) {
  size_t count = 0;
  while (mode->words[count])
    count++;
  return count;
}

static void add_words(Mode *mode, const char *first, const char *second) {
  size_t count = word_count(mode);
  mode->words[count] = first;
  mode->words[count + 1] = second;
}

static int memory_file(Text contents) {
  int file = memfd_create("agreement", 0);
  if (file < 0 || pwrite(file, contents.bytes, contents.length, 0) != (ssize_t)contents.length)
    error(2, errno, "cannot make a file in memory");
  return file;
}

static Outcome run(const Mode *mode, Text input, unsigned milliseconds) {
  int files[] = {memory_file(input), memory_file(text_of("")), memory_file(text_of(""))};
  pid_t child = fork();
  if (child == 0) {
    for (int i = 0; i < (int)COUNT_OF(files); i++)
      dup2(files[i], i);
    struct timeval limit = {milliseconds / 1000, milliseconds % 1000 * 1000};
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = limit}, NULL);
    // A sanitizer's report then counts as a crash, and not as an error of the program.
    setenv("ASAN_OPTIONS", "abort_on_error=1", false);
    setenv("UBSAN_OPTIONS", "abort_on_error=1", false);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    execv(mode->words[0], (char *const *)mode->words);
    error(2, errno, "%s", mode->words[0]);
  }
  Outcome outcome = {0};
  if (child < 0 || waitpid(child, &outcome.status, 0) < 0)
    error(2, errno, "cannot run %s", mode->words[0]);
  for (size_t i = 0; i < COUNT_OF(files); i++) {
    char bytes[4 * KIB];
    lseek(files[i], 0, SEEK_SET);
    for (ssize_t count; i != STDIN_FILENO && (count = read(files[i], bytes, sizeof bytes)) > 0;)
      buffer_append(&outcome.output, bytes, (size_t)count);
    close(files[i]);
  }
  return outcome;
}

// Each command is asked only once.
static bool has_feature(const char *facet, const char *feature) {
  typedef struct {
    const char *facet;
    Buffer json;
  } Features;
  static VECTOR(Features) known;
  VECTOR_EACH (each, known) {
    if (each->facet != facet)
      continue;
    const char *key = strstr(each->json.items, feature);
    return key && strncmp(key + strlen(feature), "\": true", strlen("\": true")) == 0;
  }
  Outcome outcome = run(&(Mode){{facet, "--features"}}, text_of(""), 5000);
  VECTOR_PUSH(outcome.output, '\0');
  if (outcome.status != 0)
    error(2, 0, "%s --features failed: %s", facet, outcome.output.items);
  VECTOR_PUSH(known, (Features){facet, outcome.output});
  return has_feature(facet, feature);
}

Mode mode_plain(const char *facet) {
  return has_feature(facet, "jit") ? (Mode){{facet, "--jit", "off"}} : (Mode){{facet}};
}

Mode mode_random(const char *facet, uint64_t *random) {
  Mode mode = {{facet}};
  for (size_t i = 0; i < COUNT_OF(choices); i++) {
    if (random_below(random, 100) >= choices[i].percent ||
        (choices[i].feature && !has_feature(facet, choices[i].feature)))
      continue;
    size_t count = 1;
    while (count < COUNT_OF(choices[i].values) && choices[i].values[count])
      count++;
    add_words(&mode, choices[i].option, choices[i].values[random_below(random, count)]);
  }
  return mode;
}

void mode_append(const Mode *mode, Buffer *buffer) {
  for (size_t i = 0; mode->words[i]; i++)
    buffer_printf(buffer, i ? " %s" : "%s", mode->words[i]);
}

Outcome trial_run(const Mode *mode, const char *library, const Phrase *program,
                  unsigned milliseconds) {
  Mode command = *mode;
  add_words(&command, "--load", library);
  add_words(&command, "/dev/stdin", NULL);
  Buffer text = {0};
  phrase_append(program, &text);
  Outcome outcome = run(&command, buffer_text(&text), milliseconds);
  free(text.items);
  return outcome;
}
