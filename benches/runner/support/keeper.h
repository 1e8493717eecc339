// The keeper is a small process that starts and times every program. Linux counts the memory of
// the process that forks towards its child's peak, so facet-bench must not fork by itself. The
// keeper also outlives a killed facet-bench for long enough to end the program's whole tree.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// A stream's descriptor in the program is its number plus one.
enum { STREAM_OUTPUT, STREAM_ERRORS, STREAM_SIDE, STREAM_COUNT };
enum { STREAM_LIMIT_MIB = 64 };

typedef struct {
  int socket;
  int streams[STREAM_COUNT]; // files in memory, which receive what the program writes
} Keeper;

// `length` bytes follow: the folder, the arguments and the variables, each ending in a NUL.
typedef struct {
  size_t length;
  unsigned argument_count, variable_count;
  double timeout;
} Request;

typedef struct {
  int status, start_error;
  bool timed_out, flooded;
  double seconds, peak_bytes;
  size_t lengths[STREAM_COUNT];
} Reply;

// Answers requests until the socket closes.
_Noreturn void keeper_serve(const Keeper *keeper);
