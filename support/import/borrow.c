#include "import/borrow.h"

#include "base/memory.h"
#include "import/joint_table.h"
#include "import/model_file.h"
#include "io/file.h"
#include "io/text.h"
#include "model/namesake.h"
#include "model/rig.h"

#include <stdlib.h>
#include <string.h>

enum { LIST_LENGTH = PROBLEM_LENGTH / 3 };

static bool read_body(Model *model, const char *path, Performer *found, Problems *problems)
{
    Humanoid known = humanoid_none();
    if (path && !joint_table_read(model, path, &known, problems))
        return false;
    *found = (Performer){.model = model, .body = humanoid_find(model, known)};
    return true;
}

static bool is_whole(Performer performer)
{
    return humanoid_lacks(performer.model, &performer.body) < 0;
}

static bool require_whole(Performer performer, const char *path, Problems *problems)
{
    if (is_whole(performer))
        return true;
    char table[FILE_PATH_LENGTH];
    joint_table_path(path, table);
    const char *part = BODY_PART_NAMES[humanoid_lacks(performer.model, &performer.body)];
    return problems_fail(problems,
                         "%s: no joint of it is known to be the %s. Say which is, with a line "
                         "\"%s, NAME\" in a file %s beside it",
                         path, part, part, file_name(table));
}

bool borrow_find_body(Model *model, const char *path, Performer *found, Problems *problems)
{
    return read_body(model, path, found, problems) && require_whole(*found, path, problems);
}

// For each node, whether a clip turns or moves it. The caller frees the list.
static bool *find_moving(const Model *model)
{
    bool *moves = memory_new(model->node_count, sizeof *moves);
    for (int i = 0; i < model->clip_count; i++) {
        for (int c = 0; c < model->clips[i].channel_count; c++) {
            const Channel *channel = &model->clips[i].channels[c];
            if (channel->kind != CHANNEL_WEIGHTS && model->nodes[channel->target].name)
                moves[channel->target] = true;
        }
    }
    return moves;
}

// A joint that only carries matched ones loses nothing, since those are turned as in the world.
void borrow_list_unmatched(Performer from, const char *path, Performer to, Problems *problems)
{
    bool *lost = find_moving(from.model);
    char still[LIST_LENGTH] = "", unused[LIST_LENGTH] = "";
    for (int part = 0; part < BODY_PARTS; part++) {
        int node = from.body.nodes[part];
        if (node < 0 && to.body.nodes[part] >= 0)
            text_list_add(still, sizeof still, to.model->nodes[to.body.nodes[part]].name);
        for (; node >= 0 && to.body.nodes[part] >= 0; node = from.model->nodes[node].parent)
            lost[node] = false;
    }
    for (int i = 0; i < from.model->node_count; i++) {
        int parent = from.model->nodes[i].parent;
        if (parent >= 0 && lost[parent])
            lost[i] = true;
        else if (lost[i])
            text_list_add(unused, sizeof unused, from.model->nodes[i].name);
    }
    free(lost);
    if (*unused)
        problems_warn(problems,
                      "%s: these joints, and those below them, match none of the body's: %s", path,
                      unused);
    if (*still)
        problems_warn(problems, "%s: it has nothing for these joints of the body: %s", path, still);
}

// Whether the same names are the same parts, and the legs are as long to within a few percent.
static bool is_same_body(Performer from, Performer to, const int *matches)
{
    for (int part = BODY_LEFT_ARM; part < BODY_PARTS; part++)
        if (from.body.nodes[part] >= 0 && matches[from.body.nodes[part]] != to.body.nodes[part])
            return false;
    Rig a = rig_new(from.model), b = rig_new(to.model);
    bool same = true;
    for (int part = BODY_LEFT_ARM; part < BODY_PARTS; part++) {
        if (from.body.nodes[part] < 0 || to.body.nodes[part] < 0 ||
            (part - BODY_LEFT_ARM) % BODY_SIDE == BODY_LEFT_TOE - BODY_LEFT_ARM)
            continue;
        vec3s own = a.pose.transforms[from.body.nodes[part]].position;
        vec3s other = b.pose.transforms[to.body.nodes[part]].position;
        if (glms_vec3_distance(own, other) > 0.03f * glms_vec3_norm(other))
            same = false;
    }
    rig_free(&a);
    rig_free(&b);
    return same;
}

// Exporters give every clip the same name, such as "mixamo.com", so a lone one takes its file's.
static void add_clip(Model *model, const Model *motion, int index, const char *path, Clip clip)
{
    char name[FILE_PATH_LENGTH];
    const char *file = file_name(path);
    if (motion->clip_count == 1)
        snprintf(name, sizeof name, "%.*s", (int)(strrchr(file, '.') - file), file);
    else
        snprintf(name, sizeof name, "%s", motion->clips[index].name);
    model_insert_clip(model, index, clip, name);
}

// Returns how many of the motion's moving joints the model has, and lists the others.
static int count_matched(const Model *motion, const int *matches, char unmatched[LIST_LENGTH])
{
    bool *moves = find_moving(motion);
    int count = 0;
    for (int i = 0; i < motion->node_count; i++) {
        if (matches[i] >= 0 && (moves[i] || motion->nodes[i].weight_count > 0))
            count++;
        else if (moves[i])
            text_list_add(unmatched, LIST_LENGTH, motion->nodes[i].name);
    }
    free(moves);
    return count;
}

static bool copy_clips(Model *model, const Model *motion, const char *path, int *matches,
                       Problems *problems)
{
    char unmatched[LIST_LENGTH] = "";
    if (count_matched(motion, matches, unmatched) == 0)
        return problems_fail(problems,
                             "%s: the body has none of the joints that it moves (%s), and the two "
                             "are not both bodies with two legs",
                             path, unmatched);
    if (*unmatched)
        problems_warn(problems, "%s: these joints match none of the body's: %s", path, unmatched);
    namesake_add_helpers(motion, model, matches);
    for (int i = 0; i < motion->clip_count; i++)
        add_clip(model, motion, i, path, namesake_clip(motion, &motion->clips[i], model, matches));
    return true;
}

static bool take_clips(Model *model, const char *path, Model *motion, const char *motion_path,
                       Problems *problems)
{
    Performer from, to;
    if (motion->clip_count == 0)
        return problems_fail(problems, "%s: it has no animation to give to the body", motion_path);
    if (!read_body(motion, motion_path, &from, problems) || !read_body(model, path, &to, problems))
        return false;

    int *matches = namesake_match(motion, model);
    bool shares_joints = count_matched(motion, matches, (char[LIST_LENGTH]){0}) > 0;
    bool good = true;
    if (is_whole(from) && is_whole(to) && (!path || !is_same_body(from, to, matches))) {
        borrow_list_unmatched(from, motion_path, to, problems);
        for (int i = 0; i < motion->clip_count; i++)
            add_clip(model, motion, i, motion_path,
                     retarget_clip(from, &motion->clips[i], to, RETARGET_TRULY));
    } else if (is_whole(from) != is_whole(to) && (!shares_joints || !path)) {
        good = require_whole(from, motion_path, problems) && require_whole(to, path, problems);
    } else {
        good = copy_clips(model, motion, motion_path, matches, problems);
    }
    free(matches);
    for (int i = 0; i < motion->side_file_count; i++)
        model_note_file(model, motion->side_files[i]);
    return good;
}

bool borrow_clips(Model *model, const char *path, const char *motion_path, Problems *problems)
{
    Model *motion = model_read(motion_path, problems);
    bool good = motion && take_clips(model, path, motion, motion_path, problems);
    model_free(motion);
    return good;
}

static int find_body(Model *const *models, int count)
{
    for (int i = 0; i < count; i++)
        if (models[i]->mesh_count > 0)
            return i;
    return 0;
}

Model *borrow_read_all(const char *const *paths, int count, Problems *problems)
{
    Model **models = memory_new(count, sizeof(Model *));
    bool good = true;
    for (int i = 0; i < count && good; i++) {
        models[i] = model_read(paths[i], problems);
        good = models[i] != NULL;
    }
    int body = good ? find_body(models, count) : -1;
    for (int i = count - 1; i >= 0 && good; i--) // Each goes in front of those before it.
        if (i != body)
            good = take_clips(models[body], paths[body], models[i], paths[i], problems);

    Model *result = good ? models[body] : NULL;
    for (int i = 0; i < count; i++)
        if (models[i] != result)
            model_free(models[i]);
    free((void *)models);
    return result;
}
