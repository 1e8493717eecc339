// A document is a list of headings, paragraphs, tables and quoted output, all of plain text. One
// document is written as text, Markdown or HTML, and each writer does its own escaping.
#pragma once

#include "statistics/interval.h"
#include "support/support.h"

typedef enum { BLOCK_HEADING, BLOCK_PARAGRAPH, BLOCK_OUTPUT, BLOCK_TABLE, BLOCK_FIGURE } BlockKind;

typedef struct {
  BlockKind kind;
  char *text;      // of a table, 'l' or 'r' for each column; of a figure, HTML that only HTML shows
  GPtrArray *rows; // of Strings; the first is the header
} Block;

typedef GPtrArray Document;

// The first heading is the title.
Document *document_new(void);
void document_add(Document *document, BlockKind kind, const char *format, ...) G_GNUC_PRINTF(3, 4);

// Columns are separated by '|', and one that starts with '>' holds numbers. A column without any
// text is left out, and so is a table without rows.
Block *document_table(Document *document, const char *columns);
void table_row(Block *table);
// Takes the text.
void table_cell(Block *table, char *text);
void table_text(Block *table, const char *text);

void write_text(const Document *document, GString *out);
void write_markdown(const Document *document, GString *out);
void write_html(const Document *document, GString *out);

void print_document(const Document *document, void (*write)(const Document *, GString *));
// Ends the program if standard output cannot take it.
void print_all(const GString *text);

// Each gives "" for NaN.
char *format_value(double value, const char *unit);
char *format_bytes(double bytes);
char *format_ratio(double logarithm);
char *format_change(double logarithm); // "+4.2%"
char *format_bounds(Interval interval, char *(*format)(double));

// For writers: the table without its empty columns, or NULL if it has no rows.
Block *table_trimmed(const Block *table);
