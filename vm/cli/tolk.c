// facet tolk: compiles a Tolk file, and lists it or calls one of its functions.
#include "tolk/tolk.h"

#include "cli/cli.h"
#include "runtime/vm.h"

typedef struct {
  TolkRequest request;
  unsigned long samples;
} TolkOptions;

enum { MOST_SAMPLES = 1000000 };

// Answers the exit status.
static int set_option(TolkOptions *options, const char *name, const char *value) {
  if (!value)
    return usage_error("%s needs a value", name);
  if (strcmp(name, "--call") == 0) {
    options->request.function = value;
    return STATUS_SUCCESS;
  }
  char *end;
  options->samples = strtoul(value, &end, 10);
  if (*end || options->samples < 1 || options->samples > MOST_SAMPLES)
    return usage_error("%s %s: expected a number from 1 to %d", name, value, MOST_SAMPLES);
  return STATUS_SUCCESS;
}

// The option of `word`, which is NAME or NAME=VALUE, if it takes a value.
static const char *valued_option(const char *word) {
  Text name = {word, strcspn(word, "=")};
  return text_is(name, "--call") ? "--call" : text_is(name, "--samples") ? "--samples" : NULL;
}

static int parse_options(const Strings *words, TolkOptions *options) {
  TolkRequest *request = &options->request;
  *options = (TolkOptions){.request.function = "main"};
  int status = STATUS_SUCCESS;
  for (size_t i = 0; i < words->count && !request->values && status == STATUS_SUCCESS; i++) {
    const char *word = words->items[i];
    if (valued_option(word)) {
      const char *equals = strchr(word, '=');
      const char *value = equals ? equals + 1 : ++i < words->count ? words->items[i] : NULL;
      status = set_option(options, valued_option(word), value);
    } else if (strcmp(word, "--listing") == 0) {
      request->wants_listing = true;
    } else if (strcmp(word, "--") == 0) {
      request->values = words->items + i + 1;
      request->value_count = words->count - i - 1;
    } else if (request->path || word[0] == '-') {
      status = usage_error("unexpected %s; values go after --, see facet tolk --help", word);
    } else {
      request->path = word;
    }
  }
  return status == STATUS_SUCCESS && !request->path ? usage_error("facet tolk needs a file")
                                                    : status;
}

// Samples are named after the file, so that its functions can be compared with each other. Globals
// keep their values from one to the next.
static FacetResult take_samples(FacetVm *vm, const TolkOptions *options) {
  const char *file = basename(options->request.path);
  Text name = {file, strcspn(file, ".")};
  FacetResult result = FACET_OK;
  for (unsigned long i = 1; i <= options->samples && result == FACET_OK; i++) {
    uint64_t start = clock_nanoseconds(CLOCK_MONOTONIC);
    result = tolk_run(vm, i == options->samples);
    if (result == FACET_OK)
      printf("%.*s: iterations=1 runtime: %.3fus\n", TEXT_ARGUMENTS(name),
             (double)(clock_nanoseconds(CLOCK_MONOTONIC) - start) / 1000);
  }
  return result;
}

static FacetResult compile_and_run(FacetVm *vm, const Invocation *invocation) {
  TolkOptions options;
  parse_options(&invocation->arguments, &options);
  TolkOutcome outcome = tolk_compile(vm, &options.request);
  if (outcome == TOLK_BAD_VALUES) {
    vm->exit_status = STATUS_USAGE;
    return FACET_EXITED;
  }
  if (outcome == TOLK_FAILED)
    return FACET_ERROR;
  if (options.request.wants_listing)
    return FACET_OK;
  return options.samples ? take_samples(vm, &options) : tolk_run(vm, true);
}

int run_tolk(const Invocation *invocation) {
  TolkOptions options;
  int status = parse_options(&invocation->arguments, &options);
  return status == STATUS_SUCCESS ? host_run(invocation, 0, compile_and_run) : status;
}
