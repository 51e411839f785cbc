#include "import/fbx/fbx_bake.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// Keys that are no further apart than this are frames, baked by the exporter. The way between them
// is straight, which also takes a rotation from 175 to -175 degrees the short way.
static const double LONGEST_FRAME_S = 0.0501;

static const double JUMP_S = 1e-6;          // A step becomes a line this short.
static const double SHORTEST_S = 1.0 / 240; // No shorter piece is cut in two.
static const float STRAYING = 2e-4f;        // As a share of a number's range.
enum { MOST_HALVINGS = 12 };

static bool afford(const FbxBake *bake, double bytes)
{
    // Nothing is taken for good: this only asks whether there is room, and for arrays that double.
    Import *import = bake->file->import;
    if (!bake->file->failed && !import_afford(import, 2 * bytes))
        bake->file->failed = true;
    if (!bake->file->failed)
        import->bytes_taken -= 2 * bytes;
    return !bake->file->failed;
}

static void mark(FbxBake *bake, double time_s)
{
    bake->marks_s[bake->mark_count++] = fmin(fmax(time_s, bake->first_s), bake->last_s);
}

static void follow_curve(FbxBake *bake, const FbxCurve *curve, const FbxCurve *last)
{
    bool steps = false;
    for (int key = 0; key < curve->count && !steps; key++)
        steps = fbx_curve_steps(curve, key);
    bool is_known = last && last->count == curve->count &&
                    memcmp(last->times_s, curve->times_s, curve->count * sizeof(double)) == 0;
    if (is_known && !steps)
        return;

    double needed = bake->mark_count + (steps ? 3.0 : 1.0) * curve->count;
    if (!afford(bake, needed * sizeof(double)))
        return;
    bake->marks_s = memory_grow(bake->marks_s, &bake->mark_capacity, (int)needed, sizeof(double));
    for (int key = 0; key < curve->count; key++) {
        mark(bake, curve->times_s[key]);
        if (fbx_curve_steps(curve, key)) {
            mark(bake, curve->times_s[key] + JUMP_S);
            mark(bake, curve->times_s[key + 1] - JUMP_S);
        }
    }
    bake->last_followed = curve;
}

static void follow_drivers(FbxBake *bake, const FbxDriver *driver)
{
    for (; driver; driver = driver->next) {
        bake->is_driven = true;
        for (int i = 0; i < 3; i++)
            if (driver->curves[i])
                follow_curve(bake, driver->curves[i], bake->last_followed);
    }
}

void fbx_bake_follow(FbxBake *bake, const FbxProperty *property)
{
    follow_drivers(bake, property->drivers);
    for (const FbxDriver *driver = property->drivers; driver; driver = driver->next)
        follow_drivers(bake, driver->layer->percent.drivers);
}

static int compare_times(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    if (a == b)
        return 0;
    return a < b ? -1 : 1;
}

static void sort_marks(FbxBake *bake)
{
    double *marks_s = bake->marks_s;
    bool in_order = true;
    for (int i = 1; i < bake->mark_count && in_order; i++)
        in_order = marks_s[i - 1] <= marks_s[i];
    if (!in_order)
        qsort(marks_s, bake->mark_count, sizeof *marks_s, compare_times);

    int kept = 0;
    for (int i = 0; i < bake->mark_count; i++)
        if (kept == 0 || marks_s[i] > marks_s[kept - 1])
            marks_s[kept++] = marks_s[i];
    bake->mark_count = kept;
}

static void add_key(FbxBake *bake, double time_s, const float *numbers)
{
    size_t size = bake->width * sizeof(float);
    int count = bake->count + 1;
    if (count > bake->time_capacity && !afford(bake, count * (double)(size + sizeof(double))))
        return;
    bake->times_s = memory_grow(bake->times_s, &bake->time_capacity, count, sizeof(double));
    bake->numbers = memory_grow(bake->numbers, &bake->number_capacity, count, size);
    bake->times_s[bake->count] = time_s;
    memcpy(&bake->numbers[(size_t)bake->count * bake->width], numbers, size);
    bake->count = count;
}

// A straight line from one sample to another.
typedef struct {
    double from_s, to_s;
    const float *from, *to;
} Piece;

// Two places are tried, because an S-shaped curve crosses its chord in the middle.
static bool strays(const FbxBake *bake, Piece piece, const float *tolerances, float *room)
{
    static const float PLACES[] = {0.31f, 0.73f};
    for (int place = 0; place < COUNT_OF(PLACES); place++) {
        float u = PLACES[place];
        bake->sample(bake->subject, piece.from_s + u * (piece.to_s - piece.from_s), room);
        for (int i = 0; i < bake->width; i++)
            if (fabsf(room[i] - glm_lerp(piece.from[i], piece.to[i], u)) > tolerances[i])
                return true;
    }
    return false;
}

// Adds the keys that are needed inside a piece. `room` is for a sample at each halving.
static void refine(FbxBake *bake, Piece piece, const float *tolerances, float *room, int halvings)
{
    if (halvings == MOST_HALVINGS || piece.to_s - piece.from_s < SHORTEST_S || bake->file->failed ||
        !strays(bake, piece, tolerances, room))
        return;
    double middle_s = (piece.from_s + piece.to_s) / 2;
    bake->sample(bake->subject, middle_s, room);
    Piece early = {.from_s = piece.from_s, .to_s = middle_s, .from = piece.from, .to = room};
    Piece late = {.from_s = middle_s, .to_s = piece.to_s, .from = room, .to = piece.to};
    refine(bake, early, tolerances, room + bake->width, halvings + 1);
    add_key(bake, middle_s, room);
    refine(bake, late, tolerances, room + bake->width, halvings + 1);
}

static void find_tolerances(const FbxBake *bake, const float *at_marks, float *tolerances)
{
    size_t width = (size_t)bake->width;
    for (size_t i = 0; i < width; i++) {
        float range = 0;
        for (size_t key = 1; key < (size_t)bake->mark_count; key++) {
            float distance = fabsf(at_marks[key * width + i] - at_marks[i]);
            range = distance > range ? distance : range;
        }
        float rounding = 1e-5f + 1e-6f * fabsf(at_marks[i]);
        tolerances[i] = STRAYING * range + rounding;
    }
}

void fbx_bake_run(FbxBake *bake)
{
    if (!bake->is_driven)
        return;
    if (bake->mark_count == 0) {
        bake->marks_s = memory_grow(bake->marks_s, &bake->mark_capacity, 1, sizeof(double));
        mark(bake, bake->first_s);
    }
    sort_marks(bake);
    size_t width = (size_t)bake->width;
    size_t samples = (size_t)bake->mark_count + 1 + MOST_HALVINGS;
    if (!afford(bake, (double)samples * (double)width * sizeof(float)))
        return;
    float *at_marks = memory_new(samples * width, sizeof(float));
    float *tolerances = at_marks + bake->mark_count * width;
    float *room = tolerances + width;
    for (int key = 0; key < bake->mark_count; key++)
        bake->sample(bake->subject, bake->marks_s[key], at_marks + key * width);
    find_tolerances(bake, at_marks, tolerances);

    add_key(bake, bake->marks_s[0], at_marks);
    for (int key = 1; key < bake->mark_count && !bake->file->failed; key++) {
        Piece piece = {
            .from_s = bake->marks_s[key - 1],
            .to_s = bake->marks_s[key],
            .from = at_marks + (key - 1) * width,
            .to = at_marks + key * width,
        };
        if (piece.to_s - piece.from_s > LONGEST_FRAME_S)
            refine(bake, piece, tolerances, room, 0);
        add_key(bake, piece.to_s, piece.to);
    }
    free(at_marks);
}

void fbx_bake_add_channel(const FbxBake *bake, ChannelKind kind, int target, int first, int width)
{
    if (bake->count == 0 || bake->file->failed)
        return;
    const float *numbers = bake->numbers + first;
    size_t size = width * sizeof(float), stride = (size_t)bake->width;
    int count = 1; // Numbers that never change need only one key.
    for (int key = 1; key < bake->count && count == 1; key++)
        if (memcmp(numbers, numbers + key * stride, size) != 0)
            count = bake->count;

    Import *import = bake->file->import;
    if (!import_afford_keys(import, kind, count, (double)(size + sizeof(double)))) {
        bake->file->failed = true;
        return;
    }
    Channel channel = channel_new(kind, target, INTERPOLATE_EASED, count, width);
    memcpy(channel.times_s, bake->times_s, count * sizeof(double));
    for (int key = 0; key < count; key++)
        memcpy(&channel.values[(size_t)key * width], numbers + key * stride, size);
    if (!import_add_channel(import, channel))
        bake->file->failed = true;
}

void fbx_bake_free(FbxBake *bake)
{
    free(bake->marks_s);
    free(bake->times_s);
    free(bake->numbers);
}
