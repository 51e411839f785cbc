#include "import/fbx/fbx_curve.h"

#include <string.h>

// A key's flags. One bit has one meaning for a constant key and another for a cubic one.
enum {
    CONSTANT = 0x2,
    CUBIC = 0x8,
    HOLDS_NEXT_VALUE = 0x100,
    SLOPE_FROM_TCB = 0x200,
    SLOPE_GIVEN = 0x400,
    LEVEL_BESIDE_EQUAL_KEY = 0x1000,
    IGNORES_SPACING = 0x2000,
    NEVER_OVERSHOOTS = 0x4000,
    REACH_OUT_GIVEN = 0x1000000,
    NEXT_REACH_IN_GIVEN = 0x2000000,
};

enum { NUMBERS_A_STYLE = 4 };
static const float USUAL_REACH = 1.0f / 3;

// What a run of keys shares. Its numbers are the slope out, the next key's slope in, and the two
// reaches packed into one; or, for a TCB key, its tension, continuity and bias.
typedef struct {
    uint32_t flags;
    union {
        float numbers[NUMBERS_A_STYLE];
        uint32_t bits[NUMBERS_A_STYLE];
    };
} Style;

typedef struct {
    FbxArray flags, numbers, lengths;
} Styles;

double fbx_curve_units(const FbxFile *file)
{
    enum { CLASSIC = 127 };
    const FbxRecord *flags = fbx_child(fbx_child(&file->top, "FBXHeaderExtension"), "OtherFlags");
    bool is_classic = fbx_number(fbx_child(flags, "TCDefinition"), 0, CLASSIC) == CLASSIC;
    return is_classic ? 46186158000.0 : 141120000.0;
}

static uint32_t low_bits(double whole)
{
    return fabs(whole) < 1e18 ? (uint32_t)(int64_t)whole : 0;
}

// From FBX 7.2 on, a text spells each of these floats as the whole number with the same bits.
static Style style_at(const FbxFile *file, const Styles *styles, int index)
{
    Style style = {0};
    if (index >= styles->flags.count || index >= styles->numbers.count / NUMBERS_A_STYLE)
        return style;
    style.flags = low_bits(styles->flags.items[index]);
    for (int i = 0; i < NUMBERS_A_STYLE; i++) {
        double number = styles->numbers.items[NUMBERS_A_STYLE * index + i];
        if (file->is_text && file->version >= 7200 && number == floor(number))
            style.bits[i] = low_bits(number);
        else
            style.numbers[i] = (float)number;
    }
    return style;
}

// Of the straight line from one key to another, or 0 if either is missing.
static double secant(const FbxCurve *curve, int from, int to)
{
    if (from < 0 || to >= curve->count || curve->times_s[to] <= curve->times_s[from])
        return 0;
    return (curve->values[to] - curve->values[from]) / (curve->times_s[to] - curve->times_s[from]);
}

// The slope of a key that leaves it to the reader.
static double automatic_slope(const FbxCurve *curve, int at)
{
    const FbxKey *key = &curve->keys[at];
    double before = secant(curve, at - 1, at), after = secant(curve, at, at + 1);
    if (at == 0 || at == curve->count - 1)
        return key->flags & NEVER_OVERSHOOTS ? 0 : before + after;
    if (key->flags & LEVEL_BESIDE_EQUAL_KEY && (before == 0 || after == 0))
        return 0;

    double slope = secant(curve, at - 1, at + 1);
    const double *times_s = &curve->times_s[at];
    if (!(key->flags & IGNORES_SPACING) && times_s[1] > times_s[-1]) {
        double u = (times_s[0] - times_s[-1]) / (times_s[1] - times_s[-1]);
        slope = (slope + (1 - u) * before + u * after) / 2;
    }
    if (!(key->flags & NEVER_OVERSHOOTS))
        return slope;
    if (before * after <= 0)
        return 0;
    double steepest = fmin(fabs(before) / key->reach_in, fabs(after) / key->reach_out);
    return copysign(fmin(fabs(slope), steepest), slope);
}

// Kochanek and Bartels's slopes. An end key has only one neighbour, which then counts in full.
static void set_tcb_slopes(FbxCurve *curve, int at, const float *numbers)
{
    double tension = numbers[0], continuity = numbers[1], bias = numbers[2];
    double share = (1 - tension) * (at == 0 || at == curve->count - 1 ? 1 : 0.5);
    double before = share * (1 + bias) * secant(curve, at - 1, at);
    double after = share * (1 - bias) * secant(curve, at, at + 1);
    curve->keys[at].slope_in = (float)((1 - continuity) * before + (1 + continuity) * after);
    curve->keys[at].slope_out = (float)((1 + continuity) * before + (1 - continuity) * after);
}

static float reach_from(uint32_t ten_thousandths, bool given)
{
    return given ? glm_clamp((float)ten_thousandths / 9999, 1e-4f, 1) : USUAL_REACH;
}

// A key's style also says how the curve comes into the next key, whose own style may overrule that.
static void apply_style(FbxCurve *curve, int at, const Style *style)
{
    FbxKey *key = &curve->keys[at], *next = key + 1;
    key->flags = style->flags;
    key->reach_out = reach_from(style->bits[2] & 0xffff, style->flags & REACH_OUT_GIVEN);
    next->reach_in = reach_from(style->bits[2] >> 16, style->flags & NEXT_REACH_IN_GIVEN);
    if (!(style->flags & CUBIC))
        return;
    if (style->flags & SLOPE_FROM_TCB) {
        set_tcb_slopes(curve, at, style->numbers);
    } else if (style->flags & SLOPE_GIVEN) {
        key->slope_out = style->numbers[0];
        next->slope_in = style->numbers[1];
    } else {
        key->slope_in = key->slope_out = (float)automatic_slope(curve, at);
    }
}

static void apply_styles(FbxFile *file, const FbxRecord *record, FbxCurve *curve)
{
    Styles styles = {
        .flags = fbx_array(file, record, "KeyAttrFlags"),
        .numbers = fbx_array(file, record, "KeyAttrDataFloat"),
        .lengths = fbx_array(file, record, "KeyAttrRefCount"),
    };
    curve->keys[0].reach_in = USUAL_REACH;
    for (int index = 0, at = 0; at < curve->count; index++) {
        Style style = style_at(file, &styles, index);
        int length = fbx_index(styles.lengths, index, curve->count - at);
        int end = length < 0 ? curve->count : at + length;
        while (at < end)
            apply_style(curve, at++, &style);
    }
}

FbxCurve *fbx_curve_read(FbxFile *file, const FbxObject *object)
{
    FbxArray times = fbx_array(file, object->record, "KeyTime");
    FbxArray values = fbx_array(file, object->record, "KeyValueFloat");
    if (times.count != values.count)
        fbx_fail(file, "a curve has %d times but %d values", times.count, values.count);
    FbxCurve *curve = fbx_new_scratch(file, 1, sizeof *curve);
    FbxKey *keys = fbx_new_scratch(file, (size_t)times.count + 1, sizeof *keys);
    if (file->failed || times.count == 0)
        return NULL;

    *curve = (FbxCurve){
        .times_s = (double *)times.items,
        .values = values.items,
        .keys = keys,
        .count = times.count,
    };
    double units = fbx_curve_units(file);
    for (int i = 0; i < curve->count; i++) {
        curve->times_s[i] /= units;
        if (!isfinite(curve->times_s[i]) || (i > 0 && curve->times_s[i] < curve->times_s[i - 1])) {
            fbx_fail(file, "the times of a curve's keys go backwards, or are NaN");
            return NULL;
        }
    }
    apply_styles(file, object->record, curve);
    return curve;
}

static double bezier(double a, double b, double c, double d, double t)
{
    double s = 1 - t;
    return s * s * s * a + 3 * s * s * t * b + 3 * s * t * t * c + t * t * t * d;
}

// A segment is a Bezier curve in time as well as in value. With the usual reaches its time is even.
static double parameter_at(double u, float reach_out, float reach_in)
{
    enum { BISECTIONS = 30 };
    if (reach_out == USUAL_REACH && reach_in == USUAL_REACH)
        return u;
    double low = 0, high = 1;
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (low + high) / 2;
        if (bezier(0, reach_out, 1 - reach_in, 1, middle) < u)
            low = middle;
        else
            high = middle;
    }
    return (low + high) / 2;
}

double fbx_curve_sample(FbxCurve *curve, double time_s)
{
    int at = curve->cursor;
    while (at > 0 && time_s < curve->times_s[at])
        at--;
    while (at + 1 < curve->count && time_s >= curve->times_s[at + 1])
        at++;
    curve->cursor = at;
    if (at + 1 == curve->count || time_s <= curve->times_s[at])
        return curve->values[at];

    const FbxKey *key = &curve->keys[at], *next = key + 1;
    double from = curve->values[at], to = curve->values[at + 1];
    double span_s = curve->times_s[at + 1] - curve->times_s[at];
    double u = (time_s - curve->times_s[at]) / span_s;
    if (key->flags & CONSTANT)
        return key->flags & HOLDS_NEXT_VALUE ? to : from;
    if (!(key->flags & CUBIC))
        return from + u * (to - from);
    double leaving = from + key->slope_out * key->reach_out * span_s;
    double arriving = to - next->slope_in * next->reach_in * span_s;
    return bezier(from, leaving, arriving, to, parameter_at(u, key->reach_out, next->reach_in));
}

bool fbx_curve_steps(const FbxCurve *curve, int key)
{
    return key + 1 < curve->count && curve->keys[key].flags & CONSTANT &&
           curve->values[key] != curve->values[key + 1];
}

// Its type is a letter: C for constant, R to repeat, and so on.
static bool is_other_than_held(const FbxRecord *extrapolation)
{
    const FbxRecord *type = fbx_child(extrapolation, "Type");
    return type && fbx_whole(type, 0) != 'C' && strcmp(fbx_text(type, 0), "C") != 0;
}

bool fbx_curve_goes_on(const FbxObject *object)
{
    return is_other_than_held(fbx_child(object->record, "Pre-Extrapolation")) ||
           is_other_than_held(fbx_child(object->record, "Post-Extrapolation"));
}
