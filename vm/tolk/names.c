#include "tolk/names.h"

#include <fnmatch.h>

// Patterns for the names in Tolk's library, and for TVM's instructions.
static const struct {
  const char *topic;
  const char *patterns[2];
} out_of_scope[] = {
    {"a dictionary",
     {"@([ius]Dict[A-Z]*|prefixDict*|createEmptyDict|dictIsEmpty)", "@(?(SUB|PFX)DICT*|NEWDICT)"}},
    {"cryptography",
     {"@(cellHash|sliceHash|stringHash|is?(Slice)SignatureValid)",
      "@(HASH*|SHA256U|*CHKSIGN?|ECRECOVER|BLS_*|RIST255_*)"}},
    {"blockchain state",
     {"@(now|getMy@(Address|Original*|StorageDue*)|get?(CurrentBlock)LogicalTime|getBlockchain*|"
      "[gs]etContract@(Data|Code*)|commitContract*|send?(Raw)Message|reserve*OnBalance|"
      "acceptExternalMessage|getGasConsumed*|setGasLimit*|calculate*Fee*|"
      "random?(Range|[GS]etSeed|izeBy*)|@(RESERVE|SEND)_MODE_*)",
      "@(NOW|BLOCKLT|LTIME|BALANCE|MY*|CONFIG*|*RAND*|SEND*|RAWRES*|SETCODE|COMMIT|ACCEPT|c[457]"
      ")"}},
    {"TVM's own registers",
     {"@([gs]etTvmRegisterC3|transformSliceToContinuation|debugDumpStack)", "@(c[0-3]|BLESS)"}},
};

void tolk_refuse_if_out_of_scope(Compiler *compiler, Position position, const char *name,
                                 NameKind kind) {
  for (size_t i = 0; i < COUNT_OF(out_of_scope); i++)
    if (fnmatch(out_of_scope[i].patterns[kind], name, FNM_EXTMATCH) == 0)
      tolk_fail(compiler, position, "`%s` needs %s, which is outside the scope of Facet's Tolk",
                name, out_of_scope[i].topic);
}

void tolk_define(Compiler *compiler, Name *name, Symbol symbol) {
  if (name->global && name->global->position.file->is_library)
    tolk_fail(compiler, symbol.position, "`%s` is already defined by the standard library",
              name->text.bytes);
  if (name->global)
    tolk_fail(compiler, symbol.position, "`%s` is already defined at %s", name->text.bytes,
              tolk_place(compiler, name->global->position));
  name->global = NEW(compiler, Symbol);
  *name->global = symbol;
}

static bool sees(const Compiler *compiler, const File *user, const File *owner) {
  if (owner == user || owner == compiler->common)
    return true;
  VECTOR_EACH (imported, user->imports)
    if (*imported == owner)
      return true;
  return false;
}

static void resolve(Compiler *compiler, Node *node) {
  const Symbol *symbol = node->name->global;
  const char *name = node->name->text.bytes;
  if (!symbol) {
    tolk_refuse_if_out_of_scope(compiler, node->position, name, LIBRARY_NAME);
    if (strcmp(name, "self") == 0)
      tolk_fail(compiler, node->position, "this function has no `self` parameter");
    tolk_fail(compiler, node->position, "`%s` is not defined", name);
  }
  if (!sees(compiler, node->position.file, symbol->position.file))
    tolk_fail(compiler, node->position, "`%s` is defined in %s, which this file does not import",
              name, symbol->position.file->path);
  if (symbol->function) {
    node->kind = NODE_FUNCTION;
    node->function = symbol->function;
  } else if (symbol->global) {
    node->kind = NODE_VARIABLE;
    node->variable = symbol->global;
  } else {
    node->kind = NODE_LITERAL;
    node->is_constant_name = true;
    node->value = symbol->constant->value;
    node->type = symbol->constant->type;
  }
}

void tolk_resolve_names(Compiler *compiler, size_t first) {
  for (size_t i = first; i < compiler->unresolved.count; i++)
    resolve(compiler, compiler->unresolved.items[i]);
  compiler->unresolved.count = first;
}
