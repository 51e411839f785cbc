#include "model/humanoid.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

const char *const BODY_PART_NAMES[] = {
    "hips",        "spine",        "chest",      "neck",          "head",
    "left arm",    "left forearm", "left hand",  "left thigh",    "left shin",
    "left foot",   "left toe",     "right arm",  "right forearm", "right hand",
    "right thigh", "right shin",   "right foot", "right toe",     NULL,
};

// What a joint may be called, once its side, its prefix and its punctuation are gone.
static const char *const USUAL_NAMES[BODY_RIGHT_ARM] = {
    [BODY_NECK] = " neck lowerneck neck01 ",
    [BODY_HEAD] = " head torsohead ",
    [BODY_LEFT_ARM] = " arm uparm upperarm humerus shldr ",
    [BODY_LEFT_FOREARM] = " forearm loarm lowarm lowerarm radius elbow ",
    [BODY_LEFT_HAND] = " hand wrist ",
    [BODY_LEFT_THIGH] = " thigh upleg upperleg femur ",
    [BODY_LEFT_SHIN] = " shin leg loleg lowleg lowerleg calf tibia knee ",
    [BODY_LEFT_FOOT] = " foot ankle ",
    [BODY_LEFT_TOE] = " toe toes toebase toejoint toe0 ball ",
};

// Words that rigs put before every joint's name.
static const char PREFIXES[] = " j bip bip01 bip001 c def mixamorig ";

enum { NAME_LENGTH = 64 };
typedef enum { SIDE_NONE, SIDE_LEFT, SIDE_RIGHT } Side;

typedef struct {
    Side side;
    char core[NAME_LENGTH];
} Name;

static bool is_listed(const char *list, const char *word)
{
    char spaced[NAME_LENGTH + 2];
    snprintf(spaced, sizeof spaced, " %s ", word);
    return list && strstr(list, spaced);
}

// A word ends at punctuation, or where a capital starts the next: "LeftUpLeg", "LFoot", "arm.L".
static const char *next_word(const char *text, char word[NAME_LENGTH])
{
    while (*text && !isalnum((unsigned char)*text))
        text++;
    int length = 0;
    while (isalnum((unsigned char)*text) && length < NAME_LENGTH - 1) {
        bool is_capital = isupper((unsigned char)text[0]);
        if (length > 0 && is_capital &&
            (islower((unsigned char)text[-1]) || islower((unsigned char)text[1])))
            break;
        word[length++] = (char)tolower((unsigned char)*text++);
    }
    word[length] = '\0';
    return text;
}

static Name take_apart(const char *text)
{
    Name name = {0};
    for (char word[NAME_LENGTH]; *text;) {
        text = next_word(text, word);
        size_t length = strlen(name.core);
        if (is_listed(" l left ", word))
            name.side = SIDE_LEFT;
        else if (is_listed(" r right ", word))
            name.side = SIDE_RIGHT;
        else if (!is_listed(PREFIXES, word))
            snprintf(name.core + length, sizeof name.core - length, "%s", word);
    }
    return name;
}

static int part_called(Side side, const char *core)
{
    int first = side == SIDE_NONE ? BODY_HIPS : BODY_LEFT_ARM;
    int end = side == SIDE_NONE ? BODY_LEFT_ARM : BODY_RIGHT_ARM;
    for (int part = first; part < end; part++)
        if (is_listed(USUAL_NAMES[part], core))
            return side == SIDE_RIGHT ? part + BODY_SIDE : part;
    return -1;
}

// Some names run the side into the word, as "lfemur" does.
static int part_named(const char *text)
{
    Name name = take_apart(model_bare_name(text));
    int part = part_called(name.side, name.core);
    if (part >= 0 || name.side != SIDE_NONE)
        return part;
    if (name.core[0] == 'l')
        return part_called(SIDE_LEFT, name.core + 1);
    return name.core[0] == 'r' ? part_called(SIDE_RIGHT, name.core + 1) : -1;
}

static bool is_below(const Model *model, int node, int above)
{
    if (node < 0 || above < 0)
        return false;
    do
        node = model->nodes[node].parent;
    while (node > above);
    return node == above;
}

// The lowest node that both hang from, or -1. A parent's index is always the smaller.
static int meeting(const Model *model, int a, int b)
{
    while (a != b && a >= 0 && b >= 0) {
        if (a > b)
            a = model->nodes[a].parent;
        else
            b = model->nodes[b].parent;
    }
    return a == b ? a : -1;
}

static int named_parent(const Model *model, int node)
{
    if (node < 0)
        return -1;
    do
        node = model->nodes[node].parent;
    while (node >= 0 && !model->nodes[node].name);
    return node;
}

// The highest node with a name between the two, or -1.
static int first_between(const Model *model, int above, int below)
{
    int found = -1;
    for (int node = named_parent(model, below); node > above; node = named_parent(model, node))
        found = node;
    return is_below(model, found, above) ? found : -1;
}

static void fill(Humanoid *body, int part, int node)
{
    if (body->nodes[part] < 0)
        body->nodes[part] = node;
}

Humanoid humanoid_none(void)
{
    Humanoid body;
    for (int part = 0; part < BODY_PARTS; part++)
        body.nodes[part] = -1;
    return body;
}

Humanoid humanoid_find(const Model *model, Humanoid known)
{
    // Some rigs put a spacer such as "__UpLeg_L" above the joint itself. A mesh may be "Head" too.
    Humanoid body = known;
    for (int i = 0; i < model->node_count; i++) {
        const ModelNode *node = &model->nodes[i];
        bool is_skin = node->mesh && node->mesh->joint_count > 0;
        int part = node->name && node->name[0] != '_' && !is_skin ? part_named(node->name) : -1;
        if (part >= 0)
            fill(&body, part, i);
    }
    const int *nodes = body.nodes;
    for (int side = 0; side <= BODY_SIDE; side += BODY_SIDE) {
        fill(&body, BODY_LEFT_ARM + side, named_parent(model, nodes[BODY_LEFT_FOREARM + side]));
        fill(&body, BODY_LEFT_THIGH + side, named_parent(model, nodes[BODY_LEFT_SHIN + side]));
    }
    fill(&body, BODY_CHEST, meeting(model, nodes[BODY_LEFT_ARM], nodes[BODY_RIGHT_ARM]));
    int pelvis = meeting(model, nodes[BODY_LEFT_THIGH], nodes[BODY_RIGHT_THIGH]);
    fill(&body, BODY_HIPS,
         nodes[BODY_CHEST] < 0 ? pelvis : meeting(model, pelvis, nodes[BODY_CHEST]));
    if (nodes[BODY_CHEST] == nodes[BODY_HIPS])
        body.nodes[BODY_CHEST] = -1;
    if (nodes[BODY_NECK] == nodes[BODY_CHEST])
        body.nodes[BODY_NECK] = -1;
    int spine = first_between(model, nodes[BODY_HIPS], nodes[BODY_CHEST]);
    if (spine != pelvis && !is_below(model, pelvis, spine))
        fill(&body, BODY_SPINE, spine);
    return body;
}

int humanoid_lacks(const Model *model, const Humanoid *body)
{
    const int *nodes = body->nodes;
    for (int side = 0; side <= BODY_SIDE; side += BODY_SIDE) {
        int thigh = BODY_LEFT_THIGH + side;
        for (int part = thigh; part <= BODY_LEFT_FOOT + side; part++)
            if (nodes[part] < 0 || (part > thigh && !is_below(model, nodes[part], nodes[part - 1])))
                return part;
    }
    bool carries_legs = is_below(model, nodes[BODY_LEFT_THIGH], nodes[BODY_HIPS]) &&
                        is_below(model, nodes[BODY_RIGHT_THIGH], nodes[BODY_HIPS]);
    return carries_legs ? -1 : BODY_HIPS;
}

float humanoid_leg_length(const Humanoid *body, const mat4s *worlds)
{
    vec4s hip = worlds[body->nodes[BODY_LEFT_THIGH]].col[3];
    vec4s knee = worlds[body->nodes[BODY_LEFT_SHIN]].col[3];
    vec4s ankle = worlds[body->nodes[BODY_LEFT_FOOT]].col[3];
    return glms_vec4_distance(hip, knee) + glms_vec4_distance(knee, ankle);
}
