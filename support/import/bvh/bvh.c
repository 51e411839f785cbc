// Reads a BVH file: a tree of joints, and then a row of numbers for each frame.

#include "import/bvh/bvh.h"
#include "base/limits.h"
#include "base/memory.h"
#include "io/text.h"

#include <stdarg.h>
#include <string.h>

enum { ROOT = 9, JOINT, END, OPEN, CLOSE, OFFSET, CHANNELS, FRAMES, TIME };
static const char *const KEYWORDS[] = {
    "Xposition", "Yposition", "Zposition", "Xrotation", "Yrotation", "Zrotation",
    "Xscale",    "Yscale",    "Zscale",    "ROOT",      "JOINT",     "End",
    "{",         "}",         "OFFSET",    "CHANNELS",  "Frames",    "Time",
    "HIERARCHY", "MOTION",    "Frame",     NULL};

typedef struct {
    ModelSource *source;
    Problems *problems;
    const char *at;
    char word[64]; // The last one read.
    int joint, depth, joint_capacity;
} Reader;

PRINTF_LIKE(2) static bool fail(const Reader *reader, const char *format, ...)
{
    char cause[PROBLEM_LENGTH] = "the file ends in its header. Is it cut off?";
    va_list arguments;
    va_start(arguments, format);
    if (*reader->at || reader->source->frame_time_s != 0)
        vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    int line = 1 + text_count_endings(reader->source->bytes.data, reader->at);
    return problems_fail(reader->problems, "%s:%d: %s", reader->source->path, line, cause);
}

static const char *next_word(Reader *reader)
{
    reader->at += strspn(reader->at, " \t\r\n:");
    int length = *reader->at == '{' || *reader->at == '}' ? 1 : strcspn(reader->at, " \t\r\n:{}");
    snprintf(reader->word, sizeof reader->word, "%.*s", length, reader->at);
    reader->at += length;
    return reader->word;
}

// A long capture has millions of plain decimals, for which strtod is too slow.
static bool read_plain_decimal(Reader *reader, double *number)
{
    enum { MOST_CHARACTERS = 18 }; // So that the digits fit an int64_t.
    bool negative = *reader->at == '-';
    const char *first = negative ? reader->at + 1 : reader->at;
    const char *at = first;
    uint64_t digits = 0, scale = 1;
    for (; *at >= '0' && *at <= '9'; at++)
        digits = 10 * digits + (uint64_t)(*at - '0');
    bool has_whole_part = at > first;
    if (*at == '.')
        at++;
    for (; *at >= '0' && *at <= '9'; at++, scale *= 10)
        digits = 10 * digits + (uint64_t)(*at - '0');

    bool has_digits = has_whole_part || scale > 1;
    if (!has_digits || at - first > MOST_CHARACTERS || (unsigned char)*at > ' ')
        return false;
    *number = (double)(negative ? -(int64_t)digits : (int64_t)digits) / (double)(int64_t)scale;
    reader->at = at;
    return true;
}

static bool read_number(Reader *reader, double *number)
{
    if (read_plain_decimal(reader, number))
        return true;
    return (text_to_double(next_word(reader), number) && fabs(*number) < 1e15) ||
           fail(reader, "\"%s\" is " NOT_FINITE ", or no number with a point for its decimals",
                reader->word);
}

static bool read_count(Reader *reader, int most, const char *what, int *count)
{
    double number = 0;
    if (!read_number(reader, &number))
        return false;
    *count = (int)fmin(fmax(number, 0), most);
    return *count == number || fail(reader, "expected from 0 to %d %s", most, what);
}

// A name runs to the end of the line or to the opening brace, and may have spaces in it.
static bool open_joint(Reader *reader, bool named)
{
    ModelSource *source = reader->source;
    char name[FILE_PATH_LENGTH];
    int length = (int)strcspn(reader->at, "{\r\n");
    snprintf(name, sizeof name, "%.*s", named ? length : 0, reader->at);
    reader->at += length;
    int index = model_source_add_name(source, text_trim(name));
    source->joints =
        memory_grow(source->joints, &reader->joint_capacity, index + 1, sizeof(BvhJoint));
    source->joints[index] = (BvhJoint){.parent = reader->joint};
    reader->joint = index;
    if (++reader->depth > LIMIT_DEPTH)
        return fail(reader, "over the limit of %d levels of nesting", LIMIT_DEPTH);
    return *next_word(reader) == '{' || fail(reader, "expected {");
}

static bool read_channels(Reader *reader, BvhJoint *joint)
{
    if (!read_count(reader, COUNT_OF(joint->channels), "channels", &joint->channel_count))
        return false;
    joint->first_column = reader->source->column_count;
    reader->source->column_count += joint->channel_count;
    for (int i = 0; i < joint->channel_count; i++) {
        joint->channels[i] = text_find_name(KEYWORDS, next_word(reader));
        if (joint->channels[i] < 0 || joint->channels[i] >= ROOT)
            return fail(reader, "expected a channel, such as Xposition, Yrotation or Zscale");
    }
    return true;
}

static bool read_statement(Reader *reader)
{
    ModelSource *source = reader->source;
    BvhJoint *joint = reader->joint < 0 ? NULL : &source->joints[reader->joint];
    int keyword = text_find_name(KEYWORDS, next_word(reader));
    if (keyword == ROOT || keyword == JOINT || keyword == END)
        return open_joint(reader, keyword != END);
    if (joint && keyword == CHANNELS)
        return read_channels(reader, joint);
    if (joint && keyword == OFFSET) {
        double number = 0;
        for (int axis = 0; axis < 3; axis++) {
            if (!read_number(reader, &number))
                return false;
            joint->offset.raw[axis] = (float)number;
        }
        return true;
    }
    if (joint && keyword == CLOSE) {
        reader->joint = joint->parent;
        reader->depth--;
        return true;
    }
    if (joint || keyword < FRAMES || (keyword <= TIME && !source->joints))
        return fail(reader, "\"%s\" is not a BVH word, or is out of place", reader->word);
    if (keyword == FRAMES)
        return read_count(reader, LIMIT_KEYS, "keys", &source->frame_count);
    if (keyword != TIME)
        return true;
    if (!read_number(reader, &source->frame_time_s))
        return false;
    return source->frame_time_s > 0 || fail(reader, "the frame time must be more than 0");
}

static float *cell(const ModelSource *source, int column, size_t frame)
{
    return &source->frames[(size_t)column * (size_t)source->frame_count + frame];
}

static bool read_row(Reader *reader, int frame)
{
    const ModelSource *source = reader->source;
    int count = 0, wanted = source->column_count;
    for (double number; *reader->at && *reader->at != '\n' && *reader->at != '\r'; count++) {
        if (!read_number(reader, &number))
            return false;
        if (frame < source->frame_count && count < wanted)
            *cell(source, count, frame) = (float)number;
        while (*reader->at == ' ' || *reader->at == '\t')
            reader->at++;
    }
    return count == wanted ||
           fail(reader, "this frame has %d numbers, but there are %d channels", count, wanted);
}

bool bvh_tidy(ModelSource *source, Problems *problems)
{
    Reader reader = {.source = source, .problems = problems, .at = source->bytes.data, .joint = -1};
    while (source->frame_time_s == 0)
        if (!read_statement(&reader))
            return false;
    if ((double)source->frame_count * source->name_count > LIMIT_KEYS)
        return fail(&reader, "over the limit of %d keys", LIMIT_KEYS);

    size_t width = (size_t)source->column_count;
    source->frames = memory_new((size_t)source->frame_count * width, sizeof(float));
    int rows = 0;
    for (; *(reader.at += strspn(reader.at, " \t\r\n")); rows++)
        if (!read_row(&reader, rows))
            return false;
    if (rows < source->frame_count && width > 0)
        return fail(&reader, "the file ends after %d of its %d frames. Is it cut off?", rows,
                    source->frame_count);
    if (rows > source->frame_count)
        problems_warn(problems, "%s: \"Frames:\" says %d, so only that many of %d play",
                      source->path, source->frame_count, rows);
    free(source->bytes.data); // It is larger than all the keys, which have yet to be made.
    source->bytes = (Bytes){0};
    return true;
}

// A channel's number is three times its ChannelKind, plus its axis.
static ChannelKind kind_of(int channel)
{
    return (ChannelKind)(channel / 3);
}

static vec3s position_in(const ModelSource *source, const BvhJoint *joint, size_t frame, bool adds)
{
    vec3s position = joint->offset;
    for (int i = 0; i < joint->channel_count; i++)
        if (kind_of(joint->channels[i]) == CHANNEL_POSITION)
            position.raw[joint->channels[i]] = *cell(source, joint->first_column + i, frame) +
                                               (adds ? joint->offset.raw[joint->channels[i]] : 0);
    return position;
}

static versors rotation_in(const ModelSource *source, const BvhJoint *joint, size_t frame)
{
    versors rotation = glms_quat_identity();
    for (int i = 0; i < joint->channel_count; i++) {
        if (kind_of(joint->channels[i]) != CHANNEL_ROTATION)
            continue;
        float half_rad = glm_rad(*cell(source, joint->first_column + i, frame)) / 2,
              sine = sinf(half_rad);
        int axis = joint->channels[i] - 3;
        versors turn = {
            {sine * (axis == 0), sine * (axis == 1), sine * (axis == 2), cosf(half_rad)}};
        rotation = glms_quat_mul(rotation, turn);
    }
    // q and -q are one rotation. Dumps have the one with w > 0, or else its largest part positive.
    float largest = fabsf(rotation.x) > fabsf(rotation.y) ? rotation.x : rotation.y;
    largest = fabsf(largest) > fabsf(rotation.z) ? largest : rotation.z;
    if ((fabsf(rotation.w) > 0.5f ? rotation.w : largest) < 0)
        glm_vec4_negate(rotation.raw);
    return rotation;
}

static vec3s scale_in(const ModelSource *source, const BvhJoint *joint, size_t frame)
{
    vec3s scale = v3(1, 1, 1);
    for (int i = 0; i < joint->channel_count; i++)
        if (kind_of(joint->channels[i]) == CHANNEL_SCALE)
            scale.raw[joint->channels[i] % 3] = *cell(source, joint->first_column + i, frame);
    return scale;
}

// Most exporters' position channels replace OFFSET; some add to it. Bones keep their length, so the
// right reading leaves more joints near their OFFSET. A root may go anywhere, and tells nothing.
static bool positions_add(const ModelSource *source)
{
    int votes = 0;
    for (int i = 0; i < source->name_count && source->frame_count > 0; i++) {
        const BvhJoint *joint = &source->joints[i];
        vec3s offset = joint->offset;
        for (int adds = 0; adds < 2 && joint->parent >= 0; adds++)
            if (glms_vec3_distance(position_in(source, joint, 0, adds), offset) <=
                glms_vec3_norm(offset) / 4)
                votes += adds ? 1 : -1;
    }
    return votes > 0;
}

static bool add_keys(Import *import, int node, ChannelKind kind, bool adds)
{
    const ModelSource *source = import->source;
    const BvhJoint *joint = &source->joints[node];
    bool turns = kind == CHANNEL_ROTATION, keyed = false;
    for (int i = 0; i < joint->channel_count; i++)
        if (kind_of(joint->channels[i]) == kind)
            keyed = true;
    if (!keyed || source->frame_count == 0)
        return true;
    Channel channel =
        channel_new(kind, node, INTERPOLATE_EASED, source->frame_count, turns ? 4 : 3);
    for (size_t k = 0; k < (size_t)source->frame_count; k++) {
        channel.times_s[k] = (double)k * source->frame_time_s;
        if (turns)
            memcpy(&channel.values[4 * k], rotation_in(source, joint, k).raw, sizeof(versors));
        else if (kind == CHANNEL_SCALE)
            memcpy(&channel.values[3 * k], scale_in(source, joint, k).raw, sizeof(vec3s));
        else
            memcpy(&channel.values[3 * k], position_in(source, joint, k, adds).raw, sizeof(vec3s));
    }
    return import_add_channel(import, channel);
}

bool bvh_import(Import *import)
{
    const ModelSource *source = import->source;
    char name[FILE_PATH_LENGTH]; // Its one clip is named after the file.
    const char *file = file_name(source->path);
    snprintf(name, sizeof name, "%.*s", (int)(strlen(file) - strlen(".bvh")), file);
    import_add_clip(import, name);
    bool adds = positions_add(source);
    if (adds)
        problems_warn(import->problems,
                      "%s: its position channels are near 0, so they are added to each OFFSET",
                      source->path);
    for (int i = 0; i < source->name_count; i++) {
        ModelNode node =
            import_placed(source->joints[i].parent,
                          transform_completed((Transform){.position = source->joints[i].offset}));
        if (import_add_node(import, source->names[i], node) < 0 ||
            !add_keys(import, i, CHANNEL_POSITION, adds) ||
            !add_keys(import, i, CHANNEL_ROTATION, adds) ||
            !add_keys(import, i, CHANNEL_SCALE, adds))
            return false;
    }
    return true;
}
