#include "lab07.h"
#include "self_collision.h"

#include <stdlib.h>
#include <string.h>

static const float PINNED = INFINITY; // As a mass.

// Returns how many pairs were found.
static int find(const Particle *particles, int count, float diameter_m, Pair *pairs, int most)
{
    int *room = memory_new(3 * (size_t)count, sizeof *room);
    memset(room, 1, 3 * (size_t)count * sizeof *room);
    int found = collision_pairs(FENCED(particles, count), count, diameter_m,
                                FENCED(room, 3 * count), pairs, most);
    fence_off();
    free(room);
    return found;
}

static void check_cloud(int count, vec3s centre, float reach_m, float diameter_m)
{
    Particle *particles = memory_new((size_t)count, sizeof *particles);
    for (int i = 0; i < count; i++)
        particles[i] = particle_at(glms_vec3_add(centre, any_vec3(reach_m)), 1);
    Pair *pairs = memory_new((size_t)count * count * 27, sizeof *pairs);
    int *times = memory_new((size_t)count * count, sizeof *times); // Each was given, as a and b.
    given("%d particles within %g m of (%g, %g, %g), with a diameter of %g m", count, reach_m,
          centre.x, centre.y, centre.z, diameter_m);
    int found = find(particles, count, diameter_m, pairs, count * count * 27);

    for (const Pair *pair = pairs; pair < pairs + found; pair++) {
        suspect(pair->a == pair->b, "A particle is paired with itself.");
        expect_that(pair->a != pair->b && pair->a >= 0 && pair->a < count && pair->b >= 0 &&
                        pair->b < count,
                    "expected two of the particles, got %d and %d", pair->a, pair->b);
        times[pair->a * count + pair->b]++;
    }
    for (int a = 0; a < count; a++) {
        for (int b = a + 1; b < count; b++) {
            float apart_m = glms_vec3_distance(particles[a].position, particles[b].position);
            int one_way = times[a * count + b], other_way = times[b * count + a];
            if (close_to(apart_m, diameter_m, 1e-5 * diameter_m))
                continue;
            suspect(apart_m > diameter_m,
                    "They do not touch. Measure each pair that the hash offers.");
            suspect(one_way && other_way, "It is given from both its ends.");
            advise(one_way + other_way
                       ? "Two of the 27 cells may share a bucket, which is then walked twice."
                       : "Look in all 27 cells round a particle, and at all of each bucket.");
            expect_that(one_way + other_way == (apart_m < diameter_m),
                        "particles %d and %d are %g m apart, and their pair is given %d times", a,
                        b, apart_m, one_way + other_way);
        }
    }
}

static void check_edges(void)
{
    Particle row[5] = {0};
    Pair pairs[4];
    given("five particles at one point, and room for 4 pairs");
    advise("Stop writing at `most`, and return the number that you wrote.");
    expect_int("# pairs", find(row, 5, 0.5f, pairs, 4), 4);
    row[1].position.x = 0.5f;
    given("two particles exactly a diameter apart");
    expect_int("# pairs", find(row, 2, 0.5f, pairs, 4), 0);
    given("one particle");
    expect_int("# pairs", find(row, 1, 0.5f, pairs, 4), 0);
}

// A square sheet, in which each particle touches the next in its row and in its column.
static void check_sheet(int side, int flat_axis, float spacing_m)
{
    int count = side * side, expected = 2 * side * (side - 1);
    Particle *particles = memory_new((size_t)count, sizeof *particles);
    Pair *pairs = memory_new(2 * (size_t)count, sizeof *pairs);
    for (int i = 0; i < count; i++) {
        int row = i / side - side / 2, column = i % side;
        particles[i].position.raw[flat_axis] = -700;
        particles[i].position.raw[(flat_axis + 1) % 3] = spacing_m * (float)row;
        particles[i].position.raw[(flat_axis + 2) % 3] = spacing_m * (float)column;
    }
    advise("Measure only the particles in the buckets of the cells round each one.");
    given("a sheet of %d by %d particles, 700 m from the origin", side, side);
    int found = find(particles, count, 1.1f * spacing_m, pairs, 2 * count);
    expect_quick();
    expect_int("# pairs", found, expected);
}

// Two balls 0.5 m across, on a line. Each x is a's, and each y is b's. Both also slide sideways.
static void check_resolve(vec2s masses, vec2s places, vec2s speeds, vec2s to_places,
                          vec2s to_speeds)
{
    const vec3s sideways = {{0.8f, 0, -0.6f}};
    Particle balls[2];
    for (int i = 0; i < 2; i++) {
        balls[i] =
            on_line(places.raw[i], speeds.raw[i], masses.raw[i] == PINNED ? 1 : masses.raw[i]);
        balls[i].inverse_mass = 1 / masses.raw[i];
        balls[i].velocity = add_scaled(balls[i].velocity, sideways, (float)(1 + i));
    }
    given("balls 0.5 m across, of %g and %g kg, at %g and %g m, moving at %g and %g m/s", masses.x,
          masses.y, places.x, places.y, speeds.x, speeds.y);
    collision_resolve(&balls[0], &balls[1], 0.5f);

    for (int i = 0; i < 2; i++) {
        float x = to_places.raw[i], v = to_speeds.raw[i], overlap = 0.5f - (places.y - places.x);
        advise("Only the speed along the line between the two changes: there is no friction.");
        expect_number("a sideways speed of # m/s", glms_vec3_dot(balls[i].velocity, sideways),
                      1 + i, 1e-4);
        balls[i].velocity = add_scaled(balls[i].velocity, sideways, (float)(-1 - i));
        float shared = (masses.x * speeds.x + masses.y * speeds.y) / (masses.x + masses.y);
        vec3s by_half = on_line(places.raw[i] + (i ? overlap : -overlap) / 2, 0, 1).position;
        suspect(is_at(balls[i], v2(x, speeds.raw[i]), 1e-4),
                "It is in the right place, but the two are still closing in.");
        suspect(is_at(balls[i], v2(x, 2 * v - speeds.raw[i]), 1e-4),
                "They bounce, and should not.");
        suspect(speeds.y > speeds.x && is_at(balls[i], v2(x, shared), 1e-4),
                "They were already parting, and you stopped them.");
        suspect(masses.x != masses.y && close_to_vec3(balls[i].position, by_half, 1e-4),
                "Each moved by half, whatever its mass.");
        advise("Each takes its inverse mass's share of the overlap, if there is one.");
        expect_at(balls[i], v2(x, v), 1e-4);
    }
}

void check(void)
{
    if (part("the pairs")) {
        check_cloud(60, v3(0, 0, 0), 1, 0.45f);
        for (int count = 2; count < 12; count++)
            check_cloud(count, v3(-40, 7, 0), 0.04f, 0.07f);
        check_cloud(200, v3(300, -500, 20), 9, 3);
        check_edges();
    }
    if (part("many particles")) {
        check_sheet(50, 0, 4);
        for (int axis = 0; axis < 3; axis++)
            check_sheet(100, axis, 0.02f);
    }
    if (part("parting two")) {
        check_resolve(v2(1, 3), v2(1, 1.3f), v2(2, -2), v2(0.85f, 1.35f), v2(-1, -1));
        check_resolve(v2(1, 3), v2(1, 1.3f), v2(-1, 2), v2(0.85f, 1.35f), v2(-1, 2));
        check_resolve(v2(2, 2), v2(1, 1.1f), v2(0.3f, 0.1f), v2(0.8f, 1.3f), v2(0.2f, 0.2f));
        check_resolve(v2(PINNED, 3), v2(1, 1.3f), v2(1, -2), v2(1, 1.5f), v2(1, 1));
        check_resolve(v2(1, 3), v2(1, 1.6f), v2(2, -2), v2(1, 1.6f), v2(2, -2));
        check_resolve(v2(1, 3), v2(1, 1), v2(2, -2), v2(1, 1), v2(2, -2));
        check_resolve(v2(PINNED, PINNED), v2(1, 1.3f), v2(2, 0), v2(1, 1.3f), v2(2, 0));
    }
}
