// Rotation-minimising frames, against the curve's own geometry.
#include "circuit.h"
#include "testing.h"

enum { COUNT = 2001 };

// In one turn of a helix the tangent goes once round a cone. Whenever a tangent comes back, its
// frame is rolled by the area that the tangent encloses on the unit sphere (Gauss and Bonnet).
TEST(the_roll_after_a_lap_is_the_area_that_the_tangent_encloses)
{
    static CurveFrame frames[COUNT];
    for (int cone_deg = 10; cone_deg <= 90; cone_deg += 20) {
        float sine = sinf(glm_rad((float)cone_deg)), cosine = cosf(glm_rad((float)cone_deg));
        for (int i = 0; i < COUNT; i++) {
            float a = 2 * GLM_PIf * (float)i / (COUNT - 1);
            frames[i] = (CurveFrame){.point = v3(sine * sinf(a), -sine * cosf(a), cosine * a),
                                     .tangent = v3(sine * cosf(a), sine * sinf(a), cosine)};
        }
        frames_carry(frames, COUNT, v3(0, 1, 0));
        versors roll = glms_quatv(2 * GLM_PIf * (1 - cosine), frames[0].tangent);
        assert_vec3_near(frames[COUNT - 1].top, glms_quat_rotatev(roll, frames[0].top), 1e-4);
    }
}

// The most that the aircraft turns about its nose in a thousandth of a lap, over the join too.
static float sharpest_roll_deg(const Circuit *circuit)
{
    float most_rad = 0;
    for (int i = 0; i < 1010; i++) {
        versors now = circuit_pose(circuit, BY_ARC_LENGTH, i, 1000, false).rotation;
        versors next = circuit_pose(circuit, BY_ARC_LENGTH, i + 1, 1000, false).rotation;
        most_rad = fmaxf(most_rad, 2 * fabsf(glms_quat_mul(glms_quat_conjugate(now), next).x));
    }
    return glm_deg(most_rad);
}

// Closing shares out half a turn at most, which is 0.18 degrees for each thousandth.
TEST(level_wings_flip_in_the_loop_and_carried_frames_never_do)
{
    static Circuit circuit;
    circuit_reset(&circuit, CIRCUIT_LOOP);
    assert_true(sharpest_roll_deg(&circuit) > 5);
    for (int shape = 0; shape < CIRCUIT_SHAPES; shape++) {
        circuit_reset(&circuit, shape);
        circuit_carry_frames(&circuit, true);
        assert_near(sharpest_roll_deg(&circuit), 0, 0.25);
    }
}

TEST(a_circuit_that_is_dragged_into_a_line_still_has_poses)
{
    static Circuit circuit;
    circuit_reset(&circuit, CIRCUIT_LOOP);
    for (int i = 0; i < circuit.spline.count; i++) {
        circuit_move_point(&circuit, i, v3(0, 0, i == 1 ? 9 : 0), true);
        circuit_carry_frames(&circuit, true);
        for (int time = 0; time < 50; time++)
            assert_near(
                glms_quat_norm(circuit_pose(&circuit, BY_PARAMETER, time, 50, true).rotation), 1,
                1e-3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_roll_after_a_lap_is_the_area_that_the_tangent_encloses),
        cmocka_unit_test(level_wings_flip_in_the_loop_and_carried_frames_never_do),
        cmocka_unit_test(a_circuit_that_is_dragged_into_a_line_still_has_poses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
