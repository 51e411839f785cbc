// To add a feature, write its tick function here and give it a row in the table. SpinPart is the
// one to copy.
#include "registry.h"

#include "meta/dof.h"
#include "meta/wind_features.h"

static void spin_tick(const Feature *feature, Conditions now)
{
    double turned_deg = feature_number(feature, "DegreesPerSecond", 90) * now.time_s;
    vec3s angles_rad = v3(0, glm_rad((float)fmod(turned_deg, 360)), 0);
    dof_set(feature->graph, feature->at, angles_rad, v3(0, 0, 0));
}

const FeatureCreator REGISTRY[] = {
    {"WindSwitchPart",
     NODE_SWITCH,
     wind_switch_tick,
     {"WindSpeed", "WindState"},
     wind_switch_check},
    {"WindMultiSwitchPart",
     NODE_MULTI_SWITCH,
     wind_switch_tick,
     {"WindSpeed", "WindState"},
     wind_switch_check},
    {"WindDirectionPart", NODE_DOF, wind_direction_tick, {"HeadingOffset"}, NULL},
    {"SpinPart", NODE_DOF, spin_tick, {"DegreesPerSecond"}, NULL},
    {0},
};
