#include "driving.h"

#include "sim/forces.h"
#include "sim/steps.h"

enum { SUBSTEPS = 16 };
static const float MASS = 1200;

// How the driver answers being off the line, drifting across it and going too slowly; and the most
// of the grip that is spent on those.
static const float STEER_PER_M = 3, STEER_PER_DRIFT = 3, THROTTLE = 1.5f, CORRECTING_SHARE = 0.7f;

Car driving_start(Circuit circuit)
{
    Car car = {.body = particle_at(v3(0, 0, circuit.radius), MASS), .heading = v3(1, 0, 0)};
    car.body.velocity.x = circuit.speed;
    return car;
}

bool driving_skids(const Car *car)
{
    return !glms_vec3_eqv(car->wanted, car->given);
}

static vec3s at_most(vec3s vector, float most)
{
    float length = glms_vec3_norm(vector);
    return length > most ? glms_vec3_scale(vector, most / length) : vector;
}

static void substep(Car *car, Circuit circuit, float dt_s)
{
    // The centre line keeps one radius away from the line between the two corners' centres.
    vec3s position = car->body.position;
    vec3s hub = v3(glm_clamp(position.x, -STRAIGHT_M / 2, STRAIGHT_M / 2), 0, 0);
    vec3s outward = glms_vec3_normalize(glms_vec3_sub(position, hub));
    vec3s onward = v3(outward.z, 0, -outward.x);
    float v = glms_vec3_dot(car->body.velocity, onward);
    float drift = glms_vec3_dot(car->body.velocity, outward);
    car->offset_m = glms_vec3_distance(position, hub) - circuit.radius;
    car->cornering = hub.x != position.x ? v * v / circuit.radius : 0;

    float most = circuit.grip * GRAVITY;
    bool off_road = fabsf(car->offset_m) > ROAD_WIDTH_M;
    float aim = off_road ? fminf(circuit.speed, sqrtf(most * circuit.radius) / 2) : circuit.speed;
    float miss_m = glm_clamp(car->offset_m, -ROAD_WIDTH_M, ROAD_WIDTH_M);
    vec3s correction = add_scaled(glms_vec3_scale(onward, THROTTLE * (aim - v)), outward,
                                  -STEER_PER_M * miss_m - STEER_PER_DRIFT * drift);
    vec3s a = add_scaled(at_most(correction, CORRECTING_SHARE * most), outward, -car->cornering);

    car->wanted = glms_vec3_scale(a, MASS);
    car->given = at_most(car->wanted, most * MASS);
    step_euler(&car->body, car->given, dt_s, EULER_SEMI_IMPLICIT);

    // A skidding car points into the corner, not where it is going.
    vec3s facing = driving_skids(car) ? add_scaled(onward, outward, -0.45f)
                                      : glms_vec3_normalize(car->body.velocity);
    car->heading = glms_vec3_normalize(add_scaled(car->heading, facing, 12 * dt_s));
}

void driving_step(Car *car, Circuit circuit, float dt_s)
{
    for (int i = 0; i < SUBSTEPS; i++)
        substep(car, circuit, dt_s / SUBSTEPS);
}
