// Compiles the input as an ASML program, without running it. Its length picks the CPU.
#include "asml/image.h"
#include "scratch.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const Target *targets[] = {&x86_64_target, &aarch64_target, &arm32_target};
  Arena arena = {0};
  Text text = {(const char *)data, size};
  AsmlSource source = asml_source("input.asml", (Text){arena_copy_text(&arena, text), size});
  AsmlProgram program;
  AsmlImage image = {0};
  if (asml_parse(&program, &arena, &source))
    asml_compile(&image, &program, targets[size % COUNT_OF(targets)], lir_allocate_linear, NULL);
  asml_image_free(&image);
  asml_source_free(&source);
  arena_free(&arena);
  return 0;
}
