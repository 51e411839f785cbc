// state.h: the App, which is all that a running lab knows besides its scenes' own state.
#pragma once

#include "app/command/options.h"
#include "app/run/history.h"
#include "app/run/timeline.h"
#include "app/scene.h"
#include "gfx/target.h"
#include "io/dump_file.h"
#include "io/file.h"
#include "ui/control_list.h"
#include "ui/settings.h"

typedef struct App App;

// How the lab was started. Coming back to this scene, or pressing r in it, starts the same way.
typedef struct {
    const Scene *scene;
    Files files;
    Settings settings;
} Launch;

// run/session.h. The run since the scene last started is `settings`, then the timeline's inputs.
typedef struct {
    Launch launch;
    Settings settings;
    int version;        // Goes up whenever the run changes.
    History *histories; // One for each of the lab's scenes. A simulation's is not used.

    const char **replay_paths; // The launch's files, if a replay named them.
    int replay_path_capacity;
} Session;

// run/viewpoint.h
typedef struct {
    bool moved;     // By the user. Until then the camera keeps a changing file in the frame.
    double aimed_s; // The time and the session's version when the camera was last aimed.
    int aimed_version;
    bool own; // The user is looking round in the editor, and the film's camera is not followed.
} Viewpoint;

// run/comparison.h
typedef struct {
    Dump ghost;
    const Scene *scene; // The one that it is a ghost of.
    bool shown;
} Comparison;

// run/props.h
typedef struct {
    char folder[FILE_PATH_LENGTH / 2];
    struct Prop *first;
} Props;

// run/soundtrack.h
enum { WAVEFORM_SLICES = 2048 };
typedef struct {
    const Scene *scene;
    double length_s;
    float peaks[WAVEFORM_SLICES]; // The sound's greatest amplitude in each slice of that length.
    float loudest;                // 0 if it is silent.
    bool lacks_ffmpeg;            // It has cues, and nothing to decode them with.
} Waveform;

// A row of the table in window/keys.c.
typedef struct {
    const char *keys;
    const char *label; // The keys, as the help names them.
    const char *help;
    void (*run)(App *app, unsigned char key);
    bool gives_way; // To a scene that has a use of its own for the key.
    bool absent;    // It is of no use in this build, so the help leaves it out.
} CommonKey;

// What the rest of the app may ask of a film's editor. It names none of the editor's functions, so
// a lab is built without them.
typedef struct {
    bool (*press_key)(App *app, unsigned char key); // False for a key that is not the editor's.
    void (*touch)(App *app, Touch touch);
    void (*zoom)(App *app, int clicks_in);
    bool (*refresh)(App *app); // Takes in tables that were changed by hand. Says if any were.
    Rect (*cut_sheet)(Rect *stage);
    void (*draw_on_stage)(const App *app, const View *view);
    void (*draw_beside_stage)(App *app, Rect sheet, Rect panel);
    CommonKey (*key)(int index); // After the last, one with no keys.
    void (*end)(App *app);       // Saves an edit that is under way, and takes the editor away.
} EditorCalls;

#define EDITOR_KEY_HELP "open or close the editor: pose, key and time the film"

// run/editing.h. It is all 0 until a film asks for a key table.
typedef struct {
    const EditorCalls *calls;
    struct Editor *editor;
    bool open;
} Editing;

// overlay/overlay.h
typedef struct {
    // The keys that the help lists and that the buttons press. They are handed in because one of
    // them takes a picture of the overlay.
    const CommonKey *keys;
    bool help_shown;
    int chosen_param;
    int revealed_param; // The last that the panel has scrolled to.
    int scrolled_rows;  // Of the panel.
} Overlay;

typedef enum { MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT } MouseButton;

// window/mouse.h
typedef struct {
    Rect stage; // Where it works the camera.
    vec2s at;   // Off the screen until it first moves.
    vec2s pressed_at;
    double pressed_s;
    bool down, moved;
    bool scrolling; // The drag moves a list, which has followed it as far as `scrolled_y`.
    float scrolled_y;
    MouseButton button;

    // What was pressed. It is copied, so that a drag keeps the axes or the view that it began in.
    bool holding;
    Control control;
    View view;
    Plot plot;
    const Scene *scene;
} Mouse;

// window/loop.h
typedef struct {
    bool moving;    // Time was passing when the last frame was drawn,
    double drawn_s; // at this moment.
    bool frame_due;
    bool unsaved; // --resume's file may be out of date.
    bool plain;   // It draws straight into the window, with no multisampling.
    Target samples, averaged;
    bool is_full_screen;
    int small_width, small_height; // The window's size before it filled the screen.
} Loop;

// command/capture.h
typedef struct {
    Target target;
    uint8_t *rgba;
    int capacity;

    double shutter_s; // How long a picture is exposed for, in the scene's time. 0 is an instant.
    uint32_t *light;  // The sum of an exposure's samples.
    int light_capacity;
} Capture;

// Parts of it point at each other, so it must not be copied once a session has begun.
struct App {
    const Lab *lab;
    const char *program_path;
    Options options;

    const Scene *scene; // The one that is running.
    Camera camera;
    Session session;
    Timeline timeline;
    Viewpoint viewpoint;
    Comparison comparison;
    Props props;
    Waveform waveform;
    Editing editing;

    Overlay overlay;
    Mouse mouse;
    Loop loop;
    Capture capture;

    bool full_screen;
    bool quitting;
};

// Readies an App that starts as {0}.
void app_init(App *app, const Lab *lab);

// The program's own App. This is only for calls that come with no context: those of main(), of GLUT
// and of the web page, and a film's. Everything else is handed its App.
App *app_instance(void);
