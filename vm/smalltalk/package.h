// What class files declare, collected before any of it takes effect so that superclasses can be
// defined first. No Smalltalk runs meanwhile, so the values here are safe from the collector.
#pragma once

#include "facet/facet.h"
#include "smalltalk/scanner.h"

typedef struct DeclaredClass {
  ClassDefinition definition;
  Value superclass_name;      // NIL for a root
  Value traits, class_traits; // the text of compositions, as Symbols, or NIL
  bool initializes;           // its class-side initialize runs once all is loaded
  Source source;              // the line on which its definition starts
  uint32_t position;          // of that, in the file
  Class *class;
  struct DeclaredClass *first_subclass, *next_sibling; // within the package
  bool in_progress, lacks_traits;
} DeclaredClass;

typedef struct {
  Value class_name;
  bool class_side;
  Value protocol;
  Source source;
  Code *code; // once it is compiled
} DeclaredMethod;

typedef struct {
  Vm *vm;
  Arena arena;
  VECTOR(DeclaredClass) classes;
  VECTOR(DeclaredClass *) defined; // superclasses first
  VECTOR(DeclaredMethod) methods;
  unsigned waiting;       // definitions that have stopped for a superclass or a trait
  bool affects_traits;    // see traits.h
  bool needs_its_classes; // a method without a class is an error, and not just left out
  SourcePlace place;      // of `placed_offset` in the file being read
  uint32_t placed_offset;
  Value next_comment; // FileTree has it in a file before the definition
} Package;

// Readers of one file each. They leave through scanner_fail.
void read_tonel(Package *package, Scanner *scanner);
void read_som(Package *package, Scanner *scanner);

// Whether the text starts like a Tonel file.
bool looks_like_tonel(Scanner *scanner);

// For readers: a new class whose definition starts at the current token.
DeclaredClass *package_add_class(Package *package, const Scanner *scanner);

// For readers: a method whose pattern starts at `start`, with the scanner at its body's opening
// bracket. What lies between `pattern_end` and the body is blanked out.
void package_add_method(Package *package, Scanner *scanner, DeclaredMethod method, uint32_t start,
                        uint32_t pattern_end);

// For readers: in the last method, a line break inside a String becomes a CR, as when Pharo loads
// it.
void package_use_pharo_line_ends(Package *package);

// The steps of installing it: its classes, its methods, its traits and initializers. Each reports
// any error.
bool package_define(Package *package);
bool package_compile(Package *package);
FacetResult package_initialize(Package *package);

FacetResult report_missing_class(Vm *vm, Source source, Value name);
