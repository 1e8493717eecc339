// Reads the input as a Smalltalk file, whose name (from FUZZ_FILE) and text choose the format. All
// its code is compiled, down to machine code, and none is run.
#include "jit/compiled.h"
#include "runtime/vm.h"
#include "scratch.h"
#include "smalltalk/compiler.h"
#include "smalltalk/loader.h"

static void compile_with_blocks(Vm *vm, Code *code) {
  if (code->kind != CODE_PRIMITIVE)
    compile(vm, code, code->instructions);
  for (const Instruction *pc = code->instructions;
       pc < code->instructions + code->instruction_count; pc++) {
    if (pc->opcode == OP_NEW_CLOSURE)
      compile_with_blocks(vm, as_code(pc->literal));
  }
}

static FacetResult take_package(Consumer *consumer, Package *package) {
  if (!package_define(package) || !package_compile(package))
    return FACET_ERROR;
  if (package->methods.count && package->methods.items[0].code)
    compile_with_blocks(consumer->vm, package->methods.items[0].code);
  return FACET_OK;
}

static FacetResult take_script(Consumer *consumer, Script script) {
  Vm *vm = consumer->vm;
  CompileError error;
  Code *code = compile_playground(vm, class_of(vm, NIL), script.source, &error);
  if (code)
    compile_with_blocks(vm, code);
  else
    report_compile_error(vm, &error);
  return FACET_OK;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const char *path = checked(getenv("FUZZ_FILE"));
  write_input(path, data, size);
  Vm *vm = checked(facet_new(&(FacetOptions){.jit = FACET_JIT_ALWAYS, .max_heap = 64 * MIB}));
  read_path(&(Consumer){vm, take_package, take_script, NULL}, path);
  facet_free(vm);
  return 0;
}
