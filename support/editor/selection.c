// selection.c: which keys the rows of the dope sheet stand for, and changing those selected.
#include "editor/keying.h"
#include "editor/parts.h"
#include "io/key_table_notes.h"

// Goes through the channels that are on some rows:
//     for (Visit visit = {.rows = ...}; next_channel(editor, &visit);)
typedef struct {
    Selection rows;
    int performer, next_column;
    TableChannel *channel;
} Visit;

static bool next_channel(const Editor *editor, Visit *visit)
{
    for (; visit->performer < editor->cast.count; visit->performer++, visit->next_column = 0) {
        const KeyTable *table = &editor->cast.performers[visit->performer]->file.table;
        while (visit->next_column < table->count) {
            int column = visit->next_column++;
            visit->channel = &table->channels[column];
            for (int row = visit->rows.first_row; row <= visit->rows.last_row; row++)
                if (selection_row_has(editor, row, visit->performer, column))
                    return true;
        }
    }
    return false;
}

// A part of -1 is its first joint.
void selection_choose(Editor *editor, int performer, int part)
{
    if (part < 0)
        part = performer_first_joint(editor->cast.performers[performer]);
    if (performer == editor->chosen && part == editor->part)
        return;
    editor->chosen = performer;
    editor->part = part;
    editor->curve = 0;
    editor->selection.any = false;
}

int selection_curve_column(const Editor *editor)
{
    const Performer *performer = editor_chosen(editor);
    int found = -1, passed = 0;
    for (int column = 0; column < performer->file.table.count && passed <= editor->curve;
         column++) {
        if (performer->parts[column] == editor->part) {
            found = column;
            passed++;
        }
    }
    return found;
}

bool selection_row_has(const Editor *editor, int row, int performer, int column)
{
    if (row < editor->cast.count)
        return row == performer;
    if (performer != editor->chosen || editor_chosen(editor)->parts[column] != editor->part)
        return false;
    return row == editor->cast.count || column == selection_curve_column(editor);
}

double selection_nearest(const Editor *editor, int row, double time_s)
{
    double nearest_s = INFINITY;
    for (Visit visit = {.rows = {.first_row = row, .last_row = row}};
         next_channel(editor, &visit);) {
        const TableChannel *channel = visit.channel;
        int next = keys_count_before(channel, time_s);
        for (int i = next > 0 ? next - 1 : 0; i <= next && i < channel->count; i++)
            if (fabs(channel->keys[i].time_s - time_s) < fabs(nearest_s - time_s))
                nearest_s = channel->keys[i].time_s;
    }
    return nearest_s;
}

double selection_next(const Editor *editor, int row, double time_s)
{
    double next_s = INFINITY;
    for (Visit visit = {.rows = {.first_row = row, .last_row = row}};
         next_channel(editor, &visit);) {
        int next = keys_count_before(visit.channel, time_s);
        if (next < visit.channel->count)
            next_s = fmin(next_s, visit.channel->keys[next].time_s);
    }
    return next_s;
}

// The keys of a channel within a range run from this one up to the one that the next function
// gives.
static Key *first_in(const TableChannel *channel, TimeRange range)
{
    return channel->keys + keys_count_before(channel, range.from_s);
}

static Key *end_of(const TableChannel *channel, TimeRange range)
{
    Key *last = keys_at(channel, range.to_s);
    return last ? last + 1 : channel->keys + keys_count_before(channel, range.to_s);
}

Selection selection_within(const Editor *editor, Selection box)
{
    TimeRange keyed = {.from_s = INFINITY, .to_s = -INFINITY};
    for (Visit visit = {.rows = box}; next_channel(editor, &visit);) {
        const Key *first = first_in(visit.channel, box.times);
        const Key *end = end_of(visit.channel, box.times);
        if (first < end) {
            keyed.from_s = fmin(keyed.from_s, first->time_s);
            keyed.to_s = fmax(keyed.to_s, end[-1].time_s);
        }
    }
    box.any = keyed.from_s <= keyed.to_s;
    box.times = keyed;
    return box;
}

Selection selection_or_present(const Editor *editor, const Desk *desk)
{
    if (editor->selection.any)
        return editor->selection;
    double time_s = keying_moment(editor_chosen(editor), desk->time_s);
    Selection present = {
        .first_row = editor->chosen, .last_row = editor->chosen, .times = {time_s, time_s}};
    return selection_within(editor, present);
}

const Key *selection_first_key(const Editor *editor, Selection selection)
{
    for (Visit visit = {.rows = selection}; selection.any && next_channel(editor, &visit);)
        if (first_in(visit.channel, selection.times) < end_of(visit.channel, selection.times))
            return first_in(visit.channel, selection.times);
    return NULL;
}

static bool is_pose_row(const Editor *editor, Selection selection, int row)
{
    return row <= selection.last_row && row < editor->cast.count;
}

void selection_delete(Editor *editor, Selection selection)
{
    for (Visit visit = {.rows = selection}; selection.any && next_channel(editor, &visit);)
        keys_remove(visit.channel, selection.times);

    // A whole pose takes its note with it. Lines of comment stay.
    for (int row = selection.first_row; selection.any && is_pose_row(editor, selection, row);
         row++) {
        KeyTable *table = &editor->cast.performers[row]->file.table;
        for (TableNote *note = table->notes; note < table->notes + table->note_count; note++)
            if (time_range_holds(selection.times, note->time_s))
                *note->words = '\0';
    }
}

void selection_set_ease(Editor *editor, Selection selection, Key ease)
{
    for (Visit visit = {.rows = selection}; selection.any && next_channel(editor, &visit);) {
        const Key *end = end_of(visit.channel, selection.times);
        for (Key *key = first_in(visit.channel, selection.times); key < end; key++) {
            key->interpolation = ease.interpolation;
            key->easing = ease.easing;
        }
    }
}

// 0, 1 or 2 for the column of a joint's x, y or z; and else -1.
static int position_axis(const Performer *performer, int column)
{
    int joint = performer->parts[column];
    for (int axis = 0; axis < 3 && joint < performer->layer.count; axis++)
        if (performer->slots[joint * JOINT_VALUES + JOINT_POSITION + axis].column == column)
            return axis;
    return -1;
}

// Height follows half a parabola, to or from its top. All else goes on at a steady speed.
void selection_throw(Editor *editor, Selection selection)
{
    selection_set_ease(editor, selection, (Key){.easing = EASING_LINEAR});
    for (Visit visit = {.rows = selection}; selection.any && next_channel(editor, &visit);) {
        if (position_axis(editor->cast.performers[visit.performer], visit.next_column - 1) != 1)
            continue;
        const Key *end = end_of(visit.channel, selection.times);
        const Key *last = visit.channel->keys + visit.channel->count - 1;
        for (Key *key = first_in(visit.channel, selection.times); key < end && key < last; key++)
            key->easing = key[1].value > key->value ? EASING_OUT_QUAD : EASING_IN_QUAD;
    }
}

int selection_count_on_rows(const Editor *editor, Selection selection)
{
    int count = 0;
    for (Visit visit = {.rows = selection}; next_channel(editor, &visit);)
        count += visit.channel->count;
    return count;
}

// Notes go along with whole poses.
void selection_retime(Editor *editor, Selection selection, TimeRange after)
{
    for (Visit visit = {.rows = selection}; next_channel(editor, &visit);)
        keys_retime(visit.channel, selection.times, after);

    for (int row = selection.first_row; is_pose_row(editor, selection, row); row++) {
        KeyTable *table = &editor->cast.performers[row]->file.table;
        for (TableNote *note = table->notes; note < table->notes + table->note_count; note++)
            if (time_range_holds(selection.times, note->time_s))
                note->time_s = time_range_map(selection.times, after, note->time_s);
        table_notes_sort(table);
    }
}
