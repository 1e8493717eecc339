// The readers of a campaign's two large sections, for campaign.c.
#pragma once

#include "campaign/campaign.h"
#include "campaign/yaml.h"

// `values` are the campaign's own, for placeholders.
Variant *read_variant(Reader *reader, const Entry *entry, const Campaign *campaign, json_t *values);

// After the variants, against which it checks the placeholders.
void read_benchmarks(Reader *reader, const Node *section, const Node *defaults, Campaign *campaign);

// A mistake if the text, which came from `node`, has a placeholder without a value.
void check_placeholders(Reader *reader, const Node *node, const char *text, const json_t *values,
                        const Variant *variant);
