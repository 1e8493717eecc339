// Names compiled code for perf, in the format of its tools/perf/Documentation/jit-interface.txt.
// Inlined code has the name of the method or block that it came from.
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "jit/compiled.h"
#include "runtime/vm.h"

static void write_range(FILE *map, uintptr_t start, size_t size, const Code *origin) {
  Buffer name = {0};
  code_append_name(origin, &name);
  if (size > 0)
    fprintf(map, "%" PRIxPTR " %zx %.*s\n", start, size, TEXT_ARGUMENTS(buffer_text(&name)));
  free(name.items);
}

void add_to_perf_map(Vm *vm, const Compiled *compiled, const MachineCode *code,
                     ValueVector origins) {
  char path[64];
  snprintf(path, sizeof path, "/tmp/perf-%d.map", getpid());
  FILE *map = fopen(path, "ae");
  uintptr_t start = (uintptr_t)compiled->range.start;
  for (size_t i = 0; map && i <= code->marks.count; i++) {
    const SourceMark *mark = i > 0 ? &code->marks.items[i - 1] : NULL;
    size_t from = mark ? mark->offset : 0;
    size_t to = i < code->marks.count ? code->marks.items[i].offset : code->size;
    write_range(map, start + from, to - from,
                mark ? as_code(origins.items[mark->source - 1]) : compiled->root);
  }
  if (!map || fclose(map) != 0)
    vm_report(vm, "cannot write %s: %m\n", path);
}
