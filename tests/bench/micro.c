// A program for Google Benchmark that uses all of the C wrapper.
#include "micro.h"

static void sum(MicroState *state) {
  int64_t iterations = 0;
  while (micro_running(state, 2)) {
    micro_pause(state);
    iterations += 2;
    micro_resume(state);
    for (int64_t index = 0; index < micro_argument(state); index++)
      MICRO_KEEP(index);
  }
  micro_counter(state, "items", (double)(iterations * micro_argument(state)));
  micro_counter(state, "undefined", __builtin_nan(""));
}

static void broken(MicroState *state) {
  micro_fail(state, "as planned");
}

int main(int count, char **arguments) {
  micro_range(micro_register("sum", sum), 10, 1000, 10);
  micro_register("broken", broken);
  return micro_main(count, arguments);
}
