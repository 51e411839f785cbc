#include "camera.h"

#include "check.h"
#include "glut.h"

// What a world_to_clip was made from. A flat camera, from glms_ortho, has only the first three.
typedef struct {
    bool flat;
    float aspect;
    float half_height; // Of what it sees: in the world, or at a distance of 1.
    vec3s eye, forward, up;
    float near_m, far_m;
} Camera;

static vec3s row(mat4s m, int i)
{
    return v3(m.raw[0][i], m.raw[1][i], m.raw[2][i]);
}

static Camera camera_of(mat4s m)
{
    Camera camera = {.flat = glms_vec3_norm(row(m, 3)) == 0,
                     .aspect = glms_vec3_norm(row(m, 1)) / glms_vec3_norm(row(m, 0)),
                     .half_height = 1 / glms_vec3_norm(row(m, 1)),
                     .forward = row(m, 3),
                     .up = glms_vec3_normalize(row(m, 1))};
    if (camera.flat)
        return camera;

    // The eye is the one point whose x, y and w are all 0.
    mat4s to_xyw = m;
    for (int column = 0; column < 4; column++) {
        to_xyw.raw[column][2] = m.raw[column][3];
        to_xyw.raw[column][3] = column == 3 ? 1 : 0;
    }
    camera.eye = glms_vec3(glms_mat4_inv(to_xyw).col[3]);

    // At a distance d ahead, z = slope * d + at_eye. That is -d at the near plane and d at the far.
    float slope = glms_vec3_dot(row(m, 2), camera.forward);
    float at_eye = glms_vec3_dot(row(m, 2), camera.eye) + m.raw[3][2];
    camera.near_m = -at_eye / (slope + 1);
    camera.far_m = -at_eye / (slope - 1);
    return camera;
}

vec3s camera_eye(mat4s world_to_clip)
{
    Camera camera = camera_of(world_to_clip);
    return close_to(glms_vec3_norm(camera.forward), 1, 0.005) ? camera.eye : v3(NAN, NAN, NAN);
}

static bool near_enough(double a, double b)
{
    return close_to(a, b, 0.005 * fabs(b));
}

static void suspect_aspect(float got, float expected)
{
    if (near_enough(got, expected))
        return;
    suspect(near_enough(got, 1 / expected),
            "The picture is stretched: the aspect is height / width, and not width / height.");
    suspect(near_enough(got, floorf(expected)) || (expected < 1 && !(got > 0)),
            "The picture is stretched, as if the window were square, or width / height were a "
            "division of whole numbers.");
    suspect(near_enough(got, (float)FIRST_WIDTH / FIRST_HEIGHT),
            "The picture is stretched: it is still fitted to the window's old shape.");
    suspect_that(true,
                 "The picture is stretched: the projection's aspect is %.3g, and the "
                 "window's %.3g.",
                 got, expected);
}

static void suspect_flat(mat4s m, Camera got, Camera expected)
{
    suspect(!got.flat, "The projection is a perspective, and this lab's is glms_ortho.");
    suspect(!close_to(m.raw[3][0], 0, 1e-3) || !close_to(m.raw[3][1], 0, 1e-3),
            "The origin is not in the middle: glms_ortho takes left, right, bottom and top in that "
            "order, each from minus a half to plus a half.");
    suspect(m.raw[1][1] < 0, "The picture is upside down: glms_ortho takes bottom before top.");
    suspect(m.raw[0][0] < 0, "The picture is mirrored: glms_ortho takes left before right.");
    suspect_aspect(got.aspect, expected.aspect);
    suspect_that(!near_enough(got.half_height, expected.half_height),
                 "The projection shows y from -%.3g to %.3g. HALF_HEIGHT is %.3g, in a window of "
                 "any shape.",
                 got.half_height, got.half_height, expected.half_height);
    suspect(
        m.raw[2][2] >= 0 || fabsf(m.raw[3][2]) >= 1,
        "The near and far planes cut the scene off or turn it round: give glms_ortho -1 and 1.");
}

static void suspect_product(mat4s m, mat4s right, Camera expected)
{
    mat4s view = glms_look(expected.eye, expected.forward, expected.up);
    mat4s projection = glms_mat4_mul(right, glms_mat4_inv(view));
    suspect(close_to_mat4(m, glms_mat4_mul(view, projection), 0.01),
            "The product is the wrong way round: world_to_clip is projection x view.");
    suspect(close_to_mat4(m, projection, 0.01),
            "That is the projection alone: multiply it by the view.");
    suspect(close_to_mat4(m, view, 0.01), "That is the view alone: multiply the projection by it.");
}

static void suspect_perspective(Camera got, Camera expected)
{
    suspect(got.flat, "The projection has no perspective: make it with glms_perspective.");
    suspect(
        !near_enough(glms_vec3_norm(got.forward), 1),
        "world_to_clip is not a perspective times a view. Is it projection x view, in that order?");
    float fov_deg = glm_deg(2 * atanf(expected.half_height));
    suspect(near_enough(got.half_height, fabsf(tanf(fov_deg / 2))),
            "The field of view was given in degrees, but cglm takes radians: use glm_rad.");
    suspect_that(!near_enough(got.half_height, expected.half_height),
                 "The field of view is %.3g degrees, and FOV_DEG is %.3g.",
                 glm_deg(2 * atanf(got.half_height)), fov_deg);
    suspect_aspect(got.aspect, expected.aspect);

    vec3s a = got.eye, b = expected.eye;
    suspect_that(!close_to_vec3(a, b, 0.02),
                 "The eye is at (%.2f, %.2f, %.2f), and should be at (%.2f, %.2f, %.2f).", a.x, a.y,
                 a.z, b.x, b.y, b.z);
    a = got.forward, b = expected.forward;
    suspect_that(!close_to_vec3(a, b, 0.002),
                 "The eye is right, but not the target: it looks along (%.2f, %.2f, %.2f), and "
                 "should look along (%.2f, %.2f, %.2f).",
                 a.x, a.y, a.z, b.x, b.y, b.z);
    vec3s if_y_is_up = glms_vec3_normalize(
        glms_vec3_cross(glms_vec3_cross(got.forward, v3(0, 1, 0)), got.forward));
    if (!close_to_vec3(got.up, expected.up, 0.002)) {
        suspect(close_to_vec3(got.up, if_y_is_up, 0.002),
                "The camera takes y as up, but in this lab z is.");
        suspect(true, "The camera is rolled: look at the up vector that glms_lookat is given.");
    }
    suspect(close_to(got.near_m, 0, 1e-4),
            "The near plane is at 0, so no depth can be told from another.");
    suspect_that(!near_enough(got.near_m, expected.near_m) ||
                     !close_to(got.far_m, expected.far_m, 0.05 * expected.far_m),
                 "The near and far planes are at %.3g and %.3g m, and should be NEAR_M and FAR_M.",
                 got.near_m, got.far_m);
}

void suspect_camera(mat4s got, mat4s expected)
{
    if (close_to_mat4(got, expected, 1e-3))
        return;
    Camera right = camera_of(expected);
    bool is_number = true;
    for (int i = 0; i < 16; i++)
        is_number = is_number && isfinite(got.raw[i / 4][i % 4]);
    suspect(
        !is_number && right.aspect < 1,
        "The projection divides by zero, as if width / height were a division of whole numbers.");
    suspect(!is_number, "world_to_clip holds NaN or infinity: look for a division by zero, a size "
                        "that is still 0, or an eye that is at its target.");
    suspect(close_to_mat4(got, glms_mat4_zero(), 0),
            "world_to_clip is all zeros, so the projection has not been set. Does glutReshapeFunc "
            "have your reshape, and does that assign to the variable that display reads?");
    suspect(close_to_mat4(got, glms_mat4_identity(), 0),
            "world_to_clip is the identity: it has no projection in it.");
    suspect(close_to_mat4(got, glms_mat4_transpose(expected), 1e-3),
            "The matrix is transposed: give glUniformMatrix4fv GL_FALSE.");
    suspect(!right.flat && glms_vec3_norm(row(got, 1)) < 1e-4f &&
                glms_vec3_norm(row(got, 3)) > 0.5f,
            "The eye is straight above or below its target, where glms_lookat has no sideways. "
            "Does it trail the target at every time, before time 0 too?");
    if (right.flat) {
        suspect_flat(got, camera_of(got), right);
    } else {
        suspect_product(got, expected, right);
        suspect_perspective(camera_of(got), right);
    }
}
