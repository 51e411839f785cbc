// editing.h: joining the editor to the running film.
#pragma once

#include "app/run/state.h"
#include "editor/cast.h"

// The film's performers. The first call gives the App its editor.
Cast *editing_cast(App *app);
