// reload.h: noticing that a scene's files have changed on disk.
#pragma once

#include <stdbool.h>

// The files on the command line are followed already. A scene's `open` adds any other that it
// reads, or would read if it were there.
void reload_follow(const char *path);

// Whether a followed file has changed since the last call.
bool reload_due(void);

// Whether this is one of the followed files, under any name.
bool reload_follows(const char *path);
