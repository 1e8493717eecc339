#include "report/document.h"

#include <errno.h>

Document *document_new(void) {
  return g_ptr_array_new();
}

static Block *add_block(Document *document, BlockKind kind, char *text) {
  Block *block = g_memdup2(&(Block){kind, text, g_ptr_array_new()}, sizeof *block);
  g_ptr_array_add(document, block);
  return block;
}

void document_add(Document *document, BlockKind kind, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add_block(document, kind, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

Block *document_table(Document *document, const char *columns) {
  g_autoptr(Strings) names = strings_split(columns, "|");
  Block *table = add_block(document, BLOCK_TABLE, g_strnfill(names->len, 'l'));
  table_row(table);
  for (guint column = 0; column < names->len; column++) {
    const char *name = strings_at(names, column);
    if (*name == '>')
      table->text[column] = 'r';
    table_text(table, name + (*name == '>'));
  }
  return table;
}

void table_row(Block *table) {
  g_ptr_array_add(table->rows, strings_new());
}

void table_cell(Block *table, char *text) {
  table_text(table, text);
  g_free(text);
}

void table_text(Block *table, const char *text) {
  g_ptr_array_add(table->rows->pdata[table->rows->len - 1], printable(text ?: "", false));
}

static const char *cell_at(const Block *table, guint row, guint column) {
  const Strings *cells = table->rows->pdata[row];
  return column < cells->len ? strings_at(cells, column) : "";
}

Block *table_trimmed(const Block *table) {
  if (table->rows->len < 2)
    return NULL;
  Block *trimmed =
      g_memdup2(&(Block){BLOCK_TABLE, g_strdup(table->text), g_ptr_array_new()}, sizeof *trimmed);
  for (guint row = 0; row < table->rows->len; row++)
    table_row(trimmed);
  char *alignment = trimmed->text;
  for (guint column = 0; table->text[column]; column++) {
    bool used = false;
    for (guint row = 1; row < table->rows->len; row++)
      used |= *cell_at(table, row, column) != '\0';
    for (guint row = 0; used && row < table->rows->len; row++)
      strings_add(trimmed->rows->pdata[row], cell_at(table, row, column));
    if (used)
      *alignment++ = table->text[column];
  }
  *alignment = '\0';
  return trimmed;
}

void print_all(const GString *text) {
  show_status(NULL);
  if (fwrite(text->str, 1, text->len, stdout) != text->len || fflush(stdout) != 0)
    fail(STATUS_FAILED, "cannot write the report: %s", g_strerror(errno));
}

void print_document(const Document *document, void (*write)(const Document *, GString *)) {
  g_autoptr(GString) text = g_string_new(NULL);
  write(document, text);
  print_all(text);
}

static char *three_digits(double value, const char *suffix) {
  int decimals = value > 0 ? CLAMP(2 - (int)floor(log10(value * 1.0005)), 0, 9) : 0;
  return g_strdup_printf("%.*f%s", decimals, value, suffix);
}

char *format_value(double value, const char *unit) {
  static const char *const times[] = {" ns", " µs", " ms", " s"};
  static const char *const counts[] = {"", " k", " M", " G"};
  if (isnan(value))
    return g_strdup("");
  bool is_time = same_text(unit, "s");
  double scaled = is_time ? value * 1e9 : value;
  size_t step = 0;
  for (; scaled >= 999.5 && step + 1 < G_N_ELEMENTS(times); step++)
    scaled /= 1000;
  return three_digits(scaled, (is_time ? times : counts)[step]);
}

char *format_bytes(double bytes) {
  return isnan(bytes) ? g_strdup("") : three_digits(bytes / MEBIBYTE, " MiB");
}

char *format_ratio(double logarithm) {
  double ratio = exp(logarithm);
  if (isnan(ratio))
    return g_strdup("");
  return ratio >= 0.1 && ratio < 10 ? g_strdup_printf("%.3f", ratio) : three_digits(ratio, "");
}

char *format_change(double logarithm) {
  return isnan(logarithm) ? g_strdup("") : g_strdup_printf("%+.1f%%", 100 * expm1(logarithm));
}

char *format_bounds(Interval interval, char *(*format)(double)) {
  if (isnan(interval.estimate))
    return g_strdup("");
  if (isinf(interval.low) || isinf(interval.high))
    return g_strdup("too few pairs");
  g_autofree char *low = format(interval.low);
  g_autofree char *high = format(interval.high);
  return g_strdup_printf("%s to %s", low, high);
}
