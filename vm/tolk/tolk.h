// Tolk v0.8 on Facet's VM; see docs/tolk.md. The passes are parse/, check/, effects.c, lower/ and
// emit/. The run-time support is Smalltalk, in kernel/Tolk, and primitives/tolk.c.
#pragma once

#include "facet/facet.h"

typedef struct {
  const char *path;
  const char *function; // a name or a method id
  const char *const *values;
  size_t value_count;
  bool wants_listing; // in place of a call
} TolkRequest;

typedef enum { TOLK_READY, TOLK_FAILED, TOLK_BAD_VALUES } TolkOutcome;

// Once in a VM. Reports its own errors.
TolkOutcome tolk_compile(FacetVm *vm, const TolkRequest *request);

// Makes the call that was asked for. An uncaught throw is reported, and is FACET_ERROR.
FacetResult tolk_run(FacetVm *vm, bool print_result);
