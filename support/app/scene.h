// scene.h: what a scene tells the kit about itself. A lab is a list of scenes.
//
// Only `name`, `title` and `draw` are required. Only the `draw` functions may call GL:
// everything else also runs under --dump, where there is none.
#pragma once

#include "app/film_sound.h"
#include "gfx/sky.h"
#include "ui/controls.h"
#include "ui/param.h"
#include "ui/report.h"
#include "ui/watch.h"

typedef struct {
    double length_s; // What the timeline shows at once: the whole, or one lap. 0 is 10 s.
    bool ends;       // Time stops at length_s.
    double step_s;   // Of one press of f. 0 is 1/60 s, or one step of a simulation.
    double speed;    // Scene seconds that play in a real second. 0 is 1.
} Timing;

// One of the scene's own keys. A table of these ends with {0}.
typedef struct {
    char key;
    const char *help;
    void (*run)(double time_s);
    bool saves; // It writes a file and changes nothing in the scene, so a replay leaves it out.

    // For one that saves: whether there are edits that it has not yet written. Quitting then runs
    // it, whichever scene is showing, so the edits must outlast `stop`.
    bool *unsaved;
} Action;

// For a caption that must say something else where there is no command line.
#ifdef __EMSCRIPTEN__
#define IN_BROWSER_OR(there, elsewhere) there
#else
#define IN_BROWSER_OR(there, elsewhere) elsewhere
#endif

// What `draw` needs to know.
typedef struct {
    double time_s;
    Rect stage;    // The part of the screen that is the scene's. It is cleared and is the viewport.
    Camera camera; // As the user has orbited and zoomed it.
    View view;     // Of that camera, over the whole stage.
    vec2s mouse;   // Off the screen when there is no mouse.
    bool overlay;  // False under --no-overlay: leave out explanations, keep the picture.

    const struct Dump *ghost; // The run that is laid over this one, or NULL. See ui/ghost.h.
} Frame;

// The files named on the command line.
typedef struct {
    const char *const *paths;
    int count;
    const char *meta; // From --meta, or NULL.
} Files;

// For a scene that shows the user's files.
typedef struct {
    const char *extensions; // The kinds of file: ".csv .tsv".
    bool takes_meta;        // Accepts --meta FILE.

    // `open` runs before `start`, with no files for built-in data, and again whenever a file
    // changes on disk. If it fails it must leave the scene as it was. What it reads stays until the
    // next `open`, or `close`. It may fill in the scene's tables.
    bool (*open)(Files files, Problems *problems);
    void (*close)(void);
} Opener;

// For a scene that shows what double buffering hides. `draw_ahead` starts on the next frame as soon
// as this one is on the screen, in the back buffer or, while `*single`, in the only one.
typedef struct {
    const bool *single;
    void (*draw_ahead)(const Frame *frame);
} BufferShow;

typedef struct Simulation Simulation; // See app/simulation.h.

typedef struct {
    const char *name;      // For --scene.
    const char *title;     // The idea, in at most 50 characters.
    const char *caption;   // What to watch or try, in a sentence or two.
    const char *exercises; // Those that move this picture: "1.1 1.2".

    const Param *params;
    const Action *actions;
    const Watch *watches;
    const Cue *sounds; // Heard in its MP4, and drawn on the timeline.

    Timing timing;
    Timing (*current_timing)(void); // Replaces `timing`, where parameters or a file decide it.

    // The view starts at `camera`, or at `first_camera` where a file decides it; that is asked
    // after `start`. With neither, it frames all that the scene draws in its length.
    Camera camera;
    Camera (*first_camera)(void);

    // Animates the camera; see app/film.h. It is called after `update`. The user may look round,
    // until the time changes.
    Camera (*camera_at)(double time_s);

    // Puts the scene in the open air, where all that `draw` draws casts a shadow; see gfx/sky.h. It
    // is called after `update`. `draw` then runs twice a frame, first for the shadows.
    Sky (*sky_at)(double time_s);

    // Poses the scene for a time. Times come in any order (plots ask for hundreds), so the result
    // must depend on nothing but the time and the user's inputs.
    void (*update)(double time_s);
    void (*draw)(const Frame *frame); // Changes no state.

    // `start` builds the scene's state from scratch, with the parameters already set; `stop` frees
    // it. The key r does one after the other, and so does a reload: open, stop, start.
    void (*start)(void);
    void (*stop)(void);
    void (*changed)(void); // A parameter has changed since `start`.
    void (*touch)(Touch touch);

    // Hears each time or camera that the user moves to, with or without a window.
    void (*observe)(double time_s, Camera camera);

    void (*report)(Report *report); // Values to dump besides `watches`.

    // Draws `frame->ghost`, translucent. Without this, each position in the ghost is marked in
    // `frame->view`.
    void (*draw_ghost)(const Frame *frame);

    const Simulation *simulation; // For a scene that advances in steps. `update` follows them.
    const Opener *opener;
    const BufferShow *buffering;
} Scene;

// Those of its opener: NULL and false if it has none.
const char *scene_extensions(const Scene *scene);
bool scene_takes_meta(const Scene *scene);

// The action that would save the scene's unsaved edits, or NULL.
const Action *scene_pending_save(const Scene *scene);

// Hands over the scene's watches, then whatever its `report` adds.
void scene_report(const Scene *scene, Report report);

typedef struct {
    const char *name;           // The program's: "lab01_keyframe".
    const char *title;          // "Lab 1: Keyframes".
    const Scene *const *scenes; // The first is the default. Ends with NULL.
    bool starts_paused;
} Lab;

bool lab_opens_files(const Lab *lab);
