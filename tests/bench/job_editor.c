// Dragging the figure's hips in the editor's real window, with onion skins and the trail on. The
// table has 10,000 keys, and the peer is the same drag in one of 100.
#include "app/app.h"
#include "app/run/editing.h"
#include "app/run/timeline.h"
#include "app/window/keys.h"
#include "app/window/loop.h"
#include "app/window/mouse.h"
#include "bench.h"
#include "editor/parts.h"
#include "inbetween.h"
#include "ui/control_list.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOVES = 30, CHANNELS = 10, LENGTH_S = 40 };

static const char *table = "few.csv";
static Figure hero;

static void update(double time_s)
{
    hero = film_pose(table, figure_stand(), glms_mat4_identity(), time_s);
}

static void draw(const Frame *frame)
{
    draw_begin(&frame->view);
    draw_ground((Ground){0});
    draw_figure(&hero, glms_mat4_identity(), COLOUR_ORANGE);
}

static void write_table(const char *path, int keys)
{
    FILE *file = fopen(path, "w");
    bench_agree(file != NULL, "cannot write %s", path);
    fputs("time,hips.y,hips.z,chest.rx,chest.rz,head.rx,head.ry,left_arm.rx,left_arm.rz,"
          "right_arm.rx,right_arm.rz\n",
          file);
    unsigned seed = 1;
    int rows = keys / CHANNELS;
    for (int row = 0; row < rows; row++) {
        fprintf(file, "%g,%.3f,%.3f", (double)row * LENGTH_S / rows,
                0.1 * bench_random(&seed) - 0.2, 0.1 * bench_random(&seed));
        for (int channel = 2; channel < CHANNELS; channel++)
            fprintf(file, ",%.1f", 30 * bench_random(&seed));
        fputc('\n', file);
    }
    fclose(file);
}

static void show(App *app)
{
    loop_show_frame(app);
    glFinish();
}

// One whole drag: the grab, a frame for each move, and the drop that saves.
static void drag_in(App *app, const char *name)
{
    cast_free(editing_cast(app));
    table = name;
    timeline_seek(&app->timeline, ticks_from_seconds(LENGTH_S / 2.0));
    show(app);
    const Control *control = NULL;
    for (int i = 0; (control = control_list_item(i)); i++)
        if (control->id == widget_id(WIDGET_JOINT, FIGURE_HIPS))
            break;
    if (!control)
        abort();

    static float way = 1;
    way = -way;
    vec2s at = rect_point(control->area, 0.5f, 0.5f);
    mouse_press(app, MOUSE_LEFT, at);
    for (int i = 0; i < MOVES; i++) {
        at.x += way / 2;
        mouse_move(app, at);
        show(app);
    }
    mouse_release(app, at);
    bench_agree(editing_cast(app)->done_count == 1, "the drag in %s was not saved", name);
}

static void drag_in_many(void *app)
{
    drag_in(app, "many.csv");
}

static void drag_in_few(void *app)
{
    drag_in(app, "few.csv");
}

int main(int argc, char **argv)
{
    static const Scene FILM = {
        .name = "film",
        .title = "Editing",
        .timing = {.length_s = LENGTH_S, .ends = true},
        .camera = {.target.y = 1, .radius = 1.3f, .yaw_deg = 20},
        .update = update,
        .draw = draw,
    };
    static const Scene *const SCENES[] = {&FILM, NULL};
    static const Lab LAB = {.name = "editor", .title = "Editor", .scenes = SCENES};
    char folder[] = "/tmp/inbetween-XXXXXX";
    bench_agree(mkdtemp(folder) && chdir(folder) == 0, "cannot make a folder");
    write_table("few.csv", 100);
    write_table("many.csv", 10000);

    App *app = app_instance();
    strcpy(app->props.folder, ".");
    app_start(&LAB, argc, argv);
    app_open_window();
    glutDisplayFunc(app_draw);
    glutMainLoopEvent();
    keys_press(app, 'e');
    bench_race((Race){.job = "editor",
                      .ours = drag_in_many,
                      .peer = drag_in_few,
                      .context = app,
                      .rounds = 5,
                      .unit = "frames a second",
                      .per_second = MOVES + 1,
                      .is_rate = true});
    remove("few.csv");
    remove("many.csv");
    remove(folder);
}
