// Turns an exit's frame states into a recipe, and a list of the variables that the recipe reads.
#include "jit/lowering/lowering.h"

const LirState no_frames = {0};

typedef struct {
  Lowering *lowering;
  const Exit *exit;
  uint32_t mark; // of the nodes whose `index` is their place in one of the two lists
  VECTOR(LirValue *) values;
  RecipeObject *objects;
  uint32_t object_count;
} Translation;

static Ingredient translate(Translation *translation, Node *node);

static Ingredient translate_virtual(Translation *translation, Node *node) {
  const ObjectState *const *object = translation->exit->objects.items;
  while ((*object)->identity != node)
    object++;
  if ((*object)->allocated)
    return translate(translation, (*object)->allocated);
  if (node->mark != translation->mark) {
    node->mark = translation->mark;
    node->index = translation->object_count++;
    Ingredient *slots = ARENA_NEW(translation->lowering->kept, Ingredient, node->input_count);
    translation->objects[node->index] = (RecipeObject){node->detail.bits, node->input_count, slots};
    for (uint32_t i = 0; i < node->input_count; i++)
      slots[i] = translate(translation, (*object)->slots[i]);
  }
  return (Ingredient){FROM_OBJECT, .index = node->index};
}

static Ingredient translate(Translation *translation, Node *node) {
  node = resolve(node);
  if (is_constant(node))
    return (Ingredient){FROM_CONSTANT, .constant = node->detail.value};
  if (node->operation == NODE_VIRTUAL)
    return translate_virtual(translation, node);
  if (node->operation == NODE_BOX)
    node = resolve(node->inputs[0]);
  if (node->operation == NODE_FLOAT_CONSTANT)
    return (Ingredient){FROM_FLOAT_CONSTANT, .number = node->detail.number};
  if (node->mark != translation->mark) {
    node->mark = translation->mark;
    node->index = (uint32_t)translation->values.count;
    ARENA_PUSH(translation->lowering->graph->arena, translation->values, node->lowered);
  }
  return (Ingredient){node->is_raw_float ? FROM_FLOAT : FROM_VALUE, .index = node->index};
}

static const RecipeFrame *translate_frames(Translation *translation, const FrameState *state) {
  if (!state)
    return NULL;
  RecipeFrame *frame = arena_allocate(translation->lowering->kept,
                                      sizeof(RecipeFrame) + state->count * sizeof(Ingredient));
  *frame = (RecipeFrame){translate_frames(translation, state->caller), state->code, state->pc,
                         state->count};
  for (uint32_t i = 0; i < state->count; i++) {
    frame->registers[i] = translate(translation, state->values[i].node);
    frame->registers[i].target = state->values[i].index;
  }
  return frame;
}

static bool has_same_frames(const Exit *a, const Exit *b) {
  return a->state == b->state && a->objects.count == b->objects.count &&
         (a->objects.count == 0 ||
          memcmp(a->objects.items, b->objects.items, a->objects.count * sizeof(void *)) == 0);
}

const LirState *lower_exit(Lowering *lowering, const Exit *exit) {
  const Exit *last = lowering->last_exit;
  bool repeats = last && has_same_frames(exit, last);
  if (repeats && last->cause.reason == exit->cause.reason)
    return lowering->last_state;
  Recipe *recipe = ARENA_NEW(lowering->kept, Recipe, 1);
  LirState *state = ARENA_NEW(lowering->graph->arena, LirState, 1);
  if (repeats) {
    *state = *lowering->last_state;
    *recipe = *(const Recipe *)state->tag;
  } else {
    Translation translation = {lowering, exit, graph_new_mark(lowering->graph), {0}, NULL, 0};
    translation.objects = ARENA_NEW(lowering->kept, RecipeObject, exit->objects.count);
    recipe->innermost = translate_frames(&translation, exit->state);
    recipe->objects = translation.objects;
    recipe->object_count = translation.object_count;
    *state = (LirState){translation.values.items, translation.values.count, NULL};
  }
  recipe->cause = exit->cause;
  state->tag = recipe;
  lowering->last_exit = exit;
  return lowering->last_state = state;
}
