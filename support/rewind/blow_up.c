#include "rewind/blow_up.h"

static const float WILD_SPEED = 1000;
static const float WILD_DISTANCE = 1000;

const char *blow_up_symptom(const Particle *particle)
{
    float distance_squared = glms_vec3_norm2(particle->position);
    float speed_squared = glms_vec3_norm2(particle->velocity);
    if (isnan(distance_squared))
        return "has a position that is not a number";
    if (isnan(speed_squared))
        return "has a velocity that is not a number";
    if (speed_squared > WILD_SPEED * WILD_SPEED)
        return "is faster than 1 km/s";
    if (distance_squared > WILD_DISTANCE * WILD_DISTANCE)
        return "is more than 1 km away";
    return NULL;
}

int blow_up_find(const Particle *particles, int count)
{
    for (int i = 0; i < count; i++)
        if (blow_up_symptom(&particles[i]))
            return i;
    return -1;
}
