#include "guard.h"

#include "rewind/blow_up.h"

const Obstacle FLOOR = {.kind = OBSTACLE_PLANE, .normal = {{0, 1, 0}}, .surface.friction = 0.8f};

bool guard_check(const Particle *particles, int count, const char *likely_cause, Problems *problems)
{
    int wild = blow_up_find(particles, count);
    return wild < 0 || problems_fail(problems, "particle %d %s. Likely cause: %s", wild,
                                     blow_up_symptom(&particles[wild]), likely_cause);
}

vec3s guard_within_reach(vec3s point, float reach_m)
{
    return v3(glm_clamp(point.x, -reach_m, reach_m), glm_clamp(point.y, 0.05f, reach_m),
              glm_clamp(point.z, -reach_m, reach_m));
}
