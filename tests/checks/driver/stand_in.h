// stand_in.h: what a checked program calls in place of the real thing. See shadow/gl/gl.h, which
// includes this after the declarations of OpenGL.
#pragma once

#include <stddef.h>

// On Windows these have GLUT's functions come from the check, and not from freeglut's DLL.
#ifndef FREEGLUT_STATIC
#define FREEGLUT_STATIC
#endif
#define GLUT_DISABLE_ATEXIT_HACK

_Noreturn void stand_in_exit(int status);
int stand_in_atexit(void (*function)(void));
const char *stand_in_getenv(const char *name);
GLenum stand_in_glewInit(void);
void stand_in_qsort(void *items, size_t count, size_t size,
                    int (*compare)(const void *, const void *));

// Says which call comes next, and that it is over.
void stand_in_before(const char *call, const char *file, int line);
void stand_in_after_call(const char *call, const char *file, int line);

// That call is not in the core profile.
void stand_in_gone(void);

// The program is about to fill the bound buffer through a pointer.
void stand_in_mapping(void);

void stand_in_glClear(GLbitfield buffers);
void stand_in_glClearBufferfv(GLenum buffer, GLint index, const GLfloat *value);
void stand_in_glClearBufferfi(GLenum buffer, GLint index, GLfloat depth, GLint stencil);
void stand_in_glDrawBuffer(GLenum which);
void stand_in_glBindFramebuffer(GLenum target, GLuint name);
void stand_in_glFinish(void);
void stand_in_glFlush(void);
void stand_in_glDrawArrays(GLenum mode, GLint first, GLsizei count);
void stand_in_glDrawElements(GLenum mode, GLsizei count, GLenum type, const void *indices);
void stand_in_glDrawElementsInstanced(GLenum mode, GLsizei count, GLenum type, const void *indices,
                                      GLsizei copies);
void stand_in_glGenBuffers(GLsizei count, GLuint *names);
void stand_in_glGenVertexArrays(GLsizei count, GLuint *names);
void stand_in_glGenTextures(GLsizei count, GLuint *names);
GLuint stand_in_glCreateProgram(void);
GLuint stand_in_glCreateShader(GLenum stage);
void stand_in_glCompileShader(GLuint shader);
void stand_in_glLinkProgram(GLuint program);
GLint stand_in_glGetUniformLocation(GLuint program, const GLchar *name);
void stand_in_glBufferData(GLenum target, GLsizeiptr bytes, const void *data, GLenum usage);
void stand_in_glBufferSubData(GLenum target, GLintptr offset, GLsizeiptr bytes, const void *data);
void stand_in_glTexImage2D(GLenum target, GLint level, GLint kept_as, GLsizei width, GLsizei height,
                           GLint border, GLenum format, GLenum type, const void *pixels);
void stand_in_glGenerateMipmap(GLenum target);
