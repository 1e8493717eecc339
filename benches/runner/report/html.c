// Writes a document as one page that needs no other file and runs no script.
#include "report/chart.h"

static const char style[] =
    ":root{color-scheme:light dark;--ink:#1c2128;--faint:#59636e;--rule:#d8dee4;--paper:#fff;"
    "--faster:#1a7f37;--slower:#cf222e;--open:#9a6700;--band:#eaeef2}"
    "@media(prefers-color-scheme:dark){:root{--ink:#e6edf3;--faint:#9198a1;--rule:#3d444d;"
    "--paper:#0d1117;--faster:#3fb950;--slower:#ff7b72;--open:#d29922;--band:#262c36}}"
    "body{font:15px/1.45 system-ui,sans-serif;color:var(--ink);background:var(--paper);"
    "max-width:72rem;margin:0 auto;padding:1rem;overflow-wrap:anywhere}"
    "h2{margin-top:2rem;border-bottom:1px solid var(--rule)}"
    "p{max-width:50rem}pre,.table{overflow-x:auto}pre{background:var(--band);padding:.6rem}"
    ".table{margin:1rem 0}table{border-collapse:collapse;font-variant-numeric:tabular-nums}"
    "td,th{padding:.2rem .6rem;text-align:left;white-space:nowrap;border-bottom:1px solid "
    "var(--rule)}"
    ".r{text-align:right}.faster{color:var(--faster)}.slower,.failed{color:var(--slower)}"
    ".inconclusive{color:var(--open)}.equivalent{color:var(--faint)}"
    ".forest{display:grid;grid-template-columns:minmax(0,2fr) minmax(0,5fr) auto;gap:0 .6rem;"
    "align-items:center;margin:1rem 0;font-size:14px}"
    ".forest b{grid-column:1/-1;margin-top:.4rem}.forest "
    "svg{width:100%;height:22px;overflow:visible}"
    ".forest line{stroke:currentColor;stroke-width:2}circle{fill:currentColor}"
    ".forest .axis,.axis{stroke:var(--rule);stroke-width:1}rect{fill:var(--band)}"
    "text{fill:var(--faint);font-size:11px}"
    ".charts{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,320px),1fr));gap:"
    "1rem}"
    "figure{margin:0}figure svg{width:100%}figcaption{font-weight:600}"
    "polyline{fill:none;stroke:currentColor;stroke-width:1.3}.key{margin-right:.8rem;font-size:"
    "13px}"
    ".c0{color:#7d8590}.c1{color:#2f81f7}.c2{color:#e16f24}.c3{color:#2da44e}"
    ".c4{color:#a371f7}.c5{color:#e85aad}.c6{color:#179b9b}.c7{color:#bf8700}";

static const char *verdict_class(const char *cell) {
  for (Verdict verdict = INCONCLUSIVE; verdict <= FAILED; verdict++)
    if (same_text(cell, verdict_name(verdict)))
      return cell;
  return "l";
}

static void write_table(const Block *table, GString *out) {
  g_string_append(out, "<div class=\"table\"><table>\n");
  EACH (Strings, row, table->rows) {
    const char *tag = row == table->rows->pdata[0] ? "th" : "td";
    g_string_append(out, "<tr>");
    for (guint column = 0; column < row->len; column++) {
      const char *cell = strings_at(row, column);
      append_html(out, "<%s class=\"%s\">%s</%s>", tag,
                  table->text[column] == 'r' ? "r" : verdict_class(cell), cell, tag);
    }
    g_string_append(out, "</tr>\n");
  }
  g_string_append(out, "</table></div>\n");
}

void write_html(const Document *document, GString *out) {
  static const char *const tags[] = {
      [BLOCK_HEADING] = "h2", [BLOCK_PARAGRAPH] = "p", [BLOCK_OUTPUT] = "pre"};
  const Block *title = document->pdata[0];
  append_html(out,
              "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
              "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
              "<title>%s</title>\n",
              title->text);
  g_string_append_printf(out, "<style>%s</style></head><body>\n", style);
  EACH (Block, block, document) {
    const Block *table = table_trimmed(block);
    if (table) {
      write_table(table, out);
    } else if (block->kind == BLOCK_FIGURE) {
      g_string_append(out, block->text);
    } else if (block->kind != BLOCK_TABLE) {
      const char *tag = block == title ? "h1" : tags[block->kind];
      g_autofree char *text = printable(block->text, block->kind == BLOCK_OUTPUT);
      append_html(out, "<%s>%s</%s>\n", tag, text, tag);
    }
  }
  g_string_append(out, "</body></html>\n");
}
