#include "fixture.h"

#include <stdio.h>
#include <unistd.h>

Fixture fixture;

static void keep_output(void *context, FacetStream stream, const char *bytes, size_t length) {
  buffer_append(stream == FACET_STDOUT ? &fixture.output : &fixture.errors, bytes, length);
}

void fixture_restart(FacetOptions options) {
  facet_free(fixture.vm);
  options.write = keep_output;
  fixture.vm = facet_new(&options);
  assert_non_null(fixture.vm);
}

int fixture_set_up(void **state) {
  fixture_restart((FacetOptions){0});
  return 0;
}

int fixture_tear_down(void **state) {
  facet_free(fixture.vm);
  free(fixture.output.items);
  free(fixture.errors.items);
  fixture = (Fixture){0};
  return 0;
}

const char *take_errors(void) {
  VECTOR_PUSH(fixture.errors, '\0');
  fixture.errors.count = 0;
  return fixture.errors.items;
}

Value evaluate(const char *source) {
  Value value = NULL;
  if (facet_compute(fixture.vm, "script", source, &value) != FACET_OK)
    fail_msg("%s\n%s", source, take_errors());
  return value;
}

void load_text(const char *text) {
  char folder[] = P_tmpdir "/facet-test-XXXXXX";
  char path[sizeof folder + sizeof "/test.st"];
  assert_non_null(mkdtemp(folder));
  snprintf(path, sizeof path, "%s/test.st", folder);
  FILE *file = checked(fopen(path, "w"));
  fputs(text, file);
  fclose(file);
  FacetResult result = facet_load(fixture.vm, path);
  unlink(path);
  rmdir(folder);
  if (result != FACET_OK)
    fail_msg("%s", take_errors());
}

Class *class_for(const char *name) {
  Class *class = class_named(fixture.vm, symbol_named(fixture.vm, name));
  assert_non_null(class);
  return class;
}
