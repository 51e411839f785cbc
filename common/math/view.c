#include "math/view.h"

static const float CAMERA_FOV_DEG = 35;
static const float OFF_SCREEN = -1e6f;

// Near and far, in multiples of the distance to the target.
static const float CAMERA_NEAR = 0.02f;
static const float CAMERA_FAR = 60;

static vec3s towards_eye(Camera camera)
{
    float yaw = glm_rad(camera.yaw_deg);
    float pitch = glm_rad(camera.pitch_deg);
    vec3s y_up = v3(cosf(pitch) * sinf(yaw), sinf(pitch), cosf(pitch) * cosf(yaw));
    return camera.z_up ? v3(y_up.x, -y_up.z, y_up.y) : y_up;
}

View view_from_camera(Camera camera, Rect area)
{
    float aspect = area.width / area.height;
    float half_height = camera.radius / fminf(aspect, 1);
    float distance = half_height / sinf(glm_rad(CAMERA_FOV_DEG / 2));
    vec3s eye = glms_vec3_add(camera.target, glms_vec3_scale(towards_eye(camera), distance));
    vec3s up = camera.z_up ? v3(0, 0, 1) : v3(0, 1, 0);
    View view = view_look_at(eye, camera.target, up, CAMERA_FOV_DEG, CAMERA_NEAR * distance,
                             CAMERA_FAR * distance, area);
    if (camera.flat) {
        float half_width = half_height * aspect;
        view.projection =
            glms_ortho(-half_width, half_width, -half_height, half_height, 0, 2 * distance);
    }
    return view;
}

View view_look_at(vec3s eye, vec3s target, vec3s up, float fov_deg, float near_m, float far_m,
                  Rect area)
{
    return (View){
        .world_to_eye = glms_lookat(eye, target, up),
        .projection = glms_perspective(glm_rad(fov_deg), area.width / area.height, near_m, far_m),
        .eye = eye,
        .area = area,
        .target = target,
    };
}

View view_flat(vec2s low, vec2s high, Rect area)
{
    float metres_per_point = fmaxf((high.x - low.x) / area.width, (high.y - low.y) / area.height);
    Camera camera = {
        .target = v3((low.x + high.x) / 2, (low.y + high.y) / 2, 0),
        .radius = metres_per_point * fminf(area.width, area.height) / 2,
        .flat = true,
    };
    return view_from_camera(camera, area);
}

vec2s view_project(const View *view, vec3s point)
{
    vec4s in_eye = glms_mat4_mulv(view->world_to_eye, glms_vec4(point, 1));
    vec4s clip = glms_mat4_mulv(view->projection, in_eye);
    if (clip.w <= 0)
        return v2(OFF_SCREEN, OFF_SCREEN);
    float across = (1 + clip.x / clip.w) / 2;
    float down = (1 - clip.y / clip.w) / 2;
    return v2(view->area.x + across * view->area.width, view->area.y + down * view->area.height);
}

static vec3s unproject(mat4s clip_to_eye, float x, float y, float depth)
{
    vec4s point = glms_mat4_mulv(clip_to_eye, (vec4s){{x, y, depth, 1}});
    return glms_vec3_divs(glms_vec3(point), point.w);
}

Ray view_ray(const View *view, vec2s point)
{
    float x = 2 * (point.x - view->area.x) / view->area.width - 1;
    float y = 1 - 2 * (point.y - view->area.y) / view->area.height;
    mat4s clip_to_eye = glms_mat4_inv(view->projection);
    vec3s nearest = unproject(clip_to_eye, x, y, -1);
    vec3s along = glms_vec3_sub(unproject(clip_to_eye, x, y, 0), nearest);
    mat4s eye_to_world = glms_mat4_inv(view->world_to_eye);
    return (Ray){
        .origin = glms_mat4_mulv3(eye_to_world, nearest, 1),
        .direction = glms_vec3_normalize(glms_mat4_mulv3(eye_to_world, along, 0)),
    };
}
