#include "editor/performer.h"

#include "base/memory.h"
#include "io/file.h"
#include "io/text.h"
#include "model/figure_model.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_LENGTH = 128, MOST_JOINTS = 512 };
static const float FINE = 0.001f, ANGLE_GRAIN = 0.1f;

static const char *const VALUE_NAMES[] = {"x", "y", "z", "rx", "ry", "rz", "sx", "sy", "sz", NULL};

// In the order of playing.c's camera values.
static const Slot CAMERA_SLOTS[] = {
    {.name = "x", .rest = 0, .grain = 0.001f},  {.name = "y", .rest = 1, .grain = 0.001f},
    {.name = "z", .rest = 0, .grain = 0.001f},  {.name = "radius", .rest = 2, .grain = 0.001f},
    {.name = "yaw", .rest = 25, .grain = 0.1f}, {.name = "pitch", .rest = 10, .grain = 0.1f},
};

static void add_slot(Performer *performer, const char *name, float rest, float grain)
{
    performer->slots = memory_grow(performer->slots, &performer->slot_capacity,
                                   performer->slot_count + 1, sizeof(Slot));
    performer->slots[performer->slot_count++] =
        (Slot){.name = memory_copy_text(name), .rest = rest, .grain = grain, .column = -1};
}

static void add_joint_slots(Performer *performer, const char *joint)
{
    for (int i = 0; i < JOINT_VALUES; i++) {
        char name[NAME_LENGTH + 8] = "";
        if (joint)
            snprintf(name, sizeof name, "%s%s%s", joint, *joint ? "." : "", VALUE_NAMES[i]);
        bool is_angle = i >= JOINT_ANGLES && i < JOINT_SCALE;
        add_slot(performer, name, i >= JOINT_SCALE ? 1 : 0, is_angle ? ANGLE_GRAIN : FINE);
    }
}

static int find_joint(const Performer *performer, const char *name)
{
    for (int joint = 0; joint < performer->layer.count; joint++)
        if (performer->joint_names[joint] && strcmp(performer->joint_names[joint], name) == 0)
            return joint;
    return -1;
}

// As a table's header would be read: in lower case, and with no punctuation that means something
// there. A prefix such as "mixamorig:" is left out.
static void name_joint(Performer *performer, int joint, const char *given)
{
    given = given ? given : "joint";
    if (strrchr(given, ':'))
        given = strrchr(given, ':') + 1;
    char name[NAME_LENGTH];
    int length = snprintf(name, sizeof name, "%.100s", given);
    for (char *at = name; *at; at++) {
        unsigned char letter = (unsigned char)*at;
        if (letter < 128)
            *at = (char)(isalnum(letter) ? tolower(letter) : '_');
    }
    if (length == 0 || find_joint(performer, name) >= 0)
        snprintf(name + length, sizeof name - (size_t)length, "_%d", joint);
    performer->joint_names[joint] = memory_copy_text(name);
}

static void pair(Layer *layer, int left, int right)
{
    if (left < 0 || right < 0)
        return;
    layer->twins[left] = right;
    layer->twins[right] = left;
}

// Fingers and the like are paired by their names.
static void pair_joints(Performer *performer)
{
    Layer *layer = &performer->layer;
    for (int joint = 0; joint < layer->count; joint++) {
        const char *name = performer->joint_names[joint];
        const char *side = name ? strstr(name, "left") : NULL;
        if (!side)
            continue;
        char twin[NAME_LENGTH + 8];
        snprintf(twin, sizeof twin, "%.*sright%s", (int)(side - name), name, side + strlen("left"));
        pair(layer, joint, find_joint(performer, twin));
    }
    for (int part = BODY_LEFT_ARM; part < BODY_RIGHT_ARM; part++)
        pair(layer, layer->body.nodes[part], layer->body.nodes[part + BODY_SIDE]);
}

static bool is_within(const Model *model, int node, int ancestor)
{
    while (node > ancestor)
        node = model->nodes[node].parent;
    return node == ancestor;
}

// A skinned model is posed by its skins' joints, and any other by all its nodes. A body is posed
// from the hips down the tree.
static bool is_posable(const Model *model, const Humanoid *body, int node)
{
    if (body->nodes[BODY_HIPS] >= 0 && !is_within(model, node, body->nodes[BODY_HIPS]))
        return false;
    bool is_skinned = false;
    for (const ModelMesh *mesh = model->meshes; mesh < model->meshes + model->mesh_count; mesh++) {
        for (int i = 0; i < mesh->joint_count; i++) {
            if (mesh->joints[i].node == node)
                return true;
            is_skinned = true;
        }
    }
    return node == body->nodes[BODY_HIPS] || (!is_skinned && model->nodes[node].name);
}

static void take_skeleton(Performer *performer, const Model *model)
{
    Layer *layer = &performer->layer;
    *layer = layer_new(model->node_count);
    Humanoid body = humanoid_find(model, humanoid_none());
    if (humanoid_lacks(model, &body) < 0)
        layer->body = body;

    performer->joint_names = memory_new((size_t)layer->count, sizeof(char *));
    int named = 0;
    for (int joint = 0; joint < layer->count; joint++) {
        layer->parents[joint] = model->nodes[joint].parent;
        bool is_sole =
            performer->kind == PERFORMER_FIGURE && layer_is_foot(layer, layer->parents[joint]);
        if (!is_sole && named < MOST_JOINTS && is_posable(model, &layer->body, joint)) {
            name_joint(performer, joint, model->nodes[joint].name);
            named++;
        }
        add_joint_slots(performer, performer->joint_names[joint]);
    }
    pair_joints(performer);
}

static void become_figure(Performer *performer)
{
    Model *model = figure_model_new();
    take_skeleton(performer, model);
    model_free(model);
    for (int i = 0; i < FACE_WEIGHTS; i++)
        add_slot(performer, FACE_NAMES[i], 0, 0.01f);
}

static void become_prop(Performer *performer)
{
    performer->layer = layer_new(1);
    performer->joint_names = memory_new(1, sizeof(char *));
    performer->joint_names[0] = memory_copy_text("");
    add_joint_slots(performer, "");
}

static void forget_kind(Performer *performer)
{
    for (int joint = 0; joint < performer->layer.count; joint++)
        free(performer->joint_names[joint]);
    free(performer->joint_names);
    performer->joint_names = NULL;
    layer_free(&performer->layer);
    while (performer->slot_count > 0)
        free(performer->slots[--performer->slot_count].name);
}

Performer *performer_new(const char *folder, const char *name)
{
    char path[FILE_PATH_LENGTH];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    Performer *performer = memory_new(1, sizeof *performer);
    performer->name = memory_copy_text(name);
    performer->file.path = memory_copy_text(path);
    return performer;
}

void performer_free(Performer *performer)
{
    forget_kind(performer);
    key_table_free(&performer->file.table);
    free(performer->file.text);
    free(performer->file.path);
    free(performer->name);
    free(performer->slots);
    free(performer->parts);
    free(performer);
}

void performer_become(Performer *performer, PerformerKind kind, const Model *model)
{
    forget_kind(performer);
    performer->kind = kind;
    performer->place = glms_mat4_identity();
    switch (kind) {
    case PERFORMER_NUMBERS:
        break;
    case PERFORMER_CAMERA:
        for (const Slot *slot = CAMERA_SLOTS; slot < CAMERA_SLOTS + COUNT_OF(CAMERA_SLOTS); slot++)
            add_slot(performer, slot->name, slot->rest, slot->grain);
        break;
    case PERFORMER_PROP:
        become_prop(performer);
        break;
    case PERFORMER_FIGURE:
        become_figure(performer);
        break;
    case PERFORMER_MODEL:
        take_skeleton(performer, model);
        break;
    }
    performer_find_columns(performer);
}

int performer_first_joint(const Performer *performer)
{
    int joint = 0;
    while (joint < performer->layer.count && !performer->joint_names[joint])
        joint++;
    return joint;
}

const char *performer_part_name(const Performer *performer, int part)
{
    if (part >= performer->layer.count)
        return performer->kind == PERFORMER_FIGURE ? "face" : "values";
    return performer->kind == PERFORMER_PROP ? "place" : performer->joint_names[part];
}

int performer_first_other(const Performer *performer)
{
    return performer->layer.count * JOINT_VALUES;
}

void performer_find_columns(Performer *performer)
{
    const KeyTable *table = &performer->file.table;
    free(performer->parts);
    performer->parts = memory_new((size_t)table->count, sizeof(int));
    for (int column = 0; column < table->count; column++)
        performer->parts[column] = performer->layer.count;

    for (int i = 0; i < performer->slot_count; i++) {
        Slot *slot = &performer->slots[i];
        slot->column = *slot->name ? key_table_find(table, slot->name) : -1;
        if (slot->column >= 0 && i < performer_first_other(performer))
            performer->parts[slot->column] = i / JOINT_VALUES;
    }
}

void performer_check_columns(const Performer *performer, Problems *problems)
{
    const KeyTable *table = &performer->file.table;
    for (int column = 0; column < table->count && performer->layer.count > 0; column++) {
        const char *name = table->channels[column].name, *dot = strrchr(name, '.');
        bool is_unused = performer->parts[column] == performer->layer.count;
        if (is_unused && dot && text_find_name(VALUE_NAMES, dot + 1) >= 0)
            problems_warn(problems, "%s: the column \"%s\" is not played: there is no joint %.*s",
                          performer->file.path, name, (int)(dot - name), name);
    }
}
