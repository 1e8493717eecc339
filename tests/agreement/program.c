#include "program.h"

#include <stdio.h>

enum {
  LARGEST_SHARE = 12, // with which a hole competes for its production's budget
  PREFERENCE = 8,     // for productions that can spend their budget
  FIXED_WEIGHT = 100, // from here on, a weight is the same in every program
  MOST_BOUND = 9,     // names in one production
};

// The names in scope, innermost first. One without text hides the others of its sort.
typedef struct Name {
  const struct Name *outer;
  const Sort *sort;
  Text text;
} Name;

typedef struct {
  Arena *arena;
  uint64_t random;
  unsigned *bias; // by production
  unsigned name_count;
} Generator;

// The name with this index among the visible ones of a sort; NULL past the last.
static const Name *visible(const Name *scope, const Sort *sort, unsigned index) {
  for (; scope; scope = scope->outer) {
    if (scope->sort == sort && !scope->text.bytes)
      return NULL;
    if (scope->sort == sort && index-- == 0)
      return scope;
  }
  return NULL;
}

static Text pick_name(Generator *generator, const Name *scope, const Sort *sort) {
  unsigned count = 1;
  while (visible(scope, sort, count))
    count++;
  return visible(scope, sort, random_below(&generator->random, count))->text;
}

static const Name *add_name(const Generator *generator, Name name) {
  return memcpy(ARENA_NEW(generator->arena, Name, 1), &name, sizeof name);
}

static Text fresh_name(Generator *generator) {
  char name[16];
  snprintf(name, sizeof name, "v%u", ++generator->name_count);
  return text_of(arena_copy_text(generator->arena, text_of(name)));
}

// The sum of its holes' sizes, each taken up to `most`.
static size_t capacity(const Production *production, size_t most) {
  size_t sum = 0;
  VECTOR_EACH (part, production->parts)
    sum += part->kind == PART_HOLE ? size_min(part->sort->size, most) : 0;
  return sum;
}

static size_t least_budget(const Production *production) {
  size_t sum = 0;
  VECTOR_EACH (part, production->parts)
    if (part->kind == PART_HOLE && part->sort->size > 0)
      sum += part->sort->size < LARGEST_SHARE ? 1 : LARGEST_SHARE / 3;
  return sum;
}

static size_t weight_of(const Generator *generator, const Production *production, const Name *scope,
                        size_t budget) {
  VECTOR_EACH (part, production->parts)
    if ((part->kind == PART_PICK || part->kind == PART_NEED) && !visible(scope, part->sort, 0))
      return 0;
  size_t room = capacity(production, SIZE_MAX);
  if (budget < least_budget(production))
    return 0;
  unsigned bias = production->weight < FIXED_WEIGHT ? generator->bias[production->number] : 1;
  return production->weight * bias * (room >= budget ? PREFERENCE : 1);
}

static const Production *choose(Generator *generator, const Sort *sort, const Name *scope,
                                size_t budget) {
  const Production *chosen = sort->productions.items;
  size_t total = 0;
  VECTOR_EACH (production, sort->productions) {
    size_t weight = weight_of(generator, production, scope, budget);
    total += weight;
    if (weight && random_below(&generator->random, total) < weight)
      chosen = production;
  }
  return chosen;
}

// From nothing to twice the hole's fair share.
static size_t share_of(Generator *generator, const Production *production, const Sort *hole,
                       size_t budget) {
  if (budget == 0 || hole->size == 0)
    return 0;
  size_t fair =
      (budget - 1) * size_min(hole->size, LARGEST_SHARE) * 2 / capacity(production, LARGEST_SHARE);
  size_t spread = random_below(&generator->random, fair + 1) + fair / 2;
  return size_min(size_min((spread + 1) / 2, budget - 1), hole->size);
}

// The scopes outside the brackets that a production has opened.
typedef VECTOR(const Name *) Scopes;

static const Name *follow_brackets(Arena *arena, Scopes *outer, const Name *scope, Text text) {
  for (size_t i = 0; i < text.length; i++) {
    if (text.bytes[i] == '[')
      ARENA_PUSH(arena, *outer, scope);
    else if (text.bytes[i] == ']' && outer->count > 0)
      scope = outer->items[--outer->count];
  }
  return scope;
}

static Phrase expand(Generator *generator, const Sort *sort, const Name *scope, size_t budget) {
  const Production *production =
      generator->bias ? choose(generator, sort, scope, budget) : sort->productions.items;
  Phrase phrase = {.sort = sort};
  Text bound[MOST_BOUND] = {0};
  size_t bound_count = 0;
  Scopes outer = {0};
  VECTOR_EACH (part, production->parts) {
    Phrase child = {.text = part->text};
    switch (part->kind) {
    case PART_HOLE:
      child =
          expand(generator, part->sort, scope, share_of(generator, production, part->sort, budget));
      break;
    case PART_BIND:
      child.text = bound[bound_count++ % MOST_BOUND] = fresh_name(generator);
      scope = add_name(generator, (Name){scope, part->sort, child.text});
      break;
    case PART_KNOW:
    case PART_HIDE:
      scope = add_name(generator,
                       (Name){scope, part->sort, part->kind == PART_KNOW ? part->text : (Text){0}});
      continue;
    case PART_PICK:
      child.text = pick_name(generator, scope, part->sort);
      break;
    case PART_AGAIN:
      child.text = bound[(size_t)(part->text.bytes[0] - '1') % MOST_BOUND];
      break;
    default:
      scope = follow_brackets(generator->arena, &outer, scope, part->text);
      break;
    }
    ARENA_PUSH(generator->arena, phrase.parts, child);
  }
  return phrase;
}

// Each program leaves out many productions and favours a few, so that features meet often enough
// to interact.
Phrase program_generate(Arena *arena, const Grammar *grammar, uint64_t seed) {
  static const unsigned biases[] = {0, 0, 0, 1, 1, 1, 2, 10};
  Generator generator = {arena, seed, ARENA_NEW(arena, unsigned, grammar->production_count), 0};
  for (unsigned i = 0; i < grammar->production_count; i++)
    generator.bias[i] = biases[random_below(&generator.random, COUNT_OF(biases))];
  const Sort *root = grammar->sorts.items[0];
  return expand(&generator, root, NULL,
                root->size / 4 + random_below(&generator.random, root->size * 3 / 4 + 1));
}

Phrase phrase_simplest(Arena *arena, const Sort *sort) {
  return expand(&(Generator){.arena = arena}, sort, NULL, 0);
}

void phrase_append(const Phrase *phrase, Buffer *buffer) {
  if (phrase->text.length)
    buffer_append(buffer, phrase->text.bytes, phrase->text.length);
  VECTOR_EACH (part, phrase->parts)
    phrase_append(part, buffer);
}

size_t phrase_length(const Phrase *phrase) {
  size_t length = phrase->text.length;
  VECTOR_EACH (part, phrase->parts)
    length += phrase_length(part);
  return length;
}
