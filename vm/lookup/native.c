#include "lookup/native.h"

#include <dlfcn.h>
#include <stdio.h>

#include "primitives/primitive.h"
#include "runtime/vm.h"
#include "smalltalk/compiler.h"

static const char class_side_suffix[] = " class";

static bool strip_class_side(Text *name) {
  size_t length = sizeof class_side_suffix - 1;
  bool class_side = name->length > length &&
                    text_is((Text){name->bytes + name->length - length, length}, class_side_suffix);
  name->length -= class_side ? length : 0;
  return class_side;
}

// An underscore starts an escape if a digit follows, and otherwise stands for a separator or a
// colon. So a digit that would follow one of those is escaped too.
static void mangle_part(Text text, bool is_selector, Buffer *name) {
  VECTOR_PUSH(*name, '_');
  for (size_t i = 0; i < text.length; i++) {
    char c = text.bytes[i];
    bool is_letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    if (is_letter || (c >= '0' && c <= '9' && VECTOR_LAST(*name) != '_'))
      VECTOR_PUSH(*name, c);
    else if (c == ':' && is_selector)
      VECTOR_PUSH(*name, '_');
    else if (c == '_')
      buffer_printf(name, "_1");
    else
      buffer_printf(name, "_0%02X", (uint8_t)c);
  }
}

static void mangle(Text class_name, Text selector, Buffer *name) {
  const char *prefix = strip_class_side(&class_name) ? "FacetClass" : "Facet";
  buffer_append(name, prefix, strlen(prefix));
  mangle_part(class_name, false, name);
  mangle_part(selector, true, name);
  VECTOR_PUSH(*name, '\0');
}

char *facet_native_name(const char *class_name, const char *selector) {
  Buffer name = {0};
  mangle(text_of(class_name), text_of(selector), &name);
  return name.items;
}

// NULL if no native method can have this selector.
static Code *make_method(Vm *vm, Class *class, Value selector, FacetNative *function) {
  char body[96];
  snprintf(body, sizeof body, "<primitive: %d> <native: %zu>\n\t^ self primitiveFailed",
           PRIMITIVE_native, vm->natives.functions.count);
  // The interpreter answers isNil and notNil without a lookup.
  Code *method = selector_is_nil_test(selector)
                     ? NULL
                     : compile_method_with_body(vm, class, selector, "<native>", body);
  if (!method)
    return NULL;
  method->protocol = symbol_named(vm, "native");
  VECTOR_PUSH(vm->natives.functions, (NativeFunction){function, method->argument_count});
  return method;
}

Code *native_find(Vm *vm, Class *class, Value selector) {
  Natives *natives = &vm->natives;
  natives->class_name.count = natives->selector.count = natives->mangled.count = 0;
  class_append_name(class, &natives->class_name);
  string_append_utf8(selector, &natives->selector);
  mangle(buffer_text(&natives->class_name), buffer_text(&natives->selector), &natives->mangled);
  FacetNative *function = NULL;
  for (size_t i = 0; !function && i < natives->libraries.count; i++)
    function = dlsym(natives->libraries.items[i], natives->mangled.items);
  Code *method = function ? make_method(vm, class, selector, function) : NULL;
  if (!method)
    return NULL;
  // No cache needs to know: any lookup that came this way would have found it too.
  table_put(&class->methods, selector, code_value(method));
  events_emit(&vm->events, vm, EVENT_NATIVE_FOUND, code_value(method));
  return method;
}

// The number in the method's second pragma, or NULL.
static Value native_number(const Code *method) {
  if (method->pragmas == NIL || object_slot_count(method->pragmas) != 2)
    return NULL;
  Value pragma = object_slots(method->pragmas)[1];
  return object_slot_count(pragma) == 2 ? object_slots(pragma)[1] : NULL;
}

Value primitive_native(Vm *vm, Value *arguments) {
  const Code *method = running_method(arguments);
  Value number = native_number(method);
  if (!is_integer_between(number, 0, (int64_t)vm->natives.functions.count - 1))
    return PRIMITIVE_FAILED;
  NativeFunction native = vm->natives.functions.items[small_integer_value(number)];
  return native.argument_count == method->argument_count ? native.function(vm, arguments)
                                                         : PRIMITIVE_FAILED;
}

FacetResult facet_load_natives(FacetVm *vm, const char *path) {
  if (!vm_is_idle(vm, __func__) || !libraries_open(vm, &vm->natives.libraries, path))
    return FACET_ERROR;
  lookup_forget_all(vm);
  return FACET_OK;
}

FacetResult facet_register_native(FacetVm *vm, const char *class_name, const char *selector,
                                  FacetNative *function) {
  if (!vm_is_idle(vm, __func__))
    return FACET_ERROR;
  Text name = text_of(class_name);
  bool class_side = strip_class_side(&name);
  Class *class = class_named(vm, symbol_from_utf8(vm, name));
  if (class && class_side)
    class = class->metaclass;
  Code *method =
      class && function ? make_method(vm, class, symbol_named(vm, selector), function) : NULL;
  if (!method) {
    vm_report(vm, "cannot register %s>>%s: %s\n", class_name, selector,
              class ? "this cannot be a native method" : "there is no such class");
    return FACET_ERROR;
  }
  class_install_method(vm, class, method);
  events_emit(&vm->events, vm, EVENT_NATIVE_REGISTERED, code_value(method));
  hooks_flush(vm);
  return FACET_OK;
}

void natives_destroy(Natives *natives) {
  libraries_close(&natives->libraries);
  free(natives->functions.items);
  free(natives->class_name.items);
  free(natives->selector.items);
  free(natives->mangled.items);
}
