// Takes the place of common/gl/gl.h in a check. The calls that students get wrong go through
// watch.c and objects.c, which learn the line that each one is on.
#pragma once
#pragma GCC system_header

#include_next "gl/gl.h"

#include "../../stand_in.h"

#include <stdlib.h>

// Under its new name, a main that ends with this call would be warned of for returning no value.
__attribute__((noreturn)) void glutMainLoop(void);

#define exit(status) stand_in_exit(status)
#define qsort(...) stand_in_qsort(__VA_ARGS__)
#define glewInit() stand_in_glewInit()

// To window_open, there is always a display and a driver, and no failure for it to explain.
#define getenv(name) stand_in_getenv(name)
#define gl_load() (stand_in_glewInit() == 0)
#define atexit(function) stand_in_atexit(function)

#define STAND_IN_AT(name) stand_in_before(name, __FILE__, __LINE__)

// Calls that the check makes on the program's behalf.
#define STAND_IN(name, ...) (STAND_IN_AT("gl" #name), stand_in_gl##name(__VA_ARGS__))

// An argument may be a watched call too, so this says again which call is over.
#define STAND_IN_AFTER(name) stand_in_after_call(name, __FILE__, __LINE__)

// Calls that are only asked for their error. GLEW keeps those after OpenGL 1.1 in pointers.
#define STAND_IN_OLD(name, ...)                                                                    \
    (STAND_IN_AT("gl" #name), (gl##name)(__VA_ARGS__), STAND_IN_AFTER("gl" #name))
#ifdef GLEW_GET_FUN
#define STAND_IN_NEW(name, ...)                                                                    \
    (STAND_IN_AT("gl" #name), __glew##name(__VA_ARGS__), STAND_IN_AFTER("gl" #name))
#else
#define STAND_IN_NEW STAND_IN_OLD
#endif

#undef glClear
#define glClear(...) STAND_IN(Clear, __VA_ARGS__)
#undef glClearBufferfv
#define glClearBufferfv(...) STAND_IN(ClearBufferfv, __VA_ARGS__)
#undef glClearBufferfi
#define glClearBufferfi(...) STAND_IN(ClearBufferfi, __VA_ARGS__)
#undef glDrawBuffer
#define glDrawBuffer(...) STAND_IN(DrawBuffer, __VA_ARGS__)
#undef glBindFramebuffer
#define glBindFramebuffer(...) STAND_IN(BindFramebuffer, __VA_ARGS__)
#undef glFinish
#define glFinish(...) STAND_IN(Finish, __VA_ARGS__)
#undef glFlush
#define glFlush(...) STAND_IN(Flush, __VA_ARGS__)
#undef glDrawArrays
#define glDrawArrays(...) STAND_IN(DrawArrays, __VA_ARGS__)
#undef glDrawElements
#define glDrawElements(...) STAND_IN(DrawElements, __VA_ARGS__)
#undef glDrawElementsInstanced
#define glDrawElementsInstanced(...) STAND_IN(DrawElementsInstanced, __VA_ARGS__)
#undef glGenBuffers
#define glGenBuffers(...) STAND_IN(GenBuffers, __VA_ARGS__)
#undef glGenVertexArrays
#define glGenVertexArrays(...) STAND_IN(GenVertexArrays, __VA_ARGS__)
#undef glGenTextures
#define glGenTextures(...) STAND_IN(GenTextures, __VA_ARGS__)
#undef glCreateProgram
#define glCreateProgram(...) STAND_IN(CreateProgram, __VA_ARGS__)
#undef glCreateShader
#define glCreateShader(...) STAND_IN(CreateShader, __VA_ARGS__)
#undef glCompileShader
#define glCompileShader(...) STAND_IN(CompileShader, __VA_ARGS__)
#undef glLinkProgram
#define glLinkProgram(...) STAND_IN(LinkProgram, __VA_ARGS__)
#undef glGetUniformLocation
#define glGetUniformLocation(...) STAND_IN(GetUniformLocation, __VA_ARGS__)
#undef glBufferData
#define glBufferData(...) STAND_IN(BufferData, __VA_ARGS__)
#undef glBufferSubData
#define glBufferSubData(...) STAND_IN(BufferSubData, __VA_ARGS__)
#undef glTexImage2D
#define glTexImage2D(...) STAND_IN(TexImage2D, __VA_ARGS__)
#undef glGenerateMipmap
#define glGenerateMipmap(...) STAND_IN(GenerateMipmap, __VA_ARGS__)

// WebGL cannot map a buffer.
#ifdef GLEW_GET_FUN
#undef glMapBuffer
#define glMapBuffer(...)                                                                           \
    (STAND_IN_AT("glMapBuffer"), stand_in_mapping(), __glewMapBuffer(__VA_ARGS__))
#undef glMapBufferRange
#define glMapBufferRange(...)                                                                      \
    (STAND_IN_AT("glMapBufferRange"), stand_in_mapping(), __glewMapBufferRange(__VA_ARGS__))
#endif

#define glClearColor(...) STAND_IN_OLD(ClearColor, __VA_ARGS__)
#define glViewport(...) STAND_IN_OLD(Viewport, __VA_ARGS__)
#define glEnable(...) STAND_IN_OLD(Enable, __VA_ARGS__)
#define glDisable(...) STAND_IN_OLD(Disable, __VA_ARGS__)
#define glBlendFunc(...) STAND_IN_OLD(BlendFunc, __VA_ARGS__)
#define glDepthMask(...) STAND_IN_OLD(DepthMask, __VA_ARGS__)
#define glDepthFunc(...) STAND_IN_OLD(DepthFunc, __VA_ARGS__)
#define glBindTexture(...) STAND_IN_OLD(BindTexture, __VA_ARGS__)
#define glTexParameteri(...) STAND_IN_OLD(TexParameteri, __VA_ARGS__)
#define glTexParameterf(...) STAND_IN_OLD(TexParameterf, __VA_ARGS__)
#define glTexSubImage2D(...) STAND_IN_OLD(TexSubImage2D, __VA_ARGS__)

#undef glUseProgram
#define glUseProgram(...) STAND_IN_NEW(UseProgram, __VA_ARGS__)
#undef glBindVertexArray
#define glBindVertexArray(...) STAND_IN_NEW(BindVertexArray, __VA_ARGS__)
#undef glBindBuffer
#define glBindBuffer(...) STAND_IN_NEW(BindBuffer, __VA_ARGS__)
#undef glActiveTexture
#define glActiveTexture(...) STAND_IN_NEW(ActiveTexture, __VA_ARGS__)
#undef glVertexAttribPointer
#define glVertexAttribPointer(...) STAND_IN_NEW(VertexAttribPointer, __VA_ARGS__)
#undef glEnableVertexAttribArray
#define glEnableVertexAttribArray(...) STAND_IN_NEW(EnableVertexAttribArray, __VA_ARGS__)
#undef glUniform1i
#define glUniform1i(...) STAND_IN_NEW(Uniform1i, __VA_ARGS__)
#undef glUniform1f
#define glUniform1f(...) STAND_IN_NEW(Uniform1f, __VA_ARGS__)
#undef glUniform2f
#define glUniform2f(...) STAND_IN_NEW(Uniform2f, __VA_ARGS__)
#undef glUniform2fv
#define glUniform2fv(...) STAND_IN_NEW(Uniform2fv, __VA_ARGS__)
#undef glUniform3f
#define glUniform3f(...) STAND_IN_NEW(Uniform3f, __VA_ARGS__)
#undef glUniform4f
#define glUniform4f(...) STAND_IN_NEW(Uniform4f, __VA_ARGS__)
#undef glUniformMatrix4fv
#define glUniformMatrix4fv(...) STAND_IN_NEW(UniformMatrix4fv, __VA_ARGS__)

// The calls with which older tutorials start to draw.
#define STAND_IN_GONE(name) (STAND_IN_AT("gl" #name), stand_in_gone())
#define glBegin(...) STAND_IN_GONE(Begin)
#define glMatrixMode(...) STAND_IN_GONE(MatrixMode)
#define glLoadIdentity(...) STAND_IN_GONE(LoadIdentity)
#define glLoadMatrixf(...) STAND_IN_GONE(LoadMatrixf)
#define glMultMatrixf(...) STAND_IN_GONE(MultMatrixf)
#define glPushMatrix(...) STAND_IN_GONE(PushMatrix)
#define glOrtho(...) STAND_IN_GONE(Ortho)
#define glFrustum(...) STAND_IN_GONE(Frustum)
#define glTranslatef(...) STAND_IN_GONE(Translatef)
#define glRotatef(...) STAND_IN_GONE(Rotatef)
#define glScalef(...) STAND_IN_GONE(Scalef)
#define glColor3f(...) STAND_IN_GONE(Color3f)
#define glColor4f(...) STAND_IN_GONE(Color4f)
#define glRasterPos2f(...) STAND_IN_GONE(RasterPos2f)
#define glRasterPos2i(...) STAND_IN_GONE(RasterPos2i)
#define glShadeModel(...) STAND_IN_GONE(ShadeModel)
#define glEnableClientState(...) STAND_IN_GONE(EnableClientState)
#define glVertexPointer(...) STAND_IN_GONE(VertexPointer)
