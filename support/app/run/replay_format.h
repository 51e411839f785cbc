// replay_format.h: what the writer and the reader of replays must agree on.
#pragma once

enum { REPLAY_VERSION = 1 };

// The word for each TouchKind, and then NULL.
extern const char *const REPLAY_TOUCHES[];

// Of a file's contents, the same whichever way its lines end: 32-bit FNV-1a. 0 if it cannot be
// read.
unsigned long replay_fingerprint(const char *path);
