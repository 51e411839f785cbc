#include "skin_choice.h"

#include "dual_quaternion.h"
#include "ui/notice.h"

const char *const SKINNING_NAMES[] = {"linear", "dual_quaternion", NULL};

static void say_if_open(void)
{
    const mat4s twist[] = {glms_mat4_identity(), glms_rotate_make(2, v3(0, 1, 0))};
    const Influence halves[] = {{0, 0.5f}, {1, 0.5f}};
    SkinVertex bind = {v3(1, 0, 0), v3(1, 0, 0)};
    if (glms_vec3_eqv(dual_skin_vertex(bind, halves, 2, twist).position,
                      skin_vertex(bind, halves, 2, twist).position))
        notice_warn("Exercise 6.11 is open, so dual_quaternion is still a linear blend.");
}

SkinMethod *skin_choice_method(int choice)
{
    if (choice == SKINNING_LINEAR)
        return skin_vertex;
    say_if_open();
    return dual_skin_vertex;
}
