#include "micro.h"

#include <benchmark/benchmark.h>

struct MicroState {
  benchmark::State *state;
};

using Registered = benchmark::internal::Benchmark;

MicroBenchmark *micro_register(const char *name, void (*function)(MicroState *state)) {
  Registered *registered = benchmark::RegisterBenchmark(name, [function](benchmark::State &state) {
    MicroState handle{&state};
    function(&handle);
  });
  return reinterpret_cast<MicroBenchmark *>(registered);
}

void micro_range(MicroBenchmark *benchmark, int64_t first, int64_t last, int multiplier) {
  reinterpret_cast<Registered *>(benchmark)->RangeMultiplier(multiplier)->Range(first, last);
}

int64_t micro_argument(const MicroState *state) {
  return state->state->range(0);
}

bool micro_running(MicroState *state, int64_t batch) {
  return state->state->KeepRunningBatch(batch);
}

void micro_pause(MicroState *state) {
  state->state->PauseTiming();
}

void micro_resume(MicroState *state) {
  state->state->ResumeTiming();
}

void micro_counter(MicroState *state, const char *name, double total) {
  state->state->counters[name] = benchmark::Counter(total, benchmark::Counter::kAvgIterations);
}

void micro_fail(MicroState *state, const char *message) {
  state->state->SkipWithError(message);
}

int micro_main(int count, char **arguments) {
  benchmark::Initialize(&count, arguments);
  if (benchmark::ReportUnrecognizedArguments(count, arguments))
    return 2;
  size_t matched = benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  return matched ? 0 : 2;
}
