// Writes documents for a terminal, and as Markdown.
#include "report/document.h"

enum { PARAGRAPH_WIDTH = 100 };

static int columns_of(const char *text) {
  int columns = 0;
  for (; *text; text = g_utf8_next_char(text)) {
    gunichar character = g_utf8_get_char(text);
    columns += g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
  }
  return columns;
}

static void end_line(GString *out) {
  while (out->len && out->str[out->len - 1] == ' ')
    g_string_truncate(out, out->len - 1);
  g_string_append_c(out, '\n');
}

static void write_text_table(const Block *table, GString *out) {
  size_t count = strlen(table->text);
  g_autofree int *widths = g_new0(int, count);
  EACH (Strings, row, table->rows)
    for (size_t column = 0; column < count; column++)
      widths[column] = MAX(widths[column], columns_of(strings_at(row, column)));
  EACH (Strings, row, table->rows) {
    for (size_t column = 0; column < count; column++) {
      const char *cell = strings_at(row, column);
      int gap = widths[column] - columns_of(cell);
      int before = table->text[column] == 'r' ? gap : 0;
      g_string_append_printf(out, "%*s%s%*s  ", before, "", cell, gap - before, "");
    }
    end_line(out);
  }
}

static void write_wrapped(const char *text, GString *out) {
  g_autoptr(Strings) words = strings_split(text, " ");
  int used = 0;
  EACH (char, word, words) {
    if (used && used + columns_of(word) > PARAGRAPH_WIDTH) {
      end_line(out);
      used = 0;
    }
    g_string_append_printf(out, "%s ", word);
    used += columns_of(word) + 1;
  }
  end_line(out);
}

static void write_lines(const char *text, const char *indent, GString *out) {
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  for (char **line = lines; *line; line++)
    g_string_append_printf(out, "%s%s\n", indent, *line);
}

void write_text(const Document *document, GString *out) {
  EACH (Block, block, document) {
    const Block *table = table_trimmed(block);
    g_autofree char *text = printable(block->text, block->kind == BLOCK_OUTPUT);
    if (block->kind == BLOCK_FIGURE || (block->kind == BLOCK_TABLE && !table))
      continue;
    if (out->len && block->kind != BLOCK_OUTPUT)
      g_string_append_c(out, '\n');
    if (table)
      write_text_table(table, out);
    else if (block->kind == BLOCK_OUTPUT)
      write_lines(text, "    ", out);
    else
      write_wrapped(text, out);
  }
}

static void append_markdown(const char *text, GString *out) {
  for (const char *cursor = text; *cursor; cursor++) {
    bool starts_block = cursor == text && strchr("+-=", *cursor) && !g_ascii_isdigit(cursor[1]);
    if (strchr("\\`*_[]<>|~&#!$", *cursor) || starts_block)
      g_string_append_c(out, '\\');
    g_string_append_c(out, *cursor);
    // GitHub finds mentions and bare links after escapes are gone; a word joiner hides them.
    if (*cursor == '@' || g_str_has_prefix(cursor, "://") || g_str_has_prefix(cursor, "ww."))
      g_string_append(out, "&#8288;");
  }
}

static void write_markdown_table(const Block *table, GString *out) {
  EACH (Strings, row, table->rows) {
    EACH (char, cell, row) {
      g_string_append(out, "| ");
      append_markdown(cell, out);
      g_string_append_c(out, ' ');
    }
    g_string_append(out, "|\n");
    if (row != table->rows->pdata[0])
      continue;
    for (const char *alignment = table->text; *alignment; alignment++)
      g_string_append(out, *alignment == 'r' ? "|--:" : "|---");
    g_string_append(out, "|\n");
  }
}

void write_markdown(const Document *document, GString *out) {
  EACH (Block, block, document) {
    const Block *table = table_trimmed(block);
    g_autofree char *text = printable(block->text, block->kind == BLOCK_OUTPUT);
    if (block->kind == BLOCK_FIGURE || (block->kind == BLOCK_TABLE && !table))
      continue;
    if (out->len)
      g_string_append_c(out, '\n');
    if (table) {
      write_markdown_table(table, out);
    } else if (block->kind == BLOCK_OUTPUT) {
      write_lines(text, "    ", out);
    } else {
      if (block->kind == BLOCK_HEADING)
        g_string_append(out, out->len ? "## " : "# ");
      append_markdown(text, out);
      g_string_append_c(out, '\n');
    }
  }
}
