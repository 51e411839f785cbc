#include "gfx/offscreen.h"

#include "gl/gl.h"

#include <stddef.h>

#if defined(__EMSCRIPTEN__)

// A page draws on its canvas, which window_open finds.
static bool make_context(void)
{
    return false;
}

#elif defined(_WIN32)

#include <GL/wglew.h>

// Windows lends GL to a window alone, so there is one, which is never shown. The function that
// makes a modern context can only be fetched from an old one.
static bool make_context(void)
{
    WNDCLASSA kind = {.style = CS_OWNDC, .lpfnWndProc = DefWindowProcA, .lpszClassName = "unseen"};
    RegisterClassA(&kind);
    HWND window = CreateWindowA("unseen", "", WS_POPUP, 0, 0, 1, 1, NULL, NULL, NULL, NULL);
    if (!window)
        return false;
    HDC device = GetDC(window);
    PIXELFORMATDESCRIPTOR format = {.nSize = sizeof format,
                                    .nVersion = 1,
                                    .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                    .iPixelType = PFD_TYPE_RGBA,
                                    .cColorBits = 24};
    SetPixelFormat(device, ChoosePixelFormat(device, &format), &format);
    HGLRC old = wglCreateContext(device);
    if (!old || !wglMakeCurrent(device, old) || glewInit() != GLEW_OK || !WGLEW_ARB_create_context)
        return false;

    // clang-format off
    static const int VERSION[] = {
        WGL_CONTEXT_MAJOR_VERSION_ARB, 3, WGL_CONTEXT_MINOR_VERSION_ARB, 3,
        WGL_CONTEXT_PROFILE_MASK_ARB, WGL_CONTEXT_CORE_PROFILE_BIT_ARB, 0};
    // clang-format on
    HGLRC context = wglCreateContextAttribsARB(device, NULL, VERSION);
    return context && wglMakeCurrent(device, context) && wglDeleteContext(old);
}

#elif defined(__APPLE__)

#include <OpenGL/OpenGL.h>

// Asking for 3.2 gives the newest core profile, which is 3.3 or later.
static bool make_context(void)
{
    const CGLPixelFormatAttribute wanted[] = {kCGLPFAOpenGLProfile,
                                              (CGLPixelFormatAttribute)kCGLOGLPVersion_3_2_Core,
                                              (CGLPixelFormatAttribute)0};
    CGLPixelFormatObj format = NULL;
    GLint screens = 0;
    if (CGLChoosePixelFormat(wanted, &format, &screens) != kCGLNoError || !format)
        return false;
    CGLContextObj context = NULL;
    CGLCreateContext(format, NULL, &context);
    CGLDestroyPixelFormat(format);
    return context && CGLSetCurrentContext(context) == kCGLNoError;
}

#else

#include <EGL/egl.h>
#include <EGL/eglext.h>

static bool make_context(void)
{
    // clang-format off
    static const EGLint VERSION[] = {
        EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    // clang-format on
    EGLDisplay display =
        eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    if (!eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API))
        return false;
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, VERSION);
    return context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
}

#endif

bool offscreen_open(void)
{
    return make_context() && gl_load();
}
