// Lab 6: hierarchies. A part is placed on its parent, and goes wherever the parent goes.
#include "app/app.h"
#include "scenes/scenes.h"

static const Lab LAB = {
    .name = "lab06_robot",
    .title = "Lab 6: Hierarchies and robots",
    .scenes =
        (const Scene *const[]){&ARM_SCENE, &FLAPPER_SCENE, &STREET_SCENE, &IK_SCENE, &CHAIN_SCENE,
                               &WINDSOCK_SCENE, &SKIN_SCENE, &MODEL_SCENE, &RETARGET_SCENE, NULL},
};

static void keyboard(unsigned char key, int x, int y)
{
    (void)x, (void)y;
    app_key(key);
}

int main(int argc, char **argv)
{
    app_start(&LAB, argc, argv);
    app_open_window();
    glutDisplayFunc(app_draw);
    glutReshapeFunc(app_resize);
    glutKeyboardFunc(keyboard);
    glutMainLoop();
    return 0;
}
