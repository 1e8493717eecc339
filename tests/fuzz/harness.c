// Gives the input to each of facet-bench's readers of other tools' output.
#include "measure/formats.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static char *(*const readers[])(const char *, GPtrArray *) = {read_rebench_log, read_hyperfine,
                                                                read_gbench, read_cachegrind};
  g_autofree char *text = g_strndup((const char *)data, size);
  for (size_t i = 0; i < G_N_ELEMENTS(readers); i++) {
    g_autoptr(GPtrArray) readings = readings_new();
    g_free(readers[i](text, readings));
  }
  g_autoptr(GPtrArray) readings = readings_new();
  g_autoptr(Strings) missing = strings_new();
  g_free(read_perf_stat(text, readings, missing));
  return 0;
}
