#include "testing.h"

#include "ball.h"
#include "squash.h"

static Acting acting_of(int switches)
{
    Acting acting = {.softness = 1};
    for (int i = 0; i < PRINCIPLE_COUNT; i++)
        acting.on[i] = switches >> i & 1;
    return acting;
}

enum { ALL = (1 << PRINCIPLE_COUNT) - 1 };

TEST(with_any_principles_the_ball_keeps_its_volume_and_stays_above_ground)
{
    for (int switches = 0; switches <= ALL; switches++) {
        Acting acting = acting_of(switches);
        BallPose before = ball_pose(&acting, 0);
        for (int ms = 0; ms <= 1000 * BALL_LENGTH_S; ms += 2) {
            BallPose pose = ball_pose(&acting, ms / 1000.0);
            mat4s m = squash_matrix(pose.axis, pose.stretch);
            float half_height = BALL_RADIUS_M * glms_vec3_norm(v3(m.m01, m.m11, m.m21));
            assert_near(glms_mat4_det(m), 1, 1e-4);
            assert_true(pose.centre.y - half_height > -1e-4);
            assert_vec3_near(pose.centre, before.centre, 0.15);
            before = pose;
        }
        assert_vec3_near(before.centre, v3(3.6f, BALL_RADIUS_M, 0), 1e-5);
    }
}

TEST(timing_easing_and_arcs_together_are_free_fall)
{
    Acting acting =
        acting_of(1 << PRINCIPLE_TIMING | 1 << PRINCIPLE_SLOW_IN_OUT | 1 << PRINCIPLE_ARCS);
    for (int hop = 0; hop < BALL_HOPS; hop++) {
        double t = ball_key_time(&acting, 2 * hop + 1) + 0.12;
        vec3s sum =
            glms_vec3_add(ball_pose(&acting, t - 0.1).centre, ball_pose(&acting, t + 0.1).centre);
        vec3s bend = glms_vec3_muladds(ball_pose(&acting, t).centre, -2, sum);
        assert_vec3_near(glms_vec3_scale(bend, 100), v3(0, -14, 0), 1e-2);
    }
}

TEST(each_principle_changes_the_shot)
{
    Acting all = acting_of(ALL);
    for (int i = 0; i < PRINCIPLE_COUNT; i++) {
        Acting without = acting_of(ALL ^ 1 << i);
        float most = 0;
        for (int tenth = 0; tenth < 50; tenth++) {
            double t = tenth / 10.0;
            vec3s a = glms_vec3_add(ball_pose(&all, t).centre, ball_antenna_lag(&all, t));
            vec3s b = glms_vec3_add(ball_pose(&without, t).centre, ball_antenna_lag(&without, t));
            most = fmaxf(most, glms_vec3_distance(a, b));
        }
        assert_true(most > 0.1f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_any_principles_the_ball_keeps_its_volume_and_stays_above_ground),
        cmocka_unit_test(timing_easing_and_arcs_together_are_free_fall),
        cmocka_unit_test(each_principle_changes_the_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
