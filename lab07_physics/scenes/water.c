#include "water.h"

static const float SPLASH_RADIUS_M = 0.42f;

float water_coordinate(int index)
{
    return (float)index * WATER_SPACING_M - WATER_SIDE_M / 2;
}

void water_splash(Water *water, float x, float z, float depth_m)
{
    float added = 0;
    for (int row = 0; row < WATER_SIZE; row++) {
        for (int column = 0; column < WATER_SIZE; column++) {
            vec2s offset = v2(water_coordinate(column) - x, water_coordinate(row) - z);
            float q = fminf(glms_vec2_norm2(offset) / (SPLASH_RADIUS_M * SPLASH_RADIUS_M), 1);
            float rise = -depth_m * (1 - q) * (1 - q) * (1 - q) * (1 - 5 * q);
            water->height[row][column] += rise;
            added += rise;
        }
    }
    for (int row = 0; row < WATER_SIZE; row++)
        for (int column = 0; column < WATER_SIZE; column++)
            water->height[row][column] -= added / (WATER_SIZE * WATER_SIZE);
}

// Past a wall the water is taken to be as high as at the wall, so none flows through.
static int inside(int index)
{
    if (index < 0)
        return 0;
    return index < WATER_SIZE ? index : WATER_SIZE - 1;
}

void water_step(Water *water, float speed, float damping, float dt_s)
{
    float stiffness = speed * speed / (WATER_SPACING_M * WATER_SPACING_M);
    float(*h)[WATER_SIZE] = water->height;
    for (int row = 0; row < WATER_SIZE; row++) {
        for (int column = 0; column < WATER_SIZE; column++) {
            float neighbours = h[row][inside(column - 1)] + h[row][inside(column + 1)] +
                               h[inside(row - 1)][column] + h[inside(row + 1)][column];
            float *velocity = &water->velocity[row][column];
            *velocity += stiffness * (neighbours - 4 * h[row][column]) * dt_s;
            *velocity /= 1 + damping * dt_s;
        }
    }
    for (int row = 0; row < WATER_SIZE; row++)
        for (int column = 0; column < WATER_SIZE; column++)
            h[row][column] += water->velocity[row][column] * dt_s;
}

float water_speed_limit(float dt_s)
{
    return WATER_SPACING_M / (dt_s * GLM_SQRT2f);
}
