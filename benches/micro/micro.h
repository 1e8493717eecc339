// Google Benchmark for C. A benchmark is a function that loops while micro_running is true; the
// library's own options, such as --benchmark_filter, work as usual.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct MicroState MicroState;
typedef struct MicroBenchmark MicroBenchmark;

MicroBenchmark *micro_register(const char *name, void (*function)(MicroState *state));

// Runs it once for each argument: the two ends, and the powers of `multiplier` between them.
void micro_range(MicroBenchmark *benchmark, int64_t first, int64_t last, int multiplier);
int64_t micro_argument(const MicroState *state);

// Counts `batch` iterations. The call costs about a nanosecond, so batch what is that short.
bool micro_running(MicroState *state, int64_t batch);

// Together these cost about half a microsecond.
void micro_pause(MicroState *state);
void micro_resume(MicroState *state);

// Reported beside the time, divided by the number of iterations.
void micro_counter(MicroState *state, const char *name, double total);

// Marks the benchmark as failed; it must then leave its loop.
void micro_fail(MicroState *state, const char *message);

// Runs what has been registered, and gives the exit status.
int micro_main(int count, char **arguments);

#ifdef __cplusplus
}
#endif

// The compiler must compute the value, and assume that any memory has changed.
#define MICRO_KEEP(value) __asm__ volatile("" : : "r,m"(value) : "memory")
