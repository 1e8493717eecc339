#include "jit/generators/generator.h"

static const Generator generators[] = {
#define PRIMITIVE(number, name, arguments, effect, generator) [number] = generate_##generator,
#include "primitives/table.def"
#undef PRIMITIVE
};

// From FACET_JIT_PRIMITIVES_OFF.
static const uint16_t generators_off[] = {GENERATORS_OFF 0};

bool generate_none(Builder *builder, const Call *call) {
  return false;
}

Generator generator_of(const Code *method) {
  for (const uint16_t *off = generators_off; *off; off++)
    if (*off == method->primitive)
      return NULL;
  return generators[method->primitive];
}
