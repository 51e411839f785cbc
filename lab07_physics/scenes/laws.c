#include "laws.h"

#include "gfx/canvas.h"
#include "gfx/rect.h"
#include "sim/forces.h"
#include "sim/steps.h"

enum { STEPS_PER_FLASH = 30 };
static const float TRACK_M = 4, PUSH_N = 0.42f;
static const Spring SPRING = {.rest_m = 1.9f, .stiffness = 1.645f}; // Swings once in four seconds.

void laws_start(Laws *laws)
{
    static const float X[LAWS_PUCKS] = {0, 0, 0, 0.35f, 3.25f};
    static const float MASS[LAWS_PUCKS] = {1, 1, 2, 1, 2};
    *laws = (Laws){0};
    for (int i = 0; i < LAWS_PUCKS; i++) {
        laws->pucks[i] = particle_at(v3(X[i], 0, 0), MASS[i]);
        laws->flashed[0][i] = X[i];
    }
    laws->pucks[0].velocity.x = 0.85f;
}

static void find_forces(const Laws *laws, vec3s forces[LAWS_PUCKS])
{
    forces[0] = v3(0, 0, 0);
    forces[1] = forces[2] = v3(PUSH_N, 0, 0);
    forces[3] = force_of_spring(SPRING, &laws->pucks[3], &laws->pucks[4]);
    forces[4] = glms_vec3_negate(forces[3]);
}

void laws_step(Laws *laws, float dt_s)
{
    if (++laws->steps == LAWS_FLASHES * STEPS_PER_FLASH) {
        laws_start(laws);
        return;
    }
    vec3s forces[LAWS_PUCKS];
    find_forces(laws, forces);
    for (int i = 0; i < LAWS_PUCKS; i++) {
        step_euler(&laws->pucks[i], forces[i], dt_s, EULER_SEMI_IMPLICIT);
        if (laws->steps % STEPS_PER_FLASH == 0)
            laws->flashed[laws->steps / STEPS_PER_FLASH][i] = laws->pucks[i].position.x;
    }
}

static vec2s place(Rect panel, float x, float down)
{
    return rect_point(panel, 0.1f + 0.8f * x / TRACK_M, down);
}

static void draw_puck(const Particle *puck, vec2s centre, Colour colour)
{
    canvas_disc(centre, 7 + 2.5f * puck->mass, colour);
    canvas_text(centre,
                (TextStyle){.size = TEXT_SMALL, .colour = COLOUR_BACKGROUND, .align = ALIGN_CENTRE},
                "%s", puck->mass > 1 ? "2m" : "m");
}

static void draw_flashed_puck(const Laws *laws, int index, Rect panel, float down, float force)
{
    const Particle *puck = &laws->pucks[index];
    Colour colour = puck->mass > 1 ? COLOUR_GREEN : COLOUR_SKY;
    for (int flash = 0; flash <= laws->steps / STEPS_PER_FLASH; flash++)
        canvas_disc(place(panel, laws->flashed[flash][index], down), 2.5f,
                    colour_with_alpha(colour, 0.6f));
    vec2s centre = place(panel, puck->position.x, down);
    if (force > 0)
        canvas_arrow(centre, v2(centre.x + 32, centre.y), 2.5f, COLOUR_YELLOW);
    draw_puck(puck, centre, colour);
}

static void draw_pair(const Laws *laws, Rect panel, const vec3s *forces)
{
    const Particle *pair = &laws->pucks[3];
    vec2s ends[] = {place(panel, pair[0].position.x, 0.7f), place(panel, pair[1].position.x, 0.7f)};
    enum { ZIGS = 16 };
    vec2s coil[ZIGS + 1];
    for (int i = 0; i <= ZIGS; i++)
        coil[i] = v2(glm_lerp(ends[0].x, ends[1].x, (float)i / ZIGS), ends[0].y + (i % 2 ? 4 : -4));
    canvas_path(coil, ZIGS + 1, 1.5f, COLOUR_MUTED);
    for (int i = 0; i < 2; i++) {
        vec2s above = v2(ends[i].x, ends[i].y - 20);
        float length = forces[3 + i].x * panel.width / 10;
        if (fabsf(length) > 3)
            canvas_arrow(above, v2(above.x + length, above.y), 2.5f, COLOUR_YELLOW);
        draw_puck(&pair[i], ends[i], i ? COLOUR_GREEN : COLOUR_SKY);
    }
}

void laws_draw(const Laws *laws, Rect area)
{
    static const char *const TITLES[] = {"1. No force, no change", "2. a = F / m",
                                         "3. Equal and opposite"};
    Rect panels[3];
    for (int i = 0; i < 3; i++) {
        panels[i] = rect_inset(rect_cell(area, 3, 1, i), 4);
        canvas_box(panels[i], 6, COLOUR_PANEL);
        canvas_text(
            v2(panels[i].x + 8, panels[i].y + 14),
            (TextStyle){.size = TEXT_SMALL, .max_width = panels[i].width - 10, .wrap = true}, "%s",
            TITLES[i]);
    }
    vec3s forces[LAWS_PUCKS];
    find_forces(laws, forces);
    draw_flashed_puck(laws, 0, panels[0], 0.6f, forces[0].x);
    draw_flashed_puck(laws, 1, panels[1], 0.45f, forces[1].x);
    draw_flashed_puck(laws, 2, panels[1], 0.77f, forces[2].x);
    draw_pair(laws, panels[2], forces);
}
