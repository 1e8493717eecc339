// Which axes of variants/axes.cmake this binary has.
#include "axes.h"
#include "cli/cli.h"

static const struct {
  const char *name;
  bool present;
} features[] = {
#define X(name, present) {#name, present},
    FACET_AXES(X)
#undef X
};

// Each axis has a preset of the same name.
bool feature_require(const char *feature, const char *what) {
  for (size_t i = 0; i < COUNT_OF(features); i++)
    if (features[i].present && strcmp(features[i].name, feature) == 0)
      return true;
  usage_error("%s needs the %s feature, which this variant lacks; build the preset '%s' or 'full'",
              what, feature, feature);
  return false;
}

void features_print(void) {
  for (size_t i = 0; i < COUNT_OF(features); i++)
    printf("%s\"%s\": %s", i == 0 ? "{" : ", ", features[i].name,
           features[i].present ? "true" : "false");
  printf("}\n");
}
