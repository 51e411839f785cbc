// Stands in for Apple's CGL: the few of its declarations that the kit uses.
#pragma once

typedef struct CGLContextObject *CGLContextObj;
typedef struct CGLPixelFormatObject *CGLPixelFormatObj;
typedef enum { kCGLNoError = 0 } CGLError;
typedef enum { kCGLPFAOpenGLProfile = 99 } CGLPixelFormatAttribute;
typedef enum { kCGLOGLPVersion_3_2_Core = 0x3200 } CGLOpenGLProfile;

CGLError CGLChoosePixelFormat(const CGLPixelFormatAttribute *attributes, CGLPixelFormatObj *format,
                              GLint *screens);
CGLError CGLDestroyPixelFormat(CGLPixelFormatObj format);
CGLError CGLCreateContext(CGLPixelFormatObj format, CGLContextObj shared, CGLContextObj *context);
CGLError CGLSetCurrentContext(CGLContextObj context);
