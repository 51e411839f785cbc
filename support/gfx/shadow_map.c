#include "gfx/shadow_map.h"

#include "gl/shader.h"
#include "math/transform.h"

// A sheet's side in texels, and how many times wider the coarse one's are. The sheets lie side by
// side in one texture. surface.glsl has the same two numbers.
enum { SIDE = 768, COARSENESS = 8 };

// Half the fine sheet's side, in distances from the eye to its target.
static const float FINE_REACH = 0.8f;

// A sheet grows in steps, this many to a doubling, so that a slow zoom does not make edges crawl.
static const float STEPS_TO_DOUBLE = 4;

// Within this much of the fine sheet's half side, surface.glsl never reads the coarse one.
static const float FINE_ALONE = 0.75f;

// How far ahead of the target the coarse sheet's middle is, in its own half sides.
static const float COARSE_LEAD = 0.6f;

// The filter reads two texels to each side, where a sloping surface would shade itself. So each
// surface is pushed from the sun by its slope over this many texels, and by a 32,000th of the
// depth.
static const float SLOPE_BIAS = 3, DEPTH_BIAS = 512;

static struct {
    GLuint framebuffer, texture;
    GLint outer; // Where drawing went before.
    mat4s world_to_sun;
    Bounds sheets[SHEET_COUNT]; // In the sun's axes,
    Bounds casters;             // like this.
} map;

static void bind_texture(void)
{
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, map.texture);
}

static void create(void)
{
    glGenTextures(1, &map.texture);
    bind_texture();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, SHEET_COUNT * SIDE, SIDE, 0,
                 GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glActiveTexture(GL_TEXTURE0);

    glGenFramebuffers(1, &map.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, map.framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, map.texture, 0);
    glDrawBuffers(1, &(GLenum){GL_NONE});
    glReadBuffer(GL_NONE);
}

// A sheet moves by whole texels, so that a still thing's shadow holds still while the camera pans.
static Bounds sheet_around(vec3s centre, float half_side, float half_depth)
{
    float texel = 2 * half_side / SIDE;
    centre.x = texel * roundf(centre.x / texel);
    centre.y = texel * roundf(centre.y / texel);
    vec3s half = v3(half_side, half_side, half_depth);
    return bounds_between(glms_vec3_sub(centre, half), glms_vec3_add(centre, half));
}

static void fit(const View *view, vec3s towards_sun)
{
    map.world_to_sun = glms_lookat(v3(0, 0, 0), glms_vec3_negate(towards_sun),
                                   transform_perpendicular(towards_sun));
    vec3s target = glms_mat4_mulv3(map.world_to_sun, view->target, 1);
    vec3s sight = glms_vec3_sub(target, glms_mat4_mulv3(map.world_to_sun, view->eye, 1));
    float steps = ceilf(STEPS_TO_DOUBLE * log2f(FINE_REACH * glms_vec3_norm(sight)));
    float fine = exp2f(steps / STEPS_TO_DOUBLE), coarse = COARSENESS * fine;

    vec3s ahead = glms_vec3_add(target, glms_vec3_scale_as(sight, COARSE_LEAD * coarse));
    ahead.z = target.z; // The sheets measure depth alike.
    map.sheets[SHEET_FINE] = sheet_around(target, fine, 2 * coarse);
    map.sheets[SHEET_COARSE] = sheet_around(ahead, coarse, 2 * coarse);
}

void shadow_map_begin(const View *view, vec3s towards_sun)
{
    fit(view, glms_vec3_normalize(towards_sun));
    map.casters = (Bounds){0};
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &map.outer);
    if (!map.framebuffer)
        create();
    glBindFramebuffer(GL_FRAMEBUFFER, map.framebuffer);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_RASTERIZER_DISCARD);
}

void shadow_map_end(void)
{
    glDisable(GL_RASTERIZER_DISCARD);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)map.outer);
}

mat4s shadow_map_world_to_sun(void)
{
    return map.world_to_sun;
}

static mat4s projection_of(ShadowSheet sheet)
{
    Bounds box = map.sheets[sheet];
    return glms_ortho(box.low.x, box.high.x, box.low.y, box.high.y, -box.high.z, -box.low.z);
}

// As the sun sees them, so depth does not count.
static bool touches(ShadowSheet sheet, Bounds bounds)
{
    Bounds on = bounds_transformed(bounds, projection_of(sheet));
    return on.low.x < 1 && on.low.y < 1 && on.high.x > -1 && on.high.y > -1;
}

static bool is_well_within(ShadowSheet sheet, Bounds bounds)
{
    Bounds on = bounds_transformed(bounds, projection_of(sheet));
    return fmaxf(fmaxf(-on.low.x, -on.low.y), fmaxf(on.high.x, on.high.y)) < FINE_ALONE;
}

bool shadow_map_open(ShadowSheet sheet, Bounds bounds, mat4s *projection)
{
    if (!touches(sheet, bounds) || (sheet == SHEET_COARSE && is_well_within(SHEET_FINE, bounds)))
        return false;
    map.casters = bounds_union(map.casters, bounds);
    *projection = projection_of(sheet);
    glViewport((int)sheet * SIDE, 0, SIDE, SIDE);
    glDisable(GL_RASTERIZER_DISCARD);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(SLOPE_BIAS, DEPTH_BIAS);
    return true;
}

void shadow_map_close(void)
{
    glDisable(GL_POLYGON_OFFSET_FILL);
    glEnable(GL_RASTERIZER_DISCARD);
}

bool shadow_map_patch(vec3s point, vec3s normal, vec3s corners[4])
{
    point = glms_mat4_mulv3(map.world_to_sun, point, 1);
    normal = glms_mat4_mulv3(map.world_to_sun, normal, 0);
    if (!map.casters.known || normal.z <= 0)
        return false;

    Bounds sheet = map.sheets[is_well_within(SHEET_FINE, map.casters) ? SHEET_FINE : SHEET_COARSE];
    float blur = 2 * (sheet.high.x - sheet.low.x) / SIDE;
    vec3s low = glms_vec3_maxv(glms_vec3_subs(map.casters.low, blur), sheet.low);
    vec3s high = glms_vec3_minv(glms_vec3_adds(map.casters.high, blur), sheet.high);
    const vec2s round[4] = {v2(low.x, low.y), v2(high.x, low.y), v2(high.x, high.y),
                            v2(low.x, high.y)};
    mat4s sun_to_world = glms_mat4_transpose(map.world_to_sun);
    for (int i = 0; i < 4; i++) {
        vec3s corner = v3(round[i].x, round[i].y, 0);
        corner.z = glms_vec3_dot(glms_vec3_sub(point, corner), normal) / normal.z;
        corners[i] = glms_mat4_mulv3(sun_to_world, corner, 1);
    }
    return true;
}

void shadow_map_use(GLuint program)
{
    mat4s to_fine = projection_of(SHEET_FINE);
    vec3s fine_middle = bounds_centre(map.sheets[SHEET_FINE]);
    vec3s on_coarse = glms_mat4_mulv3(projection_of(SHEET_COARSE), fine_middle, 1);
    shader_set_mat4(program, "world_to_fine", glms_mat4_mul(to_fine, map.world_to_sun));
    shader_set_vec2(program, "fine_on_coarse", v2(on_coarse.x, on_coarse.y));
    shader_set_float(program, "texel_m", 2 / (to_fine.m00 * SIDE));
    glUniform1i(glGetUniformLocation(program, "shadow_map"), 1);
    bind_texture();
    glActiveTexture(GL_TEXTURE0);
}
