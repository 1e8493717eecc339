// Shrinking. From the root down, a phrase gives way to the simplest of its sort, or to one of its
// sort that it contains. A program that thereby loses a variable does not compile, and so passes.
#include "program.h"

typedef struct {
  Arena *arena;
  const Phrase *program;
  bool (*fails)(const Phrase *, void *context);
  void *context;
} Shrinker;

static bool try_instead(const Shrinker *shrinker, Phrase *phrase, Phrase other) {
  Phrase original = *phrase;
  if (phrase_length(&other) >= phrase_length(phrase))
    return false;
  *phrase = other;
  if (shrinker->fails(shrinker->program, shrinker->context))
    return true;
  *phrase = original;
  return false;
}

// Tries the outermost phrases of the same sort inside `whole`.
static bool try_parts(const Shrinker *shrinker, Phrase *phrase, Phrase whole) {
  VECTOR_EACH (part, whole.parts)
    if (part->sort == phrase->sort ? try_instead(shrinker, phrase, *part)
                                   : try_parts(shrinker, phrase, *part))
      return true;
  return false;
}

static void shrink(const Shrinker *shrinker, Phrase *phrase) {
  if (!phrase->sort ||
      try_instead(shrinker, phrase, phrase_simplest(shrinker->arena, phrase->sort)))
    return;
  while (try_parts(shrinker, phrase, *phrase))
    continue;
  VECTOR_EACH (part, phrase->parts)
    shrink(shrinker, part);
}

void program_shrink(Arena *arena, Phrase *program, bool (*fails)(const Phrase *, void *context),
                    void *context) {
  for (size_t before = SIZE_MAX; phrase_length(program) < before;) {
    before = phrase_length(program);
    shrink(&(Shrinker){arena, program, fails, context}, program);
  }
}
