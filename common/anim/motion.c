#include "anim/motion.h"

float motion_value(Motion motion, double time_s)
{
    if (time_s < 0)
        return motion.start;
    float u = time_s < motion.duration_s ? (float)(time_s / motion.duration_s) : 1;
    return motion.start + motion.change * easing_apply(motion.easing, u);
}
