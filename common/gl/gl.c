#include "gl/gl.h"

bool gl_load(void)
{
#ifdef __EMSCRIPTEN__
    return true;
#else
    // Under EGL and Wayland GLEW finds no X display, but has loaded the GL functions by then.
    GLenum status = glewInit();
    return (status == GLEW_OK || status == GLEW_ERROR_NO_GLX_DISPLAY) && GLEW_VERSION_3_3;
#endif
}
