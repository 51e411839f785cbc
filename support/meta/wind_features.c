#include "meta/wind_features.h"

#include "base/limits.h"
#include "graph/role.h"
#include "meta/dof.h"

vec3s wind_downwind(Wind wind)
{
    float from_rad = glm_rad(wind.from_deg);
    return v3(-sinf(from_rad), 0, cosf(from_rad));
}

void wind_switch_tick(const Feature *feature, Conditions now)
{
    Numbers speeds = feature_numbers(feature, "WindSpeed");
    Numbers states = feature_numbers(feature, "WindState");
    int state = wind_state(speeds.items, states.items, states.count, now.wind.speed_kmh);
    graph_set_state(feature->graph, feature->at, state);
}

static int count_states(const Graph *graph, int at)
{
    const Occurrence *occurrences = graph->occurrences;
    const Role *role = role_of(occurrences[at].node);
    if (role->kind == NODE_MULTI_SWITCH)
        return role->mask_count;
    int count = 0;
    for (int child = at + 1; child < occurrences[at].end; child = occurrences[child].end)
        count++;
    return count;
}

bool wind_switch_check(const Feature *feature, Problems *problems)
{
    Numbers speeds = feature_numbers(feature, "WindSpeed");
    Numbers states = feature_numbers(feature, "WindState");
    if (speeds.count == 0 || speeds.count != states.count)
        return problems_fail(problems,
                             "the arrays do not fit: WindSpeed has %d items and WindState has %d; "
                             "they need the same number, at least 1",
                             speeds.count, states.count);
    int state_count = count_states(feature->graph, feature->at);
    for (int i = 0; i < states.count; i++) {
        float state = states.items[i];
        if (state != floorf(state) || fabsf(state) > LIMIT_NODES)
            return problems_fail(problems, "WindState %g is not the number of a state", state);
        if (state < 0 || state >= (float)state_count)
            problems_warn(problems, "WindState %g shows nothing: this node has %d states, from 0",
                          state, state_count);
        if (i > 0 && speeds.items[i] <= speeds.items[i - 1])
            problems_warn(problems, "WindSpeed should increase, but %g follows %g", speeds.items[i],
                          speeds.items[i - 1]);
    }
    return true;
}

void wind_direction_tick(const Feature *feature, Conditions now)
{
    now.wind.from_deg += fmodf(feature_number(feature, "HeadingOffset", 0), 360);
    vec3s way = dof_direction(feature->graph, feature->at, wind_downwind(now.wind));
    vec3s angles_rad = v3(atan2f(-way.y, hypotf(way.x, way.z)), atan2f(way.x, way.z), 0);
    dof_set(feature->graph, feature->at, angles_rad, v3(0, 0, 0));
}
