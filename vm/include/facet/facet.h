// libfacet: the Smalltalk VM as a library. All state lives in a FacetVm, which one thread at a
// time may use. The library never prints by itself; it hands all output to the host.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct FacetVm FacetVm;

typedef enum { FACET_STDOUT = 1, FACET_STDERR = 2 } FacetStream;

typedef enum { FACET_JIT_AUTO, FACET_JIT_OFF, FACET_JIT_ALWAYS } FacetJitMode;

// How a method cache is loaded, and what is saved in it. See docs/perform.md.
typedef enum { FACET_CACHE_INDEXED, FACET_CACHE_LAZY, FACET_CACHE_EAGER } FacetCacheMode;
typedef enum { FACET_SAVE_DEFAULT, FACET_SAVE_ALL, FACET_SAVE_USED } FacetCacheSave;

typedef enum { FACET_TRACE_JSON_LINES, FACET_TRACE_CHROME } FacetTraceFormat;

// A zeroed struct gives the defaults, and discards output.
typedef struct {
  // Receives UTF-8 from Transcript and Stdio, and error reports. A length of 0 asks for a flush.
  void (*write)(void *context, FacetStream stream, const char *bytes, size_t length);
  void *context;
  size_t max_heap;              // in bytes; 0 means 4 GiB
  const char *const *arguments; // for `Smalltalk arguments`; they must outlive the VM
  size_t argument_count;
  FacetJitMode jit;
  unsigned jit_threshold;     // calls before a method is compiled; 0 means the default
  unsigned jit_stress;        // deoptimize once at each point, within so many arrivals; 0 for never
  const char *jit_passes_off; // names of optimization passes, separated by commas
  bool jit_log;               // report each compilation and deoptimization on FACET_STDERR
  bool jit_dump;              // and each compiler pass's result
  bool perf_map;              // name compiled code for perf
  bool gc_stress;             // collect after every allocation
  const char *method_cache;   // a path that outlives the VM, or NULL; needs the memo feature
  FacetCacheMode method_cache_mode;
  FacetCacheSave method_cache_save;
  // These need the hooks feature. The strings must outlive the VM.
  const char *trace;      // names of events, separated by commas, or "all"
  const char *trace_file; // NULL for FACET_STDERR
  FacetTraceFormat trace_format;
  const char *const *agents; // each LIB.so or LIB.so=OPTIONS
  size_t agent_count;
} FacetOptions;

typedef enum {
  FACET_OK,
  FACET_ERROR,  // a compile error or an unhandled error, already reported on FACET_STDERR
  FACET_EXITED, // the program called `Smalltalk exit:`; see facet_exit_status
} FacetResult;

// NULL if the options are wrong or address space cannot be reserved; the cause is reported.
FacetVm *facet_new(const FacetOptions *options);

// Ends the VM's processes, saves the method cache and completes the trace; FACET_ERROR if that
// could not be written. The VM can run nothing more. A host that is about to exit need not free it.
FacetResult facet_finish(FacetVm *vm);
void facet_free(FacetVm *vm); // finishes it first

// Runs Playground text or a chunk file-out, or loads a class file. Of a folder, it loads every
// class file, superclasses first.
FacetResult facet_load(FacetVm *vm, const char *path);

// Runs Playground text, whose variables persist in this VM. `name` stands for the file in error
// reports. With `print`, the last statement's printString and a newline go to FACET_STDOUT.
FacetResult facet_evaluate(FacetVm *vm, const char *name, const char *source, bool print);

int facet_exit_status(const FacetVm *vm);

// Call the first before fork or an outside checkpoint tool, and the second in each process that
// then goes on with the VM.
FacetResult facet_prepare_checkpoint(FacetVm *vm);
FacetResult facet_resume(FacetVm *vm);

// Calls `report` with each counter: compilations, deoptimizations, collections, cache hits.
void facet_each_counter(const FacetVm *vm,
                        void (*report)(void *context, const char *name, uint64_t count),
                        void *context);
