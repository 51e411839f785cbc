// meta_file.h: reading a meta file, which is JSON. docs/formats/meta.md describes it.
#pragma once

#include "base/problems.h"
#include "meta/meta.h"

// Replaces `*meta`, which starts as {0}, with what `text` says. `source` names the text in
// messages. On failure `*meta` is as it was.
bool meta_file_parse(const char *text, const char *source, Meta *meta, Problems *problems);

// The same for a file, but as a scene wants it: a mistake in the text is only a warning, and leaves
// `*meta` as it was. Fails only if the file cannot be read as text.
bool meta_file_read(const char *path, Meta *meta, Problems *problems);
