#include "build/product.h"

#include "build/machine.h"
#include "build/recipe.h"
#include "support/files.h"

char *copy_sources(const Variant *variant, const Snapshot *snapshot, const char *folder) {
  if (snapshot) {
    snapshot_check_out(snapshot, folder);
    return snapshot_path(snapshot, folder, variant->source);
  }
  remove_tree(folder);
  copy_tree(variant->source, folder);
  return g_strdup(folder);
}

static json_t *sources_key(const Product *product) {
  const Snapshot *snapshot = product->snapshot;
  if (snapshot)
    return json_pack(
        "[sso]", snapshot->commit,
        path_inside(snapshot->repository, product->variant->source) ?: "",
        json_of_text(g_compute_checksum_for_string(G_CHECKSUM_SHA256, snapshot->patch, -1)));
  json_t *digests = json_object();
  g_autoptr(Strings) files = strings_new();
  collect_files(product->variant->source, files);
  EACH (char, file, files) {
    g_autofree char *digest = file_digest(file);
    if (!strstr(file, "/facet-runs/"))
      json_put_text(digests, file, digest);
  }
  return digests;
}

typedef struct {
  Product *product;
  json_t *key;
  char *workshop;   // where a preset's sources are checked out
  char *build;      // where its objects are kept between commits
  char *source;     // of a preset, once it is ready
  char *first_tree; // of a build command, to relink
  char *error;
} Builder;

static bool add_layout(Builder *builder, guint seed, const char *folder) {
  Layout layout = {seed, g_strdup(folder),
                   recipe_outputs(builder->product->variant, folder, &builder->error)};
  if (layout.outputs)
    g_ptr_array_add(builder->product->layouts, g_memdup2(&layout, sizeof layout));
  return layout.outputs != NULL;
}

// Each of these two fills `tree`, and gives what to record of the build.
static json_t *build_preset(Builder *builder, guint seed, const char *tree) {
  const Variant *variant = builder->product->variant;
  const Snapshot *snapshot = builder->product->snapshot;
  g_autofree char *checkout = g_build_filename(builder->workshop, "source", NULL);
  const char *build = builder->build;
  Site site = {.build = build, .layout = seed, .again = builder->source != NULL};
  if (!builder->source)
    builder->source = snapshot ? copy_sources(variant, snapshot, checkout) : variant->source;
  site.source = builder->source;
  builder->error = recipe_run(variant, &site);
  g_autoptr(Strings) outputs =
      builder->error ? NULL : recipe_outputs(variant, build, &builder->error);
  if (!outputs)
    return NULL;
  EACH (char, output, outputs) {
    const char *inside = path_inside(build, output);
    g_autofree char *copy = g_build_filename(tree, inside, NULL);
    if (inside)
      copy_tree(output, copy);
  }
  return recipe_configuration(build);
}

static char *source_in(const Product *product, const char *tree) {
  bool is_whole_repository = product->snapshot && !product->variant->preset;
  return is_whole_repository ? snapshot_path(product->snapshot, tree, product->variant->source)
                             : g_strdup(tree);
}

static json_t *build_by_command(Builder *builder, guint seed, const char *tree) {
  const Product *product = builder->product;
  g_autofree char *source = source_in(product, tree);
  Site site = {
      .source = source, .layout = seed, .again = builder->first_tree && product->variant->relink};
  if (site.again)
    copy_tree(builder->first_tree, tree);
  else
    g_free(copy_sources(product->variant, product->snapshot, tree));
  builder->error = recipe_run(product->variant, &site);
  return builder->error ? NULL : json_object();
}

static bool build_layout(Builder *builder, guint seed) {
  Product *product = builder->product;
  json_put_number(builder->key, "layout", seed);
  g_autofree char *folder = cache_folder("product", builder->key);
  g_autofree char *tree = g_build_filename(folder, "tree", NULL);
  g_autofree char *marker = g_build_filename(folder, "built.json", NULL);
  int lock = lock_folder(folder);
  json_t *configuration = json_load_file(marker, 0, NULL);
  if (!configuration) {
    if (product->layouts->len == 0 && !builder->source)
      note("Building %s", product->variant->name);
    remove_tree(tree);
    configuration =
        (product->variant->preset ? build_preset : build_by_command)(builder, seed, tree);
  }
  g_autofree char *home = source_in(product, tree);
  if (product->layouts->len == 0)
    product->configuration = configuration;
  bool built = configuration && add_layout(builder, seed, home);
  if (built && !is_file(marker))
    json_dump_file(configuration, marker, 0);
  close(lock);
  if (!builder->first_tree)
    builder->first_tree = g_steal_pointer(&tree);
  return built;
}

static json_t *output_digests(const Layout *layout) {
  json_t *digests = json_object();
  g_autoptr(Strings) files = strings_new();
  EACH (char, output, layout->outputs)
    collect_files(output, files);
  EACH (char, file, files) {
    g_autofree char *digest = file_digest(file);
    json_put_text(digests, path_inside(layout->folder, file) ?: file, digest);
  }
  return digests;
}

static bool same_outputs(const Layout *one, const Layout *other) {
  json_auto_t *digests = output_digests(one);
  json_auto_t *others = output_digests(other);
  return json_equal(digests, others);
}

static void build_in_cache(Builder *builder, guint layout_count, guint first_seed) {
  const Variant *variant = builder->product->variant;
  GPtrArray *layouts = builder->product->layouts;
  builder->key = json_pack("{so so so}", "recipe", recipe_record(variant), "executable",
                           json_of_text(variant->executable), "artifacts",
                           json_of_strings(variant->artifacts));
  json_auto_t *place = json_pack("[Oo]", builder->key, json_of_text(variant->source));
  builder->workshop = cache_folder("workshop", place);
  builder->build = builder->build ?: g_build_filename(builder->workshop, "build", NULL);
  json_object_set_new(builder->key, "sources", sources_key(builder->product));
  json_object_set(builder->key, "toolchain", json_object_get(toolchain_record(), "tools"));
  int lock = lock_folder(builder->workshop);
  if (!variant->preset && !variant->build)
    layout_count = 1;
  for (guint index = 0; index < layout_count; index++) {
    if (!build_layout(builder, layout_count > 1 ? first_seed + index : 0))
      break;
    // Sources that give the same bytes in one link order share the others, so a commit that changes
    // nothing that is compiled costs one build. A build command's whole tree is its product.
    if (index == 0 && variant->preset)
      json_object_set_new(builder->key, "sources", output_digests(layouts->pdata[0]));
    if (index == 1 && same_outputs(layouts->pdata[0], layouts->pdata[1])) {
      g_ptr_array_set_size(layouts, 1);
      break;
    }
  }
  close(lock);
}

// Other link orders are made of the same objects, and the folder is then left as it was.
static void build_in_place(Builder *builder, guint layout_count, guint first_seed) {
  const Variant *variant = builder->product->variant;
  builder->build = g_build_filename(variant->source, "build", variant->preset, NULL);
  builder->source = variant->source;
  Site site = {.source = builder->source, .build = builder->build};
  int lock = lock_folder(builder->build);
  note("Building %s", variant->name);
  builder->error = recipe_run(variant, &site);
  builder->product->configuration = recipe_configuration(builder->build);
  if (!builder->error && layout_count > 1) {
    build_in_cache(builder, layout_count, first_seed);
    builder->error = recipe_run(variant, &site) ?: builder->error;
  } else if (!builder->error) {
    add_layout(builder, 0, builder->build);
  }
  close(lock);
}

bool products_alike(const Product *one, const Product *other) {
  bool alike = one->layouts->len == other->layouts->len;
  for (guint index = 0; alike && index < one->layouts->len; index++)
    alike = same_outputs(one->layouts->pdata[index], other->layouts->pdata[index]);
  return alike;
}

Product *product_build(const Variant *variant, guint layout_count, guint first_seed, char **error) {
  Product *product = g_new0(Product, 1);
  product->variant = variant;
  product->layouts = g_ptr_array_new();
  Builder builder = {.product = product};
  bool is_pinned = variant->snapshot || variant->revision;
  if (variant->preset || variant->build || is_pinned)
    product->snapshot = snapshot_of_variant(variant);
  if (!variant->preset && !variant->build && !is_pinned)
    add_layout(&builder, 0, variant->source);
  else if (variant->preset && !is_pinned && !json_object_size(variant->defines))
    build_in_place(&builder, layout_count, first_seed);
  else
    build_in_cache(&builder, MAX(layout_count, 1), first_seed);
  *error = builder.error;
  return builder.error ? NULL : product;
}

Product *product_require(const Variant *variant, guint layout_count, guint first_seed) {
  char *error;
  Product *product = product_build(variant, layout_count, first_seed, &error);
  if (!product)
    fail(variant->preset || variant->build ? STATUS_FAILED : STATUS_BAD_INPUT, "variant '%s': %s",
         variant->name, error);
  return product;
}
