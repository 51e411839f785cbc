// The rest of freeglut's interface, so that no call reaches the real library, which has not
// started. Most of it changes nothing that a check can see. Some cannot work in a core profile, and
// says so.
#include "glut.h"

#include "check.h"

#include <stdarg.h>
#include <stdio.h>

// Only freeglut's header declares all of these, and the tables below use no parameter.
#pragma GCC diagnostic ignored "-Wmissing-prototypes"
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

static void *window_data;

void glutSetWindowData(void *data)
{
    window_data = data;
}

void *glutGetWindowData(void)
{
    return window_data;
}

void glutPostWindowRedisplay(int window)
{
    glutPostRedisplay();
}

int glutCreateMenu(void (*callback)(int))
{
    static int menus;
    if (menus == 0)
        puts("GLUT's menus are drawn with old OpenGL, so in the labs' window they open black.");
    return ++menus;
}

// freeglut's fonts are the addresses of these.
#ifndef __APPLE__
void *glutStrokeRoman, *glutStrokeMonoRoman, *glutBitmap9By15, *glutBitmap8By13;
void *glutBitmapTimesRoman10, *glutBitmapTimesRoman24;
void *glutBitmapHelvetica10, *glutBitmapHelvetica12, *glutBitmapHelvetica18;
#endif

static const char FONTS[] = "GLUT's fonts are drawn with old OpenGL, so in a core profile they "
                            "give only errors. Put text in the title.";
static const char SHAPES[] = "GLUT's shapes are drawn with old OpenGL, so in a core profile they "
                             "give only errors. Use render_mesh.";
static const char ONE_WINDOW[] = "The program is to have one window, from window_open.";
static const char OWN_LOOP[] = "The check can only drive a program that calls glutMainLoop.";
static const char FREEGLUT_ONLY[] = "Only freeglut has that function, and the labs also run on a "
                                    "Mac's GLUT and a browser's.";

typedef void (*Function)(void);

// clang-format off
#define ENDS(name, parameters) void name parameters { stand_in_exit(0); }
#define IGNORED(name, parameters) void name parameters {}
#define ZERO(type, name, parameters) type name parameters { return 0; }
#define REFUSED(why, type, name, parameters) \
    type name parameters { suspect(true, why); fail_check("the program called " #name); }

ENDS(glutLeaveMainLoop, (void))
ENDS(glutDestroyWindow, (int window))
ENDS(glutExit, (void))

IGNORED(glutInitWindowPosition, (int x, int y))
IGNORED(glutInitWindowSize, (int width, int height))
IGNORED(glutSetWindow, (int window))
IGNORED(glutSetIconTitle, (const char *title))
IGNORED(glutReshapeWindow, (int width, int height))
IGNORED(glutPositionWindow, (int x, int y))
IGNORED(glutShowWindow, (void))
IGNORED(glutHideWindow, (void))
IGNORED(glutIconifyWindow, (void))
IGNORED(glutPushWindow, (void))
IGNORED(glutPopWindow, (void))
IGNORED(glutFullScreen, (void))
IGNORED(glutWarpPointer, (int x, int y))
IGNORED(glutSetCursor, (int cursor))
IGNORED(glutEstablishOverlay, (void))
IGNORED(glutRemoveOverlay, (void))
IGNORED(glutUseLayer, (GLenum layer))
IGNORED(glutPostOverlayRedisplay, (void))
IGNORED(glutPostWindowOverlayRedisplay, (int window))
IGNORED(glutShowOverlay, (void))
IGNORED(glutHideOverlay, (void))
IGNORED(glutDestroyMenu, (int menu))
IGNORED(glutSetMenu, (int menu))
IGNORED(glutAddMenuEntry, (const char *label, int value))
IGNORED(glutAddSubMenu, (const char *label, int sub_menu))
IGNORED(glutChangeToMenuEntry, (int item, const char *label, int value))
IGNORED(glutChangeToSubMenu, (int item, const char *label, int value))
IGNORED(glutRemoveMenuItem, (int item))
IGNORED(glutAttachMenu, (int button))
IGNORED(glutDetachMenu, (int button))
IGNORED(glutEntryFunc, (void (*f)(int)))
IGNORED(glutJoystickFunc, (void (*f)(unsigned, int, int, int), int poll_interval))
IGNORED(glutMenuStateFunc, (void (*f)(int)))
IGNORED(glutMenuStatusFunc, (void (*f)(int, int, int)))
IGNORED(glutOverlayDisplayFunc, (void (*f)(void)))
IGNORED(glutSpaceballMotionFunc, (void (*f)(int, int, int)))
IGNORED(glutSpaceballRotateFunc, (void (*f)(int, int, int)))
IGNORED(glutSpaceballButtonFunc, (void (*f)(int, int)))
IGNORED(glutButtonBoxFunc, (void (*f)(int, int)))
IGNORED(glutDialsFunc, (void (*f)(int, int)))
IGNORED(glutTabletMotionFunc, (void (*f)(int, int)))
IGNORED(glutTabletButtonFunc, (void (*f)(int, int, int, int)))
IGNORED(glutGameModeString, (const char *string))
IGNORED(glutLeaveGameMode, (void))
IGNORED(glutSetupVideoResizing, (void))
IGNORED(glutStopVideoResizing, (void))
IGNORED(glutVideoResize, (int x, int y, int width, int height))
IGNORED(glutVideoPan, (int x, int y, int width, int height))
IGNORED(glutSetColor, (int color, GLfloat red, GLfloat green, GLfloat blue))
IGNORED(glutCopyColormap, (int window))
IGNORED(glutIgnoreKeyRepeat, (int ignore))
IGNORED(glutSetKeyRepeat, (int repeat_mode))
IGNORED(glutForceJoystickFunc, (void))
IGNORED(glutReportErrors, (void))
IGNORED(glutFullScreenToggle, (void))
IGNORED(glutLeaveFullScreen, (void))
IGNORED(glutSetMenuFont, (int menu_iD, void *font))
IGNORED(glutMouseWheelFunc, (void (*f)(int, int, int, int)))
IGNORED(glutPositionFunc, (void (*f)(int, int)))
IGNORED(glutCloseFunc, (void (*f)(void)))
IGNORED(glutWMCloseFunc, (void (*f)(void)))
IGNORED(glutMenuDestroyFunc, (void (*f)(void)))
IGNORED(glutSetOption, (GLenum option_flag, int value))
IGNORED(glutSetMenuData, (void *data))
IGNORED(glutMultiEntryFunc, (void (*f)(int, int)))
IGNORED(glutMultiButtonFunc, (void (*f)(int, int, int, int, int)))
IGNORED(glutMultiMotionFunc, (void (*f)(int, int, int)))
IGNORED(glutMultiPassiveFunc, (void (*f)(int, int, int)))
IGNORED(glutInitContextVersion, (int major_version, int minor_version))
IGNORED(glutInitContextFlags, (int flags))
IGNORED(glutInitContextProfile, (int profile))
IGNORED(glutInitErrorFunc, (void (*f)(const char *fmt, va_list ap)))
IGNORED(glutInitWarningFunc, (void (*f)(const char *fmt, va_list ap)))
IGNORED(glutSetVertexAttribCoord3, (GLint attrib))
IGNORED(glutSetVertexAttribNormal, (GLint attrib))
IGNORED(glutSetVertexAttribTexCoord2, (GLint attrib))
IGNORED(glutInitContextFunc, (void (*f)(void)))
IGNORED(glutAppStatusFunc, (void (*f)(int)))

ZERO(int, glutGetMenu, (void))
ZERO(int, glutDeviceGet, (GLenum query))
ZERO(int, glutGetModifiers, (void))
ZERO(int, glutLayerGet, (GLenum query))
ZERO(int, glutBitmapWidth, (void *font, int character))
ZERO(int, glutStrokeWidth, (void *font, int character))
ZERO(GLfloat, glutStrokeWidthf, (void *font, int character))
ZERO(int, glutBitmapLength, (void *font, const unsigned char *string))
ZERO(int, glutStrokeLength, (void *font, const unsigned char *string))
ZERO(GLfloat, glutStrokeLengthf, (void *font, const unsigned char *string))
ZERO(int, glutGameModeGet, (GLenum query))
ZERO(int, glutVideoResizeGet, (GLenum query))
ZERO(GLfloat, glutGetColor, (int color, int component))
ZERO(int, glutExtensionSupported, (const char *extension))
ZERO(int *, glutGetModeValues, (GLenum mode, int *size))
ZERO(void *, glutGetMenuData, (void))
ZERO(int, glutBitmapHeight, (void *font))
ZERO(GLfloat, glutStrokeHeight, (void *font))

REFUSED(FONTS, void, glutBitmapCharacter, (void *font, int character))
REFUSED(FONTS, void, glutStrokeCharacter, (void *font, int character))
REFUSED(FONTS, void, glutBitmapString, (void *font, const unsigned char *string))
REFUSED(FONTS, void, glutStrokeString, (void *font, const unsigned char *string))

REFUSED(SHAPES, void, glutWireCube, (double size))
REFUSED(SHAPES, void, glutSolidCube, (double size))
REFUSED(SHAPES, void, glutWireSphere, (double radius, GLint slices, GLint stacks))
REFUSED(SHAPES, void, glutSolidSphere, (double radius, GLint slices, GLint stacks))
REFUSED(SHAPES, void, glutWireCone, (double base, double height, GLint slices, GLint stacks))
REFUSED(SHAPES, void, glutSolidCone, (double base, double height, GLint slices, GLint stacks))
REFUSED(SHAPES, void, glutWireTorus, (double inner_radius, double outer_radius, GLint sides, GLint rings))
REFUSED(SHAPES, void, glutSolidTorus, (double inner_radius, double outer_radius, GLint sides, GLint rings))
REFUSED(SHAPES, void, glutWireDodecahedron, (void))
REFUSED(SHAPES, void, glutSolidDodecahedron, (void))
REFUSED(SHAPES, void, glutWireOctahedron, (void))
REFUSED(SHAPES, void, glutSolidOctahedron, (void))
REFUSED(SHAPES, void, glutWireTetrahedron, (void))
REFUSED(SHAPES, void, glutSolidTetrahedron, (void))
REFUSED(SHAPES, void, glutWireIcosahedron, (void))
REFUSED(SHAPES, void, glutSolidIcosahedron, (void))
REFUSED(SHAPES, void, glutWireTeapot, (double size))
REFUSED(SHAPES, void, glutSolidTeapot, (double size))
REFUSED(SHAPES, void, glutWireRhombicDodecahedron, (void))
REFUSED(SHAPES, void, glutSolidRhombicDodecahedron, (void))
REFUSED(SHAPES, void, glutWireSierpinskiSponge, (int num_levels, double offset[3], double scale))
REFUSED(SHAPES, void, glutSolidSierpinskiSponge, (int num_levels, double offset[3], double scale))
REFUSED(SHAPES, void, glutWireCylinder, (double radius, double height, GLint slices, GLint stacks))
REFUSED(SHAPES, void, glutSolidCylinder, (double radius, double height, GLint slices, GLint stacks))
REFUSED(SHAPES, void, glutWireTeacup, (double size))
REFUSED(SHAPES, void, glutSolidTeacup, (double size))
REFUSED(SHAPES, void, glutWireTeaspoon, (double size))
REFUSED(SHAPES, void, glutSolidTeaspoon, (double size))

REFUSED(ONE_WINDOW, int, glutCreateSubWindow, (int window, int x, int y, int width, int height))
REFUSED(ONE_WINDOW, int, glutEnterGameMode, (void))

REFUSED(OWN_LOOP, void, glutMainLoopEvent, (void))

REFUSED(FREEGLUT_ONLY, Function, glutGetProcAddress, (const char *proc_name))

// freeglut's newer form of each callback, which takes a pointer as well.
#define WITH_DATA(name, ...) REFUSED(FREEGLUT_ONLY, void, name, (void (*f)(__VA_ARGS__), void *data))
REFUSED(FREEGLUT_ONLY, int, glutCreateMenuUcall,
        (void (*f)(int menu, void *data), void *data))
REFUSED(FREEGLUT_ONLY, void, glutTimerFuncUcall,
        (unsigned time, void (*f)(int, void *), int value, void *data))
WITH_DATA(glutIdleFuncUcall, void *)
WITH_DATA(glutKeyboardFuncUcall, unsigned char, int, int, void *)
WITH_DATA(glutSpecialFuncUcall, int, int, int, void *)
WITH_DATA(glutReshapeFuncUcall, int, int, void *)
WITH_DATA(glutVisibilityFuncUcall, int, void *)
WITH_DATA(glutDisplayFuncUcall, void *)
WITH_DATA(glutMouseFuncUcall, int, int, int, int, void *)
WITH_DATA(glutMotionFuncUcall, int, int, void *)
WITH_DATA(glutPassiveMotionFuncUcall, int, int, void *)
WITH_DATA(glutEntryFuncUcall, int, void *)
WITH_DATA(glutKeyboardUpFuncUcall, unsigned char, int, int, void *)
WITH_DATA(glutSpecialUpFuncUcall, int, int, int, void *)
REFUSED(FREEGLUT_ONLY, void, glutJoystickFuncUcall,
        (void (*f)(unsigned, int, int, int, void *), int poll_interval, void *data))
WITH_DATA(glutMenuStatusFuncUcall, int, int, int, void *)
WITH_DATA(glutOverlayDisplayFuncUcall, void *)
WITH_DATA(glutWindowStatusFuncUcall, int, void *)
WITH_DATA(glutSpaceballMotionFuncUcall, int, int, int, void *)
WITH_DATA(glutSpaceballRotateFuncUcall, int, int, int, void *)
WITH_DATA(glutSpaceballButtonFuncUcall, int, int, void *)
WITH_DATA(glutButtonBoxFuncUcall, int, int, void *)
WITH_DATA(glutDialsFuncUcall, int, int, void *)
WITH_DATA(glutTabletMotionFuncUcall, int, int, void *)
WITH_DATA(glutTabletButtonFuncUcall, int, int, int, int, void *)
WITH_DATA(glutMouseWheelFuncUcall, int, int, int, int, void *)
WITH_DATA(glutPositionFuncUcall, int, int, void *)
WITH_DATA(glutCloseFuncUcall, void *)
WITH_DATA(glutWMCloseFuncUcall, void *)
WITH_DATA(glutMenuDestroyFuncUcall, void *)
WITH_DATA(glutMultiEntryFuncUcall, int, int, void *)
WITH_DATA(glutMultiButtonFuncUcall, int, int, int, int, int, void *)
WITH_DATA(glutMultiMotionFuncUcall, int, int, int, void *)
WITH_DATA(glutMultiPassiveFuncUcall, int, int, int, void *)
WITH_DATA(glutInitErrorFuncUcall, const char *fmt, va_list ap, void *data)
WITH_DATA(glutInitWarningFuncUcall, const char *fmt, va_list ap, void *data)
WITH_DATA(glutInitContextFuncUcall, void *)
WITH_DATA(glutAppStatusFuncUcall, int, void *)
// clang-format on
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
